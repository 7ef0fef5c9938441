"""A short guided game: one known deal, and where the player stands in its lessons."""

from typing import NamedTuple

from referee.rules.levels import Level
from referee.rules.moves import Bribe, Build, Bury, Kill, Move
from referee.rules.proposals import proposed_moves
from referee.rules.setup import Mode, Setup
from referee.rules.view import View
from referee.table.journal import Journal
from referee.table.targets import action_of
from referee.words import lessons
from referee.words.lines import Line

SETUP = Setup(Mode.FULL, Level("tutorial", 1, (3, 2, 1, 1), 2), "lesson 80", tutorial=True)


class Lesson(NamedTuple):
    move: Move | None = None
    lines: tuple[Line, ...] = ()


def lesson(journal: Journal) -> Lesson:
    """What to teach now: nothing, unless this is the guided game and the player has kept to its line."""
    view = journal.view
    if not journal.setup.tutorial or not isinstance(view, View):
        return Lesson()
    played = zip((game.view for game in journal.games), journal.moves, strict=False)
    actions = [(before, move) for before, move in played if isinstance(before, View) and not before.arrival]
    learned = next((n for n, (before, move) in enumerate(actions) if move != _taught(before, n)), len(actions))
    if strayed := len(actions) - learned:
        return Lesson(None, (lessons.left(),) if strayed == 1 else ())
    if not journal.moves:
        return Lesson(None, (lessons.welcome(),))
    move = _taught(view, learned)
    return Lesson(move, (lessons.teaching(learned),)) if move else Lesson()


def _taught(view: View, number: int) -> Move | None:
    """None past the last lesson, and in a save that calls itself the tutorial on another deal."""
    aims = lessons.AIMS[number : number + 1]
    return next((move for move in proposed_moves(view) if _aim(view, move) in aims), None)


def _aim(view: View, move: Move) -> str:
    match move:
        case Bribe((room,)) | Kill((room,)) if guest := view.inn.rooms[room - 1]:
            return f"{action_of(move)} {guest.role.id}"
        case Build(role) | Bury(((role, _),)):
            return f"{action_of(move)} {role.id}"
    return str(move)

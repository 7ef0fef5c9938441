"""A short guided game: one known deal, and where the player stands in its lessons."""

from typing import NamedTuple

from referee.lab.forecast import forecast
from referee.rules.errors import IllegalMove
from referee.rules.levels import Level
from referee.rules.moves import Bribe, Build, Bury, Kill, Move, Stab
from referee.rules.proposals import proposed_moves, proposed_room
from referee.rules.setup import Mode, Setup
from referee.rules.view import View
from referee.table.journal import Journal
from referee.table.move_steps import action_of
from referee.table.questions import BACK_TO_LESSON, WHAT_IS_NEW, Choice
from referee.words import lessons
from referee.words.lines import Line

SETUP = Setup(Mode.FULL, Level("tutorial", 1, (2, 2, 2, 2), 2), "lesson 170832", tutorial=True)


class Lesson(NamedTuple):
    move: Move | None = None
    lines: tuple[Line, ...] = ()
    choices: tuple[Choice, ...] = ()  # They lead back to the lessons, or ahead in them.


class _Progress(NamedTuple):
    learned: int
    strayed_at: int | None  # the number of moves before the first that was not taught


def lesson(journal: Journal) -> Lesson:
    """What to teach now: nothing, unless this is the guided game and the player has kept to its line."""
    view = journal.view
    if not _has_lessons(journal) or not isinstance(view, View):
        return Lesson()
    learned, strayed_at = _progress(journal)
    if strayed_at is not None:
        return Lesson(None, (lessons.left(),), (Choice.plain(BACK_TO_LESSON),))
    ahead = (Choice.plain(WHAT_IS_NEW),) if learned < lessons.FIRST_NEW else ()
    if not journal.moves:
        return Lesson(None, (lessons.welcome(view.level.rounds, view.level.burials),), ahead)
    if move := _taught(view, learned):
        return Lesson(move, (lessons.teaching(learned, _facts(view, learned)),), ahead)
    return Lesson(choices=ahead)


def moves_taught(journal: Journal) -> int:
    """How many of a game's first moves were a lesson's. In the guided game of another release, that may be all."""
    if not journal.setup.tutorial:
        return 0
    strayed_at = _progress(journal).strayed_at if _has_lessons(journal) else None
    return len(journal.moves) if strayed_at is None else strayed_at


def back_to_lesson(journal: Journal) -> Journal:
    """Raises IllegalMove unless the player has strayed."""
    if (taught := moves_taught(journal)) == len(journal.moves):
        raise IllegalMove("not-now", text=BACK_TO_LESSON)
    return journal.back_to(taught)


def skip_the_base_game(journal: Journal) -> Journal:
    """Plays its lessons. Raises IllegalMove if they are not under way."""
    ahead, now = journal, lesson(journal)
    while Choice.plain(WHAT_IS_NEW) in now.choices and isinstance(view := ahead.view, View):
        ahead = ahead.play(now.move or proposed_room(view))
        now = lesson(ahead)
    if ahead is journal:
        raise IllegalMove("not-now", text=WHAT_IS_NEW)
    return ahead


def _has_lessons(journal: Journal) -> bool:
    return journal.setup._replace(player=None) == SETUP


def _progress(journal: Journal) -> _Progress:
    learned = 0
    for at, move in enumerate(journal.moves):
        if isinstance(before := journal.games[at].view, View) and not before.arrival:
            if move != _taught(before, learned):
                return _Progress(learned, at)
            learned += 1
    return _Progress(learned, None)


def _facts(view: View, number: int) -> dict[str, int]:
    if not lessons.needs_a_forecast(number):
        return {}
    ahead = forecast(view.level, view.revealed, view.maurice)
    assert ahead
    return {"forecast": round(ahead.odds.mean)}


def _taught(view: View, number: int) -> Move | None:
    """None while a traveler waits for a room, and past the last lesson."""
    aims = lessons.AIMS[number : number + 1]
    return next((move for move in proposed_moves(view) if _aim(view, move) in aims), None)


def _aim(view: View, move: Move) -> str:
    match move:
        case Bribe((room,)) | Kill((room,)) if guest := view.inn.rooms[room - 1]:
            return f"{action_of(move)} {guest.role.id}"
        case Stab(room) if guest := view.maurice.rooms[room - 1]:
            return f"{action_of(move)} {guest.role.id}"
        case Build(role) | Bury(((role, _),)):
            return f"{action_of(move)} {role.id}"
    return str(move)

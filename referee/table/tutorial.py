"""The tutorial: one known deal, and how far the player has come in its lessons."""

from typing import NamedTuple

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


class TutorialLesson(NamedTuple):
    """What the tutorial shows now: the move to play, the lines that teach it, and any extra choices."""

    move: Move | None = None
    lines: tuple[Line, ...] = ()
    choices: tuple[Choice, ...] = ()  # They lead back to the lessons, or ahead in them.


class _LessonProgress(NamedTuple):
    """How far a player has followed the tutorial."""

    learned: int  # the number of lessons
    strayed_at: int | None  # the number of moves before the first that was not taught


def lesson(journal: Journal) -> TutorialLesson:
    """Return what to teach now. It is empty outside the tutorial, and has no move if the player has strayed."""
    view = journal.view
    if not _has_lessons(journal) or not isinstance(view, View):
        return TutorialLesson()
    learned, strayed_at = _progress(journal)
    if strayed_at is not None:
        return TutorialLesson(None, (lessons.strayed_from_lesson_line(),), (Choice.plain(BACK_TO_LESSON),))
    skip_choices = (Choice.plain(WHAT_IS_NEW),) if learned < lessons.FIRST_VARIANT_LESSON else ()
    if not journal.moves:
        return TutorialLesson(None, (lessons.welcome_line(view.level.rounds, view.level.burials),), skip_choices)
    if move := _taught_move(view, learned):
        return TutorialLesson(move, (lessons.lesson_line(learned, _facts(view, learned)),), skip_choices)
    return TutorialLesson(choices=skip_choices)


def moves_taught(journal: Journal) -> int:
    """Count the first moves of a game that the tutorial taught. In another release's tutorial, they all count."""
    if not journal.setup.tutorial:
        return 0
    strayed_at = _progress(journal).strayed_at if _has_lessons(journal) else None
    return len(journal.moves) if strayed_at is None else strayed_at


def back_to_lesson(journal: Journal) -> Journal:
    """Undo the moves since the player strayed from the tutorial, or raise IllegalMove if they have not."""
    if (taught := moves_taught(journal)) == len(journal.moves):
        raise IllegalMove("not-now", text=BACK_TO_LESSON)
    return journal.back_to(taught)


def skip_the_base_game(journal: Journal) -> Journal:
    """Play the lessons on the base game, or raise IllegalMove if they are not under way."""
    skipped, current = journal, lesson(journal)
    while Choice.plain(WHAT_IS_NEW) in current.choices and isinstance(view := skipped.view, View):
        skipped = skipped.play(current.move or proposed_room(view))
        current = lesson(skipped)
    if skipped is journal:
        raise IllegalMove("not-now", text=WHAT_IS_NEW)
    return skipped


def _has_lessons(journal: Journal) -> bool:
    """Check whether a game is this release's tutorial."""
    return journal.setup._replace(player=None) == SETUP


def _progress(journal: Journal) -> _LessonProgress:
    learned = 0
    for at, move in enumerate(journal.moves):
        if isinstance(before := journal.games[at].view, View) and not before.arrival:
            if move != _taught_move(before, learned):
                return _LessonProgress(learned, at)
            learned += 1
    return _LessonProgress(learned, None)


def _facts(view: View, number: int) -> dict[str, int]:
    """Return the figures that a lesson's text needs."""
    if not lessons.needs_a_forecast(number):
        return {}
    from referee.lab.forecast import forecast  # Loading the lab would make every game's first prompt late.

    expected = forecast(view.level, view.revealed, view.maurice)
    assert expected
    return {"forecast": round(expected.odds.mean)}


def _taught_move(view: View, number: int) -> Move | None:
    """Return the move that a lesson teaches, or None while a traveler waits for a room and after the last lesson."""
    aims = lessons.LESSON_MOVES[number : number + 1]
    return next((move for move in proposed_moves(view) if _action_and_role(view, move) in aims), None)


def _action_and_role(view: View, move: Move) -> str:
    """Name a move by its action and its target's role, like `kill monk`, as the lessons do."""
    match move:
        case Bribe((room,)) | Kill((room,)) if guest := view.inn.rooms[room - 1]:
            return f"{action_of(move)} {guest.role.id}"
        case Stab(room) if guest := view.maurice.rooms[room - 1]:
            return f"{action_of(move)} {guest.role.id}"
        case Build(role) | Bury(((role, _),)):
            return f"{action_of(move)} {role.id}"
    return str(move)

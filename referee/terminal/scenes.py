"""The drawing of a scene in a terminal: what just happened, how things stand, and what to know before answering."""

from collections.abc import Iterable
from itertools import groupby

from referee.links.writing import shareable_setup
from referee.rules.moves import Place, Stab
from referee.rules.question_kinds import QuestionKind
from referee.rules.real_moves import Burial, Fix, NextStepMove, RevealCard
from referee.rules.real_view import RealGameStage
from referee.rules.setup import AnyView, Setup
from referee.rules.view import View
from referee.table.news import TOTALS
from referee.table.scene import Scene, SceneCause
from referee.terminal.board import show_maurice
from referee.terminal.inn_board import show_inns
from referee.terminal.screen import TerminalScreen
from referee.terminal.shell import share_line
from referee.typed.full_game import numbered_choices
from referee.typed.prompts import how_to_correct, numbered_answers, with_tip
from referee.words.board import round_title
from referee.words.lines import Line, LineStyle
from referee.words.maurice_events import ARRIVALS, ARRIVED, SALE
from referee.words.reminders import CORPSE_WAITS
from referee.words.result import ResultSummary
from referee.words.sharing import shared_game_text

_MOST_PAYMENTS = 10  # that are listed; any other can be named


def show_scene(screen: TerminalScreen, scene: Scene, setup: Setup) -> None:
    """Show what the last answer led to, then the board if it has changed, then the next question."""
    view, news = scene.view, scene.news
    if news.cause not in (SceneCause.NEW, SceneCause.PLAYED):
        screen.show(line for line in news.lines if line.kind is not LineStyle.HEADING)
        show_position(screen, view)
    else:
        unsaid = _shown_by_the_board(screen, scene)
        lines = [with_tip(line) for line in news.lines if line.topic not in unsaid]
        if view.has_real_cards:
            screen.show(lines)
        else:
            show_story(screen, lines, tight=True)
        if _board_has_changed(scene):
            _show_board(screen, view)
    # The reminders were given when the stage began.
    stage_goes_on = scene.waiting != QuestionKind.CONFIRM and news.moves and isinstance(news.moves[-1], Burial | Stab)
    if not (view.has_real_cards and stage_goes_on):
        show_question(screen, scene, setup)
    else:
        screen.show(with_tip(line) for line in scene.question.guide if line.topic == CORPSE_WAITS)


def _shown_by_the_board(screen: TerminalScreen, scene: Scene) -> tuple[str, ...]:
    """Return the topics of news that need no sentence, since the board shows them and lines are scarce."""
    if isinstance(scene.view, View):
        return ARRIVALS
    if screen.plain:
        return ()
    was_foretold = scene.view.moves_real_cards and scene.view.stage is RealGameStage.ACTIONS
    return (ARRIVED, SALE) if was_foretold else (ARRIVED,)


def show_position(screen: TerminalScreen, view: AnyView) -> None:
    """Show the round and the board, for someone who has not been watching."""
    if view.round:
        screen.heading(round_title(view.round, view.level))
    _show_board(screen, view)


def show_story(screen: TerminalScreen, lines: Iterable[Line], tight: bool = False) -> None:
    """Show the events of a game, with one paragraph a round. `tight` leaves out the blank line between rounds."""
    for alone, run in groupby(
        lines, lambda line: line if line.kind is LineStyle.HEADING or line.topic == TOTALS else None
    ):
        if alone is None:
            screen.say(" ".join(line.text for line in run))
        elif alone.kind is LineStyle.HEADING:
            screen.heading(alone.text, spaced=not tight)
        else:
            screen.show([alone])


def show_question(screen: TerminalScreen, scene: Scene, setup: Setup) -> None:
    """Show what comes before a question's prompt: its reminders and its choices, or the game's result."""
    question = scene.question
    if scene.result:
        show_result(screen, scene.result, setup, scene.view)
    screen.show(map(with_tip, question.guide))
    labels = [choice.label for choice in numbered_choices(question)]
    if question.kind == QuestionKind.PAYMENT:
        screen.say(question.text)
        screen.columns(labels[:_MOST_PAYMENTS])
    elif question.kind == QuestionKind.LIST:
        screen.columns(labels)
    elif question.kind == QuestionKind.WHICH:
        for answer in numbered_answers(question):
            screen.say(answer, bullet=" ")
    elif question.kind == QuestionKind.CONFIRM and scene.view.has_real_cards and (advice := how_to_correct(question)):
        screen.say(advice)


def show_result(screen: TerminalScreen, summary: ResultSummary, setup: Setup, view: AnyView) -> None:
    screen.heading(summary.title)
    show_scoring(screen, summary.money)
    screen.show(summary.lines)
    if summary.decided:
        screen.say(summary.decided)
    if shared := shareable_setup(setup, view):
        screen.show([Line(shared_game_text(setup, shared, view)), Line(share_line(shared), LineStyle.VERBATIM)])


def show_scoring(screen: TerminalScreen, count: list[tuple[str, int]]) -> None:
    """Show the lines of the scoring, each with its francs."""
    for label, francs in count:
        screen.line(f"  {label:<28}{francs:>5}F")


def _show_board(screen: TerminalScreen, view: AnyView) -> None:
    if view.finished:
        return
    if isinstance(view, View):
        show_inns(screen, view)
    elif view.revealed:
        show_maurice(screen, view)


def _board_has_changed(scene: Scene) -> bool:
    view, moves = scene.view, scene.news.moves
    if isinstance(view, View):
        only_seating = view.arrival and all(isinstance(move, Place) for move in moves)
        return scene.news.cause is SceneCause.NEW or (bool(moves) and not only_seating)
    arrived = any(isinstance(move, RevealCard) or move in (NextStepMove.READY, NextStepMove.CLOSE) for move in moves)
    shifted = any(isinstance(move, Fix | Stab) for move in moves)
    return shifted or (arrived and view.stage in (RealGameStage.WELCOME, RealGameStage.ACTIONS))

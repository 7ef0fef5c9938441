"""The handling of typed requests that are not moves, such as `help`, `board` and `forecast`."""

from referee.rules.question_kinds import QuestionKind
from referee.rules.setup import AnyView, Mode
from referee.rules.view import View
from referee.storage.autosave import Autosave
from referee.table import advice
from referee.table.advice import forecast_text
from referee.table.fix_questions import fix_round_id
from referee.table.scene import Scene
from referee.table.search import look_up
from referee.table.table import Table
from referee.terminal.afterwards import show_review
from referee.terminal.scenes import show_position, show_question
from referee.terminal.screen import TerminalScreen
from referee.typed import help
from referee.typed.answers import PlayerRequest
from referee.typed.commands import parse_save_path
from referee.typed.real_card_moves import how_to_fix
from referee.words.board import describe_exit, describe_score_and_station
from referee.words.fixes import describe_rounds_so_far
from referee.words.hints import hint_title
from referee.words.in_force import stab_terms
from referee.words.lines import Line, LineStyle
from referee.words.moves import move_text
from referee.words.saving import saved_in_lines


def serve(screen: TerminalScreen, game: Autosave, request: PlayerRequest) -> bool:
    """Carry out a request, and return whether the player stays in the game."""
    scene, setup = game.table.scene, game.file.setup
    match request.command:
        case "board":
            show_position(screen, scene.view)
            if scene.view.has_real_cards and scene.view.maurice.station:
                screen.say(describe_score_and_station(scene.view))
            show_question(screen, scene, setup)
        case "rules":
            screen.show(look_up(request.text, scene.view.rules))
        case "save":
            path = parse_save_path(request.text)
            screen.show(game.copy_to(path) if path else saved_in_lines(game.file.path))
        case "help":
            _show_help(screen, setup.mode)
            if scene.waiting in (QuestionKind.CARD, QuestionKind.WELCOME, QuestionKind.ACTIONS, QuestionKind.END):
                screen.show(scene.reminders)
        case "cards":
            _show_past(screen, game.table, request)
        case "odds" | "hint":
            _show_forecast_or_hint(screen, scene, request)
        case "stab":
            _show_stab_costs(screen, scene.view)
        case "review":
            show_review(screen, game.table)
        case "abandon":
            game.file.abandon()
    return request.command not in ("quit", "abandon")


def _show_past(screen: TerminalScreen, table: Table, request: PlayerRequest) -> None:
    """Show Maurice's cards so far, or one earlier round with what can be fixed in it."""
    view = table.view
    if is_past := 0 < request.round < len(view.revealed):
        question = table.choose(fix_round_id(request.round)).scene.question
        screen.show([Line(question.text, LineStyle.STRONG), *question.guide])
    else:
        screen.show(describe_rounds_so_far(view))
    if isinstance(view, View):
        screen.show([describe_exit(view)])
    elif view.revealed:
        screen.say(how_to_fix(view, request.round if is_past else max(1, view.round - 1)))


def _show_help(screen: TerminalScreen, mode: Mode) -> None:
    lines = help.commands_help(mode)
    width = max(len(typed) for typed, _effect in lines) + 2
    for typed, effect in lines:
        screen.say(effect, bullet=f"{typed} - " if screen.plain or width * 2 > screen.width else typed.ljust(width))


def _show_forecast_or_hint(screen: TerminalScreen, scene: Scene, request: PlayerRequest) -> None:
    view = scene.view
    if request.command == "odds":
        if not (forecast := advice.forecast_text(view, request.money, request.top)):
            raise help.no_forecast_error()
        paragraphs, stabs, standing = forecast
        screen.show([*map(Line, paragraphs), *(Line(stab, LineStyle.ITEM) for stab in stabs.values())])
        if standing:
            screen.say(" ".join(standing), "strong")
        if not isinstance(view, View):
            screen.show(map(Line, help.how_to_tell_more(request.money is None, view.top_is_unread and not request.top)))
    elif isinstance(view, View) and (hint := advice.hint(view, scene.taught)):
        move, reason = hint
        screen.say(hint_title(move_text(view, move)), "strong")
        screen.say(reason)
    else:
        raise help.no_hint_error()


def _show_stab_costs(screen: TerminalScreen, view: AnyView) -> None:
    screen.say(stab_terms(view.rules))
    if forecast := forecast_text(view):
        screen.show([Line(forecast.paragraphs[-1]), *(Line(stab, LineStyle.ITEM) for stab in forecast.stabs.values())])
    screen.say(help.how_to_stab_tip())

"""The answers that are no move."""

from referee.rules.setup import AnyView, Mode
from referee.rules.view import View
from referee.storage.autosave import Autosave
from referee.table.journal import Journal
from referee.terminal.scenes import show_position, show_question
from referee.terminal.screen import Screen
from referee.typed import help
from referee.typed.answers import Request
from referee.typed.file_name import file_in
from referee.words.board import cards_seen
from referee.words.lines import Line
from referee.words.moves import move_text
from referee.words.saving import saved_in


def serve(screen: Screen, game: Autosave, request: Request) -> bool:
    """False if the player leaves."""
    scene, setup = game.table.scene, game.file.setup
    match request.command:
        case "board":
            show_position(screen, scene.view)
            show_question(screen, scene, setup)
        case "rules":
            _look_up(screen, request.text)
        case "save":
            path = file_in(request.text)
            screen.show(game.copy_to(path) if path else saved_in(game.file.path))
        case "help":
            _help(screen, setup.mode)
        case "cards":
            screen.show(cards_seen(scene.view))
            if setup.mode is Mode.FOLLOW:
                screen.say(help.how_to_mend())
        case "odds" | "hint":
            _advise(screen, scene.view, request)
        case "review":
            _look_back(screen, game.table.journal)
        case "abandon":
            game.file.abandon()
    return request.command not in ("quit", "abandon")


def _help(screen: Screen, mode: Mode) -> None:
    lines = help.commands_help(mode)
    width = max(len(typed) for typed, _effect in lines) + 2
    for typed, effect in lines:
        screen.say(effect, bullet=f"{typed} - " if screen.plain or width * 2 > screen.width else typed.ljust(width))


def _advise(screen: Screen, view: AnyView, request: Request) -> None:
    from referee.table import advice  # the lab would take the first prompt past its target
    from referee.words.hints import hint_title

    if request.command == "odds":
        if not (ahead := advice.foresight(view, request.money, request.top)):
            raise help.no_forecast_now()
        paragraphs, stabs, standing = ahead
        for text in [*paragraphs, *(f"{'•' if screen.unicode else '-'} {stab}" for stab in stabs.values())]:
            screen.say(text)
        if standing:
            screen.say(" ".join(standing), "strong")
        if not isinstance(view, View):
            screen.show(map(Line, help.how_to_tell_more(request.money is None, view.top_is_unread and not request.top)))
    elif isinstance(view, View) and (hint := advice.hint(view)):
        move, reason = hint
        screen.say(hint_title(move_text(view, move)), "strong")
        screen.say(reason)
    else:
        raise help.no_hint_now()


def _look_back(screen: Screen, journal: Journal) -> None:
    from referee.table.review import review, told  # the lab, again

    screen.show(told(review(journal)))


def _look_up(screen: Screen, question: str) -> None:
    from referee.table.search import look_up  # the first prompt has no time to spare for it

    screen.show(look_up(question))

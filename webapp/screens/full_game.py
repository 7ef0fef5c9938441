"""The screen of a full game: both inns, the hand, and the question."""

from collections import Counter
from dataclasses import replace

from htpy import Node, button, div, input, label, p

from referee.locale import _
from referee.rules.moves import Build, Move, Pass, Place
from referee.rules.question_kinds import QuestionKind
from referee.rules.view import View
from referee.table.cards import playable_places, price_move
from referee.table.full_game import paid_id
from referee.table.questions import LIST, MORE, NO, PLACE_ALL, Choice
from referee.words.board import describe_deck_tops, describe_next_kidnapping
from referee.words.lines import Line, LineStyle
from referee.words.maurice_events import ARRIVALS
from referee.words.names import role_name
from referee.words.text import capital
from webapp.exchange import HtmlScreen
from webapp.parts.caching import cached_html
from webapp.parts.controls import action_button, choice_button, hidden, main_button, popup_button
from webapp.parts.inn import inn
from webapp.parts.lines import paragraphs
from webapp.parts.pictures import card, icon, screen_reader_text
from webapp.parts.your_inn import your_inn
from webapp.screens import table_frame as frame
from webapp.screens.table_frame import OpenGame


def full_game_screen(game: OpenGame, view: View) -> HtmlScreen:
    """Render the screen of a game with no real cards."""
    question = game.scene.question
    guide, hand = list(question.guide), None
    is_free = question.kind == QuestionKind.ACTIONS and question.default is not None and question.default.id == LIST
    main_action = _forecast_and_pass(game) if is_free else frame.main_button_of(game, _lodge_all(game, view))
    if question.kind == QuestionKind.PAYMENT and question.default and isinstance(question.move, Move):
        hand, main_action = (
            _payment_checkboxes(view, question.move),
            main_button("compose", "1", question.default.id)[_("Pay")],
        )
        guide.append(Line(_("The ticked cards pay. Tap a card in your hand to tick or untick it.")))
    elif question.kind == QuestionKind.ACTIONS and not guide and view.round == 1:
        guide.append(Line(_("Tap a lit card to act on it, or any card to read it.")))
    lit_places = playable_places(view) if question.kind == QuestionKind.ACTIONS else set()
    listed = (
        [choice for choice in question.choices if choice.move]
        if question.kind in (QuestionKind.LIST, QuestionKind.TARGET)
        else []
    )
    news = [line for line in frame.news_lines(game.scene) if line.topic not in ARRIVALS]
    is_quiet = question.kind == QuestionKind.ACTIONS and not guide and not game.scene.brief
    summary_text = describe_next_kidnapping(view) if is_quiet else " ".join(describe_deck_tops(view))
    lesson = [line for line in guide if line.kind is LineStyle.LESSON]
    others = [line for line in guide if line not in lesson]
    after_news = (
        not listed and paragraphs(others),
        frame.back_to_lesson_button(game),
        summary_text and p(".aside")[summary_text],
    )
    asked, story = frame.story(question.text, news, *after_news, before_news=not listed and paragraphs(lesson))
    panel = frame.choice_list(game, [_priced_button(view, choice) for choice in listed]) if listed else None
    side = [div(".asked")[asked, div(".tools")[_tools(game, is_free)]], story, panel]
    board = [inn(view, (), False, lit_places), your_inn(view, lit_places, hand), _shortcut_buttons(game, view)]
    kind = "full acting" if question.kind == QuestionKind.ACTIONS else "full"
    if game.setup.tutorial:
        kind += " guided"
    return frame.framed_screen(
        game, kind, "", board, side, main_action, frame.screen_reader_summary(game, guide, question.text)
    )


def _lodge_all(game: OpenGame, view: View) -> Choice | None:
    """Return the choice that gives every traveler the proposed room, if it should be the red button."""
    is_offered = (
        game.scene.question.kind == QuestionKind.ROOM and view.inn.rooms.count(None) > 1 and not game.setup.tutorial
    )
    return Choice(PLACE_ALL, _("Lodge them all")) if is_offered else None


def _forecast_and_pass(game: OpenGame) -> Node:
    """Draw the dock's buttons for an action. None is red, since an action begins on a card."""
    passing = game.choices[str(Pass())]
    return [
        popup_button("forecast", "plain")[_("Forecast")],
        button(".plain", name="choice", value=passing.id, data_choice=passing.id, data_default=True)[
            capital(passing.label)
        ],
    ]


def _priced_button(view: View, choice: Choice) -> Node:
    """Draw one choice of a list, over what its cheapest payment costs."""
    if not isinstance(choice.move, Move) or isinstance(choice.move, Place | Pass):
        return choice_button(choice)
    title = choice.label + "…" * choice.id.endswith(MORE)
    return action_button(choice.id, choice.id, title, price_move(view, replace(choice.move, payment=())).cost, "plain")


def _tools(game: OpenGame, has_forecast_in_dock: bool) -> Node:
    """Render the small buttons beside the question."""
    choices, question = game.choices, game.scene.question
    if question.kind in (QuestionKind.ROOM, QuestionKind.ACTIONS):
        return _usual_tools(choices.get(f"launder{MORE}"), question.kind == QuestionKind.ROOM, not has_forecast_in_dock)
    if question.kind == QuestionKind.CONFIRM:
        return frame.confirm_button(game)
    return question.kind != QuestionKind.LIST and question.default and choice_button(choices[NO])


@cached_html
def _usual_tools(launder: Choice | None, has_arrival: bool, with_forecast: bool) -> Node:
    """Render the buttons for a hint, laundering, the arriving card and the forecast."""
    # Beside an action's lesson, the word would take a line that the lesson needs.
    forecast: Node = _("Forecast") if has_arrival else [icon("when-end"), screen_reader_text(_("Forecast"))]
    return [
        popup_button("hint", "plain", "h")[_("Hint")],
        launder and choice_button(launder),
        has_arrival and popup_button("door", "plain")[_("Card")],
        with_forecast and popup_button("forecast", "plain")[forecast],
    ]


def _shortcut_buttons(game: OpenGame, view: View) -> Node:
    """Render the hidden buttons that only a keyboard shortcut presses."""
    if game.scene.question.kind != QuestionKind.ACTIONS:
        return None
    corpse = next(iter(view.inn.corpses), None)
    burying = popup_button(f"corpse {corpse.role.id}" if corpse else "annexes", key="b")
    return div(hidden=True)[button(name="choice", value=str(Pass()), aria_keyshortcuts="p"), burying]


def _payment_checkboxes(view: View, move: Move) -> Node:
    """Render the hand as checkboxes, with the proposed payment ticked."""
    assert not isinstance(move, Place | Pass)
    unpaid, paying, hand = replace(move, payment=()), Counter(move.payment), list(view.inn.hand)
    if isinstance(move, Build):
        hand.remove(next(held for held in hand if held.role is move.role))
    boxes = []
    for held in hand:
        box = input(type="checkbox", name="part", value=held.role.id, checked=paying[held.role] > 0)
        boxes.append(label(".held")[box, card(held), screen_reader_text(role_name(held.role))])
        paying[held.role] -= 1
    return [hidden([("stem", f"{unpaid} with"), ("blank", paid_id(unpaid))]), boxes]

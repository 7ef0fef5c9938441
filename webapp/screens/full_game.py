"""A full game: both inns, the hand, and the question."""

from collections import Counter
from dataclasses import replace

from htpy import Node, button, div, input, label, p

from referee.locale import _
from referee.rules.moves import Build, Move, Pass, Place
from referee.rules.question_kinds import Asks
from referee.rules.view import View
from referee.table.cards import playable
from referee.table.full_game import paid_id
from referee.table.questions import LIST, MORE, NO, PLACE_ALL, Choice
from referee.words.board import open_backs, prospects
from referee.words.lines import Line
from referee.words.maurice_events import ARRIVALS
from referee.words.names import role_name
from webapp.exchange import Screen
from webapp.parts.controls import choice_button, hidden, main_button, popup_button
from webapp.parts.inn import inn
from webapp.parts.lines import paragraphs
from webapp.parts.pictures import card, unseen
from webapp.parts.reuse import reused
from webapp.parts.your_inn import your_inn
from webapp.screens import table_frame as frame
from webapp.screens.table_frame import OpenGame


def full_game(game: OpenGame, view: View) -> Screen:
    question = game.scene.question
    guide, hand = list(question.guide), None
    main_action = frame.main_button_of(game, _main_choice(game, view))
    if question.kind == Asks.PAYMENT and question.default and isinstance(question.move, Move):
        hand, main_action = (
            _accomplices(view, question.move),
            main_button("compose", "1", question.default.id)[_("Pay")],
        )
        guide.append(Line(_("The ticked cards pay. Tap a card in your hand to tick or untick it.")))
    elif question.kind == Asks.ACTIONS and not guide and view.round == 1:
        guide.append(Line(_("Tap a lit card to act on it, or any card to read it.")))
    lit = playable(view) if question.kind == Asks.ACTIONS else set()
    listed = [choice for choice in question.choices if choice.move] if question.kind in (Asks.LIST, Asks.TARGET) else []
    news = [line for line in frame.news_lines(game.scene) if line.topic not in ARRIVALS]
    is_quiet = question.kind == Asks.ACTIONS and not guide and not game.scene.brief
    outlook = prospects(view) if is_quiet else " ".join(open_backs(view))
    told_after = (not listed and paragraphs(guide), frame.way_back(game), outlook and p(".aside")[outlook])
    asked, told = frame.story(question.text, news, *told_after)
    side = [div(".asked")[asked, div(".tools")[_tools(game)]], told, frame.menu_of(game, listed) if listed else None]
    board = [inn(view, (), False, lit), your_inn(view, lit, hand), _keys(game, view)]
    kind = "full acting" if question.kind == Asks.ACTIONS else "full"
    if game.setup.tutorial:
        kind += " guided"
    return frame.framed(game, kind, "", board, side, main_action, frame.spoken(game, guide, question.text))


def _main_choice(game: OpenGame, view: View) -> Choice | None:
    """Gives the main choice where it is not the table's default.

    Actions begin on the cards, so passing is what is left for a button.
    """
    question = game.scene.question
    if question.kind == Asks.ROOM and view.inn.rooms.count(None) > 1 and not game.setup.tutorial:
        return Choice(PLACE_ALL, _("Lodge them all"))
    is_free = question.kind == Asks.ACTIONS and question.default and question.default.id == LIST
    return game.choices[str(Pass())] if is_free else None


def _tools(game: OpenGame) -> Node:
    choices, question = game.choices, game.scene.question
    if question.kind == Asks.ROOM:
        return _usual_tools(None, True)
    if question.kind == Asks.ACTIONS:
        return _usual_tools(choices.get(f"launder{MORE}"), False)
    if question.kind == Asks.CONFIRM:
        return frame.confirmation(game)
    return question.kind != Asks.LIST and question.default and choice_button(choices[NO])


@reused
def _usual_tools(launder: Choice | None, has_arrival: bool) -> Node:
    return [
        popup_button("hint", "plain", "h")[_("Hint")],
        launder and choice_button(launder),
        has_arrival and popup_button("door", "plain")[_("Card")],
    ]


def _keys(game: OpenGame, view: View) -> Node:
    """The buttons that only a key presses."""
    if game.scene.question.kind != Asks.ACTIONS:
        return None
    corpse = next(iter(view.inn.corpses), None)
    burying = popup_button(f"corpse {corpse.role.id}" if corpse else "annexes", key="b")
    return div(hidden=True)[button(name="choice", value=str(Pass()), aria_keyshortcuts="p"), burying]


def _accomplices(view: View, move: Move) -> Node:
    """The hand as checkboxes, with the proposed payment ticked."""
    assert not isinstance(move, Place | Pass)
    unpaid, paying, hand = replace(move, payment=()), Counter(move.payment), list(view.inn.hand)
    if isinstance(move, Build):
        hand.remove(next(held for held in hand if held.role is move.role))
    boxes = []
    for held in hand:
        box = input(type="checkbox", name="part", value=held.role.id, checked=paying[held.role] > 0)
        boxes.append(label(".held")[box, card(held), unseen(role_name(held.role))])
        paying[held.role] -= 1
    return [hidden([("stem", f"{unpaid} with"), ("blank", paid_id(unpaid))]), boxes]

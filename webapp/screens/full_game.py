"""A full game: both inns, the hand, and the question."""

from collections import Counter
from dataclasses import replace

from htpy import Node, b, div, input, label, p, section, small, span

from referee.locale import _
from referee.rules.annexes import Annex
from referee.rules.cards import Card
from referee.rules.moves import Build, Move, Pass, Place
from referee.rules.phases import Closing
from referee.rules.view import View
from referee.table.full_game import paid_id
from referee.table.questions import MORE, NO, PLACE_ALL, Choice
from referee.words.board import burials, checks_text, open_backs, prospects, room_name
from referee.words.inn import card_text, marks_text, purse
from referee.words.lines import Line
from referee.words.names import annex_name, phase_name, role_name
from referee.words.text import capital, labelled
from webapp.exchange import Screen
from webapp.parts.controls import choice_button, chooser, hidden, looker, main_button
from webapp.parts.inn import inn
from webapp.parts.lines import paragraphs
from webapp.parts.pictures import art, back, card, icon, unseen
from webapp.parts.reuse import reused
from webapp.screens import table_frame as frame
from webapp.screens.table_frame import OpenGame


def full_game(game: OpenGame, view: View) -> Screen:
    question = game.scene.question
    guide, main_action = list(question.guide), frame.main_button_of(game)
    hand: Node = [_looked_at(f"hand {held.role.id}", held) for held in view.inn.hand]
    if question.kind == "payment" and question.default and isinstance(question.move, Move):
        hand, main_action = (
            _accomplices(view, question.move),
            main_button("compose", "1", question.default.id)[_("Pay")],
        )
        guide.append(Line(_("The raised cards pay. Tap a card in your hand to raise or lower it.")))
    elif question.kind == "actions" and not guide and view.round == 1:
        guide.append(Line(_("Tap any card to see what can be done with it.")))
    rooms = [
        _room(room, *lodging, str(Place(room)) in game.choices)
        for room, lodging in enumerate(zip(view.inn.rooms, view.inn.keys, view.inn.services, strict=True), 1)
    ]
    board = [
        inn(view, (), keys=False),
        section(".yours", aria_label=_("Your inn"))[
            div(".lodging")[
                rooms, _looked_at("door", view.arrival, "door") if view.arrival else _bistro(view.inn.bistro)
            ],
            div(".estate")[
                _purse(view), div(".strip")[_corpses(view.inn.corpses), _annexes(view.inn.annexes, view.inn.graves)]
            ],
            div(".hand.strip", role="group", aria_label=_("Your hand"))[hand],
        ],
    ]
    listed = [choice for choice in question.choices if choice.move] if question.kind in ("list", "target") else []
    news = [line for line in frame.news_lines(game.scene) if line.topic != "arrived"]  # the board shows who has
    is_quiet = question.kind == "actions" and not guide and not game.scene.brief
    side = [
        frame.story(question.text, news, not listed and paragraphs(guide), _outlook(view, is_quiet)),
        frame.menu_of(game, listed) if listed else None,
        div(".tools")[_tools(game)],
    ]
    return frame.framed(game, "full", "", board, side, main_action, frame.spoken(game, guide, question.text))


def _outlook(view: View, in_full: bool) -> Node:
    """What the end of the round would bring."""
    wages = labelled(phase_name(Closing.WAGES), f"{view.inn.wages}F.")
    told = f"{wages} {prospects(view)}" if in_full else " ".join(open_backs(view))
    return told and p(".aside")[told]


def _tools(game: OpenGame) -> Node:
    choices, kind = game.choices, game.scene.question.kind
    if kind in ("room", "actions"):
        default = game.scene.question.default
        others = (choices.get(id) for id in (PLACE_ALL, f"launder{MORE}", str(Pass())))
        return _usual_tools(*(choice for choice in others if choice and not (default and default.id == choice.id)))
    if kind == "confirm":
        return frame.confirmation(game)
    return kind != "list" and game.scene.question.default and choice_button(choices[NO])


@reused
def _usual_tools(*choices: Choice) -> Node:
    named = [choice._replace(label=_("Lodge them all")) if choice.id == PLACE_ALL else choice for choice in choices]
    buttons = [choice_button(choice, key="p" if choice.move == Pass() else None) for choice in named]
    return [looker("hint", "plain", "h")[_("Hint")], buttons]


@reused
def _looked_at(look: str, held: Card, kind: str = "held") -> Node:
    annex = held.role.annex if kind == "held" else None
    builds: Node = annex is not None and [art(f"annexes/{annex.id}", "builds"), unseen(f", {annex_name(annex)}")]
    return looker(look, kind)[card(held), unseen(card_text(held)), builds]


@reused
def _room(room: int, guest: Card | None, key: bool, service: bool, is_offered: bool) -> Node:
    signs = [
        b(".number", aria_hidden="true")[room],
        span(".marks")[key and icon("own-key"), service and icon("service")],
    ]
    name = unseen(f"{labelled(capital(room_name(room)), card_text(guest))} {marks_text(key, service)}")
    if guest:
        return looker(f"room {room}", "room", str(room))[card(guest), signs, name]
    return (chooser(str(Place(room)), "room free", str(room)) if is_offered else div(".room"))[signs, name]


@reused
def _bistro(peasants: tuple[Card, ...]) -> Node:
    return looker("bistro", "bistro")[
        span(".pile")[[card(peasant) for peasant in peasants[:2]]], span(".sign")[f"{_('Bistro')} ×{len(peasants)}"]
    ]


def _purse(view: View) -> Node:
    inn = view.inn
    figures = [b[f"{inn.track}F", inn.checks > 0 and f" + {checks_text(inn.checks)}"], small[burials(view)]]
    return looker("purse", "plain purse")[span(".words", aria_hidden="true")[figures], unseen(purse(view))]


@reused
def _corpses(corpses: tuple[Card, ...]) -> Node:
    return [
        looker(f"corpse {corpse.role.id}", "corpse")[
            back(corpse.value, corpse.id), unseen(labelled(_("Unburied"), card_text(corpse)))
        ]
        for corpse in corpses
    ]


@reused
def _annexes(annexes: tuple[Annex, ...], buried: tuple[tuple[Card, ...], ...]) -> Node:
    tiles = []
    for at, (annex, corpses) in enumerate(zip(annexes, buried, strict=True)):
        graves = span(".graves")[[icon("bury")] * len(corpses), [icon("grave")] * (annex.rank - len(corpses))]
        name = unseen(f"{annex_name(annex)}, {len(corpses)}/{annex.rank}")
        tiles.append(looker(f"annex {at}", "annex")[art(f"annexes/{annex.id}"), graves, name])
    return tiles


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

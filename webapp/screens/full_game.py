"""A full game: both inns, the hand, and the question."""

from collections import Counter
from dataclasses import replace

from htpy import Node, b, div, input, label, section, small, span

from referee.locale import _
from referee.rules.cards import Card
from referee.rules.moves import Build, Move, Pass, Place
from referee.rules.view import View
from referee.table.full_game import paid_id
from referee.table.scene import MORE, NO, PLACE_ALL
from referee.words.board import burials, checks_text, room_name
from referee.words.inn import card_text, purse, room_marks
from referee.words.lines import Line
from referee.words.names import annex_name, role_name
from referee.words.text import capital, labelled
from webapp.exchange import Screen
from webapp.parts.controls import choice_button, chooser, hidden, looker, main_button
from webapp.parts.inn import inn, lodgers
from webapp.parts.lines import paragraphs
from webapp.parts.pictures import art, back, card, icon, unseen
from webapp.screens import table_frame as frame
from webapp.screens.table_frame import OpenGame


def full_game(game: OpenGame, view: View) -> Screen:
    question, journal = game.scene.question, game.table.journal
    guide, main_action = list(question.guide), frame.default_button(game)
    hand: Node = [_looked_at(f"hand {held.role.id}", held) for held in view.inn.hand]
    if question.kind == "payment" and question.default and isinstance(question.move, Move):
        hand, main_action = (
            _accomplices(view, question.move),
            main_button("compose", "1", question.default.id)[_("Pay")],
        )
        guide.append(Line(_("The raised cards pay. Tap a card in your hand to raise or lower it.")))
    elif question.kind == "actions" and not guide and view.round == 1:
        guide.append(Line(_("Tap any card to see what can be done with it.")))
    board = [
        inn(journal, lodgers(journal), (), keys=False),
        section(".yours", aria_label=_("Your inn"))[
            div(".lodging")[
                [_room(game, view, room) for room in range(1, len(view.inn.rooms) + 1)], _door_or_bistro(view)
            ],
            div(".estate")[_purse(view), div(".strip")[_corpses(view), _annexes(view)]],
            div(".hand.strip", role="group", aria_label=_("Your hand"))[hand],
        ],
    ]
    listed = [choice for choice in question.choices if choice.move] if question.kind in ("list", "target") else []
    news = [line for line in frame.news_lines(game.scene) if line.topic != "arrived"]  # the board shows who has
    side = [
        frame.story(question.text, news, not listed and paragraphs(guide)),
        frame.menu_of(game, listed) if listed else None,
        div(".tools")[_tools(game)],
    ]
    return frame.framed(game, "full", "", board, side, main_action, frame.spoken(game, guide, question.text))


def _tools(game: OpenGame) -> Node:
    choices, kind = game.choices, game.scene.question.kind
    hint = looker("hint", "plain", "h")[_("Hint")]
    if kind == "room":
        return [hint, chooser(PLACE_ALL, "plain", "a")[_("Lodge them all")]]
    if kind == "actions":
        launder = choices.get(f"launder{MORE}")
        return [
            hint,
            launder and choice_button(launder),
            chooser(str(Pass()), "plain", "p")[capital(choices[str(Pass())].label)],
        ]
    if kind == "confirm":
        return frame.confirmation(game)
    return kind != "list" and game.scene.question.default and choice_button(choices[NO])


def _looked_at(look: str, held: Card, kind: str = "held") -> Node:
    return looker(look, kind)[card(held), unseen(card_text(held))]


def _room(game: OpenGame, view: View, room: int) -> Node:
    guest, place = view.inn.rooms[room - 1], str(Place(room))
    marks = [view.inn.keys[room - 1] and icon("own-key"), view.inn.services[room - 1] and icon("service")]
    signs = [b(".number", aria_hidden="true")[room], span(".marks")[marks]]
    name = unseen(f"{labelled(capital(room_name(room)), card_text(guest))} {room_marks(view.inn)[room - 1]}")
    if guest:
        return looker(f"room {room}", "room", str(room))[card(guest), signs, name]
    if place in game.choices:
        return chooser(place, "room free", str(room))[signs, name]
    return div(".room")[signs, name]


def _door_or_bistro(view: View) -> Node:
    if view.arrival:
        return _looked_at("door", view.arrival, "door")
    peasants = view.inn.bistro
    return looker("bistro", "bistro")[
        span(".pile")[[card(peasant) for peasant in peasants[:2]]], span(".sign")[f"{_('Bistro')} ×{len(peasants)}"]
    ]


def _purse(view: View) -> Node:
    inn = view.inn
    figures = [b[f"{inn.track}F", inn.checks > 0 and f" + {checks_text(inn.checks)}"], small[burials(view)]]
    return looker("purse", "plain purse")[span(".words", aria_hidden="true")[figures], unseen(purse(view))]


def _corpses(view: View) -> Node:
    return [
        looker(f"corpse {corpse.role.id}", "corpse")[
            back(corpse.value, corpse.id), unseen(labelled(_("Unburied"), card_text(corpse)))
        ]
        for corpse in view.inn.corpses
    ]


def _annexes(view: View) -> Node:
    tiles = []
    for at, (annex, corpses) in enumerate(zip(view.inn.annexes, view.inn.graves, strict=True)):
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

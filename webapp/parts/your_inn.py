"""The player's side of a full game: the rooms, the bistro, the corpses, the annexes, the purse and the hand."""

from collections.abc import Collection

from htpy import Node, b, div, section, small, span

from referee.locale import _
from referee.rules.annexes import Annex
from referee.rules.aptitudes import APTITUDES, CardType
from referee.rules.cards import Card
from referee.rules.moves import Place
from referee.rules.proposals import proposed_room
from referee.rules.view import View
from referee.words.board import burials, checks_text, room_name
from referee.words.inn import card_text, marks_text, stab_readiness
from referee.words.names import annex_name
from referee.words.text import capital, labelled
from webapp.parts.controls import chooser, popup_button
from webapp.parts.pictures import art, back, card, icon, lit, unseen
from webapp.parts.reuse import reused


def your_inn(view: View, playable: Collection[str], hand: Node = None) -> Node:
    """`playable` are the places of the cards to light. `hand` stands for the usual one."""
    inn, proposed = view.inn, view.arrival and proposed_room(view).room
    rooms = [
        _guest(room, guest, key, service, f"room {room}" in playable)
        if guest
        else _free_room(room, key, service, bool(view.arrival), view.arrival if room == proposed else None)
        for room, (guest, key, service) in enumerate(zip(inn.rooms, inn.keys, inn.services, strict=True), 1)
    ]
    estate = [
        _bistro(inn.bistro, "bistro" in playable),
        [_corpse(corpse, f"corpse {corpse.role.id}" in playable) for corpse in inn.corpses],
        _annexes(inn.annexes, inn.graves),
    ]
    held = hand or [_held(accomplice, f"hand {accomplice.role.id}" in playable) for accomplice in inn.hand]
    return section(".yours", aria_label=_("Your inn"))[
        div(".lodging")[rooms],
        div(".estate")[estate],
        _standing(view),
        div(".hand", role="group", aria_label=_("Your hand"))[held],
    ]


def _signs(room: int, guest: Card | None, key: bool, service: bool) -> Node:
    return [
        b(".number", aria_hidden="true")[room],
        span(".marks")[key and icon("own-key"), service and icon("service")],
        unseen(f"{labelled(capital(room_name(room)), card_text(guest))} {marks_text(key, service)}"),
    ]


@reused
def _guest(room: int, guest: Card, key: bool, service: bool, is_lit: bool) -> Node:
    return popup_button(f"room {room}", lit("room", is_lit), str(room))[card(guest), _signs(room, guest, key, service)]


@reused
def _free_room(room: int, key: bool, service: bool, is_offered: bool, arrival: Card | None) -> Node:
    place = chooser(str(Place(room)), "room free", str(room)) if is_offered else div(".room")
    return place[card(arrival) if arrival else None, _signs(room, None, key, service)]


@reused
def _held(held: Card, is_lit: bool) -> Node:
    annex = held.role.annex
    builds: Node = annex is not None and [art(f"annexes/{annex.id}", "builds"), unseen(f", {annex_name(annex)}")]
    return popup_button(f"hand {held.role.id}", lit("held", is_lit))[card(held), unseen(card_text(held)), builds]


@reused
def _bistro(peasants: tuple[Card, ...], is_lit: bool) -> Node:
    return popup_button("bistro", lit("bistro", is_lit))[
        span(".pile")[[card(peasant) for peasant in peasants[:2]]], span(".sign")[f"{_('Bistro')} ×{len(peasants)}"]
    ]


@reused
def _corpse(corpse: Card, is_lit: bool) -> Node:
    name: Node = [span(".sign")[_("Unburied")], unseen(f", {card_text(corpse)}")]
    return popup_button(f"corpse {corpse.role.id}", lit("corpse", is_lit))[back(corpse.value, corpse.id), name]


@reused
def _annexes(annexes: tuple[Annex, ...], buried: tuple[tuple[Card, ...], ...]) -> Node:
    """They are one button, so that each may be smaller than a finger and all stay in sight."""
    tiles = []
    for annex, corpses in zip(annexes, buried, strict=True):
        graves = span(".graves")[[icon("bury")] * len(corpses), [icon("grave")] * (annex.rank - len(corpses))]
        name = unseen(f"{annex_name(annex)}, {len(corpses)}/{annex.rank}. ")
        tiles.append(span(".annex")[art(f"annexes/{annex.id}"), graves, name])
    return popup_button("annexes", "annexes")[tiles]


def _standing(view: View) -> Node:
    inn, reshuffle = view.inn, view.next_reshuffle
    money = b(".purse")[f"{inn.track}F", inn.checks > 0 and small[f" + {checks_text(inn.checks)}"]]
    due = [
        span(".wages")[_("Wages: {n}F").format(n=inn.wages)],
        reshuffle <= view.level.rounds and span(".reshuffle")[_("Reshuffle: round {round}").format(round=reshuffle)],
    ]
    meter = _meter(view.rules.stab_price, view.lacking_for_a_stab, stab_readiness(view))
    return popup_button("purse", "standing")[span(".words")[money, span[burials(view)]], span(".words")[due], meter]


@reused
def _meter(price: tuple[CardType, ...], lacking: tuple[CardType, ...], in_words: str) -> Node:
    aptitudes = [span(class_={"lacking": type in lacking})[icon(APTITUDES[type])] for type in price]
    count = _("Stab {held}/{price}").format(held=len(price) - len(lacking), price=len(price))
    return span(class_=["words", "meter", {"ready": not lacking}])[
        span(".aptitudes")[aptitudes], span[count], unseen(in_words)
    ]

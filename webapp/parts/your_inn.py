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
from referee.words.board import burial_progress_text, checks_text, room_name
from referee.words.inn import card_text, room_marks_text, stab_readiness
from referee.words.names import annex_name
from referee.words.text import capital, labelled
from webapp.parts.caching import cached_html
from webapp.parts.controls import choice_element, popup_button
from webapp.parts.pictures import art, card, card_back, icon, lit_classes, screen_reader_text


def your_inn(view: View, playable: Collection[str], hand: Node = None) -> Node:
    """Render the player's inn. `playable` are the places of the cards to light, and `hand` replaces the usual hand."""
    inn, proposed = view.inn, view.arrival and proposed_room(view).room
    rooms = [
        _occupied_room(room, guest, key, service, f"room {room}" in playable)
        if guest
        else _free_room(room, key, service, bool(view.arrival), view.arrival if room == proposed else None)
        for room, (guest, key, service) in enumerate(zip(inn.rooms, inn.keys, inn.services, strict=True), 1)
    ]
    estate = [
        _bistro(inn.bistro, "bistro" in playable),
        [_corpse(corpse, f"corpse {corpse.role.id}" in playable) for corpse in inn.corpses],
        _annexes(inn.annexes, inn.graves),
    ]
    held = hand or [_hand_card(accomplice, f"hand {accomplice.role.id}" in playable) for accomplice in inn.hand]
    return section(".yours", aria_label=_("Your inn"))[
        div(".lodging")[rooms],
        div(".estate")[estate],
        _status_button(view),
        div(".hand", role="group", aria_label=_("Your hand"))[held],
    ]


def _room_signs(room: int, guest: Card | None, key: bool, service: bool) -> Node:
    """Render a room's number, its key and Room Service marks, and its text for a screen reader."""
    return [
        b(".number", aria_hidden="true")[room],
        span(".marks")[key and icon("own-key"), service and icon("service")],
        screen_reader_text(f"{labelled(capital(room_name(room)), card_text(guest))} {room_marks_text(key, service)}"),
    ]


@cached_html
def _occupied_room(room: int, guest: Card, key: bool, service: bool, is_lit: bool) -> Node:
    return popup_button(f"room {room}", lit_classes("room", is_lit), str(room))[
        card(guest), _room_signs(room, guest, key, service)
    ]


@cached_html
def _free_room(room: int, key: bool, service: bool, is_offered: bool, arrival: Card | None) -> Node:
    """Render an empty room, as a button if a traveler can be placed in it. `arrival` is the one proposed for it."""
    place = choice_element(str(Place(room)), "room free", str(room)) if is_offered else div(".room")
    return place[card(arrival) if arrival else None, _room_signs(room, None, key, service)]


@cached_html
def _hand_card(held: Card, is_lit: bool) -> Node:
    annex = held.role.annex
    builds: Node = annex is not None and [
        art(f"annexes/{annex.id}", "builds"),
        screen_reader_text(f", {annex_name(annex)}"),
    ]
    return popup_button(f"hand {held.role.id}", lit_classes("held", is_lit))[
        card(held), screen_reader_text(card_text(held)), builds
    ]


@cached_html
def _bistro(peasants: tuple[Card, ...], is_lit: bool) -> Node:
    """Render the bistro's pile of peasants, as a button."""
    return popup_button("bistro", lit_classes("bistro", is_lit))[
        span(".pile")[[card(peasant) for peasant in peasants[:2]]], span(".sign")[f"{_('Bistro')} ×{len(peasants)}"]
    ]


@cached_html
def _corpse(corpse: Card, is_lit: bool) -> Node:
    """Render an unburied corpse, as a button."""
    name: Node = [span(".sign")[_("Unburied")], screen_reader_text(f", {card_text(corpse)}")]
    return popup_button(f"corpse {corpse.role.id}", lit_classes("corpse", is_lit))[
        card_back(corpse.value, corpse.id), name
    ]


@cached_html
def _annexes(annexes: tuple[Annex, ...], buried: tuple[tuple[Card, ...], ...]) -> Node:
    """Render the annexes as one button, so that each may be smaller than a finger and all stay in sight."""
    tiles = []
    for annex, corpses in zip(annexes, buried, strict=True):
        graves = span(".graves")[[icon("bury")] * len(corpses), [icon("grave")] * (annex.rank - len(corpses))]
        name = screen_reader_text(f"{annex_name(annex)}, {len(corpses)}/{annex.rank}. ")
        tiles.append(span(".annex")[art(f"annexes/{annex.id}"), graves, name])
    return popup_button("annexes", "annexes")[tiles]


def _status_button(view: View) -> Node:
    """Render the player's money, burials, wages and readiness to stab, as one button."""
    inn, reshuffle = view.inn, view.next_reshuffle
    money = b(".purse")[f"{inn.track}F", inn.checks > 0 and small[f" + {checks_text(inn.checks)}"]]
    due = [
        span(".wages")[_("Wages: {n}F").format(n=inn.wages)],
        reshuffle <= view.level.rounds and span(".reshuffle")[_("Reshuffle: round {round}").format(round=reshuffle)],
    ]
    meter = _stab_meter(view.rules.stab_price, view.lacking_for_a_stab, stab_readiness(view))
    return popup_button("purse", "standing")[
        span(".words")[money, span[burial_progress_text(view)]], span(".words")[due], meter
    ]


@cached_html
def _stab_meter(price: tuple[CardType, ...], lacking: tuple[CardType, ...], in_words: str) -> Node:
    """Render the aptitudes that a stab costs, marking those that the hand lacks."""
    aptitudes = [span(class_={"lacking": type in lacking})[icon(APTITUDES[type])] for type in price]
    count = _("Stab {held}/{price}").format(held=len(price) - len(lacking), price=len(price))
    return span(class_=["words", "meter", {"ready": not lacking}])[
        span(".aptitudes")[aptitudes], span[count], screen_reader_text(in_words)
    ]

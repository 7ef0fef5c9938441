"""Both inns of a full game, on one screen."""

from collections import Counter
from collections.abc import Sequence

from referee.locale import _, ngettext
from referee.rules.annexes import Power
from referee.rules.aptitudes import Type
from referee.rules.cards import Card
from referee.rules.figures import ROOMS
from referee.rules.inn import Inn
from referee.rules.view import View
from referee.table.full import Full
from referee.terminal.board import Slot, captive_fate, draw_slots, next_victim, rank_text, takings
from referee.terminal.screen import Screen
from referee.words.names import action_name, annex_name, role_name, type_name
from referee.words.text import with_copies

_CARD_WIDTH = 20
_COLOURS = {
    Type.ARTISAN: "red",
    Type.MERCHANT: "cyan",
    Type.RELIGIOUS: "magenta",
    Type.NOBLE: "green",
    Type.POLICE: "bold",
}


def card_text(card: Card) -> str:
    return f"{role_name(card.role)} ({type_name(card.type)}, {rank_text(card)}, {card.value}F)"


def show_inns(screen: Screen, position: Full) -> None:
    view, inn = position.view, position.view.inn
    screen.say(takings(position), "strong")
    _show_rooms(
        screen,
        view.maurice.rooms,
        [_("POLICE") * bool(guest and guest.is_police) for guest in view.maurice.rooms],
        lines=1,
    )
    if plans := " ".join(filter(None, [captive_fate(position), next_victim(position)])):
        screen.say(plans)
    checks = ngettext("{n} check", "{n} checks", inn.checks).format(n=inn.checks)
    money = _("You have {total}F ({track}F and {checks}). Buried: {buried} of {goal}.")
    screen.say(
        money.format(total=inn.money, track=inn.track, checks=checks, buried=view.buried, goal=view.level.burials),
        "strong",
    )
    _show_rooms(screen, inn.rooms, [_marks(inn, room) for room in range(ROOMS)], lines=3)
    screen.say(_("Hand (wages {n}F): {cards}").format(n=inn.wages, cards=_hand(inn) or _("nobody")))
    screen.say(_("Annexes [free graves]: {annexes}").format(annexes=_annexes(inn)))
    if inn.corpses:
        corpses = ", ".join(f"{role_name(card.role)} ({rank_text(card)}, {card.value}F)" for card in inn.corpses)
        screen.say(_("Unburied: {corpses}").format(corpses=corpses), "alarm")
    screen.say(_piles(view))


def _show_rooms(screen: Screen, rooms: Sequence[Card | None], marks: list[str], lines: int) -> None:
    """A card of one line is only its name: types and annexes do not matter in Maurice's rooms."""
    titles = [f"{room} {mark}".strip() for room, mark in enumerate(marks, 1)]
    if screen.plain or screen.width < _CARD_WIDTH * ROOMS:
        for title, card in zip(titles, rooms, strict=True):
            label = _("room {room}").format(room=title) if screen.plain else title
            text = card_text(card) if card else _("empty")
            screen.say(_("{label}: {text}").format(label=label, text=text), bullet=" ")
    else:
        slots = [_slot(title, card, lines) for title, card in zip(titles, rooms, strict=True)]
        draw_slots(screen, slots, _CARD_WIDTH, lines)


def _slot(title: str, card: Card | None, lines: int) -> Slot:
    if card is None:
        return Slot(title)
    annex = f"({annex_name(card.role.annex)})" if card.role.annex else ""
    face = (role_name(card.role), f"{type_name(card.type)} {card.value}F", annex)
    foot = rank_text(card) if lines > 1 else f"{rank_text(card)}, {card.value}F"
    return Slot(title, face[:lines], foot, _COLOURS[card.type])


def _marks(inn: Inn, room: int) -> str:
    return " ".join([_("key")] * inn.keys[room] + [_("service")] * inn.services[room])


def _hand(inn: Inn) -> str:
    cards = []
    for role, copies in Counter(card.role for card in inn.hand).items():
        aptitude = f"\u00a0({action_name(role.aptitude)})" if role.aptitude else ""
        cards.append(with_copies(role_name(role), copies) + aptitude)
    return ", ".join(cards)


def _annexes(inn: Inn) -> str:
    free = inn.free_graves
    return ", ".join(
        with_copies(annex_name(annex), copies) + (f"\u00a0[{free[annex]}]" if annex in free else "")
        for annex, copies in Counter(inn.annexes).items()
    )


def _piles(view: View) -> str:
    text = _("Bistro {bistro}, Entrance {entrance}, Exit {exit}.")
    text = text.format(bistro=len(view.inn.bistro), entrance=view.entrance, exit=len(view.exit))
    count = view.final_count
    if bonuses := sum(francs for _annex, francs in count.bonuses):
        bonus = _("End bonus {n}F, but {wasted}F past the 40F stop.") if count.wasted else _("End bonus {n}F.")
        text += " " + bonus.format(n=bonuses, wasted=count.wasted)
    still_to_draw = view.inn.rooms.count(None) - 1 if view.arrival else 0
    reshuffle = view.round + 1 + (view.entrance - still_to_draw) // ROOMS
    if reshuffle <= view.level.rounds and any(annex.amount(Power.FRANCS_PER_EXIT) for annex in view.inn.annexes):
        text += " " + _("Reshuffle empties the Exit in round {round}.").format(round=reshuffle)
    return text

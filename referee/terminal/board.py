"""Maurice's side at a glance: his rooms drawn as cards, or told in sentences."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from referee.locale import _, ngettext
from referee.rules.cards import Card, Guest
from referee.rules.levels import Level
from referee.table.journal import Position
from referee.terminal.screen import Screen
from referee.words.names import guest_name
from referee.words.text import capital

_NARROWEST_CARD, _WIDEST_CARD = 10, 14


class Slot(NamedTuple):
    """A place for one card: empty if it has no lines. `colour` is a rich style."""

    title: str
    lines: tuple[str, ...] = ()
    foot: str = ""
    colour: str = ""


def round_title(round: int, level: Level) -> str:
    title = _("Round {round} of {rounds}").format(round=round, rounds=level.rounds)
    left = level.rounds - round
    more = ngettext("{n} more to come", "{n} more to come", left).format(n=left) if left else _("LAST ROUND")
    return f"{title}, {more}"


def draw_slots(screen: Screen, slots: Sequence[Slot], width: int, lines: int) -> None:
    from rich import box
    from rich.panel import Panel
    from rich.table import Table
    from rich.text import Text

    row = Table.grid()
    row.add_row(
        *(
            Panel(
                Text("\n".join(slot.lines), style=slot.colour, justify="center", no_wrap=True, overflow="crop"),
                box.ROUNDED,
                title=Text(slot.title),
                subtitle=Text(slot.foot) if slot.foot else None,
                border_style=slot.colour or "none",
                width=width,
                height=lines + 2,
                padding=0,
            )
            for slot in slots
        )
    )
    screen.draw(row)


def rank_text(card: Guest | Card) -> str:
    return _("rank {rank}").format(rank=card.rank)


def show_maurice(screen: Screen, position: Position) -> None:
    """For a game with real cards: guests have no names."""
    maurice = position.maurice
    width = min(_WIDEST_CARD, screen.width // 5)
    if screen.plain or width < _NARROWEST_CARD:
        screen.say(_("Maurice's rooms: {rooms}.").format(rooms=rooms_in_words(maurice.rooms)))
        cellar = guest_name(maurice.cellar) if maurice.cellar else _("empty")
        screen.say(_("His cellar: {guest}.").format(guest=cellar))
    else:
        slots = [_slot(str(room), guest) for room, guest in enumerate(maurice.rooms, 1)]
        draw_slots(screen, [*slots, _slot(_("cellar"), maurice.cellar)], width, lines=3)
    screen.say(takings(position), "strong")
    screen.say(" ".join(filter(None, [captive_fate(position), next_victim(position)])))


def _slot(title: str, guest: Guest | Card | None) -> Slot:
    if guest is None:
        return Slot(title)
    kind, colour = (_("POLICE"), "bold red") if guest.is_police else (_("traveler"), "bold")
    return Slot(title, (f"{guest.value}F", kind, rank_text(guest)), colour=colour)


def rooms_in_words(rooms: Sequence[Guest | Card | None]) -> str:
    told = [f"{guest_name(guest)}, {rank_text(guest)}" if guest else _("empty") for guest in rooms]
    return _("; ").join(_("room {room}").format(room=room) + f", {words}" for room, words in enumerate(told, 1))


def values(cards: Iterable[Guest | Card]) -> str:
    return " ".join(str(Guest(card.value, card.is_police)) for card in cards)


def takings(position: Position) -> str:
    maurice = position.maurice
    text = _("Maurice has {score}F in the tunnel. Police station: {cards}.")
    return text.format(score=maurice.score, cards=values(maurice.station) or _("nobody"))


def captive_fate(position: Position) -> str | None:
    captive = position.maurice.cellar
    if captive is None:
        return None
    if position.maurice.investigate()[0].score > position.maurice.score:
        return _("His captive will be sold for {value}F.").format(value=captive.value)
    return _("The police will free his captive.")


def next_victim(position: Position) -> str | None:
    if len(position.revealed) > position.setup.level.rounds:
        return None
    victim = position.maurice.investigate()[0].next_captive
    return capital(_("next kidnapped: {guest}.").format(guest=guest_name(victim) if victim else _("nobody")))

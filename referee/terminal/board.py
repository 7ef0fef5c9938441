"""Maurice's side at a glance: his rooms drawn as cards, or told in sentences."""

from collections.abc import Sequence
from typing import NamedTuple

from rich import box
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from referee.rules.cards import Card, Guest
from referee.rules.real_view import RealView
from referee.terminal.screen import Screen
from referee.words.board import cellar_name, guest_kind, prospects, rank_text, rooms_and_cellar, takings
from referee.words.names import role_name

_NARROWEST_CARD, _WIDEST_CARD = 10, 14


class Slot(NamedTuple):
    """A place for one card: empty if it has no lines. `colour` is a rich style."""

    title: str
    lines: tuple[str, ...] = ()
    foot: str = ""
    colour: str = ""


def draw_slots(screen: Screen, slots: Sequence[Slot], width: int, lines: int) -> None:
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


def show_maurice(screen: Screen, view: RealView, in_short: bool) -> None:
    """For a game with real cards, where guests have names only if it is stacked."""
    width = min(_WIDEST_CARD, screen.width // 5)
    if screen.plain or width < _NARROWEST_CARD:
        for text in rooms_and_cellar(view):
            screen.say(text)
    else:
        slots = [_slot(str(room), guest, width) for room, guest in enumerate(view.maurice.rooms, 1)]
        draw_slots(screen, [*slots, _slot(cellar_name(), view.maurice.cellar, width)], width, lines=3)
    if in_short:
        screen.say(f"{takings(view, in_short)} {prospects(view, in_short=True)}")
    else:
        screen.say(takings(view), "strong")
        screen.say(prospects(view))


def _slot(title: str, guest: Guest | Card | None, width: int) -> Slot:
    if guest is None:
        return Slot(title)
    face = (f"{guest.value}F", guest_kind(guest), rank_text(guest))
    if isinstance(guest, Card):
        name = role_name(guest.role)
        face = (face[0], name if len(name) <= width - 2 else f"{name[: width - 3]}.", face[1 if guest.is_police else 2])
    return Slot(title, face, colour="bold red" if guest.is_police else "bold")

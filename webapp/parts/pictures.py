"""The kit's art in the page: drawings, and cards in miniature. assets/drawings.py makes the files."""

from htpy import Node, b, img, span

from referee.rules.cards import Card, Guest, Role
from referee.words.names import guest_name, role_name
from referee.words.text import capital
from webapp.parts.reuse import reused


@reused
def art(name: str, kind: str = "art") -> Node:
    """`name` is an album and a drawing, like `icons/key`. Words beside it say what it means."""
    return img(class_=kind, src=f"art/{name}.svg", alt="")


@reused
def icon(name: str) -> Node:
    return art(f"icons/{name}", "icon")


@reused
def unseen(text: str) -> Node:
    """This text is for a screen reader alone."""
    return span(".unseen")[text]


def lit(kind: str, is_lit: bool) -> str:
    """The classes of a card's button, which is lit if a move can begin on it."""
    return f"{kind} lit" if is_lit else kind


def key_face(guest: Guest) -> Node:
    """A key shows the value alone, and a screen reader hears the whole card."""
    return [span(aria_hidden="true")[f"{guest.value}F"], unseen(capital(guest_name(guest)))]


@reused
def card(who: Card | Role | Guest, ticket: str = "", caption: str = "") -> Node:
    """A card with a `ticket` slides from wherever that ticket was on the screen before."""
    if isinstance(who, Card):
        return card(who.role, ticket or who.id)
    if isinstance(who, Role):
        kind, face = who.type.value, _named(who)
    else:
        kind, face = "nameless police" if who.is_police else "nameless", _nameless(who, caption)
    return span(class_=f"card {kind}", data_ticket=ticket or None, aria_hidden="true")[face]


def _named(role: Role) -> Node:
    name = role_name(role)
    plate = span(class_=["name", {"long": max(map(len, name.split())) > 10 or len(name) > 15}])[name]
    aptitude = art(f"icons/{role.aptitude}", "aptitude") if role.aptitude else None
    return [art(f"cameos/{role.id}"), b(".rank")[role.rank], b(".coin")[role.value], plate, aptitude]


def _nameless(guest: Guest, caption: str) -> Node:
    if caption:
        return [art(f"cameos/{guest}"), span(".name.word")[caption]]
    return [art(f"cameos/{guest}"), b(".rank")[guest.rank], span(".name")[f"{guest.value}F"]]


@reused
def back(value: int, ticket: str = "", caption: str = "") -> Node:
    """The other side of a card, with its corpse."""
    face: Node = [art(f"scenes/corpse-{value}"), span(".name")[caption or f"{value}F"]]
    return span(".card.back", data_ticket=ticket or None, aria_hidden="true")[face]

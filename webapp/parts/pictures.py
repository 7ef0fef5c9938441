"""The kit's art in the page: drawings, and cards in miniature. assets/drawings.py makes the files."""

from htpy import Node, b, img, span

from referee.rules.cards import Card, Guest, Role
from referee.words.names import guest_name, role_name
from referee.words.text import capital
from webapp.parts.caching import cached_html


@cached_html
def art(name: str, kind: str = "art") -> Node:
    """Render a decorative drawing, named like `icons/key`.

    It has no alt text, since words beside it say what it means.
    """
    return img(class_=kind, src=f"art/{name}.svg", alt="")


@cached_html
def icon(name: str) -> Node:
    return art(f"icons/{name}", "icon")


@cached_html
def screen_reader_text(text: str) -> Node:
    return span(".unseen")[text]


def lit_classes(kind: str, is_lit: bool) -> str:
    """Return the CSS classes of a card's button, which is lit if a move can begin on it."""
    return f"{kind} lit" if is_lit else kind


def key_face(guest: Guest) -> Node:
    """Render a card's key on the keypad. It shows the value alone, and a screen reader hears the whole card."""
    return [span(aria_hidden="true")[f"{guest.value}F"], screen_reader_text(capital(guest_name(guest)))]


@cached_html
def card(who: Card | Role | Guest, ticket: str = "", caption: str = "") -> Node:
    """Render a card in miniature. With a `ticket`, it slides from wherever that ticket was on the screen before."""
    if isinstance(who, Card):
        return card(who.role, ticket or who.id)
    if isinstance(who, Role):
        kind, face = who.type.value, _named_face(who)
    else:
        kind, face = "nameless police" if who.is_police else "nameless", _nameless_face(who, caption)
    return span(class_=f"card {kind}", data_ticket=ticket or None, aria_hidden="true")[face]


def _named_face(role: Role) -> Node:
    """Render the face of a card whose role is known."""
    name = role_name(role)
    plate = span(class_=["name", {"long": max(map(len, name.split())) > 10 or len(name) > 15}])[name]
    aptitude = art(f"icons/{role.aptitude}", "aptitude") if role.aptitude else None
    return [art(f"cameos/{role.id}"), b(".rank")[role.rank], b(".coin")[role.value], plate, aptitude]


def _nameless_face(guest: Guest, caption: str) -> Node:
    """Render the face of a card that is only known by its value, and by whether it is an officer."""
    if caption:
        return [art(f"cameos/{guest}"), span(".name.word")[caption]]
    return [art(f"cameos/{guest}"), b(".rank")[guest.rank], span(".name")[f"{guest.value}F"]]


@cached_html
def card_back(value: int, ticket: str = "", caption: str = "") -> Node:
    """Render the back of a card, with its corpse."""
    face: Node = [art(f"scenes/corpse-{value}"), span(".name")[caption or f"{value}F"]]
    return span(".card.back", data_ticket=ticket or None, aria_hidden="true")[face]

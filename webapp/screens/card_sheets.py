"""The sheet for something tapped on the table: what it is, and what can be done with it."""

from htpy import Node, b, div, img, p

from referee.locale import _, language
from referee.rules.cards import PEASANT, ROLES, Card, Role
from referee.rules.setup import AnyView
from referee.rules.view import View
from referee.table.advice import stab_advice
from referee.table.cards import Offer
from referee.table.scene import Scene
from referee.words.board import exit_seen
from referee.words.effects import annex_text
from referee.words.forecast import francs, no_forecast, stabs_title
from referee.words.in_force import stab_terms
from referee.words.inn import belongings, card_text, purse
from referee.words.lines import Kind, Line
from referee.words.moves import in_room
from referee.words.names import annex_name, guest_name, role_name
from referee.words.text import and_list, capital, labelled
from webapp.parts.controls import choice_button
from webapp.parts.lines import paragraphs
from webapp.parts.pictures import art, card

Told = tuple[str, Node]  # a title, and what goes under it


def card_sheet(scene: Scene, look: str) -> Told | None:
    """None if nothing is there."""
    view, (place, _space, which) = scene.view, look.partition(" ")
    if look == "purse" and isinstance(view, View):
        return _("Your inn"), paragraphs([Line(purse(view), Kind.STRONG), *belongings(view), exit_seen(view)])
    if (offer := scene.cards.get(look)) is None:
        return None
    if place == "guest":
        return _his_guest(view, int(which), offer)
    assert isinstance(view, View)
    if place == "annex":
        return _annex(view, int(which), offer)
    guest = view.inn.rooms[int(which) - 1] if place == "room" else view.arrival if place == "door" else None
    return _about(guest.role if guest else ROLES.get(which, PEASANT), offer)


def _face(role: Role) -> Node:
    """The printed card."""
    return img(".face", src=f"cards/{language()}/{role.id}.webp", alt="", width=63, height=88)


def _laid_out(picture: Node, words: Node, offer: Offer, kind: str = "plain") -> Node:
    buttons = [choice_button(choice, kind if choice.move else "plain") for choice in offer.choices]
    return [div(".about")[picture, div[words]], div(".choices")[buttons], [p(".aside")[why] for why in offer.refusals]]


def _about(role: Role, offer: Offer) -> Told:
    lines = [Line(card_text(role))]
    if role.annex:
        lines += [Line(annex_name(role.annex), Kind.STRONG), Line(annex_text(role.annex))]
    return role_name(role), _laid_out(_face(role), paragraphs(lines), offer)


def _annex(view: View, at: int, offer: Offer) -> Told:
    annex, corpses = view.inn.annexes[at], view.inn.graves[at]
    builder = next((role for role in ROLES.values() if role.annex is annex), None)
    lines = [Line(annex_text(annex))]
    if corpses:
        lines.append(Line(labelled(_("Buried here"), and_list(role_name(corpse.role) for corpse in corpses))))
    return annex_name(annex), _laid_out(_face(builder) if builder else art("annexes/barn"), paragraphs(lines), offer)


def _his_guest(view: AnyView, room: int, offer: Offer) -> Told:
    guest = view.maurice.rooms[room - 1]
    assert guest
    price = p(".aside")[stab_terms(view.rules)]
    picture = _face(guest.role) if isinstance(view, View) and isinstance(guest, Card) else card(guest)
    return capital(in_room(guest_name(guest), room)), [price, _laid_out(picture, _cost(view, room), offer, "strong")]


def _cost(view: AnyView, room: int) -> Node:
    """What a stab there would take off his final score, and what would follow it."""
    cost, after = stab_advice(view, room)
    follows = after and p(".aside")[b[_("If you stab here")], " – ", after]
    if cost is None:
        return [p[no_forecast()], follows]
    if cost < 0:
        return [
            p[_("A stab here would help him. On average, he would gain:")],
            p(".cost.gain")[f"+{francs(-cost)}"],
            follows,
        ]
    return [p[stabs_title()], p(".cost")[francs(cost)], follows]

"""The popup for something tapped on the table: what it is, and what can be done with it."""

from htpy import Node, b, details, div, img, p, summary

from referee.locale import _, language
from referee.rules.cards import PEASANT, ROLES, Card, Role
from referee.rules.moves import Bury, Move
from referee.rules.setup import AnyView
from referee.rules.view import View
from referee.table.advice import stab_advice
from referee.table.cards import CardTapChoices, place_of, price_move, with_every_target
from referee.table.questions import MORE
from referee.table.scene import Scene
from referee.words.board import describe_exit
from referee.words.effects import annex_text
from referee.words.forecast import no_forecast_text, rounded_francs_text, stab_costs_title
from referee.words.in_force import stab_terms
from referee.words.inn import card_text, describe_belongings, describe_money_and_burials, stab_readiness
from referee.words.lines import Line, LineStyle
from referee.words.moves import in_room
from referee.words.names import annex_name, guest_name, role_name
from referee.words.text import and_list, capital, labelled
from webapp.parts.controls import action_button, choice_button
from webapp.parts.lines import paragraphs
from webapp.parts.pictures import art, card

Popup = tuple[str, Node]  # a title, and what goes under it


def card_popup(scene: Scene, look: str) -> Popup | None:
    """Return the popup for the card or the place that `look` names, or None if nothing is there."""
    view, (place, _space, which) = scene.view, look.partition(" ")
    if look == "purse" and isinstance(view, View):
        lines = [
            Line(describe_money_and_burials(view), LineStyle.STRONG),
            *describe_belongings(view),
            Line(stab_readiness(view)),
            describe_exit(view),
        ]
        return _("Your inn"), paragraphs(lines)
    if look == "annexes" and isinstance(view, View):
        offers = scene.cards
        return _("Your annexes"), [
            _annex(scene, view, index, offers[f"annex {index}"]) for index in range(len(view.inn.annexes))
        ]
    if (offer := scene.cards.get(look)) is None or place == "annex":
        return None
    if place == "guest":
        return _maurice_traveler_popup(scene, int(which), offer)
    assert isinstance(view, View)
    guest = view.inn.rooms[int(which) - 1] if place == "room" else view.arrival if place == "door" else None
    return _role_popup(scene, guest.role if guest else ROLES.get(which, PEASANT), offer)


def _face(role: Role) -> Node:
    """Render the picture of a printed card."""
    return img(".face", src=f"cards/{language()}/{role.id}.webp", alt="", width=63, height=88)


def _popup_body(scene: Scene, picture: Node, words: Node, offer: CardTapChoices) -> Node:
    """Render a card's picture and text, the buttons of its moves, and why others are refused."""
    return [
        div(".about")[picture, div[words]],
        _buttons(scene, offer),
        [p(".aside")[reason] for reason in offer.refusals],
    ]


def _buttons(scene: Scene, offer: CardTapChoices) -> Node:
    """Render the buttons of the moves on a card.

    In a full game, one tap plays an action the usual way. Other graves, targets and payments are folded away.
    """
    view = scene.view
    if not isinstance(view, View):
        return div(".choices")[
            [choice_button(choice, "strong" if choice.move else "plain") for choice in offer.choices]
        ]
    usual: dict[object, Node] = {}
    others: list[Node] = []
    for choice in offer.choices:
        move = choice.move
        assert isinstance(move, Move)
        paid, cost, has_other_ways = price_move(view, move)
        kind = place_of(move) if isinstance(move, Bury) else move  # A corpse's first grave is the usual one.
        if kind in usual:
            others.append(action_button(paid.id, str(move), paid.label, cost, "plain"))
        else:
            usual[kind] = action_button(paid.id, str(move), paid.label, cost, "strong")
        if has_other_ways and not scene.brief:
            others.append(action_button(str(move), f"{move} with{MORE}", paid.label, _("Choose who pays…"), "plain"))
        if choice.id.endswith(MORE):
            others.append(
                action_button(choice.id, choice.id, paid.label, _("With others, in the same action…"), "plain")
            )
            group = with_every_target(view, move)
            whole = price_move(view, group)
            usual.setdefault(
                (kind, MORE), action_button(whole.paid.id, str(group), whole.paid.label, whole.cost, "plain")
            )
    folded = others and details[summary[_("Other ways")], div(".choices")[others]]
    return [div(".choices")[list(usual.values())], folded]


def _role_popup(scene: Scene, role: Role, offer: CardTapChoices) -> Popup:
    """Return the popup for a card on the player's side, with the annex that it builds."""
    lines = [Line(card_text(role))]
    if role.annex:
        lines += [Line(annex_name(role.annex), LineStyle.STRONG), Line(annex_text(role.annex))]
    return role_name(role), _popup_body(scene, _face(role), paragraphs(lines), offer)


def _annex(scene: Scene, view: View, index: int, offer: CardTapChoices) -> Node:
    """Render a built annex with its corpses and its moves."""
    annex, corpses = view.inn.annexes[index], view.inn.graves[index]
    lines = [Line(annex_name(annex), LineStyle.STRONG), Line(annex_text(annex))]
    if corpses:
        lines.append(Line(labelled(_("Buried here"), and_list(role_name(corpse.role) for corpse in corpses))))
    return div(".built-annex")[_popup_body(scene, art(f"annexes/{annex.id}"), paragraphs(lines), offer)]


def _maurice_traveler_popup(scene: Scene, room: int, offer: CardTapChoices) -> Popup:
    """Return the popup for the traveler in one of Maurice's rooms, with the stab's price and effect."""
    view = scene.view
    guest = view.maurice.rooms[room - 1]
    assert guest
    price = p(".aside")[stab_terms(view.rules)]
    picture = _face(guest.role) if isinstance(view, View) and isinstance(guest, Card) else card(guest)
    return capital(in_room(guest_name(guest), room)), [
        price,
        _popup_body(scene, picture, _stab_effect(view, room), offer),
    ]


def _stab_effect(view: AnyView, room: int) -> Node:
    """Render what a stab in a room would take off Maurice's final score, and what would follow it."""
    cost, after = stab_advice(view, room)
    follows = after and p(".aside")[b[_("If you stab here")], " – ", after]
    if cost is None:
        return [p[no_forecast_text()], follows]
    if round(cost) < 0:
        return [
            p[_("A stab here would help him. On average, he would gain:")],
            p(".cost.gain")[f"+{rounded_francs_text(-cost)}"],
            follows,
        ]
    return [p[stab_costs_title()], p(".cost")[rounded_francs_text(cost)], follows]

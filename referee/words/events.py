"""Sentences for the events on the player's side of a full game."""

from collections import Counter
from collections.abc import Iterable

from referee.locale import N_, _, ngettext
from referee.rules import events as happened
from referee.rules.cards import Card, Guest, Role
from referee.rules.events import Event
from referee.words.names import guest_name, role_name, the_annex, the_role
from referee.words.text import and_list, with_copies

_GAINS = {
    "burial": N_("You gain {n}F."),
    "annex": N_("You gain {n}F."),
    "service": N_("Your Room Service earns {n}F."),
    "rent": N_("The travelers leave, and you gain {n}F."),
}


def _list_roles(roles: Iterable[Role]) -> str:
    """List some roles, like `Monk, Peasant ×2`."""
    return ", ".join(with_copies(role_name(role), n) for role, n in Counter(roles).items())


def arriving_card_name(guest: Guest | Card) -> str:
    """Name a card that has not been mentioned yet: by its role, or else like "a traveler worth 18F"."""
    if isinstance(guest, Card):
        return guest_name(guest)
    return (_("an officer worth {value}F") if guest.is_police else _("a traveler worth {value}F")).format(
        value=guest.value
    )


def _action_text(event: Event) -> str | None:
    """Describe an event that is an action or its payment. Return None for any other."""
    match event:
        case happened.Bribed(cards):
            return _("You bribe {whom}.").format(whom=_name_targets(cards))
        case happened.Killed(cards):
            return _("You kill {whom}.").format(whom=_name_targets(cards))
        case happened.Built(annex, room):
            sentence = _("You build {annex} on room {room}.") if room else _("You build {annex}.")
            return sentence.format(annex=the_annex(annex), room=room)
        case happened.Buried(corpse, annex):
            return _("You bury {whom} under {annex}.").format(whom=_name_targets([corpse]), annex=the_annex(annex))
        case happened.Laundered(checks):
            return ngettext("You take {n} check.", "You take {n} checks.", checks).format(n=checks)
        case happened.Paid(returned, spent):
            parts = ((_("Spent: {cards}."), spent), (_("Back in hand: {cards}."), returned))
            return " ".join(
                part.format(cards=_list_roles(card.role for card in cards)) for part, cards in parts if cards
            )
    return None


def _upkeep_text(event: Event) -> str | None:
    """Describe a gain, the wages or a reshuffle. Return None for any other event."""
    match event:
        case happened.Gained(source, francs, wasted):
            lost = " " + _("{n}F is lost to the 40F stop.").format(n=wasted) if wasted else ""
            return ((_(_GAINS[source]).format(n=francs) if francs else "") + lost).strip()
        case happened.WagesPaid(francs):
            return _("You pay {n}F in wages.").format(n=francs)
        case happened.Reshuffled():
            return _("The Exit is shuffled into a new Entrance.")
    return None


def event_text(event: Event) -> str | None:
    """Describe an event, or return None if the board shows it well enough."""
    return _action_text(event) or _upkeep_text(event)


def cost_text(events: Iterable[Event]) -> str:
    """Say what an action costs, gives back and earns, leaving out what the end of its round brings."""
    events = list(events)
    paid = " ".join(filter(None, (_action_text(event) for event in events if isinstance(event, happened.Paid))))
    gains = (_upkeep_text(event) for event in events if isinstance(event, happened.Gained) and event.source != "rent")
    return " ".join(filter(None, [paid or _("It costs nothing."), *gains]))


def _name_targets(cards: Iterable[Card]) -> str:
    cards = list(cards)
    if cards[0].role.type == "peasant":
        return peasant_count_text(len(cards))
    return and_list(the_role(card.role) for card in cards)


def peasant_count_text(number: int) -> str:
    return ngettext("{n} peasant", "{n} peasants", number).format(n=number)

"""Text for the events in Maurice's inn, with the cards to move: in full the first time, and in one line after that."""

from collections.abc import Iterable, Iterator

from referee.locale import _, ngettext
from referee.rules.cards import Card, Guest
from referee.rules.constants import ROOMS
from referee.rules.events import Arrested, Arrived, Event, Smuggled, Stabbed, event_name
from referee.rules.real_view import RealCardsView
from referee.rules.setup import AnyView
from referee.words.events import arriving_card_name
from referee.words.lines import Line, LineStyle, TableSide
from referee.words.names import guest_name
from referee.words.text import and_list, capital

# A kidnapping is told with the arrival that causes it, since the captive must leave before the others can move.
MauriceEvent = Arrived | Smuggled | Arrested | Stabbed

FIRST_CARD = "first-card"  # It is laid in room 1 at the setup.
OPENING = "opening"  # His rooms fill up during the first rounds.
KIDNAPPING = "kidnapping"
GAP = "gap"  # An arrival fills a room that an arrest or a stab has emptied.
ARRIVED, SALE, STABBED = "arrived", "smuggled", "stabbed"
ARRIVALS = (FIRST_CARD, OPENING, GAP, ARRIVED)  # the topics that a picture of his rooms makes needless
IN_FULL = "in-full"  # The topic of every line of an event that is described in full, which no screen leaves out.


def topic_of(event: Event, view: AnyView) -> str:
    """Return the kind of an event, with the four kinds of arrival told apart. `view` is the position after it."""
    if not isinstance(event, Arrived):
        return event_name(event)
    if event.guest.id == view.revealed[0].id:
        return FIRST_CARD
    if event.filled is None:
        return KIDNAPPING
    return OPENING if event.filled == view.round + 1 else GAP


def describe_event(event: MauriceEvent, view: AnyView, in_full: bool) -> list[Line]:
    """Return an event as steps, in the order in which its cards move. `view` is the position after it."""
    topic = topic_of(event, view)
    if isinstance(event, Stabbed):
        text = _("You stab {guest} in Maurice's room {room}.").format(guest=guest_name(event.victim), room=event.room)
        return [Line(text, topic=topic)]
    if isinstance(event, Arrived) and topic == FIRST_CARD:
        return [
            Line(_("Maurice starts with {guest} in room 1.").format(guest=arriving_card_name(event.guest)), topic=topic)
        ]
    in_full = in_full and topic != OPENING
    steps = [(text, IN_FULL if in_full else topic) for text in _event_steps(event, topic, view, in_full)]
    if not view.has_real_cards:  # The first step says why. The others are for someone who has cards to move.
        steps, in_full = steps[:1], False
    if isinstance(event, Arrived):
        arrival = _("{Guest} takes Maurice's room 1.").format(Guest=capital(arriving_card_name(event.guest)))
        steps.append((arrival, IN_FULL if in_full else OPENING if topic == OPENING else ARRIVED))
    return [Line(text, LineStyle.STEP, topic, TableSide.MAURICE) for text, topic in steps]


def describe_captives_next_move(view: RealCardsView) -> str:
    """Say where his captive will go, as his rooms stand. It may be empty.

    A player who moves his real cards needs this before they reveal the next one. Others are only told of an arrest.
    """
    match view.maurice.investigate()[1]:
        case (Arrested(room=room),):
            text = _("After your actions, his captive and the officer in room {room} go to the station.")
            return text.format(room=room)
        case (Smuggled(),) if view.moves_real_cards:
            return _("After your actions, his captive goes to the tunnel.")
    return ""


def empty_cellar_line() -> Line:
    return Line(_("His cellar is empty, so nothing happens."), side=TableSide.MAURICE)


def _event_steps(event: Arrived | Smuggled | Arrested, topic: str, view: AnyView, in_full: bool) -> Iterable[str]:
    if isinstance(event, Smuggled):
        return _sale_steps(event.captive, in_full)
    if isinstance(event, Arrested):
        return _arrest_steps(event, in_full)
    if event.filled is None:
        assert view.maurice.cellar
        return _kidnapping_steps(view.maurice.cellar, in_full)
    return _gap_steps(event.filled, in_full) if topic == GAP else [_shift_text(event.filled)]


def _shift_text(filled: int) -> str:
    """Say which of Maurice's cards move right when an arrival fills room `filled`."""
    text = ngettext(
        "The card in room {rooms} moves one room to the right.",
        "The cards in rooms {rooms} move one room to the right.",
        filled - 1,
    )
    return text.format(rooms=and_list(range(1, filled)))


def _gap_steps(filled: int, in_full: bool) -> Iterator[str]:
    """Yield the steps of an arrival that fills an empty room, and so causes no kidnapping."""
    rooms = and_list(range(1, filled))
    if in_full:
        yield _("Maurice's room {room} is empty, so he kidnaps nobody: the gap is filled instead.").format(room=filled)
        if rooms:
            yield _shift_text(filled)
        if filled < ROOMS:
            yield _("The cards to the right of the gap stay where they are.")
    elif rooms:
        text = ngettext(
            "No kidnapping: only the card in room {rooms} moves right.",
            "No kidnapping: only the cards in rooms {rooms} move right.",
            filled - 1,
        )
        yield text.format(rooms=rooms)
    else:
        yield _("No kidnapping: the new card only fills room 1.")


def _kidnapping_steps(captive: Guest | Card, in_full: bool) -> Iterator[str]:
    facts = {"captive": guest_name(captive), "room": ROOMS}
    if not in_full:
        yield _("Kidnapping: {captive} goes from room {room} to the cellar.").format(**facts)
        return
    yield _(
        "Maurice's rooms are full, so he kidnaps {captive} in room {room}: it goes face down into his cellar."
    ).format(**facts)
    yield _("His other three cards move one room to the right.")


def _sale_steps(captive: Guest | Card, in_full: bool) -> Iterator[str]:
    if not in_full:
        yield _("Sale: {captive} goes to the tunnel.").format(captive=guest_name(captive))
        return
    text = _("Maurice has no officer in his rooms, so he sells {captive}: it goes from the cellar to the tunnel.")
    yield text.format(captive=guest_name(captive))
    yield _("His score is the value of the cards in the tunnel.")


def _arrest_steps(event: Arrested, in_full: bool) -> Iterator[str]:
    if not in_full:
        yield _("Arrest: the officer in room {room} and the captive go to the station.").format(room=event.room)
        return
    text = _("Maurice lodges {officer} in room {room}, who frees {captive}: both go to the police station.")
    yield text.format(officer=guest_name(event.officer), room=event.room, captive=guest_name(event.captive))
    yield _("They score nothing, and that room stays empty for now.")

"""Text that describes a position: the round, the totals, and Maurice's side of the board."""

from collections import Counter

from referee.locale import _, ngettext
from referee.rules.aptitudes import CardType
from referee.rules.cards import Card, Guest, Role
from referee.rules.levels import Level
from referee.rules.real_view import RealCardsView
from referee.rules.setup import AnyView
from referee.rules.view import View
from referee.words.lines import Line
from referee.words.names import guest_name, role_name, the_role, type_name
from referee.words.text import and_list, capital


def round_title(round: int, level: Level) -> str:
    """Return a heading such as "Round 3 of 20, 17 more to come"."""
    return f"{short_round_title(round, level)}, {rounds_left_text(round, level)}"


def short_round_title(round: int, level: Level) -> str:
    return _("Round {round} of {rounds}").format(round=round, rounds=level.rounds)


def rounds_left_text(round: int, level: Level) -> str:
    left = level.rounds - round
    return ngettext("{n} more to come", "{n} more to come", left).format(n=left) if left else _("LAST ROUND")


def round_name(round: int) -> str:
    """Return "round 3", or "setup" for round 0."""
    return _("round {round}").format(round=round) if round else _("setup")


def up_to_round_text(round: int) -> str:
    """Return the phrase "as far as round 3", or "as far as the setup" for round 0."""
    return _("as far as round {round}").format(round=round) if round else _("as far as the setup")


def room_name(room: int | str) -> str:
    return _("room {room}").format(room=room)


def cellar_name() -> str:
    return _("cellar")


def rank_text(card: Guest | Card | Role) -> str:
    return _("rank {rank}").format(rank=card.rank)


def guest_kind(guest: Guest | Card) -> str:
    """Return the label that tells an officer from any other traveler."""
    return _("POLICE") if guest.is_police else _("traveler")


def checks_text(checks: int) -> str:
    return ngettext("{n} check", "{n} checks", checks).format(n=checks)


def describe_rooms_and_cellar(view: AnyView) -> tuple[str, str]:
    """Describe Maurice's rooms and his cellar, a sentence each, for whoever cannot be shown a drawing."""
    maurice = view.maurice
    occupants = [f"{guest_name(guest)}, {rank_text(guest)}" if guest else _("empty") for guest in maurice.rooms]
    rooms = _("; ").join(f"{room_name(room)}, {words}" for room, words in enumerate(occupants, 1))
    cellar = guest_name(maurice.cellar) if maurice.cellar else _("empty")
    return _("Maurice's rooms: {rooms}.").format(rooms=rooms), _("His cellar: {guest}.").format(guest=cellar)


def describe_score_and_station(view: AnyView) -> str:
    score, station = view.maurice.score, view.maurice.station
    if not station:
        return _("Maurice has {score}F in the tunnel.").format(score=score)
    cards = and_list(role_name(card.role) if isinstance(card, Card) else guest_name(card) for card in station)
    return _("Maurice has {score}F in the tunnel. Police station: {cards}.").format(score=score, cards=cards)


def describe_tunnel_and_station(view: AnyView) -> str:
    """List the cards in the tunnel and at the station, for a player to check against the real ones."""
    tunnel, station = (
        ", ".join(
            _("{value}F officer").format(value=card.value) if card.is_police else f"{card.value}F" for card in pile
        )
        for pile in (view.maurice.tunnel, view.maurice.station)
    )
    text = _("Check your table. Tunnel: {tunnel}. Police station: {station}.")
    return text.format(tunnel=tunnel or _("nobody"), station=station or _("nobody"))


def describe_next_kidnapping(view: AnyView, stabbed: int | None = None) -> str:
    """Say what awaits Maurice's captive, and whom he kidnaps next. The text may be empty.

    It supposes that the player stabs nobody, or only the traveler in room `stabbed`.
    """
    maurice = view.maurice.stab(stabbed)[0] if stabbed else view.maurice
    investigated, sentences = maurice.investigate()[0], []
    if maurice.cellar:
        sentences.append(_describe_captives_fate(maurice.cellar, is_sold=investigated.score > maurice.score))
    if len(view.revealed) <= view.level.rounds:
        if victim := investigated.next_captive:
            sentences.append(capital(_("next kidnapped: {guest}.").format(guest=guest_name(victim))))
        else:
            sentences.append(_("Nobody is kidnapped next round."))
    return " ".join([*sentences, *describe_deck_tops(view)])


def describe_deck_tops(view: AnyView) -> list[str]:
    """Say what the top card of each deck is worth, under the house rule that shows their backs.

    The Entrance is left out while travelers are arriving, since the question then gives its value.
    """
    maurices = [_("Maurice's next card is worth {value}F.").format(value=view.maurice_top)] if view.maurice_top else []
    return maurices + (describe_entrance_top(view) if isinstance(view, View) and not view.arrival else [])


def describe_entrance_top(view: View) -> list[str]:
    """Say what the top card of the Entrance is worth, or nothing if its back is hidden."""
    return (
        [_("The top of your Entrance is worth {value}F.").format(value=view.entrance_top)] if view.entrance_top else []
    )


def _describe_captives_fate(captive: Guest | Card, is_sold: bool) -> str:
    if not isinstance(captive, Card):
        text = _("His captive will be sold for {value}F.") if is_sold else _("The police will free his captive.")
        return text.format(value=captive.value)
    text = _("He will sell {captive} for {value}F.") if is_sold else _("The police will free {captive}.")
    return text.format(captive=the_role(captive.role), value=captive.value)


def burial_progress_text(view: AnyView) -> str:
    return _("buried {buried}/{goal}").format(buried=view.buried, goal=view.level.burials)


def describe_score_and_burials(view: RealCardsView) -> str:
    """Return Maurice's score, the burials so far, and any stabbed corpse that waits for one."""
    text = burial_progress_text(view)
    if corpses := " ".join(f"{corpse.value}F" for corpse in view.unburied):
        text += ", " + _("UNBURIED {corpses}").format(corpses=corpses)
    return _("Tunnel {score}F, {burials}.").format(score=view.maurice.score, burials=text)


def running_totals(view: AnyView) -> str:
    """Say what Maurice has so far, what the player has if it is known, and how many corpses are buried."""
    if isinstance(view, View):
        text = _("So far: Maurice {score}F, you {money}F, {burials}.")
        return text.format(score=view.maurice.score, money=view.inn.money, burials=burial_progress_text(view))
    return _("So far: Maurice {score}F, {burials}.").format(
        score=view.maurice.score, burials=burial_progress_text(view)
    )


def describe_exit(view: View) -> Line:
    exit = Counter(card.type for card in view.exit)
    kinds = [f"{type_name(type)} ×{exit[type]}" for type in CardType if exit[type]]
    return Line(_("In your Exit: {cards}.").format(cards=", ".join(kinds) or _("nobody")))

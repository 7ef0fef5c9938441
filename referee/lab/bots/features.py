"""A position as the network's inputs. Each function encodes one part of it, so that its sum can be cached."""

from collections.abc import Callable, Iterator
from itertools import accumulate
from typing import Any

from referee.lab.bots.deck_forecast import ExpectedDeckContents
from referee.rules.annexes import Annex
from referee.rules.aptitudes import APTITUDES, Action, CardType
from referee.rules.cards import PEASANT, ROLES, VALUES, Card
from referee.rules.constants import ROOMS
from referee.rules.house_rules import HouseRule
from referee.rules.inn import Inn
from referee.rules.scoring import END_ANNEXES
from referee.rules.view import View

PACE = 10  # the francs that a round is taken to bring, before the network says better

# The network's inputs are fixed: changing anything here means training again, as docs/programmers/methods.md tells.
# A house rule that is not listed has no input. The bot still obeys it, since the engine gives it its moves.
TRAINED_RULES = (HouseRule.FREE_STAB, HouseRule.TRAVELERS_ONLY, HouseRule.UNCAPPED_BONUSES, HouseRule.UNLIMITED_WEALTH)
SIZES = {
    "rounds_left": 22, "countdown": 1, "actions": 3, "free_stab": 1, "house_rules": len(TRAINED_RULES),
    "track": 41, "francs": 1, "checks": 1, "standing": 1, "bonus": 1,
    "hand": len(ROLES), "hand_types": 5 * len(CardType), "hand_size": 10, "aptitudes": 5, "reach": 4 * len(Action),
    "annexes": len(ROLES), "graves": 8, "spare_graves": 6, "burials_due": 10, "corpses": 5, "corpse_count": 5,
    "guests": len(ROLES), "caught": 1, "bistro": 5, "maurice": 6 * ROOMS, "officers": 1,
    "entrance": len(ROLES), "police_odds": 1, "exit": len(ROLES), "draws": 14, "shortfall": 10, "second_deck": 20,
    "income": 1, "spare_rounds": 12, "his_deck": len(VALUES), "best_stab": len(VALUES) + 1,
}  # fmt: skip
STARTS = dict(zip(SIZES, accumulate(SIZES.values(), initial=0), strict=False))
INPUTS = sum(SIZES.values())

Inputs = Iterator[tuple[int, int]]  # (which input, its amount); amounts for the same input add up
Part = tuple[Callable[..., Inputs], *tuple[Any, ...]]  # a function and what to give it
_BUILDERS = {role.annex: role.index for role in ROLES.values()}
_TYPES = tuple(CardType)
_PAY_AT_THE_END = frozenset(END_ANNEXES)


def estimated_margin(view: View, decks: ExpectedDeckContents) -> int:
    """Return a first guess at the player's final margin over Maurice, which the network corrects."""
    return view.inn.money + PACE * view.rounds_left - decks.maurice_score(view)


def parts(view: View, decks: ExpectedDeckContents, margin: int) -> tuple[Part, ...]:
    """Split a position into parts, each an encoding function with its arguments."""
    inn, rounds_left, exit = view.inn, view.rounds_left, view.exit
    guests = ROOMS - inn.rooms.count(None)
    bonus = (
        0 if _PAY_AT_THE_END.isdisjoint(inn.annexes) else sum([francs for _, francs in view.money_if_scored.bonuses])
    )
    return (
        (_clock, rounds_left, view.actions, view.free_stab, view.house_rules, decks, view.maurice.rooms),
        (_money, inn.track, inn.checks, margin, bonus),
        (_hand, inn.hand, len(inn.bistro), tuple(inn.powers.discounts.values())),
        (_estate, rounds_left, inn.annexes, sum(inn.keys), sum(inn.services)),
        (_graveyard, rounds_left, inn.corpses, inn.annexes, inn.graves, view.level.burials - view.buried),
        (_rooms, inn.rooms, bool(inn.corpses)),
        (_decks, rounds_left, view.entrance, len(exit) + guests),
        (_exit, exit[: decks.gone]),
        (_exit, exit[decks.gone :]),
    )


def _one_hot(feature: str, which: int) -> tuple[int, int]:
    """Return the one-hot input for a feature's value. A value past either end is taken as that end."""
    return STARTS[feature] + max(0, min(which, SIZES[feature] - 1)), 1


def _clock(
    rounds_left: int,
    actions: int,
    free_stab: bool,
    rules: frozenset[HouseRule],
    decks: ExpectedDeckContents,
    maurice_rooms: tuple[Card | None, ...],
) -> Inputs:
    """Encode the time left, the house rules, what both decks hold, and Maurice's rooms."""
    yield _one_hot("rounds_left", rounds_left)
    yield STARTS["countdown"], min(rounds_left, SIZES["rounds_left"] - 1)
    yield _one_hot("actions", actions)
    yield STARTS["free_stab"], free_stab
    yield from enumerate([rule in rules for rule in TRAINED_RULES], STARTS["house_rules"])
    yield from enumerate(decks.entrance, STARTS["entrance"])
    police = sum(decks.entrance[role.index] for role in ROLES.values() if role.type is CardType.POLICE)
    yield STARTS["police_odds"], 50 * police // max(1, sum(decks.entrance))
    yield STARTS["officers"], min(decks.officers, 4)
    yield from enumerate(decks.travelers, STARTS["his_deck"])
    staying = maurice_rooms if None in maurice_rooms else maurice_rooms[:-1]
    yield _one_hot("best_stab", max([guest.rank + 1 for guest in staying if guest and not guest.is_police], default=0))
    for room, guest in enumerate(maurice_rooms):
        yield _one_hot("maurice", 6 * room + (5 if guest is None else 4 if guest.is_police else guest.rank))


def _money(track: int, checks: int, margin: int, bonus: int) -> Inputs:
    """Encode the player's money, the estimated margin, and the bonuses to come at the end."""
    yield _one_hot("track", track)
    yield STARTS["francs"], min(track, SIZES["track"] - 1)
    yield STARTS["checks"], min(checks, 25)
    yield STARTS["standing"], max(-100, min(margin, 100))
    yield STARTS["bonus"], min(bonus, 100)


def _hand(hand: tuple[Card, ...], bistro: int, discounts: tuple[int, ...]) -> Inputs:
    """Encode the hand, what it can pay for, and the bistro."""
    types = [card.type for card in hand]
    reach = dict(zip(Action, discounts, strict=True))
    for card in hand:
        yield STARTS["hand"] + card.role.index, 1
    for at, type in enumerate(_TYPES):
        yield STARTS["hand_types"] + 5 * at + min(types.count(type), 4), 1
    for at, (type, action) in enumerate(APTITUDES.items()):
        yield STARTS["reach"] + 4 * at + min(types.count(type) + reach[action], 3), 1
    yield _one_hot("hand_size", len(hand))
    yield _one_hot("aptitudes", len(APTITUDES.keys() & types))
    yield _one_hot("bistro", bistro)


def _estate(rounds_left: int, annexes: tuple[Annex, ...], keys: int, services: int) -> Inputs:
    """Encode the annexes, and the income of the rounds left."""
    yield from ((STARTS["annexes"] + _BUILDERS[annex], 1) for annex in annexes if annex.type)
    yield STARTS["income"], min((keys + services + Inn(annexes=annexes).powers.rent) * rounds_left // 2, 100)


def _graveyard(
    rounds_left: int,
    corpses: tuple[Card, ...],
    annexes: tuple[Annex, ...],
    graves: tuple[tuple[Card, ...], ...],
    due: int,
) -> Inputs:
    """Encode the unburied corpses, the free graves, and the burials still due."""
    free = sum(Inn(annexes=annexes, graves=graves).free_graves.values())
    yield from ((STARTS["corpses"] + (len(VALUES) if card.role is PEASANT else card.rank), 1) for card in corpses)
    yield _one_hot("corpse_count", len(corpses))
    yield _one_hot("graves", free)
    yield _one_hot("spare_graves", free - len(corpses) + 2)
    yield _one_hot("burials_due", due)
    yield _one_hot("spare_rounds", rounds_left - max(0, due) + 2)


def _rooms(rooms: tuple[Card | None, ...], has_corpse: bool) -> Inputs:
    """Encode the travelers in the player's rooms, and whether the police would find a corpse."""
    yield from ((STARTS["guests"] + guest.role.index, 1) for guest in rooms if guest)
    yield STARTS["caught"], has_corpse and any(guest and guest.is_police for guest in rooms)


def _decks(rounds_left: int, entrance: int, leaving: int) -> Inputs:
    """Encode how long the decks last. It matters since a late reshuffle empties the Exit that some annexes count."""
    shortfall = ROOMS * rounds_left - entrance
    yield _one_hot("draws", entrance // ROOMS)
    yield _one_hot("shortfall", shortfall)
    if shortfall > 0:
        yield _one_hot("second_deck", entrance + leaving - shortfall + 4)


def _exit(exit: tuple[Card, ...]) -> Inputs:
    """Encode the cards in the Exit."""
    yield from ((STARTS["exit"] + card.role.index, 1) for card in exit)

"""The dealing of a seed into Maurice's deck, with its police piles, and the player's Entrance."""

from collections.abc import Iterable
from itertools import chain, islice
from typing import NamedTuple

from referee.rules.cards import CIVILIANS, POLICE, TRAVELERS, VALUES, Card
from referee.rules.constants import ROOMS
from referee.rules.levels import Level
from referee.rules.shuffle import RandomStream, normalise_seed


class Deal(NamedTuple):
    """All the cards of a game as they lie after the setup. Piles and cards are listed from the top."""

    level: Level
    seed: str
    room1: Card
    piles: tuple[tuple[Card, ...], ...]
    player: tuple[Card, ...]
    removed: tuple[Card, ...]

    @property
    def order(self) -> tuple[Card, ...]:
        """Maurice's cards in the order in which they are revealed: room 1's, then his deck."""
        return (self.room1, *chain.from_iterable(self.piles))


def random_stream(purpose: str, level: Level, seed: str) -> RandomStream:
    """Return the stream of random numbers for one purpose, at a level and a seed."""
    return RandomStream(f"{purpose} {level.police} {','.join(map(str, level.values))}", seed)


def deal(level: Level, seed: str) -> Deal:
    """Return the deal of a seed at a level, which is the same on every machine and in every release."""
    seed = normalise_seed(seed)
    shuffled = random_stream("deal", level, seed).shuffled
    police = shuffled(POLICE)[: level.police]
    drawn = [card for value, n in zip(VALUES, level.values, strict=True) for card in shuffled(CIVILIANS[value])[:n]]
    travelers = iter(shuffled(drawn))
    room1 = next(travelers)
    piles = []
    for number, size in enumerate(level.pile_sizes):
        officer = police[number : number + 1]
        piles.append(tuple(shuffled([*islice(travelers, size - len(officer)), *officer])))
    taken = {*police, *drawn}
    rest = tuple(shuffled(card for card in TRAVELERS if card not in taken))
    return Deal(level, seed, room1, tuple(piles), rest[level.removed :], rest[: level.removed])


def reshuffle(level: Level, seed: str, number: int, exit: Iterable[Card]) -> tuple[Card, ...]:
    """Return the new Entrance made by a game's nth reshuffle (R8), whatever the order of the Exit's cards."""
    return tuple(random_stream(f"reshuffle-{number}", level, seed).shuffled(sorted(exit, key=lambda card: card.index)))


def reshuffle_round(round: int, entrance: int) -> int:
    """Return the round of the next reshuffle (R8), if `entrance` cards are left after the draws of `round`."""
    return round + 1 + entrance // ROOMS

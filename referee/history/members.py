"""Who is who in a challenge. Two people may share a name, and one person may send several files."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from referee.history.parcels import Place
from referee.history.players import is_same_name, name_key, spelling
from referee.rules.ranking import Attempt
from referee.words import ranking as words
from referee.words.history import namesake

_PASSED_ON = "#"


class Sent(NamedTuple):
    """An attempt, whose player is still only a name, or none; and what may tell them from a namesake."""

    attempt: Attempt
    id: str
    places: tuple[Place, ...]  # where its copies were found, or else the history that it was played in
    person: str | None  # the key of its player, where that is sure
    is_vouched: bool = False  # The organiser has said who played it.
    fallback: str | None = None  # the name to take if no folder gives one


class Members(NamedTuple):
    attempts: list[Attempt]  # in their order, each with a name that is its player's alone
    nameless: list[Sent]
    remarks: list[str]


def members(games: list[Sent], in_folders: bool) -> Members:
    names = _names_by_folder(game for game in games if not is_passed_on(game.places[0])) if in_folders else {}
    by_name: dict[str, list[Sent]] = {}
    nameless = []
    for game in games:
        if name := game.attempt.player or names.get(game.id) or game.fallback:
            by_name.setdefault(name_key(name), []).append(game._replace(attempt=game.attempt._replace(player=name)))
        else:
            nameless.append(game)
    taken = [*dict.fromkeys(names[game.id] for game in games if game.id in names and not game.attempt.player)]
    titles, remarks = dict[str, str](), [words.named_by_folder(taken)] if taken else []
    for namesakes in by_name.values():
        persons, seen = _persons(namesakes), Counter[str]()
        for person in persons:
            name = person.games[0].attempt.player
            seen[spelling(name)] += 1
            titles |= {game.id: namesake(name, seen[spelling(name)]) for game in person.games}
            if person.is_doubtful:
                remarks.append(words.taken_as_one(titles[person.games[0].id], person.places if in_folders else []))
        apart = [each for each in persons if any(each.is_called_like(other) for other in persons if other is not each)]
        if apart:
            remarks.append(words.kept_apart({titles[each.games[0].id]: each.places for each in apart}, in_folders))
    attempts = [game.attempt._replace(player=titles[game.id]) for game in games if game.id in titles]
    return Members(attempts, nameless, remarks)


class _Person:
    def __init__(self, games: list[Sent]) -> None:
        self.games, self.is_doubtful = games, False

    @property
    def places(self) -> list[str]:
        return sorted({"/".join(place) or "." for game in self.games for place in game.places})

    def is_called_like(self, other: "_Person") -> bool:
        return is_same_name(self.games[0].attempt.player, other.games[0].attempt.player)

    def takes_in(self, other: "_Person") -> bool:
        """Whether the two are one. Two first tries at a deal, or two keys, tell of two people."""
        if not self.is_called_like(other):
            return False
        both = (self.games, other.games)
        deals, others = ({game.attempt.deal for game in games if not game.attempt.is_withdrawn} for games in both)
        ours, theirs = ({game.person for game in games} - {None} for games in both)
        here, there = ({place for game in games for place in game.places} for games in both)
        share_a_deal, have_two_keys = bool(deals & others), bool(ours and theirs and not ours & theirs)
        is_spelled_alike = spelling(self.games[0].attempt.player) == spelling(other.games[0].attempt.player)
        if any(game.is_vouched for game in other.games) and is_spelled_alike and here & there:
            is_one, is_sure = True, True
        elif here & there:
            is_sure = is_spelled_alike and not have_two_keys
            is_one = is_sure or not share_a_deal
        else:
            is_sure = bool(ours & theirs) or all(game.is_vouched for games in both for game in games)
            is_one = not (share_a_deal or have_two_keys)
        if is_one:
            self.games, self.is_doubtful = self.games + other.games, self.is_doubtful or not is_sure
        return is_one


def _persons(games: list[Sent]) -> list[_Person]:
    sources: dict[tuple[object, ...], list[Sent]] = {}
    for game in games:
        sources.setdefault((game.places, game.person, spelling(game.attempt.player)), []).append(game)
    persons: list[_Person] = []
    for source in map(_Person, sources.values()):
        if not any(person.takes_in(source) for person in persons):
            persons.append(source)
    return persons


def passed_on(place: Place, history: str) -> Place:
    """The place of someone's games within another's export."""
    return *place, f"{_PASSED_ON}{history.lstrip('~')[:6]}"


def is_passed_on(place: Place) -> bool:
    return bool(place) and bool(re.fullmatch(f"{_PASSED_ON}[0-9a-f]{{6}}", place[-1]))


def folder_names(place: Place) -> Iterator[str]:
    """Gives the names that may be a player's. A name that Maurice gave is nobody's."""
    names = (re.sub(r"(?i)\.zip$", "", name) for name in place)
    return (name for name in names if not re.fullmatch(r"games|maurice(-[0-9]{4}-.*)?", name))


def _names_by_folder(games: Iterable[Sent], depth: int = 0) -> dict[str, str]:
    """Gives, by each game's id, the outermost folder that seems to hold one player alone."""
    inside: dict[str, list[Sent]] = {}
    for game in games:
        if len(folders := list(folder_names(game.places[0]))) > depth:
            inside.setdefault(folders[depth], []).append(game)
    names: dict[str, str] = {}
    for folder, held in inside.items():
        names |= dict.fromkeys((game.id for game in held), folder)
        if _holds_several(held, depth):
            names |= _names_by_folder(held, depth + 1)
    return names


def _holds_several(games: list[Sent], depth: int) -> bool:
    below = ((game.attempt.player, name) for game in games for name in [*folder_names(game.places[0])][depth + 1 :])
    if any(is_same_name(player, name) for player, name in below):
        return True
    places_of_deals = {(game.attempt.deal, game.places[0]) for game in games}
    return len(places_of_deals) > len(dict(places_of_deals)) or len({game.person for game in games} - {None}) > 1

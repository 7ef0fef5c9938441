"""Ranking the players of one challenge, from the games in some folders or in the history."""

import re
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from referee.documents import level_json, result_json
from referee.history.copies import merge_all
from referee.history.entries import HistoryEntry
from referee.history.games import History
from referee.history.imports import share_a_deal
from referee.history.names import NameSet, is_same_name, is_unknown, name_key, numbered_name
from referee.history.sources import ImportReader, ImportSource, Location, player_name_from_file
from referee.locale import _
from referee.rules.ladder_levels import matching_ladder_level
from referee.rules.levels import Level
from referee.rules.ranking import Attempt, PlayerStanding, Ranking, SharedDeal, rank_players
from referee.rules.setup import Mode
from referee.seeds import plain_spelling
from referee.storage.folders import games_folder
from referee.words import ranking as words


class Challenge(NamedTuple):
    """The ranking of one seed and its numbered seeds, such as "club-1" and "club-2"."""

    name: str | None  # its seed, if there is anything to rank
    ranking: Ranking
    others: list[str]  # the other challenges that were seen, the most played first
    remarks: list[str]  # on who is who, and on what is left out

    @property
    def document(self) -> dict[str, Any]:
        """The ranking as a JSON document."""
        ranking = self.ranking
        deals = [
            {
                "seed": deal.name,
                "difficulty": level_json(deal.level),
                "house_rules": sorted(deal.house_rules),
                "games": [_game_json(game.attempt) | {"points": game.points, "share": game.share} for game in games],
            }
            for deal, games in ranking.deals.items()
        ]
        uncounted = {
            name: [{"seed": attempt.deal.name, **_game_json(attempt)} for attempt in getattr(ranking, name)]
            for name in ("second_tries", "under_way", "withdrawn")
        }
        players = [player._asdict() for player in ranking.players]
        return {"challenge": self.name, "players": players, "deals": deals, **uncounted}

    def rows(self, for_excel: bool) -> list[Sequence[object]]:
        """Return the players' table for a CSV file, with a header for Excel or for a script."""
        return words.excel_rows(self.ranking) if for_excel else [PlayerStanding._fields, *self.ranking.players]


def _game_json(attempt: Attempt) -> dict[str, Any]:
    figures = {"money": attempt.money, "maurice": attempt.maurice}
    return {"player": attempt.player, "mode": attempt.mode, "result": result_json(attempt.result), **figures}


class _GameToRank(NamedTuple):
    """A game to rank, with the name of its player if one is known."""

    game: HistoryEntry
    origins: tuple[tuple[int, Location], ...] = (
        (0, ()),
    )  # where it came from; the number tells apart files of one name
    is_named_by_folder: bool = False


def rank_history(history: History, seed: str | None = None) -> Challenge:
    """Rank the history's games of a seed and its numbered seeds: by default, the one that most players have played."""
    me = history.owner.name or _("Me")
    return _rank_challenge(
        [_GameToRank(game.with_player(game.player or me)) for game in history.games], seed, in_folders=False
    )


def rank_folders(folders: list[Path], seed: str | None = None) -> tuple[Challenge, list[str]]:
    """Rank the games in some folders or files. Also return a message for each file that is refused."""
    reader = ImportReader()
    for folder in folders:
        reader.read_path(folder, (folder.resolve().name,) if len(folders) > 1 else ())
    # Where a player has changed their name between two exports, the later one holds.
    sources = sorted(enumerate(reader.sources()), key=lambda each: max(game.labels.changed for game in each[1].games))
    senders_ids = {game.id for _number, source in sources for game in source.senders_games}
    copies: list[HistoryEntry] = []
    tries: dict[str, _GameToRank] = {}
    for number, source in sources:
        # An export also holds the games that its owner imported. Their player's own file is the one to go by.
        for game in source.games:
            if source.is_senders(game) or game.id not in senders_ids:
                copies += game.every_copy
                found = _candidate_from(game, source, number)
                earlier = tries[game.id].origins if game.id in tries else ()
                tries[game.id] = found._replace(origins=(*earlier, *found.origins))
    merged = [tries[game.id]._replace(game=game.with_player(tries[game.id].game.player)) for game in merge_all(copies)]
    return _rank_challenge(merged, seed, in_folders=True), reader.refusals


def _candidate_from(game: HistoryEntry, source: ImportSource, number: int) -> _GameToRank:
    """Return a game with its player's name and its origin. `number` is that of its source."""
    is_in_my_folder = Path(game.file).resolve().parent == games_folder().resolve()
    given = game.player or source.sender or (_("Me") if is_in_my_folder else None)
    name = given or source.folder_name
    origin = (number, source.place)
    for depth, folder in enumerate(source.place[:-1] if source.is_export else source.place, 1):
        if is_same_name(
            player_name_from_file(folder), name
        ):  # All that is under a player's own folder is one player's.
            origin = (-1, source.place[:depth])
            break
    return _GameToRank(game.with_player(name), (origin,), is_named_by_folder=bool(name and not given))


def _can_be_ranked(game: HistoryEntry) -> bool:
    """Check whether a game can be ranked. One that was left in its setup showed no card."""
    return bool(game.deal and not game.fault and (game.round or game.is_under_way))


def _as_attempt(game: HistoryEntry, name: str) -> Attempt:
    """Convert a game to the form that the ranking takes, under its player's `name`."""
    setup = game.setup
    is_unfilled_record = setup.mode is Mode.RECORDED and not game.finished  # It was left unfilled: no game went badly.
    deal = SharedDeal(game.deal or "", _canonical_level(setup.level), setup.house_rules)
    state = (
        game.is_under_way,
        bool(game.round) and not is_unfilled_record,
        game.forgotten or (is_unfilled_record and game.abandoned),
    )
    return Attempt(name, deal, setup.mode, game.result, game.money, game.maurice, *state)


def _canonical_level(level: Level) -> Level:
    """Return the level under its usual name, since a level's file may give any name to the same figures."""
    nameless = level.customised(burials=level.burials)
    return ladder_level.level if (ladder_level := matching_ladder_level(level)) else nameless


def _rank_challenge(tries: list[_GameToRank], seed: str | None, in_folders: bool) -> Challenge:
    """Group the games by challenge, and rank that of `seed`, or else the one with the most players."""
    tries = [each for each in tries if _can_be_ranked(each.game)]
    by_challenge: dict[str, list[_GameToRank]] = {}
    for each in tries:
        plain = plain_spelling(each.game.deal or "")
        by_challenge.setdefault(plain if plain == seed else re.sub(r"(?<=.)-[0-9]+$", "", plain), []).append(each)
    found = {name: _attempts_and_remarks(group) for name, group in by_challenge.items()}
    played = [
        name for name, group in by_challenge.items() if not all(_as_attempt(t.game, "").is_withdrawn for t in group)
    ]
    played.sort(key=lambda name: (_popularity(found[name][0]), by_challenge[name][-1].game.started), reverse=True)
    name = seed or next(iter(played), None)
    if name is None or name not in found:
        return Challenge(None, rank_players([]), played, [])
    attempts, remarks = found[name]
    counted, aside = _split_by_usual_rules(attempts)
    present, everyone = NameSet(each.game.player for each in by_challenge[name]), NameSet()
    players = dict.fromkeys(everyone.add(player) for each in tries if (player := _known_player_name(each)))
    absent = [player for player in players if not present.find(player) and player != _("Me")]
    remarks += words.left_out_remarks(aside, len(by_challenge[name]) - len(attempts), in_folders, absent)
    ranking = rank_players(counted, others=[attempt.player for attempt in aside])
    return Challenge(name, ranking, [other for other in played if other != name], remarks)


def _known_player_name(each: _GameToRank) -> str | None:
    return None if is_unknown(each.game.player) else each.game.player


def _attempts_and_remarks(tries: list[_GameToRank]) -> tuple[list[Attempt], list[str]]:
    """Return the tries that have a name, each under one that is its player's alone, and what to say of the names."""
    names, by_name = NameSet(), dict[str, list[_GameToRank]]()
    for each in tries:
        if name := _known_player_name(each):
            by_name.setdefault(names.add(name), []).append(each)
    from_folders = list(dict.fromkeys(each.game.player or "" for each in tries if each.is_named_by_folder))
    remarks = [words.named_by_folder_remark(from_folders)] if from_folders else []
    titles: dict[str, str] = {}
    for namesakes in by_name.values():
        seen, places = Counter[str](), {}
        for player in _split_namesakes(namesakes):
            name = player[0].game.player or ""
            seen[name_key(name)] += 1
            title = numbered_name(name, seen[name_key(name)])
            titles |= {each.game.id: title for each in player}
            places[title] = sorted({"/".join(place) for each in player for _number, place in each.origins} - {""})
        if len(places) > 1:
            remarks.append(words.namesakes_remark(places))
    return [_as_attempt(each.game, titles[each.game.id]) for each in tries if each.game.id in titles], remarks


def _split_namesakes(namesakes: list[_GameToRank]) -> list[list[_GameToRank]]:
    """Split the tries that bear one name by player. They are two if two files hold different tries at one deal."""
    by_origin: dict[object, list[_GameToRank]] = {}
    for each in namesakes:
        for origin in each.origins:
            by_origin.setdefault((origin, name_key(each.game.player or "")), []).append(each)
    players: list[list[_GameToRank]] = []
    for sent in by_origin.values():
        games, ids = [each.game for each in sent], {each.game.id for each in sent}
        overlapping = [player for player in players if any(each.game.id in ids for each in player)]
        compatible = [player for player in players if not share_a_deal((each.game for each in player), games)]
        if matches := overlapping or compatible:
            matches[0] += sent
        else:
            players.append(sent)
    return players


def _popularity(attempts: list[Attempt]) -> tuple[int, int]:
    """Return how many players a challenge has had, and how many deals they have played between them."""
    tries = {(attempt.player, attempt.deal.name) for attempt in attempts if not attempt.is_withdrawn}
    return len(dict(tries)), len(tries)


def _split_by_usual_rules(attempts: list[Attempt]) -> tuple[list[Attempt], list[Attempt]]:
    """Split the attempts into those at the level and with the rules that most players gave a seed, and the rest."""
    players: dict[SharedDeal, set[str]] = {}
    for attempt in attempts:
        players.setdefault(attempt.deal, set()).update([] if attempt.is_withdrawn else [attempt.player])
    chosen: dict[str, SharedDeal] = {}
    for deal in sorted(players, key=lambda deal: -len(players[deal])):  # Among equals, the first to be played stays.
        chosen.setdefault(deal.name, deal)
    counted = [attempt for attempt in attempts if chosen[attempt.deal.name] == attempt.deal]
    return counted, [each for each in attempts if chosen[each.deal.name] != each.deal and not each.is_withdrawn]

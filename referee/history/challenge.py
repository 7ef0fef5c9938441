"""One challenge among everyone's games, from a folder or from the history, as a ranking."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from referee.documents import level_json, result_json
from referee.history.entries import Entry
from referee.history.games import History, each_once
from referee.history.log import Log, Matter
from referee.history.members import Members, Sent, folder_names, is_passed_on, members, passed_on
from referee.history.parcels import Place, Post
from referee.history.players import Players, is_made_up, is_same_name, name_key
from referee.history.records import friends
from referee.locale import _
from referee.rules.levels import Level
from referee.rules.ranking import Attempt, Ranking, SharedDeal, Standing, ranked
from referee.rules.rungs import rung_like
from referee.rules.setup import Mode
from referee.seeds import plain_spelling
from referee.storage.folders import games_folder
from referee.words import ranking as words


class Challenge(NamedTuple):
    name: str | None  # its seed, if there is anything to rank
    ranking: Ranking
    others: list[str]  # the other challenges that were seen, the most played first
    remarks: list[str]  # on who is who, and on what is left out

    @property
    def document(self) -> dict[str, Any]:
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
        aside = {
            name: [{"seed": attempt.deal.name, **_game_json(attempt)} for attempt in getattr(ranking, name)]
            for name in ("second_tries", "under_way", "withdrawn")
        }
        players = [player._asdict() for player in ranking.players]
        return {"challenge": self.name, "players": players, "deals": deals, **aside}

    def rows(self, for_excel: bool) -> list[Sequence[object]]:
        return words.excel_rows(self.ranking) if for_excel else [Standing._fields, *self.ranking.players]


def _game_json(attempt: Attempt) -> dict[str, Any]:
    figures = {"money": attempt.money, "maurice": attempt.maurice}
    return {"player": attempt.player, "mode": attempt.mode, "result": result_json(attempt.result), **figures}


def challenge_in(history: History, seed: str | None = None) -> Challenge:
    """With `seed`, it is that one and its numbered seeds. Otherwise it is the one that most players have played."""
    players, sent = history.players, []
    # Friends who go by one title are one player, and so are the games that came with no name from one sender.
    whose = {game.id: friend for friend in friends(history) for game in friend.games}
    for game in filter(_is_a_try, history.games):
        friend = whose.get(game.id)
        is_vouched = not game.player.is_local and (
            game.marks.signed > 0 if game.player.is_guest else players.was_named_here(game.player)
        )
        place = friend.games[0].player.history if friend and is_vouched else game.player.history
        name = friend.name or "" if friend else own_name(players)
        sent.append(Sent(_attempt(game, name), game.id, ((place,),), None if is_vouched else _person(game)))
    return _challenge(sent, seed, in_folders=False)


def challenge_under(folders: list[Path], seed: str | None = None) -> tuple[Challenge, list[str]]:
    """It also tells why some files are refused. A game with no name takes that of its folder or its ZIP file."""
    post, own = Post(), Log.read()
    for folder in folders:
        post.read_path(folder, (folder.resolve().name,) if len(folders) > 1 else ())
    parcels, places = list(post.parcels()), dict[str, dict[Place, None]]()
    copies = [game for parcel in parcels for game in parcel.games]
    facts = [fact for parcel in parcels for fact in parcel.facts]
    players = Players(own.hearing(facts), copies)
    logged = {players.person(fact.author) for fact in facts if fact.matter is Matter.ME and fact.value}
    logged |= {players.person(fact.subject) for fact in [*facts, *own.facts] if fact.matter is Matter.NAME}
    for parcel in parcels:
        for game in parcel.games:
            person = players.person(game.marks.history)
            is_own = not parcel.sender or person == players.person(parcel.sender)
            places.setdefault(game.id, {})[parcel.place if is_own else passed_on(parcel.place, person)] = None
    sent, home = [], games_folder().resolve()
    for game in filter(_is_a_try, each_once(copies, players)):
        is_named = game.setup.player or (game.player.history in logged and not game.player.is_guest)
        name = (game.player.name or game.setup.player or "") if is_named else ""
        if not name and Path(game.file).resolve().parent == home and (game.player.is_me or not _person(game)):
            name = own_name(players)
        found = tuple(sorted(places[game.id], key=is_passed_on))
        is_vouched = not is_passed_on(found[0]) and any(is_same_name(name, folder) for folder in folder_names(found[0]))
        found = (_down_to(name, found[0]),) if is_vouched else found
        sent.append(Sent(_attempt(game, name), game.id, found, _person(game), is_vouched, game.player.name))
    return _challenge(sent, seed, in_folders=True), post.refusals


def _down_to(name: str, place: Place) -> Place:
    """All that is under a player's own folder is in one place."""
    ends = (end for end in range(1, len(place) + 1) if any(is_same_name(name, f) for f in folder_names(place[:end])))
    return place[: next(ends)]


def own_name(players: Players) -> str:
    return players.owner or _("Me")


def _is_a_try(game: Entry) -> bool:
    """A game that was left in its setup showed no card."""
    return bool(game.deal and not game.fault and (game.round or game.is_under_way))


def _person(game: Entry) -> str | None:
    return None if game.player.is_guest or is_made_up(game.player.history) else game.player.history


def _attempt(game: Entry, name: str) -> Attempt:
    """A record whose count was never given is a form that was left, and no game that went badly."""
    setup, is_a_form = game.setup, game.setup.mode is Mode.RECORDED and not game.finished
    deal = SharedDeal(game.deal or "", _by_figures(setup.level), setup.house_rules)
    state = (game.is_under_way, bool(game.round) and not is_a_form, game.forgotten or (is_a_form and game.abandoned))
    return Attempt(name, deal, setup.mode, game.result, game.money, game.maurice, *state)


def _by_figures(level: Level) -> Level:
    """A level's file may give any name to the same figures."""
    nameless = level.customised(burials=level.burials)
    return rung.level if (rung := rung_like(level)) else nameless


def _challenge(games: list[Sent], seed: str | None, in_folders: bool) -> Challenge:
    by_name: dict[str, list[Sent]] = {}
    for game in games:
        plain = plain_spelling(game.attempt.deal.name)
        stem = re.sub(r"(?<=.)-[0-9]+$", "", plain)
        by_name.setdefault(plain if plain == seed else stem, []).append(game)
    found = {name: members(each, in_folders) for name, each in by_name.items()}
    latest = {game.id: number for number, game in enumerate(games)}
    played = [name for name, each in by_name.items() if not all(game.attempt.is_withdrawn for game in each)]
    names = sorted(played, key=lambda name: (*_following(found[name]), latest[by_name[name][-1].id]), reverse=True)
    name = seed or next(iter(names), None)
    if name is None or name not in found:
        return Challenge(None, ranked([]), names, [])
    attempts, nameless, remarks = found[name]
    counted, aside = _as_most_played(attempts)
    present = {name_key(game.attempt.player) for game in by_name[name]} | {name_key(each.player) for each in attempts}
    absent = {game.attempt.player: None for game in games if name_key(game.attempt.player) not in present}
    remarks = [*remarks, *words.left_out(aside, len(nameless), in_folders, [*filter(None, absent)])]
    ranking = ranked(counted, others=[attempt.player for attempt in aside])
    return Challenge(name, ranking, [other for other in names if other != name], remarks)


def _following(found: Members) -> tuple[int, int]:
    """How many players a challenge has had, and how many deals they have played between them."""
    tries = {(attempt.player, attempt.deal.name) for attempt in found.attempts if not attempt.is_withdrawn}
    return len(dict(tries)), len(tries)


def _as_most_played(attempts: list[Attempt]) -> tuple[list[Attempt], list[Attempt]]:
    """Each seed counts at the level and with the rules that most players gave it. The other attempts come second."""
    players: dict[SharedDeal, set[str]] = {}
    for attempt in attempts:
        players.setdefault(attempt.deal, set()).update([] if attempt.is_withdrawn else [attempt.player])
    chosen: dict[str, SharedDeal] = {}
    for deal in sorted(players, key=lambda deal: -len(players[deal])):  # Among equals, the first to be played stays.
        chosen.setdefault(deal.name, deal)
    counted = [attempt for attempt in attempts if chosen[attempt.deal.name] == attempt.deal]
    return counted, [each for each in attempts if chosen[each.deal.name] != each.deal and not each.is_withdrawn]

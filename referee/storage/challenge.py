"""Everyone's games of a challenge, from a folder or from the history, as a ranking."""

import os
import re
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from referee import limits
from referee.documents import level_json, result_json
from referee.errors import Problem, cause_of
from referee.locale import _
from referee.rules.levels import LEVELS, Level
from referee.rules.ranking import Attempt, Ranking, SharedDeal, Standing, ranked
from referee.seeds import plain_spelling
from referee.storage.archives import saves_in
from referee.storage.entries import Entry
from referee.storage.folders import games_folder
from referee.storage.history import each_once, owner
from referee.storage.log import Log, key_of, name_key
from referee.storage.save_format import Save
from referee.words import ranking as words


class Challenge(NamedTuple):
    ranking: Ranking
    remarks: list[str]  # on what is left out

    @property
    def document(self) -> dict[str, Any]:
        deals = [
            {
                "seed": deal.name,
                "difficulty": level_json(deal.level),
                "house_rules": sorted(deal.house_rules),
                "games": [_game_json(game.attempt) | {"points": game.points, "share": game.share} for game in games],
            }
            for deal, games in self.ranking.deals.items()
        ]
        again = [{"seed": attempt.deal.name, **_game_json(attempt)} for attempt in self.ranking.second_tries]
        return {"players": [player._asdict() for player in self.ranking.players], "deals": deals, "second_tries": again}

    @property
    def rows(self) -> list[tuple[object, ...]]:
        return [Standing._fields, *self.ranking.players]


def _game_json(attempt: Attempt) -> dict[str, Any]:
    figures = {"money": attempt.money, "maurice": attempt.maurice}
    return {"player": attempt.player, "mode": attempt.mode, "result": result_json(attempt.result), **figures}


def challenge_of(games: Iterable[Entry], nameless: str | None, seed: str | None = None) -> Challenge:
    """`nameless` played the games that have no name. With `seed`, only it and its numbered seeds are ranked."""
    wanted = re.compile(rf"{re.escape(seed)}(-[0-9]+)?" if seed else ".*", re.DOTALL)
    spellings: dict[str, str] = {}
    attempts, unfinished, unnamed = [], 0, 0
    for game in games:
        if game.forgotten or game.fault or game.deal is None or not wanted.fullmatch(plain_spelling(game.deal)):
            continue
        if game.is_under_way or not game.round:  # one abandoned in its setup was no try
            unfinished += game.is_under_way
        elif player := game.setup.player or nameless:
            deal = SharedDeal(game.deal, _by_figures(game.setup.level), game.setup.house_rules)
            player = spellings.setdefault(name_key(player), player)
            attempts.append(Attempt(player, deal, game.setup.mode, game.result, game.money, game.maurice))
        else:
            unnamed += 1
    return Challenge(ranked(attempts), list(words.left_out(unfinished, unnamed)))


def own_name() -> str:
    return owner() or _("Me")


def _by_figures(level: Level) -> Level:
    """A level's file may give any name to the same figures."""
    nameless = level.customised(burials=level.burials)
    return next((known for known in LEVELS.values() if known.customised(burials=known.burials) == nameless), nameless)


def games_under(folders: list[Path]) -> tuple[list[Entry], list[str]]:
    """With why some files are refused. A game with no name takes that of its folder or its ZIP file, if it has one."""
    entries, refusals, forgotten = list[Entry](), [], Log.read().said("forget")
    for folder, path in ((each, path) for each in folders for path in _files(each)):
        player = _player_of(path, [*[folder.resolve().name] * (len(folders) > 1), *path.relative_to(folder).parts])
        for save in _saves_in(path):
            if isinstance(save, str):
                refusals.append(save)
                continue
            entry = Entry.of(save, str(path))
            setup = entry.setup._replace(player=entry.setup.player or player)
            entries.append(entry._replace(setup=setup, forgotten=key_of(entry.id) in forgotten))
        if len(entries) > limits.SAVES:
            raise _too_many(path.parent)
    return each_once(entries), refusals


def _files(folder: Path) -> list[Path]:
    if os.path.isfile(folder):
        return [folder]
    try:
        os.listdir(folder)
    except OSError as error:
        message = _("Cannot read the folder {path}: {cause}. Give the one that holds everyone's saves.")
        raise Problem(message.format(path=folder, cause=cause_of(error))) from None
    paths = list(islice(_walk(folder), limits.FOLDER + 1))
    saves = sorted(path for path in paths if path.suffix.lower() in (".json", ".zip") and os.path.isfile(path))
    if len(paths) > limits.FOLDER or len(saves) > limits.SAVES:
        raise _too_many(folder)
    return saves


def _player_of(path: Path, parts: list[str]) -> str | None:
    """`parts` lead to the file from the folder of all the players. Names that Maurice gave are nobody's."""
    if path.parent.resolve() == games_folder().resolve():
        return own_name()
    names = [*parts[:-1], *[path.stem] * (path.suffix.lower() == ".zip")]
    return next((name for name in names if not re.fullmatch(r"games|maurice(-[0-9]{4}-.*)?", name)), None)


def _walk(folder: Path) -> Iterator[Path]:
    for parent, folders, files in os.walk(folder):
        folders[:] = [name for name in folders if not name.startswith(".")]
        yield from (Path(parent, name) for name in folders + files if not name.startswith("."))


def _saves_in(path: Path) -> Iterable[Save | str]:
    try:
        return saves_in(str(path), path.read_bytes() if path.stat().st_size <= limits.IMPORT else None)
    except OSError as error:
        return [_("Cannot read {path}: {cause}. Check its name.").format(path=path, cause=cause_of(error))]


def _too_many(folder: Path) -> Problem:
    message = _(
        "{path} holds too much: a ranking takes {saves} saves among {files} files at most. Give a smaller folder."
    )
    return Problem(message.format(path=folder, saves=limits.SAVES, files=limits.FOLDER))

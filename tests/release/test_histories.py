"""Tangled histories that release 7371d0e made, and whom it credited with each game.

Each folder of `7371d0e/histories` is a group of computers that played, exchanged exports, corrected names, claimed
games and changed hands, partly at random. For each computer it holds:

- `NAME-folder.zip`, its data folder;
- `NAME.zip`, its export;
- in `credits.json`, the `games` by their id, each with its player, and the `documents` that `history --json` gave.
  A game's `listed_as` is the name under which History listed its player, such as "Bob (2)". It is null for the owner.
"""

import json
import os
import random
import shlex
from pathlib import Path
from zipfile import ZipFile

import pytest

from referee.history import load_history, set_forgotten
from referee.words.history import player_title
from tests.release.pins import THIRD, assert_gives, pinned

every_computer = pytest.mark.parametrize(
    ("group", "computer"),
    [
        pytest.param(group, computer, id=f"{group.name} {computer}")
        for group in sorted((THIRD / "histories").iterdir())
        for computer in pinned(group, "credits")
    ],
)


def unpack(group, computer):
    home = Path(os.environ["MAURICE_HOME"])
    with ZipFile(group / f"{computer}-folder.zip") as folder:
        folder.extractall(home)
    return home


def credits():
    return {
        game.id: (None if game.is_mine else player_title(game.player).lower(), game.forgotten, game.is_played_here)
        for game in load_history().games
    }


def released_credits(group, computer):
    return {
        id: (
            game["listed_as"] and game["listed_as"].removeprefix("an ").lower(),
            game["forgotten"],
            game["played_here"],
        )
        for id, game in pinned(group, "credits")[computer]["games"].items()
    }


def assert_same_documents(maurice, group, computer, home=None):
    """Compare `history --json` with the release's. Files are only compared in a `home` of the release's own.

    A namesake's games now bear the number that History showed. `other_copies` is left out, since it no longer lists
    a copy that only lags behind.
    """
    released = pinned(group, "credits")[computer]
    numbered = {game["file"]: game["listed_as"] for game in released["games"].values() if game["listed_as"]}
    for call, document in released["documents"].items():
        for game in document["games"] + document["forgotten"]:
            game["player"] = game["player"] and numbered.get(Path(game["file"]).name, game["player"])
            del game["other_copies"]
            if not home:
                del game["file"]
        if not home:
            del document["folder"]
        expected = json.loads(json.dumps(document).replace("HOME", home.as_posix() if home else ""))
        assert_gives(maurice(*shlex.split(call), "--json"), expected)


def stored(home):
    return {path: path.read_bytes() for path in (*home.glob("games/*"), home / "log.txt")}


@every_computer
def test_a_data_folder_gives_the_same_players_and_records_and_is_left_as_it_is(maurice, group, computer):
    home = unpack(group, computer)
    before = stored(home)
    assert credits() == released_credits(group, computer)
    assert_same_documents(maurice, group, computer, home)
    assert stored(home) == before


@every_computer
def test_an_export_gives_the_same_players_and_records_in_an_empty_history(maurice, group, computer):
    maurice("history", "--import", group / f"{computer}.zip")
    assert credits() == released_credits(group, computer)
    assert_same_documents(maurice, group, computer)


@every_computer
def test_no_game_changes_player_as_the_saves_are_upgraded_one_by_one(group, computer):
    home = unpack(group, computer)
    log, expected = (home / "log.txt").read_bytes(), released_credits(group, computer)
    for id in random.Random(computer).sample(sorted(expected), len(expected)):
        for _there_and_back in range(2):
            history = load_history()
            set_forgotten(history, history.game(id), not history.game(id).forgotten)
        assert credits() == expected
    assert (home / "log.txt").read_bytes() == log
    (home / "log.txt").unlink()
    assert credits() == expected

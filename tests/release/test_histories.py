"""Tangled histories that release 7371d0e made, and whom it credited with each game.

Each folder of `7371d0e/histories` is a group of computers that played, exchanged exports, corrected names, claimed
games and changed hands, partly at random. For each computer it holds:

- `NAME-folder.zip`, its data folder;
- `NAME.zip`, its export;
- in `credits.json`, the `games` by their id, each with its player, and the `documents` that `history --json` gave.
"""

import json
import os
import shlex
from pathlib import Path
from zipfile import ZipFile

import pytest

from referee.history.games import saved_games
from tests.release.pins import THIRD, assert_gives, pinned

every_computer = pytest.mark.parametrize(
    ("group", "computer"),
    [
        pytest.param(group, computer, id=f"{group.name} {computer}")
        for group in sorted((THIRD / "histories").iterdir())
        for computer in pinned(group, "credits")
    ],
)


def assert_credited_as_released(released):
    found = {game.id: (game.player.name, game.player.is_me, game.forgotten) for game in saved_games().games}
    assert found == {id: (game["player"], game["mine"], game["forgotten"]) for id, game in released.items()}


@every_computer
def test_a_data_folder_gives_the_same_players_and_records(maurice, group, computer):
    home, released = Path(os.environ["MAURICE_HOME"]), pinned(group, "credits")[computer]
    with ZipFile(group / f"{computer}-folder.zip") as folder:
        folder.extractall(home)
    assert_credited_as_released(released["games"])
    for call, document in released["documents"].items():
        expected = json.loads(json.dumps(document).replace("HOME", home.as_posix()))
        assert_gives(maurice(*shlex.split(call), "--json"), expected)


@every_computer
def test_an_export_gives_the_same_players_in_an_empty_history(maurice, group, computer):
    maurice("history", "--import", group / f"{computer}.zip")
    assert_credited_as_released(pinned(group, "credits")[computer]["games"])

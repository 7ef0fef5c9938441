"""The history's index is only a cache."""

import json
import os
import random
import shutil
from pathlib import Path

import pytest

from referee.history import index
from referee.storage import save_format
from referee.storage.folders import data_folder, games_folder
from tests.web.visitor import Visitor

RELEASED = Path(__file__).parent.parent / "release" / "edc624e" / "saves"


@pytest.fixture(params=[-5, 3], ids=["old files", "fresh files"])
def history(request, maurice, monkeypatch):
    """Return a function that reads a history of released saves of every kind. `first` is its first result."""
    monkeypatch.setattr(index, "_SETTLED", request.param)
    shutil.copytree(RELEASED, games_folder())

    def read_history():
        result = maurice("history", "--json")
        assert (result.exit_code, result.stderr) == (0, "")
        return json.loads(result.stdout)

    read_history.first = read_history()
    return read_history


@pytest.fixture
def replays(history, monkeypatch):
    """Return a list that collects the text of each save that is replayed."""
    texts, decode = [], save_format.decode
    monkeypatch.setattr(save_format, "decode", lambda text: texts.append(text) or decode(text))
    return texts


def history_without_index(history):
    (data_folder() / index.FILE).unlink()
    return history()


def test_no_game_is_replayed_twice_but_the_one_that_is_resumed(maurice, history, replays):
    assert (history(), replays) == (history.first, [])
    assert len(history.first["games"]) == len(os.listdir(RELEASED))
    Visitor().ask("page=history")
    maurice(input="")
    assert replays == []
    maurice("resume", input="")
    assert len(replays) == 1


def test_a_save_that_is_removed_or_copied_in_is_noticed(history, replays):
    (games_folder() / "full-plain.json").unlink()
    assert len(history()["games"]) == len(history.first["games"]) - 1
    shutil.copy2(RELEASED / "full-plain.json", games_folder())
    assert (history(), len(replays)) == (history.first, 1)


def test_a_change_is_noticed_even_with_the_same_size_and_date(history):
    file = games_folder() / "dealt-plain.json"
    before, draft = file.stat(), games_folder() / "draft"
    draft.write_bytes(file.read_bytes().replace(b'"burials": 7', b'"burials": 1'))
    os.utime(draft, ns=(before.st_atime_ns, before.st_mtime_ns))
    draft.replace(file)
    assert history.first != history() == history_without_index(history)


def test_a_save_that_becomes_damaged_is_told_of_each_time(maurice, history):
    (games_folder() / "dealt-plain.json").write_text("{")
    for _ in range(2):
        assert "dealt-plain.json" in maurice("history").stderr


def test_a_damaged_index_is_rebuilt_in_silence(history, replays):
    file, chance = data_folder() / index.FILE, random.Random(1)
    whole = file.read_bytes()
    damages = [b"", b"\0" * 999, b"[" * 10**5, whole[:-9], whole.replace(b'"loss"', b'"draw"'), chance.randbytes(999)]
    for damage in damages:
        assert damage != whole
        file.write_bytes(damage)
        assert history() == history.first
    replays.clear()
    assert (history(), replays) == (history.first, [])


def test_the_history_does_without_an_index_that_cannot_be_written(history):
    (data_folder() / index.FILE).unlink()
    (data_folder() / index.FILE).mkdir()
    assert history() == history.first

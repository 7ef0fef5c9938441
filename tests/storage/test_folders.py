"""Where the data folder is."""

import errno
import json
import sys

import pytest

from referee.history.owner import Owner, read_owner, write_owner
from referee.storage import folders
from tests.systems import unix_only


@pytest.fixture
def system_folder(tmp_path, monkeypatch):
    """Make the system name a temporary folder for Maurice's data, and return it."""
    monkeypatch.delenv("MAURICE_HOME")
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setattr("platformdirs.user_data_path", lambda *_names, **_options: tmp_path / "xdg")
    return tmp_path / "xdg"


def seeds(maurice):
    return sorted(game["seed"] for game in json.loads(maurice("history", "--json").stdout)["games"])


@unix_only
@pytest.mark.parametrize("has_both", [False, True])
def test_on_a_mac_the_games_of_the_folder_that_older_libraries_chose_stay(
    maurice, system_folder, monkeypatch, has_both
):
    former = system_folder.with_name("Library") / "Application Support" / "maurice"
    homes = {"before": former, "since": system_folder} if has_both else {"before": former}
    for seed, home in homes.items():
        with monkeypatch.context() as patch:
            patch.setenv("MAURICE_HOME", str(home))
            maurice("play", "--seed", seed, input="")
    monkeypatch.setattr(sys, "platform", "darwin")
    assert (seeds(maurice), folders.data_folder()) == (list(homes), system_folder if has_both else former)


@unix_only
def test_a_folder_that_the_system_redirects_is_named_by_its_real_path(maurice, system_folder):
    (real := system_folder.with_name("LocalCache") / "maurice").mkdir(parents=True)
    system_folder.symlink_to(real)
    output = maurice("history").stdout
    assert str(real / "games") in output
    assert "Windows erases" in output


def test_an_owners_file_that_is_held_open_for_a_moment_is_still_read(monkeypatch):
    def held(*arguments):
        if refusals:
            raise refusals.pop()
        return open(*arguments)

    refusals = [PermissionError(errno.EACCES, "held")] * 3
    write_owner(Owner("Ann"))
    monkeypatch.setattr(folders, "TO_READ", 4.0)
    monkeypatch.setattr(folders, "open", held, raising=False)
    assert read_owner() == Owner("Ann")
    assert refusals == []

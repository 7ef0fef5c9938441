"""An export is the whole history."""

import shutil
from datetime import date
from pathlib import Path
from zipfile import ZipFile

import pytest

from referee import limits
from tests.history.devices import output_of
from tests.web.visitor import Visitor


@pytest.fixture
def mine(device):
    """Return a device with a name, a forgotten 300F game, a guest's game and one under way."""
    phone = device("phone").record(210).record(300, "--seed", "oops")
    phone.run("history", "--me", "Zoé", "--forget", "oops")
    return phone.record(250, "--player", "Bob").play("open", 4)


def test_an_export_gives_the_same_history_elsewhere(device, mine):
    file, laptop = mine.export(), device("laptop")
    assert "4 games imported. 3 are yours. Credited to other players: 1 game of Bob." in laptop.import_files(file)
    assert laptop.history == mine.history
    assert laptop.records() == [(1, 1, 210)]
    assert "seed open" in laptop.run("resume").stdout
    assert "4 were already here" in mine.import_files(file)


def test_the_page_and_the_terminal_write_the_same_file_named_after_its_owner(mine):
    mine.export(".")
    file = Visitor().ask("export=all").file
    assert file.name == f"maurice-zoe-{date.today()}.zip"
    assert Path(file.name).read_bytes() == file.data


def test_an_export_in_the_games_folder_says_how_to_import_it(device, mine):
    file, laptop = mine.export(), device("laptop").record(100)
    shutil.copy(file, laptop.home / "games")
    assert "history --import" in output_of(laptop.run("history"))


def test_my_backup_is_renewed_whatever_has_changed_since(device, mine):
    mine.run("tune", "--police", 1, "--values", "2,5,6,6", "--name", "Winter")
    file = mine.export("backup.zip")
    mine.run("resume", answers=["undo 2", "bury", ""])
    (mine.home / "levels" / "Winter.toml").unlink()
    mine.run("history", "--me", "Anne")
    (restored := device("restored")).import_files(mine.record(100).export(file))
    assert restored.history == mine.history


def test_an_export_that_holds_a_game_which_is_not_here_is_left_and_the_game_is_named(mine):
    file = mine.export("backup.zip")
    before = file.read_bytes()
    next(mine.home.glob("games/*oops*")).unlink()
    assert "a game that is not here: Normal, seed oops" in output_of(mine.run("history", "--export", file, fails=True))
    assert file.read_bytes() == before


@pytest.mark.parametrize("kind", ["text", "save", "export with a photo", "zip of saves"])
def test_no_other_file_is_replaced(mine, kind):
    file = mine.export("backup.zip")
    if kind == "export with a photo":
        with ZipFile(file, "a") as archive:
            archive.writestr("photo.png", b"x")
    elif kind == "zip of saves":
        shutil.make_archive("backup", "zip", mine.home, "games")
    else:
        file.write_bytes(b"mine" if kind == "text" else Path(mine.games[0]["file"]).read_bytes())
    before = file.read_bytes()
    assert "is not an export" in output_of(mine.run("history", "--export", file, fails=True))
    assert file.read_bytes() == before


def test_history_says_when_the_last_export_was_made(mine):
    assert "No export has been made" in output_of(mine.run("history"))
    mine.export()
    assert "not been exported" not in output_of(mine.run("history"))
    output = output_of(mine.record(100).run("history"))
    assert "The last export was made on 20" in output
    assert "1 finished game has not been exported" in output


def test_an_export_that_could_not_be_imported_is_not_made(device, mine, monkeypatch):
    monkeypatch.setattr(limits, "SAVES", 4)
    file = mine.export()
    assert "4 games imported" in device("new").import_files(file)
    assert "4 games and" in output_of(device("full").record(1).run("history", "--import", file, fails=True))
    assert "copy the folder" in output_of(mine.record(1).run("history", "--export", "more.zip", fails=True))

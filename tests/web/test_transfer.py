import json
import shutil
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile

import pytest

from referee.history import load_history
from referee.storage.folders import games_folder
from tests.web.visitor import Visitor
from webapp.exchange import Upload

RELEASED = sorted((Path(__file__).parent.parent / "release" / "edc624e" / "saves").iterdir())
SAVE = RELEASED[0].read_bytes()


def imported(*files, visitor=None):
    """Import them all as mine, and return the report."""
    visitor = visitor or Visitor()
    visitor.ask("import=1", changes_state=True, uploads=[Upload(*file) for file in files])
    while "Who played" in visitor.page.text:
        visitor.press("answer", who="name:")
    return visitor.screen.said


def zip_of(files, how=ZIP_DEFLATED):
    archive = BytesIO()
    with ZipFile(archive, "w", how) as zipped:
        for name, data in files.items():
            zipped.writestr(name, data)
    return archive.getvalue()


def games():
    return {game.id: game.open().save for game in load_history().games}


def test_every_released_save_is_imported_opened_and_exported_whole():
    assert imported(*((path.name, path.read_bytes()) for path in RELEASED)).startswith("18 games imported.")
    visitor = Visitor()
    visitor.ask("page=history")
    exported = []
    for address in [href for href in visitor.page.values("href") if href.startswith("?game=")]:
        assert "data-round" in visitor.ask(address).screen.html
        exported.append(json.loads(visitor.ask(address.replace("game", "export")).file.data) | {"changed": None})
    originals = [json.loads(path.read_bytes()) | {"format": 5, "changed": None} for path in RELEASED]
    assert {save["id"]: save for save in exported} == {save["id"]: save for save in originals}


def test_all_the_games_go_out_in_one_file_and_come_back():
    for _twin in range(3):
        Visitor().start("seed=42").tap("ready")
    before, file = games(), Visitor().ask("export=all").file
    shutil.rmtree(games_folder())
    assert (imported((file.name, file.data)), games()) == ("3 games imported. 3 are yours.", before)


def test_an_exported_game_is_one_that_the_terminal_resumes(maurice):
    visitor = Visitor().start("seed=42").until("end", 3)
    file = visitor.ask(visitor.screen.address.replace("game", "export")).file
    Path(file.name).write_bytes(file.data)
    shown = json.loads(maurice("show", file.name, "--json").stdout)
    assert (shown["round"], shown["waiting"]) == (3, "end")


def test_an_older_copy_takes_nothing_away_and_a_later_one_is_played_on():
    visitor = Visitor().start("seed=42")
    export = visitor.screen.address.replace("game", "export")
    older, later = visitor.ask(export).file, visitor.until("end", 3).ask(export).file
    assert "1 was already here" in imported((older.name, older.data))
    shutil.rmtree(games_folder())
    for file, state in ((older, (0, "setup")), (later, (3, "end"))):
        imported((file.name, file.data), visitor=visitor)
        visitor.ask(export.replace("export", "game"))
        assert visitor.state == state


@pytest.mark.parametrize(
    "data",
    [
        b"\xef\xbb\xbf" + SAVE.replace(b"\n", b"\r\n"),
        SAVE.decode().encode("utf-16"),
        zip_of({"games/a.JSON": SAVE, "__MACOSX/games/._a.JSON": b"\0\5", "notes.txt": b"x"}),
    ],
    ids=["notepad", "utf-16", "mac"],
)
def test_a_save_as_people_pass_it_on(data):
    assert imported(("game", data)) == "1 game imported. 1 is yours."


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (SAVE[:-200], "is damaged: it is cut short"),
        (b'{"name": "something else"}', "is not a saved game"),
        (b"\x89PNG\r\n" + bytes(range(256)), "is not a saved game"),
        ((RELEASED[0].parents[2] / "3344125" / "calibration.pdf").read_bytes() + b"[" * 99, "is not a saved game"),
        (b"", "is not a saved game"),
        (SAVE.replace(b'"format": 1', b'"format": 9'), "newer version"),
        (None, "too large"),
        (zip_of({"bomb.json": b" " * 110_000_000}), "too large"),
        (zip_of({"big.json": b" " * 2_000_000}), "too large"),
        (zip_of({"a.json": SAVE}, ZIP_BZIP2), "damaged or locked"),
        (zip_of({"a.json": SAVE})[:-40], "damaged or locked"),
        (zip_of({"photo.png": b"x"}), "holds no saved game"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_with_its_cause_and_a_good_one_beside_it_is_taken(data, cause):
    said = imported(("bad", data), ("good", RELEASED[1].read_bytes()))
    assert said.startswith("1 game imported.")
    assert cause in said
    assert len(games()) == 1


def test_a_files_name_does_not_decide_where_it_goes():
    imported(("../../x.json", SAVE), ("y.zip", zip_of({"../../y.json": RELEASED[1].read_bytes()})))
    assert [path.parent for path in games_folder().parent.rglob("2*.json")] == [games_folder()] * 2

"""Every command that writes, run among someone else's files that are named like its own."""

import os
import shlex
import time
from pathlib import Path

import pytest

from tests.release.pins import SECOND
from tests.tables import lines
from tests.web.visitor import Visitor
from webapp.exchange import Upload
from webapp.server.keys import persistent_key
from webapp.site import build

GAME = ["", "", "save copy.json", *[""] * 99]
# The data folder is the very folder in which each of them runs.
CALLS = {
    "print": "print deck aid maurice-deck setup box strips deals mat --only maurice --seed 1 --count 1 --out .",
    "print pictures": "print aid mat score --format png --dpi 30",
    "print for a tabletop": "print aid --format tts --dpi 30",
    "print a layout": "print layout",
    "save an offset": "print calibration --offset=1,1 --save-offset",
    "site": "site --out site",
    "tune": "tune --save level.toml",
    "play": "play --seed 1 --player Ann",
    "play elsewhere": "play --seed 1 --save game.json",
    "resume": "resume recovered.json",
    "score": "score --record --track 30 --checks 9 --maurice 100 --buried 7 --player Ann",
    "history": "history --me Ann",
    "import": f"history --import {shlex.quote(str(SECOND / 'export.zip'))} --export backup.zip",
    "web": None,
}
LITTER = [".maurice-0123456789ab.tmp", f".maurice-{'0' * 20}.tmp", ".maurice-01234567.lock", "deals-normal-1-9.png"]


def use_the_page():
    persistent_key()
    visitor = Visitor().start("seed=1&player=Ann").until("end", 2)
    visitor.ask("import=1", changes_state=True, uploads=[Upload("export.zip", (SECOND / "export.zip").read_bytes())])
    visitor.ask("page=history")


def files_in(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture
def run_in(maurice, monkeypatch):
    monkeypatch.setattr(build, "site_files", lambda: {"index.html": b"site", "scripts/page.js": b"script"})

    def run(folder, call):
        folder.mkdir(exist_ok=True)
        monkeypatch.chdir(folder)
        monkeypatch.setenv("MAURICE_HOME", str(folder))
        if call is None:
            use_the_page()
        else:
            if call.startswith("resume"):
                Path("recovered.json").write_bytes((SECOND / "saves" / "stacked.json").read_bytes()[:-40])
            maurice(*shlex.split(call), input=lines(*GAME))
            maurice("history")

    return run


@pytest.mark.parametrize("call", CALLS.values(), ids=CALLS)
def test_no_file_of_someone_elses_is_changed_or_removed(tmp_path, run_in, call):
    run_in(tmp_path / "empty", call)
    written = sorted(files_in(tmp_path / "empty").keys() - {Path("recovered.json")})
    assert written
    # One at a time too, since a refusal for one file could hide what happens to the next.
    for number, names in enumerate([written, *([name] for name in written)]):
        folder = tmp_path / str(number)
        theirs = [*names, *(name.with_name(litter) for name in names for litter in LITTER)]
        for name in theirs:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text("\r\n".join(["My  own list", "", *(other.name for other in theirs)]))
            os.utime(folder / name, (time.time() - 10**6,) * 2)
        before = files_in(folder)
        run_in(folder, call)
        assert {name: data for name, data in files_in(folder).items() if name in before} == before

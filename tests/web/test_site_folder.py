"""Building the site where something already is, and with packages that lack a licence."""

from importlib.metadata import Distribution
from pathlib import Path

import pytest

from referee.errors import UserFacingError
from webapp.assets.files import hash_of
from webapp.site import build, folder, licences


@pytest.fixture
def built(maurice, monkeypatch):
    """Return a function that builds a site of some files into `out`, and returns click's Result."""

    def run(files):
        monkeypatch.setattr(build, "site_files", lambda: files)
        return maurice("site", "--out", "out")

    return run


def files_in_out():
    files = (path for path in Path("out").rglob("*") if path.is_file() and path.name != "files.txt")
    return {path.relative_to("out").as_posix(): path.read_bytes() for path in files}


def write_in_out(files):
    for name, data in files.items():
        Path("out", name).parent.mkdir(parents=True, exist_ok=True)
        Path("out", name).write_bytes(data)


@pytest.mark.parametrize("listing", [{}, {"files.txt": b"index.html\nnotes.odt\noffline.js"}])
def test_a_folder_that_holds_something_else_is_left_alone(built, listing):
    write_in_out(listing | (mine := {"index.html": b"mine", "notes.odt": b"mine", "offline.js": b"const release = 3;"}))
    result = built({"index.html": b"1"})
    assert result.exit_code == 2
    assert "empty folder" in result.stderr
    assert files_in_out() == mine


def test_a_new_build_removes_only_what_the_last_one_wrote_and_nobody_has_changed(built):
    built({"old/a.js": b"a", "old/b.js": b"b", "index.html": b"1\n"})
    Path("outside").write_bytes(b"a")
    listing = Path("out/files.txt").read_text() + f"{hash_of(b'a')} ../outside\nCNAME\n"
    mine = {"CNAME": b"inn.example", "old/b.js": b"changed"}
    write_in_out(mine | {"index.html": b"1\r\n", "files.txt": listing.replace("\n", "\r\n").encode("utf-8-sig")})
    built({"index.html": b"2"})
    assert files_in_out() == mine | {"index.html": b"2"}
    assert Path("outside").exists()


@pytest.mark.parametrize("name", ["index.html", "new.js"])
def test_a_file_of_the_users_in_a_built_site_stops_the_build(built, name):
    built({"index.html": b"1", "old.js": b"1"})
    write_in_out({name: b"mine"})
    before, result = files_in_out(), built({"index.html": b"2", "new.js": b"2"})
    assert result.exit_code == 2
    assert name in result.stderr
    assert files_in_out() == before


def test_a_build_that_was_cut_short_can_be_run_again(built, monkeypatch):
    def cut_short(path, data, write=folder.write_or_explain):
        if path.name == "b":
            raise KeyboardInterrupt
        write(path, data)

    built({"a": b"1", "b": b"1", "c": b"1"})
    with monkeypatch.context() as patch:
        patch.setattr(folder, "write_or_explain", cut_short)
        assert built({"a": b"2", "b": b"2"}).exit_code == 130
    assert (built({"a": b"3", "b": b"3"}).exit_code, files_in_out()) == (0, {"a": b"3", "b": b"3"})


def package(tmp_path, metadata, files):
    info = tmp_path / "thing-1.dist-info"
    (info / "licenses").mkdir(parents=True)
    (info / "METADATA").write_text(f"Name: thing\nVersion: 1\n{metadata}")
    (info / "RECORD").write_text("".join(f"{info.name}/{name},,\n" for name in files))
    for name in files:
        (info / name).write_text(f"Text of {name}")
    return Distribution.at(info)


def test_every_licence_file_is_given_whatever_its_name(tmp_path):
    thing = package(tmp_path, "License-File: TERMS\nLicense-File: COPYING\n", ["licenses/TERMS", "licenses/COPYING"])
    assert licences.licence_of(thing) == "Text of licenses/TERMS\nText of licenses/COPYING"


@pytest.mark.parametrize("metadata", ["", "License-Expression: MIT\nLicense-File: COPYING\n"])
def test_a_missing_licence_fails_the_build(tmp_path, metadata):
    with pytest.raises(UserFacingError, match="thing lacks its licence"):
        licences.licence_of(package(tmp_path, metadata, []))

"""Each imported file gets its player, and a friend's games stay theirs."""

import shutil
import subprocess
from pathlib import Path
from zipfile import ZipFile

import pytest

from referee.storage.own_levels import own_levels
from tests.history.devices import output_of
from tests.release.pins import FIRST, SECOND, THIRD
from tests.tables import COMMAND
from tests.web.visitor import Visitor


def players(device):
    return [game["player"] for game in device.games]


@pytest.mark.parametrize("name", [None, "Bob"])
@pytest.mark.parametrize("how", ["export", "folder", "saves"])
def test_a_friends_games_never_enter_my_records_or_my_resume(device, name, how):
    me, friend = device("me", "Ann").record(210, "--seed", "club-1"), device("friend", name)
    friend.record(100, "--seed", "club-1").play("his", 3, "--player", "Cy").play("his too", 3)
    folder = friend.copy_to("Luc")
    me.import_files(*{"export": [friend.export("Luc.zip")], "folder": [folder], "saves": folder.iterdir()}[how])
    assert [game["mine"] for game in me.games] == [True, False, False, False]
    assert players(me)[2] == "Cy"
    assert players(me)[1] == players(me)[3]
    assert how == "saves" or players(me)[1] == (name or "Luc")
    assert "no unfinished game" in output_of(me.run("resume", fails=True))
    assert "Resume" not in Visitor().ask("").screen.html


def test_a_second_export_goes_to_the_player_who_has_the_first_whatever_their_name(device):
    me, other = device("me", "Ann").record(210), device("other").record(220)
    me.import_files(other.export("first.zip"))
    me.run("history", "--edit", 2, answers=["Bob"])
    other.record(240).run("history", "--me", "Robert")
    output = me.import_files(other.export())
    assert "1 game imported. 1 was already here. Credited to other players: 2 games of Bob." in output
    assert "The games of Robert are listed here under Bob." in output


def test_namesakes_are_told_apart_by_their_tries_and_nameless_exports_always(device):
    me = device("me", "Paul").record(100, "--seed", "1")
    members = [("Paul", "1"), ("Ann", "1"), ("Ann", "1"), ("Ann", "2"), (None, "3"), (None, "4")]
    for number, (name, seed) in enumerate(members):
        me.import_files(device(str(number), name).record(220, "--seed", seed).export(f"{number}/backup.zip"))
    assert players(me) == ["Paul", "Paul (2)", "Ann", "Ann (2)", "Ann", "backup", "backup (2)"]


def test_members_who_only_named_their_games_are_told_apart_too(device):
    me = device("me", "Ann").record(100, "--seed", "1")
    me.import_files(*(device(str(n)).record(n, "--player", "Paul", "--seed", "1").export() for n in (220, 230)))
    assert players(me) == ["Ann", "Paul", "Paul (2)"]


def test_a_game_under_my_name_in_a_friends_file_goes_to_a_namesake(device):
    me, friend = device("me", "Cleo").record(210), device("friend", "Bob").record(100)
    me.import_files(friend.record(220, "--player", "Cléo").export())
    me.import_files(friend.record(230, "--player", "Cleo").export())
    assert players(me) == ["Cleo", "Bob", "Cleo (2)", "Cleo (2)"]


def test_what_a_friend_does_to_my_games_does_not_come_back(device):
    me = device("me", "Ann").record(210, "--seed", "a").record(220, "--seed", "b").play("c", 3)
    friend, before = device("friend", "Bob").record(1), me.files
    friend.import_files(me.export())
    friend.run("history", "--forget", "a")
    friend.run("history", "--edit", "b", answers=["", "", "", "", "250"])
    friend.run("resume", "c", answers=["", "arrested"])
    me.import_files(friend.export())
    assert {path: data for path, data in me.files.items() if path in before and path.name != "owner.json"} == {
        path: data for path, data in before.items() if path.name != "owner.json"
    }
    assert [game["other_copies"] for game in me.games] == [[]] * 4


@pytest.mark.usefixtures("interactive")
@pytest.mark.parametrize(
    ("answers", "expected"),
    [([""], ["Ann", "Bob"]), (["me"], ["Ann", "Ann"]), (["Rob"], ["Ann", "Rob"]), (["cancel"], ["Ann"]), ([], ["Ann"])],
)
def test_the_question_shows_the_file_and_nothing_is_imported_without_its_answer(device, answers, expected):
    me, other = device("me", "Ann").record(100, "--date", "2026-01-01"), device("other", "Bob")
    output = me.import_files(
        other.record(220, "--seed", "mardi", "--date", "2026-03-07").export("luc.zip"), answers=answers
    )
    assert "luc.zip 1 game of Bob, on 7 March 2026. The latest: Normal, seed mardi, won (220F)." in output
    assert players(me) == expected


@pytest.mark.usefixtures("interactive")
def test_a_file_that_brings_nothing_is_not_asked_about_and_undo_goes_back_one_file(device):
    me = device("me", "Ann").record(100)
    files = [device(name, name).record(220).export() for name in ("Bob", "Cy")]
    me.import_files(*files, answers=["me", "undo", "", ""])
    assert players(me) == ["Ann", "Bob", "Cy"]
    assert "Who played" not in me.import_files(*files)


@pytest.mark.usefixtures("interactive")
def test_an_empty_history_asks_too_and_takes_the_name_of_its_own_file(device):
    file, organiser, new = device("other", "Zoé").record(220).export(), device("organiser"), device("new")
    organiser.import_files(file, answers=[""])
    new.import_files(file, answers=["moi"])
    assert (organiser.history["player"], organiser.records()) == (None, [])
    assert (new.history["player"], new.records()) == ("Zoé", [(1, 1, 220)])


def device_of_release_2(device):
    old = device("old")
    shutil.copytree(SECOND / "home", old.home, ignore=shutil.ignore_patterns("elsewhere.txt", "away"))
    return old


@pytest.mark.parametrize("how", ["folder", "games", "zipped", "exported"])
def test_a_released_data_folder_is_imported_with_its_log(device, how):
    old, new = device_of_release_2(device), device("new")
    given = {"folder": old.home, "games": old.home / "games", "exported": old.export()}
    new.import_files(given.get(how) or shutil.make_archive("folder", "zip", old.home))
    assert new.history == old.history


def test_an_export_of_release_1_is_its_first_named_players(device):
    empty, old = device("empty"), device_of_release_2(device)
    mine = old.records()
    empty.import_files(SECOND / "export.zip")
    assert (empty.history["player"], empty.records()) == ("Zoé", [(3, 1, 300), (1, 1, 197)])
    assert "1 game imported. 8 were already here." in old.import_files(SECOND / "export.zip")
    assert old.records() == mine


def test_saves_with_no_name_are_a_new_historys_own_and_nobody_elses(device):
    assert "18 games imported. 18 are yours." in device("new").import_files(FIRST / "saves")
    me = device("me", "Ann").record(210)
    me.import_files(FIRST / "saves" / "full-plain.json")
    assert me.records() == [(1, 1, 210)]


@pytest.mark.parametrize("sample", ["export-2.zip", "export-3.zip"])
def test_the_sample_exports_open_whole(device, sample):
    new = device("new")
    new.import_files(Path(__file__).parents[1] / "saves" / sample)
    history = new.history
    assert history["player"] == "Zoé"
    assert [(game["seed"], game["maurice"]) for game in history["forgotten"]] == [("oops", 120)]
    assert [(game["seed"], game["player"], game["mine"]) for game in history["games"]] == [
        ("club-1", "Bob", False),
        ("42", "Zoé", True),
        ("club-1", "Cy", False),
    ]


def zipped_as(encoding, members):
    """Write a ZIP file whose names are in that encoding, with no flag to say so, as `zip -r` and Windows do."""
    stand_ins = {name: f"{number}".ljust(len(name.encode(encoding)), "_") for number, name in enumerate(members)}
    with ZipFile("club.zip", "w") as archive:
        for name, data in members.items():
            archive.writestr(stand_ins[name], data)
    data = Path("club.zip").read_bytes()
    for name, stand_in in stand_ins.items():
        data = data.replace(stand_in.encode(), name.encode(encoding))
    Path("club.zip").write_bytes(data)
    return "club.zip"


@pytest.mark.parametrize(
    ("encoding", "folder", "separator"),
    [("utf-8", "Zoé", "/"), ("utf-8", "Zoe\u0301", "/"), ("cp850", "Zoé", "/"), ("utf-8", "Zoé", "\\")],
    ids=["zip -r", "mac", "explorer", "powershell"],
)
def test_a_zip_gives_its_folders_names_and_its_levels_whatever_made_it(device, encoding, folder, separator):
    save = Path(device("member").record(220, "--seed", "club-1").games[0]["file"]).read_bytes()
    level = next((THIRD / "home" / "levels").iterdir()).read_bytes()
    members = {separator.join(["club", folder, "a.json"]): save, separator.join(["levels", "winter.toml"]): level}
    file, me = zipped_as(encoding, members), device("me", "Ann").record(100)
    assert me.ranking(file) == [("Zoé", None)]
    me.import_files(file)
    assert players(me) == ["Zoé", "Ann"]
    assert [level.name for level in own_levels().levels] == ["winter"]


def test_a_good_file_is_taken_beside_bad_ones_which_are_told_in_a_few_lines(device):
    with ZipFile("foreign.zip", "w") as archive:
        for number in range(300):
            archive.writestr(f"{number}.json", "{}")
    file, new = device("old").record(210).export(), device("new")
    assert "295 more files were refused" in output_of(
        new.run("history", "--import", "foreign.zip", "--import", file, fails=True)
    )
    assert len(new.games) == 1
    assert len(new.run("ranking", "foreign.zip").stderr.splitlines()) < 15


def test_games_of_one_day_level_and_seed_do_not_count_up_to_a_free_name(device):
    other, me = device("other"), device("me")
    for _twin in range(4):
        other.record(100, "--seed", "1")
    me.import_files(other.export())
    assert [name for name in me.files if name.stem.endswith(("-2", "-3", "-4"))] == []
    assert len(me.games) == 4


def test_imports_at_the_same_time_write_each_game_once(device):
    other = device("other", "Bob")
    for money in range(80):
        other.record(money)
    file, me = other.export(), device("me").use()
    imports = [subprocess.Popen([*COMMAND, "history", "--import", file], stdout=subprocess.DEVNULL) for _ in range(3)]
    assert [each.wait() for each in imports] == [0, 0, 0]
    assert len(list(me.home.glob("games/*"))) == 80

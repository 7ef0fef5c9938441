"""A game belongs to the name written on it."""

import shutil

import pytest

from tests.history.devices import output_of
from tests.release.pins import SECOND, THIRD


def players(device):
    return [(game["player"], game["mine"]) for game in device.games]


@pytest.mark.parametrize("name", [None, "Anne"])
def test_a_copied_games_folder_has_its_records_and_its_unfinished_game(device, name):
    old, new = device("old").record(210), device("new")
    if name:
        old.run("history", "--me", name)
    old.record(220).play("open", 3).import_files(device("friend", "Bob").record(300).export())
    old.copy_to(new.home / "games")
    assert new.history == old.history
    assert "seed open" in new.run("resume").stdout
    assert new.record(230).records() == [(3, 3, 230)]


def test_a_copied_folder_with_several_names_shows_the_usual_player_and_says_how_to_be_them(device):
    old, new = device("old", "Anne").record(210).record(220).record(100, "--player", "Bob"), device("new")
    old.play("open", 3).copy_to(new.home / "games")
    shown = output_of(new.run("history"))
    assert "Records: Anne" in shown
    assert "history --me Anne" in shown
    assert "seed open" in new.run("resume").stdout
    new.run("history", "--me", "Anne")
    assert new.history == old.history


def test_a_released_folder_that_has_lost_its_log_keeps_its_owner(device):
    old, new = device("old"), device("new")
    shutil.copytree(THIRD / "home" / "games", old.home / "games", ignore=shutil.ignore_patterns("*bob*"))
    old.copy_to(new.home / "games")
    shutil.copy(THIRD / "home" / "log.txt", old.home)
    assert new.history == old.history
    assert new.history["player"] == "Zoé"


def test_a_handover_leaves_the_old_owner_all_her_games(device):
    me = device("me").record(210)
    me.run("history", "--me", "Anne")
    me.record(220).run("history", "--me", "Bob")
    assert players(me) == [("Anne", False), ("Anne", False)]
    assert me.record(230).records() == [(1, 1, 230)]
    me.run("history", "--me", "Anne")
    assert players(me) == [("Anne", True), ("Anne", True), ("Bob", False)]


def test_a_handover_of_a_released_history_takes_its_nameless_games_too(device):
    old = device("old")
    shutil.copytree(SECOND / "home", old.home, ignore=shutil.ignore_patterns("elsewhere.txt"))
    zoe, bob = old.records(), old.records("--player", "Bob")
    old.run("history", "--me", "Bob")
    assert old.records("--player", "Zoé") == zoe
    assert old.records() == bob


@pytest.mark.usefixtures("interactive")
@pytest.mark.parametrize(
    ("answers", "expected"),
    [(["1"], ("Anne", True)), (["", "2"], ("Ane", False)), (["cancel"], ("Ane", True))],
    ids=["correction", "handover", "cancelled"],
)
def test_a_new_name_asks_whether_it_is_a_correction(device, answers, expected):
    me = device("me", "Ane").record(210)
    assert "or is someone else taking over?" in output_of(me.run("history", "--me", "Anne", answers=answers))
    assert players(me) == [expected]


@pytest.mark.parametrize(
    ("answers", "expected"),
    [
        (["yes"], ("Cleo", True)),
        (["no", ""], ("Cleo (2)", False)),
        (["no", "cléo", "Cleo B."], ("Cleo B.", False)),
        (None, ("Cleo (2)", False)),
    ],
)
def test_taking_a_members_name_asks_whose_games_they_are(device, request, answers, expected):
    organiser = device("organiser").record(100)
    organiser.import_files(device("member", "Cleo").record(220).export())
    if answers:
        request.getfixturevalue("interactive")
    organiser.run("history", "--me", "Cleo", answers=answers)
    assert players(organiser) == [("Cleo", True), expected]


@pytest.mark.usefixtures("interactive")
@pytest.mark.parametrize(("answer", "is_mine"), [("", True), ("no", False)])
def test_the_first_name_given_for_a_game_is_asked_about_once(device, answer, is_mine):
    new = device("new").record(210, "--player", "Bob", answers=[answer])
    assert "your own name" not in output_of(new.run("play", "--player", "bob"))
    assert players(new)[0] == ("Bob", is_mine)


def test_with_nobody_to_ask_a_first_name_is_a_guests(device):
    new = device("new").record(210, "--player", "Bob")
    assert "history --me Bob" in output_of(new.run("history"))
    assert players(new.record(220)) == [("Bob", False), (None, True)]


@pytest.mark.parametrize("word", ["cancel", "Cancel.", "no", "skip", "non", "annuler", "ok", "quit"])
@pytest.mark.parametrize("before", [[], ["", ""]], ids=["name", "seed"])
def test_a_word_that_declines_is_nobodys_name_and_no_seed(device, word, before):
    me = device("me", "Ann").record(210, "--seed", "1")
    files = me.files
    assert "Nothing was changed" in output_of(me.run("history", "--edit", 1, answers=[*before, word]))
    assert me.files == files


def test_a_friends_games_are_renamed_or_claimed_together_and_mine_one_at_a_time(device):
    me = device("me", "Ann").record(210)
    me.import_files(device("other", "Bob").record(220).record(230).export())
    assert "2 games now belong to Rob" in output_of(me.run("history", "--edit", 2, answers=["Rob", ""]))
    me.run("history", "--edit", 3, answers=["moi", "oui"])
    assert me.records() == [(3, 3, 230)]
    me.run("history", "--edit", 3, answers=["Bob"])
    assert players(me) == [("Ann", True), ("Ann", True), ("Bob", False)]


def test_the_terminal_lists_one_players_games_and_names_the_others(device):
    me = device("me", "Ann").record(210, "--seed", "hers").record(220, "--seed", "his", "--player", "Bob")
    mine, his, every = (output_of(me.run("history", *call)) for call in ([], ["--player", "bob"], ["--all"]))
    assert " hers " in mine
    assert " his " not in mine
    assert " his " in his
    assert " hers " not in his
    assert " hers " in every
    assert " his " in every
    assert "Other players here: Bob." in mine


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_the_owners_file_may_be_saved_again_by_an_editor(device, encoding):
    me = device("me", "Ann").record(210, "--player", "Zoé")
    (me.home / "owner.json").write_bytes('{\r\n "format": 1,\r\n "owner": "Zoé"\r\n}'.encode(encoding))
    assert me.records() == [(1, 1, 210)]


@pytest.mark.parametrize(
    ("text", "cause"), [('{"format": 2, "owner": "Zoé"}', "newer version"), ('{"format": 1, "owner": "Z', "delete it")]
)
def test_an_owners_file_that_cannot_be_read_is_told_of_and_left_alone(device, text, cause):
    me = device("me", "Ann").record(210)
    (me.home / "owner.json").write_text(text, "utf-8")
    files = me.files
    assert cause in output_of(me.run("history"))
    assert cause in output_of(me.run("history", "--me", "Bob", fails=True))
    assert me.files == files
    assert len(me.record(220).games) == 2

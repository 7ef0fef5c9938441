"""An export is the whole history, and a friend's games stay theirs."""

import shutil
from pathlib import Path
from zipfile import ZipFile

import pytest

from referee import limits
from tests.history.devices import said
from tests.release.pins import FIRST, SECOND
from tests.web.visitor import Visitor


@pytest.fixture
def mine(device):
    """With a name, a forgotten 300F game, a guest's game and one under way."""
    phone = device("phone").record(210).record(300, "--seed", "oops")
    phone.run("history", "--me", "Zoé", "--forget", "oops")
    return phone.record(250, "--player", "Bob").play("open", 4)


def test_an_export_gives_the_same_history_elsewhere_and_a_second_import_changes_nothing(device, mine):
    file, laptop = mine.export(), device("laptop")
    assert "4 games imported. 3 are yours. Kept apart from your records: 1 of Bob." in laptop.take(file)
    assert (laptop.history, laptop.history["player"], laptop.records()) == (mine.history, "Zoé", [(1, 1, 210)])
    assert "seed open" in laptop.run("resume").stdout
    for each in (laptop, mine):
        before = each.files
        assert ("4 were already here" in each.take(file), each.files) == (True, before)


def test_the_page_and_the_terminal_write_the_same_file(mine):
    assert mine.export().read_bytes() == Visitor().ask("export=all").file.data


def test_an_export_in_the_games_folder_says_how_to_import_it(device, mine):
    file, laptop = mine.export(), device("laptop").record(100)
    shutil.copy(file, laptop.home / "games")
    assert "history --import" in said(laptop.run("history"))


def test_an_export_only_replaces_one_that_it_has_all_of(device, mine):
    file = mine.export("backup.zip")
    mine.record(100).run("resume", answers=["", ""])
    mine.export(file)
    Path("notes.zip").write_text("mine")
    for path in (file, Path("notes.zip")):
        before = path.read_bytes()
        assert "already exists" in said(device("new").record(1).run("history", "--export", path, fails=True))
        assert path.read_bytes() == before
    assert "5 games imported" in device("check").take(file)


def test_history_says_when_the_last_export_was_made(mine):
    assert "No export has been made" in said(mine.run("history"))
    mine.export()
    assert "in no export" not in said(mine.run("history"))
    told = said(mine.record(100).run("history"))
    assert ("The last export was made on 20" in told, "1 finished game is in no export" in told) == (True, True)


def released(device):
    old = device("old")
    shutil.copytree(SECOND / "home", old.home)
    (old.home / "elsewhere.txt").write_text(f"{old.home / 'away' / 'game.json'}\n")
    return old


def test_a_released_history_is_exported_whole(device):
    old, new = released(device), device("new")
    before = old.history
    new.take(old.export())
    assert (new.history, old.history, len(before["forgotten"]), before["player"]) == (before, before, 1, "Zoé")
    assert "9 were already here" in old.take(new.export())
    assert old.history == before


@pytest.mark.parametrize("is_zipped", [False, True])
def test_a_released_data_folder_is_imported_with_its_log(device, is_zipped):
    old, new = released(device), device("new")
    (old.home / "elsewhere.txt").unlink()
    shutil.rmtree(old.home / "away")
    new.take(shutil.make_archive("folder", "zip", old.home) if is_zipped else old.home)
    assert new.history == old.history


def test_a_released_export_is_the_first_named_players_or_goes_by_the_names(device):
    empty, bob, old = device("empty"), device("bob", "Bob").record(100, "-d", "expert"), released(device)
    for each in (empty, bob, old):
        before = each.history
        each.take(SECOND / "export.zip")
    assert (empty.history["player"], empty.records()) == ("Zoé", [(3, 1, 300), (1, 1, 197)])
    assert (sorted(bob.records()), bob.run("resume", fails=True).exit_code) == ([(1, 0, 100), (2, 0, 140)], 1)
    assert old.history == before


def test_saves_of_the_first_release_are_a_new_historys_own(device):
    new = device("new")
    assert "18 games imported. 18 are yours." in new.take(*(FIRST / "saves").iterdir())


@pytest.mark.parametrize("name", [None, "Bob"])
@pytest.mark.parametrize("how", ["export", "save", "copied in"])
def test_a_friends_games_never_enter_my_records_or_my_resume(device, name, how):
    me, friend = device("me", "Ann").record(210, "--seed", "club-1"), device("friend", name)
    friend.record(100, "--seed", "club-1").play("his", 3, "--player", "Cy").play("his too", 3)
    if how == "copied in":
        friend.copy_to(me.home / "games")
    else:
        told = me.take(*([friend.export()] if how == "export" else friend.copy_to("saves").iterdir()))
        assert f"2 of {name or 'an unknown player'} and 1 of Cy" in told
    assert (me.records(), [game["mine"] for game in me.games]) == ([(1, 1, 210)], [True, False, False, False])
    assert "no unfinished game" in said(me.run("resume", fails=True))
    assert "Resume" not in Visitor().ask("").screen.html
    assert me.document("ranking")["second_tries"] == []


def test_a_released_save_with_no_name_is_not_mine_once_imported(device):
    me = device("me", "Ann").record(210)
    me.take(FIRST / "saves" / "full-plain.json")
    assert me.records() == [(1, 1, 210)]


def test_games_with_no_name_are_named_or_claimed_and_later_ones_follow(device):
    me, other = device("me", "Ann").record(210), device("other").record(220).record(230)
    assert "history --edit 2" in me.take(other.export())
    assert "2 games now belong to Bob" in said(me.run("history", "--edit", 2, answers=["Bob", ""]))
    me.take(other.record(240).export())
    assert (me.records(), me.records("--player", "bob")) == ([(1, 1, 210)], [(3, 3, 240)])
    me.run("history", "--edit", 3, answers=["moi", "oui"])
    assert me.records() == [(4, 4, 240)]
    me.run("history", "--edit", 3, answers=["Bob", "yes"])
    assert me.records() == [(1, 1, 210)]
    me.run("history", "--edit", 3, answers=["me", "no"])
    assert (me.records(), me.records("--player", "bob")) == ([(2, 2, 230)], [(2, 2, 240)])


def test_what_a_friend_does_to_my_games_does_not_come_back_to_my_records(device):
    me, friend = (
        device("me", "Ann").record(210, "--seed", "a").record(220, "--seed", "b").play("c", 3),
        device("f", "Bob"),
    )
    before = me.records(), [(game["round"], game["player"], game["money"]) for game in me.games]
    friend.record(1).take(me.export())
    friend.run("history", "--forget", "a")
    friend.run("history", "--edit", "b", answers=["", "", "", "", "250"])
    friend.run("resume", "c", answers=["", "arrested"])
    friend.run("history", "--edit", "a", answers=["Annie", ""])
    me.take(friend.export())
    assert (me.records(), [(game["round"], game["player"], game["money"]) for game in me.games[:3]]) == before
    assert [len(game["other_copies"]) for game in me.games] == [0, 1, 1, 0]


@pytest.mark.usefixtures("at_hand")
@pytest.mark.parametrize(("answer", "records"), [("yes", [(2, 2, 220)]), ("no", [(1, 1, 210)])])
def test_someone_with_my_name_is_asked_about_once(device, answer, records):
    me, other = device("me", "Paul").record(210), device("other", "Paul").record(220)
    assert "Is that you?" in me.take(file := other.export(), answers=[answer])
    assert ("Is that you?" in me.take(file), me.records()) == (False, records)
    assert me.records("--player", "Paul (2)") == [(1, 1, 220)] * (answer == "no")


@pytest.mark.usefixtures("at_hand")
def test_an_empty_history_asks_too_and_takes_a_name_for_the_sender(device):
    me = device("me")
    assert "1 of Bob" in me.take(device("other").record(220).export(), answers=["", "no", "Bob"])
    assert (me.records(), me.history["player"]) == ([], None)


@pytest.mark.usefixtures("at_hand")
@pytest.mark.parametrize(("answer", "owner"), [("yes", "Bob"), ("no", None)])
def test_whose_device_this_is_is_asked_once(device, answer, owner):
    new = device("new").record(210, "--player", "Bob", answers=["", answer])
    assert "device yours" not in said(new.run("play", "--player", "bob"))
    assert (new.history["player"], len(new.records())) == (owner, bool(owner))


def test_with_nobody_to_ask_a_first_name_does_not_take_the_device(device):
    new = device("new").record(210, "--player", "Bob")
    assert (new.history["player"], "history --me Bob" in said(new.run("history"))) == (None, True)


@pytest.mark.usefixtures("at_hand")
@pytest.mark.parametrize(("answer", "names"), [("yes", [None, "Anne"]), ("no", [None, "Ane"])])
def test_my_games_follow_a_new_name_if_i_say_that_it_is_me(device, answer, names):
    me, organiser = device("me").record(210), device("organiser", "Eve").record(1)
    me.run("history", "--me", "Ane")
    organiser.take(me.record(220).export())
    me.run("history", "--me", "Anne", answers=[answer])
    assert ([game["player"] for game in me.games], me.records()[0][0]) == (names, 1 + (answer == "yes"))
    assert me.document("show", 2)["player_name"] == names[1]
    organiser.take(me.export())
    assert [game["player"] for game in organiser.games[2:]] == names[1:]


def test_an_export_that_could_not_be_imported_is_not_made(device, mine, monkeypatch):
    monkeypatch.setattr(limits, "SAVES", 4)
    file = mine.export()
    assert "4 games imported" in device("new").take(file)
    assert "4 games and" in said(device("full").record(1).run("history", "--import", file, fails=True))
    assert "copy the folder" in said(mine.record(1).run("history", "--export", "more.zip", fails=True))


def test_games_of_one_day_level_and_seed_do_not_count_up_to_a_free_name(device):
    other, me = device("other"), device("me")
    for _twin in range(4):
        other.record(100, "--seed", "1")
    me.take(other.export())
    assert [name for name in me.files if name.stem.endswith(("-2", "-3", "-4"))] == []
    assert len(me.games) == 4


def test_a_good_file_is_taken_beside_bad_ones_which_are_told_in_a_few_lines(device, mine):
    with ZipFile("foreign.zip", "w") as archive:
        for number in range(300):
            archive.writestr(f"{number}.json", "{}")
    file, new = mine.export(), device("new")
    result = new.run("history", "--import", "foreign.zip", "--import", file, fails=True)
    assert ("295 more files were refused" in said(result), len(new.games)) == (True, 3)
    assert len(new.run("ranking", "foreign.zip").stderr.splitlines()) < 15


def test_the_sample_export_with_a_log_of_format_2_opens_whole(device):
    new = device("new")
    new.take(Path(__file__).parents[1] / "saves" / "export-2.zip")
    history = new.history
    games = [
        (game["seed"], game["player"], game["mine"], game["maurice"])
        for game in history["forgotten"] + history["games"]
    ]
    assert (history["player"], len(history["forgotten"])) == ("Zoé", 1)
    assert games == [
        ("oops", "Zoé", True, 120),
        ("club-1", "Bob", False, 0),
        ("42", "Zoé", True, 0),
        ("club-1", "Cy", False, 0),
    ]


def test_a_device_that_changes_hands_takes_nothing_from_its_old_owner(device):
    phone, tablet = device("phone", "Anne").record(210), device("tablet")
    tablet.take(phone.export())
    phone.take(tablet.record(220).export())
    tablet.run("history", "--me", "Marc")
    phone.take(tablet.record(300).export())
    assert (phone.history["player"], phone.records(), phone.records("--player", "Marc")) == (
        "Anne",
        [(2, 2, 220)],
        [(1, 1, 300)],
    )
    assert (tablet.records(), tablet.records("--player", "Anne")) == ([(1, 1, 300)], [(2, 2, 220)])
    tablet.run("history", "--me", "Anne")
    assert (tablet.records(), tablet.records("--player", "Marc")) == ([(2, 2, 220)], [(1, 1, 300)])


def test_a_released_history_changes_hands_as_it_did(device):
    old = released(device)
    old.run("history", "--me", "Bob")
    assert (old.records(), len(old.history["forgotten"])) == ([(2, 0, 140), (1, 1, 197)], 1)
    assert old.records("--player", "Zoé") == [(2, 0, 210)]


def test_taking_a_claim_back_needs_an_answer_on_the_other_games(device):
    me = device("me", "Ann").record(100, "-d", "easy")
    me.take(device("other", "Paul").record(220).record(230).export())
    me.run("history", "--edit", 2, answers=["me", ""])
    assert me.history["player"] == "Ann"
    assert "Answer yes or no" in said(me.run("history", "--edit", 2, answers=["Paul", "", "yes"]))
    assert me.records() == [(1, 0, 100)]


def test_namesakes_who_never_said_whose_device_it_was_stay_apart_until_they_are_joined(device):
    me = device("me", "Ann").record(100, "--seed", "1")
    me.take(*(device(f"{n}").record(n, "--player", "Paul", "--seed", "1").export() for n in (220, 230)))
    assert [me.records("--player", name) for name in ("Paul", "Paul (2)")] == [[(1, 1, 220)], [(1, 1, 230)]]
    me.run("history", "--edit", 3, answers=["Paul"])
    assert (me.records("--player", "Paul"), me.ranking()) == ([(2, 2, 230)], [("Paul", 1), ("Ann", 0)])


@pytest.mark.usefixtures("at_hand")
def test_the_question_says_which_games_and_no_is_nobodys_name(device):
    told = device("me").take(device("other").record(220, "--seed", "mardi").export("luc.zip"), answers=["no", "n"])
    assert ("in luc.zip: Level normal, seed mardi" in told, "1 of an unknown player" in told) == (True, True)

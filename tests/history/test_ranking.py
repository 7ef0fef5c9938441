"""The right player wins."""

import shutil
from pathlib import Path
from zipfile import ZipFile

import pytest

from referee.history import load_history, set_my_name
from tests.history.devices import output_of


@pytest.fixture(params=["folder", "imported"])
def rank(request, device):
    """Return a function that ranks some members' exports, from a folder or after importing them."""

    def run(*members, options=()):
        organiser = device("organiser", "Eve").record(1)
        files = [member.export(f"club/maurice-2026-01-01-{n}.zip") for n, member in enumerate(members)]
        if request.param == "imported":
            organiser.import_files(*files)
        call = ["ranking", *["club"] * (request.param == "folder"), *options]
        return organiser.ranking(*call[1:]), output_of(organiser.run(*call))

    return run


def member(device, name, money, folder=None, seed="club-1"):
    return device(folder or name, name).record(money, "--seed", seed)


def test_private_games_take_no_challenge_from_its_winner(device, rank):
    ann, bob, cy = (member(device, *each) for each in (("Ann", 230), ("Bob", 220), ("Cy", 210)))
    for seed in ("ours", "also ours"):
        bob.record(250, "--seed", seed)
        cy.record(100, "--seed", seed)
    players, output = rank(ann, bob, cy, member(device, "Di", 1, seed="alone"))
    assert players == [("Ann", 1), ("Bob", 0.5), ("Cy", 0)]
    for words in ("Ranking of “club”", "also ours", "alone", "came from Di"):
        assert words in output
    assert rank(ann, bob, cy, options=["--seed", "ours"])[0] == [("Bob", 1), ("Cy", 0)]


def test_a_game_that_was_left_for_another_is_the_first_try(device, rank):
    ann = device("Ann", "Ann").play("club-1", 0).play("club-1", 19).record(300, "--seed", "club-1")
    players, output = rank(ann, member(device, "Bob", 100), device("Cy", "Cy").play("club-1", 0).play("club-1", 5))
    assert players == [("Bob", 1), ("Ann", 0)]
    assert "counted last: Ann (club-1)" in output
    assert "not yet counted: Cy (club-1)" in output


def test_a_forgotten_record_is_shown_as_withdrawn_and_the_real_one_counts(device, rank):
    ann = member(device, "Ann", 15)
    ann.run("history", "--forget", 1)
    players, output = rank(ann.record(250, "--seed", "club-1"), member(device, "Bob", 220))
    assert players == [("Ann", 1), ("Bob", 0)]
    assert "Withdrawn, and not counted: Ann (club-1)" in output


def test_a_members_game_with_no_name_takes_that_of_their_export(device, rank):
    ann = device("Ann", "Ann")
    ann.import_files(device("old").record(230, "--seed", "club-1").export())
    assert rank(ann, member(device, "Bob", 220))[0] == [("Ann", 1), ("Bob", 0)]


def test_a_game_that_nothing_names_is_left_out_of_a_folders_ranking(device):
    device("nobody").record(1, "--seed", "club-1").export("club/maurice-2026-01-01.zip")
    member(device, "Bob", 220).export("club/maurice-bob-2026-01-01.zip")
    assert "1 game has no player's name" in output_of(device("organiser").run("ranking", "club"))


@pytest.mark.parametrize(("seed", "names"), [("club-1", ["Paul", "Paul (2)"]), ("club-2", ["Paul"])])
def test_one_name_is_one_player_unless_two_files_have_a_try_at_one_deal(device, rank, seed, names):
    players, _output = rank(member(device, "Paul", 230), member(device, "Paul", 220, "other", seed))
    assert [name for name, _score in players] == names


def test_a_members_later_export_adds_a_second_try_and_corrects_their_name(device):
    ann, organiser = member(device, "Ane", 100), device("organiser")
    ann.export("club/z.zip")
    member(device, "Bob", 220).export("club/bob.zip")
    ann.use()
    set_my_name(load_history(), "Anne")
    ann.record(300, "--seed", "club-1").export("club/a.zip")
    assert organiser.ranking("club") == [("Bob", 1), ("Anne", 0)]


def test_what_a_member_does_to_a_rivals_game_does_not_count_beside_the_rivals_own_file(device):
    ann, bob = member(device, "Ann", 230), member(device, "Bob", 220)
    bob.import_files(ann.export("club/ann.zip"))
    bob.run("history", "--forget", 1)
    bob.export("club/bob.zip")
    assert device("organiser").ranking("club") == [("Ann", 1), ("Bob", 0)]


def test_one_players_two_devices_are_one_player_once_they_have_met(device, rank):
    phone, laptop = member(device, "Ann", 230), member(device, "Ann", 230, "laptop", "club-2")
    laptop.import_files(phone.export())
    assert [name for name, _score in rank(phone, laptop)[0]] == ["Ann"]


def test_namesakes_are_joined_as_the_ranking_says(device):
    organiser, both = device("organiser", "Eve").record(1), [member(device, "Paul", 230, each) for each in "ab"]
    organiser.import_files(*(each.export(f"club/Paul/{n}.zip") for n, each in enumerate(both)))
    organiser.run("history", "--edit", 3, answers=["Paul"])
    assert organiser.ranking() == organiser.ranking("club") == [("Paul", None)]


@pytest.mark.parametrize("names", [("Hùng", "Hưng"), ("Lan", "Lân")])
def test_names_that_differ_by_their_accents_are_two_players(device, names):
    me = device("me")
    for name, money in zip(names, (230, 220), strict=True):
        me.record(money, "--seed", "1", "--player", name)
    assert me.ranking() == me.ranking(me.copy_to("club")) == [(names[0], 1), (names[1], 0)]


@pytest.fixture(params=["marked", "released"])
def send(request, device, downgrade_to_format_2):
    """Return a function that puts a new member's save in a folder."""

    def run(folder, who, seed, money, *options):
        each = device(who).record(money, "--seed", seed, *options)
        Path(folder).mkdir(parents=True, exist_ok=True)
        save = shutil.copy(each.games[-1]["file"], Path(folder, f"{who}-{seed}.json"))
        if request.param == "released":
            downgrade_to_format_2(save)

    return run


@pytest.mark.parametrize("layout", ["club/week{week}/{who}", "club/{who}/2026-03-0{week}", "club/{who}/games"])
def test_saves_with_no_name_take_their_players_folder_however_they_are_filed(device, send, layout):
    for week in (1, 2):
        for who, money in (("A", 230), ("B", 220)):
            send(layout.format(week=week, who=who), who, f"club-{week}", money)
    assert device("organiser").ranking("club") == [("A", 1), ("B", 0)]


def test_one_first_name_in_two_folders_is_two_players_if_both_tried_a_deal(device, send):
    send("club/north", "a", "club-1", 230, "--player", "Paul")
    send("club/south", "b", "club-1", 220, "--player", "Paul")
    send("club/north", "c", "club-1", 210, "--player", "Ann")
    send("club/south", "c", "club-2", 210, "--player", "Ann")
    organiser = device("organiser")
    assert [name for name, _score in organiser.ranking("club")] == ["Paul", "Paul (2)", "Ann"]
    output = output_of(organiser.run("ranking", "club"))
    assert "Paul [north] and Paul (2) [south] share" in output


def test_a_zip_of_zips_is_ranked_and_one_that_is_too_deep_is_named(device):
    for name, money in (("Ann", 230), ("Bob", 220)):
        member(device, name, money).export(f"inner/{name}.zip")
    organiser, file = device("organiser"), shutil.make_archive("all", "zip", "inner")
    assert organiser.ranking(file) == [("Ann", 1), ("Bob", 0)]
    for depth in range(2):
        with ZipFile(f"{depth}.zip", "w") as archive:
            archive.write(file, "more.zip")
        file = f"{depth}.zip"
    assert "Ann.zip lies within too many" in output_of(organiser.run("ranking", file))


def test_a_loss_has_its_reason_and_excel_has_the_players_words(device):
    me = (
        device("me").record(240, "--seed", "1", "--player", "Ann", buried=2).record(1, "--seed", "1", "--player", "Bob")
    )
    me.record(2, "--seed", "1", "--player", "Cy")
    assert "Ann lost for lack of burials +40F" in output_of(me.run("ranking"))
    header, _first, second, _third = me.run("ranking", "--excel", "--lang", "fr").stdout.splitlines()
    assert (header.split(";")[1], second.split(";")[:3]) == ("joueur", ["2", "Bob", "50,0%"])
    assert me.run("ranking", "--csv", "--lang", "fr").stdout.splitlines()[2] == "2,Bob,0.5,2,1,0,0,1,0"


def test_a_player_with_no_name_is_found_beside_named_ones_in_weekly_folders(device, send):
    for week in (1, 2):
        send(f"club/week{week}/Luc", "a", f"club-{week}", 230)
        send(f"club/week{week}/Paul", "b", f"club-{week}", 220, "--player", "Paul")
    organiser = device("organiser")
    assert organiser.ranking("club") == [("Luc", 1), ("Paul", 0)]
    assert "their folder or their file: Luc." in output_of(organiser.run("ranking", "club"))


def test_an_organisers_export_ranks_as_their_history_does(device):
    organiser = device("organiser", "Eve").record(1, "--seed", "club-1")
    organiser.import_files(device("nameless").record(210, "--seed", "club-1").export())
    organiser.import_files(
        *(device(f"{n}").record(n, "--seed", "club-1", "--player", "Paul").export() for n in (230, 240))
    )
    organiser.run("history", "--edit", 2, answers=["Nina"])
    assert [name for name, _score in organiser.ranking()] == ["Paul (2)", "Paul", "Nina", "Eve"]
    assert device("other").ranking(organiser.export("all.zip")) == organiser.ranking()


def test_a_ranking_is_written_to_a_file_that_only_replaces_an_earlier_one(device):
    me = device("me").record(240, "--seed", "1", "--player", "Zoé").record(1, "--seed", "1", "--player", "Bob")
    for options in (["--csv"], ["--excel", "--lang", "fr"], ["--excel"]):
        me.run("ranking", *options, "--out", "ranking.csv")
        assert Path("ranking.csv").read_text("utf-8-sig") == me.run("ranking", *options).stdout.removeprefix("\ufeff")
    Path("notes.csv").write_text("place,player,paid\n")
    assert "is not a ranking" in output_of(me.run("ranking", "--csv", "--out", "notes.csv", fails=True))
    assert Path("notes.csv").read_text() == "place,player,paid\n"
    assert "Add --excel" in output_of(me.run("ranking", "--out", "other.csv", fails=True))

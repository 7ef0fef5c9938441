"""Two copies of one game."""

import shutil

import pytest

from tests.history.devices import output_of


@pytest.fixture
def two(device):
    """Return two devices with one game, which is in round 1 on the first and has gone on to round 5 on the second."""
    one, other = device("one", "Ann").play("42", 1), device("other")
    other.import_files(one.export())
    other.run("resume", answers=[""] * 4)
    return one, other


def round_and_copies(device):
    (game,) = device.games
    return game["round"], len(game["other_copies"])


def test_a_copy_that_only_goes_further_and_later_replaces_the_other(two):
    one, other = two
    older = one.export()
    assert "1 was brought up to date" in one.import_files(other.export())
    assert "1 was already here" in one.import_files(older)
    assert round_and_copies(one) == (5, 0)
    assert len(list(one.home.glob("games/*"))) == 1


def test_a_copy_that_was_played_on_differently_is_kept_and_mine_counts_until_i_choose(two):
    one, other = two
    one.run("resume", answers=["bury"])
    for each, file, round in ((one, other.export(), 1), (other, one.export(), 5)):
        assert "Both are kept" in each.import_files(file)
        assert round_and_copies(each) == (round, 1)
    assert "history --edit 1" in output_of(one.run("history"))
    for round in (5, 1):
        one.run("history", "--edit", 1, answers=["2"])
        assert round_and_copies(one) == (round, 1)
    one.run("resume", answers=[""])
    assert round_and_copies(one) == (2, 1)


@pytest.mark.parametrize("then", [[], ["", ""]], ids=["undone", "played on"])
@pytest.mark.parametrize("how", ["imported", "copied in"])
def test_an_old_backup_does_not_bring_back_a_loss_that_was_undone(device, then, how):
    me = device("me", "Ann").play("42", 3, then=["arrested"])
    backup, save = me.export(), shutil.copy(me.games[0]["file"], "old.json")
    me.run("resume", 1, answers=["undo", *then])
    if how == "imported":
        me.import_files(backup)
    else:
        shutil.copy(save, me.home / "games")
    assert me.records() == []
    assert len(me.games[0]["other_copies"]) == bool(then)


def test_a_correction_and_a_forgotten_game_travel_and_an_older_export_undoes_neither(device):
    one, other = device("one", "Ann").record(210).record(300), device("other")
    other.import_files(older := one.export())
    one.run("history", "--edit", 1, answers=["", "", "", "", "220"])
    one.run("history", "--forget", 2)
    assert "2 were brought up to date" in other.import_files(one.export())
    assert "2 were already here" in other.import_files(older)
    assert other.history == one.history
    assert [game["maurice"] for game in other.games] == [220]


@pytest.mark.usefixtures("interactive")
def test_a_corrected_name_does_not_make_copies_differ(device):
    one, other = device("one", "Ane").play("42", 1), device("other")
    other.import_files(one.export(), answers=["me"])
    other.run("resume", answers=[""] * 4)
    one.run("history", "--me", "Anne", answers=["1"])
    one.import_files(other.export(), answers=[""])
    assert round_and_copies(one) == (5, 0)
    assert one.games[0]["player"] == "Anne"

"""Two copies of one game."""

import pytest

from tests.history.devices import said


@pytest.fixture
def two(device):
    """The game was exported in round 1, and has gone on to round 5 on the second."""
    one, other = device("one", "Ann").play("42", 1), device("other")
    other.take(one.export())
    other.run("resume", answers=[""] * 4)
    return one, other


def standing(device):
    (game,) = device.games
    return game["round"], len(game["other_copies"])


def test_a_copy_that_only_goes_further_and_later_replaces_the_other(two):
    one, other = two
    older = one.export()
    assert "1 was brought up to date" in one.take(other.export())
    assert "1 was already here" in one.take(older)
    assert (standing(one), len(list(one.home.glob("games/*")))) == ((5, 0), 1)


@pytest.mark.parametrize("tap", ["", "bury"])
def test_copies_that_were_both_played_on_are_both_kept_and_the_player_chooses(two, tap):
    one, other = two
    one.run("resume", answers=[tap])
    short, files = one.games[0]["round"], (other.export(), one.export())
    for each, file in zip(two, files, strict=True):
        assert "both are kept" in each.take(file)
        assert (standing(each), "history --edit 1" in said(each.run("resume"))) == ((5, 1), True)
    one.run("history", "--edit", 1, answers=["2"])
    other.take(one.export())
    for each in two:
        assert (standing(each), "differ" in said(each.run("history"))) == ((short, 1), False)
    one.run("history", "--edit", 1, answers=["2"])
    assert standing(one) == (5, 1)


def test_resume_asks_which_copy_once(two, request):
    one, other = two
    one.run("resume", answers=["bury"])
    one.take(other.export())
    request.getfixturevalue("at_hand")
    assert "Which one counts?" in said(one.run("resume", answers=["2", ""]))
    assert ("Which one" in said(one.run("resume")), standing(one)) == (False, (2, 1))


def test_a_correction_replaces_the_record_on_another_device_and_two_corrections_are_both_kept(device):
    one, other = device("one", "Ann").record(210), device("other")
    other.take(one.export())
    one.run("history", "--edit", 1, answers=["", "", "", "", "220"])
    other.take(one.export())
    assert [(game["maurice"], game["other_copies"]) for game in other.games] == [(220, [])]
    for each, total in ((one, 230), (other, 240)):
        each.run("history", "--edit", 1, answers=["", "", "", "", total])
    assert "both are kept" in one.take(other.export())


def test_a_device_that_has_only_played_on_in_my_game_is_asked_about_by_my_name(two, request):
    one, other = two
    file = other.export()
    request.getfixturevalue("at_hand")
    assert "came from Ann. Is that you?" in one.take(file, answers=[""])

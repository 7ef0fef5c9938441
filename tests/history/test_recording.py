"""A recorded game's day and corrections, and the records that games make."""

import csv
import json
import os
import subprocess
import time
from datetime import date, timedelta
from urllib.parse import unquote

import pytest

from referee.rules import HouseRule
from tests.history.devices import output_of
from tests.tables import COMMAND


@pytest.mark.parametrize(
    ("typed", "day"),
    [
        ("2026-03-07", "2026-03-07"),
        ("2026/3/7", "2026-03-07"),
        ("20.12.25", "2025-12-20"),
        (" Yesterday", str(date.today() - timedelta(1))),
        ("25/12/2025", "2025-12-25"),
        ("12/25/2025", "2025-12-25"),
        ("03.03.26", "2026-03-03"),
        ("hier", str(date.today() - timedelta(1))),
    ],
)
def test_a_day_is_taken_as_people_write_it(device, typed, day):
    assert device("me").record(210, "--date", typed).games[0]["started"][:10] == day


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("7/3/2026", "7 March 2026 or 3 July 2026"),
        ("31/02/2026", "is not a day"),
        ("7", "is not a day"),
        ("2026-13-01", "like 2026-03-07"),
        ("last month", "like 2026-03-07"),
        ("mar 29/12", "like 2026-03-07"),
        ("15/1/67", "on 15 January 2067. Give a day from 2015 up to today, like 2026-03-07"),
        ("", "is not a day"),
        ("2999-01-01", "cannot have been played"),
        ("1999-01-01", "cannot have been played"),
    ],
)
def test_a_day_in_doubt_is_refused_before_anything_is_asked(device, typed, cause):
    me = device("me")
    assert cause in output_of(me.run("score", "--record", "--date", typed, fails=True))
    assert me.games == []


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="Windows takes no time zone from the environment.")
@pytest.mark.parametrize("zone", ["CET-1CEST", "America/Montreal", "Pacific/Auckland"])
def test_a_day_is_said_back_and_goes_to_bg_stats_in_any_time_zone(device, zone):
    environment = os.environ | {"TZ": zone, "MAURICE_HOME": str(device("me").home)}
    record = [*COMMAND, "score", "--record", "--lost", "police", "--date", "2026-03-07"]
    output = subprocess.run(record, env=environment, capture_output=True, text=True, check=True).stderr
    shown = subprocess.run([*COMMAND, "show"], env=environment, capture_output=True, text=True, check=True).stdout
    assert "7 March 2026" in " ".join(output.split())
    assert '"playDate":"2026-03-07 23:59:00"' in unquote(shown)


@pytest.mark.parametrize(("money", "winners"), [(201, ["Ann"]), (200, []), (199, ["Maurice"])])
def test_bg_stats_is_told_who_won_and_a_draw_has_no_winner(device, money, winners):
    shown = device("me", "Ann").record(money, maurice=200).run("show").stdout
    (link,) = (word for word in shown.split() if word.startswith("https://app.bgstatsapp.com/"))
    players = json.loads(unquote(link.partition("?data=")[2]))["players"]
    assert [player["name"] for player in players if player["winner"]] == winners


def test_a_loss_that_the_francs_do_not_explain_says_why(device):
    assert "lost for lack of burials" in output_of(device("me").record(240, buried=2).run("history"))


def test_a_records_level_and_house_rules_are_corrected_after_its_figures(device):
    me = device("me").record(210, buried=7)
    me.run("history", "--edit", 1, answers=[*[""] * 10, "expret", "expert", "99", "1"])
    assert me.games[0]["difficulty"]["name"] == "expert"
    assert me.games[0]["house_rules"] == [next(iter(HouseRule))]


def streak(device):
    (level,) = device.document("history")["levels"]
    return level["streak"], level["best_streak"]


def test_records_follow_the_day_of_a_recorded_game(device):
    assert streak(device("me").record(210).record(220).record(100, "--date", "2026-03-07")) == (2, 2)


@pytest.mark.parametrize("is_released", [False, True])
@pytest.mark.parametrize("again", [["undo", "redo"], ["undo 2", 8, ""]])
def test_an_old_win_keeps_its_place_when_it_is_opened_again(device, downgrade_to_format_2, is_released, again):
    me = device("me").play("42", 21, then=[34, 27, "", 9, ""]).record(100)
    if is_released:
        downgrade_to_format_2(me.games[0]["file"])
    me.run("resume", 1, answers=again)
    assert (me.records()[0][:2], streak(me)) == ((2, 1), (0, 1))


def test_a_game_that_is_taken_up_again_ends_when_it_ends_for_good(device):
    me = device("me").play("42", 3, then=["arrested", "undo", ""]).record(100)
    me.run("resume", answers=[*[""] * 17, 34, 27, "", 9, ""])
    assert streak(me) == (1, 1)


def test_games_with_house_rules_have_records_of_their_own_and_show_in_the_list(device):
    me = device("me").record(210).record(400, "--house-rule", "unlimited-wealth", "--house-rule", "free-stab")
    levels = [(level["house_rules"], level["best_score"]) for level in me.document("history")["levels"]]
    assert levels == [([], 210), (["free-stab", "unlimited-wealth"], 400)]
    assert "normal*" in me.run("history").stdout


def test_a_records_player_day_seed_and_figures_are_corrected(device):
    me = device("me", "Ann").record(210, "--seed", "clbu-1", "--annex", "park=2", maurice=15)
    me.run("history", "--edit", 1, answers=["Bob", "2026-03-07", "Club-1", "", 150, "", 14, "", "", 8, ""])
    (game,) = me.games
    corrected = [game[key] for key in ("player", "seed", "maurice", "money", "buried")]
    assert (corrected, game["started"][:10], me.records()) == (["Bob", "club-1", 150, 148, 8], "2026-03-07", [])


def test_a_record_changes_its_ending_either_way(device):
    me = device("me").record(210)
    me.run("history", "--edit", 1, answers=["", "", "none", "3"])
    assert me.games[0]["result"] == {"outcome": "loss", "reason": "wages"}
    assert "not complete" in output_of(me.run("history", "--edit", 1, answers=["", "", "", "1", 150, 4], fails=True))
    me.run("history", "--edit", 1, answers=["", "", "", "1", 150, 4, 16, "", 7, ""])
    assert me.records() == [(1, 1, 164)]


@pytest.mark.parametrize("answers", [[""] * 12, ["Bob", "hier", "quit"], ["Bob", "undo", ""]])
def test_an_edit_that_is_left_or_keeps_everything_changes_nothing(device, answers):
    me = device("me", "Ann").record(210, "--seed", "1")
    before = me.files
    assert "Nothing was changed" in output_of(me.run("history", "--edit", 1, answers=answers))
    assert me.files == before


def test_seeds_stay_text_in_excel_and_as_they_are_in_csv(device):
    me, seeds = device("me"), ["007", "march-1", "1e5", "1-mars", "12:30", "true", "club-1", "mardi"]
    for seed in seeds:
        me.record(100, "--seed", seed)

    def column(name, *options):
        text = me.run("history", *options).stdout.removeprefix("\ufeff")
        return [row[name] for row in csv.DictReader(text.splitlines(), delimiter=";" if "fr" in options else ",")]

    assert column("seed", "--csv", "--lang", "en") == seeds
    assert column("graine", "--excel", "--lang", "fr") == [f"'{seed}" for seed in seeds[:6]] + seeds[6:]
    assert set(column("résultat", "--excel", "--lang", "fr")) == {"perdue"}

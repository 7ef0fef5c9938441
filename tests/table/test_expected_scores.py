import json
import re
from statistics import fmean

import pytest

from referee.errors import BadAnswerError
from referee.lab.expected_scores import expected_scores
from referee.locale import using_language
from referee.rules import LEVELS, HouseRule, Level, deal
from referee.table.advice import forecast_of, forecast_text
from referee.typed.answers import PlayerRequest, parse_answer
from tests.positions import at, with_other_hidden_cards
from tests.tables import lines, say, table, until
from tests.web.visitor import Html, Visitor
from tools.calibration import calibration


def scores_at(round, money, **options):
    view = until(table(**options), "actions", round).journal.view
    return expected_scores(view, forecast_of(view), money)


def test_at_the_start_of_a_normal_game_three_stabs_close_the_gap():
    now = scores_at(1, 5)
    assert now.stabs_needed == 3
    assert 0 < now.maurice - now.player < now.stabs_cost <= 3 * 26


def test_a_lead_needs_no_stab_and_only_a_wide_late_gap_is_out_of_reach():
    assert scores_at(19, 200).stabs_needed == 0
    assert scores_at(19, 130).stabs_needed == 1
    assert scores_at(19, 115).stabs_needed is None
    assert not scores_at(19, 115).is_out_of_reach
    assert scores_at(19, 60).is_out_of_reach


@pytest.mark.parametrize("options", [{"house_rules": [HouseRule.FREE_STAB]}, {"level": Level("x", 2, (5, 6, 6, 4), 7)}])
def test_where_the_bot_was_not_measured_there_is_no_range_and_no_game_is_out_of_reach(options):
    now = scores_at(19, 0, **options)
    assert now.player_range is None
    assert not now.is_out_of_reach


def test_the_forecast_is_calibrated_on_seeds_that_it_was_not_fitted_to():
    """A small sample of the check in docs/programmers/findings.md, so its bounds are a little wider."""
    for level in ("easy", "normal"):
        check = calibration(LEVELS[level], games=12, workers=1)
        assert abs(fmean(check.mean_errors)) < 10
        assert fmean(check.mean_misses) < 20
        assert 0.65 < fmean(check.shares_in_range) < 0.95
        assert check.wins_called_out_of_reach == 0 < check.wins


def test_you_have_is_the_money_on_the_board_and_show_gives_the_screen_s_figures(maurice):
    view = at(annexes="park", exit="cultivator mechanic distiller", round=12, track=8)
    assert view.money_if_scored.total > 8
    assert forecast_text(view).standing[0].startswith("You have 8F.")
    assert forecast_text(view).standing[1].endswith("The level asks for 7 more burials.")
    said = " ".join(maurice("play", "--full", "--seed", 42, input=lines("all", "odds")).stdout.split())
    forecast = json.loads(maurice("show", "--json").stdout)["forecast"]
    assert f"you end with about {forecast['player']}F" in said
    assert f"Maurice ends with about {forecast['maurice']}F" in said


def test_with_no_cards_the_forecast_is_one_tap_away():
    visitor = Visitor().start("seed=42&mode=full")
    for choice in ("place all", "pass"):
        shown = re.sub("<div hidden>.*?</div>", "", visitor.screen.html)
        assert 'name="look" value="forecast"' in shown
        visitor.tap(choice)


def test_the_standing_uses_nothing_hidden(monkeypatch):
    def said():
        return forecast_text(until(table(), "actions", 8).journal.view, 40)

    known, other = said(), with_other_hidden_cards(deal(LEVELS["normal"], "42"), 8)
    monkeypatch.setattr("referee.rules.real_game.deal", lambda _level, _seed: other)
    assert said() == known
    assert "You have 40F" in known.standing[0]


@pytest.mark.parametrize(
    "line",
    ["money 85", "Money 85F", "odds 85", "money 25 + 6 checks", "argent 6 billets et 25 F", "odds money 85 francs"],
)
def test_money_as_people_type_it(line):
    assert parse_answer(until(table(), "actions").scene, line) == PlayerRequest("odds", money=85)


@pytest.mark.parametrize(
    "line", ["money", "money 85 90", "money lots", "money 999999", "top 18", "money 8 checks 2 checks"]
)
def test_money_that_is_not_clear_is_asked_again(line):
    with pytest.raises(BadAnswerError):
        parse_answer(until(table(), "actions").scene, line)


def test_with_one_s_own_deck_the_player_reads_the_back():
    game = say(until(table("follow", house_rules=[HouseRule.OPEN_BACKS]), "card"), "8", "12")
    assert (
        parse_answer(game.scene, "odds 30 top 26")
        == parse_answer(game.scene, "dos 26 argent 30")
        == PlayerRequest("odds", "", 30, 26)
    )
    blind, informed = (forecast_of(game.journal.view, top) for top in (None, 26))
    assert informed.odds.mean != blind.odds.mean
    with pytest.raises(BadAnswerError, match="8, 12, 18 or 26"):
        parse_answer(game.scene, "top 9")


@pytest.mark.parametrize("language", ["en", "fr"])
def test_the_terminal_and_the_page_say_the_same(maurice, language):
    with using_language(language):
        gap, stabs = forecast_text(until(table(), "actions", 1).journal.view, 12).standing
    typed = maurice("play", "--seed", 42, "--lang", language, input=lines("", "", "money 12")).stdout
    visitor = Visitor(language).start("seed=42").until("welcome")
    popup = Html(visitor.ask([*visitor.page.hidden, ("look", "forecast"), ("money", " 12 F")]).popup).text
    assert " ".join(f"{gap} {stabs}".split()) in " ".join(typed.split())
    assert gap + stabs in popup
    refused = Html(visitor.ask([*visitor.page.hidden, ("look", "forecast"), ("money", "lots")]).popup)
    assert "100000" in refused.text
    assert "lots" in refused.values("value")
    assert visitor.response.notice == ""

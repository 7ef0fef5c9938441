import pytest

from referee.errors import Misread
from referee.lab.ladder import pace
from referee.lab.targets import standing
from referee.locale import speaking
from referee.rules import LEVELS, HouseRule, deal
from referee.table.advice import forecast_of, foresight
from referee.typed.answers import Request, read
from tests.positions import with_other_hidden_cards
from tests.tables import lines, say, table, until
from tests.web.visitor import Html, Visitor


def stands(round, money, rounds):
    view = until(table(), "actions", round).journal.view
    return standing(view.level, view.revealed, forecast_of(view), money, rounds)


def test_at_the_start_of_a_normal_game_three_stabs_close_the_gap():
    yours, his, stabs, worth = stands(1, 5, 20)
    assert (yours, stabs) == (round(5 + 20 * pace()), 3)
    assert 0 < his - yours < worth <= 3 * 26


def test_a_lead_needs_no_stab_and_a_late_gap_cannot_be_closed():
    assert stands(19, 200, 2)[1:3] == (194, 0)
    assert stands(19, 165, 2)[2:] == (1, 26)
    assert stands(19, 100, 2).stabs is None


def test_the_standing_uses_nothing_hidden(monkeypatch):
    def said():
        return foresight(until(table(), "actions", 8).journal.view, 40)

    known, other = said(), with_other_hidden_cards(deal(LEVELS["normal"], "42"), 8)
    monkeypatch.setattr("referee.rules.real_game.deal", lambda _level, _seed: other)
    assert said() == known
    assert "You have 40F" in known.standing[0]


@pytest.mark.parametrize(
    "line",
    ["money 85", "Money 85F", "odds 85", "money 25 + 6 checks", "argent 6 billets et 25 F", "odds money 85 francs"],
)
def test_money_as_people_type_it(line):
    assert read(until(table(), "actions").scene, line) == Request("odds", money=85)


@pytest.mark.parametrize(
    "line", ["money", "money 85 90", "money lots", "money 999999", "top 18", "money 8 checks 2 checks"]
)
def test_money_that_is_not_clear_is_asked_again(line):
    with pytest.raises(Misread):
        read(until(table(), "actions").scene, line)


def test_with_one_s_own_deck_the_player_reads_the_back():
    game = say(until(table("follow", house_rules=[HouseRule.OPEN_BACKS]), "card"), "8", "12")
    assert read(game.scene, "odds 30 top 26") == read(game.scene, "dos 26 argent 30") == Request("odds", "", 30, 26)
    blind, told = (forecast_of(game.journal.view, top) for top in (None, 26))
    assert told.odds.mean != blind.odds.mean
    with pytest.raises(Misread, match="8, 12, 18 or 26"):
        read(game.scene, "top 9")


@pytest.mark.parametrize("language", ["en", "fr"])
def test_the_terminal_and_the_page_say_the_same(maurice, language):
    with speaking(language):
        gap, stabs = foresight(until(table(), "actions", 1).journal.view, 12).standing
    typed = maurice("play", "--seed", 42, "--lang", language, input=lines("", "", "money 12")).stdout
    visitor = Visitor(language).start("seed=42").until("welcome")
    popup = Html(visitor.ask([*visitor.page.hidden, ("look", "forecast"), ("money", " 12 F")]).popup).text
    assert " ".join(f"{gap} {stabs}".split()) in " ".join(typed.split())
    assert gap + stabs in popup
    refused = Html(visitor.ask([*visitor.page.hidden, ("look", "forecast"), ("money", "lots")]).popup)
    assert ("100000" in refused.text, "lots" in refused.values("value"), visitor.reply.notice) == (True, True, "")

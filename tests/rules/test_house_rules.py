import pytest

from referee.lab import QuickBot
from referee.rules import ANNEXES, LEVELS, Game, HouseRule, deal
from referee.rules.house_rules import Rules
from referee.rules.scoring import count_money
from tests.positions import after, at, roles, with_other_hidden_cards
from tests.tables import say, table, until

STAB = "stab 1 with mechanic newsboy monk major"


@pytest.mark.parametrize(
    ("rules", "hand", "exit"),
    [((), "", "mechanic newsboy monk major"), (["stab-keeps-police"], "major", "mechanic newsboy monk")],
)
def test_the_police_card_of_a_stab_may_come_back(rules, hand, exit):
    view = after(at(hand="mechanic newsboy monk major", maurice="duke", house_rules=rules), STAB)
    assert (roles(view.inn.hand), roles(view.exit), roles(view.inn.corpses)) == (hand, exit, "duke")


def test_with_real_cards_the_player_is_told_to_keep_it():
    game = until(table(house_rules=[HouseRule.STAB_KEEPS_POLICE]), "actions")
    assert "an officer, which comes back to you" in " ".join(line.text for line in say(game, "stab 1").scene.news.lines)


@pytest.mark.parametrize(
    ("rules", "track", "money"),
    [
        ("", 30, (40, 0)),
        ("automatic-checks", 30, (16, 4)),
        ("automatic-checks", 14, (40, 0)),
        ("automatic-checks", 15, (1, 4)),
        ("unlimited-wealth", 30, (56, 0)),
        ("unlimited-wealth automatic-checks", 30, (56, 0)),
    ],
)
def test_a_gain_past_forty_francs(rules, track, money):
    view = at(hand="monk monk abbot", corpses="duke", track=track, house_rules=rules.split())
    inn = after(view, "bury duke under barn with monk monk abbot").inn
    assert (inn.track, inn.checks) == money


def test_automatic_checks_lose_nothing_at_the_count():
    greenhouse = [ANNEXES["greenhouse"]]
    assert count_money(38, 5, greenhouse).total == 90
    assert count_money(38, 5, greenhouse, rules=Rules.of([HouseRule.AUTOMATIC_CHECKS])).total == 103


def test_with_a_chapel_every_accomplice_comes_back():
    view = at(hand="baron peasant", corpses="count", annexes="chapel")
    view = after(view, "bury count under barn with baron peasant")
    assert (roles(view.inn.hand), view.exit) == ("baron peasant", ())


def test_open_backs_show_the_value_of_each_top_card_through_a_game():
    game = Game.new(seed="42", house_rules=["open-backs"])
    while not game.result:
        tops = [deck[0].value if deck else None for deck in (game.deck, game.entrance)]
        assert [game.view.maurice_top, game.view.entrance_top] == tops
        game = game.play(QuickBot().decide(game.view))
    assert (game.view.round, game.view.maurice_top) == (20, None)


def test_backs_stay_hidden_without_the_rule(monkeypatch):
    view = Game.new(seed="42").view
    other = with_other_hidden_cards(deal(LEVELS["normal"], "42"), 1)
    monkeypatch.setattr("referee.rules.game.deal", lambda _level, _seed: other)
    assert (view.maurice_top, view.entrance_top, view) == (None, None, Game.new(seed="42").view)
    assert until(table(), "actions").journal.view.maurice_top is None


@pytest.mark.parametrize("mode", ["dealt", "stacked"])
def test_with_real_cards_his_next_back_is_shown(mode):
    order, game = deal(LEVELS["normal"], "42").order, table(mode, house_rules=[HouseRule.OPEN_BACKS])
    tops = [until(game, "actions", round).journal.view.maurice_top for round in (1, 2, 19, 20)]
    assert tops == [order[2].value, order[3].value, order[20].value, None]

import copy
import pickle
import subprocess
import sys
from collections import Counter

import pytest

import referee.rules
from referee.rules import ANNEXES, CARDS, LEVELS, ROLES, Game, Level, RuleError
from referee.rules.cards import PEASANTS, TRAVELERS


def test_there_are_70_travelers_and_8_peasants():
    assert (len(CARDS), len(TRAVELERS), len(PEASANTS)) == (78, 70, 8)
    assert {(card.rank, card.value, card.role.aptitude, card.role.annex) for card in PEASANTS} == {(0, 4, None, None)}


@pytest.mark.parametrize(
    ("type", "aptitude"),
    [("artisan", "build"), ("merchant", "bribe"), ("religious", "bury"), ("police", "kill"), ("noble", None)],
)
def test_each_type_has_14_travelers_and_one_aptitude(type, aptitude):
    cards = [card for card in TRAVELERS if card.type == type]
    assert Counter((card.rank, card.value) for card in cards) == {(0, 8): 4, (1, 12): 4, (2, 18): 3, (3, 26): 3}
    assert {card.role.aptitude for card in cards} == {aptitude}


def test_each_of_the_24_annexes_has_one_builder_and_police_build_none():
    built = [role.annex.id for role in ROLES.values() if role.annex]
    assert sorted([*built, "barn"]) == sorted(ANNEXES)
    assert len(built) == 24
    assert not any(role.annex for role in ROLES.values() if role.type == "police")


@pytest.mark.parametrize(
    ("name", "facts"),
    [
        ("easy", (3, (6, 5, 4, 4), 7, (7, 7, 7), 21, 0)),
        ("normal", (2, (4, 5, 6, 4), 7, (10, 10), 20, 1)),
        ("expert", (2, (3, 5, 5, 6), 8, (10, 10), 20, 1)),
    ],
)
def test_the_published_levels(name, facts):
    level = LEVELS[name]
    assert (level.police, level.values, level.burials, level.pile_sizes, level.rounds, level.removed) == facts
    assert level.player_cards == 48


def test_larger_piles_go_on_top_and_no_police_makes_one_pile():
    assert Level("x", 4, (4, 5, 6, 4), 7).pile_sizes == (6, 6, 5, 5)
    assert Level("x", 0, (4, 5, 6, 4), 7).pile_sizes == (18,)


@pytest.mark.parametrize(
    ("police", "values", "burials", "words"),
    [
        (15, (4, 5, 6, 4), 7, "cannot take 15 officers: the game has 14"),
        (-1, (4, 5, 6, 4), 7, "between 0 and 14"),
        (2, (4, 5, 6, 14), 7, "cannot take 14 cards worth 26F: the game has 12"),
        (2, (17, 5, 6, 4), 7, "cannot take 17 cards worth 8F: the game has 16"),
        (2, (4, 5, 6), 7, "four counts"),
        (3, (3, 0, 0, 0), 7, "at least 4 travelers"),
        (0, (1, 0, 0, 0), 7, "at least 2 travelers"),
        (13, (11, 11, 10, 10), 7, "leaves 15 cards"),
        (2, (4, 5, 6, 4), -1, "Set the number to bury between"),
    ],
)
def test_an_impossible_level_says_why(police, values, burials, words):
    with pytest.raises(RuleError, match=words):
        Level("x", police, values, burials)


def test_levels_at_the_very_limits_are_allowed():
    assert Level("x", 12, (11, 11, 10, 10), 0).player_cards == 16
    assert Level("x", 0, (2, 0, 0, 0), 0).rounds == 1
    assert Level("x", 14, (15, 0, 0, 0), 0).pile_sizes == (2,) * 14


def test_a_level_may_take_every_card_of_a_value_and_ask_for_every_corpse():
    assert Level("x", 0, (16, 0, 12, 0), 74).rounds == 27


def test_a_customised_level_keeps_the_columns_that_are_not_given():
    easy = LEVELS["easy"]
    assert easy.customised() is easy
    assert easy.customised(police=0) == Level("custom", 0, (6, 5, 4, 4), 7)
    assert easy.customised(values=(1, 2, 3, 4)) == Level("custom", 3, (1, 2, 3, 4), 7)
    assert easy.customised(burials=0) == Level("custom", 3, (6, 5, 4, 4), 0)


def test_a_guest_has_the_rank_of_its_card():
    assert [card.guest.rank for card in TRAVELERS] == [card.rank for card in TRAVELERS]


def test_a_game_survives_copying_and_pickling():
    game = Game.new(seed="42").play("place 1")
    assert pickle.loads(pickle.dumps(game)) == copy.deepcopy(game) == game


def test_every_public_name_loads_and_no_other():
    assert all(getattr(referee.rules, name) is not None for name in referee.rules.__all__)
    assert not hasattr(referee.rules, "Stream")


def test_the_rules_load_no_screen_no_paper_and_no_words():
    script = "import sys; from referee.rules import *; Game.new(seed='1'); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "referee.rules.game" in loaded
    assert not [name for name in loaded if name.startswith(("click", "rich", "printkit", "referee.words"))]

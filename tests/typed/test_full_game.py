"""Typed moves in a full game."""

import random

import pytest

from referee.errors import BadAnswerError
from referee.locale import using_language
from referee.rules import RuleError
from referee.rules.dangers import dangers
from referee.words.moves import move_text
from tests.positions import at
from tests.rules.test_random_games import crowded_view
from tests.tables import moves, say, table, table_at

RICH = at(
    "count monk brigadier-chief monk",
    "mechanic newsboy monk abbot viscount major peasant peasant",
    "workshop store crypt",
    "baron baron",
    maurice="duke - novice",
    track=24,
)


def last_move_text(game):
    return str(game.journal.begun or game.journal.moves[-1])


@pytest.mark.parametrize(
    ("typed", "move"),
    [
        ("kill 2", "kill 2 with major"),
        ("KILL the Count", "kill 1 with major peasant"),
        ("tuer le comte avec 2 paysans", "kill 1 with peasant peasant"),
        ("k cou with maj, pea", "kill 1 with major peasant"),
        ("bribe monk", "bribe 2 with newsboy"),
        ("bribe monk in room 4", "bribe 4 with newsboy"),
        ("bribe monk and monk", "bribe 2 4 with newsboy peasant"),
        ("corrompre brigadier-chef", "bribe 3 with newsboy peasant"),
        ("bribe brig", "bribe 3 with newsboy peasant"),
        ("bribe peasants", "bribe peasant peasant"),
        ("bribe 2 peasants", "bribe peasant peasant"),
        ("corrompre un paysan", "bribe peasant"),
        ("build monk", "build monk in 2"),
        ("build bedroom in 3 with peasant", "build monk in 3 with peasant"),
        ("construire le lit à baldaquin", "build viscount"),
        ("build cellar", "build abbot with mechanic"),
        ("bury", "bury baron under barn"),
        ("bury baron under crypt", "bury baron under crypt"),
        ("enterrer 2 barons", "bury baron under barn baron under workshop"),
        ("bury the body", "bury baron under barn"),
        ("bury 8F crypt", "bury baron under crypt"),
        ("kill chief", "kill 3 with major peasant"),
        ("je tue le policier avec le marchand et un paysan", "kill 3 with newsboy peasant"),
        ("stab duke", "stab 1 with mechanic newsboy monk major"),
        ("launder", "launder 2"),
        ("launder 10", "launder 1"),
        ("blanchir 20F", "launder 2"),
        ("blanchir un billet", "launder 1"),
        ("pass", "pass"),
    ],
)
def test_moves_as_people_type_them(typed, move):
    assert last_move_text(say(table_at(RICH), typed)) == move


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("kil", "Say whom to kill"),
        ("kill cuont", "Perhaps you meant “Count”"),
        ("kill prince", "The Prince is not there"),
        ("kill the duke", "only a stab reaches"),
        ("kill brigadier", "Perhaps you meant “Brigadier Chief”"),
        ("kill artisan", "no card of that type"),
        ("build religious", "Abbot or Monk"),
        ("build", "Name one card"),
        ("build prince", "short of this card: Prince"),
        ("build m", "could be"),
        ("bury baron under park", "not built the Park"),
        ("launder 15F", "by tens"),
        ("launder 3", "your track holds 24F"),
        ("stab 2", "room 2 is empty"),
        ("brbe 1", "Perhaps you meant “bribe”"),
    ],
)
def test_a_move_that_cannot_be_played_says_why(typed, words):
    with pytest.raises((BadAnswerError, RuleError), match=words):
        say(table_at(RICH), typed)


@pytest.mark.parametrize("language", ["en", "fr"])
def test_every_move_can_be_typed_as_it_is_shown(language):
    chance = random.Random(2)
    with using_language(language):
        for view in [RICH, *(crowded_view(chance) for _ in range(40))]:
            legal = list(view.legal_moves)
            for move in chance.sample(legal, min(len(legal), 12)):
                assert last_move_text(say(table_at(view), move_text(view, move))) == str(move)


def test_the_payment_is_proposed_and_can_be_changed():
    asked = say(table_at(at("count", "major baron peasant")), "bribe 1")
    assert asked.journal.waiting == "payment"
    assert last_move_text(say(asked, "")) == last_move_text(say(asked, "1")) == "bribe 1 with baron peasant"
    assert last_move_text(say(asked, "maj baron")) == last_move_text(say(asked, "2")) == "bribe 1 with baron major"
    assert say(asked, "no").journal.waiting == say(asked, "undo").journal.waiting == "actions"


def test_a_number_only_picks_from_a_list_that_was_shown():
    listed = say(table_at(at("baron")), "1")
    assert listed.journal.moves == ()
    assert moves(say(listed, "1")) == ("bribe 1",)


def test_rooms_are_proposed_and_can_be_chosen():
    assert moves(say(table("full"), "4", "room 1", ""))[:2] == ("place 4", "place 1")
    assert say(table("full"), "all").journal.moves == say(table("full"), "", "", "").journal.moves
    assert table("full", brief=True).journal.waiting == "actions"


@pytest.mark.parametrize(
    ("view", "typed", "danger"),
    [
        (at("major", corpses="baron", actions=1), "pass", ("police", 0)),
        (at("major duke", "peasant peasant peasant"), "kill 2", ("police", 0)),
        (at(hand="peasant peasant", track=11, actions=1), "launder 1", ("wages", 0)),
        (at(corpses="baron", round=20, actions=1), "pass", ("unburied", 0)),
        (at(corpses="baron", track=35), "bury", (None, 3)),
        (at("baron", track=40, actions=1), "pass", (None, 1)),
        (at(annexes="greenhouse", track=39, checks=2, round=20, actions=1), "pass", (None, 5)),
    ],
)
def test_a_warning_lets_the_player_think_again(view, typed, danger):
    warned = say(table_at(view), typed)
    assert (warned.journal.waiting, warned.journal.moves) == ("confirm", ())
    assert dangers(view, warned.journal.begun) == danger
    assert say(warned, "").journal == table_at(view).journal
    assert len(say(warned, "yes").journal.moves) == 1


def test_a_risk_with_a_way_out_brings_no_warning():
    assert moves(say(table_at(at("major baron")), "kill 2")) == ("kill 2",)

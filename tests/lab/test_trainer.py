"""The trainer plays a copy of the rules in C. These tests hold it, its inputs and its network to the Python ones."""

import shutil
import sys

import pytest

from referee.lab import StrongBot
from referee.lab.bots.deck_forecast import ExpectedDeckContents
from referee.lab.bots.features import INPUTS, TRAINED_RULES, estimated_margin, parts
from referee.lab.bots.network import MARGIN_UNIT, trained_network
from referee.lab.bots.weights import ONE, decode, encode, shipped_weights
from referee.rules import ANNEXES, CARDS, LEVELS, Game, Place
from referee.rules.proposals import proposed_moves
from referee.rules.scoring import ResultReason
from tests import positions
from tools.selfplay.trainer import COMPILER, Trainer

pytestmark = pytest.mark.skipif(sys.platform == "win32" or not shutil.which(COMPILER), reason="needs GCC or Clang")
ENDINGS = {
    ResultReason.MONEY: 1,
    ResultReason.BURIALS: 2,
    ResultReason.UNBURIED: 2,
    ResultReason.POLICE: 3,
    ResultReason.WAGES: 3,
}


@pytest.fixture(scope="module")
def trainer(tmp_path_factory):
    trainer = Trainer(tmp_path_factory.mktemp("trainer"), flags=["-O1"])
    trainer.load(shipped_weights())
    return trainer


def outcome(view, decks):
    """Return a position in the form in which the trainer describes it, and the network's forecast for it."""
    if view.result:
        ending = ENDINGS[view.result.reason]
        return (ending, view.money_if_scored.total - view.maurice.score if ending < 3 else None), None
    inputs, lead = [0] * INPUTS, estimated_margin(view, decks)
    for part, *facts in parts(view, decks, lead):
        for at, amount in part(*facts):
            inputs[at] += amount
    return (0, lead, *inputs), trained_network().forecast(view, decks)


def assert_trainer_agrees(trainer, view):
    decks = ExpectedDeckContents.of(view)
    ours = dict(outcome(view.after(move)[0], decks) for move in proposed_moves(view, ways=1000))
    theirs = {
        (ending, lead if ending < 3 else None, *(() if ending else inputs)): None if ending else (margin, win)
        for ending, lead, margin, win, *inputs in trainer.describe_moves(view)
    }
    assert ours.keys() == theirs.keys()
    for position, forecast in ours.items():
        assert forecast is None or forecast == pytest.approx(theirs[position], abs=0.01)


@pytest.mark.parametrize("rules", [(), TRAINED_RULES])
def test_the_trainer_has_the_engine_s_moves_through_a_game(trainer, rules):
    game, bot = Game.new(seed="trainer", house_rules=rules), StrongBot()
    while not game.result:
        if not game.view.arrival:
            assert_trainer_agrees(trainer, game.view)
        game = game.play(bot.decide(game.view))
    assert game.view.round == 20


@pytest.mark.parametrize("builder", [id for id, annex in ANNEXES.items() if annex.type])
def test_the_trainer_plays_each_annex_as_the_engine_does(trainer, position, builder):
    card = next(card for card in CARDS.values() if card.role.annex is ANNEXES[builder])
    hand = sorted([card.id, "peasant-1", "mechanic-4", "major-1", "novice-4"], key=lambda id: CARDS[id].index)
    view = position(" ".join(hand), "monk-4 newsboy-4 baron-4 viscount-4", "cultivator-4 mechanic-3", round=20)
    assert_trainer_agrees(trainer, view)
    build = next(move for move in proposed_moves(view) if getattr(move, "role", None) is card.role)
    after = view.after(build)[0]
    assert_trainer_agrees(trainer, after._replace(actions=2))
    assert_trainer_agrees(trainer, after._replace(inn=after.inn._replace(corpses=(), checks=3)))


@pytest.mark.parametrize(("track", "rules", "money"), [(10, (), 13), (38, (), 40), (38, ("unlimited-wealth",), 41)])
def test_the_trainer_s_dealer_pays_room_service_as_the_engine_does(trainer, track, rules, money):
    view = positions.at(services=(True, True, False, False), track=track, house_rules=rules)
    arrivals = [CARDS[id] for id in ("duke-1", "newsboy-1", "count-1", "novice-1")]
    *rooms, their_track, their_checks = trainer.describe_welcome(view, arrivals)
    for card in arrivals:
        view = view._replace(arrival=card).after(Place(rooms.index(card.role.index) + 1))[0]
    assert (their_track, their_checks, view.inn.money) == (view.inn.track, view.inn.checks, money)


def test_weights_survive_a_trip_through_the_trainer(trainer):
    assert trainer.dump() == shipped_weights()


def test_the_trainer_s_own_games_go_about_as_well_as_real_ones(trainer):
    marks = trainer.examine(LEVELS["easy"], 60)
    assert marks.wins > 30
    assert marks.forfeits < 5


@pytest.mark.slow
def test_practice_corrects_a_network_that_is_far_too_hopeful(tmp_path, position):
    def margin():
        return pupil.describe_moves(position(round=19))[0][2]

    pupil, weights = Trainer(tmp_path, flags=["-O2"]), shipped_weights()
    pupil.load(weights)
    sound = margin()
    *others, bias, last = decode(weights)
    pupil.load(encode([*others, bias + 5 * ONE, last]))
    assert margin() == pytest.approx(sound + 5 * MARGIN_UNIT, abs=0.1)
    pupil.practise([LEVELS["normal"]] * 200, 0.002)
    assert margin() < sound + 4.5 * MARGIN_UNIT

"""A full game from one round to the next: what is waited for, and what the player has seen."""

from referee.rules import LEVELS, Game, deal
from referee.rules.annexes import ANNEXES
from referee.rules.cards import TRAVELERS
from referee.rules.events import event_name
from referee.rules.moves import Kill
from referee.rules.proposals import proposed_moves, ways_to_pay
from referee.rules.scoring import Outcome, Result, ResultReason, count_money
from referee.rules.setup import Mode, Setup
from tests.positions import after, at, roles

NORMAL = LEVELS["normal"]


def idle_game():
    """Yield each position of a game in which the player only passes, with no hand to pay wages for."""
    game = Game.new(NORMAL, seed="42")
    game = game._replace(view=game.view._replace(inn=game.view.inn._replace(hand=())))
    yield game
    while not game.result:
        game = game.play(game.legal_moves[0] if game.view.arrival else "pass")
        yield game


def test_a_game_waits_for_three_rooms_then_two_actions_and_at_last_for_nothing():
    views = [game.view for game in idle_game()]
    assert [view.waiting for view in views] == (["room"] * 3 + ["actions"] * 2) * 20 + [None]
    assert [view.finished for view in views] == [False] * 100 + [True]


def test_maurices_cards_are_revealed_one_a_round():
    order = deal(NORMAL, "42").order
    assert all(game.view.revealed == order[: game.view.round + 1] for game in idle_game())


def test_after_a_reshuffle_the_player_knows_which_cards_the_entrance_holds_and_not_before():
    for game in idle_game():
        assert game.view.reshuffled == (frozenset(game.entrance) if game.reshuffles else frozenset())
    assert game.reshuffles == 1
    assert set(game.view.unseen) == set(deal(NORMAL, "42").removed) < set(TRAVELERS)


def test_a_reshuffle_is_told_after_the_rest_of_the_round():
    game = next(game for game in idle_game() if game.reshuffles)
    kinds = [event_name(event) for event in game.events]
    assert kinds[-1] == "reshuffled"
    assert "round-began" in kinds


def test_a_round_that_is_over_offers_no_move_and_nor_does_a_finished_game():
    over = after(at(), "pass", "pass")
    assert (over.actions, over.result, list(over.legal_moves)) == (0, None, [])
    assert list(at()._replace(result=Result(Outcome.LOSS, ResultReason.WAGES)).legal_moves) == []


def test_the_accomplices_spent_on_a_burial_go_to_the_exit():
    assert roles(after(at(hand="baron", corpses="monk"), "bury monk under barn with baron").exit) == "baron"


def test_a_hand_keeps_the_order_of_the_box():
    assert roles(after(at(rooms="cultivator", hand="baron"), "bribe 1").inn.hand) == "cultivator baron"


def test_a_full_annex_offers_no_grave():
    assert after(at(corpses="baron"), "bury baron under barn").inn.free_graves == {}


def test_of_two_ways_to_pay_only_the_cheaper_is_proposed():
    view = at(rooms="monk", hand="baron peasant", bistro=0)
    assert [str(move) for move in proposed_moves(view) if isinstance(move, Kill)] == ["kill 1 with peasant"]
    assert ways_to_pay(view, Kill((2,))) == []


def test_the_peasants_of_a_move_are_written_as_they_are_read():
    assert str(Kill(peasants=1)) == "kill peasant"


def test_a_count_may_leave_the_exit_out():
    assert count_money(5, 1, [ANNEXES["park"]]).total == 15


def test_a_deal_knows_its_level():
    assert deal(NORMAL, "42").level is NORMAL


def test_a_setup_deals_its_seed():
    assert Setup(Mode.DEALT, NORMAL, "42").new_game().order == tuple(card.guest for card in deal(NORMAL, "42").order)

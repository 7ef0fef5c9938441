import pytest

from referee.lab import QuickBot, StrongBot
from referee.rules import ANNEXES, CARDS, LEVELS, Game, HouseRule, IllegalMove, Level, Stab, deal, parse_move
from referee.rules.deals import reshuffle
from referee.rules.events import Reshuffled
from referee.rules.proposals import proposed_moves, proposed_room
from referee.rules.scoring import final_result
from referee.rules.setup import Mode, Setup
from tests.positions import after, at, roles

FOUR = "mechanic newsboy monk major"
STAB = "stab 1 with mechanic newsboy monk major"


def test_a_game_starts_as_the_setup_says_with_the_deal_of_its_seed():
    game, dealt = Game.new(seed="42"), deal(LEVELS["normal"], "42")
    inn = game.view.inn
    assert (inn.track, inn.checks, roles(inn.hand), len(inn.bistro), sum(inn.keys)) == (5, 0, "peasant peasant", 2, 1)
    assert game.view.maurice.rooms == (dealt.order[1], dealt.room1, None, None)
    assert game.play("place 1").play("place 2").play("place 3").view.inn.rooms == dealt.player[:4]


def test_apt_accomplices_come_back_peasants_go_to_the_bistro_and_others_to_the_exit():
    view = after(at("duke", "major baron peasant"), "kill 1 with major baron peasant")
    assert (roles(view.inn.hand), roles(view.exit), len(view.inn.bistro)) == ("major", "baron", 3)
    assert (roles(view.inn.corpses), roles(view.inn.rooms)) == ("duke", "- - - -")


def test_a_bribe_takes_a_traveler_or_up_to_two_peasants():
    assert roles(after(at("monk", "newsboy"), "bribe 1 with newsboy").inn.hand) == "newsboy monk"
    assert roles(after(at(), "bribe peasant peasant").inn.hand) == "peasant peasant"


def test_a_killed_peasant_is_worth_4f_and_never_returns():
    view = after(at(), "kill peasant")
    buried, _events = view._replace(actions=2).after(parse_move("bury peasant under barn"))
    assert (buried.inn.track, len(buried.inn.bistro), buried.buried) == (14, 1, 1)
    assert buried._replace(house_rules={HouseRule.TRAVELERS_ONLY}).buried == 0


def test_the_track_stops_at_40f_unless_wealth_is_unlimited():
    assert after(at(corpses="baron", track=38), "bury baron under barn").inn.track == 40
    rich = at(corpses="baron", track=38, house_rules=["unlimited-wealth"])
    assert after(rich, "bury baron under barn").inn.track == 46


def test_laundering_turns_tens_into_checks():
    inn = after(at(track=37), "launder 3").inn
    assert (inn.track, inn.checks) == (7, 3)


def test_a_stab_spends_four_cards_whatever_the_annexes_and_uses_an_action():
    view = after(at(hand=FOUR, maurice="duke", annexes="chapel workshop parlor"), STAB)
    assert (roles(view.exit), roles(view.inn.hand), roles(view.inn.corpses), view.actions) == (FOUR, "", "duke", 1)
    assert roles(view.maurice.stabbed) == "duke"


def test_a_free_stab_uses_no_action_and_may_come_last():
    view = at(hand=FOUR, maurice="duke", house_rules=["free-stab"])
    assert after(view, STAB).actions == 2
    last = after(view, "pass", "pass")
    assert [str(move) for move in last.legal_moves] == [STAB, "pass"]
    assert after(last, STAB).round_over
    assert after(last, "pass").round_over


def test_a_second_stab_in_a_round_is_not_free():
    view = at(hand=f"{FOUR} {FOUR}", maurice="duke count", house_rules=["free-stab"])
    assert after(view, STAB, STAB.replace("1", "2")).actions == 1


def test_police_in_the_players_rooms_find_a_corpse_but_maurices_police_do_not():
    assert after(at("major", corpses="baron"), "pass", "pass").result == ("loss", "police")
    assert after(at(maurice="major", corpses="baron"), "pass", "pass").result is None
    assert after(at("peacekeeper", corpses="baron"), "bribe 1", "pass").result is None


def test_rent_comes_before_wages_and_0f_is_safe():
    view = after(at("baron count", "peasant peasant", track=1), "pass", "pass")
    assert (view.inn.track, view.result, roles(view.exit)) == (0, None, "baron count")


def test_checks_cannot_pay_wages_and_an_empty_keyed_room_earns_nothing():
    assert after(at("- baron", "peasant peasant", track=1, checks=9), "pass", "pass").result == ("loss", "wages")


@pytest.mark.parametrize(
    ("money", "buried", "unburied", "result"),
    [
        (201, 7, 0, ("win", "money")),
        (200, 7, 0, ("draw", "money")),
        (199, 9, 0, ("loss", "money")),
        (300, 6, 0, ("loss", "burials")),
        (200, 6, 0, ("loss", "burials")),
        (300, 9, 1, ("loss", "unburied")),
    ],
)
def test_every_way_to_end(money, buried, unburied, result):
    assert final_result(money=money, maurice=200, buried=buried, goal=7, unburied=unburied) == result


def test_the_last_round_is_played_through_its_wages_and_then_counted():
    view = at(hand="peasant", round=20, track=9)._replace(level=Level("x", 2, (4, 5, 6, 4), 0))
    view = view._replace(maurice=view.maurice._replace(cellar=CARDS["baron-1"]))
    assert after(view, "pass", "pass").result == ("draw", "money")
    assert after(view, "kill peasant", "pass").result == ("loss", "unburied")


def test_the_exit_becomes_the_entrance_only_when_a_draw_needs_it():
    game, entrances = Game.new(seed="42"), {}
    while not game.result:
        if not game.view.arrival:
            entrances[game.view.round] = (game.view.entrance, len(game.view.exit))
        game = game.play(proposed_room(game.view) if game.view.arrival else "pass")
        game = game._replace(view=game.view._replace(inn=game.view.inn._replace(track=20)))
    assert (entrances[12], entrances[13], entrances[20]) == ((0, 44), (44, 0), (16, 28))


def test_with_the_entrance_and_the_exit_empty_rooms_stay_empty():
    game = Game.new(seed="42")
    game = game._replace(entrance=game.entrance[:1]).play("place 3").play("place 1")
    assert (game.view.arrival, game.view.inn.rooms.count(None)) == (None, 2)
    assert parse_move("pass") in game.legal_moves


@pytest.mark.parametrize(
    ("view", "move", "sentence"),
    [
        (at("count", "peasant"), "kill 1", "Killing the Count takes 2 accomplices, and you hold 1."),
        (
            at("count", "peasant peasant"),
            "bribe 1 with peasant",
            "Bribing the Count takes 2 accomplices, and you offer 1.",
        ),
        (at("monk", "peasant peasant"), "kill 1 with peasant peasant", "no more accomplices than the rank: 1"),
        (at("monk", "peasant"), "kill 1 with baron", "short of this card: Baron"),
        (at("monk"), "kill 2", "Your room 2 is empty"),
        (at("baron baron"), "kill 1 2", "only kill one at a time, until you build the Butcher's Shop"),
        (at("baron"), "bribe 1 peasant", "travelers or peasants, not both"),
        (at(bistro=1), "bribe peasant peasant", "too few peasants: 1"),
        (at(bistro=4), "bribe peasant peasant peasant", "takes 2 at most"),
        (at(hand="viscount peasant"), "build viscount with viscount", "The Viscount cannot pay for its own annex"),
        (at(hand="viscount"), "build viscount", "Building the King Size Bed takes 1 accomplice, and you hold 0."),
        (at(hand="peacekeeper"), "build peacekeeper", "The Peacekeeper has no annex"),
        (at(hand="monk peasant"), "build monk in 1 with peasant", "rooms for the Room: 2, 3 or 4"),
        (at(corpses="baron", annexes="altar"), "bury baron under altar", "no free grave under the Altar"),
        (at(corpses="baron"), "bury baron under crypt", "not built the Crypt"),
        (at(), "bury baron under barn", "short of this unburied corpse: Baron"),
        (at(track=19), "launder 2", "would launder 20F, and your track holds 19F"),
        (at(hand="mechanic monk", maurice="duke"), "stab 1", "your hand lacks: merchant and police"),
        (at(), "place 1", "Nobody is waiting"),
        (at(), "dance", "“dance” is not a move"),
    ],
)
def test_an_illegal_move_gives_its_reason_in_the_games_terms(view, move, sentence):
    with pytest.raises(IllegalMove) as refusal:
        after(view, move)
    assert sentence in str(refusal.value)


@pytest.mark.parametrize(
    ("view", "proposal"),
    [
        (at("count", "major baron peasant monk"), "kill 1 with major peasant"),
        (at("monk", "baron novice"), "kill 1 with baron"),
        (at("monk", "peasant", "parlor"), "bribe 1"),
    ],
)
def test_the_proposed_payment_gives_up_least(view, proposal):
    assert parse_move(proposal) in proposed_moves(view)


def test_room_service_is_proposed_to_a_high_rank_alone():
    view = at(services=(False, False, True, False))
    assert proposed_room(view._replace(arrival=CARDS["duke-1"])).room == 3
    assert proposed_room(view._replace(arrival=CARDS["baron-1"])).room != 3


def at_the_actions(game):
    while game.view.arrival:
        game = game.play(proposed_room(game.view))
    return game


@pytest.mark.parametrize(("house_rules", "round"), [([], 1), (["free-stab"], 0)])
def test_every_round_grants_the_free_stab_of_the_house_rule(house_rules, round):
    """With it, a player who holds the four aptitudes is still in the same round after two actions."""
    game, bot, offers = Game.new(seed="worked 11", house_rules=house_rules), StrongBot(), []
    while len(offers) < 2:
        view = game.view
        if view.actions == 2 and any(isinstance(move, Stab) for move in view.legal_moves):
            offers.append(game.play("pass").play("pass").view.round - view.round)
        game = game.play(bot.decide(view))
    assert offers == [round, round]


@pytest.mark.parametrize(("house_rules", "result"), [([], ("win", "money")), (["travelers-only"], ("loss", "burials"))])
def test_a_buried_peasant_wins_the_game_unless_only_travelers_count(house_rules, result):
    game = at_the_actions(Game.new(Level("one round", 0, (2, 0, 0, 0), 1), seed="42", house_rules=house_rules))
    assert game.play("kill peasant").play("bury peasant under barn").result == result


def test_each_reshuffle_of_a_game_takes_the_next_stream_in_the_round_foreseen():
    level = Level("crowded", 12, (11, 11, 10, 10), 0)
    game, foreseen, made = Game.new(level, seed="42"), [], []
    while len(made) < 3:
        before = game
        game = game.play(QuickBot().decide(game.view))
        if game.reshuffles > before.reshuffles:
            cards = (game.view.arrival or game.view.inn.rooms[game.events[-1].room - 1], *game.entrance)
            made.append(cards == reshuffle(level, "42", len(made) + 1, cards) and Reshuffled(len(cards)) in game.events)
            foreseen.append(before.view.next_reshuffle == game.view.round)
    assert made == foreseen == [True] * 3


def test_two_annexes_of_a_kind_hold_corpses_each_and_their_builders_stay_seen():
    view = after(at(hand="viscount viscount peasant peasant"), *["build viscount with peasant"] * 2)
    assert {annex.id: free for annex, free in view.inn.free_graves.items()} == {"barn": 1, "king-size-bed": 2}
    assert roles(view.inn.builders) == "viscount viscount"


def test_legal_moves_can_be_sliced_and_counted_from_the_end():
    moves = at("baron").legal_moves
    assert (moves[1:3], moves[-1]) == (list(moves)[1:3], list(moves)[-1])


def test_the_next_reshuffle_is_the_same_all_through_a_round():
    game, rounds = Game.new(seed="42"), set()
    while game.view.round < 3:
        rounds.add(game.view.next_reshuffle)
        game = game.play(game.legal_moves[0] if game.view.arrival else "pass")
    assert rounds == {13}
    assert [at("baron")._replace(entrance=cards).next_reshuffle for cards in (0, 3, 4)] == [6, 6, 7]


def test_only_a_game_played_to_its_end_is_counted():
    caught = after(at("major", corpses="baron", round=20), "pass", "pass")
    ended = after(at(corpses="baron", round=20), "pass", "pass")
    assert (at().final_money, caught.final_money, ended.final_money.total) == (None, None, 10)


def test_an_end_annex_pays_nothing_for_cards_that_are_not_there_and_a_full_track_wastes_all():
    assert [at(annexes="park crypt", exit=exit).money_if_scored.bonuses for exit in ("", "baron")] == [
        ((ANNEXES["park"], 0),)
    ] * 2
    count = at(annexes="park", exit="mechanic", track=40).money_if_scored
    assert (count.total, count.wasted) == (40, 4)


def test_a_setup_makes_the_game_of_its_mode_with_its_house_rules():
    for mode, seed in (("full", "42"), ("dealt", "42"), ("follow", None)):
        setup = Setup(Mode(mode), LEVELS["easy"], seed, frozenset([HouseRule.FREE_STAB]))
        game = setup.new_game()
        assert (game.view.level, game.view.house_rules) == (setup.level, setup.house_rules)
        assert setup.parse_move(str(game.legal_moves[0])) == game.legal_moves[0]

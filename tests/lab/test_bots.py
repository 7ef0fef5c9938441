import random
from collections.abc import Iterable

import pytest

from referee.lab import QuickBot, RandomBot, StrongBot, simulate
from referee.lab.bots.deck_forecast import SHARES, ExpectedDeckContents
from referee.lab.bots.network import _WeightRowPacker
from referee.lab.simulation import play_out
from referee.lab.summary import mean
from referee.rules import ANNEXES, CARDS, LEVELS, Bury, Card, Game, HouseRule, Level, Pass, Stab, View, deal, trace
from referee.rules.scoring import ResultReason
from tests.positions import with_other_hidden_cards

THINKERS = [QuickBot, StrongBot]


def cards_in(thing):
    if isinstance(thing, Card):
        yield thing
    elif isinstance(thing, Iterable) and not isinstance(thing, str):
        for part in thing:
            yield from cards_in(part)


def finish_round(bot, view):
    moves = []
    while not view.round_over:
        moves.append(bot.decide(view))
        view = view.after(moves[-1])[0]
    return view, moves


def test_a_bot_is_handed_no_card_of_either_deck_and_no_seed():
    views = []

    class Spy(QuickBot):
        def decide(self, view):
            views.append(view)
            return super().decide(view)

    play_out(Spy(), game := Game.new(seed="a secret"))
    assert any(view.reshuffled for view in views)
    for view in views:
        assert (type(view), view) == (View, game.view)
        assert "secret" not in repr(view)
        # The cards of a reshuffled Entrance were all seen, and a set keeps no order.
        assert view.reshuffled == frozenset(game.entrance if game.reshuffles else ())
        assert {*game.deck, *game.entrance}.isdisjoint(cards_in(view._replace(reshuffled=())))
        game = game.play(QuickBot().decide(view))


@pytest.mark.parametrize("kind", [RandomBot, *THINKERS])
def test_two_deals_get_the_same_moves_until_they_show_different_cards(kind, monkeypatch):
    def decisions(dealt):
        """Each view that the bot was handed, with its move."""
        made = []

        class Watched(kind):
            def decide(self, view):
                made.append((view, super().decide(view)))
                return made[-1][1]

        monkeypatch.setattr("referee.rules.game.deal", lambda _level, _seed: dealt)
        random.seed(1)
        play_out(Watched(), Game.new(dealt.level, seed=dealt.seed))
        return made

    one = deal(Level("short", 1, (2, 2, 1, 1), 0), "shuffled")
    shown = 1 if kind is RandomBot else 3  # rounds; the random bot seldom lives longer
    ours, theirs = decisions(one), decisions(with_other_hidden_cards(one, shown))
    early = sum(view.round <= shown for view, _move in ours)
    assert ours[:early] == theirs[:early]
    assert ours[early][0] != theirs[early][0]


@pytest.mark.parametrize("kind", [RandomBot, *THINKERS])
@pytest.mark.parametrize(
    ("level", "rules"),
    [
        (LEVELS["expert"], list(HouseRule)),
        (Level("one round", 0, (2, 0, 0, 0), 0), []),
        (Level("longest", 12, (11, 11, 10, 10), 20), ["free-stab"]),
    ],
)
def test_every_move_is_legal_at_any_level(kind, level, rules):
    random.seed(1)
    game, bot = Game.new(level, seed="legal", house_rules=rules), kind()
    while not game.result:
        move = bot.decide(game.view)
        assert move in game.legal_moves
        game = game.play(move)


@pytest.mark.parametrize("kind", THINKERS)
def test_a_corpse_is_hidden_from_the_police(kind, position):
    view = position("peasant-1", rooms="major-1 marquis-1 baron-1 count-1", corpses="monk-1")
    after, _moves = finish_round(kind(), view)
    assert (after.result, after.inn.corpses) == (None, ())


@pytest.mark.parametrize("kind", THINKERS)
def test_wages_are_found_when_the_track_is_empty(kind, position):
    after, _moves = finish_round(kind(), position("monk-1 novice-1 abbot-1", rooms="- duke-1 baron-1 major-1", track=0))
    assert after.result is None


def test_the_strong_bot_launders_before_a_burial_that_would_pass_the_stop(position):
    view = position("novice-1 novice-2 novice-3", corpses="duke-1", track=38, round=20)
    after, moves = finish_round(StrongBot(), view._replace(level=view.level.customised(burials=1)))
    assert [type(move) for move in moves] == [Pass, Bury]
    assert after.inn.money == 38 + 26 - 3


def test_the_strong_bot_stabs_in_the_last_round_when_only_that_wins(position):
    view = position("cultivator-1 newsboy-1 novice-1 peacekeeper-1", round=20)
    maurice = view.maurice._replace(rooms=(CARDS["baron-1"], CARDS["duke-1"], None, None), cellar=None, tunnel=())
    maurice = maurice._replace(tunnel=(CARDS["monk-1"],))
    after, moves = finish_round(StrongBot(), view._replace(maurice=maurice, level=view.level.customised(burials=1)))
    assert (type(moves[0]), moves[0].room, after.result.outcome) == (Stab, 1, "win")


@pytest.mark.slow
def test_a_strong_bot_can_be_forbidden_to_stab():
    class Gentle(StrongBot):
        stabs = False

    free, gentle = (simulate(bot, games=2, seed="stabs", house_rules=["free-stab"]) for bot in (StrongBot, Gentle))
    assert max(free.stabs) > 0
    assert max(gentle.stabs) == 0


def test_with_nothing_to_gain_the_strong_bot_passes(position):
    view = position(round=20, track=7, inn={"bistro": ()})
    assert finish_round(StrongBot(), view._replace(level=view.level.customised(burials=0)))[1] == [Pass(), Pass()]


def test_a_strong_bot_that_remembers_its_plan_plays_like_a_new_one():
    game, bot = Game.new(seed="memory"), StrongBot()
    while game.view.round < 8:
        move = bot.decide(game.view)
        assert move == StrongBot().decide(game.view)
        game = game.play(move)


SEED_42 = """
kill 2 with peasant; bury mechanic under barn with peasant
bribe peasant peasant; bribe 4 with peasant peasant
bribe peasant peasant; bribe 1 with concierge peasant peasant
bribe 4; bribe 1
bribe peasant peasant; build concierge in 2 with cultivator peasant
bribe 3 with newsboy; bribe 4
bribe 2 with newsboy representative; build abbot with cultivator cultivator
kill 3; bury baron under room-service
bribe 4 with newsboy representative grocer; build duke with cultivator cultivator peasant
bribe 2 with newsboy representative grocer; build grocer with cultivator cultivator landscaper
bribe 4; bribe 3 with newsboy
bribe 3 with newsboy; kill 2 with newsboy brigadier brigadier
kill 2 with brigadier brigadier; bury shopkeeper under room-service with cultivator novice
launder 3; bury distiller under abbots-cellar with novice
kill 2 with brigadier brigadier; bury brigadier-chief under abbots-cellar with novice
launder 2; bribe peasant peasant
stab 3 with landscaper representative novice brigadier; bury bishop under stables with peasant peasant
bribe peasant peasant; launder 3
kill 3 with cultivator brigadier peasant; bury brewer under stables with brigadier peasant
launder 3; pass
"""


def test_the_strong_bot_plays_seed_42_move_for_move():
    """If it now plays otherwise, measure the ladder again: python -m tools.ladder"""
    game, bot, actions = Game.new(seed="42"), StrongBot(), []
    while not game.result:
        move = bot.decide(game.view)
        actions += [] if game.view.arrival else [str(move)]
        game = game.play(move)
    assert actions == SEED_42.strip().replace("\n", "; ").split("; ")
    assert (game.view.money_if_scored.total, game.view.maurice.score) == (150, 168)


@pytest.mark.slow
def test_the_bots_rank_as_their_names_say():
    easy = LEVELS["easy"]
    lucky, quick, strong = (simulate(bot, easy, games=12, seed="ranking") for bot in ("random", "quick", "strong"))
    assert lucky.losses[ResultReason.POLICE] + lucky.losses[ResultReason.WAGES] == 12
    assert mean(quick.player) > 100
    assert mean(strong.margin) > mean(quick.margin) + 40
    assert strong.wins >= 6


def test_the_outlook_expects_as_many_cards_as_the_entrance_holds(wander):
    for game in wander(Game.new(LEVELS["easy"], seed="outlook")):
        view, outlook = game.view, ExpectedDeckContents.of(game.view)
        assert 0 <= view.entrance - sum(outlook.entrance) / SHARES <= 28 / SHARES  # each role's share is rounded down
        assert outlook.officers + sum(outlook.travelers) == len(game.deck)
    assert outlook.maurice_score(view) == trace(view.revealed)[-1].score


def test_lanes_add_like_rows_of_numbers():
    lanes = _WeightRowPacker("i", 4)
    total = lanes.pack([5, -7, 0, 2**20]) * 3 + lanes.pack([-16, 22, -1, -(2**20)])
    assert list(lanes.rectified(total)) == [0, 1, 0, 2**21]


def test_a_huge_hand_with_every_power_still_gets_a_legal_move(position):
    annexes = tuple(ANNEXES[id] for id in ("barn", "crypt", "store", "butchers-shop", "gardens", "park", "brewery"))
    view = position(
        "cultivator-1 mechanic-1 newsboy-1 concierge-1 novice-1 monk-1 baron-1 count-1 major-1 peasant-1",
        rooms="monk-2 abbot-1 viscount-1 mechanic-2",
        corpses="novice-2 baron-2 viscount-2 count-2 newsboy-2",
        track=30,
        inn={"annexes": annexes, "graves": ((),) * len(annexes)},
    )
    assert finish_round(StrongBot(), view)[0].result is None

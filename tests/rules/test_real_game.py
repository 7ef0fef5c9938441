import random
from functools import reduce

import pytest

from referee.rules import LEVELS, HouseRule, IllegalMove, Level, deal, trace
from referee.rules.cards import GUESTS
from referee.rules.events import Arrested, Arrived, Kidnapped, RoundBegan, Smuggled, Stabbed
from referee.rules.real_game import RealCardsGame
from referee.rules.real_moves import parse_real_move

NORMAL = LEVELS["normal"]
SHORT = Level("short", 0, (2, 1, 0, 0), 1)
ROUND = "act, investigate, close"


def play(game, moves):
    return reduce(RealCardsGame.play, map(parse_real_move, moves.split(", ")), game)


def dealt(rounds=0, level=NORMAL, house_rules=()):
    """Return a game that the referee deals, at the welcome that follows some rounds."""
    game = RealCardsGame.new(level, seed="42", house_rules=map(HouseRule, house_rules))
    return play(game, ", ".join(["ready, ready", *[ROUND] * rounds]))


def followed(cards, level=NORMAL, house_rules=()):
    """Return a game in which the player has entered these cards, at the actions of the last one."""
    first, *others = (f"card {card}" for card in cards.split())
    game = play(RealCardsGame.new(level, seed=None, house_rules=house_rules), f"ready, ready, ready, {first}")
    return play(game, ", investigate, close, ".join(others))


def legal_notations(game):
    return [str(move) for move in game.legal_moves]


def test_the_legal_moves_of_each_stage():
    anytime = ["bury", "bury peasant", "lose police", "lose wages"]
    assert legal_notations(RealCardsGame.new(NORMAL, seed="42")) == ["ready"]
    assert legal_notations(play(RealCardsGame.new(NORMAL, seed=None), "ready, ready, ready")) == [
        f"card {card}" for card in GUESTS
    ]
    assert legal_notations(dealt()) == ["act", *anytime]
    assert legal_notations(play(dealt(), "act")) == ["investigate", "stab 1", "stab 2", *anytime]
    assert legal_notations(play(dealt(), "act, stab 2, investigate")) == ["close", "bury stabbed 1", *anytime]
    assert legal_notations(dealt(20)) == ["skip", *anytime[2:], *(f"track {n}" for n in range(41))]
    assert len(set(legal_notations(play(dealt(20), "track 0, checks 0")))) == 3 + 2**5
    assert legal_notations(play(dealt(20), "skip")) == []


@pytest.mark.parametrize("seed", ["42", None])
def test_each_legal_move_can_be_played_and_read_back_and_no_other_can(seed):
    others = "ready, act, investigate, close, skip, card P8, stab 0, stab 4, stab 5, bury, bury stabbed 0"
    others += ", bury stabbed 2, lose wages, track 40, track 41, checks 99, checks 100, annexes park, exit 13, exit 14"
    chance, stages = random.Random(1), set()
    for _ in range(6):
        game = RealCardsGame.new(Level("x", 1, (2, 2, 1, 1), 1), seed=seed)
        while moves := game.legal_moves:
            stages.add(game.view.waiting)
            assert [parse_real_move(str(move)) for move in moves] == moves
            for move in set(map(parse_real_move, others.split(", "))) - set(moves):
                with pytest.raises(IllegalMove, match=r"\w\.$"):
                    game.play(move)
            game = game.play(chance.choice([move for move in moves if not str(move).startswith(("lose", "skip"))]))
    assert stages >= {"setup", "actions", "end", "track", "checks", "annexes", "exit", "buried", "unburied"}


@pytest.mark.parametrize("text", ["", "card 9", "fix x 8", "fix 1 9", "stab x", "bury stabbed x", "lose money", "exit"])
def test_what_is_no_move_is_refused(text):
    with pytest.raises(IllegalMove, match=f"“{text}” cannot be played"):
        parse_real_move(text)


@pytest.mark.parametrize("text", ["annexes chapel", "track -1", "track " + "9" * 5000])
def test_what_is_no_line_of_the_count_is_refused(text):
    with pytest.raises(IllegalMove):
        parse_real_move(text)


@pytest.mark.parametrize(("house_rules", "stabs"), [([], 2), (["free-stab"], 3)])
def test_every_round_allows_as_many_stabs_afresh(house_rules, stabs):
    game = dealt(3, house_rules=house_rules)
    for _round in range(2):
        game = play(game, ", ".join(["act", *(f"stab {room + 1}" for room in range(stabs))]))
        assert any(game.view.maurice.rooms)
        assert not [move for move in legal_notations(game) if move.startswith("stab")]
        game = play(game, ", ".join(["investigate, close", *[ROUND] * stabs]))
    assert len(game.view.maurice.stabbed) == 2 * stabs


def test_the_referee_plays_maurice_as_a_trace_does():
    order = [card.guest for card in deal(NORMAL, "42").order]
    game = play(dealt(4), ", ".join(["act, stab 2, investigate, close", *[ROUND] * 15]))
    assert (game.view.maurice, game.view.revealed) == (trace(order, [(5, 2)])[-1], tuple(order))


def test_each_move_gives_its_events():
    g8, g12, g18, g26, p8 = map(GUESTS.get, ("8", "12", "18", "26", "P8"))
    assert dealt().events == (Arrived(g18, 1), RoundBegan(1), Arrived(g26, 2))
    full = followed("26 12 P8 18 8")
    assert full.events == (Arrived(g8, None), Kidnapped(g26))
    assert play(full, "investigate").events == play(full, "lose wages").events == (Arrested(p8, g26, 3),)
    assert play(full, "stab 4").events == (Stabbed(g12, 4),)
    assert play(full, "stab 3, investigate").events == (Smuggled(g26),)
    assert play(full, "fix 0 18").events == play(full, "bury").events == ()


def test_events_of_two_kinds_are_never_equal():
    card = GUESTS["18"]
    assert Kidnapped(card) != Smuggled(card)
    assert Smuggled(card) not in [Kidnapped(card), (card,), Smuggled(GUESTS["8"])]
    assert len({Kidnapped(card), Smuggled(card), Smuggled(card)}) == 2


def test_a_mended_game_is_the_one_with_the_right_card_and_keeps_its_house_rules():
    rules = [HouseRule.TRAVELERS_ONLY]
    wrong, right = (play(followed(cards, house_rules=rules), "bury peasant") for cards in ("8 12 18", "8 26 18"))
    assert play(wrong, "fix 1 26") == right


def test_a_card_is_only_doubted_once():
    def reason(game, move):
        return getattr(game.level_conflict(parse_real_move(move)), "reason", None)

    insisted = play(followed("P8 12"), "investigate, close")
    assert [reason(insisted, move) for move in ("card 8", "fix 1 8", "fix 0 P12")] == [None, None, "doubt-police-first"]


def test_a_fix_does_not_doubt_again_a_later_card_that_was_insisted_on():
    assert followed("8 P8 P12").level_conflict(parse_real_move("fix 0 12")) is None


def test_the_first_reshuffle_comes_when_the_entrance_is_used_up():
    assert [dealt(level=level).view.first_reshuffle for level in (NORMAL, Level("x", 12, (11, 11, 10, 10), 0))] == [
        13,
        5,
    ]


def test_the_count_decides_the_game():
    def end(count, house_rules=()):
        view = play(dealt(2, SHORT, house_rules), count).view
        return view.result, view.final_money and view.final_money.total, view.buried, view.waiting

    assert end("track 1, checks 0, annexes, buried 1, unburied 0") == (("win", "money"), 1, 1, None)
    assert end("track 0, checks 0, annexes, buried 1, unburied 0") == (("draw", "money"), 0, 1, None)
    assert end("track 1, checks 0, annexes, buried 0, unburied 0")[0] == ("loss", "burials")
    assert end("track 1, checks 0, annexes, buried 1, unburied 1")[0] == ("loss", "unburied")
    rich = "track 30, checks 2, annexes park greenhouse stables park, exit 1, exit 3, buried 1, unburied 0"
    assert [end(rich, rules)[1] for rules in ([], ["uncapped-bonuses"])] == [60, 72]
    assert end("track 1, checks 0, annexes, buried 4") == (None, None, 4, "unburied")
    assert end("track 1, checks 0, annexes, buried 4, skip") == (None, None, 0, None)
    assert end("track 1, lose police") == (("loss", "police"), None, 0, None)


def test_burying_a_stabbed_corpse_takes_that_one_and_leaves_the_other():
    game = play(followed("8 12 18"), "stab 1, stab 2")
    assert [[str(corpse) for corpse in play(game, f"bury stabbed {nth}").view.unburied] for nth in (1, 2)] == [
        ["12"],
        ["18"],
    ]


@pytest.mark.parametrize(("house_rules", "buried"), [((), 2), ([HouseRule.TRAVELERS_ONLY], 1)])
def test_a_buried_peasant_counts_unless_the_house_says_otherwise(house_rules, buried):
    assert play(dealt(house_rules=house_rules), "bury peasant, bury").view.buried == buried


@pytest.mark.parametrize(
    ("moves", "reason", "facts"),
    [
        ("fix 9 8", "fix-round", {"round": 9}),
        ("stab 1, investigate, close, card 8, stab 4, fix 1 P8", "stab-empty", {"room": 4, "occupied": [1, 2, 3]}),
        ("fix 9 bury", "fix-nothing", {"round": 9}),
        ("fix 0 stab 1", "fix-nothing", {"round": 0}),
        ("bury, fix 4 remove 2", "fix-nothing", {"round": 4}),
        ("bury, fix 4 remove 0", "fix-nothing", {"round": 4}),
        ("stab 1, fix 3 bury stabbed 1", "fix-corpse", {"round": 3}),
        ("stab 1, stab 2, investigate, fix 4 stab 3", "stab-too-many", {}),
        ("fix 1 8 then 2", "not-now", {"text": "fix 1 8 then 2"}),
    ],
)
def test_a_fix_that_cannot_be_is_refused_with_its_reason(moves, reason, facts):
    with pytest.raises(IllegalMove) as refusal:
        play(followed("8 12 18 26 8"), moves)
    assert (refusal.value.reason, refusal.value.facts) == (reason, facts)


@pytest.mark.parametrize(
    ("moves", "reason", "most"),
    [("track 41", "track-limit", 40), ("track 0, checks 0, annexes park, exit 14", "count-too-high", 13)],
)
def test_the_count_stops_at_what_the_box_holds(moves, reason, most):
    with pytest.raises(IllegalMove) as refusal:
        play(dealt(20), moves)
    assert (refusal.value.reason, refusal.value.facts["most"]) == (reason, most)


def test_a_sudden_loss_still_lets_maurice_sell_his_captive():
    game = followed("8 12 18 26 8")
    assert (game.view.maurice.score, play(game, "lose police").view.maurice.score) == (0, 8)

"""Properties that hold at every move of seeded random games."""

import random
from collections import Counter
from dataclasses import replace
from functools import reduce

import pytest

from referee.rules import (
    ANNEXES,
    LEVELS,
    ROLES,
    Bribe,
    Build,
    Bury,
    Game,
    HouseRule,
    IllegalMove,
    Kill,
    Level,
    Pass,
    Place,
    Stab,
    deal,
    parse_move,
)
from referee.rules.cards import PEASANTS, TRAVELERS
from referee.rules.proposals import proposed_moves
from tests.positions import at

SEEDS = range(24)


def play_random_game(seed):
    """Play at random but avoid sudden losses, so that games reach their reshuffles and their end."""
    chance = random.Random(seed)
    level = chance.choice([*LEVELS.values(), Level("crowded", 12, (11, 11, 10, 10), 3)])
    rules = [rule for rule in HouseRule if chance.random() < 0.3]
    game = Game.new(level, seed=str(seed), house_rules=rules)
    games, moves = [game], []
    while not game.result:
        tried = [chance.choice(game.legal_moves) for _ in range(12)]
        move = min(tried, key=lambda move: risk(game.view.after(move)[0]))
        game = game.play(move)
        games.append(game)
        moves.append(move)
    return games, moves


def risk(view):
    return (
        bool(view.result),
        bool(view.inn.corpses) and (view.inn.has_police or view.round_over),
        view.inn.track < view.inn.wages + 2,
    )


@pytest.fixture(scope="module")
def played():
    return [play_random_game(seed) for seed in SEEDS]


def test_the_games_cover_the_rules(played):
    assert {type(move) for _games, moves in played for move in moves} >= {Place, Bribe, Build, Kill, Bury, Pass}
    assert sum(games[-1].view.rounds_left == 0 for games, _moves in played) >= 5
    assert max(games[-1].reshuffles for games, _moves in played) >= 2


def test_every_card_is_in_exactly_one_place(played):
    for games, _moves in played:
        removed = deal(games[0].view.level, games[0].seed).removed
        for game in games:
            view, inn, maurice = game.view, game.view.inn, game.view.maurice
            places = [game.deck, game.entrance, removed, view.exit, [view.arrival, maurice.cellar], maurice.rooms]
            places += [
                maurice.tunnel,
                maurice.station,
                inn.rooms,
                inn.hand,
                inn.bistro,
                inn.builders,
                inn.corpses,
                *inn.graves,
            ]
            assert Counter(card for place in places for card in place if card) == Counter(TRAVELERS + PEASANTS[:4])
            assert view.entrance == len(game.entrance)
            assert {*view.unseen, *view.reshuffled} == {*game.deck, *game.entrance, *removed}


def test_money_and_graves_stay_in_bounds(played):
    for games, _moves in played:
        for view in (game.view for game in games):
            assert view.inn.track >= 0
            assert view.inn.track <= 40 or HouseRule.UNLIMITED_WEALTH in view.house_rules
            assert all(len(grave) <= annex.rank for annex, grave in zip(view.inn.annexes, view.inn.graves, strict=True))


def test_a_journal_replays_to_the_same_game(played):
    for games, moves in played:
        assert reduce(Game.play, map(str, moves), games[0]) == games[-1]


def crowded_view(chance):
    """Return a position richer than random play reaches: many annexes, corpses and accomplices."""

    def some(pool, most):
        return " ".join(chance.sample(pool.split(), chance.randint(0, most)))

    return at(
        rooms=some("baron viscount count brigadier -", 4),
        hand="mechanic newsboy monk major " * (chance.random() < 0.4)
        + some("concierge novice novice peasant peasant", 3),
        annexes=some("crypt store butchers-shop brewery chapel parlor workshop workshop abbots-cellar", 5),
        corpses=some("cultivator cultivator representative abbot", 3),
        maurice=some("duke prince -", 3),
        bistro=chance.randint(0, 4),
        house_rules=["free-stab"] * (chance.random() < 0.3),
        actions=chance.randint(1, 2),
        track=chance.randint(0, 40),
    )


def any_move(view, chance):
    """Return a random move that is often legal and often nearly so."""
    inn = view.inn

    def roles(cards, most):
        pool = [card.role for card in cards] + [chance.choice(list(ROLES.values()))] * (chance.random() < 0.2)
        return tuple(chance.sample(pool, chance.randint(0, min(most, len(pool)))))

    room, payment = chance.randint(0, 5), roles(inn.hand, 4)
    rooms = tuple(chance.choices(range(1, 5), k=chance.choice([0, 1, 1, 2, 3])))
    graves = tuple((role, chance.choice([*inn.annexes, ANNEXES["park"]])) for role in roles(inn.corpses, 3))
    peasants = chance.choice([0, 0, 0, 1, 2, 3, 4, 5])
    builder = chance.choice([*roles(inn.hand, 1), ROLES["monk"]])
    return chance.choice(
        [
            Place(room),
            Pass(room - 1),
            Stab(room, payment),
            Bribe(rooms, peasants, payment),
            Kill(rooms, peasants, payment),
            Build(builder, chance.choice([None, room]), payment),
            Bury(graves, payment),
            *(
                [replace(move, payment=payment)]
                if view.legal_moves and hasattr(move := chance.choice(view.legal_moves), "payment")
                else []
            ),
        ]
    )


def is_accepted(view, move):
    try:
        view.after(move)
    except IllegalMove as refusal:
        assert str(refusal).endswith((".", ")."))  # noqa: PT017 - every reason has its sentence
        return False
    return True


def test_each_listed_move_applies_and_no_other_does(played):
    chance = random.Random(1)
    views = [game.view for games, _moves in played for game in games[::9] + games[-1:]]
    seen = Counter()
    for view in views + [crowded_view(chance) for _ in range(150)]:
        listed = list(view.legal_moves)
        assert len(set(listed)) == len(listed) == len(view.legal_moves)
        assert all(is_accepted(view, move) and parse_move(str(move)) == move for move in listed)
        assert set(proposed_moves(view)) <= set(listed)
        for move in (any_move(view, chance) for _ in range(60)):
            assert is_accepted(view, move) == (move in listed), move
            seen[type(move), move in listed] += 1
    assert len(seen) == 14  # every kind of move was met both legal and not

import random

import pytest

from referee.lab.bots.quick import QuickBot
from referee.rules import CARDS, Game
from referee.rules.inn import Inn


@pytest.fixture
def position():
    """Return a function that makes a view at the actions of round 5, or as given. Cards are named by their ids."""

    def cards(ids):
        return tuple(None if id == "-" else CARDS[id] for id in ids.split())

    def make(hand="", rooms="- - - -", corpses="", track=10, round=5, inn=None, house_rules=(), **others):
        game = Game.new(seed="position", house_rules=house_rules)
        while game.view.round < round or game.view.arrival:
            game = game.play(game.legal_moves[0] if game.view.arrival else "pass")
            game = game._replace(view=game.view._replace(inn=game.view.inn._replace(track=10)))
        inn = Inn(rooms=cards(rooms), hand=cards(hand), corpses=cards(corpses), track=track, **(inn or {}))
        return game.view._replace(inn=inn, **others)

    return make


@pytest.fixture
def wander():
    """Return a generator of the states of a game played sensibly, but for a safe random move now and then."""

    def games(game, random_share=0.3):
        rng = random.Random(game.seed)
        while not game.result:
            yield game
            after = game.play(rng.choice(game.legal_moves))
            is_safe = not after.result and not after.view.inn.corpses and after.view.inn.wages < after.view.inn.track
            game = after if is_safe and rng.random() < random_share else game.play(QuickBot().decide(game.view))

    return games

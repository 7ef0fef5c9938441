import json
from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from referee.lab import score_odds
from referee.lab.forecast import forecast
from referee.lab.stabbing import stabbed_odds
from referee.rules import LEVELS, Guest, Level, Maurice, deal, trace
from referee.rules.cards import POLICE, VALUES

# From a separate model, of 1,500 deals each.
MEANS = {"easy": (182, 158, 135, 119), "normal": (210, 185, 161, 145), "expert": (228, 202, 177, 155)}


@pytest.mark.parametrize("name", LEVELS)
def test_the_means_are_those_of_a_separate_model(name):
    means = [float(stabbed_odds(LEVELS[name], stabs).mean) for stabs in range(4)]
    assert means == pytest.approx(MEANS[name], abs=1.1)


def plain_score(order, prey, most):
    """Return Maurice's score for an order of his cards, by playing the simple way of stabbing on the engine."""
    maurice, last = Maurice().welcome(order[0])[0], 1
    for round, card in enumerate(order[1:], 1):
        maurice = maurice.welcome(card)[0]
        rooms = [room for room, guest in enumerate(maurice.rooms, 1) if guest == Guest(prey, False)]
        if rooms and round >= last + 4 and len(maurice.stabbed) < most:
            maurice, last = maurice.stab(rooms[-1])[0], round
        maurice = maurice.investigate()[0]
    return maurice.score


def orders_of(counts):
    if not any(counts.values()):
        yield ()
    for value in (value for value, count in counts.items() if count):
        yield from ((Guest(value, False), *rest) for rest in orders_of(counts | {value: counts[value] - 1}))


def every_deal(level):
    """Yield each order of Maurice's cards with its weight, for a level of one officer."""
    officers = Counter(card.guest for card in POLICE)
    for travelers in orders_of(dict(zip(VALUES, level.values, strict=True))):
        for seat, (officer, copies) in product(range(1, level.rounds + 1), officers.items()):
            yield (*travelers[:seat], officer, *travelers[seat:]), copies


@pytest.mark.parametrize(("values", "prey", "stabs"), [((8, 0, 0, 2), 26, 2), ((7, 1, 1, 0), 18, 1)])
def test_the_odds_are_those_of_every_deal_played_out(values, prey, stabs):
    level, scores = Level("small", 1, values, 0), Counter()
    for order, weight in every_deal(level):
        scores[plain_score(order, prey, stabs)] += weight
    assert stabbed_odds(level, stabs).scores == {score: Fraction(n, scores.total()) for score, n in scores.items()}


def test_odds_with_stabs_have_the_same_fields_and_state_their_way(maurice):
    plain, stabbed = (json.loads(maurice("odds", *more, "--json").stdout) for more in ((), ("--stabs", 2)))
    assert plain.keys() == stabbed.keys()
    assert (Fraction(plain["mean"]), stabbed["percentiles"]["50"]) == (score_odds(LEVELS["normal"]).mean, 162)
    said = " ".join(maurice("odds", "--stabs", 1000, "--values", "9,5,5,0").stdout.split())
    assert "18F traveler as soon as one is in his rooms, from round 5" in said


@pytest.mark.parametrize("top", [8, 26])
def test_a_back_that_shows_narrows_the_forecast_to_the_deals_that_have_it(top):
    level = Level("small", 1, (5, 0, 1, 2), 0)
    seen = tuple(Guest(value, False) for value in (26, 8, 18, 8))
    unstabbed, stabbed, police = Counter(), Counter(), 0
    for order, weight in every_deal(level):
        if order[:4] == seen and order[4].value == top:
            unstabbed[trace(order)[-1].score] += weight
            stabbed[trace(order, [(3, 2)])[-1].score] += weight
            police += weight * order[4].is_police
    ahead, deals = forecast(level, seen, trace(seen)[-1], top), unstabbed.total()
    assert ahead.odds.scores == {score: Fraction(n, deals) for score, n in unstabbed.items()}
    assert ahead.police_next == Fraction(police, deals)
    assert ahead.stabs[2] == Fraction(sum(unstabbed.elements()) - sum(stabbed.elements()), deals)


def test_a_back_that_no_card_left_can_have_gives_no_forecast():
    order = deal(Level("small", 0, (5, 0, 1, 2), 0), "1").order
    assert forecast(Level("small", 0, (5, 0, 1, 2), 0), order[:2], trace(order[:2])[-1], 12) is None

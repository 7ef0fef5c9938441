import json
from collections import Counter
from fractions import Fraction
from itertools import permutations, product
from pathlib import Path

import pytest

from referee.cli.odds import score_chart
from referee.lab import Odds, score_odds
from referee.lab.forecast import forecast
from referee.rules import LEVELS, Game, Guest, Level, Maurice, deal, trace
from referee.rules.cards import GUESTS, POLICE, VALUES
from referee.rules.real_view import RealCardsView
from referee.table.advice import forecast_text
from referee.words.numbers import format_percent

CASES = json.loads((Path(__file__).parent.parent / "cases" / "odds.json").read_text())
NORMAL = LEVELS["normal"]


def guests(text):
    return [GUESTS[word] for word in text.split()]


def every_order(level):
    """Yield each order of Maurice's cards with its weight, by listing them all."""
    travelers = [Guest(value, False) for value, n in zip(VALUES, level.values, strict=True) for _ in range(n)]
    officers = Counter(tuple(card.guest for card in drawn) for drawn in permutations(POLICE, level.police))
    seats = product(*map(range, level.pile_sizes)) if level.police else [()]
    for cards, places, (police, weight) in product(set(permutations(travelers)), seats, officers.items()):
        order, start = list(cards), 1
        for size, place, officer in zip(level.pile_sizes, places, police, strict=False):
            order.insert(start + place, officer)
            start += size
        yield order, weight


def shares(weighted):
    """Turn weighted scores into the chance of each."""
    counts = Counter()
    for score, weight in weighted:
        counts[score] += weight
    return {score: Fraction(weight, counts.total()) for score, weight in counts.items()}


def during_actions(order, round, stabs=()):
    before = trace(order[:round], stabs)[-1] if round > 1 else Maurice().welcome(order[0])[0]
    return before.welcome(order[round])[0]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_the_odds_are_those_of_the_reference_cases(maurice, case):
    values = ",".join(map(str, case["values"]))
    document = json.loads(maurice("odds", "--police", case["police"], "--values", values, "--json").stdout)
    assert (document["format"], document["mean"], document["scores"]) == (1, case["mean"], case["scores"])


@pytest.mark.parametrize(
    ("police", "values"), [(0, (2, 1, 2, 1)), (1, (1, 2, 1, 2)), (3, (4, 0, 0, 2)), (1, (1, 1, 0, 0))]
)
def test_the_odds_are_what_listing_every_deal_gives(police, values):
    level = Level("small", police, values, 0)
    assert score_odds(level).scores == shares((trace(order)[-1].score, weight) for order, weight in every_order(level))


@pytest.mark.parametrize(("police", "values"), [(12, (11, 11, 10, 10)), (14, (16, 16, 4, 4)), (14, (15, 0, 0, 0))])
def test_the_largest_levels_add_up_to_one_and_cover_their_deals(police, values):
    level = Level("large", police, values, 7)
    odds = score_odds(level)
    assert sum(odds.scores.values()) == 1
    assert list(odds.scores) == sorted(odds.scores)
    assert {trace(deal(level, str(seed)).order)[-1].score for seed in range(50)} <= odds.scores.keys()


def test_percentiles_and_the_chance_to_beat_him():
    odds = Odds({10: Fraction(1, 4), 20: Fraction(1, 4), 40: Fraction(1, 2)})
    assert [odds.percentile(p) for p in (0, 25, 26, 50, 51, 100)] == [10, 10, 20, 20, 40, 40]
    assert [odds.chance_to_beat(money) for money in (10, 11, 40, 41)] == [0, Fraction(1, 4), Fraction(1, 2), 1]
    assert odds.mean == Fraction(55, 2)


@pytest.mark.parametrize("p", [-1, 101])
def test_a_percentile_past_either_end_is_refused(p):
    with pytest.raises(ValueError, match="0 to 100"):
        score_odds(NORMAL).percentile(p)


@pytest.mark.parametrize(
    ("seen", "earlier"), [("8 26 8", ()), ("8 P12 26 8 26", ()), ("26 8 8 26 P8", ((2, 2),)), ("8 8 26 P18 8 26", ())]
)
def test_a_forecast_is_what_listing_the_deals_that_begin_alike_gives(seen, earlier):
    level, revealed = Level("small", 2, (4, 0, 0, 3), 0), guests(seen)
    round = len(revealed) - 1
    alike = [(order, weight) for order, weight in every_order(level) if order[: round + 1] == revealed]
    ahead = forecast(level, revealed, during_actions(revealed, round, earlier))

    def odds(*stabs):
        return Odds(shares((trace(order, [*earlier, *stabs])[-1].score, weight) for order, weight in alike))

    assert ahead.odds.scores == odds().scores
    assert ahead.police_next == shares((order[round + 1].is_police, weight) for order, weight in alike).get(True, 0)
    assert len(ahead.stabs) >= 3
    assert ahead.stabs == {room: odds().mean - odds((round, room)).mean for room in ahead.stabs}


def test_a_forecast_counts_an_officer_whom_a_stab_sends_down_the_tunnel():
    level, revealed = Level("small", 1, (6, 0, 0, 0), 0), guests("8 P26 8 8 8")
    stabbed = Maurice(rooms=(*guests("8 8 8 P26"),))
    assert forecast(level, revealed, stabbed).odds.scores == {26 + 8: 1}


def test_two_deals_with_the_same_revealed_cards_give_the_same_forecast():
    by_opening = {}
    for seed in range(40):
        game = Game.new(seed=str(seed))
        by_opening.setdefault(tuple(card.guest for card in game.view.revealed), []).append(game)
    one, other = max(by_opening.values(), key=len)[:2]
    assert [card.guest for card in one.deck] != [card.guest for card in other.deck]
    assert forecast(NORMAL, one.view.revealed, one.view.maurice) == forecast(
        NORMAL, other.view.revealed, other.view.maurice
    )


def forecast_lines(level, revealed, maurice):
    paragraphs, stabs, _standing = forecast_text(
        RealCardsView(level, frozenset(), True, revealed=revealed, maurice=maurice)
    )
    return [*paragraphs, *stabs.values()]


def test_a_forecast_in_words():
    revealed = guests("18 8 26 P12 12")
    assert forecast_lines(NORMAL, revealed, during_actions(revealed, 4)) == [
        "With no more stabs, Maurice ends with about 208F: from 192 to 224F at least 8 times in 10, "
        "and never more than 250F.",
        "Chance that his next card is an officer: 0%.",
        "What a stab now would cost him, on average:",
        "room 1, the 12F traveler: 12F",
        "room 2, the 12F officer: he would gain 18F",
        "room 3, the 26F traveler: 26F",
        "room 4, the 8F traveler: 8F",
    ]


def test_in_the_last_round_his_score_is_known():
    order = deal(NORMAL, "42").order
    lines = forecast_lines(NORMAL, order, during_actions(order, 20))
    assert lines[:2] == [
        f"With no more stabs, Maurice ends with {trace(order)[-1].score}F.",
        "He has no card left to reveal.",
    ]


@pytest.mark.parametrize("seen", ["P8 8", "8 P8 P8", "26 26 26 26 26", "8 8 8 8 12 12 12 12 12 18 18", "8 " * 22])
def test_cards_that_the_level_cannot_deal_get_no_forecast(seen):
    assert forecast_lines(NORMAL, guests(seen), Maurice()) == [
        "No forecast can be made: the cards revealed do not fit this level."
    ]


@pytest.mark.parametrize(
    ("chance", "shown"), [(0, "0%"), (1e-9, "<0.1%"), (0.256, "25.6%"), (0.9999, ">99.9%"), (1, "100%")]
)
def test_a_chance_is_never_rounded_to_a_certainty(chance, shown):
    assert format_percent(chance) == shown


def test_the_chart_has_a_bar_for_each_band_in_proportion():
    odds = Odds({100: Fraction(1, 4), 109: Fraction(1, 2), 120: Fraction(1, 4)})
    assert score_chart(odds, 30, ascii_only=True) == [
        "  100-109F 75.0% ############",
        "  110-119F    0%",
        "  120-129F 25.0% ####",
    ]


@pytest.mark.parametrize("columns", [80, 50])
@pytest.mark.parametrize("language", ["en", "fr"])
def test_the_report_fits_the_terminal(maurice, monkeypatch, columns, language):
    monkeypatch.setenv("COLUMNS", str(columns))
    lines = maurice("odds", "--police", 12, "--values", "11,11,10,10", "--lang", language).stdout.splitlines()
    assert columns - 2 <= max(map(len, lines)) <= columns


def test_the_report_gives_the_mean_the_range_and_a_sum_s_chance(maurice):
    said = maurice("odds", "--beat", 200).stdout
    assert "He averages 209.6F, and ends with 164 to 260F." in said
    assert "200F beats him in 22.5% of games." in said
    document = json.loads(maurice("odds", "--beat", 165, "--json").stdout)
    assert document["beat"] == {"money": 165, "chance": "9/18088"}
    assert (document["lowest"], document["percentiles"]["50"], document["highest"]) == (164, 210, 260)


def test_a_level_with_one_score_needs_no_chart(maurice):
    assert (
        "He always ends with 0F.\n\n  1F beats him in 100% of games." in maurice("odds", "--values", "3,0,0,0").stdout
    )

import hashlib
import unicodedata
from collections import Counter
from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from referee.rules import LEVELS, Level, RuleError, deal
from referee.rules.cards import TRAVELERS
from referee.rules.deals import reshuffle
from referee.rules.shuffle import RandomStream

NORMAL = LEVELS["normal"]


@st.composite
def levels(draw):
    police = draw(st.integers(0, 14))
    values = [draw(st.integers(4, 10)) for _ in range(4)]
    return Level("custom", police, tuple(values), 7)


def chi_squared(counts, cells):
    expected = sum(counts.values()) / cells
    return sum((n - expected) ** 2 / expected for n in [*counts.values(), *[0] * (cells - len(counts))])


def test_a_seed_keeps_its_deal():
    assert " ".join(card.id for card in deal(NORMAL, "42").order) == (
        "abbot-3 archbishop-1 major-1 count-3 baron-4 cultivator-3 count-1 mechanic-3 monk-1 abbot-1 novice-3"
        " monk-3 baron-1 brigadier-2 monk-4 bishop-1 gardener-1 monk-2 marquis-1 count-2 concierge-3"
    )


@pytest.mark.parametrize(
    ("level", "digest"),
    [
        (LEVELS["easy"], "c1a1b74cafb3c1ef"),
        (NORMAL, "f0af12527c2b514a"),
        (LEVELS["expert"], "6d7f42aa83a8f614"),
        (Level("x", 4, (4, 5, 6, 4), 7), "ca8b878f39c4aacb"),
        (Level("x", 0, (9, 1, 0, 12), 7), "e5f32eb8dd9c5817"),
    ],
)
def test_every_card_of_many_deals_and_reshuffles_is_pinned(level, digest):
    assert fingerprint(level) == digest


def fingerprint(level):
    cards = []
    for seed in ["crimson lantern", "Été", "2026-12-25", *map(str, range(30))]:
        dealt = deal(level, seed)
        cards += [*dealt.order, *dealt.player, *dealt.removed, *reshuffle(level, dealt.seed, 1, dealt.player)]
    return hashlib.sha256(" ".join(card.id for card in cards).encode()).hexdigest()[:16]


@given(levels(), st.integers())
def test_every_traveler_is_in_one_place_and_each_pile_has_one_officer(level, number):
    dealt = deal(level, str(number))
    assert Counter([*dealt.order, *dealt.player, *dealt.removed]) == Counter(TRAVELERS)
    assert [sum(card.is_police for card in pile) for pile in dealt.piles] == ([1] * level.police or [0])
    assert not dealt.room1.is_police
    assert Counter(c.value for c in dealt.order if not c.is_police) == dict(
        zip((8, 12, 18, 26), level.values, strict=True)
    )
    sizes = [len(pile) for pile in dealt.piles]
    assert sizes == sorted(sizes, reverse=True)
    assert sizes[0] - sizes[-1] <= 1
    assert len(dealt.player) % 4 == 0
    assert len(dealt.removed) < 4


def test_case_outer_spaces_and_composition_make_no_difference():
    assert deal(NORMAL, unicodedata.normalize("NFD", "  ÉTÉ Rouge\u00a0")) == deal(NORMAL, "été rouge")
    assert deal(NORMAL, "ete rouge").order != deal(NORMAL, "été rouge").order


@given(st.text(min_size=1).filter(str.strip))
def test_the_normal_form_of_a_seed_gives_the_same_deal(seed):
    dealt = deal(NORMAL, seed)
    assert deal(NORMAL, dealt.seed) == dealt


@pytest.mark.parametrize("seed", ["", "  \t", "\udcff"])
def test_a_seed_that_is_empty_or_not_text_is_refused(seed):
    with pytest.raises(RuleError, match="The seed is"):
        deal(NORMAL, seed)


def test_the_name_and_the_burials_do_not_change_a_deal():
    assert deal(Level("mine", 2, (4, 5, 6, 4), 11), "42")[1:] == deal(NORMAL, "42")[1:]


def test_each_reshuffle_has_its_own_stream_and_ignores_the_exits_order():
    cards = TRAVELERS[:30]
    assert reshuffle(NORMAL, "a", 1, cards) == reshuffle(NORMAL, "a", 1, cards[::-1])
    assert reshuffle(NORMAL, "a", 1, cards) != reshuffle(NORMAL, "a", 2, cards)


# The bounds below are chi-squared's 99.9th percentiles.
def test_every_order_of_four_cards_is_as_likely():
    counts = Counter(tuple(RandomStream("test", str(n)).shuffled("abcd")) for n in range(12000))
    assert set(counts) == set(permutations("abcd"))
    assert chi_squared(counts, 24) < 49.7


def test_any_officer_is_as_likely_anywhere_in_a_pile():
    piles = [deal(NORMAL, str(n)).piles[1] for n in range(2000)]
    officers = [(at, card) for pile in piles for at, card in enumerate(pile) if card.is_police]
    assert chi_squared(Counter(at for at, _card in officers), 10) < 27.9
    assert chi_squared(Counter(card for _at, card in officers), 14) < 34.5


def test_words_that_would_favour_small_numbers_are_thrown_away():
    stream, limit = RandomStream("test", "1"), 3 * 2**30
    assert chi_squared(Counter(stream.below(limit) // 2**30 for _ in range(3000)), 3) < 13.8

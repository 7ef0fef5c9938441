"""The turn card, and the card of each level."""

import re
from pathlib import Path

import pytest

from referee.rules import HouseRule

EVERY_RULE = [f"--house-rule={rule}" for rule in HouseRule]
LONGEST_RULES = [f"--house-rule={rule}" for rule in ("free-stab", "stab-keeps-police", "automatic-checks")]


def card_sides(file):
    """Return the text of each card, as its front and its back."""
    return list(zip(*([sheet.text(card.area) for card in sheet.cards()] for sheet in file), strict=True))


@pytest.mark.parametrize("lang", ["en", "fr"])
@pytest.mark.parametrize("size", ["poker", "bridge"])
def test_the_aid_is_one_sheet_of_six_cards_with_words_on_both_sides(printed, lang, size):
    cards = card_sides(printed("aid", "--lang", lang, "--card-size", size))
    assert len(cards) == 6
    assert min(len(side) for card in cards for side in card) > 70


@pytest.mark.parametrize("lang", ["en", "fr"])
@pytest.mark.parametrize("more", [[], ["--theme=low-ink"], EVERY_RULE, LONGEST_RULES], ids=len)
def test_nothing_is_under_8_points_on_a_poker_card(printed_once, lang, more):
    for sheet in printed_once("aid", "--lang", lang, *more):
        on_cards = [run for run in sheet.words() if any(card.area.holds(run.area) for card in sheet.cards())]
        assert min(run.size for run in on_cards) >= 7.99


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_the_turn_card_has_under_180_words(printed_once, lang):
    assert len(re.findall(r"\S*[^\W\d]\S*", " ".join(card_sides(printed_once("aid", "--lang", lang))[0]))) < 180


def test_the_round_has_three_phases_on_one_grid_and_the_goal_and_the_stab_come_first(kit):
    def places(sheet, starts):
        runs = [run for run in sheet.words() if sheet.cards()[0].area.holds(run.area)]
        return [next(run.area for run in runs if run.text.startswith(start)) for start in starts.split()]

    fronts, backs = kit()["aid"]
    phases, steps = places(fronts, "I.Welcome II.Actions III.End"), places(fronts, "Police Rent Wages")
    assert sorted([*phases, *steps], key=lambda area: area.top) == [*phases, *steps]
    for column in (phases, steps):
        assert [area.left for area in column] == pytest.approx([column[0].left] * 3, abs=0.3)
    assert "The traveler pushed out of room 4 is kidnapped" in fronts.text()
    back = places(backs, "Towin Buryatleast Stab Bribe Pass,orlaunder")
    assert sorted(back, key=lambda area: area.top) == back


@pytest.mark.parametrize(
    ("options", "says", "not_said"),
    [
        ("", "Bury at least 7 corpses (expert: 8),", "travelers, and leave"),
        ("-d expert", "Bury at least 8 corpses,", "(expert"),
        ("--burials 0", "Leave no corpse unburied.", "at least"),
        ("-d easy --house-rule travelers-only", "Bury at least 7 travelers,", "7 corpses"),
        ("--house-rule free-stab", "Stab (free once a round).", "(one action)"),
        ("--house-rule stab-keeps-police", "an officer comes back", "Discard"),
        ("--house-rule unlimited-wealth", "The track does not stop at 40F.", "track stops"),
        ("--house-rule automatic-checks", "take four checks", "track stops"),
    ],
)
def test_the_turn_card_follows_the_level_and_the_house_rules(printed_once, options, says, not_said):
    back = card_sides(printed_once("aid", *options.split()))[0][1]
    assert says in back
    assert not_said not in back


def test_the_barn_has_the_house_rules_on_its_back(printed_once):
    assert (
        "Fortune illimitée : la piste n’est pas limitée à 40F."
        in card_sides(printed_once("aid", "--lang", "fr", *EVERY_RULE))[2][1]
    )


@pytest.mark.parametrize(
    ("options", "name", "counts", "piles", "entrance", "burials", "rounds"),
    [
        ("-d easy", "Easy", [3, 6, 5, 4, 4], "6+1 6+1 6+1", "included. These 48", 7, 21),
        ("-d normal", "Normal", [2, 4, 5, 6, 4], "9+1 9+1", "Remove 1 card, unseen. The 48", 7, 20),
        ("-d expert", "Expert", [2, 3, 5, 5, 6], "9+1 9+1", "Remove 1 card, unseen. The 48", 8, 20),
        (
            "--police 4 --burials 9",
            "Custom",
            [4, 4, 5, 6, 4],
            "5+1 5+1 4+1 4+1",
            "Remove 3 cards, unseen. The 44",
            9,
            22,
        ),
    ],
)
def test_a_level_s_card_has_all_of_its_setup(printed_once, options, name, counts, piles, entrance, burials, rounds):
    *_others, (front, back) = cards = card_sides(printed_once("aid", *options.split()))
    assert len(cards) == 4
    assert [int(count) for count in re.findall(r"× (\d+)", front)] == counts
    assert all(words in front for words in (f"{name}: Maurice", "peasants aside", "face up in his room 1", piles))
    assert ("The larger go on top." in front) == (name == "Custom")
    start = [
        "3 white keys",
        "marker on 5F",
        "no check",
        "2 peasants and the Barn",
        "2 more peasants in the bistro",
        entrance,
    ]
    assert [
        words for words in [*start, f"at least {burials} corpses", f"lasts {rounds} rounds"] if words not in back
    ] == []


def test_without_a_level_each_has_the_card_that_it_has_alone(printed_once):
    together = card_sides(printed_once("aid"))[3:]
    assert together == [card_sides(printed_once("aid", "-d", level))[3] for level in ("easy", "normal", "expert")]


@pytest.mark.parametrize("component", ["aid", "maurice-deck"])
@pytest.mark.parametrize("size", ["poker", "mini"])
def test_a_level_s_own_name_stays_text_however_long(printed, component, size):
    name = "<b>{x} 雪 " + "Ж" * 28
    Path("mine.toml").write_text(f'name = "{name}"\npolice = 14\nvalues = [11, 11, 9, 9]\nburials = 6\n', "utf-8")
    assert "<b>{x}" in printed(component, "-d", "mine.toml", "--card-size", size, "--lang", "fr").text()


def test_without_backs_no_side_is_lost_and_small_cards_take_more_sides(printed):
    def words(*options):
        return sorted(" ".join(printed("aid", "--lang", "fr", *options).card_texts(step=1)).split())

    assert words("--sides", "fronts") == words()
    assert set(words("--card-size", "45x68")) >= set(words())


@pytest.mark.parametrize("layout", ["release/3344125/layout.toml", "printkit/samples/layout-1.toml"])
def test_a_released_layout_prints_the_same_words(printed, layout):
    assert card_sides(printed("aid", "--layout", Path(__file__).parent.parent / layout)) == card_sides(printed("aid"))

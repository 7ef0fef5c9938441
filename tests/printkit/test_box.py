"""The one print for an owner of the game."""

import re
from pathlib import Path

import pytest

from referee.rules import ANNEXES, HouseRule
from referee.words.effects import effects_text
from referee.words.in_force import house_rule_text
from referee.words.names import annex_name
from tests.web.visitor import Visitor

EVERY_RULE = [f"--house-rule={rule}" for rule in HouseRule]
# Each thing that the variant's rules say, and the words that say it on paper.
SETUP = [
    *(
        "× 2",
        "× 4",
        "× 5",
        "× 6",
        "9+1",
        "Put the peasants aside",
        "sort the other travelers by value",
        "may be of any rank",
    ),
    "Shuffle the 19 travelers, without the officers, and put one face up in Maurice’s room 1",
    "Add an officer to each, and shuffle it",
    "all the other travelers, officers included. Remove 1 card, unseen. The 48 left are your Entrance",
    "one key of your own and 3 white keys",
    "marker on 5F. You start with no check",
    "2 peasants and the Barn (the box’s aid card). Put 2 more peasants in the bistro",
    "lasts 20 rounds",
    "variant of The Bloody Inn",
]
# These are in their published order.
RULES = [
    "I. Welcome travelers",
    "Shift his travelers one room to the right",
    "the traveler pushed out of room 4 is kidnapped, and goes face down into the cellar",
    "Draw 4 travelers from your Entrance, one at a time",
    "II. Actions",
    "He does nothing",
    "Take 2 actions",
    "Laundered money never comes back",
    "III. End of the round",
    "both cards go to the police station",
    "the captive is sold, and goes to the tunnel. With an empty cellar, nothing happens",
    "If an officer is in one of your rooms and you have an unburied corpse, you lose",
    "His travelers stay, and earn him nothing",
    "Gain 1F for each occupied room with your key",
    "Pay 1F a card in hand",
    "12F 8F 18F 12F 26F 3. No police: the captive is sold, and Maurice scores 26F.",
    "8F 18F 12F 12F 26F 2. The officer frees the captive.",
    "an artisan, a merchant, a religious card and an officer",
    "The corpse is yours, and must be buried",
    "The round that reveals his last card is the last",
    "your track, and 10F a check. He scores the values in the tunnel",
    "End with more money than Maurice. Bury at least 7 corpses",
    "At the end of any round: an officer in your rooms finds an unburied corpse; or your track cannot pay your wages",
    "At the scoring: you have a corpse unburied, too few buried, or less money than Maurice",
    "* Our own ruling",
]


def test_the_first_page_has_the_setup_the_second_every_rule_in_order_and_the_last_every_annex(printed_once):
    setup, rules, *_others, annexes = (sheet.text() for sheet in printed_once("box"))
    assert [words for words in SETUP if words not in setup] == []
    assert sorted(RULES, key=rules.index) == RULES
    assert rules.startswith("Rules Level: normal")
    assert "Cut" not in rules
    assert "the number of corpses that it holds. The Barn holds 1" in annexes
    for annex in (annex for annex in ANNEXES.values() if annex.type):
        assert annex_name(annex).replace("'", "’") in annexes
        assert effects_text(annex) in annexes


def test_the_goal_is_the_largest_text_of_its_section(printed_once):
    runs = printed_once("box")[0].words()
    heading, goal = (next(run for run in runs if run.text.startswith(start)) for start in ("Yourgoal", "Towin"))
    assert max(run.size for run in runs if run.area.top > heading.area.bottom) == goal.size > 12


@pytest.mark.parametrize("lang", ["en", "fr"])
@pytest.mark.parametrize(
    "more",
    [
        [],
        ["--paper=letter", "--margin=15"],
        ["--paper=letter", "--margin=15", *EVERY_RULE],
    ],
)
def test_it_is_six_one_sided_pages_within_the_margins(printed, lang, more):
    box = printed("box", "--lang", lang, "-d", "expert", *more)
    assert (box.path.name, len(box), box.reader.viewer_preferences["/Duplex"]) == ("box-expert.pdf", 6, "/Simplex")
    for sheet in box:
        assert sheet.area.grown(0.2 - (15 if more else 5)).holds(sheet.ink())
        assert min(words.size for words in sheet.words()) >= 8.99


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_its_words_fit_the_smallest_paper_with_every_house_rule(printed, lang):
    box = printed("box", "--lang", lang, "--paper=200x279", "--margin=15", "-d", "easy", "-s", "1", *EVERY_RULE)
    for sheet in list(box)[:3]:
        assert sheet.area.grown(-14.8).holds(sheet.ink())


def test_a_large_paper_takes_fewer_and_a_seed_adds_its_stacking_last(printed):
    assert len(printed("box", "--paper", "a3")) == 5
    seeded = printed("boîte", "--seed", "42")
    assert (seeded.path.name, len(seeded)) == ("box-normal-42.pdf", 8)
    setup = printed("setup", "--seed", "42", "-d", "normal")
    assert [seeded[n].text() for n in (0, -2, -1)] == [sheet.text() for sheet in setup]


@pytest.mark.parametrize("first", [0, 2], ids=["turn card", "level"])
def test_each_card_folds_on_the_line_between_its_two_sides(printed_once, first):
    sheet = printed_once("box", *EVERY_RULE)[2]
    front, back = (card.area for card in sheet.cards()[first : first + 2])
    assert (front.right, front.top, front.bottom) == pytest.approx((back.left, back.top, back.bottom), abs=0.01)
    assert any(stroke.start[0] == stroke.end[0] == pytest.approx(back.left, abs=0.01) for stroke in sheet.strokes())


@pytest.mark.parametrize("rule", HouseRule)
def test_the_pages_explain_each_house_rule(printed, rule):
    assert house_rule_text(rule).replace("'", "’") in printed("box", "--house-rule", rule).text()


def test_open_backs_are_explained_even_among_many_house_rules(printed_once):
    assert house_rule_text(HouseRule.OPEN_BACKS).replace("'", "’") in printed_once("box", *EVERY_RULE)[2].text()


def test_a_house_rule_takes_the_place_of_the_ruling_that_it_overrules(printed_once):
    usual, changed = (printed_once("box", *rules).text().replace("*", "") for rules in ((), EVERY_RULE))
    for ruling, instead in (
        ("It uses one of your actions.", "Once a round, a stab uses no action."),
        ("a religious card and an officer, sent from your hand", "an officer, which comes back to you"),
        ("A buried peasant counts", "Buried peasants do not count"),
        ("The 40F stop applies", "added in full, past 40F"),
    ):
        assert ruling in usual
        assert ruling not in changed
        assert instead in changed


def test_it_opens_on_who_maurice_is_and_has_no_ruling_s_number(printed_once):
    box = printed_once("box")
    assert box[0].text().startswith("Setup Level: normal Maurice, the innkeeper’s son, kidnaps travelers")
    assert not re.search(r"\bR\d", box.text() + printed_once("aid").text())


@pytest.mark.parametrize("level", ["easy", "stablehand"])
def test_one_button_on_the_page_gives_the_same_file_at_any_level(printed, level):
    visitor = Visitor().at("page=print")
    assert visitor.page.values("value").count(level) == 2  # in its form, and in that of the whole kit
    file = visitor.press("get", difficulty=level).response.file
    assert (file.name, file.data) == (f"box-{level}.pdf", printed("box", "-d", level).path.read_bytes())


def test_box_comes_first_in_the_help(maurice):
    assert maurice("print", "--help").stdout.partition("Components:")[2].split()[0] == "box"


def test_several_components_come_in_one_call_each_once(maurice, refused):
    assert "by itself" in refused("aid", "layout")
    listed = maurice("print", "aid", "setup", "mat", "aide", "-d", "easy").stdout.split()
    assert listed == [str(Path("output", f"{name}.pdf")) for name in ("aid", "setup-easy", "mat")]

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
RULES = {
    "difficulty": ["× 2", "× 4", "× 5", "× 6", "Bury at least 7 corpses", "9+1", "lasts 20 rounds"],
    "his deck": [
        "Put the peasants aside",
        "sort those by value",
        "police of any rank",
        "Shuffle the 19 travelers, without the police",
        "one face up in Maurice’s room 1",
        "shuffle one police card into each",
        "His deck",
    ],
    "your side": [
        "all the other travelers, police included",
        "Remove 1 card, unseen",
        "The 48 left are your Entrance",
        "marker on 5F",
        "no check",
        "2 peasants and the Barn (the box’s aid card)",
        "2 more in the bistro",
        "one key of your own and 3 white keys",
    ],
    "his places": ["Cellar", "Tunnel", "Police station"],
    "graves": ["the number of corpses that it holds. The Barn holds 1"],
    "welcome": [
        "guests shift right",
        "Reveal his top card",
        "the shift sends room 4’s guest to the cellar",
        "The cellar holds one captive, face down",
        "Lodge 4 travelers",
    ],
    "actions": [
        "He makes no choices",
        "You take 2",
        "an artisan, a merchant, a religious card and an officer",
        "The corpse is yours",
    ],
    "investigation": [
        "Empty cellar: nothing happens",
        "the captive and the rightmost officer go to the police station",
        "only fills the gap: no kidnapping",
        "the captive is sold, and goes to the tunnel",
        "If you lodge an officer and have a corpse unburied, you lose",
        "Police only investigate the inn that they sleep in",
    ],
    "leaving": ["Your guests leave", "Each with your key pays 1F"],
    "wages": ["Pay 1F per card in hand, or lose", "checks, never to be cashed"],
    "the end": [
        "last card is revealed is the last; play it through its wages",
        "Maurice scores the values in the tunnel",
        "with your last guests in the Exit, the annexes that pay at the end do so",
        "your track and 10F a check",
        "end richer than Maurice",
        "Bury at least 7 corpses, and leave none unburied",
    ],
}


def test_the_box_print_says_every_rule_of_the_variant_and_every_annex(printed):
    text = printed("box").text()
    assert [words for said in RULES.values() for words in said if words not in text] == []
    for annex in (annex for annex in ANNEXES.values() if annex.type):
        assert annex_name(annex).replace("'", "’") in text
        assert effects_text(annex) in text


@pytest.mark.parametrize("lang", ["en", "fr"])
@pytest.mark.parametrize(
    "more",
    [
        [],
        ["--paper=letter", "--margin=15"],
        ["--paper=letter", "--margin=15", *EVERY_RULE],
    ],
)
def test_it_is_five_one_sided_pages_within_the_margins(printed, lang, more):
    box = printed("box", "--lang", lang, "-d", "expert", *more)
    assert (box.path.name, len(box), box.reader.viewer_preferences["/Duplex"]) == ("box-expert.pdf", 5, "/Simplex")
    for sheet in box:
        assert sheet.area.grown(0.2 - (15 if more else 5)).holds(sheet.ink())
        assert min(words.size for words in sheet.words()) >= 8.99


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_its_words_fit_the_smallest_paper_with_every_house_rule(printed, lang):
    sheet = printed("box", "--lang", lang, "--paper=200x279", "--margin=15", *EVERY_RULE)[1]
    assert sheet.area.grown(-14.8).holds(sheet.ink())


def test_a_large_paper_takes_fewer_and_a_seed_adds_its_deal_with_its_strip_last(printed):
    assert len(printed("box", "--paper", "a3")) == 4
    seeded = printed("boîte", "--seed", "42")
    assert (seeded.path.name, len(seeded)) == ("box-normal-42.pdf", 8)
    setup = printed("setup", "--seed", "42", "-d", "normal")
    assert [seeded[n].text() for n in (0, 1, 2, -1)] == [sheet.text() for sheet in setup]


def test_its_turn_card_folds_on_the_line_between_its_two_sides(printed):
    sheet = printed("box", *EVERY_RULE)[1]
    front, back = (card.area for card in sheet.cards()[:2])
    assert (front.right, front.top, front.bottom) == pytest.approx((back.left, back.top, back.bottom), abs=0.01)
    assert any(stroke.start[0] == stroke.end[0] == pytest.approx(back.left, abs=0.01) for stroke in sheet.strokes())


@pytest.mark.parametrize("rule", HouseRule)
def test_the_pages_explain_each_house_rule(printed, rule):
    assert house_rule_text(rule).replace("'", "’") in printed("box", "--house-rule", rule).text()


def test_open_backs_are_explained_even_among_many_house_rules(printed):
    assert house_rule_text(HouseRule.OPEN_BACKS).replace("'", "’") in printed("box", *EVERY_RULE)[1].text()


def test_a_house_rule_takes_the_place_of_the_ruling_that_it_overrules(printed):
    usual, changed = (printed("box", *rules)[1].text() for rules in ((), EVERY_RULE))
    for ruling, instead in (
        ("It uses one of your actions.", "Once a round, a stab uses no action."),
        ("a religious card and an officer, sent from your hand", "an officer, which comes back to you"),
        ("A buried peasant counts", "Buried peasants do not count"),
        ("The 40F stop applies", "added in full, past 40F"),
    ):
        assert (ruling in usual, ruling in changed, instead in changed) == (True, False, True)


def test_it_opens_on_who_maurice_is_and_has_two_worked_pictures_and_no_ruling_s_number(printed):
    box = printed("box")
    assert box[0].text().startswith("Setup Level: normal Maurice, the innkeeper’s son, kidnaps his guests")
    assert "12F 8F 18F 12F 26F 3. No police: the captive is sold, and Maurice scores 26F." in box[1].text()
    assert "8F 18F 12F 12F 26F 2. The officer frees the captive." in box[1].text()
    assert "The stab. A stab costs" in box[1].text()
    assert not re.search(r"\bR\d", box.text() + printed("aid").text())


def test_one_button_on_the_page_gives_the_same_file(printed):
    visitor = Visitor()
    visitor.ask("page=print")
    assert ("piece", "box") in visitor.page.hidden
    file = visitor.ask("page=print&piece=box&difficulty=easy&paper=a4&get=0").file
    assert (file.name, file.data) == ("box-easy.pdf", printed("box", "-d", "easy").path.read_bytes())


def test_several_components_come_in_one_call_each_once(maurice, refused):
    assert "by itself" in refused("aid", "layout")
    listed = maurice("print", "aid", "setup", "mat", "aide", "-d", "easy").stdout.split()
    assert listed == [str(Path("output", f"{name}.pdf")) for name in ("aid", "setup-easy", "mat")]

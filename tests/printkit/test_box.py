"""The turn card, and the one print for an owner of the game."""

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
        "shift right",
        "top card takes room 1",
        "room 4’s guest goes to the cellar, face down",
        "Draw 4, one at a",
    ],
    "actions": ["He takes none", "Take 2", "artisan, merchant, religious and police", "The corpse is yours"],
    "investigation": [
        "Empty cellar: nothing happens",
        "the captive and the rightmost officer go to the police station",
        "only fills the gap and nobody is kidnapped",
        "the captive goes to the tunnel",
        "Police in your rooms and a corpse unburied: you lose",
        "Police only investigate the inn that they sleep in",
    ],
    "leaving": ["1F per occupied room with your key", "Guests go to the Exit", "His guests stay"],
    "wages": ["1F per card in hand", "He pays nothing", "If the track cannot pay, you lose", "into a check, for good"],
    "the end": [
        "last card is revealed is the last; play it through its wages",
        "Maurice scores the values in the tunnel",
        "with your last guests in the Exit, the annexes that pay at the end do so",
        "your track and 10F a check",
        "a corpse is unburied at the end",
        "must beat his tunnel, with enough corpses buried (7)",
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
    "more", [[], ["--paper=letter", "--margin=15"], ["--paper=letter", "--margin=15", *EVERY_RULE]]
)
def test_it_is_five_one_sided_pages_within_the_margins(printed, lang, more):
    box = printed("box", "--lang", lang, "-d", "expert", *more)
    assert (box.path.name, len(box), box.reader.viewer_preferences["/Duplex"]) == ("box-expert.pdf", 5, "/Simplex")
    for sheet in box:
        assert sheet.area.grown(0.2 - (15 if more else 5)).holds(sheet.ink())
        assert min(words.size for words in sheet.words()) >= 8.99


def test_a_large_paper_takes_fewer_and_a_seed_adds_its_deal_but_shows_no_card(printed):
    assert len(printed("box", "--paper", "a3")) == 4
    seeded = printed("boîte", "--seed", "42")
    assert (seeded.path.name, len(seeded)) == ("box-normal-42.pdf", 6)
    assert seeded[2].text() == printed("setup", "--seed", "42", "-d", "normal")[1].text()


def test_its_turn_card_folds_on_the_line_between_its_two_sides(printed):
    sheet = printed("box", *EVERY_RULE)[0]
    front, back = (card.area for card in sheet.cards()[:2])
    assert (front.right, front.top, front.bottom) == pytest.approx((back.left, back.top, back.bottom), abs=0.01)
    assert any(stroke.start[0] == stroke.end[0] == pytest.approx(back.left, abs=0.01) for stroke in sheet.strokes())
    assert all(house_rule_text(rule).replace("'", "’") in sheet.text() for rule in HouseRule)


def test_a_house_rule_takes_the_place_of_the_ruling_that_it_overrules(printed):
    usual, free = (printed("box", *rule)[0].text() for rule in ((), ("--house-rule", "free-stab")))
    assert ("R4. A stab sends an" in usual, "R4." in free, "R5." in free) == (True, False, True)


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


@pytest.mark.parametrize("lang", ["en", "fr"])
@pytest.mark.parametrize("size", ["poker", "bridge"])
def test_the_aid_is_three_cards_with_words_on_both_sides(printed, lang, size):
    sides = printed("aid", "--lang", lang, "--card-size", size).card_texts(step=1)
    assert len(sides) == 6
    assert min(map(len, sides)) > 70


def test_the_turn_card_has_the_round_in_order_with_maurice_beside_the_player(kit):
    fronts, backs = kit()["aid"]
    card = fronts.cards()[0].area
    runs = [words for words in fronts.words() if card.holds(words.area)]

    def place(start):
        return next(words.area for words in runs if words.text.startswith(start.replace(" ", "")))

    steps = ["1. Welcome", "2. Actions", "3a. Police", "3b. Travelers leave", "3c. Wages"]
    assert sorted(steps, key=lambda step: place(step).top) == steps
    for his, yours in (("His guests shift", "Draw 4"), ("Empty cellar", "Police in"), ("He pays", "Pay 1F")):
        assert place(his).right < place(yours).left
        assert place(his).top == pytest.approx(place(yours).top, abs=0.5)
    back = backs.text(backs.cards()[0].area)
    assert all(words in back for words in ("Bribe (merchants):", "Stab:", "You lose", "easy 7, normal 7, expert 8"))


def test_without_backs_no_side_is_lost_and_small_cards_take_more_sides(printed):
    def words(*options):
        return sorted(" ".join(printed("aid", "--lang", "fr", *options).card_texts(step=1)).split())

    assert words("--sides", "fronts") == words()
    assert set(words("--card-size", "45x68")) >= set(words())


def test_the_aid_cards_follow_the_level_and_the_house_rules(printed):
    text = " ".join(printed("aid", "--burials", "10", "--lang", "fr", *EVERY_RULE).card_texts(step=1))
    assert "(10)" in text
    assert "Fortune illimitée : la piste n’est pas limitée à 40F." in text

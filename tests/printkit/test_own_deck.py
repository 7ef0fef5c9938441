"""Maurice's own deck, read back from its PDF."""

import json
import re
from collections import Counter
from pathlib import Path

import pytest

from tests.printkit.reading import Pdf
from tests.web.visitor import Visitor

# These are the variant's rows: the police, then the travelers worth 8, 12, 18 and 26F.
TABLE = {"Easy": (3, 6, 5, 4, 4), "Normal": (2, 4, 5, 6, 4), "Expert": (2, 3, 5, 5, 6)}
VALUES = (8, 12, 18, 26)


def faces(file):
    return [text for sheet in file for card in sheet.cards() if "Rank" in (text := sheet.text(card.area))]


def by_value(texts):
    counts = Counter(int(re.match(r"(\d+)F", text)[1]) for text in texts)
    return tuple(counts[value] for value in VALUES)


def test_one_set_on_three_sheets_serves_the_three_levels(printed_once):
    file = printed_once("maurice-deck")
    cards, page = faces(file), file[-1].text()
    assert (file.path.name, len(file), len(cards)) == ("maurice-deck.pdf", 7, 27)
    assert by_value(text for text in cards if "OFFICER" in text) == (1, 1, 1, 1)
    assert all(text.startswith(tuple(f"{value}F Rank {rank}" for rank, value in enumerate(VALUES))) for text in cards)
    for level, (police, *values) in TABLE.items():
        assert by_value(text for text in cards if level in text) == tuple(values)
        assert f"{level} Take the 19 travelers, and draw {police} of the 4 officers." in page
        assert f"{level} {police} {' '.join(map(str, values))}" in page
    assert "two of his officers are never of the same value" in page
    assert "buried face up" in page


@pytest.mark.parametrize("level", TABLE)
def test_its_page_and_the_level_s_card_together_leave_48_cards(printed_once, level):
    page, card = printed_once("maurice-deck", "-d", level)[-1].text(), printed_once("aid", "-d", level).text()
    left_out = re.search(rf"26F {level}((?: \d+)+)", page)[1].split()[:5]
    removed = [int(count) for text in (page, card) for count in re.findall(r"Remove (\d+) card", text)]
    assert 70 - sum(map(int, left_out)) - sum(removed) == 48


def test_all_have_one_back_which_is_no_traveler_s(printed_once):
    backs = [
        (card.form, sheet.text(card.area))
        for sheet in list(printed_once("maurice-deck"))[1:6:2]
        for card in sheet.cards()
    ]
    assert (len(backs), {text for _form, text in backs}, len(set(backs))) == (27, {"Maurice"}, 1)


@pytest.mark.parametrize(
    ("options", "name", "travelers", "officers", "says"),
    [
        ("-d easy", "easy", (6, 5, 4, 4), (1, 1, 1, 1), "draw 3 of the 4 officers"),
        ("-d expert -d normal", "normal-expert", (4, 5, 6, 6), (1, 1, 1, 1), "draw 2 of the 4 officers"),
        ("--police 0 --values 2,0,0,1", "custom-0_2_0_0_1_7", (2, 0, 0, 1), (0, 0, 0, 0), "and no officer"),
        ("--police 5", "custom-5_4_5_6_4_7", (4, 5, 6, 4), (2, 2, 2, 2), "draw 5 of the 8 officers"),
        ("--police 14", "custom-14_4_5_6_4_7", (4, 5, 6, 4), (4, 4, 3, 3), "draw 14 of the 14 officers"),
    ],
)
def test_a_level_gets_just_the_cards_that_it_needs(printed, options, name, travelers, officers, says):
    file = printed("maurice-deck", *options.split())
    assert file.path.name == f"maurice-deck-{name}.pdf"
    assert by_value(text for text in faces(file) if "OFFICER" not in text) == travelers
    assert by_value(text for text in faces(file) if "OFFICER" in text) == officers
    assert says in file[-1].text()
    assert ("never of the same value" in file[-1].text()) == (officers == (1, 1, 1, 1))


@pytest.mark.parametrize(
    ("options", "files"),
    [
        ("--sides short-edge --paper letter --margin 15 --theme low-ink", 1),
        ("--sides fronts --card-size tarot", 1),
        ("--sides fold --bleed 2", 1),
        ("--paper a5", 1),
        ("--paper a6", 2),
        ("--shop makeplayingcards", 2),
    ],
)
def test_it_takes_the_options_of_other_cards_and_always_has_its_page(maurice, options, files):
    made = [Pdf(Path(name)) for name in maurice("print", "maurice-deck", *options.split()).stdout.splitlines()]
    assert (len(made), len(faces(made[0]))) == (files, 27)
    page = made[-1][-1]
    assert "draw 3 of the 4 officers" in page.text()
    assert page.area.grown(0.2 - (15 if "15" in options else 5)).holds(page.ink())
    assert min(run.size for run in page.words()) >= 8.99


def test_turned_by_hand_each_back_is_still_behind_its_front(printed):
    file = printed("maurice-deck", "--sides", "fronts-then-backs")
    assert [re.findall(r"sheet (\d)", sheet.text()) for sheet in file] == [["1"], ["2"], ["3"], []] * 2


def test_as_pictures_and_for_a_tabletop(maurice):
    names = [Path(name).name for name in maurice("print", "maurice-deck", "--format=png", "--dpi=30").stdout.split()]
    assert (len(names), names[-2:]) == (29, ["maurice-deck-back.png", "maurice-deck-page.png"])
    maurice("print", "maurice-deck", "--format=tts", "--dpi=30")
    (deck,) = json.loads(Path("output/maurice-deck-tts.json").read_bytes())["ObjectStates"]
    assert len(deck["DeckIDs"]) == 27
    assert deck["HideWhenFaceDown"] is True


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_its_text_keeps_clear_of_the_cut_and_of_other_text(printed, lang):
    for sheet in printed("maurice-deck", "--lang", lang):
        runs, cards = (
            sheet.words(),
            [card.area for card in sheet.cards() if card.area.size == pytest.approx((63, 88), abs=0.1)],
        )
        for run in runs:
            assert all(card.grown(-3).holds(run.area) for card in cards if card.meets(run.area)), run.text
            assert [other for other in runs if other.area.meets(run.area.grown(-0.1))] == [run]


def test_the_page_s_form_offers_it_unticked_and_makes_the_same_file(printed):
    visitor = Visitor()
    visitor.ask("page=print")
    assert ["checked" in tag for tag in visitor.page.tags if tag.get("value") == "maurice-deck"] == [False]
    file = visitor.ask("page=print&piece=maurice-deck&difficulty=all&paper=a4&get=0").file
    assert (file.name, file.data) == ("maurice-deck.pdf", printed("deck de Maurice").path.read_bytes())


def test_a_level_given_to_the_whole_deck_points_to_it(maurice):
    assert "print maurice-deck" in maurice("print", "deck", "-d", "easy").stderr
    assert "maurice-deck" not in maurice("print", "deck").stderr

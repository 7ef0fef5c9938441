"""The mat and the board."""

import re

import pytest
from PIL import ImageChops, ImageStat

from tests.printkit.reading import Area

SLOTS = {"mat": 7, "board": 6}
each_side = pytest.mark.parametrize("name", SLOTS)


def printed_area(sheet):
    """Return a page's part of the piece, which it clips to before it draws anything."""
    return sheet.rectangles()[0]


def slots_on(sheet, card=(66, 100)):
    return [area for area in sheet.rectangles() if area.size == pytest.approx((card[0] + 1, card[1] + 1), abs=0.05)]


def inked_words(sheet):
    area = printed_area(sheet)
    return [w for w in sheet.words() if w.area.meets(area)]


def letters_on(file):
    return sorted(letter for sheet in file for w in inked_words(sheet) for letter in w.text)


@each_side
@pytest.mark.parametrize("lang", ["en", "fr"])
def test_the_largest_cards_cover_no_word_no_face_and_no_neighbour(printed, name, lang):
    (sheet,) = printed(name, "--paper", "a3", "--lang", lang)
    slots = slots_on(sheet)
    assert len(slots) == SLOTS[name]
    assert [w.text for w in sheet.words() if any(w.area.meets(slot) for slot in slots)] == []
    assert not any(slot.grown(3).meets(other) for n, slot in enumerate(slots) for other in slots[:n])


@each_side
@pytest.mark.parametrize(
    ("options", "card", "pages"),
    [
        *((f"--paper {paper} --margin {margin}", (66, 100), 2) for paper in ("a4", "letter") for margin in (0, 5, 15)),
        ("--paper legal", (66, 100), 2),
        ("--paper a3 --margin 15", (66, 100), 1),
        ("--paper tabloid --margin 15", (66, 100), 1),
        ("--paper 148x210", (66, 100), 4),
        ("--card-size 56x87", (66, 100), 2),
        ("--card-size 70x120 --margin 4", (70, 120), 2),
        ("--card-size 70x120 --paper letter", (70, 120), 4),
    ],
)
def test_the_fewest_pages_hold_every_slot_word_and_face_whole(printed, printed_once, name, options, card, pages):
    card_size = re.findall(r"--card-size \S+", options)
    whole = printed_once(name, *" ".join(card_size).split(), "--paper", "a3" if card == (66, 100) else "500x500")
    file = printed(name, *options.split())
    assert len(file) == pages
    assert sum(printed_area(sheet).holds(slot) for sheet in file for slot in slots_on(sheet, card)) == SLOTS[name]
    assert letters_on(file) == letters_on(whole)
    for sheet in file:
        assert all(map(printed_area(sheet).holds, (w.area for w in inked_words(sheet))))
    faces = [(sheet, shown) for sheet in file for shown in sheet.cards() if "travelers" in shown.form]
    assert len(faces) == 2 * (name == "mat")
    for sheet, face in faces:
        assert printed_area(sheet).grown(-11).holds(Area(*face.area.centre, *face.area.centre))  # it is 22 mm wide


@each_side
def test_the_largest_card_that_a_page_takes_still_has_its_table(printed, name):
    file = printed(name, "--card-size", "188x264")
    assert sum(printed_area(sheet).holds(slot) for sheet in file for slot in slots_on(sheet, (188, 264))) == SLOTS[name]
    assert "A new row" in file.text()


@each_side
def test_the_two_halves_join(kit, name):
    left, right = kit()[name]
    one, other = printed_area(left), printed_area(right)
    assert (*one.size, *other.size) == pytest.approx((174.2, 248, 171.7, 248), abs=0.05)
    glued = left.picture(Area(one.right - 2.25, one.top, one.right - 0.25, one.bottom), per_mm=20)
    covering = right.picture(Area(other.left + 0.25, other.top, other.left + 2.25, other.bottom), per_mm=20)
    assert max(ImageStat.Stat(ImageChops.difference(glued, covering)).mean) < 6
    assert [sum("target" in shown.form for shown in sheet.cards()) for sheet in (left, right)] == [2, 2]
    assert "Trim the left edge" not in left.text()
    assert "Trim the left edge" in right.text()


def test_the_deck_lies_left_of_rooms_one_to_four(printed):
    (sheet,) = printed("mat", "--paper", "a3")
    names = ["Hisdeck", "Room1", "Room2", "Room3", "Room4"]
    assert [w.text for w in sorted(sheet.words(), key=lambda w: w.area.left) if w.text in names] == names


def test_the_mat_gives_the_three_ends_of_a_round(kit):
    text = kit()["mat"].text()
    assert "Empty cellar: nothing happens, and any officer stays." in text
    assert "an officer in his rooms: the captive and the rightmost officer go to the police station." in text
    assert "no officer: the captive is sold, and goes to the tunnel." in text


def test_the_mat_and_the_board_name_every_place(kit):
    mat, board = kit()["mat"].text(), kit()["board"].text()
    assert all(place in mat for place in ("His deck", "Room 1", "Room 4", "Cellar", "Tunnel", "Police station"))
    assert all(place in board for place in ("Entrance", "Exit", "Bistro", "Room 1", "Room 4"))
    track = [int(words.text) for words in kit()["board"][1].words() if words.text.isdigit()]
    assert track == list(range(41))

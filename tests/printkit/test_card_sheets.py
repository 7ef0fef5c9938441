"""Cards on paper: their size, their backs, and the marks for the knife."""

import re

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from printkit.layout.geometry import Box
from printkit.sheets.imposition import back_slot, border_overrun, front_slots
from printkit.sheets.settings import PrintSettings, PrintSides
from referee.errors import BadArgumentError
from tests.printkit.reading import MM, Area, bounds_of

PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4)}
ELEVEN_CARDS = (
    "deck",
    "--only",
    "cultivator,distiller,bishop,peasant-1,baron-1,monk-1",
)  # a full sheet, then two cards
BORDER = (0x21, 0x17, 0x15)


def near(value):
    return pytest.approx(value, abs=0.05)


def value_of(sheet, card):
    return re.search(r"(\d+)F(?![ .]*(per|\.))", sheet.text(card.area))[1]


@pytest.mark.parametrize("paper", PAPERS)
def test_nine_true_cards_fit_the_default_sheet(printed_once, paper):
    sheet = printed_once(*ELEVEN_CARDS, "--paper", paper)[0]
    assert (sheet.width, sheet.height) == near(PAPERS[paper])
    assert [card.area.size for card in sheet.cards()] == [near((63, 88))] * 9


@pytest.mark.parametrize(("paper", "sizes"), [("a4", [(57, 89)] * 9), ("letter", [(89, 57)] * 8)])
def test_bridge_cards_lie_on_their_side_where_more_fit_that_way(printed, paper, sizes):
    sheet = printed(*ELEVEN_CARDS, "--paper", paper, "--card-size", "Bridge")[0]
    assert [card.area.size for card in sheet.cards()] == list(map(near, sizes))


@pytest.mark.parametrize("typed", ["70x120", "70 × 120 mm", "7X12cm", "70,0x120,0"])
def test_a_custom_size(printed, typed):
    assert printed(*ELEVEN_CARDS, "--card-size", typed)[0].cards()[0].area.size == near((70, 120))


@pytest.mark.parametrize("typed", ["2.5x3.5in", '2.5" x 3.5"', "2 1/2 x 3 1/2 inches", "2,5po×3,5", "63.5mm x 3.5in"])
def test_nine_cards_in_inches_fit_letter_when_no_room_is_kept_for_marks(printed, typed):
    sheet = printed(*ELEVEN_CARDS, "--card-size", typed, "--paper", "letter", "--sides", "fronts", "--marks", "none")[0]
    assert [card.area.size for card in sheet.cards()] == [near((63.5, 88.9))] * 9
    assert sheet.area.grown(-4.8).holds(sheet.ink())


def test_the_notes_move_above_and_below_rather_than_cost_a_card(printed):
    sheet = printed(*ELEVEN_CARDS, "--margin", "1/4in")[0]
    cards = [card.area for card in sheet.cards()]
    assert len(cards) == 9
    assert sheet.text(Area(0, 0, 210, cards[0].top)) == "Maurice · Reprint, sheet 1 of 2"
    assert sheet.text(Area(0, cards[-1].bottom, 210, 297)) == "50 mm · 2 in"


@pytest.mark.parametrize(("paper", "cards"), [("210x148", 4), ("4x6in", 1), ("a3", 11)])
def test_cards_take_small_and_large_papers(printed, paper, cards):
    sheet = printed(*ELEVEN_CARDS, "--paper", paper)[0]
    assert len(sheet.cards()) == cards
    assert sheet.area.grown(-4.8).holds(sheet.ink())


@pytest.mark.parametrize(("side", "marked"), [("fronts", [1, 0]), ("backs", [0, 1]), ("both", [1, 1])])
def test_cut_lines_go_on_the_side_that_is_asked_and_follow_its_cards(printed, side, marked):
    file = printed(*ELEVEN_CARDS, "--marks", "lines", "--marks-on", side, "--offset=1,2")
    lines = [sum(tuple(box) == near(sheet.cards()[0].area) for box in sheet.rectangles()) for sheet in list(file)[:2]]
    assert lines == marked


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("sides", ["long-edge", "short-edge", "fronts-then-backs", "fold"])
@pytest.mark.parametrize("bleed", [0, 3])
def test_each_back_lands_upright_behind_its_own_front(printed, paper, sides, bleed):
    file = list(printed(*ELEVEN_CARDS, "--paper", paper, "--sides", sides, "--bleed", bleed))
    half = len(file) // 2
    pairs = {"fold": (file, file), "fronts-then-backs": (file[:half], file[half:])}.get(sides, (file[::2], file[1::2]))
    values = []
    for front, back in zip(*pairs, strict=True):

        def through(point, front=front):
            return (point[0], front.height - point[1]) if sides == "short-edge" else (front.width - point[0], point[1])

        for face in (card for card in front.cards() if "back" not in card.form):
            (reverse,) = [card for card in back.cards() if card.area.centre == near(through(face.area.centre))]
            assert reverse.head == near(through(face.head))
            assert "Rank" in back.text(reverse.area)
            assert value_of(back, reverse) == value_of(front, face)
            values.append(int(value_of(back, reverse)))
    assert values == [8, 8, 8, 8, 18, 18, 18, 12, 26, 8, 4]


def test_fronts_only(printed):
    file = printed(*ELEVEN_CARDS, "--sides", "fronts")
    assert [len(sheet.cards()) for sheet in file] == [9, 2]
    assert "Rank" not in file.text()


@pytest.mark.parametrize(
    ("sides", "hint"),
    [("long-edge", "/DuplexFlipLongEdge"), ("short-edge", "/DuplexFlipShortEdge"), ("fold", "/Simplex")],
)
def test_the_print_dialog_is_told_how_to_turn_the_paper(printed, sides, hint):
    assert printed(*ELEVEN_CARDS, "--sides", sides).reader.viewer_preferences["/Duplex"] == hint


def test_a_fold_over_sheet_has_its_fold_down_the_middle(printed):
    sheet = printed(*ELEVEN_CARDS, "--sides", "fold")[0]
    assert any(s.start == near((105, 5)) and s.end == near((105, 292)) for s in sheet.strokes())


def card_displacements(before, after):
    return {
        tuple(round(b - a, 1) for a, b in zip(one.area.centre, other.area.centre, strict=True))
        for one, other in zip(before.cards(), after.cards(), strict=True)
    }


@pytest.mark.parametrize("typed", ["1.5,-0.5", "1,5;-0,5", "1.5, -0.5", "+1.5mm -0.5mm"])
def test_an_offset_moves_the_backs_alone(printed, printed_once, typed):
    plain, moved = printed_once(*ELEVEN_CARDS), printed(*ELEVEN_CARDS, "--offset", typed)
    assert (card_displacements(plain[0], moved[0]), card_displacements(plain[1], moved[1])) == ({(0, 0)}, {(1.5, -0.5)})


def test_a_shift_moves_the_whole_page(printed):
    plain, moved = printed(*ELEVEN_CARDS), printed(*ELEVEN_CARDS, "--shift=-2,3", "--out", "moved")
    assert card_displacements(plain[0], moved[0]) == card_displacements(plain[1], moved[1]) == {(-2, 3)}


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize(
    "options",
    ["", "--offset=-4,-1.4", "--offset=9,-9", "--shift=-3,-3", "--bleed=3", "--sides=fold", "--card-size=188x264"],
)
def test_notes_and_marks_keep_off_the_cards_and_the_papers_edge(printed, paper, options):
    file = printed(*ELEVEN_CARDS, "--paper", paper, "--lang", "fr", *options.split())
    for sheet in (file[0], file[1]):
        assert sheet.area.grown(-4.8).holds(sheet.ink())
        cards = [card.area for card in sheet.cards()]
        notes = [words for words in sheet.words() if not any(card.grown(-2.99).holds(words.area) for card in cards)]
        assert not any(note.area.meets(card.grown(1)) for note in notes for card in cards)
        assert all(note.size >= 8.99 for note in notes)
    assert "planche 1 sur" in file[0].text()
    assert "50 mm · 2 po" in file[0].text()


def test_a_large_offset_or_a_bleed_takes_fewer_cards(printed):
    assert len(printed(*ELEVEN_CARDS, "--paper", "letter", "--offset", "0,4")[0].cards()) == 8
    first, second, *others = printed(*ELEVEN_CARDS, "--bleed", "3")[0].cards()
    assert (second.area.left - first.area.right, len(others)) == (near(6), 6)


@pytest.mark.parametrize("side", [0, 1])
def test_a_cut_that_is_a_millimetre_off_meets_only_the_border(printed, side):
    sheet = printed("deck", "--only", "monk", "--paper", "letter")[side]
    for area in (card.area for card in sheet.cards()):
        strips = [Area(x - 1, area.top + 3, x + 1, area.bottom - 3) for x in (area.left, area.right)]
        strips += [Area(area.left + 3, y - 1, area.right - 3, y + 1) for y in (area.top, area.bottom)]
        assert {colour for strip in strips for _n, colour in sheet.picture(strip, per_mm=6).getcolors()} == {BORDER}


@pytest.mark.parametrize("paper", PAPERS)
def test_crop_marks_line_up_with_every_cut_and_crosses_outlast_them(printed_once, paper):
    sheet = printed_once(*ELEVEN_CARDS, "--paper", paper)[0]
    strokes, cards = sheet.strokes(), [card.area for card in sheet.cards()]
    block = bounds_of([corner for card in cards for corner in (card[:2], card[2:])])
    assert min(stroke.width for stroke in strokes) >= 0.25
    for x, y in ((x, y) for card in cards for x in (card.left, card.right) for y in (card.top, card.bottom)):
        down = [s for s in strokes if (s.start[0], s.end[0]) == near((x, x))]
        across = [s for s in strokes if (s.start[1], s.end[1]) == near((y, y))]
        assert min(s.start[1] for s in down) < block.top - 2 < block.bottom + 2 < max(s.end[1] for s in down)
        assert min(s.start[0] for s in across) < block.left - 2 < block.right + 2 < max(s.end[0] for s in across)
        assert any(s.start[1] < y < s.end[1] for s in down)
        assert any(s.start[0] < x < s.end[0] for s in across)
    cross = sheet.picture(Area(*cards[4][:2], *cards[4][:2]).grown(1), per_mm=12)
    assert cross.convert("L").getextrema()[1] > 150


@pytest.mark.parametrize(
    ("marks", "edge", "corner"), [("crop", False, True), ("lines", True, True), ("none", False, False)]
)
def test_cut_lines_or_no_marks(printed, marks, edge, corner):
    sheet = printed(*ELEVEN_CARDS, "--marks", marks, "--theme", "low-ink")[0]
    card = sheet.cards()[4].area

    def inked(x, y):
        return sheet.picture(Area(x, y, x, y).grown(0.8), per_mm=8).convert("L").getextrema()[0] < 200

    assert inked(card.left, card.top + 40) == edge
    assert inked(card.left, card.top) == corner


def test_the_ruler_is_true(printed):
    sheet = printed(*ELEVEN_CARDS)[0]
    margin = [s for s in sheet.strokes() if min(s.start[0], s.end[0]) > 201.5]
    (spine,) = [s for s in margin if abs(s.end[1] - s.start[1]) > 10]
    ticks = [s.start[1] - spine.start[1] for s in margin]
    assert spine.end[1] - spine.start[1] == near(50.8)
    assert all(near(length) in ticks for length in (10, 25.4, 50))


def test_a_print_shop_gets_trim_and_bleed_boxes(printed):
    file = printed("deck", "--only", "bishop,peasant-1", "--print-shop")
    assert [sheet.text().split()[0] for sheet in file] == ["RELIGIOUS", "26F", "PEASANT", "4F"]
    for sheet in file:
        assert [float(edge) / MM for edge in sheet.page["/TrimBox"]] == near([3, 3, 66, 91])
        assert [float(edge) / MM for edge in sheet.page["/BleedBox"]] == near([0, 0, 69, 94])
        assert tuple(sheet.cards()[0].area) == near((3, 3, 66, 91))
        assert sheet.colour_at(0, 0) == BORDER


@pytest.mark.parametrize("options", ["", "--sides=fold", "--paper=letter --bleed=3 --offset=5,5"])
def test_a_size_that_cannot_fit_is_refused_with_the_largest_that_does(printed, refused, options):
    one = ("deck", "--only", "duke", *options.split(), "--card-size")
    message = refused(*one, "250x350")
    same_shape = tuple(map(float, re.search(r"--card-size (\S+)x(\S+)\.", message).groups()))
    assert same_shape[0] / same_shape[1] == pytest.approx(250 / 350, abs=0.002)
    assert "does not fit" in refused(*one, f"{same_shape[0] + 0.3:.1f}x{same_shape[1] + 0.3:.1f}")
    width, height = map(float, re.search(r"largest that does is (\S+)x(\S+) mm", message).groups())
    assert "does not fit" in refused(*one, f"{width + 0.2:.1f}x{height}")
    assert "does not fit" in refused(*one, f"{width}x{height + 0.2:.1f}")
    assert printed(*one, f"{width}x{height}")[0].cards()[0].area.size == near((width, height))
    assert printed(*one, "{}x{}".format(*same_shape))[0].cards()[0].area.size == near(same_shape)


_moves = st.tuples(st.floats(-20, 20), st.floats(-20, 20))


@given(
    st.sampled_from(list(PAPERS.values())),
    st.tuples(st.floats(40, 150), st.floats(40, 200)),
    st.sampled_from(PrintSides),
    st.floats(0, 10),
    _moves,
    _moves,
)
def test_whatever_the_settings_cards_keep_apart_and_inside_the_margin(paper, card, sides, bleed, offset, shift):
    settings = PrintSettings(paper, card, 5, sides, bleed=bleed, offset=offset, shift=shift)
    try:
        faces = front_slots(settings)
    except BadArgumentError:
        assume(False)
    backs = [back_slot(slot, settings) for slot in faces]
    limit = Area(0, 0, *paper).grown(-4.999)
    for page in [faces + backs] if sides is PrintSides.FOLD else [faces, backs]:
        for number, slot in enumerate(page):
            ink: Box = slot.box.inset(-border_overrun(settings))
            assert limit.holds(Area(ink.x, ink.y, ink.right, ink.bottom))
            assert not any(slot.box.inset(-bleed).overlaps(other.box.inset(0.001 - bleed)) for other in page[:number])

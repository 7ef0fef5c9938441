"""The setup sheets, the table, the tokens, the leaflet and the score sheet."""

import re
from fractions import Fraction
from pathlib import Path

import pytest
from PIL import ImageChops, ImageStat

from printkit.components import examples
from referee.lab.odds import score_odds
from referee.rules.deals import deal
from referee.rules.levels import NORMAL
from referee.words.names import role_name
from referee.words.rulebook import TOPICS, rulings
from tests.printkit.reading import Area, around


@pytest.mark.parametrize(
    ("level", "counts", "piles", "rounds", "burials", "removed", "mean"),
    [
        ("easy", "× 3 × 6 × 5 × 4 × 4", "6+1 6+1 6+1", 21, 7, False, 182),
        ("normal", "× 2 × 4 × 5 × 6 × 4", "9+1 9+1", 20, 7, True, 210),
        ("expert", "× 2 × 3 × 5 × 5 × 6", "9+1 9+1", 20, 8, True, 228),
    ],
)
def test_a_setup_sheet_gives_its_levels_figures(kit, level, counts, piles, rounds, burials, removed, mean):
    (sheet,) = kit()[f"setup-{level}"]
    text = sheet.text()
    assert " ".join(re.findall(r"× \d+", text)) == counts
    assert f"Room 1 {piles} {rounds} cards" in text
    assert f"Bury at least {burials} corpses" in text
    assert ("Remove 1 card, unseen." in text) is removed
    assert "The 48 left are your Entrance." in text
    assert re.search(rf"He averages ({mean}|{mean - 1})F", text)
    assert all(place in text for place in ("Police station", "Tunnel", "Cellar", "Bistro", "Exit", "Barn", "White key"))


def test_the_score_to_aim_for_is_the_least_that_wins_nine_times_in_ten(kit):
    sheet = kit()["setup-normal"][0]
    aim, percent = map(int, re.search(r"Aim for (\d+)F. That beats him in (\d+)%", sheet.text()).groups())
    scores = score_odds(NORMAL).scores

    def chance(money):
        return sum(share for score, share in scores.items() if score < money)

    assert chance(aim - 1) < Fraction(9, 10) <= chance(aim)
    assert percent == int(100 * chance(aim))
    bars = [bar for bar in sheet.rectangles() if Area(115, 235, 200, 285).holds(bar)]
    (mark,) = [words.area.centre[0] for words in sheet.words() if words.text == f"{aim}F"]
    beaten = sum(bar.size[1] for bar in bars if bar.centre[0] < mark) / sum(bar.size[1] for bar in bars)
    assert beaten == pytest.approx(float(chance(aim)), abs=0.005)


@pytest.mark.parametrize(
    ("options", "says"),
    [
        ("--police 4", "Room 1 5+1 5+1 4+1 4+1 22 cards"),
        ("--police 1", "Shuffle the police card into the others."),
        ("--police 0 --values 2,0,0,0", "The others are his deck."),
        ("--police 14 --values 11,11,9,9", "2+1 53 cards"),
        ("--burials 1", "Bury at least 1 corpse,"),
    ],
)
def test_custom_levels(printed, options, says):
    file = printed("setup", "--paper", "letter", *options.split())
    assert [path.name for path in Path("output").iterdir()] == ["setup-custom.pdf"]
    assert says in file[0].text()


def test_house_rules_are_written_on_the_setup_sheet(printed):
    names = ("free-stab", "travelers-only", "uncapped-bonuses", "unlimited-wealth")
    sheet = printed("setup", "--lang", "fr", "--paper", "letter", *(f"--house-rule={name}" for name in names))[0]
    assert "La piste n’est pas limitée à 40F." in sheet.text()


def test_a_seeds_deal_is_on_a_page_apart(printed):
    setup, passes, order = printed("setup", "-d", "normal", "--seed", "42")
    dealt = deal(NORMAL, "42")
    listed = [name.strip() for name in re.findall(r"([A-Z][a-z]+(?: Chief)?), \d+F", order.text())]
    assert listed == [role_name(card.role) for card in (*dealt.order, *dealt.player, *dealt.removed)]
    assert not re.search(r"[Ss]huffle|at random", setup.text() + passes.text())
    assert not any(role_name(card.role) in passes.text() for card in dealt.order)


@pytest.mark.parametrize("seed", ["<b>&amp;</b> {0} %s", ") tj (\\", "../../été", "x" * 200, "m" * 40])
def test_a_seed_stays_text_on_the_page_and_is_safe_in_a_file_name(printed, seed):
    file = printed("setup", "-d", "easy", "--seed", seed)
    assert f"Seed:{seed}".replace(" ", "") in file[1].text().replace(" ", "")
    assert file.path.parent == Path("output")
    assert re.fullmatch(r"setup-easy-[a-z0-9-]{1,50}\.pdf", file.path.name)


def test_seeds_that_differ_by_punctuation_do_not_share_a_file(printed):
    assert len({printed("setup", "-d", "easy", "--seed", seed).path for seed in ("a", "a!", "!", "?")}) == 4


def test_a_levels_own_name(printed):
    Path("mine.toml").write_text('name = "Noël/<i>{x}"\npolice = 3\nvalues = [4, 5, 6, 4]\nburials = 6\n', "utf-8")
    file = printed("setup", "-d", "mine.toml")
    assert "Level: Noël/<i>{x}" in file.text()
    assert re.fullmatch(r"setup-noel-i-x-\w{8}\.pdf", file.path.name)


def cut_of(sheet):
    """Where a tile's crop marks say to cut."""
    marks = sheet.strokes()[-8:]
    xs = [s.start[0] for s in marks if s.start[0] == s.end[0]]
    ys = [s.start[1] for s in marks if s.start[1] == s.end[1]]
    return around([(x, y) for x in xs for y in ys])


@pytest.mark.parametrize("name", ["mat", "board"])
def test_the_two_halves_of_the_table_join(kit, name):
    left, right = kit()[name]
    one, other = cut_of(left), cut_of(right)
    assert one.size == other.size == pytest.approx((190, 256), abs=0.05)
    glued = left.picture(Area(one.right + 0.5, one.top, one.right + 3.5, one.bottom), per_mm=8)
    covering = right.picture(Area(other.left + 0.5, other.top, other.left + 3.5, other.bottom), per_mm=8)
    assert max(ImageStat.Stat(ImageChops.difference(glued, covering)).mean) < 6
    for sheet, seam in ((left, one.right), (right, other.left)):
        targets = [shown for shown in sheet.cards() if "target" in shown.form]
        assert len(targets) == 2
        assert not [w.text for w in sheet.words() if w.area.left < seam < w.area.right and one.top < w.area.top]


@pytest.mark.parametrize(("size", "pages"), [((63, 88), 2), ((57, 89), 2), ((70, 120), 6)])
@pytest.mark.parametrize(("name", "count"), [("mat", 9), ("board", 9)])
def test_the_places_take_real_cards(printed, size, pages, name, count):
    file = printed(name, "--card-size", "{}x{}".format(*size))
    assert len(file) == pages
    assert "Trim the left edge" in file[1].text()
    assert [n for n, sheet in enumerate(file, 1) if "A new row" in sheet.text()] == ([4] if pages == 6 else [])
    fitting = {
        area for area in file[0].rectangles() if area.size[0] >= size[0] + 2 and 0 <= area.size[1] - size[1] - 1.9 < 2.2
    }
    assert len(fitting) == count


def test_the_mat_and_the_board_name_every_place(kit):
    mat, board = kit()["mat"].text(), kit()["board"].text()
    assert all(place in mat for place in ("His deck", "Room 1", "Room 4", "Cellar", "Tunnel", "Police station"))
    assert all(place in board for place in ("Entrance", "Exit", "Bistro", "Room 1", "Room 4"))
    assert {str(francs) for francs in range(41)} <= set(board.split())
    assert "41" not in board.split()


def test_the_tokens(kit):
    (sheet,) = kit()["tokens"]
    forms = [shown.form for shown in sheet.cards()]
    counts = [sum(name in form for form in forms) for name in ("check", "own-key", "white-key", "service", "marker")]
    assert counts == [30, 4, 3, 3, 1]
    assert sheet.text().count("10 francs") == 30


def test_your_keys_differ_from_the_white_ones_in_black_and_white(kit):
    (sheet,) = kit("--theme", "low-ink")["tokens"]
    own, white = (
        next(shown.area for shown in sheet.cards() if name in shown.form) for name in ("own-key", "white-key")
    )
    own_grey, white_grey = (sheet.colour_at(area.centre[0], area.centre[1] + 3.4)[0] for area in (own, white))
    assert (own_grey, white_grey) == (0, 255)


def test_the_leaflet_has_every_topic_and_every_ruling(kit):
    text = kit()["rules"].text()
    for sentence in (
        *(topic.text for topic in TOPICS.values()),
        *(f"R{n}. {ruling}" for n, ruling in rulings().items()),
    ):
        assert sentence.replace("'", "’").replace("-", "") in text.replace("-", "").replace("\x02", "")


def test_the_worked_examples(kit):
    text = kit()["rules"][1].text()
    assert "12F 8F 18F 12F 26F 3. No police: the captive is sold, and Maurice scores 26F." in text
    assert "8F 18F 12F 12F 26F 3. The officer frees the captive." in text
    caught, filled = (step[1] for step in examples.arrest()[2:])
    assert [str(guest) for guest in (*caught.rooms, *caught.station)] == ["8", "18", "None", "12", "P12", "26"]
    assert (filled.cellar, filled.score) == (None, 0)


def test_the_score_sheet_holds_ten_games(kit):
    text = kit()["score"].text()
    assert re.findall(r"Game (\d+)", text) == [str(n) for n in range(1, 11)]
    assert text.count("Maurice’s tunnel") == 2

"""The setup sheets, the tokens, the leaflet and the score sheet."""

import re
from fractions import Fraction
from itertools import product
from pathlib import Path

import pytest

from printkit.components import examples
from referee.lab.stabbing import stabbed_odds
from referee.rules import LEVELS
from referee.rules.deals import deal
from referee.rules.house_rules import DEFAULT_RULES
from referee.table import strategy
from referee.words.names import role_name
from referee.words.rulebook import TOPICS, rulings, rulings_under_headings
from tests.web.visitor import Visitor


@pytest.mark.parametrize(
    ("level", "counts", "piles", "rounds", "burials", "removed", "aim"),
    [
        ("easy", "× 3 × 6 × 5 × 4 × 4", "6+1 6+1 6+1", 21, 7, False, "2 stabs, 135F is enough"),
        ("normal", "× 2 × 4 × 5 × 6 × 4", "9+1 9+1", 20, 7, True, "3 stabs, 145F is enough"),
        ("expert", "× 2 × 3 × 5 × 5 × 6", "9+1 9+1", 20, 8, True, "3 stabs, 155F is enough"),
    ],
)
def test_a_setup_sheet_gives_its_levels_figures(kit, level, counts, piles, rounds, burials, removed, aim):
    (sheet,) = kit()[f"setup-{level}"]
    text = sheet.text()
    assert " ".join(re.findall(r"× \d+", text)) == counts
    assert f"Room 1 {piles} {rounds} cards" in text
    assert f"Bury at least {burials} corpses" in text
    assert ("Remove 1 card, unseen." in text) is removed
    assert f"{'The 48 left' if removed else 'These 48 cards'} are your Entrance." in text
    assert f"with {aim}" in text
    assert all(place in text for place in ("Station", "Tunnel", "Cellar", "Bistro", "Exit", "Barn", "Track"))


@pytest.mark.parametrize(("level", "usual"), [("easy", 2), ("normal", 3), ("expert", 3)])
def test_the_one_sum_to_aim_for_is_the_least_that_beats_him_half_the_time(printed, level, usual):
    text = printed("box", "-d", level).text()
    (aim,) = map(int, re.findall(r"(\d{3})F", text))
    chance = stabbed_odds(LEVELS[level], usual).chance_to_beat
    assert chance(aim - 1) < Fraction(1, 2) <= chance(aim)
    assert not re.search(r"chance|%|\bbot\b", text)


@pytest.mark.parametrize(
    ("options", "figures", "says"),
    [
        ("--police 4", "4_4_5_6_4_7", "Room 1 5+1 5+1 4+1 4+1 22 cards"),
        ("--police 1", "1_4_5_6_4_7", "Shuffle the officer into the others"),
        ("--police 0 --values 2,0,0,0", "0_2_0_0_0_7", "The others are his deck."),
        ("--police 14 --values 11,11,9,9", "14_11_11_9_9_7", "11 × (3+1) 3 × (2+1) 53 cards"),
        ("--burials 1", "2_4_5_6_4_1", "Bury at least 1 corpse,"),
    ],
)
def test_custom_levels(printed, options, figures, says):
    file = printed("setup", "--paper", "letter", *options.split())
    assert [path.name for path in Path("output").iterdir()] == [f"setup-custom-{figures}.pdf"]
    assert says in file[0].text()


def test_house_rules_are_written_on_the_setup_sheet(printed):
    names = ("free-stab", "travelers-only", "uncapped-bonuses", "unlimited-wealth")
    sheet = printed("setup", "--lang", "fr", "--paper", "letter", *(f"--house-rule={name}" for name in names))[0]
    assert "poignard gratuit, voyageurs seulement, bonus sans plafond, fortune illimitée." in sheet.text()
    assert "Once a round, a stab uses no action." in printed("setup", "--house-rule", "free-stab")[0].text()


def test_the_leaflet_has_the_lessons(kit):
    assert all(lesson.text.replace("'", "’") in kit()["rules"][2].text() for lesson in strategy.lessons())


def test_a_seeded_setup_names_no_card_of_the_deal(printed):
    setup, _sorting, passes = printed("setup", "-d", "normal", "--seed", "42")
    assert not re.search(r"[Ss]huffle|at random", passes.text())
    names = [role_name(card.role) for card in deal(LEVELS["normal"], "42").order]
    assert not any(name in sheet.text().replace("Count only", "") for name in names for sheet in (setup, passes))


@pytest.mark.parametrize("seed", ["<b>&amp;</b> {0} %s", ") tj (\\", "../../été", "x" * 200, "m" * 40])
def test_a_seed_stays_text_on_the_page_and_is_safe_in_a_file_name(printed, seed):
    file = printed("setup", "-d", "easy", "--seed", seed)
    assert f"Seed:{seed}".replace(" ", "") in file[2].text().replace(" ", "")
    assert file.path.parent == Path("output")
    assert re.fullmatch(r"setup-easy-[a-z0-9-]{1,50}\.pdf", file.path.name)


def test_a_levels_own_name(printed):
    Path("mine.toml").write_text('name = "Noël/<i>{x}"\npolice = 3\nvalues = [4, 5, 6, 4]\nburials = 6\n', "utf-8")
    file = printed("setup", "-d", "mine.toml")
    assert "Level: Noël/<i>{x}" in file.text()
    assert re.fullmatch(r"setup-noel-i-x-\w{8}-3_4_5_6_4_6\.pdf", file.path.name)


def test_the_plan_of_the_table_and_the_page_follow_the_mat(kit):
    def under_each_room(sheets):
        """Return the place that lies below each room, by the room's number."""
        found = {}
        for sheet in sheets:
            runs = {run.text.replace("Policestation", "Station"): run.area for run in sheet.words()}
            for room, place in product(("Room1", "Room2", "Room3", "Room4"), ("Station", "Cellar", "Tunnel")):
                if room in runs and place in runs and abs(runs[room].centre[0] - runs[place].centre[0]) < 2:
                    found[room] = place if runs[place].top > runs[room].bottom else None
        return found

    expected = {"Room1": "Station", "Room3": "Cellar", "Room4": "Tunnel"}
    assert under_each_room(kit()["setup-easy"]) == under_each_room(kit()["mat"]) == expected
    places = ["station", "cellar", "tunnel"]
    assert [
        name for name in Visitor().start("seed=1&brief=1").tap("ready").page.values("class") if name in places
    ] == places


def test_the_plan_has_the_box_s_board_between_the_two_rows_of_rooms(kit):
    words = kit()["setup-easy"][0].words()
    his, cellar, board, yours = (
        next(run.area for run in words if run.text.startswith(start))
        for start in ("Room2", "Cellar", "Thebox’sboard", "Yourrooms")
    )
    assert his.bottom < cellar.top < board.top < yours.top


def test_the_leaflet_has_the_white_keys_and_the_removed_card(kit):
    text = kit()["rules"][0].text()
    assert "one key of your own and three white ones" in text
    assert "Removed Burials Rounds Easy 3 6 5 4 4 0 7 21 Normal 2 4 5 6 4 1 7 20 Expert 2 3 5 5 6 1 8 20" in text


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
        *(topic.text(DEFAULT_RULES) for topic in TOPICS.values()),
        *(f"R{n}. {ruling}" for n, ruling in rulings().items()),
    ):
        assert sentence.replace("'", "’").replace("-", "") in text.replace("-", "").replace("\x02", "")


def test_every_ruling_has_one_heading():
    headed = " ".join(text for _heading, text in rulings_under_headings(rulings(), DEFAULT_RULES))
    assert {headed.count(ruling) for ruling in rulings().values()} == {1}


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

"""A coded strip, read back from its PDF as a player would read it."""

import json
import re
from collections import Counter

import pytest

from referee.rules.cards import ROLES
from referee.rules.ladder_levels import LADDER_LEVELS
from referee.words.names import role_name
from tests.pack import layout_from_instructions
from tests.tables import lines
from tests.web.visitor import Visitor

CODE = "[A-Z][1-8]"
LARGEST_KEY = "--police 4 --values 14,14,12,10"
FRIENDS_CODE = "7njjth-twwge7-cte42"  # of an expert deck


def key_of(sheet):
    """Read a sheet's key: the card of each code, which is printed to its right."""
    text = sheet.text().partition(" Key ")[2]
    found = re.findall(rf"({CODE}) (\d+)F( officer)?", text)
    return {code: f"P{value}" if officer else value for code, value, officer in found}


def strips_of(sheet):
    """Read the codes of each strip by its name, each found under its round's number."""
    runs = sheet.words()
    key_top = next(run.area.top for run in runs if run.text == "Key")
    codes = [run for run in runs if re.fullmatch(CODE, run.text) and run.area.bottom < key_top]
    strips = []
    for code in sorted(codes, key=lambda run: (round(run.area.top / 3), run.area.left)):
        x, y = code.area.centre
        (round_,) = (run.text for run in runs if abs(run.area.centre[0] - x) < 2 and 2 < y - run.area.centre[1] < 6)
        if round_ == "Start":
            strips.append([])
        assert round_ == str(len(strips[-1]) or "Start")
        strips[-1].append(code.text)
    names = re.findall(rf"(\S+) Start {CODE}", sheet.text())
    return dict(zip(names, strips, strict=True))


def orders_in(file):
    """Read Maurice's cards in each deal of a file, written as `trace --order` reads them."""
    sheets = [sheet for sheet in file if " Key " in sheet.text()]
    return {
        name: " ".join(map(key_of(sheet).__getitem__, codes))
        for sheet in sheets
        for name, codes in strips_of(sheet).items()
    }


def traced(maurice, *options):
    document = json.loads(maurice("trace", *options, "--json").stdout)
    return document["rounds"], document["score"]


@pytest.mark.parametrize(
    ("level", "pages"),
    [
        *((f"-d {ladder_level.number}", 1) for ladder_level in LADDER_LEVELS),
        ("--police 0 --values 2,0,0,0", 1),
        ("--police 14 --values 15,0,0,0", 2),
        ("--police 14 --values 11,11,9,9", 2),
        ("--police 0 --values 16,16,12,10", 2),
    ],
)
def test_a_strip_plays_as_its_seed_does(maurice, printed, level, pages):
    file = printed("strips", "--seed", "club", "--paper", "letter", *level.split())
    assert len(file) == pages
    assert traced(maurice, "--order", orders_in(file)["club"]) == traced(maurice, "--seed", "club", *level.split())


@pytest.mark.parametrize(("level", "pages"), [("-d easy", 3), ("--police 14 --values 11,11,9,9", 6), (LARGEST_KEY, 4)])
def test_numbered_seeds_follow_the_sheet_that_explains_them(maurice, printed, level, pages):
    options = ["--seed", "club", "--count", 9, *level.split()]
    file = printed("strips", *options, "--paper", "letter")
    assert len(file) == pages
    assert "The strip and its key follow this page." in file[0].text()
    listed = [json.loads(line) for line in maurice("deck", *options, "--json").stdout.splitlines()]
    assert {name: traced(maurice, "--order", order) for name, order in orders_in(file).items()} == {
        deal["seed"]: traced(maurice, "--seed", deal["seed"], *level.split()) for deal in listed
    }


@pytest.mark.parametrize(("call", "count"), [("setup -d normal", []), ("box", []), ("deals", ["--count", 8])])
def test_a_setup_sheet_and_a_booklet_hold_the_same_strips(printed, call, count):
    assert orders_in(printed(*call.split(), "--seed", "club")) == orders_in(printed("strips", "--seed", "club", *count))


@pytest.mark.parametrize("count", [[], ["--count", 8]])
def test_no_code_comes_twice_in_a_deal_and_the_key_says_nothing_of_it(printed, count):
    sheets = [printed("strips", "--seed", seed, *count)[-1] for seed in ("one", "two", "three")]
    keys = list(map(key_of, sheets))
    for sheet, key in zip(sheets, keys, strict=True):
        assert all(len(set(codes)) == len(codes) < len(key) for codes in strips_of(sheet).values())
        assert list(key) == sorted(key)
        assert Counter(key.values()) == Counter(keys[0].values())
    assert {"P8", "P12", "P18", "P26"} <= set(keys[0].values())
    assert sum(keys[0][code] == keys[1][code] for code in keys[0]) < len(keys[0]) / 3


def test_a_seeded_setup_sheet_names_its_seed_and_gives_one_method(printed):
    text = printed("setup", "-d", "normal", "--seed", "l'été 7")[0].text()
    assert text.startswith("Setup Level: normal · seed l’été 7")
    assert not re.search(r"[Cc]ut|[Ss]tack|pile|shuffle nothing", text)


@pytest.mark.parametrize("call", ["strips --deck", "strips -d expert --seed", "setup --seed", "box --deck"])
def test_a_decks_code_gives_that_deck_at_its_own_level(printed, call):
    file = printed(*call.split(), FRIENDS_CODE)
    assert orders_in(file)[FRIENDS_CODE].startswith("26 26 18 8 26 18 12 P18")
    assert file.path.name == f"{call.split()[0]}-expert-{FRIENDS_CODE}.pdf"
    assert "Sort the 70" not in file.text()


@pytest.mark.parametrize(
    ("fields", "options"),
    [
        ("seed=club&count=", ["-s", "club"]),
        ("seed=club&count=3", ["-s", "club", "--count", 3]),
        (f"seed={FRIENDS_CODE}", ["--deck", FRIENDS_CODE]),
    ],
)
def test_the_page_s_form_makes_the_same_strips(printed, fields, options):
    visitor = Visitor().at(f"page=print&piece=strips&paper=a4&difficulty=all&{fields}&make=1")
    file, path = visitor.ask([*visitor.page.hidden, ("get", "0")]).file, printed("strips", *options).path
    assert (file.name, file.data) == (path.name, path.read_bytes())


def test_one_seed_played_four_ways_gives_one_maurice(maurice, printed):
    options = ["--seed", "l’auberge", "-d", "expert"]
    (order,) = orders_in(printed("strips", *options)).values()
    rounds, score = traced(maurice, "--order", order)

    maurice("play", *options, "--brief", input=lines(*[""] * 30))
    dealt = json.loads(maurice("show", "--json").stdout)["maurice"]
    assert (dealt["tunnel"], dealt["station"]) == (rounds[-1]["tunnel"], rounds[-1]["station"])

    ours = Visitor()
    ours.ask("game=1")
    (link,) = ours.shared
    theirs = Visitor().start(link.partition("?")[2]).until("end", 20)
    assert theirs.page.values("data-maurice") == [str(score)]

    room1, deck, _entrance, _removed = layout_from_instructions(maurice("deck", "--blind", *options).stdout)
    by_name = {role_name(role): f"{'P' * (role.type == 'police')}{role.value}" for role in ROLES.values()}
    assert " ".join(by_name[name] for name in (room1, *deck)) == order

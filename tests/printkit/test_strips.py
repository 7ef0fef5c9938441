"""A seed's strip, read back from its PDF and played."""

import json
import re

import pytest

from referee.rules.cards import ROLES
from referee.words.names import role_name
from tests.pack import carried_out
from tests.printkit.reading import Area
from tests.tables import lines
from tests.web.visitor import Visitor


def strips_of(file):
    """The text of each strip, from its top: the columns that have a dashed edge on the pages to cut."""
    sheets = [sheet for sheet in file if "Cut along the dashed lines" in sheet.text()]
    assert list(file)[-len(sheets) :] == sheets
    return [
        " ".join(run.text for run in sorted(runs, key=lambda run: run.area.centre[1]))
        for sheet in sheets
        for area in sheet.rectangles()
        if area.size[1] > 45 and (runs := [run for run in sheet.words() if area.holds(run.area)])
    ]


def order_of(strip):
    rows = re.findall(r"(\d+)F (?:\d+ )?(officer|traveler)", strip)
    return " ".join(f"P{value}" if kind == "officer" else value for value, kind in rows)


def traced(maurice, *options):
    document = json.loads(maurice("trace", *options, "--json").stdout)
    return document["rounds"], document["score"]


@pytest.mark.parametrize(
    ("level", "parts"),
    [
        ("-d easy", 1),
        ("-d normal", 1),
        ("-d expert", 1),
        ("--police 0 --values 2,0,0,0", 1),
        ("--police 14 --values 11,11,9,9", 3),
    ],
)
def test_a_strip_plays_as_its_seed_does(maurice, printed, level, parts):
    strips = strips_of(printed("strips", "--seed", "club", *level.split()))
    rounds, _score = game = traced(maurice, "--seed", "club", *level.split())
    assert traced(maurice, "--order", order_of(" ".join(strips))) == game
    assert (len(strips), {strip.split()[0] for strip in strips}) == (parts, {"club"})
    assert [int(n) for n in re.findall(r"F (\d+) [ot]", " ".join(strips))] == list(range(1, len(rounds) + 1))
    assert re.search(rf"Lastround \d+F {len(rounds)} \w+$", strips[-1])


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_eight_fit_a_page_after_the_one_that_explains_them(maurice, printed, paper):
    file = printed("strips", "--seed", "club", "--count", 9, "-d", "easy", "--paper", paper)
    assert (file.path.name, len(file)) == ("strips-easy-club_1-9.pdf", 3)
    assert all(
        words in file[0].text() for words in ("without reading", "The mat or the board", "value is the one that counts")
    )
    listed = maurice("deck", "--seed", "club", "--count", 9, "-d", "easy").stdout.splitlines()
    assert ["{} ({}): ".format(*strip.split()[:2]) + order_of(strip) for strip in strips_of(file)] == listed


@pytest.mark.parametrize(("call", "count"), [("setup -d normal", []), ("box", []), ("deals", ["--count", 8])])
def test_a_setup_sheet_and_a_booklet_announce_their_strips_and_end_with_them(printed, call, count):
    file = printed(*call.split(), "--seed", "club")
    assert re.search("cut (it|them) out without reading", file[0].text())
    assert strips_of(file) == strips_of(printed("strips", "--seed", "club", *count))


def test_an_officer_s_row_is_no_darker_than_any_other(printed):
    sheet = printed("strips", "--seed", "club", "--count", 8)[1]
    kinds = [run for run in sheet.words() if run.text in ("officer", "traveler")]

    def shades(kind):
        rows = (Area(x - 6, y - 5, x + 6, y + 1.5) for run in kinds if run.text == kind for x, y in [run.area.centre])
        return [sheet.picture(row).convert("L").resize((1, 1), 4).getpixel((0, 0)) for row in rows]

    officers, travelers = shades("officer"), shades("traveler")
    assert (len(officers), len({run.size for run in kinds})) == (16, 1)
    assert min(travelers) - 6 <= min(officers) <= max(officers) <= max(travelers) + 6


def test_the_page_s_form_makes_the_same_strips(printed):
    visitor = Visitor()
    visitor.ask("page=print")
    assert ("strips" in visitor.page.values("value"), "count" in visitor.page.values("name")) == (True, True)
    for fields, options in (("count=", []), ("count=3", ["--count", 3])):
        visitor.ask(f"page=print&piece=strips&paper=a4&difficulty=all&seed=club&{fields}&make=1")
        file, path = (
            visitor.ask([*visitor.page.hidden, ("get", "0")]).file,
            printed("strips", "-s", "club", *options).path,
        )
        assert (file.name, file.data) == (path.name, path.read_bytes())


def test_one_seed_played_four_ways_gives_one_maurice(maurice, printed):
    options = ["--seed", "l’auberge", "-d", "expert"]
    (strip,) = strips_of(printed("strips", *options))
    rounds, score = traced(maurice, "--order", order_of(strip))

    maurice("play", *options, "--brief", input=lines(*[""] * 30))
    dealt = json.loads(maurice("show", "--json").stdout)["maurice"]
    assert (dealt["tunnel"], dealt["station"]) == (rounds[-1]["tunnel"], rounds[-1]["station"])

    ours = Visitor()
    ours.ask("game=1")
    (link,) = ours.shared
    theirs = Visitor().start(link.partition("?")[2]).until("end", 20)
    assert theirs.page.values("data-maurice") == [str(score)]

    room1, deck, _entrance, _removed = carried_out(maurice("deck", "--blind", *options).stdout)
    by_name = {role_name(role): f"{'P' * (role.type == 'police')}{role.value}" for role in ROLES.values()}
    assert " ".join(by_name[name] for name in (room1, *deck)) == order_of(strip)

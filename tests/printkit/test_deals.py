"""A seed on paper: its passes, its booklet and its spelling."""

import re
from pathlib import Path
from urllib.parse import urlsplit

import pytest
import segno

from referee.rules import LEVELS, Level
from referee.rules.cards import ROLES
from referee.words.effects import effects_text
from referee.words.names import role_name
from tests.pack import dealt_into_piles, engine_layout, gathered, laid_out, sorted_by
from tests.printkit.reading import Area, Pdf
from tests.web.visitor import Visitor


def sorted_pack_from(sheet):
    """Sort a pack as the printed chart says, from each name and its copies. A tile's words may take two lines."""
    names = "|".join(sorted((role_name(role) for role in ROLES.values()), key=len, reverse=True))
    return sorted_by((name, int(n or 1)) for name, n in re.findall(rf"\b({names})\b(?: ?×(\d))?", sheet.text()))


def follow_instructions(chart, sheet):
    pack, piles = sorted_pack_from(chart), None
    for half in (Area(0, 0, sheet.width / 2, sheet.height), Area(sheet.width / 2, 0, sheet.width, sheet.height)):
        words = [word for word in sheet.words() if half.holds(word.area)]
        numbers = sorted(
            (word for word in words if word.size > 15 and word.text.isdigit() and word.area.top > 50),
            key=lambda word: word.area.top,
        )
        rows = [sorted(numbers[at : at + 10], key=lambda word: word.area.left) for at in range(0, 70, 10)]
        counts = [int(count) for count in re.findall(r"× (\d+)", sheet.text(half))]
        piles = dealt_into_piles(pack, [int(word.text) for row in rows for word in row], counts, sheet.text(half))
        pack = gathered(piles)
    return laid_out(piles, sheet.text())


@pytest.mark.parametrize(
    ("options", "level"),
    [
        *((f"-d {name}", level) for name, level in LEVELS.items()),
        ("--police 0 --values 2,0,0,1", Level("", 0, (2, 0, 0, 1), 7)),
    ],
)
def test_the_printed_instructions_make_the_seeds_table(printed, options, level):
    sheets = printed("setup", "--seed", "42", *options.split())
    assert follow_instructions(sheets[1], sheets[2]) == engine_layout(level, "42")
    _opening, chart, *deals, _results, _strips = printed(
        "deals", "--seed", "club", "--count", 2, "--paper", "letter", *options.split()
    )
    assert [follow_instructions(chart, sheet) for sheet in deals] == [engine_layout(level, f"club-{n}") for n in (1, 2)]


def test_the_chart_gives_the_annex_of_each_single_card(printed):
    chart = printed("setup", "-d", "easy", "--seed", "42")[1]
    singles = [role for role in ROLES.values() if role.copies == 1]
    drawn = " ".join(shown.form for shown in chart.cards())
    assert len(singles) == 12
    for role in singles:
        assert f"{role_name(role)} {effects_text(role.annex)}" in chart.text()
        assert f"annexes-{role.annex.id}" in drawn


@pytest.mark.parametrize(("count", "pages"), [(1, 5), (12, 17), (13, 19)])
def test_a_booklet_has_its_instructions_once_a_page_a_deal_and_a_line_for_each_result(printed, count, pages):
    booklet = printed("deals", "--seed", "club", "--count", count)
    assert (booklet.path.name, len(booklet), booklet.text().count("Sort the 70")) == ("deals-normal-club.pdf", pages, 1)
    results = " ".join(booklet[n].text() for n in range(count + 2, pages))
    assert re.findall(r"Deal (\d+)", results) == [str(n) for n in range(1, count + 1)]


@pytest.mark.parametrize("paper", ["a4", "a3"])
def test_each_deals_code_is_that_of_a_link_to_its_game(printed, paper):
    options = ["--seed", "l'été & co", "--police", 1, "--house-rule", "free-stab", "--lang", "fr", "--paper", paper]
    sheet = printed("deals", "--count", 2, "--site", "Inn.example/maurice?seed=1", *options)[3]
    (note,) = (annotation.get_object() for annotation in sheet.page["/Annots"])
    link, (left, bottom, right, top) = note["/A"]["/URI"], (float(points) * 25.4 / 72 for points in note["/Rect"])
    modules = segno.make_qr(link, error="m").matrix
    picture = sheet.picture(Area(left, sheet.height - top, right, sheet.height - bottom), per_mm=16).convert("L")
    seen = picture.resize((len(modules),) * 2, 0).tobytes()
    assert [shade < 128 for shade in seen] == [bool(module) for row in modules for module in row]
    visitor = Visitor().start(urlsplit(link).query)
    setup = visitor.app.game_store.read_history().games[0].setup
    assert link.startswith("https://Inn.example/maurice/?")
    assert (setup.mode, setup.seed, setup.level.police, setup.house_rules) == (
        "stacked",
        "l'été & co-2",
        1,
        {"free-stab"},
    )


@pytest.mark.parametrize("site", ["", "my site", "javascript:alert(1)", "C:\\site", "ftp://a.fr"])
def test_a_site_must_be_a_web_address(refused, site):
    assert "is not a web address" in refused("deals", "--site", site)


@pytest.mark.parametrize("site", ["https://éxemple.fr/", "E\u0301xemple.fr", "xn--xemple-9ua.fr"])
def test_a_site_with_accents_is_linked_by_its_name_in_ascii(printed, site):
    (note,) = printed("deals", "--count", 1, "--site", site)[2].page["/Annots"]
    assert note.get_object()["/A"]["/URI"].startswith("https://xn--xemple-9ua.fr/?")


def test_a_site_that_would_become_another_is_refused(refused):
    assert "begins with xn--" in refused("deals", "--site", "straße.de")


SPELLINGS = [
    ("l'auberge", "l'auberge", None),
    ('"été" à 8h', '"été" à 8h', None),
    ("l’auberge", "l'auberge", None),
    ("xa  b", "xa b", None),
    ("xa\u202fb", "xa b", None),
    ("xa\u200bb", "xab", None),
    ("xa–b", "xa-b", None),
    ("Привет", "привет", "U+043F"),
    ("ґїә-α", "ґїә-<U+03B1>", "U+0491"),
    ("日本", "<U+65E5><U+672C>", "U+65E5"),
]


@pytest.mark.parametrize(
    ("call", "seed", "on_paper", "warning"),
    [
        *(("deck --only maurice", *spelling) for spelling in SPELLINGS),
        *(("setup -d easy", *spelling) for spelling in SPELLINGS),
        *(("deals --count 1", *spelling) for spelling in SPELLINGS[::4]),  # It draws a seed as the setup does.
    ],
)
def test_a_seed_is_printed_in_its_plain_spelling_with_a_warning_if_it_is_hard_to_retype(
    maurice, call, seed, on_paper, warning
):
    result = maurice("print", *call.split(), "--seed", seed)
    assert on_paper in Pdf(Path(result.stdout.strip())).text()
    assert warning in result.stderr if warning else "retype" not in result.stderr


@pytest.mark.parametrize("seed", ["привет", "日本語 🎲", "שלום", "tiếng việt"])
def test_a_seed_in_any_script_has_a_link_that_any_keyboard_can_type(printed, seed):
    typed = re.search(
        r"\?(seed=\S+stacked)", "".join(printed("setup", "-d", "easy", "--seed", seed)[2].text().split())
    )[1]
    setup = Visitor().start(typed).app.game_store.read_history().games[0].setup
    assert typed.isascii()
    assert (setup.seed, setup.level) == (seed, LEVELS["easy"])


@pytest.mark.parametrize("call", ["setup -d easy", "deals --count 1"])
@pytest.mark.parametrize("sign", "я日m")
def test_the_longest_seed_is_abridged_and_said_to_be(printed, call, sign):
    file = printed(*call.split(), "--seed", sign * 990, "--lang", "fr", "--paper", "letter", "--margin", 15)
    assert "trop longue pour être imprimée en entier" in file[2].text()


@pytest.mark.parametrize(
    ("name", "on_paper"), [("Трудный", "Трудный"), ("難", "<U+96E3>"), ("難" * 40, "<U+96E3>…<U+96E3>")]
)
def test_a_levels_name_in_any_script(printed, name, on_paper):
    Path("mine.toml").write_text(f'name = "{name}"\npolice = 3\nvalues = [4, 5, 6, 4]\nburials = 6\n', "utf-8")
    printed("-d", "mine.toml", "--seed", "1")
    assert on_paper in printed("setup", "-d", "mine.toml")[0].text()
    assert "police 3, values 4,5,6,4, burials 6" in printed("deals", "-d", "mine.toml", "--count", 1)[2].text()

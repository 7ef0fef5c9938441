"""One seed is one deal, however it is typed, passed on or played."""

import csv
import io
import json
import os
import re
import shlex
from html import escape
from pathlib import Path
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from referee.history import load_history
from referee.links.writing import link_to
from referee.rules import LEVELS, HouseRule, Level, deal
from referee.rules.setup import Mode, Setup
from referee.seeds import parse_seed, plain_spelling
from tests.web.visitor import Visitor

LOOKALIKES = {
    "'": "'’‘ʼ′´",
    '"': '"“”„″',
    "-": "-‐‑–—−",
    " ": [" ", "\u00a0", "\u202f", "\u2009", "\t", "  ", " \u00a0"],
}
INVISIBLE = ["", "", "", "\u200b", "\ufeff", "\u00ad", "\u200e", "\u2060", "\ufe0f", "\x1b"]
QUOTES = [("", ""), ("“", "”"), ('"', '"'), ("‘", "’"), ("«\u00a0", "\u00a0»"), (" «", "» "), ("„", "“")]
GAME = Setup(Mode.STACKED, LEVELS["expert"], "l'été & co.", frozenset([HouseRule.FREE_STAB]))
LINK = "https://inn.example/maurice/" + link_to(GAME)
RELEASED = "seed=club-1&difficulty=expert&mode=full"


def dealt(maurice, *options):
    return json.loads(maurice("deck", *options, "--json").stdout)


def last_setup():
    return load_history().games[-1].setup


@given(st.from_regex(r"[a-zé0-9]{1,3}([ '\"-]{1,2}[a-zé0-9]{1,3}){0,3}", fullmatch=True), st.data())
def test_what_looks_the_same_is_the_same_and_a_plain_spelling_stays(plain, data):
    plain = " ".join(plain.split())
    signs = (data.draw(st.sampled_from(LOOKALIKES.get(sign, [sign, sign.upper()]))) for sign in plain)
    typed = "".join(sign + data.draw(st.sampled_from(INVISIBLE)) for sign in signs)
    assert (parse_seed(plain), parse_seed(typed)) == (plain, plain)
    if not set(plain) & set("'\""):
        assert parse_seed(typed.join(data.draw(st.sampled_from(QUOTES)))) == plain


@given(st.text(st.sampled_from("aE\u0301\u200b'\"’«» ŉ\u0374\u1ffd…\n-–") | st.characters(codec="utf-8"), max_size=12))
def test_tidying_twice_changes_nothing_more(text):
    if plain_spelling(text):
        assert parse_seed(parse_seed(text)) == parse_seed(text)


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        ("“l’auberge”", "l'auberge"),
        ("'l'auberge'", "l'auberge"),
        ("le « club »", 'le "club"'),
        ('"a" ou "b"', '"a" ou "b"'),
        ("euh…", "euh..."),
    ],
)
def test_quotes_within_a_seed_stay(typed, plain):
    assert parse_seed(typed) == plain


def test_accents_and_digits_still_count():
    assert len({parse_seed(seed) for seed in ("ete", "été", "7", "07", "²", "2")}) == 6


@pytest.mark.parametrize("typed", ["l’auberge", "“L'auberge”\u200b", "\u00a0l'auberge"])
def test_every_door_tidies_but_the_library_does_not(maurice, printed, typed):
    assert dealt(maurice, "--seed", typed) == dealt(maurice, "--seed", "l'auberge")
    assert printed("strips", "--seed", typed).path == printed("strips", "--seed", "l'auberge").path
    for query in (f"seed={quote(typed)}", f"form=1&mode=dealt&seed={quote(typed)}"):
        Visitor().start(query)
        assert last_setup().seed == "l'auberge"
    assert deal(LEVELS["normal"], "l’auberge").order != deal(LEVELS["normal"], "l'auberge").order


@pytest.mark.parametrize("seed", ["l’auberge", "a  b", "https://inn.example/?seed=1"])
def test_an_old_game_keeps_its_deal_and_is_shared_by_its_code(maurice, seed):
    maurice("play", "--seed", "old", "--player", "Ann", input="")
    (save,) = Path(os.environ["MAURICE_HOME"], "games").glob("*.json")
    save.write_text(save.read_text().replace('"old"', json.dumps(seed)))
    said = maurice("resume", plain_spelling(seed), input="\n" * 99).stdout
    (line,) = re.findall(r"maurice (play .*--deck .*)", said)
    maurice(*shlex.split(line), input="\n" * 99)
    ours, theirs = (game.open().save.table.view.revealed for game in load_history().games)
    assert list(ours) == list(theirs) == [card.guest for card in deal(LEVELS["normal"], seed).order]
    assert "draws other travelers" in " ".join(said.split())


@pytest.mark.parametrize("after", ["", ".", ")", ").", ",", ">", "!", "”", "…"])
@pytest.mark.parametrize("times", [0, 1, 2])
def test_a_link_survives_mail_and_the_sentence_that_it_ends(after, times):
    for query, setup in ((link_to(GAME), GAME), (RELEASED, Setup(Mode.FULL, LEVELS["expert"], "club-1"))):
        for _time in range(times):
            query = escape(query)
        visitor = Visitor()
        visitor.ask(query + after)
        visitor.ask([*visitor.page.hidden, ("start", "1")], changes_state=True)
        assert last_setup() == setup


def test_a_seed_that_ends_a_typed_link_keeps_its_last_sign():
    Visitor().start("difficulty=easy&seed=42.")
    assert last_setup().seed == "42."


def test_a_link_that_is_cut_anywhere_gives_its_game_or_says_so(maurice):
    whole = dealt(maurice, "--seed", LINK)
    for length in range(LINK.index("?") + 1, len(LINK)):
        cut, is_whole = LINK[:length], "&end" in LINK[:length]
        result = maurice("deck", "--seed", cut, "--json")
        assert json.loads(result.stdout) == whole if is_whole else "cut short" in result.stderr, cut
        visitor = Visitor()
        visitor.ask(cut.partition("?")[2])
        assert (visitor.default == "start", "cut short" in visitor.page.text) == (
            is_whole,
            "?begin" in cut and not is_whole,
        )


@pytest.mark.parametrize(
    "pasted",
    [
        LINK,
        f"<{LINK}>",
        f"Try this one ({escape(LINK)}). Tom & Ann lost!",
        LINK.replace("&", "&#38;") + "#key=secret",
        f"{LINK[:50]}\r\n> {LINK[50:]}",
        f"https://filter.example/?url={quote(LINK, safe='')}&data=1",
        link_to(GAME),
    ],
)
def test_a_link_pasted_as_a_seed_or_a_code_is_its_game(maurice, pasted):
    for option in ("--seed", "--deck"):
        maurice("play", option, pasted, input="")
        assert last_setup() == GAME
    Visitor().start(f"form=1&difficulty=easy&police=2&mode=follow&seed={quote(pasted)}")
    assert (last_setup(), len(load_history().games)) == (GAME, 3)


def test_other_commands_and_forms_take_what_they_can_of_a_link(maurice, printed):
    options = ["--seed", GAME.seed, "-d", "expert"]
    assert dealt(maurice, "--seed", LINK) == dealt(maurice, *options) == dealt(maurice, "--seed", LINK, "-d", "Expert")
    data = printed("setup", *options, "--house-rule", "free-stab").path.read_bytes()
    assert printed("setup", "--seed", LINK).path.read_bytes() == data
    assert Visitor().ask(f"page=print&piece=setup&paper=a4&difficulty=all&seed={quote(LINK)}&get=0").file.data == data
    Visitor().start(f"mode=recorded&form=1&difficulty=easy&maurice=200&lost=police&seed={quote(LINK)}")
    assert last_setup() == GAME._replace(mode=Mode.RECORDED, maurice=200)
    maurice("play", "--full", "--seed", LINK, input="")
    assert last_setup() == GAME._replace(mode=Mode.FULL)
    custom = Setup(Mode.DEALT, Level("custom", 1, (3, 3, 2, 2), 4), "1")
    maurice("play", "--seed", link_to(custom), input="")
    assert last_setup() == custom


def test_a_code_is_understood_in_a_link_and_in_the_form(maurice):
    coded = Setup(Mode.DEALT, LEVELS["easy"], None, deck="aatt2t-ak6pac-5fzwm0")
    maurice("play", "--seed", link_to(coded), input="")
    Visitor().start(f"form=1&mode=dealt&difficulty=easy&seed={coded.deck}")
    assert [game.setup for game in load_history().games] == [coded] * 2


@pytest.mark.parametrize(
    ("options", "says"),
    [
        (["--seed", LINK, "-d", "easy"], "for the level expert, and the options ask for easy"),
        (["--seed", "https://inn.example/?game=12"], "holds no deal"),
        (["--seed", "?difficulty=easy&mode=follow"], "has no seed"),
        (["--seed", "\u200b“”"], "seed is empty"),
        (["--csv", "--blind"], "cannot go together"),
    ],
)
def test_what_gives_no_deal_is_refused_with_its_cause(maurice, options, says):
    result = maurice("deck", *options)
    assert result.exit_code == 2
    assert result.stdout == ""
    assert says in result.stderr


@pytest.mark.parametrize("seed", ["why?", "https://example.org", "a?b=c", "seed=42"])
def test_a_seed_that_only_looks_like_a_link_is_a_seed(maurice, seed):
    assert dealt(maurice, "--seed", seed)["seed"] == seed


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_a_line_a_deal_is_read_back_by_trace_and_the_csv_has_its_score(maurice, lang):
    options = ["--seed", "club: été", "--count", 8, "-d", "easy", "--lang", lang]
    lines = maurice("deck", *options).stdout.splitlines()
    rows = list(csv.DictReader(io.StringIO(maurice("deck", *options, "--csv").stdout.removeprefix("\ufeff"))))
    assert (len(lines), len(rows), list(rows[0])) == (8, 8, ["seed", "difficulty", "order", "maurice"])
    for number, (line, row) in enumerate(zip(lines, rows, strict=True), 1):
        traced = json.loads(maurice("trace", "--seed", f"club: été-{number}", "-d", "easy", "--json").stdout)
        assert (traced.pop("seed"), "easy", traced["score"]) == (row["seed"], row["difficulty"], int(row["maurice"]))
        assert line.startswith(row["seed"])
        assert [json.loads(maurice("trace", "--order", order, "--json").stdout) for order in (line, row["order"])] == [
            traced
        ] * 2


def test_a_table_for_excel_has_one_mark(maurice):
    table = maurice("deck", "--seed", "été", "--count", 3, "--excel", "--lang", "fr").stdout
    assert (table.count("\ufeff"), table.splitlines()[0]) == (1, "\ufeffgraine;niveau;ordre;Maurice")

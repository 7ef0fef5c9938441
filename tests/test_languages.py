"""A language is a folder. These tests add a few made-up words to a copy of the project, and change no module."""

import json
import re
from pathlib import Path

import pypdf
import pytest

from referee.locale import LANGUAGES, language_data
from referee.words.text import fold
from tests.tables import lines

WORDS = """
[commands]
stab = ["zak"]
undo = ["hupla"]
yes = ["no"]  # at odds with English

[numbers]
2 = ["bim"]

[words]
room = ["kamra"]

[subcommands]
play = ["ludi"]

[topics]
stab = ["zakzak"]
"""
CATALOGUE = """
msgid "Round {round} of {rounds}"
msgstr "Rondo {round} el {rounds}"

msgid "Monk"
msgstr "Zmonk"

msgid "easy"
msgstr "fasila"

msgid "{whole}.{part}"
msgstr "{whole}·{part}"
"""


@pytest.fixture
def run(fork):
    folder = fork.folder / "referee" / "locale" / "eo"
    (folder / "LC_MESSAGES").mkdir(parents=True)
    (folder / "language.toml").write_text(WORDS, encoding="utf-8")
    (folder / "LC_MESSAGES" / "referee.po").write_text(CATALOGUE, encoding="utf-8")
    assert "eo/referee.po lacks 'Abbot'" in fork.run("tools/catalogues.py").stdout

    def run(*arguments, input=""):
        result = fork.run("-m", "referee", *arguments, input=input)
        assert result.returncode == 0, result.stderr
        return result.stdout

    return run


def test_a_third_language_is_spoken_and_understood_and_changes_no_other(run, maurice, fork):
    output = run("ludi", "--lang", "eo", "-d", "fasila", "--brief", input=lines("", "zak kamra bim", "stab 1", "hupla"))
    assert "Rondo 1 el 21" in output
    assert "You stab" in output  # what is not translated stays English
    assert len(json.loads(run("show", "--json"))["maurice"]["stabbed"]) == 1
    assert run("rules", "zakzak") == maurice("rules", "stab").stdout
    assert run("rules", "zmonk", "--lang", "eo").startswith("Zmonk\n")

    doubted = lines("", "P8", "no")
    assert "in room 1" in run("play", "--lang", "eo", "--follow", "--brief", input=doubted)
    for code in LANGUAGES:
        call = ["play", "--lang", code, "--follow", "--brief", "--save", f"{code}.json"]
        assert run(*call, input=doubted) == maurice(*call, input=doubted).stdout

    paths = [run("print", what, "--lang", "eo").strip() for what in ("--only=monk", "calibration")]
    deck, scales = (
        "".join(page.extract_text() for page in pypdf.PdfReader(fork.folder / path).pages) for path in paths
    )
    assert "Zmonk" in deck
    assert "1·5" in scales


@pytest.mark.parametrize("code", LANGUAGES[1:])
def test_a_language_file_has_only_tables_and_entries_that_are_read(code):
    english, theirs = language_data("en"), language_data(code)
    assert theirs.keys() - {"catalogue"} <= english.keys()
    for table in ("commands", "real-card-commands", "full-game-commands", "words", "patterns"):
        assert theirs.get(table, {}).keys() <= english[table].keys()


SETTINGS = ("catalogue", "patterns", "language", "search")
SEARCHED = ("synonyms", "questions")  # many of their words are English too


def test_no_module_holds_a_french_word():
    def words(code):
        tables = [table for name, table in language_data(code).items() if name not in (*SETTINGS, *SEARCHED)]
        return {fold(word) for table in tables for entry in table.values() for word in entry}

    french = {word for word in words("fr") - words("en") if len(word) > 3}
    for package in ("referee", "printkit"):
        for path in (Path(__file__).parent.parent / package).rglob("*.py"):
            quoted = re.findall(r'"([^"\n]*)"', path.read_text(encoding="utf-8"))
            assert french & set(map(fold, quoted)) == set(), path

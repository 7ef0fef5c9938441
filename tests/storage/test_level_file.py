import json
from pathlib import Path

import pytest

from referee.errors import BadArgumentError
from referee.rules import LEVELS, Level
from referee.storage.level_file import read_level, write_level

KEPT = Path(__file__).parent.parent / "levels" / "format-1.toml"
HIVER = Level("Rude hiver", 1, (2, 5, 6, 6), 9)


def read(tmp_path, text, encoding="utf-8"):
    (tmp_path / "mine.toml").write_bytes(text.encode(encoding))
    return read_level(tmp_path / "mine.toml")


def test_a_level_of_the_first_format_opens_and_plays(maurice):
    assert read_level(KEPT) == HIVER
    assert json.loads(maurice("deck", "--difficulty", KEPT, "--json").stdout)["difficulty"]["name"] == "Rude hiver"


def test_a_written_level_reads_back(tmp_path):
    level = Level('Été "rouge" \\ #1', 4, (4, 5, 6, 4), 3)
    write_level(tmp_path / "level.toml", level)
    assert read_level(tmp_path / "level.toml") == level


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    "text",
    [
        'NAME = "Rude hiver"\r\nPolice\u00a0= 1\r\nValues = [2,5,6,6]\r\nBurials = "9" # été\r\n',
        'nom = "Rude hiver"\rpolice = 1\rvaleurs = "2; 5; 6; 6"\rcadavres = 9',
        'name = " Rude hiver "\npolice = 1\nburials = 9\n[values]\n26F = 6\n8 = 2\n12f = 5\n18 = 6\n',
    ],
)
def test_a_level_as_people_type_and_save_it(tmp_path, text, encoding):
    assert read(tmp_path, text, encoding) == HIVER


def test_a_level_is_named_after_its_file_and_cannot_pass_for_a_published_one(tmp_path):
    assert read(tmp_path, "police = 1\nvalues = [2, 5, 6, 6]").name == "mine"
    assert read(tmp_path, 'name = "E\u0301te\u0301"\npolice = 1\nvalues = [2, 5, 6, 6]').name == "Été"
    assert read(tmp_path, 'name = "Expert"\npolice = 1\nvalues = [2, 5, 6, 6]').name == "custom"
    assert read(tmp_path, 'name = "Normal"\npolice = 2\nvalues = [4, 5, 6, 4]') == LEVELS["normal"]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("police = 1\nPOLICE = 2\nvalues = [2, 5, 6, 6]", "“POLICE”: it is given twice"),
        ("polise = 1", "Did you mean “police”"),
        ("police = 1", "“values”: it is missing"),
        ("police = true\nvalues = [2, 5, 6, 6]", "“police”: it needs a whole number"),
        ("police = 1.5\nvalues = [2, 5, 6, 6]", "“police”: it needs a whole number"),
        ("police = 1\nvalues = [2, 5, 6]", "“values”: it needs four"),
        ("police = 1\nvalues = [2, 5, 6, 13]", "cannot take 13 cards worth 26F"),
        ("format = 2\nwitches = 3", "newer Maurice"),
        ("police: 1", "not valid TOML"),
        ("a = " + "[" * 5000, "20 levels deep at most"),
    ],
    ids=lambda text: text[:24],
)
def test_a_fault_names_the_file_and_the_key(tmp_path, text, words):
    with pytest.raises(BadArgumentError, match=f"mine.toml.*{words}"):
        read(tmp_path, text)

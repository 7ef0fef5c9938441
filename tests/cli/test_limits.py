"""Past a limit comes a refusal that names it, within a cap on memory and on processor time."""

import os
import re
import subprocess
from pathlib import Path

import pytest

from printkit.cli.command import command as print_command
from printkit.components import deal_page
from printkit.formats import pictures, png
from printkit.layout import lengths
from referee import limits
from referee.lab import workers
from referee.rules.house_rules import HouseRule, Rules
from referee.rules.score_pad import ScorePad
from tests.systems import IS_WINDOWS, unix_only
from tests.tables import COMMAND
from webapp import exchange

MEMORY, SECONDS = 400 * 2**20, 8
LEVEL, LAYOUT = "deck --difficulty given", "print aid --layout given"
FILES = {
    "a dotted key": (LEVEL, "a." * 20_000 + "a=1", "20 levels"),
    "a dotted table": (LAYOUT, "[" + "a . " * 20_000 + "a]", "20 levels"),
    "a dotted inline key": (LEVEL, "x = {" + '"a".' * 20_000 + "a=1}", "20 levels"),
    "nested lists": (LAYOUT, "a = " + "[" * 400_000, "20 levels"),
    "a hexadecimal number": (LEVEL, "police=0x" + "f" * 9000, "“police” is too long. Give one of 18 digits"),
    "a decimal number": (LAYOUT, "format=" + "9" * 9000, "“format” is too long. Give one of 18 digits"),
    "a level's name": (LEVEL, f'police=2\nvalues=[4,5,6,4]\nname="{"a" * 170_000}"', "1000 characters"),
    "a large level": (LEVEL, "#" * 2_000_000, "1 MB"),
    "a large save": ("resume given", " " * 2_000_000, "1 MB"),
    "a deep save": ("show given", "[" * 500_000, "20 levels"),
}
CALLS = {
    "trace --order " + ",".join(["8"] * 501): "500",
    "trace --order " + ",".join(["18"] * 10_000): "4096 characters",
    "rules" + " a" * 1001: "1000 words",
    "rules " + "a" * 301: "300",
    "deck --count 1000000000": "to 1000000,",
    "deck --seed " + "a" * 1001: "1000",
    "deck --police " + "9" * 4000: "to 1000,",
    "deck --values 1,1,1," + "9" * 3000: "the game has 12",
    "simulate --games 99999999999999999999": "to 100000000,",
    "simulate --workers 99999": "to 1024,",
    "play --player " + "a" * 61: "60 characters",
    "print deals --count 101": "to 100,",
    "print deals --site a.fr --seed " + "é" * 70: "400 characters",
    "odds --beat 9999999": "to 100000,",
    "score --buried 99999": "to 1000,",
    "print mat --card-size 900x900": "too small to hold each place whole",
    "print deck --card-size 9000x9000": "1000",
    "print score --format png --dpi 909": "36 million pixels",
}


def limit_resources():
    import resource

    resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
    resource.setrlimit(resource.RLIMIT_CPU, (SECONDS, SECONDS))


def run_with_limits(line, folder, **options):
    """Run a command with caps on memory and time. Windows has no such caps, and still shows the refusal."""
    options |= {
        "preexec_fn": None if IS_WINDOWS else limit_resources,
        "env": os.environ | {"PYTHONIOENCODING": "utf-8"},
    }
    options |= {} if "stdin" in options else {"input": ""}
    return subprocess.run([*COMMAND, *line.split()], cwd=folder, capture_output=True, encoding="utf-8", **options)


def assert_refused(result, limit):
    assert result.returncode in (1, 2), result.stderr[-300:]
    assert result.stdout == ""
    assert "Traceback" not in result.stderr
    assert len(result.stderr) < 800
    assert limit in " ".join(result.stderr.split())


@pytest.mark.parametrize("name", FILES)
def test_a_file_past_a_limit(tmp_path, name):
    line, content, limit = FILES[name]
    (tmp_path / "given").write_text(content)
    assert_refused(run_with_limits(line.replace("given", os.path.join(".", "given")), tmp_path), limit)


@pytest.mark.parametrize("line", CALLS, ids=lambda line: line[:32])
def test_a_call_past_a_limit(tmp_path, line):
    assert_refused(run_with_limits(line, tmp_path), CALLS[line])
    assert list(tmp_path.iterdir()) == []


def test_a_line_of_100_mb_is_one_refused_answer_and_the_next_is_played(tmp_path):
    with (tmp_path / "answers").open("w+b") as answers:
        answers.write(b"\n")
        answers.writelines([b"bury " * 200_000] * 100)
        answers.write(b"\nbury\n")
        answers.seek(0)
        result = run_with_limits("play --brief", tmp_path, stdin=answers)
    (tmp_path / "answers").unlink()
    assert (result.returncode, result.stdout.count("300 characters"), result.stdout.count("Buried: ")) == (0, 1, 1)


@unix_only
def test_a_line_without_end_stops_the_game_and_it_is_saved(tmp_path):
    with open("/dev/zero", "rb") as zeros:
        result = run_with_limits("play", tmp_path, stdin=zeros)
    assert result.returncode == 1
    assert "256 MB" in result.stderr
    assert "resume" in result.stdout


def test_too_many_pictures(tmp_path):
    for number in range(pictures.MOST_FILES + 1):
        (tmp_path / f"{number}.png").touch()
    assert_refused(run_with_limits("print deck --art .", tmp_path), "1000 files")


def test_too_many_saves_to_rank(tmp_path):
    """They go into many folders, since Wine reads a whole folder for each file that is made in it."""
    for number in range(limits.SAVES + 1):
        (folder := tmp_path / str(number // 100)).mkdir(exist_ok=True)
        (folder / f"{number}.json").touch()
    assert_refused(run_with_limits("ranking .", tmp_path), "20000 saves")


# Each row of the manual's page, by the words that it begins with, and the figures that it must give, in their order.
ROWS = {
    "An answer": "ANSWER ENDLESS_LINE",
    "A command": "ARGUMENTS ARGUMENT",
    "A seed": "NAME",
    "The levels that you keep": "LEVELS LEVEL_NAME",
    "A player's name": "PLAYER",
    "A number in a level": [],
    "The counts": [ScorePad(Rules.of(frozenset(HouseRule))).most(line) for line in ("track", "checks", "buried")],
    "A sum of francs": "FRANCS",
    "Any other number": "COUNT",
    "`trace --order`": "ORDER",
    "`deck --count`": "DEALS",
    "`simulate`": ["GAMES", "WORKERS", workers.MOST_WORKERS],
    "A save": "FILE DEPTH",
    "A whole number": "DIGITS",
    "A game": "MOVES SIDE_MOVES",
    "An export": "SAVES UNPACKED",
    "A ZIP file": "IMPORT NESTED",
    "A folder to rank": "FOLDER",
    "The list of saves": "LIST",
    "A card": [lengths.LARGEST_CARD, lengths.SMALLEST_CARD],
    "A paper": [lengths.LARGEST_PAPER, lengths.SMALLEST_PAPER, *lengths.MIN_FULL_PAGE],
    "The margin": [lengths.MOST_MARGIN],
    "The bleed": [lengths.MOST_BLEED],
    "A printer's offset": [lengths.MAX_OFFSET],
    "A place on the mat": [],
    "A booklet": "BOOKLET",
    "The link in a QR code": [deal_page.LONGEST_LINK],
    "A page as a PNG": [
        next(param.type.most for param in print_command.params if param.name == "dpi"),
        png.MOST_PIXELS,
    ],
    "A folder of pictures": [pictures.MOST_FILES, pictures.LARGEST_FILE, pictures.MOST_PIXELS],
    "A link": [exchange.LONGEST_QUERY],
}


def test_each_row_of_the_manual_gives_its_own_limits_and_none_is_left_out():
    page = (Path(__file__).parents[2] / "docs" / "programmers" / "limits.md").read_text(encoding="utf-8")
    stated = {
        next((start for start in ROWS if what.startswith(start)), what): [
            int(digits.replace(",", "")) * (10**6 if millions else 1)
            for digits, millions in re.findall(r"(\d[\d,]*)( MB| million)?", most)
        ]
        for what, most in re.findall(r"(?m)^\| (?!what|---)(.*?) \| (.*) \|$", page)
    }
    rows = {start: row.split() if isinstance(row, str) else row for start, row in ROWS.items()}
    assert stated == {start: [vars(limits).get(figure, figure) for figure in row] for start, row in rows.items()}
    assert set(filter(str.isupper, vars(limits))) <= {figure for row in rows.values() for figure in row}

"""Wrong calls, and failures."""

import errno
import json
import os
import re
from pathlib import Path

import pytest

from printkit.formats.catalogue import COMPONENTS


@pytest.mark.parametrize(
    ("call", "says"),
    [
        ("dekc", "'dekc' is not one of 'box', 'kit', 'deck',"),
        (
            "--paper leter",
            "Choose a4, letter, a3, legal, tabloid, a5, a6, or give its size, like 230x330 or 9x12in. Did you",
        ),
        ("--paper 8.5x11", "Give each side 100 to 2000 mm. For inches or centimetres, add the unit: 8.5x11in"),
        ("--paper 148x210", "Setup (easy) needs a paper of 200 × 279 mm at least."),
        ("mat --paper 4x6in --margin 15", "Maurice's mat: this paper is too small to hold each place whole."),
        ("--margin 16", "Give 0 to 15 millimetres"),
        ("--shop mpc --bleed 2", "--shop sets the card size and the bleed."),
        ("--format tts --sheets-url C:/cards", "is not a web address"),
        ("--format tts --sheets-url a.org/faces.png", "once, for the sheets' folder, or twice"),
        ("--format tts --sheets-url a.org/1 --sheets-url a.org/2", "Print each set apart"),
        ("--card-size big", "Choose poker, bridge, euro, tarot, mini, or give millimetres, like 70x100."),
        ("--card-size 5x5", "Give each side 40 to 1000 mm."),
        ("deck --card-size 180x40", "Cultivator: “ARTISAN” does not fit the field “type”"),
        ("--bleed nan", "Give 0 to 10 millimetres"),
        ("--bleed=-1", "Give 0 to 10 millimetres"),
        ("--offset 1,5,2", "--offset cannot be “1,5,2”. Give millimetres to the right, then down"),
        ("--shift 0,99", "up to 20: --shift=1.5,-0.5."),
        ("--save-offset", "Add the offset"),
        ("--sides fold --offset 1,1", "these have none"),
        ("--sides fold --print-shop", "nothing to fold"),
        ("mat --only monk", "Use it with “print deck”."),
        ("deck --only monck", "Did you mean “monk”?"),
        ("deck --only monk-5", "No card is called “monk-5”."),
        ("deck --only monk-9", "Did you mean “monk-4”?"),
        ("calibration --sides fold", "need no calibration"),
        ("deck --only ,", "No card is called “”."),
        ("deck --only maurice,monk", "the word maurice by itself"),
        ("--values 4,5,6,14", "Maurice cannot take 14 cards worth 26F"),
        ("--layout nowhere.toml", "Cannot read nowhere.toml"),
        ("--art nowhere", "Give --art a folder of pictures."),
        ("score --format png --dpi 1200", "Use --dpi 610 or less."),
    ],
)
def test_a_wrong_call_names_the_cause_and_the_remedy_and_writes_nothing(refused, call, says):
    assert says in refused(*call.split())


def test_a_control_character_does_not_reach_the_terminal(refused):
    assert "“\\x1b[2J”" in refused("deck", "--only", "\x1b[2J")


def test_components_answer_to_french_names_in_any_case(printed):
    assert printed("Règles", "--paper", "LETTER", "--theme", "color").path.name == "rules.pdf"


def test_a_folder_that_cannot_be_written(refused):
    Path("taken").write_text("mine")
    assert "a file stands where a folder should be. Choose another place" in refused(
        "score", "--out", "taken", status=1
    )
    assert Path("taken").read_text() == "mine"


def test_a_full_disk_leaves_the_old_file_whole(printed, maurice, monkeypatch):
    before = printed("score").path.read_bytes()

    def full(_descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    result = maurice("print", "score", "--lang", "fr")
    assert result.exit_code == 1
    assert [path.read_bytes() for path in Path("output").iterdir()] == [before]


@pytest.mark.parametrize(
    "call",
    [
        *("deck --only monk-1", "deck --only monk-1 --print-shop", "aid", "setup", "mat", "tokens", "calibration"),
        *("maurice-deck", "maurice-deck --print-shop"),
    ],
)
def test_an_option_is_warned_of_exactly_when_it_changes_nothing(maurice, call):
    def made(*options):
        result = maurice("print", *call.split(), *options)
        return [Path(name).read_bytes() for name in result.stdout.splitlines()], result.stderr

    plain, _advice = made()
    for option in (
        "--sides=fronts" if "shop" in call else "--sides=short-edge",
        "--marks=lines",
        "--marks-on=both",
        "--margin=15",
        "--sheets-url=example.org",
        "--card-size=70x120",
        "--bleed=2",
        "--shift=2,1",
        "--seed=1",
        "--paper=letter",
        "--police=3",
        "--house-rule=free-stab",
    ):
        files, said = made(option)
        assert (f"{option.split('=')[0]} changes nothing" in said) == (files == plain), option


def test_json_lists_the_files(maurice):
    assert json.loads(maurice("print", "score", "--json").stdout) == {
        "format": 1,
        "files": [str(Path("output/score.pdf"))],
    }


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_the_help_lists_every_component_and_each_is_advised_on(maurice, lang):
    help = maurice("print", "--help", "--lang", lang).stdout
    advice = maurice("print", *COMPONENTS, "--count=1", "-d", "easy", "--lang", lang).stderr
    for id in COMPONENTS:
        assert f"\n  {id}  " in help
        assert re.search(rf"[ (]{id}[,)\n]", advice)

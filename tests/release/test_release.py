"""What was stored still opens, and what the manual showed still works."""

import csv
import inspect
import json
import os
import shlex
import shutil
from importlib import import_module
from operator import attrgetter
from pathlib import Path
from zipfile import ZipFile

import pytest

from referee import __version__, lab, rules
from referee.cli.group import maurice as group
from tests.printkit.reading import back_offset
from tests.release.pins import FIRST, RELEASES, SECOND, THIRD, as_released, assert_gives, pinned
from tests.tables import lines
from tests.web.visitor import Visitor
from webapp.exchange import Upload


def for_each_pin(file, part=None, but=None):
    """Parametrize a test with every entry of a pinned file, in every release that has that file."""
    files = [(release, pinned(release, file)) for release in RELEASES if (release / f"{file}.json").exists()]
    cases = [
        pytest.param(release, name, pin, id=f"{release.name} {name}")
        for release, pins in files
        for name, pin in (pins[part] if part else pins).items()
        if name != but
    ]
    return pytest.mark.parametrize(("release", "name", "pin"), cases)


def install_data_folder(release):
    """Copy a release's data folder to the test's, and return its path, for which HOME stands in the pins."""
    home = Path(os.environ["MAURICE_HOME"])
    if release is FIRST:
        shutil.copytree(release / "saves", home / "games")
    else:
        shutil.copytree(release / "home", home, dirs_exist_ok=True)
        places = (home / "elsewhere.txt").read_text()
        (home / "elsewhere.txt").write_text(places.replace("HOME", home.as_posix()), "utf-8")
    return home.as_posix()


@for_each_pin("saves")
def test_a_save_opens_whole_and_goes_on_as_it_did(maurice, release, name, pin):
    shutil.copy(release / "saves" / f"{name}.json", "game.json")
    assert_gives(maurice("show", "game.json", "--json"), pin["show"])
    maurice("resume", "game.json", input=pin["then"] + "\n")
    assert_gives(maurice("show", "game.json", "--json"), pin["after"])


@for_each_pin("games", but="tutorial")  # It has other lessons. Its save is among those that must open.
def test_a_piped_game_has_the_journal_and_the_result_that_it_had(maurice, release, name, pin):
    maurice("play", *shlex.split(pin["options"]), "--save", "game.json", input=lines(*pin["answers"]))
    assert json.loads(Path("game.json").read_text())["journal"] == pin["journal"]
    assert_gives(maurice("show", "game.json", "--json"), pin["show"])


@for_each_pin("documents")
def test_json_keeps_its_fields_and_their_values(maurice, release, name, pin):
    home = install_data_folder(release)
    call = [word.replace("HOME", home) for word in shlex.split(name)]
    assert_gives(maurice(*call, "--json"), json.loads(json.dumps(pin).replace("HOME", home)))


@for_each_pin("tables")
def test_csv_keeps_its_columns_and_their_values(maurice, release, name, pin):
    released = list(csv.DictReader(pin.replace("HOME", install_data_folder(release)).splitlines()))
    text = maurice(*name.split(), "--csv").stdout.removeprefix("\ufeff").replace("\\", "/")
    assert as_released(list(csv.DictReader(text.splitlines())), released) == released


@for_each_pin("links")
def test_a_link_starts_the_game_that_it_did(release, name, pin):
    visitor = Visitor().start(name)
    assert as_released(json.loads(visitor.ask(visitor.screen.address.replace("game", "export")).file.data), pin) == pin


def test_an_export_is_imported_whole():
    def saves_in(archive):
        return {save["id"]: save | {"format": None} for save in map(json.loads, archive)}

    visitor = Visitor()
    visitor.ask("import=1", changes_state=True, uploads=[Upload("export.zip", (SECOND / "export.zip").read_bytes())])
    visitor.press("answer")
    with ZipFile(SECOND / "export.zip") as archive:
        released = saves_in(map(archive.read, archive.namelist()))
    imported = saves_in(path.read_bytes() for path in Path(os.environ["MAURICE_HOME"], "games").iterdir())
    assert (as_released(imported, released), len(released)) == (released, 9)


def test_an_export_with_a_log_and_levels_is_imported_whole(maurice):
    released = pinned(THIRD, "documents")
    for game in released["history"]["games"] + released["history"]["forgotten"]:
        del game["file"]
    del released["history"]["folder"]
    maurice("history", "--import", THIRD / "export.zip")
    assert_gives(maurice("history", "--json"), released["history"])
    own_level = 'deck --seed 42 -d "Hard winter"'
    assert_gives(maurice(*shlex.split(own_level), "--json"), released[own_level])


def test_the_printers_offset_and_shift_are_read_from_the_second_format(printed):
    install_data_folder(THIRD)
    # The offset is 1.5 mm. A shift of 1 mm on both sides of the sheet moves them 2 mm further apart.
    assert back_offset(printed) == (3.5, -0.5)


def test_a_level_a_layout_and_the_printers_offsets_are_read_as_they_were(maurice, printed):
    install_data_folder(SECOND)
    level = json.loads(maurice("deck", "-d", SECOND / "level.toml", "--json").stdout)["difficulty"]
    assert level == {"name": "even", "police": 3, "values": {"8": 3, "12": 5, "18": 6, "26": 5}, "burials": 7}
    assert (back_offset(printed), back_offset(printed, "--sides", "short-edge")) == ((1.5, -0.5), (0, 1))
    face = printed("deck", "--only", "monk-1", "--layout", SECOND / "layout.toml")[0]
    assert "Monk" in face.text()
    assert face.picture().convert("HSV").getchannel("S").getextrema() == (0, 0)


def test_the_changelog_begins_with_this_version():
    changelog = (FIRST.parents[2] / "CHANGELOG.md").read_text(encoding="utf-8")
    assert changelog.split("\n## ")[1].split()[0] == __version__


@pytest.mark.parametrize("release", RELEASES, ids=attrgetter("name"))
@pytest.mark.parametrize("package", ["referee.rules", "referee.lab"])
def test_public_names_stay(release, package):
    module, names = import_module(package), pinned(release, "names")[package]
    assert [name for name in names if name not in module.__all__ or not hasattr(module, name)] == []


@for_each_pin("names", "arguments")
def test_calls_keep_their_arguments(release, name, pin):
    """`*` marks an argument given by name alone, and `=` one that may be left out."""
    parameters = inspect.signature(getattr(rules, name, None) or getattr(lab, name)).parameters.values()
    today = ["*" * (p.kind is p.KEYWORD_ONLY) + p.name + "=" * (p.default is not p.empty) for p in parameters]
    assert today[: len(pin)] == pin
    assert all(added.endswith("=") for added in today[len(pin) :])


def test_documented_members_stay():
    game, easy = rules.Game.new(seed="42", house_rules=pinned(SECOND, "names")["house rules"]), rules.LEVELS["easy"]
    view = game.view
    members = [
        (game, "legal_moves play result view"),
        (view, "level house_rules round rounds_left actions arrival inn maurice revealed exit entrance unseen buried"),
        (view, "result legal_moves after"),
        (view.inn, "rooms keys services hand bistro annexes graves free_graves corpses track checks money wages"),
        (view.inn, "has_police"),
        (view.maurice, "rooms cellar tunnel station stabbed score"),
        (rules.Result("win", "money"), "outcome reason"),
        (rules.CARDS["monk-2"], "id role type rank value is_police guest"),
        (rules.ROLES["monk"], "id type rank value aptitude annex copies"),
        (rules.ANNEXES["park"], "id type rank"),
        (easy, "name police values burials rounds"),
        (rules.deal(easy, "42"), "seed room1 piles order player removed"),
        (lab.Summary(), "games wins draws losses win_interval player maurice margin rounds stabs"),
        (lab.score_odds(easy), "mean percentile scores chance_to_beat"),
        (lab.StrongBot(), "decide stabs"),
    ]
    assert [name for thing, names in members for name in names.split() if not hasattr(thing, name)] == []


def test_a_refusal_keeps_its_reason_and_a_sentence():
    with pytest.raises(rules.RuleError) as refusal:
        rules.Game.new(seed="42").play("pass")
    assert refusal.value.reason == "place-first"
    assert "Mechanic" in str(refusal.value)


@for_each_pin("names", "flags")
def test_commands_keep_their_flags(release, name, pin):
    spellings = map(attrgetter("opts", "secondary_opts"), group.get_command(None, name).params)
    assert set(pin) <= {flag for on, off in spellings for flag in (*on, *off)}

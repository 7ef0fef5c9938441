"""What release 1.0.0 gave its users. Its own code wrote the files of the folder beside this one.

Only the transcripts in games/ may ever change, with the wording: REWRITE_TRANSCRIPTS=1 writes them again.
"""

import inspect
import json
import os
import re
import shlex
import shutil
from importlib import import_module
from operator import attrgetter
from pathlib import Path

import pytest

from referee import lab, rules
from referee.cli.group import maurice as group

RELEASE = Path(__file__).parent / "1.0.0"
SAVES, GAMES, DOCUMENTS, NAMES = (
    json.loads((RELEASE / f"{name}.json").read_text()) for name in ("saves", "games", "documents", "names")
)


def as_released(document, released):
    """A document without the fields that have been added since."""
    if isinstance(document, dict) and isinstance(released, dict):
        return {key: as_released(document[key], released[key]) for key in released if key in document}
    if isinstance(document, list) and isinstance(released, list) and len(document) == len(released):
        return list(map(as_released, document, released))
    return document


def assert_gives(result, released):
    assert result.exit_code == 0, result.output
    assert as_released(json.loads(result.stdout.replace("\\\\", "/")), released) == released  # Windows' paths


@pytest.mark.parametrize("name", SAVES)
def test_a_save_opens_whole_and_goes_on_as_it_did(maurice, name):
    shutil.copy(RELEASE / "saves" / f"{name}.json", "game.json")
    assert_gives(maurice("show", "game.json", "--json"), SAVES[name]["show"])
    maurice("resume", "game.json", input=SAVES[name]["then"] + "\n")
    assert_gives(maurice("show", "game.json", "--json"), SAVES[name]["after"])


@pytest.mark.parametrize("name", GAMES)
def test_a_piped_game_goes_as_it_did(maurice, name):
    game, transcript = GAMES[name], RELEASE / "games" / f"{name}.txt"
    typed = "".join(f"{answer}\n" for answer in game["answers"])
    shown = maurice("play", *shlex.split(game["options"]), "--save", "game.json", input=typed).stdout
    shown = re.sub(r"\?data=\S+", "?data=…", shown)  # it holds the date
    assert json.loads(Path("game.json").read_text())["journal"] == game["journal"]
    assert_gives(maurice("show", "game.json", "--json"), game["show"])
    if os.environ.get("REWRITE_TRANSCRIPTS"):
        transcript.write_text(shown, encoding="utf-8")
    assert shown.splitlines() == transcript.read_text(encoding="utf-8").splitlines()


@pytest.mark.parametrize("call", DOCUMENTS)
def test_json_keeps_its_fields_and_their_values(maurice, call):
    home = Path(os.environ["MAURICE_HOME"])
    shutil.copytree(RELEASE / "saves", home / "games")
    released = json.loads(json.dumps(DOCUMENTS[call]).replace("HOME", home.as_posix()))
    assert_gives(maurice(*shlex.split(call), "--json"), released)


@pytest.mark.parametrize("package", ["referee.rules", "referee.lab"])
def test_public_names_stay(package):
    module = import_module(package)
    assert [name for name in NAMES[package] if name not in module.__all__ or not hasattr(module, name)] == []


@pytest.mark.parametrize(("name", "released"), NAMES["arguments"].items())
def test_calls_keep_their_arguments(name, released):
    """`*` marks an argument given by name alone, and `=` one that may be left out."""
    parameters = inspect.signature(getattr(rules, name, None) or getattr(lab, name)).parameters.values()
    today = ["*" * (p.kind is p.KEYWORD_ONLY) + p.name + "=" * (p.default is not p.empty) for p in parameters]
    assert today[: len(released)] == released
    assert all(added.endswith("=") for added in today[len(released) :])


def test_documented_members_stay():
    game, easy = rules.Game.new(seed="42", house_rules=NAMES["house rules"]), rules.LEVELS["easy"]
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
    assert (refusal.value.reason, str(refusal.value)) == (
        "place-first",
        "The Mechanic is at the door: choose a room first.",
    )


@pytest.mark.parametrize(("command", "flags"), NAMES["flags"].items())
def test_commands_keep_their_flags(command, flags):
    spellings = map(attrgetter("opts", "secondary_opts"), group.get_command(None, command).params)
    assert set(flags) <= {flag for on, off in spellings for flag in (*on, *off)}

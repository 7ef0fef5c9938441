"""Saves stay whole when real processes are killed, or race for the same file."""

import json
import os
import random
import subprocess
import sys
import time
from pathlib import Path

import pytest

from tests.tables import COMMAND, lines

DIE_AT_EACH_STEP = Path(__file__).with_name("die_at_each_step.py")


def start_maurice(*arguments, **environment):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "errors": "replace"}
    return subprocess.Popen([*COMMAND, *map(str, arguments)], env=os.environ | environment, **pipes)


def wait_for_prompt(process):
    seen = ""
    while not seen.endswith("> "):
        seen += process.stdout.read(1) or pytest.fail(f"ended after: {seen}")


def journal(save):
    return json.loads(save.read_bytes())["journal"]


@pytest.fixture
def save(maurice, tmp_path):
    maurice("play", "--seed", "été", "--save", "game.json", input=lines(*[""] * 12, "stab 2", *[""] * 12))
    return tmp_path / "game.json"


@pytest.mark.parametrize("is_named", [True, False])
@pytest.mark.slow
def test_a_death_at_each_step_of_saving_leaves_no_save_or_a_whole_one_and_later_no_litter(
    maurice, tmp_path, monkeypatch, is_named
):
    command = [sys.executable, DIE_AT_EACH_STEP, tmp_path, "named" if is_named else "unnamed"]
    finished = subprocess.run(command, capture_output=True)
    assert finished.returncode == 0, finished.stderr
    seen, littered = set(), 0
    for home in sorted(tmp_path.glob("shelf-*")):
        folder = home / ("mine" if is_named else "games")
        option = ["--save", str(folder / "game.json")] * is_named
        if not is_named:
            monkeypatch.setenv("MAURICE_HOME", str(home))
        saves = list(folder.glob("*.json"))
        seen.add(tuple(tuple(journal(save)) for save in saves))
        if drafts := list(folder.glob(".*.tmp")):
            littered += 1
            later = ["resume", saves[0]] if saves else ["play", *option]
            assert maurice(*later, input="").exit_code == 0
            assert not any(draft.exists() for draft in drafts)
    assert seen == {(), ((),), (("ready",),)}
    assert littered


@pytest.mark.parametrize("seed", range(6))
def test_a_kill_as_the_first_file_appears_leaves_no_save_or_a_whole_one(maurice, tmp_path, seed):
    with start_maurice("play", "--save", tmp_path / "game.json") as process:
        while not os.listdir(tmp_path):
            assert process.poll() is None
        time.sleep(seed * 0.0004)
        process.kill()
    later = ["resume"] if (tmp_path / "game.json").exists() else ["play", "--save"]
    assert maurice(*later, tmp_path / "game.json", input="\n").exit_code == 0
    assert (os.listdir(tmp_path), journal(tmp_path / "game.json")) == (["game.json"], ["ready"])


@pytest.mark.parametrize("seed", range(6))
def test_a_kill_at_any_moment_loses_no_answer_that_was_acknowledged(tmp_path, seed):
    chance = random.Random(seed)
    with start_maurice("play", "--save", tmp_path / "game.json") as process:
        process.stdin.write("\n" * 60)
        process.stdin.flush()
        for _ in range(prompts := chance.randint(2, 30)):
            wait_for_prompt(process)
        time.sleep(chance.random() * 0.004)
        process.kill()
        prompts += process.stdout.read().count("> ")
    assert len(journal(tmp_path / "game.json")) in (prompts - 1, prompts)


def test_a_second_terminal_catches_up_instead_of_overwriting(maurice, save):
    with start_maurice("resume", save) as slow:
        wait_for_prompt(slow)
        maurice("resume", save, input="bury\nbury\n")
        output, _ = slow.communicate("stab 1\nbury\n")
    assert "moved on in another window" in output
    assert journal(save)[-3:] == ["bury stabbed 1", "bury", "bury"]


@pytest.mark.parametrize("homes", ["aa", "ab", "abc"])
def test_terminals_that_race_lose_no_answer_whatever_their_data_folders(save, tmp_path_factory, homes):
    folder = tmp_path_factory.mktemp("homes")
    processes = [start_maurice("resume", save, MAURICE_HOME=str(folder / home)) for home in homes]
    for process in processes:
        wait_for_prompt(process)
    for process in processes:
        process.stdin.write("bury other\n" * 20)
        process.stdin.flush()
    played = sum(process.communicate()[0].count("Buried: ") for process in processes)
    assert journal(save).count("bury") == played >= 20
    assert os.listdir(save.parent) == ["game.json"]

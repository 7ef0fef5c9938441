"""Real processes, killed or racing."""

import json
import os
import random
import subprocess
import sys
import time
from itertools import count

import pytest

from tests.tables import COMMAND, lines

# Dies at its nth call to the system, counted from the first that touches the save's folder. No clean-up runs.
DYING = """
import os, sys
from referee.cli import main
left, started = int(sys.argv.pop(1)), False
steps = ("open", "write", "fsync", "link", "rename", "replace", "unlink")
def hook(event, arguments):
    global started
    started = started or (event == "open" and "shelf" in str(arguments[0]))
def profile(frame, event, function):
    global left
    if started and event == "c_call" and function.__name__ in steps:
        if "storage" in frame.f_code.co_filename and (left := left - 1) < 0:
            os._exit(9)
sys.addaudithook(hook)
sys.setprofile(profile)
main()
"""


def player(*arguments, **environment):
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
def test_a_death_at_each_step_of_saving_leaves_no_save_or_a_whole_one_and_later_no_litter(maurice, tmp_path, is_named):
    seen, littered = set(), 0
    for step in count():
        home = tmp_path / f"shelf-{step}"
        folder = home / ("mine" if is_named else "games")
        option = ["--save", str(folder / "game.json")] * is_named
        environment = os.environ | ({} if is_named else {"MAURICE_HOME": str(home)})
        command = [sys.executable, "-c", DYING, str(step), "play", *option]
        status = subprocess.run(command, input=b"\n", env=environment, capture_output=True).returncode
        saves = list(folder.glob("*.json"))
        seen.add(tuple(tuple(journal(save)) for save in saves))
        if drafts := list(folder.glob(".*.tmp")):
            littered += 1
            later = ["resume", saves[0]] if saves else ["play", *option]
            subprocess.run([*COMMAND, *later], input=b"", env=environment, capture_output=True, check=True)
            assert not any(draft.exists() for draft in drafts)
        if status != 9:
            break
    assert (status, seen) == (0, {(), ((),), (("ready",),)})
    assert littered


@pytest.mark.parametrize("seed", range(6))
def test_a_kill_as_the_first_file_appears_leaves_no_save_or_a_whole_one(maurice, tmp_path, seed):
    with player("play", "--save", tmp_path / "game.json") as process:
        while not os.listdir(tmp_path):
            assert process.poll() is None
        time.sleep(seed * 0.0004)
        process.kill()
    later = ["resume"] if (tmp_path / "game.json").exists() else ["play", "--save"]
    subprocess.run([*COMMAND, *later, tmp_path / "game.json"], input=b"\n", capture_output=True, check=True)
    assert (os.listdir(tmp_path), journal(tmp_path / "game.json")) == (["game.json"], ["ready"])


@pytest.mark.parametrize("seed", range(6))
def test_a_kill_at_any_moment_loses_no_answer_that_was_acknowledged(tmp_path, seed):
    chance = random.Random(seed)
    with player("play", "--save", tmp_path / "game.json") as process:
        process.stdin.write("\n" * 60)
        process.stdin.flush()
        for _ in range(prompts := chance.randint(2, 30)):
            wait_for_prompt(process)
        time.sleep(chance.random() * 0.004)
        process.kill()
        prompts += process.stdout.read().count("> ")
    assert len(journal(tmp_path / "game.json")) in (prompts - 1, prompts)


def test_a_second_terminal_catches_up_instead_of_overwriting(maurice, save):
    with player("resume", save) as slow:
        wait_for_prompt(slow)
        maurice("resume", save, input="bury\nbury\n")
        output, _ = slow.communicate("stab 1\nbury\n")
    assert "moved on in another window" in output
    assert journal(save)[-3:] == ["bury stabbed 1", "bury", "bury"]


@pytest.mark.parametrize("homes", ["aa", "ab", "abc"])
def test_terminals_that_race_lose_no_answer_whatever_their_data_folders(save, tmp_path_factory, homes):
    folder = tmp_path_factory.mktemp("homes")
    processes = [player("resume", save, MAURICE_HOME=str(folder / home)) for home in homes]
    for process in processes:
        wait_for_prompt(process)
    for process in processes:
        process.stdin.write("bury other\n" * 20)
        process.stdin.flush()
    played = sum(process.communicate()[0].count("Buried: ") for process in processes)
    assert journal(save).count("bury") == played >= 20
    assert os.listdir(save.parent) == ["game.json"]

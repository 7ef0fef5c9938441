"""A slip on the command line is refused, and is never taken for another order."""

import json
import os
import re
import shlex
from pathlib import Path

import click
import pytest

from referee.cli.group import COMMANDS
from referee.cli.group import maurice as group
from referee.storage.folders import data_folder


@pytest.fixture
def refusal(maurice):
    """Return a function that runs a command, checks that it is refused and writes nothing, and returns the error."""

    def run(*words):
        result = maurice(*words, input="")
        assert (result.exit_code, result.stdout, os.listdir(), os.listdir(data_folder())) == (2, "", [], []), words
        return " ".join(result.stderr.split())

    return run


@pytest.mark.parametrize(
    ("call", "says"),
    [
        ("play --seed 42 -stacked", "Did you mean --stacked?"),
        ("play -stakced", "Did you mean --stacked?"),
        ("play -stack", "Did you mean --stacked?"),
        ("play -seed=42", "Did you mean --seed 42?"),
        ("play -seed42", "Did you mean --seed 42?"),
        ("play -Seed 42", "Did you mean --seed?"),
        ("play -s=42", "Did you mean -s 42?"),
        ("play –seed 42", "Did you mean --seed?"),
        ("play —seed=42", "Did you mean --seed 42?"),
        ("play −s 42", "Did you mean -s?"),
        ("–version", "Did you mean --version?"),
        ("print score -output", "Did you mean --out? If you meant a value for -o, put a space before it"),
        ("print setup -stacked", "There is no option “-stacked” here."),
        ("print score -overwrite", "There is no option “-overwrite” here."),
        ("deck -show", "If you meant a value for -s, put a space before it: “-s how”."),
        ("play --easy", "Did you mean --difficulty easy?"),
        ("play -facile", "Did you mean --difficulty facile?"),
        ("--paper letter print", "An option goes after its command"),
        ("play --seed --full", "--seed needs a value before “--full”. If that is its value, write --seed=--full."),
        ("play --seed --ful", "--seed needs a value"),
        ("play --seed –full", "--seed needs a value"),
        ("play --player -d easy", "--player needs a value"),
        ("play --save --brief", "--save needs a value"),
        ("play -d easy -d expert", "--difficulty is given twice, as “easy” and as “expert”. Keep one."),
        ("deck -s1 --seed=2", "as “1” and as “2”"),
        ("play --brief --no-brief", "as “--brief” and as “--no-brief”"),
        ("--lang fr deck --lang en", "--lang is given twice"),
        ("print score --out ''", "--out is empty."),
    ],
)
def test_a_slip_is_refused_with_its_likely_meaning(refusal, call, says):
    assert says in refusal(*shlex.split(call))


@pytest.mark.parametrize("name", COMMANDS)
def test_every_option_of_every_command_is_held(refusal, name):
    for option in (param for param in group.get_command(None, name).params if isinstance(param, click.Option)):
        flag = option.opts[0]
        for dash in "-–" if len(flag) > 4 else "":
            assert f"Did you mean {flag}?" in refusal(name, dash + flag[2:])
        if not option.is_flag:
            assert f"{flag} needs a value" in refusal(name, flag, "--help")
        if not (option.is_flag or option.multiple):
            assert f"{flag} is given twice" in refusal(name, flag, "1", f"{flag}=2")


@pytest.mark.parametrize(
    ("call", "seed"),
    [
        ("-s42", "42"),
        ("-sclub-1 -deasy", "club-1"),
        ("--seed=-x", "-x"),
        ("--seed -1", "-1"),
        ("--seed=--json", "--json"),
        ("--seed '=1+1'", "=1+1"),
        ("-s 7 --seed 7 --json", "7"),
    ],
)
def test_what_is_no_slip_still_works(maurice, call, seed):
    assert json.loads(maurice("deck", "--json", *shlex.split(call)).stdout)["seed"] == seed


def test_a_negative_number_is_a_value_and_anything_may_follow_two_dashes(maurice):
    assert maurice("print", "calibration", "--offset", "-1,0").exit_code == 0
    maurice("play", "--save=-json", input="")
    assert Path("-json").exists()
    assert maurice("show", "--", "-json").exit_code == 0


def test_an_empty_name_resumes_no_game(maurice):
    maurice("play", input="")
    assert maurice("resume", "", input="").exit_code == 1


@pytest.mark.parametrize("seed", ["--full", "-stacked", "–seed", "-d"])
def test_the_line_for_a_friend_gives_a_seed_that_looks_like_an_option(maurice, seed):
    (line,) = re.findall(r"maurice (play .*)", maurice("play", f"--seed={seed}", input="\n" * 99).stdout)
    maurice(*shlex.split(line), "--save", "friend.json", input="")
    assert json.loads(Path("friend.json").read_bytes())["setup"]["seed"] == seed.replace("–", "-")

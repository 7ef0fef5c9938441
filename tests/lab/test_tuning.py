import json
import shlex
from fractions import Fraction
from itertools import product
from pathlib import Path

import pytest

from referee.lab import score_odds, tune
from referee.lab.tuning import highest_mean
from referee.rules import LEVELS, Level


def changes(level):
    columns = (level.police, *level.values)
    return min(sum(abs(a - b) for a, b in zip(columns, (o.police, *o.values), strict=True)) for o in LEVELS.values())


@pytest.mark.parametrize("target", [0, 60, 150, 200, 251, 500])
def test_each_proposal_averages_the_target(target):
    proposals = tune(target)
    assert len({proposal.level for proposal in proposals}) == 5
    for level, mean, base, changed in proposals:
        assert score_odds(level).mean == mean
        assert abs(mean - target) <= Fraction(1, 2)
        assert (changed, level.burials) == (changes(level), base.burials)
    assert [proposal.changes for proposal in proposals] == sorted(proposal.changes for proposal in proposals)


def test_no_nearer_level_is_passed_over():
    nearby = {
        Level("near", base.police + step[0], tuple(map(sum, zip(base.values, step[1:], strict=True))), 7)
        for base in LEVELS.values()
        for step in product(range(-2, 3), repeat=5)
        if sum(map(abs, step)) <= 2
    }
    on_target = {(level.police, level.values) for level in nearby if abs(score_odds(level).mean - 200) <= 0.5}
    assert {(p.level.police, p.level.values) for p in tune(200) if p.changes <= 2} == on_target
    assert len(on_target) == 3


@pytest.mark.parametrize(("target", "name"), [(182, "easy"), (210, "normal"), (228, "expert")])
def test_a_published_level_is_proposed_for_its_own_mean(target, name):
    assert tune(target)[0].level is LEVELS[name]


def test_a_target_that_no_level_meets_gets_the_nearest():
    (proposal,) = tune(2000)
    assert proposal.mean == highest_mean() == score_odds(Level("top", 0, (14, 16, 12, 12), 7)).mean


def test_the_saved_level_is_the_one_picked_and_plays(maurice):
    result = maurice("tune", "--target", 200, "--pick", 2, "--save", "my level")
    assert 'maurice play --difficulty "my level.toml"' in result.stdout
    picked = json.loads(maurice("tune", "--target", "200F", "--json").stdout)["levels"][1]
    odds = json.loads(maurice("odds", "--difficulty", "my level.toml", "--json").stdout)
    assert odds["difficulty"] == {**picked["difficulty"], "name": "my level"}
    assert odds["mean"] == picked["mean"]


def test_the_options_shown_give_the_level_shown(maurice):
    _title, summary, options, *_ = maurice("tune", "--target", 200).stdout.splitlines()
    assert summary == "1. 200F in 20 rounds: normal, with 2 cards added or removed"
    assert "He averages 199.9F" in maurice("odds", *shlex.split(options)).stdout


def test_a_file_is_never_overwritten(maurice):
    Path("mine.toml").write_text("my notes")
    result = maurice("tune", "--target", 200, "--save", "mine.toml")
    assert (result.exit_code, Path("mine.toml").read_text()) == (1, "my notes")
    assert "Choose another name" in result.stderr


@pytest.mark.parametrize(
    ("args", "advice"),
    [
        (["--target", "5000"], "more than 770.4F. Lower --target"),
        (["--target", "-1"], "like 200"),
        (["--target", "nan"], "like 200"),
        (["--target", "200", "--pick", "2"], "Add --name TEXT or --save FILE"),
        (["--target", "200", "--pick", "9", "--save", "a.toml"], "--pick 1 to 5"),
        (["--target", "200", "--save", "."], "name of a file"),
        (["--target", "200", "--save", ""], "name of a file"),
    ],
)
def test_a_wrong_call_says_what_to_type_and_writes_nothing(maurice, args, advice):
    result = maurice("tune", *args)
    assert (result.exit_code, result.stdout, list(Path().iterdir())) == (2, "", [])
    assert advice in result.stderr

import json
import tomllib
from itertools import pairwise
from pathlib import Path

import pytest

from referee.lab import StrongBot, score_odds, simulate
from referee.lab.ladder import ladder, results_at, results_at_normal
from referee.lab.targets import target_score
from referee.rules import LEVELS, Level
from referee.table import strategy
from tools import ladder as tool


def test_the_shipped_ladder_is_the_one_that_the_script_measures():
    assert [results.games for results in ladder()] == [
        tool.NORMAL_GAMES if each.id == "normal" else tool.GAMES for each in tool.LADDER_LEVELS
    ]


def test_the_script_counts_what_a_simulation_does(tmp_path, monkeypatch):
    monkeypatch.setattr(tool, "LADDER_LEVELS", tool.LADDER_LEVELS[1:2])
    monkeypatch.setattr("sys.argv", ["ladder", "--games", "2", "--workers", "1", "--out", str(tmp_path)])
    tool.main()
    counts = tomllib.loads((tmp_path / "ladder.toml").read_text())["levels"][0]["counts"]
    summary = simulate(StrongBot, LEVELS["easy"], games=2, seed=tool.SEED)
    assert (counts["games"], counts["win by money"]) == (2, summary.wins)
    assert (counts["francs"], counts["maurice"]) == (sum(summary.player.elements()), sum(summary.maurice.elements()))
    earned = tomllib.loads((tmp_path / "earnings.toml").read_text())["easy"]["mean"]
    assert len(earned) == 2 * LEVELS["easy"].rounds
    assert earned[-1] == round(counts["francs"] / 2 - 5)


def test_the_ladder_goes_from_gentle_to_expert_with_no_wide_gap():
    rates = [results.win_rate for results in ladder()]
    assert rates[0] > 0.95
    assert ladder()[-1].level == LEVELS["expert"]
    assert all(0 < higher - lower < 0.18 for higher, lower in pairwise(rates))


@pytest.mark.parametrize("asked", ["15", "40%", "50", " 62,5 % ", "100"])
def test_tune_answers_a_win_rate_from_the_ladder(maurice, asked):
    wanted = float(asked.strip(" %").replace(",", ".")) / 100
    levels = json.loads(maurice("tune", "--win-rate", asked, "--json").stdout)["levels"]
    misses = [abs(level["win_rate"] - wanted) for level in levels]
    assert misses == sorted(misses)
    assert misses[0] == min(abs(results.win_rate - wanted) for results in ladder()) < 0.09
    assert all(level["win_interval"]["low"] < level["win_rate"] < level["win_interval"]["high"] for level in levels)


def test_a_ladder_level_is_saved_and_played(maurice):
    said = maurice("tune", "--win-rate", "50", "--save", "even").stdout
    assert "our best bot" in said
    level = json.loads(maurice("odds", "--difficulty", "even.toml", "--json").stdout)["difficulty"]
    results = results_at(Level("", level["police"], level["values"].values(), level["burials"]))
    assert abs(results.win_rate - 0.5) < 0.09


@pytest.mark.parametrize("options", ["--win-rate 0.5", "--win-rate 101", "--win-rate half", "--win-rate 5 --target 9"])
def test_a_rate_that_makes_no_sense_is_refused(maurice, options):
    result = maurice("tune", *options.split())
    assert (result.exit_code, result.stdout) == (2, "")
    assert "--win-rate" in result.stderr


def share_won(stabbing_often):
    games, wins = (
        sum(
            n
            for stabs, n in results_at_normal().counts_by(kind).items()
            if (int(stabs) >= strategy.ADVISED_STABS) is stabbing_often
        )
        for kind in ("games with", "wins with")
    )
    return wins / games


def test_the_bot_s_games_bear_each_lesson_out():
    results = results_at_normal()
    victims, corpses = results.counts_by("stabbed"), results.counts_by("buried")
    assert results.counts["francs"] / results.games < score_odds(results.level).percentile(1)
    assert share_won(stabbing_often=True) > 3 * share_won(stabbing_often=False)
    assert victims["26"] + victims["18"] > 0.9 * victims.total()
    assert sum(count for victim, count in victims.items() if victim.startswith("P")) < 0.01 * victims.total()
    assert (
        sum(n for round, n in results.counts_by("buried in round").items() if int(round) > 10) > 0.65 * corpses.total()
    )
    assert corpses.total() / results.games < results.level.burials + 0.5
    assert corpses.most_common(1)[0][0] == "26"
    assert results.counts["francs wasted"] < 0.05 * results.counts["francs"]


def test_the_usual_win_is_measured_on_the_ladder_and_estimated_off_it():
    assert [target_score(level) for level in LEVELS.values()] == [(2, 135), (3, 145), (3, 155)]
    assert target_score(Level("custom", 3, (16, 2, 1, 0), 7)).stabs == 0
    assert target_score(Level("custom", 0, (0, 0, 7, 12), 7)).stabs == 3


def test_the_findings_give_the_ladder_as_it_was_measured():
    page = (Path(__file__).parents[2] / "docs" / "programmers" / "findings.md").read_text(encoding="utf-8")
    for results in ladder():
        low, high = (100 * end for end in results.win_interval)
        assert f"| {100 * results.win_rate:.1f}% ({low:.1f} to {high:.1f}) | {results.games:,} |" in page

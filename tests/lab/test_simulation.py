import csv
import json
import os
import random
import signal
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

from referee.lab import QuickBot, RandomBot, Summary, simulate
from referee.lab.bots.loading import find_bot
from referee.lab.simulation import play_out
from referee.lab.summary import mean, mean_error
from referee.rules import LEVELS, Game, Result
from referee.rules.scoring import Outcome, ResultReason


def write_bot(body, file="mine.py", before=""):
    Path(file).write_text(f"{before}\nclass Mine:\n    def decide(self, view):\n        {body}\n")


@pytest.fixture(autouse=True)
def _forget_users_bots(monkeypatch):
    monkeypatch.setattr(sys, "path", list(sys.path))
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    find_bot.cache_clear()


def test_a_simulation_adds_up_the_games_of_the_numbered_seeds():
    easy = LEVELS["easy"]
    ends = [play_out(QuickBot(), Game.new(easy, seed=f"inn-{n}")).view for n in range(1, 7)]
    summary = simulate(QuickBot, easy, games=6, seed=" INN")
    assert summary.results == Counter(view.result for view in ends)
    assert summary.player == Counter(view.money_if_scored.total for view in ends)
    assert summary.maurice == Counter(view.maurice.score for view in ends)
    assert summary.games == summary.wins + summary.draws + sum(summary.losses.values()) == 6


@pytest.mark.parametrize(("bot", "games"), [("random", 400), ("quick", 9), ("strong", 3)])
def test_the_number_of_workers_changes_nothing(maurice, bot, games):
    one, three = (
        maurice("simulate", "--bot", bot, "--games", games, "--seed", 7, "--workers", n, "--json").stdout
        for n in (1, 3)
    )
    assert one == three
    assert json.loads(one)["games"] == games


def test_the_seed_and_the_house_rules_reach_the_games():
    plain = simulate("quick", games=5, seed="a")
    assert plain.player != simulate("quick", games=5, seed="b").player
    assert plain.player != simulate("quick", games=5, seed="a", house_rules=["unlimited-wealth"]).player


def test_the_caller_s_random_numbers_are_left_alone():
    before = random.getstate()
    simulate(RandomBot, games=3, seed="a")
    assert random.getstate() == before


@pytest.mark.parametrize(
    ("wins", "games", "interval"), [(0, 20, (0, 0.1611)), (81, 263, (0.2553, 0.3662)), (20, 20, (0.8389, 1))]
)
def test_the_win_interval_is_wilson_s(wins, games, interval):
    results = Counter(
        {Result(Outcome.WIN, ResultReason.MONEY): wins, Result(Outcome.DRAW, ResultReason.MONEY): games - wins}
    )
    assert Summary(results).win_interval == pytest.approx(interval, abs=5e-5)


def test_a_mean_and_its_error():
    counts = Counter([2, 4, 4, 4, 5, 5, 7, 9])
    assert (mean(counts), mean_error(counts)) == (5, pytest.approx(1.96 * (32 / 7 / 8) ** 0.5, abs=1e-4))
    assert (mean(Counter()), mean_error(Counter([3]))) == (None, None)


def test_the_table_the_json_and_the_csv_agree(maurice):
    args = ("simulate", "--bot", "RANDOM", "--games", 50, "--seed", "=1+1", "--workers", 1)
    document = json.loads(maurice(*args, "--json").stdout)
    (row,) = csv.DictReader(maurice(*args, "--csv").stdout.splitlines())
    table = " ".join(maurice(*args).stdout.split())
    caught = document["losses"]["police"]
    assert 0 < caught < document["games"] == 50
    assert (row["seed"], row["bot"], row["losses_police"]) == ("'=1+1", "random", str(caught))
    assert float(row["player_mean"]) == document["player"]["mean"]
    assert f"caught by the police {caught} {2 * caught}.0%" in table
    assert "Win rate: 0% (95% interval: 0% to 7.1%)" in table


@pytest.mark.parametrize("language", ["en", "fr"])
def test_the_table_fits_fifty_columns(maurice, monkeypatch, language):
    monkeypatch.setenv("COLUMNS", "50")
    lines = maurice("simulate", "--bot", "quick", "--games", 2, "--workers", 1, "--lang", language).stdout.splitlines()
    assert 30 < max(map(len, lines)) <= 50


@pytest.mark.parametrize(("name", "workers"), [("mine.py:Mine", 1), ("mine.py:Mine", 2), ("mine:Mine", 2)])
def test_a_user_s_bot_plays_and_what_it_prints_stays_out_of_the_report(maurice, name, workers):
    write_bot("print('thinking'); return view.legal_moves[0] if view.arrival else 'pass'", before="print('loading')")
    result = maurice("simulate", "--bot", name, "--games", 4, "--workers", workers, "--json")
    sys.modules.pop("mine", None)
    document = json.loads(result.stdout)
    assert (document["losses"]["wages"], document["rounds"]["mean"]) == (4, 6)


@pytest.mark.parametrize(
    ("body", "workers", "cause"),
    [
        ("return 1 / 0", 1, "round 1 of seed s-1: ZeroDivisionError: division by zero (mine.py:4)"),
        ("return 1 / 0", 2, "round 1 of seed s-1: ZeroDivisionError: division by zero (mine.py:4)"),
        ("raise SystemExit", 1, "SystemExit (mine.py:4)"),
        ("return None", 1, "decide returned None"),
        ("return 'place 9'", 1, "“place 9”. "),
        ("return type(view.legal_moves[0])('one')", 1, "Place(room='one') is not a well-formed move"),
        ("import os; os._exit(3)", 2, "--workers 1"),
    ],
)
def test_a_faulty_bot_is_reported_with_its_cause(maurice, body, workers, cause):
    write_bot(body)
    result = maurice("simulate", "--bot", "mine.py:Mine", "--seed", "s", "--workers", workers)
    assert (result.exit_code, result.stdout) == (1, "")
    assert cause in result.stderr


@pytest.mark.parametrize(
    ("args", "advice"),
    [
        (["--bot", "storng"], "Did you mean “strong”?"),
        (["--bot", "mine.py"], "file.py:Class"),
        (["--bot", "absent.py:Mine"], "Cannot load absent.py"),
        (["--bot", "absent:Mine"], "No module named 'absent'"),
        (["--bot", "broken.py:Mine"], "SyntaxError"),
        (["--bot", "mine.py:Mien"], "Did you mean “Mine”?"),
        (["--bot", "pathlib:Path"], "decide(self, view)"),
        (["--json", "--csv"], "Leave one out"),
        (["--games", "0"], "--games"),
        (["--workers", "0"], "--workers"),
    ],
)
def test_a_wrong_call_says_what_to_do(maurice, args, advice):
    write_bot("pass")
    write_bot("return (", "broken.py")
    result = maurice("simulate", *args)
    assert (result.exit_code, result.stdout) == (2, "")
    assert advice in result.stderr


def test_ctrl_c_reports_the_games_played_so_far(maurice):
    stop_in_game_four = "if self.game == 4: raise KeyboardInterrupt\n        return view.legal_moves[-1]"
    write_bot(stop_in_game_four, before="from itertools import count\nGAMES = count(1)")
    with open("mine.py", "a") as file:
        file.write("    def __init__(self):\n        self.game = next(GAMES)\n")
    result = maurice("simulate", "--bot", "mine.py:Mine", "--workers", 1, "--json")
    document = json.loads(result.stdout)
    assert result.exit_code == 130
    assert document["interrupted"] is True
    assert document["games"] in (2, 3)
    assert f"Stopped. Games played: {document['games']} of 100." in result.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="sends the signal to a process group")
def test_ctrl_c_stops_the_workers_and_leaves_the_report_of_a_shorter_run(maurice):
    before = "import itertools, random\nMOVES = itertools.count()"
    write_bot(
        "next(MOVES) == 3000 and print('playing', flush=True); return random.choice(view.legal_moves)", before=before
    )
    args = ["simulate", "--bot", "mine.py:Mine", "--seed", "s", "--json", "--workers"]
    command = [sys.executable, "-m", "referee", *args, "2", "--games", "100000000"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    heed_ctrl_c = lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)  # noqa: E731 - a background job ignores it
    with subprocess.Popen(command, start_new_session=True, preexec_fn=heed_ctrl_c, **pipes) as process:
        try:
            assert process.stderr.readline().startswith("playing")
            os.killpg(process.pid, signal.SIGINT)
            out, errors = process.communicate(timeout=60)  # which ends only when every worker has closed the pipes
        finally:
            process.kill()
    stopped = json.loads(out)
    assert process.returncode == 130
    assert "Traceback" not in errors
    assert stopped["games"] > 0
    assert json.loads(maurice(*args, 1, "--games", stopped["games"]).stdout) == {**stopped, "interrupted": False}

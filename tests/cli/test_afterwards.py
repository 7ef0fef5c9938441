import csv
import io
import json
import os
import shutil
from pathlib import Path

import pytest

from referee.rules import ANNEXES, ROLES
from referee.rules.house_rules import DEFAULT_RULES
from referee.words.effects import annex_text
from referee.words.names import annex_name, role_name
from referee.words.rulebook import TOPICS, rulings
from tests.storage.test_saves import KEPT
from tests.tables import lines

TO_THE_COUNT = [""] * 21
ENDS = {"win": [40, "30 checks", "", 7, ""], "big": [40, 35, "", 7, ""], "loss": [1, 1, "", 7, ""], "skip": [""]}


def finish(maurice, end, *options):
    maurice("play", "--brief", *options, input=lines(*TO_THE_COUNT, *ENDS[end]))


def history(maurice):
    return json.loads(maurice("history", "--json").stdout)


def test_records_by_level_where_a_skipped_count_is_neither_won_nor_lost(maurice):
    for end in ("win", "big", "skip", "win", "loss", "win"):
        finish(maurice, end)
    finish(maurice, "win", "-d", "expert")
    maurice("play", input="")
    document = history(maurice)
    normal, expert = (
        {key: value for key, value in level.items() if key not in ("difficulty", "house_rules")}
        for level in document["levels"]
    )
    assert normal == {"played": 6, "wins": 4, "draws": 0, "losses": 1, "best_score": 390, "streak": 1, "best_streak": 3}
    assert (expert["losses"], len(document["games"])) == (1, 8)
    assert document["folder"] in maurice("history").stdout


def test_going_on_with_an_old_copy_does_not_take_a_win_away(maurice):
    maurice("play", "--brief", "--save", "old.json", input=lines("save new.json", *TO_THE_COUNT, *ENDS["win"]))
    maurice("resume", "old.json", input="\n")
    assert [game["result"]["outcome"] for game in history(maurice)["games"]] == ["win"]


def test_a_save_copied_in_appears_once_and_a_stray_file_is_reported(maurice):
    folder = Path(os.environ["MAURICE_HOME"], "games")
    folder.mkdir()
    for name in ("from the laptop.json", "from the laptop (copy).JSON"):
        shutil.copy(KEPT / "format-1-dealt.json", folder / name)
    (folder / "notes.txt").write_text("buy candles")
    result = maurice("history", "--json")
    assert [game["seed"] for game in json.loads(result.stdout)["games"]] == ["été 42"]
    assert "notes.txt" in result.stderr


@pytest.mark.parametrize(
    ("seed", "cell"), [("=1+1", "'=1+1"), ("@a", "'@a"), ("-2", "'-2"), ("a;=1", "a;'=1"), ('é, "b"', 'é, "b"')]
)
def test_in_csv_a_seed_stays_text(maurice, seed, cell):
    finish(maurice, "win", f"--seed={seed}")
    (row,) = csv.DictReader(io.StringIO(maurice("history", "--csv").stdout))
    assert (row["seed"], row["outcome"], row["money"]) == (cell, "win", "340")


def test_score_from_options_and_from_questions(maurice):
    options = [
        "--maurice",
        "26 18 P12",
        "--track",
        30,
        "--checks",
        2,
        "--annex",
        "Park=3",
        "--annex",
        "serre",
        "--buried",
        7,
    ]
    document = json.loads(maurice("score", *options, "--json").stdout)
    assert (document["money"], document["maurice"], document["wasted"], document["result"]["outcome"]) == (
        60,
        56,
        8,
        "win",
    )
    asked = maurice(
        "score",
        "--json",
        input=lines("56F", "", "help", "rules park", "3", "undo", "30", "2", "park, greenhouse", "3", "7", ""),
    )
    assert json.loads(asked.stdout) == document
    assert "Your total 68F" in " ".join(maurice("score", *options, "--house-rule", "uncapped-bonuses").stdout.split())


@pytest.mark.parametrize(
    ("options", "words"),
    [(["--annex", "park"], "--annex park=3"), (["--track", 41], "stops at 40F"), ([], "not complete")],
)
def test_score_refuses_what_it_cannot_count(maurice, options, words):
    result = maurice("score", *options, input="")
    assert result.exit_code == 2
    assert words in result.stderr


def answer(maurice, *words):
    return " ".join(maurice(*words).stdout.split())


def test_rules_knows_every_topic_ruling_card_and_annex(maurice):
    for topic in TOPICS.values():
        assert topic.text(DEFAULT_RULES) in answer(maurice, "rules", topic.title)
    for number, ruling in rulings().items():
        assert ruling in answer(maurice, "rules", f"R{number}")
    for role in ROLES.values():
        assert f"worth {role.value}F" in answer(maurice, "rules", role_name(role))
    for annex in ANNEXES.values():
        assert annex_text(annex) in answer(maurice, "rules", annex_name(annex))


@pytest.mark.parametrize(
    ("words", "text"),
    [
        (["rules", "stab"], "Ruling R4"),
        (["regles", "cave", "--lang", "fr"], "La cave de Maurice"),
        (["rules", "ÉVÊCHÉ"], "Bishopric"),
        (["rules", "pavilion"], "Detached House"),
        (["rules", "greenh"], "3F per check"),
        (["rules", "the", "barn"], "Holds 1 corpse"),
        (["rules", "levels"], "expert 2 3 5 5 6 8 20"),
        (["rules", "free-stab"], "uses no action"),
    ],
)
def test_rules_as_people_ask(maurice, words, text):
    assert text in answer(maurice, *words)


def test_rules_suggests_and_never_guesses(maurice):
    result = maurice("rules", "chaple")
    assert (result.exit_code, result.stdout) == (2, "")
    assert "Perhaps you meant “Chapel”" in result.stderr

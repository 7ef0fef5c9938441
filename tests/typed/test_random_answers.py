"""Seeded streams of good, bad and undo answers, through the real command."""

import json
import random
from contextlib import suppress

import pytest

from referee.errors import BadAnswerError
from referee.locale import using_language
from referee.rules import RuleError
from referee.table.scene import SceneCause
from referee.typed.answers import parse_answer
from tests.tables import lines, say, table

ANYWHERE = [
    "undo",
    "redo",
    "undo round",
    "redo round",
    "undo 2",
    "board",
    "help",
    "cards",
    "rules stab",
    "yes",
    "no",
    "oui",
]
REAL = ["stab 1", "stab 3", "bury", "bury 18", "bury peasant", "12", "30", "park", "serre", "skip", "fix 2 8", "odds"]
GOOD = {
    "dealt": [""] * 60 + REAL,
    "follow": [""] * 30 + ["8", "12", "18", "26", "P12", "y"] * 6 + REAL,
    "full": ["", "all", "pass", "y", "1", "2", "3", "5", "8"] * 4
    + ["kill 1", "bribe 2", "bribe peasants", "bury", "launder"] * 2,
}
WORDS = [
    "stab",
    "bury",
    "fix",
    "build",
    "kill",
    "bribe",
    "launder",
    "place",
    "pass",
    "undo",
    "with",
    "under",
    "in",
    "the",
    "le",
    "room",
    "peasant",
    "monk",
    "barn",
    "crypt",
    "0",
    "1",
    "2",
    "4",
    "7",
    "18",
    "99999999999999999999",
    "-1",
    "f",
    "p",
    "round",
    "all",
    "é",
    "²",
    "٣",
    "\x1b[2J",
    "\x00",
    "{0}",
    "%s",
    "[bold]",
    "=",
    ",",
    ".",
    "?",
    "\ufeff",
    "arrested",
]


def nonsense(chance):
    return " ".join(chance.choices(WORDS, k=chance.randint(1, 5)))


def answers(mode, seed, count):
    chance = random.Random(seed)
    pools = [lambda: chance.choice(GOOD[mode]), lambda: chance.choice(ANYWHERE), lambda: nonsense(chance)]
    return [chance.choices(pools, [8, 1, 1])[0]() for _ in range(count)]


def without_quits(game, typed, language):
    """Yield the answers, less those that would quit."""
    for answer in typed:
        with using_language(language), suppress(BadAnswerError, RuleError):
            if getattr(parse_answer(game.scene, answer), "command", None) == "quit":
                continue
            game = say(game, answer)
        yield answer


def save_without_id_and_dates(path):
    return {
        key: value
        for key, value in json.loads(path.read_text()).items()
        if key not in ("id", "started", "played", "ended", "changed")
    }


@pytest.mark.parametrize("seed", [0, 1, 3])
@pytest.mark.parametrize("mode", GOOD)
def test_a_resumed_game_equals_one_that_was_never_stopped(maurice, tmp_path, mode, seed):
    options = {"dealt": ["--seed", seed], "follow": ["--follow"], "full": ["--full", "--seed", seed]}[mode]
    options += ["--brief"] * (seed == 3)
    language = ["--lang", "fr" if seed == 1 else "en"]
    typed = list(without_quits(table(mode, str(seed), brief=seed == 3), answers(mode, seed, 130), language[1]))
    whole = maurice("play", *options, *language, "--save", "whole.json", input=lines(*typed))
    assert whole.exit_code == 0
    assert "\x1b" not in whole.output
    maurice("play", *options, *language, "--save", "cut.json", input="")
    for start in range(0, len(typed), 7):
        piece = maurice("resume", "cut.json", *language, input=lines(*typed[start : start + 7]))
        assert (piece.exit_code, piece.stderr) == (0, "")
    assert save_without_id_and_dates(tmp_path / "cut.json") == save_without_id_and_dates(tmp_path / "whole.json")
    assert len(save_without_id_and_dates(tmp_path / "whole.json")["journal"]) > 3
    assert maurice("replay", "whole.json").exit_code == maurice("show", "whole.json").exit_code == 0


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("mode", GOOD)
@pytest.mark.slow
def test_any_answer_is_taken_or_refused_and_undo_restores_the_position(mode, language):
    chance, game, undone = random.Random(7), table(mode), 0
    with using_language(language):
        for _ in range(4000):
            before = game
            answer = nonsense(chance) if chance.random() < 0.7 else chance.choice(GOOD[mode])
            try:
                game = say(game, answer)
            except (BadAnswerError, RuleError) as refusal:
                assert str(refusal)  # noqa: PT017
                continue
            if game.cause is SceneCause.PLAYED and len(game.journal.moves) == len(before.journal.moves) + 1:
                back = say(game, "undo")
                if game.journal.begun:  # A card in doubt has ended the round, and the first undo only drops that card.
                    assert back.journal.begun is None
                    back = say(back, "undo")
                assert back.journal.game == before.journal.game
                undone += 1
            if game.journal.waiting is None:
                game = table(mode, seed=str(chance.random()))
    assert undone > 100

import json

import pytest

from referee.errors import UserFacingError
from referee.lab.bots import features, weights

SHIPPED = weights.shipped_weights()
SIMULATE = ["simulate", "--games", "2", "--difficulty", "easy", "--seed", "42", "--workers", "1", "--json"]


@pytest.mark.slow
def test_a_new_house_rule_needs_no_training_and_no_c(fork, maurice):
    rules = fork.folder / "referee" / "rules" / "house_rules.py"
    rules.write_text(rules.read_text().replace("    FREE_STAB", '    NEW = "new"\n    FREE_STAB'))
    played = json.loads(fork.run("-m", "referee", *SIMULATE, "--house-rule", "new").stdout)
    assert played == json.loads(maurice(*SIMULATE).stdout) | {"house_rules": ["new"]}
    assert played["wins"] == 2
    tables = ["-c", "from tools.selfplay.trainer import c_header; print(c_header())"]
    with_the_rule = fork.run(*tables).stdout
    rules.write_text(rules.read_text().replace('    NEW = "new"\n', ""))
    assert with_the_rule == fork.run(*tables).stdout != ""


@pytest.mark.parametrize(
    "data",
    [b"", SHIPPED[:-2], SHIPPED[:-1] + bytes([SHIPPED[-1] ^ 1]), SHIPPED.partition(b"\n")[2], weights.encode([1, 2])],
    ids=["empty", "cut short", "one bit wrong", "no header", "too few"],
)
def test_damaged_weights_are_refused(data):
    with pytest.raises(UserFacingError, match="Install Maurice again"):
        weights.decode(data)


@pytest.mark.parametrize(
    ("name", "other"),
    [("TRAINED_RULES", features.TRAINED_RULES[::-1]), ("SIZES", features.SIZES | {"hand_size": 9, "bistro": 6})],
)
def test_weights_for_other_inputs_are_refused_even_if_they_are_as_many(monkeypatch, name, other):
    assert len(weights.decode(SHIPPED)) == weights.COUNT
    monkeypatch.setattr(weights, name, other)
    with pytest.raises(UserFacingError, match="trained on other inputs"):
        weights.decode(SHIPPED)


def test_a_player_is_told_of_damaged_weights_and_plays_on(fork):
    (fork.folder / "referee" / "lab" / "bots" / "trained" / "weights.bin").write_bytes(SHIPPED[:-100])
    game = fork.run("-m", "referee", "play", "--full", "--brief", "--seed", "42", input="hint\npass\n")
    assert game.returncode == 0
    assert "weights are damaged" in game.stdout
    assert "You pass." in game.stdout

import errno
import json
import os
import random
import subprocess
import time
from pathlib import Path

import pytest

from referee.storage import save_file
from tests.tables import COMMAND, lines

KEPT = Path(__file__).parent.parent / "saves"


def shown(maurice, file):
    result = maurice("show", file, "--json")
    assert result.exit_code == 0, result.stderr
    return json.loads(result.stdout)


def player(*arguments):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "encoding": "utf-8"}
    return subprocess.Popen([*COMMAND, *map(str, arguments)], **pipes)


def wait_for_prompt(process):
    seen = ""
    while not seen.endswith("> "):
        seen += process.stdout.read(1) or pytest.fail(f"ended after: {seen}")
    return seen


@pytest.fixture
def save(maurice, tmp_path):
    """At the actions of round 8, after a stab in round 4."""
    maurice("play", "--seed", "été", "--save", "game.json", input=lines(*[""] * 12, "stab 2", *[""] * 12))
    return tmp_path / "game.json"


@pytest.mark.parametrize("kept", sorted(KEPT.glob("format-*.json")), ids=lambda path: path.stem)
def test_a_save_from_each_format_opens_whole(maurice, kept):
    expected = json.loads((KEPT / "shown.json").read_text())[kept.stem]
    document = shown(maurice, kept)
    assert {key: document[key] for key in expected} == expected


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_a_save_written_again_by_a_windows_editor_loads(maurice, save, encoding):
    before = shown(maurice, save)
    text = json.dumps(json.loads(save.read_text()), indent="\t", sort_keys=True, ensure_ascii=False)
    save.write_bytes(text.replace("\n", "\r\n").encode(encoding))
    assert shown(maurice, save) == before


def test_play_never_overwrites_a_file(maurice, save):
    before = save.read_bytes()
    result = maurice("play", "--save", save, input="\n")
    assert (result.exit_code, save.read_bytes()) == (2, before)
    assert "Use resume" in result.stderr


def test_two_games_of_one_seed_on_one_day_get_two_files(maurice):
    for _ in range(2):
        maurice("play", "--seed", "../CON: a/b", input="")
    names = sorted(path.name[11:] for path in Path(os.environ["MAURICE_HOME"], "games").iterdir())
    assert names == ["normal-con-a-b-2.json", "normal-con-a-b.json"]


def test_a_place_that_cannot_be_written_is_refused_before_the_game(maurice, save):
    result = maurice("play", "--save", save / "game.json", input="\n")
    assert (result.exit_code, result.stdout) == (1, "")
    assert "a file stands where a folder should be" in result.stderr


@pytest.mark.parametrize(
    ("damage", "fault", "round"),
    [
        (lambda text: text[: text.index("stab") + 2], "cut short", 4),
        (lambda text: text.replace('"stab 2"', '"stab 7"'), "move 13 cannot be played", 4),
        (lambda text: text.replace('"stab 2"', "null"), "move 13 cannot be played", 4),
        (lambda text: text + "\0" * 99, "garbled", 8),
        (lambda text: text.replace('"pending": null', '"pending": 3'), "open question", 8),
    ],
)
def test_a_damaged_save_is_left_alone_and_its_rounds_are_recovered(maurice, save, damage, fault, round):
    save.write_text(damaged := damage(save.read_text()))
    refusal = maurice("show", save)
    assert refusal.exit_code == 1
    assert fault in refusal.stderr
    assert maurice("resume", input="bury\n").exit_code == 0
    assert save.read_text() == damaged
    (recovered,) = Path(os.environ["MAURICE_HOME"], "games").iterdir()
    assert (shown(maurice, recovered)["round"], shown(maurice, recovered)["buried"]) == (round, 1)


def test_no_damage_to_any_kept_save_gives_a_traceback(maurice, tmp_path):
    chance, statuses = random.Random(3), set()
    for kept in KEPT.glob("format-*.json"):
        for _ in range(40):
            document = json.loads(kept.read_text())
            holder = chance.choice([document, document["setup"], document["setup"]["difficulty"], document["journal"]])
            key = chance.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
            holder[key] = chance.choice(
                [None, -1, 1.5, True, "", "x", "9999-99", [], [[]], {}, {"a": 1}, "stab ²", 10**30]
            )
            (tmp_path / "hurt.json").write_text(json.dumps(document))
            statuses.add(maurice("resume", "hurt.json", input="board\nundo\n").exit_code)
    assert statuses == {0, 1}
    assert maurice("history").exit_code == 0


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ('{"format": 2, "all": "new"}', "newer version"),
        ("[" * 200_000, "nested far too deeply"),
        (" " * 2_000_000, "far too large"),
        ("%PDF-1.4", "not a saved game"),
        ("[]", "not a saved game"),
        ("", "not a saved game"),
    ],
    ids=lambda value: value[:12],
)
def test_a_file_that_is_no_save_is_refused_and_kept(maurice, tmp_path, content, words):
    (tmp_path / "odd.json").write_text(content)
    result = maurice("resume", "odd.json", input="\n")
    assert (result.exit_code, (tmp_path / "odd.json").read_text()) == (1, content)
    assert words in result.stderr


def test_on_a_full_disk_the_answer_is_not_played_and_the_player_is_told(maurice, save, monkeypatch):
    def full(_file):
        raise OSError(errno.ENOSPC, "No space left on device")

    before = save.read_bytes()
    monkeypatch.setattr(os, "fsync", full)
    result = maurice("resume", save, input="bury\n")
    assert "the disk is full" in " ".join(result.stdout.split())
    assert "was not played" in result.stdout
    assert (result.exit_code, save.read_bytes()) == (1, before)
    assert [path.name for path in save.parent.iterdir()] == ["game.json"]


def test_from_a_read_only_folder_the_game_moves_to_the_data_folder(maurice, save, monkeypatch):
    def guarded(path, data, write=save_file.write_whole):
        if path.resolve() == save:
            raise OSError(errno.EROFS, "Read-only file system")
        write(path, data)

    monkeypatch.setattr(save_file, "write_whole", guarded)
    assert "read-only" in maurice("resume", save, input="bury\nbury\n").stdout
    assert json.loads(maurice("show", "--json").stdout)["buried"] == 2


def test_save_at_the_prompt_moves_the_game_to_another_file(maurice, save):
    maurice(
        "resume",
        save,
        input=lines("save game.json", "save nowhere/x.json", "save the game", "save to My Game.json", "bury"),
    )
    assert (shown(maurice, save)["buried"], shown(maurice, "My Game.json")["buried"]) == (0, 1)
    assert sorted(path.name for path in save.parent.iterdir()) == ["My Game.json", "game.json"]


def test_a_game_moved_out_of_the_games_folder_leaves_no_stale_copy(maurice):
    maurice("play", input=lines("", "save mine.json"))
    assert list(Path(os.environ["MAURICE_HOME"], "games").iterdir()) == []
    assert shown(maurice, "mine.json")["waiting"] == "setup"


@pytest.mark.parametrize("seed", range(6))
def test_a_kill_at_any_moment_loses_no_answer_that_was_acknowledged(maurice, tmp_path, seed):
    chance = random.Random(seed)
    with player("play", "--save", tmp_path / "game.json") as process:
        process.stdin.write("\n" * 60)
        process.stdin.flush()
        for _ in range(prompts := chance.randint(2, 30)):
            wait_for_prompt(process)
        time.sleep(chance.random() * 0.004)
        process.kill()
        prompts += process.stdout.read().count("> ")
    assert shown(maurice, "game.json")["finished"] is False
    assert len(json.loads((tmp_path / "game.json").read_text())["journal"]) in (prompts - 1, prompts)


def test_a_second_terminal_catches_up_instead_of_overwriting(maurice, save):
    with player("resume", save) as slow:
        wait_for_prompt(slow)
        maurice("resume", save, input="bury\nbury\n")
        output, _ = slow.communicate("stab 1\nbury\n")
    assert "moved on in another window" in output
    assert json.loads(save.read_text())["journal"][-3:] == ["bury stabbed 1", "bury", "bury"]


def test_two_terminals_racing_lose_no_answer_that_they_played(maurice, save):
    processes = [player("resume", save) for _ in range(2)]
    for process in processes:
        wait_for_prompt(process)
    for process in processes:
        process.stdin.write("bury other\n" * 30)
        process.stdin.flush()
    played = sum(process.communicate()[0].count("Buried: ") for process in processes)
    assert shown(maurice, save)["buried"] == played >= 30

import errno
import json
import os
import random
from datetime import datetime, timedelta
from functools import partial
from pathlib import Path

import pytest

from referee import limits
from referee.errors import UserFacingError
from referee.rules.levels import Level
from referee.storage import save_file
from referee.storage.folders import data_folder, games_folder
from referee.storage.save_format import Save
from tests.systems import unix_only
from tests.tables import lines, table
from tests.web.visitor import Visitor

KEPT = Path(__file__).parent.parent / "saves"


def show_json(maurice, file):
    result = maurice("show", file, "--json")
    assert result.exit_code == 0, result.stderr
    return json.loads(result.stdout)


@pytest.fixture
def save(maurice, tmp_path):
    """Return the path of a game saved at the actions of round 8, after a stab in round 4."""
    maurice("play", "--seed", "été", "--save", "game.json", input=lines(*[""] * 12, "stab 2", *[""] * 12))
    return tmp_path / "game.json"


@pytest.mark.parametrize("kept", sorted(KEPT.glob("format-*.json")), ids=lambda path: path.stem)
def test_a_save_from_each_format_opens_whole(maurice, kept):
    expected = json.loads((KEPT / "shown.json").read_text())[kept.stem]
    document = show_json(maurice, kept)
    assert {key: document[key] for key in expected} == expected


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_save_written_again_by_a_windows_editor_loads(maurice, save, encoding):
    before = show_json(maurice, save)
    text = json.dumps(json.loads(save.read_text()), indent="\t", sort_keys=True, ensure_ascii=False)
    save.write_bytes(text.replace("\n", "\r\n").encode(encoding))
    assert show_json(maurice, save) == before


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
    assert (show_json(maurice, recovered)["round"], show_json(maurice, recovered)["buried"]) == (round, 1)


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
        ('{"format": 6, "all": "new"}', "newer version"),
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
    def guarded(path, data, write=save_file.write_atomically):
        if path.resolve() == save:
            raise OSError(errno.EROFS, "Read-only file system")
        write(path, data)

    monkeypatch.setattr(save_file, "write_atomically", guarded)
    assert "read-only" in maurice("resume", save, input="bury\nbury\n").stdout
    assert json.loads(maurice("show", "--json").stdout)["buried"] == 2


def test_save_at_the_prompt_makes_a_copy_and_the_game_stays_in_its_file(maurice, save):
    maurice(
        "resume",
        save,
        input=lines("save game.json", "save nowhere/x.json", "save the game", "save to My Game.json", "bury"),
    )
    assert (show_json(maurice, save)["buried"], show_json(maurice, "My Game.json")["buried"]) == (1, 0)
    assert sorted(path.name for path in save.parent.iterdir()) == ["My Game.json", "game.json"]


def test_a_copy_is_renewed_unless_it_has_moves_of_its_own_or_is_another_game(maurice, save):
    maurice("play", "--seed", "été", "--save", "other.json", input="")
    maurice("resume", save, input=lines("save behind.json", "save apart.json", "bury"))
    maurice("resume", "apart.json", input="\n")
    kept = [Path(name).read_bytes() for name in ("apart.json", "other.json")]
    output = maurice("resume", save, input=lines("save behind.json", "save apart.json", "save other.json")).stdout
    assert (show_json(maurice, "behind.json")["buried"], output.count("already exists")) == (1, 2)
    assert [Path(name).read_bytes() for name in ("apart.json", "other.json")] == kept


@pytest.mark.parametrize("goes_on_from", [(), ("stick/copy.json",)])
def test_a_game_stays_in_the_history_when_the_stick_with_its_copy_is_unplugged(maurice, goes_on_from):
    Path("stick").mkdir()
    maurice("play", "--seed", "42", input=lines("", "", "save stick/copy.json", ""))
    maurice("resume", "stick/copy.json", input="\n" * len(goes_on_from))
    maurice("resume", *goes_on_from or ["42"], input="\n" * 99)
    before = json.loads(maurice("history", "--json").stdout)
    Path("stick").rename("unplugged")
    after = json.loads(maurice("history", "--json").stdout)
    assert ([game["finished"] for game in after["games"]], after["levels"]) == ([True], before["levels"])


def test_a_copy_that_parts_from_its_game_leaves_that_game_as_it_was(maurice):
    maurice("play", input=lines(*[""] * 4, "save copy.json", "bury"))
    (original,) = games_folder().iterdir()
    before = original.read_bytes()
    output = maurice("resume", "copy.json", input="\n\n").stdout
    assert original.read_bytes() == before
    assert "earlier copy" in output
    assert str(original) in output


def test_a_copy_is_renewed_after_an_undo(maurice, save):
    maurice("resume", save, input=lines("bury", "save copy.json", "undo", "save copy.json"))
    assert show_json(maurice, "copy.json")["buried"] == 0


def test_a_save_that_cannot_be_reached_is_reported_until_it_is_back_or_given_up(maurice, save):
    def reported():
        output = [maurice(command, input="").stderr for command in ("history", "resume")]
        output.append(Visitor().ask("page=history").screen.html)
        return {"cannot be reached" in " ".join(text.split()) and save.name in "".join(text.split()) for text in output}

    (data_folder() / "elsewhere.txt").write_text(f"{save} \r\n  \r\n", "utf-8-sig")
    save.rename("unplugged")
    assert reported() == {True}
    Path("unplugged").rename(save)
    assert reported() == {False}
    save.unlink()
    assert (maurice("history", "--forget", save.name).exit_code, reported()) == (0, {False})


def test_a_game_that_can_be_saved_nowhere_goes_on_in_its_copy(maurice, save, monkeypatch):
    def full(path, *others, write):
        if path.name != "stick.json":
            raise OSError(errno.ENOSPC, "No space left on device")
        return write(path, *others)

    for name in ("write_atomically", "create_atomically"):
        monkeypatch.setattr(save_file, name, partial(full, write=getattr(save_file, name)))
    result = maurice("resume", save, input=lines("bury", "save stick.json", "bury"))
    assert (result.exit_code, show_json(maurice, "stick.json")["buried"]) == (0, 1)


def test_a_read_only_place_is_not_called_full(maurice, save, monkeypatch):
    def denied(_file):
        raise OSError(errno.EACCES, "Permission denied")

    monkeypatch.setattr(os, "fsync", denied)
    for result in (maurice("resume", save, input="bury\n"), maurice("play", input="")):
        output = " ".join(result.output.split())
        assert "allow writing there" in output
        assert "Make room" not in output


def test_a_save_that_is_held_open_for_a_moment_is_written_in_its_place(maurice, save, monkeypatch):
    refusals = [PermissionError(errno.EACCES, "held")] * 3

    def held(draft, path, replace=os.replace):
        if refusals:
            raise refusals.pop()
        replace(draft, path)

    monkeypatch.setattr(os, "replace", held)
    maurice("resume", save, input="bury\n")
    assert refusals == []
    assert show_json(maurice, save)["buried"] == 1
    assert not games_folder().exists()


@unix_only
@pytest.mark.parametrize("mode", [0o600, 0o664])
def test_a_save_keeps_its_permissions_when_played_copied_or_recovered(maurice, save, mode):
    save.chmod(mode)
    maurice("resume", save, input=lines("bury", "save copy.json", "bury"))
    save.write_bytes(save.read_bytes()[:-40])
    maurice("resume", save, input="bury\n")
    files = [save, save.with_name("copy.json"), *games_folder().iterdir()]
    assert [file.stat().st_mode & 0o777 for file in files] == [mode] * 3


@unix_only
def test_a_link_to_a_save_stays_a_link(maurice, save):
    (link := save.with_name("link.json")).symlink_to(save)
    maurice("resume", link, input="bury\n")
    assert link.is_symlink()
    assert show_json(maurice, save)["buried"] == 1


def test_answers_that_would_overfill_a_save_are_refused_and_the_game_can_still_end(maurice, tmp_path):
    maurice("play", "--follow", "--brief", "--save", "game.json", input=lines("", "18", "8"))
    document = json.loads((tmp_path / "game.json").read_bytes())
    document["journal"] += ["fix 1 12", "fix 1 8"] * (limits.SIDE_MOVES // 2 - 10)
    (tmp_path / "game.json").write_text(json.dumps(document))
    result = maurice("resume", "game.json", input=lines(*["fix 1 12", "fix 1 8"] * 15, "arrested"))
    assert str(limits.SIDE_MOVES) in result.stdout
    assert show_json(maurice, "game.json")["result"] == {"outcome": "loss", "reason": "police"}


def test_a_game_that_could_not_be_read_back_is_not_written(tmp_path):
    with pytest.raises(UserFacingError, match="1 MB"):
        save_file.SaveFile.create(
            Save.new(table(level=Level("é" * 170_000, 2, (4, 5, 6, 4), 7))), tmp_path / "game.json"
        )
    assert list(tmp_path.iterdir()) == []


def test_a_save_played_tomorrow_does_not_hide_the_game_just_left(maurice):
    maurice("play", "--seed", "wrong-clock", input="")
    (file,) = games_folder().iterdir()
    tomorrow = datetime.now().astimezone() + timedelta(days=1)
    file.write_text(json.dumps(json.loads(file.read_bytes()) | {"played": tomorrow.isoformat()}))
    maurice("play", "--seed", "just-left", input="\n")
    assert "just-left" in maurice("resume", input="").stdout


def test_a_game_that_the_data_folder_cannot_note_says_at_once_how_to_resume(maurice, save, monkeypatch):
    monkeypatch.setenv("MAURICE_HOME", str(save / "no room"))
    before = maurice("resume", save, input=lines("bury")).stdout.split("> bury")[0]
    assert any("resume" in line and "game.json" in line for line in before.splitlines())
    assert "name a file that is kept elsewhere" in maurice("resume").stderr

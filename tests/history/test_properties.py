"""Random histories on several devices, and random clubs."""

import random
import shutil
from itertools import count

import pytest

from referee.history import choose_copy, load_history, set_my_name
from referee.storage import atomic_files

NAMES = ["Zoé", "Zoe B.", "Anne"]
every_seed = pytest.mark.parametrize("seed", range(10))


def use_at_random(rng, devices):
    """Have the devices play, record, forget, correct, rename, hand over and exchange games at random."""
    for step in range(26):
        here = rng.choice(devices).use()
        history = load_history()
        game = rng.choice(history.games) if history.games else None
        open_games = [each.number for each in history.games if not each.finished]
        match rng.choice(["record", "play", "go on", "go on", "forget", "restore", "edit", "name", "take", "take"]):
            case "record":
                here.record(rng.randrange(150, 260), *rng.choice([[], [], ["--player", rng.choice(NAMES)]]))
            case "play":
                here.play(f"seed-{step}", rng.randint(1, 3))
            case "go on" if open_games:
                moves = rng.choices(["", "", "bury", "undo", "arrested"], k=rng.randint(1, 3))
                here.run("resume", rng.choice(open_games), answers=moves)
            case "forget" | "restore" as change if game:
                here.run("history", f"--{change}", game.number)
            case "edit" if game and game.other_copies:
                choose_copy(history, game, rng.choice(game.other_copies))
            case "edit" if game:
                here.run("history", "--edit", game.number, answers=["", "", "", "1", rng.randrange(100, 300, 2)])
            case "name" if here is not devices[-1]:
                set_my_name(history, rng.choice(NAMES), is_handover=history.owner.name and rng.random() < 0.3)
            case "take" if (other := rng.choice(devices)) is not here and other.use() and load_history().games:
                here.import_files(other.export())


@pytest.fixture
def devices(device, seed):
    """Return two devices of mine and a friend's, after random use."""
    rng = random.Random(seed)
    first, second = device("first", rng.choice(["Zoé", None])).play("shared", 2), device("second")
    second.import_files(first.export())
    found = [first, second, device("friend", rng.choice(["Bob", None])).record(300)]
    use_at_random(rng, found)
    return found


@every_seed
def test_an_export_imported_into_an_empty_history_gives_the_same_games_and_records(device, devices):
    for each in devices:
        (restored := device(f"restored-{each.home.name}")).import_files(each.export())
        assert restored.history == each.history


@every_seed
def test_importing_twice_changes_nothing_and_no_game_is_lost(devices):
    files = [each.export() for each in devices]
    started = {game["started"] for each in devices for key in ("games", "forgotten") for game in each.history[key]}
    for each in devices:
        for file in files:
            each.import_files(file)
            before = each.files
            each.import_files(file)
            assert each.files == before
        assert {game["started"] for key in ("games", "forgotten") for game in each.history[key]} == started


@every_seed
def test_a_friends_file_never_changes_my_games_or_my_records(devices, seed, request):
    def mine(device):
        history = device.history
        games = [game | {"number": None} for key in ("games", "forgotten") for game in history[key] if game["mine"]]
        return games, history["levels"], history["ladder"], history["player"]

    files = [each.export() for each in devices]
    request.getfixturevalue("interactive")
    for each in devices:
        before = mine(each)
        each.import_files(*files, answers=["Friend"] * 9)
        assert mine(each) == before


class KilledError(BaseException):
    pass


@every_seed
@pytest.mark.parametrize("is_empty", [False, True], ids=["into mine", "into an empty history"])
def test_an_import_that_is_killed_after_any_write_ends_the_same_when_run_again(device, devices, monkeypatch, is_empty):
    files, writes_left = [each.export() for each in devices[1:]], [0]

    def a_copy(name):
        if not is_empty:
            shutil.copytree(devices[0].home, device(name).home)
        return device(name)

    def kill_in_time(path):
        writes_left[0] -= path.suffix == ".json"
        if writes_left[0] == 0 and path.suffix == ".json":
            raise KilledError

    (whole := a_copy("whole")).import_files(*files)
    expected = whole.history
    monkeypatch.setattr(atomic_files, "watchers", [kill_in_time])
    for writes in count(1):
        killed, writes_left[0] = a_copy(f"killed-{writes}"), writes
        try:
            killed.import_files(*files)
        except KilledError:
            killed.import_files(*files)
            assert killed.history == expected
            assert len(killed.files) == len(whole.files)
        else:
            break
    assert writes > 1 or not is_empty


@pytest.mark.parametrize("seed", range(8))
def test_nothing_else_that_the_members_played_changes_a_ranking(device, seed):
    rng, organiser = random.Random(seed), device("organiser")
    members = [device(f"m{n}", name) for n, name in enumerate(["Ann", "Bob", "Cy", rng.choice(["Di", "Ann"])])]
    for member in members:
        for deal in [1, *rng.choices([1, 2, 3], k=2)]:
            if rng.random() < 0.2 and member.games:
                member.play(f"club-{deal}", rng.randint(0, 3))
            else:
                member.record(rng.randrange(190, 215, 5), "--seed", f"club-{deal}", buried=rng.choice([2, 9, 9]))

    def rankings(name):
        files = [member.export(f"{name}/maurice-2026-01-01-{n}.zip") for n, member in enumerate(members)]
        (gathering := device(name, "Eve").record(1)).import_files(*files)
        documents = [organiser.document("ranking", name), organiser.document("ranking", name, "--seed", "club")]
        return [*documents, gathering.document("ranking")]

    before = rankings("before")
    for member in members[1:]:
        for _game in range(rng.randint(2, 5)):
            others = [["--seed", "ours-1"], ["--seed", "ours-2"], ["--seed", "clubs-1"], ["--seed", "42"], []]
            member.record(rng.randrange(150, 300), *rng.choice([*others, ["--seed", "club-1", "-d", "easy"]]))
    assert rankings("after") == before
    assert before[0] == before[1] == before[2]
    assert len(before[0]["players"]) == 4

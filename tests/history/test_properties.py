"""Random histories on several devices, and random clubs."""

import random
import shutil
from itertools import count

import pytest

from referee.history import choose_copy, load_history, set_my_name
from referee.storage import atomic_files

NAMES = ["Zoé", "Zoe B.", "Anne"]
every_seed = pytest.mark.parametrize("seed", range(10))


def live(chance, devices):
    """They play, record, forget, correct, rename, hand over and exchange."""
    for step in range(26):
        here = chance.choice(devices).use()
        history = load_history()
        game = chance.choice(history.games) if history.games else None
        open_games = [each.number for each in history.games if not each.finished]
        match chance.choice(["record", "play", "go on", "go on", "forget", "restore", "edit", "name", "take", "take"]):
            case "record":
                here.record(chance.randrange(150, 260), *chance.choice([[], [], ["--player", chance.choice(NAMES)]]))
            case "play":
                here.play(f"seed-{step}", chance.randint(1, 3))
            case "go on" if open_games:
                moves = chance.choices(["", "", "bury", "undo", "arrested"], k=chance.randint(1, 3))
                here.run("resume", chance.choice(open_games), answers=moves)
            case "forget" | "restore" as change if game:
                here.run("history", f"--{change}", game.number)
            case "edit" if game and game.other_copies:
                choose_copy(history, game, chance.choice(game.other_copies))
            case "edit" if game:
                here.run("history", "--edit", game.number, answers=["", "", "", "1", chance.randrange(100, 300, 2)])
            case "name" if here is not devices[-1]:
                set_my_name(history, chance.choice(NAMES), is_handover=history.owner.name and chance.random() < 0.3)
            case "take" if (other := chance.choice(devices)) is not here and other.use() and load_history().games:
                here.take(other.export())


@pytest.fixture
def devices(device, seed):
    """Two devices of mine and a friend's, after a random life."""
    chance = random.Random(seed)
    first, second = device("first", chance.choice(["Zoé", None])).play("shared", 2), device("second")
    second.take(first.export())
    found = [first, second, device("friend", chance.choice(["Bob", None])).record(300)]
    live(chance, found)
    return found


@every_seed
def test_an_export_imported_into_an_empty_history_gives_the_same_games_and_records(device, devices):
    for each in devices:
        (restored := device(f"restored-{each.home.name}")).take(each.export())
        assert restored.history == each.history


@every_seed
def test_importing_twice_changes_nothing_and_no_game_is_lost(devices):
    files = [each.export() for each in devices]
    started = {game["started"] for each in devices for key in ("games", "forgotten") for game in each.history[key]}
    for each in devices:
        for file in files:
            each.take(file)
            before = each.files
            each.take(file)
            assert each.files == before
        assert {game["started"] for key in ("games", "forgotten") for game in each.history[key]} == started


@every_seed
def test_a_friends_file_never_changes_my_games_or_my_records(devices, seed, request):
    def mine(device):
        history = device.history
        games = [game | {"number": None} for key in ("games", "forgotten") for game in history[key] if game["mine"]]
        return games, history["levels"], history["ladder"], history["player"]

    files = [each.export() for each in devices]
    request.getfixturevalue("at_hand")
    for each in devices:
        before = mine(each)
        each.take(*files, answers=["Friend"] * 9)
        assert mine(each) == before


class Killed(BaseException):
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
            raise Killed

    (whole := a_copy("whole")).take(*files)
    expected = whole.history
    monkeypatch.setattr(atomic_files, "watchers", [kill_in_time])
    for writes in count(1):
        killed, writes_left[0] = a_copy(f"killed-{writes}"), writes
        try:
            killed.take(*files)
        except Killed:
            killed.take(*files)
            assert killed.history == expected
            assert len(killed.files) == len(whole.files)
        else:
            break
    assert writes > 1 or not is_empty


@pytest.mark.parametrize("seed", range(8))
def test_nothing_else_that_the_members_played_changes_a_ranking(device, seed):
    chance, organiser = random.Random(seed), device("organiser")
    members = [device(f"m{n}", name) for n, name in enumerate(["Ann", "Bob", "Cy", chance.choice(["Di", "Ann"])])]
    for member in members:
        for deal in [1, *chance.choices([1, 2, 3], k=2)]:
            if chance.random() < 0.2 and member.games:
                member.play(f"club-{deal}", chance.randint(0, 3))
            else:
                member.record(chance.randrange(190, 215, 5), "--seed", f"club-{deal}", buried=chance.choice([2, 9, 9]))

    def rankings(name):
        files = [member.export(f"{name}/maurice-2026-01-01-{n}.zip") for n, member in enumerate(members)]
        (gathering := device(name, "Eve").record(1)).take(*files)
        documents = [organiser.document("ranking", name), organiser.document("ranking", name, "--seed", "club")]
        return [*documents, gathering.document("ranking")]

    before = rankings("before")
    for member in members[1:]:
        for _game in range(chance.randint(2, 5)):
            others = [["--seed", "ours-1"], ["--seed", "ours-2"], ["--seed", "clubs-1"], ["--seed", "42"], []]
            member.record(chance.randrange(150, 300), *chance.choice([*others, ["--seed", "club-1", "-d", "easy"]]))
    assert (rankings("after"), before[1:], len(before[0]["players"])) == (before, before[:2], 4)

"""Random histories on several devices, and random clubs."""

import random
import shutil
from itertools import permutations

import pytest

from referee.history import amending
from referee.history.games import saved_games

NAMES = ["Zoé", "Zoe B.", "Anne"]


def live(chance, mine, friend):
    """They play, record, forget, correct, rename and exchange."""
    for step in range(28):
        here = chance.choice([*mine, *mine, friend])
        games = here.document("history")
        games = games["games"] + games["forgotten"]
        number = chance.choice(games)["number"] if games else None
        open_games = [game["number"] for game in games if not game["finished"]]
        match chance.choice(
            ["record", "play", "go on", "go on", "forget", "restore", "edit", "rename", "take", "take"]
        ):
            case "record":
                here.record(chance.randrange(150, 260), *chance.choice([[], [], ["--player", "Guest"]]))
            case "play":
                here.play(f"seed-{step}", chance.randint(1, 3))
            case "go on" if open_games:
                moves = chance.choices(["", "", "bury", "undo", "arrested"], k=chance.randint(1, 3))
                here.run("resume", chance.choice(open_games), answers=moves)
            case "forget" | "restore" as change if number:
                here.run("history", f"--{change}", number)
            case "edit" if number and here is not friend:
                here.use()
                if (game := (history := saved_games()).games[number - 1]).rivals:
                    amending.choose_copy(history, game, chance.choice([game, *game.rivals]))
                elif game.player.is_local:
                    here.run("history", "--edit", number, answers=["", "", "", "1", chance.randrange(100, 300, 2)])
            case "rename" if here is not friend:
                here.use()
                amending.set_owner(saved_games(), chance.choice(NAMES), is_same_person=True)
            case "take":
                here.take(chance.choice([each for each in (*mine, friend) if each is not here]).export())


@pytest.mark.parametrize("seed", range(12))
def test_imports_may_come_twice_and_in_any_order_and_lose_nothing(device, seed):
    chance, friend = random.Random(seed), device("friend", "Bob").record(300)
    mine = [device("first", "Zoé").play("shared", 2)]
    for name in ["second", "third"][: 1 + seed % 2]:
        mine.append(device(name))
        mine[-1].take(mine[0].export())
    live(chance, mine, friend)
    files, results = [each.export() for each in (*mine, friend)], []
    for each, file in zip(mine, files, strict=False):
        (restored := device(f"restored-{file.stem}")).take(file)
        assert restored.history == each.history
    for number, order in enumerate(chance.sample(list(permutations(files)), 3)):
        (copy := device(f"copy-{number}")).home.parent.mkdir(exist_ok=True)
        shutil.copytree(mine[number % len(mine)].home, copy.home)
        for file in order:
            copy.take(file)
        results.append(copy.history)
        before = copy.files
        copy.take(*files)
        assert copy.files == before
    assert results[1:] == results[:-1]
    known = [
        [game["started"] for key in ("games", "forgotten") for game in each[key]]
        for each in (results[0], friend.history)
    ]
    assert set(known[1]) <= set(known[0])
    assert 300 not in [level["best_score"] for level in results[0]["levels"]]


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

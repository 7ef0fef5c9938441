"""The game of docs/programmers/library.md, read from the page."""

import re
from pathlib import Path

from referee.rules import Game
from referee.words.names import role_name
from tests.tables import say, table

PAGE = (Path(__file__).parents[2] / "docs" / "programmers" / "library.md").read_text(encoding="utf-8")
ROWS = [line.strip("| ").split(" | ") for line in PAGE.splitlines() if re.match(r"\| \d", line)]
ANSWERS = [answer for row in ROWS for answer in (*row[1].split(), *re.findall("`(.*?)`", row[3]))]


def test_each_rounds_money_is_as_worked_out():
    game, marker = Game.new(seed="worked 11"), 5
    for _round, rooms, guests, actions, money, track, maurice in ROWS:
        for room in rooms.split():
            game = game.play(f"place {room}")
        assert ", ".join(role_name(card.role) for card in game.view.inn.rooms) == guests
        for action in re.findall("`(.*?)`", actions):
            game = game.play(action)
        marker += sum(int(term.replace("−", "-")) for term in re.findall(r"[+−]\d+", money))
        assert game.view.inn.track == marker == int(track)
        assert game.view.maurice.score == int(maurice.split(",")[0])
    assert [game.view.money_if_scored.total, game.view.maurice.score, game.view.buried] == [
        int(figure) for figure in re.findall(r"\*\*(\d+)", PAGE)
    ]
    assert game.result == ("win", "money")


def test_the_game_can_be_typed_in_as_the_page_says():
    game, warned = table("full", seed="worked 11"), []
    for answer in ANSWERS:
        game = say(game, answer)
        if game.journal.waiting == "payment":
            game = say(game, "")
        if game.journal.waiting == "confirm":
            warned.append(game.journal.view.round)
            game = say(game, "yes")
    assert (warned, game.journal.view.final_money.total) == ([12], 166)

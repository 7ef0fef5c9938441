"""Games at the table, without a terminal."""

import sys

from referee.rules import LEVELS, Game
from referee.rules.setup import Mode, Setup
from referee.table.journal import Journal
from referee.table.table import Table
from referee.typed.answers import PlayerRequest, parse_answer

COMMAND = [sys.executable, "-m", "referee"]


def table(mode="dealt", seed="42", level="normal", brief=False, house_rules=()):
    setup = Setup(Mode(mode), LEVELS.get(level, level), None if mode == "follow" else seed, frozenset(house_rules))
    return Table.new(setup, brief)


def table_at(view, brief=False):
    """A full game at a position from tests.positions."""
    game = Game.new(seed="42")._replace(view=view)
    return Table(Journal(Setup(Mode.FULL, view.level, "42", view.house_rules), (game,)), brief)


def say(table, *lines):
    for line in lines:
        answer = parse_answer(table.scene, line)
        table = table if isinstance(answer, PlayerRequest) else table.choose(answer)
    return table


def until(table, waiting, round=None):
    """Press Enter as far as a question."""
    while table.journal.waiting != waiting or round not in (None, table.journal.view.round):
        assert table.journal.waiting, "the game ended first"
        table = say(table, "")
    return table


def moves(table):
    return tuple(map(str, table.journal.moves))


def news(table):
    return " ".join(line.text for line in table.scene.news.lines)


def lines(*answers):
    return "".join(f"{answer}\n" for answer in answers)

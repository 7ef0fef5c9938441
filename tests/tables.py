"""Helpers that play a `Table` by typed lines, without a terminal."""

import sys

from referee.rules import LEVELS, Game
from referee.rules.setup import Mode, Setup
from referee.table.journal import Journal
from referee.table.table import Table
from referee.typed.answers import PlayerRequest, parse_answer

COMMAND = [sys.executable, "-m", "referee"]


def table(mode="dealt", seed="42", level="normal", brief=False, house_rules=()):
    """Start a game."""
    setup = Setup(Mode(mode), LEVELS.get(level, level), None if mode == "follow" else seed, frozenset(house_rules))
    return Table.new(setup, brief)


def table_at(view, brief=False):
    """Return a full game at a position from tests.positions."""
    game = Game.new(seed="42")._replace(view=view)
    return Table(Journal(Setup(Mode.FULL, view.level, "42", view.house_rules), (game,)), brief)


def say(table, *lines):
    """Return the table after these typed lines. A line that only asks to see something changes nothing."""
    for line in lines:
        answer = parse_answer(table.scene, line)
        table = table if isinstance(answer, PlayerRequest) else table.choose(answer)
    return table


def until(table, waiting, round=None):
    """Press Enter until this kind of question is open, in this round if one is given."""
    while table.journal.waiting != waiting or round not in (None, table.journal.view.round):
        assert table.journal.waiting, "the game ended first"
        table = say(table, "")
    return table


def moves(table):
    """Return the notation of the moves played."""
    return tuple(map(str, table.journal.moves))


def news(table):
    """Return the text of what just happened."""
    return " ".join(line.text for line in table.scene.news.lines)


def lines(*answers):
    """Join answers into the input of a command."""
    return "".join(f"{answer}\n" for answer in answers)

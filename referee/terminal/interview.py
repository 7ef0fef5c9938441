"""Questions put outside a game, where quit, help, rules and undo still work."""

import re
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from referee.errors import Misread
from referee.rules.errors import RuleError
from referee.table.search import look_up
from referee.terminal.keyboard import Keyboard
from referee.typed.commands import question_in
from referee.typed.help import help_outside_a_game
from referee.typed.reading import Words, check_length
from referee.typed.spelled_numbers import however_spelled
from referee.words.vocabulary import known, meanings, pattern

T = TypeVar("T")


class Quit(EOFError):
    """The player has had enough."""


class Undo(Exception):
    """The player wants the question before."""


def insist(keyboard: Keyboard, prompt: str, read: Callable[[str], T]) -> T:
    """Ask until `read` takes the answer."""
    while True:
        answer = keyboard.ask(prompt)
        try:
            check_length(answer)
            if (question := question_in(answer)) is not None:
                keyboard.drop_pasted()
                keyboard.screen.show(look_up(question))
                continue
            command, rest = _command_in(answer)
            match command:
                case "quit":
                    raise Quit
                case "undo":
                    raise Undo
                case "enter":
                    return read("")
                case "help":
                    keyboard.screen.say(help_outside_a_game())
                case "rules":
                    keyboard.screen.show(look_up(rest))
                case _:
                    return however_spelled(read, answer)
        except (Misread, RuleError) as error:
            keyboard.drop_pasted()
            keyboard.screen.say(str(error), "alarm")


def _command_in(answer: str) -> tuple[str | None, str]:
    """Return the command that an answer begins with, if any, and the words after it. Raises Misread."""
    try:
        words = Words(answer)
    except Misread:  # A day like 2026-03-07 is no sentence of the game, and may well be the answer.
        return None, ""
    # Outside a game, nobody is arrested.
    is_stop = re.fullmatch(pattern("two-faced"), words.next) or words.next in known("cancel")
    command, rest = "quit" if is_stop else meanings("commands").get(words.next), " ".join(words.left[1:])
    if command in ("quit", "undo", "enter"):
        words.pop()
        words.finish()
    return command, rest


def interview(start: T, next_step: Callable[[T], T | None]) -> T:
    """Take steps until there is none left; an Undo goes back one."""
    steps = [start]
    while True:
        try:
            step = next_step(steps[-1])
        except Undo:
            steps = steps[:-1] or steps
            continue
        if step is None:
            return steps[-1]
        steps.append(step)


def by_itself(question: Callable[[], T]) -> T:
    """The question has none before it, so an Undo only asks it again."""
    while True:
        with suppress(Undo):
            return question()

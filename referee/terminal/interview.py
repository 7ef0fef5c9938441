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
from referee.words.vocabulary import meanings, pattern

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
            words = Words(answer)
            is_stop = re.fullmatch(pattern("two-faced"), words.next)  # outside a game, nobody is arrested
            command = "quit" if is_stop else meanings("commands").get(words.next)
            if command in ("quit", "undo", "enter"):
                words.pop()
                words.finish()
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
                    keyboard.screen.show(look_up(" ".join(words.left[1:])))
                case _:
                    return however_spelled(read, answer)
        except (Misread, RuleError) as error:
            keyboard.drop_pasted()
            keyboard.screen.say(str(error), "alarm")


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

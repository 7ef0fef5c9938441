"""Questions put outside a game, where quit, help, rules and undo still work."""

from collections.abc import Callable
from typing import TypeVar

from referee.locale import _
from referee.rules.errors import RuleError
from referee.table.reading import Misread, words_of
from referee.table.setup import Mode
from referee.table.vocabulary import commands
from referee.terminal.keyboard import Keyboard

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
            first, *rest = words_of(answer) or [""]
            match commands(Mode.DEALT).get(first):
                case "quit":
                    raise Quit
                case "undo":
                    raise Undo
                case "enter" if not rest:
                    return read("")
                case "help":
                    keyboard.screen.say(
                        _("Enter takes the answer in brackets, if any. You can also type undo, rules or quit.")
                    )
                case "rules":
                    from referee.terminal.lookup import look_up

                    look_up(keyboard.screen, " ".join(rest))
                case _:
                    return read(answer)
        except (Misread, RuleError) as error:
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

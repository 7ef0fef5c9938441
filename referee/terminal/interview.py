"""Questions asked outside a game, where quit, help, rules and undo still work."""

import re
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from referee.errors import BadAnswerError
from referee.parsing.answer_words import AnswerWords, check_length
from referee.rules.errors import RuleError
from referee.terminal.keyboard import Keyboard
from referee.terminal.screen import TerminalScreen
from referee.typed.commands import rules_question_in
from referee.typed.help import help_outside_a_game_text
from referee.typed.spelled_numbers import parse_with_spelled_numbers
from referee.words.vocabulary import known_words, language_pattern, meanings

T = TypeVar("T")


class Quit(EOFError):
    """Raised when the player types quit at a question."""


class Undo(Exception):
    """Raised when the player asks to go back to the previous question."""


def ask_until_valid(keyboard: Keyboard, prompt: str, read: Callable[[str], T]) -> T:
    """Ask until `read` accepts the answer, and return what it gives. Raises Quit, Undo or EOFError."""
    while True:
        answer = keyboard.ask(prompt)
        try:
            check_length(answer)
            if (question := rules_question_in(answer)) is not None:
                keyboard.drop_pasted()
                _show_rule(keyboard.screen, question)
                continue
            command, rest = _split_command(answer)
            match command:
                case "quit":
                    raise Quit
                case "undo":
                    raise Undo
                case "enter":
                    return read("")
                case "help":
                    keyboard.screen.say(help_outside_a_game_text())
                case "rules":
                    _show_rule(keyboard.screen, rest)
                case _:
                    return parse_with_spelled_numbers(read, answer)
        except (BadAnswerError, RuleError) as error:
            keyboard.drop_pasted()
            keyboard.screen.say(str(error), "alarm")


def _show_rule(screen: TerminalScreen, question: str) -> None:
    from referee.table.search import look_up  # The rulebook would make the first prompt late.

    screen.show(look_up(question))


def _split_command(answer: str) -> tuple[str | None, str]:
    """Return the command that an answer begins with, if any, and the words after it. Raises BadAnswerError."""
    try:
        words = AnswerWords(answer)
    except BadAnswerError:  # A day like 2026-03-07 is no sentence of the game, and may well be the answer.
        return None, ""
    # One French word can mean stop or arrested, but outside a game nobody is arrested.
    is_stop = re.fullmatch(language_pattern("two-faced"), words.next) or words.next in known_words("cancel")
    command, rest = "quit" if is_stop else meanings("commands").get(words.next), " ".join(words.left[1:])
    if command in ("quit", "undo", "enter"):
        words.pop()
        words.finish()
    return command, rest


def interview(start: T, next_step: Callable[[T], T | None]) -> T:
    """Ask a series of questions, and return the answers. An Undo goes back one question.

    `next_step` takes the answers so far and returns them with one more, or None when there is nothing left to ask.
    """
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


def retry_on_undo(question: Callable[[], T]) -> T:
    """Ask a question that has none before it, so that an Undo only asks it again."""
    while True:
        with suppress(Undo):
            return question()

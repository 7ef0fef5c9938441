"""Short questions that several commands ask."""

from collections.abc import Callable, Mapping
from typing import TypeVar

from referee.errors import BadAnswerError
from referee.history import load_history, set_my_name
from referee.locale import _
from referee.parsing.answer_words import AnswerWords, look_up_prefix, unknown_word_error
from referee.seeds import parse_player_name
from referee.terminal.interview import Quit, ask_until_valid, retry_on_undo
from referee.terminal.keyboard import Keyboard
from referee.terminal.screen import TerminalScreen
from referee.words import history as words
from referee.words.text import fold, or_list, printable
from referee.words.vocabulary import known_words, meanings

T = TypeVar("T")


def print_notice(text: str) -> None:
    """Print a remark on standard error, unless it is empty."""
    if text:
        TerminalScreen(errors=True).say(printable(text))


def ask_choice(keyboard: Keyboard, prompt: str, choices: Mapping[str, T], default: T | None) -> T:
    """Ask until the answer names one of `choices`, and return its value. Enter alone gives `default`, if any."""

    def read(answer: str) -> T:
        typed = str(AnswerWords(answer))
        typed = meanings("numbers").get(typed, typed)
        choice = look_up_prefix(typed, choices) if typed else default
        if choice is None and default is None:
            raise BadAnswerError(
                _("Answer {choices}.").format(choices=or_list(choices)) if "1" in choices else _("Answer yes or no.")
            )
        if choice is None:
            raise unknown_word_error(typed, choices, _("Press Enter to take the answer in brackets, or type quit."))
        return choice

    return ask_until_valid(keyboard, prompt, read)


def ask_yes_or_no(keyboard: Keyboard, prompt: str, default: bool | None = True) -> bool:
    """Ask a question, and return whether the answer is yes. With no `default`, Enter alone is no answer."""
    yes_or_no = {word: it != "no" for word, it in meanings("commands").items() if it in ("yes", "ok", "no")}
    return ask_choice(keyboard, prompt, yes_or_no, default)


def ask_text(keyboard: Keyboard, prompt: str, read: Callable[[str], T], default: T) -> T:
    """Ask for any text, such as a name. A word like "no" or "skip" is not taken as text: it keeps the default."""

    def read_or_keep_default(answer: str) -> T:
        word = fold(answer).strip(" .!")
        keeps_default = not word or word in known_words("keep") or meanings("commands").get(word) in ("yes", "ok", "no")
        return default if keeps_default else read(answer)

    return ask_until_valid(keyboard, prompt, read_or_keep_default)


def ask_player(keyboard: Keyboard, default: str | None) -> str | None:
    """Ask who played, and return their name, or None for the history's owner."""
    shown = words.player_title(default) if default else _("me")
    prompt = _("Type “me”, or another player's name") + f" [{shown}]"
    return ask_text(
        keyboard, prompt, lambda text: None if fold(text) in known_words("me") else parse_player_name(text), default
    )


def ask_if_my_name(keyboard: Keyboard, name: str | None) -> None:
    """Ask whether the name given for a game is the owner's, if it is new here and they have none. Raises Quit."""
    if not (name and keyboard.is_interactive):
        return
    history = load_history()
    if history.owner.name or history.games_of(name):
        return
    keyboard.screen.say(words.is_that_you_question(name))
    try:
        is_mine = retry_on_undo(lambda: ask_yes_or_no(keyboard, _("Yes or no") + f" [{_('yes')}]"))
    except EOFError:
        raise Quit from None
    if is_mine:
        set_my_name(history, name)
        keyboard.screen.say(words.name_saved_text(name))

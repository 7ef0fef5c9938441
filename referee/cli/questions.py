"""Short questions that several commands ask."""

from collections.abc import Mapping
from contextlib import suppress
from typing import TypeVar

from referee.errors import Misread
from referee.history import amending, log
from referee.history.entries import Entry
from referee.history.games import History, saved_games
from referee.history.owner import may_be_the_owner
from referee.history.players import Players
from referee.locale import _
from referee.terminal.interview import by_itself, insist
from referee.terminal.keyboard import Keyboard
from referee.terminal.program import program
from referee.terminal.screen import Screen
from referee.terminal.shell import option
from referee.typed.reading import Words, meaning, unknown
from referee.words import history as words
from referee.words.lines import Kind, Line
from referee.words.text import printable
from referee.words.vocabulary import meanings

T = TypeVar("T")


def tell(text: str) -> None:
    if text:
        Screen(errors=True).say(printable(text))


def choose(keyboard: Keyboard, prompt: str, choices: Mapping[str, T], default: T | None) -> T:
    def read(answer: str) -> T:
        typed = str(Words(answer))
        typed = meanings("numbers").get(typed, typed)
        choice = meaning(typed, choices) if typed else default
        if choice is None and default is None:
            raise Misread(_("Answer yes or no."))
        if choice is None:
            raise unknown(typed, choices, _("Press Enter to take the answer in brackets, or type quit."))
        return choice

    return insist(keyboard, prompt, read)


def agrees(keyboard: Keyboard, prompt: str, default: bool | None = True) -> bool:
    """With no `default`, Enter alone is no answer."""
    yes_or_no = {word: it != "no" for word, it in meanings("commands").items() if it in ("yes", "ok", "no")}
    return choose(keyboard, prompt, yes_or_no, default)


def asked(keyboard: Keyboard, question: str, default: bool | None = None) -> bool | None:
    """A question by itself. None if nobody is there to answer, or if they would rather not."""
    with suppress(EOFError):
        if keyboard.is_at_hand:
            keyboard.screen.say(question)
            prompt = _("Yes or no") + ("" if default is None else f" [{_('yes') if default else _('no')}]")
            return by_itself(lambda: agrees(keyboard, prompt, default))
    return None


def ask_whose_device(keyboard: Keyboard, name: str | None) -> None:
    if not name or not may_be_the_owner(Players(log.with_a_key()), name):
        return
    is_owner = asked(keyboard, words.whose_device(name))
    if is_owner is None:
        tell(how_to_own(name))
    elif is_owner:
        amending.set_owner(saved_games(), name, is_same_person=True)
        keyboard.screen.say(words.whose_records(name))
    else:
        amending.welcome_a_guest(name)
        keyboard.screen.say(words.is_a_guest(name))


def how_to_own(name: str) -> str:
    text = _("If this device is yours, {name}, type “{command}”: your games then make its records.")
    return text.format(name=name, command=f"{program()} history {option('me', name)}")


def which_copy(keyboard: Keyboard, game: Entry) -> Entry:
    """Raises EOFError."""
    copies = {str(number): copy for number, copy in enumerate((game, *game.rivals), 1)}
    keyboard.screen.say(words.copies_differ(game.title))
    keyboard.screen.show(Line(copy.as_a_copy, Kind.STEP) for copy in copies.values())
    return choose(keyboard, _("Which one counts? [1]"), copies, game)


def settled_copy(keyboard: Keyboard, history: History, game: Entry) -> Entry:
    """The copy to play on."""
    if game.is_settled:
        return game
    if not keyboard.is_at_hand:
        tell(how_to_choose(game))
        return game
    copy = by_itself(lambda: which_copy(keyboard, game))
    amending.choose_copy(history, game, copy)
    return copy


def how_to_choose(game: Entry) -> str:
    advice = _("To choose, type “{program} history --edit {n}”.").format(program=program(), n=game.number)
    return f"{words.copies_differ(game.title)} {advice}"

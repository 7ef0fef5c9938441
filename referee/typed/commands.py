"""The recognition of the command that opens an answer, in any language and abbreviated."""

import os
import re
import unicodedata
from pathlib import Path

from referee.errors import BadAnswerError
from referee.locale import _
from referee.parsing.answer_words import AnswerWords, look_up_prefix
from referee.words.text import fold, printable
from referee.words.vocabulary import (
    current_language_words,
    in_every_language,
    known_words,
    language_pattern,
    meanings,
    spellings,
)

# The tables of a language's file that hold each game's commands.
CommandTables = tuple[str, ...]
WITH_REAL_CARDS: CommandTables = ("commands", "real-card-commands")
IN_A_FULL_GAME: CommandTables = ("commands", "full-game-commands")
_ENDINGS = ("arrested", "broke", "skip")  # ending the game takes more than a stray key


@in_every_language
def _spellings(tables: CommandTables) -> dict[str, str]:
    """Return the commands' words in every language, each mapped to itself as it is spelled."""
    return {word: word for word in current_language_words(*tables)}


def command_of(word: str, tables: CommandTables) -> str | None:
    """Return the command that a word stands for, or None.

    It may be a whole word of any language, or else an abbreviation, which is tried first on the language in use.
    """
    every, short, spelling = meanings(*tables), len(word) < 3, _spellings(tables).__getitem__
    in_language = {fold(word): command for word, command in current_language_words(*tables).items()}
    command = every.get(word) or look_up_prefix(word, in_language, spelling)
    command = command or (None if short else look_up_prefix(word, every, spelling))
    return None if short and command in _ENDINGS else command


def shortcut_command(words: AnswerWords) -> str | None:
    """Return the command whose one-letter shortcut is the next word, in a game with real cards, or else None."""
    is_with_a_number = len(words.left) > 1 and words.left[1].isdigit()
    return (meanings("letters") if is_with_a_number else current_language_words("letters")).get(words.next)


def rules_question_in(answer: str) -> str | None:
    """Return the question for the rules in an answer that ends with a question mark, or None for any other.

    The answer may begin with the command `rules`, which is left out.
    """
    if not re.search(r"\w.*[?？]\W*$", answer):
        return None
    opening, _space, rest = " ".join(answer.split()).partition(" ")
    return rest if meanings("commands").get(fold(opening)) == "rules" else answer.strip()


def text_after_quit(answer: str) -> str | None:
    """Return what follows an order to quit, or None if the answer does not begin with one.

    In some languages, such an order is spelled almost like a command that loses the game.
    """
    save_and_quit = rf"{language_pattern('save')}(?: {language_pattern('and')}| &|,)? {language_pattern('quit')}"
    stop = re.match(rf"\W*{language_pattern('stop-as-spelled')}\b", _lowercase_with_accents(answer))
    stop = stop or re.match(rf"(?:{language_pattern('stop')}|{save_and_quit})\b", fold(answer))
    return stop and re.sub(r"^\W+", "", stop.string[stop.end() :])


def is_spelled_out(command: str, answer: str) -> bool:
    """Return whether an answer holds a command's whole word, with its accents where they tell it from another."""
    whole = [word for table in WITH_REAL_CARDS for word in spellings(table, command)]
    return any(
        typed in whole
        or (fold(typed) in map(fold, whole) and not re.fullmatch(language_pattern("two-faced"), fold(typed)))
        for typed in re.findall(r"\w+", _lowercase_with_accents(answer))
    )


def _lowercase_with_accents(answer: str) -> str:
    return unicodedata.normalize("NFC", answer).casefold()


def parse_save_path(text: str) -> Path | None:
    """Return the path in `save to "My game.json"`, given what follows `save`. Return None if it names no file.

    `save` alone and `save the game` name none.
    """
    text = re.sub(
        rf"(?i)^({language_pattern('my')} )?{language_pattern('game')}(\s+|$)(?={language_pattern('to')}\s|$)", "", text
    )
    text = "" if fold(text) in known_words("no-file") else text
    name = re.sub(rf"(?i)^{language_pattern('to')}\s+", "", text).strip("\"' ")
    if name and name == text and not re.search(r"[/\\]|\.\w+$", name):  # It is more likely a word than a name.
        message = _("The game is saved after every answer. To copy it to a file of that name, type “save as {name}”.")
        raise BadAnswerError(message.format(name=printable(name[:40])))
    if printable(name) != name:
        raise BadAnswerError(_("A file's name cannot hold control characters. Choose another."))
    path = Path(os.path.expanduser(name))
    if not os.path.isdir(path.parent):
        raise BadAnswerError(_("There is no folder {folder}. Choose one that exists.").format(folder=path.parent))
    return path if name else None

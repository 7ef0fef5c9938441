"""The word that opens an answer."""

import os
import re
import unicodedata
from pathlib import Path

from referee.errors import Misread
from referee.locale import _
from referee.typed.reading import Words, meaning
from referee.words.text import fold, printable
from referee.words.vocabulary import in_every_language, known, meanings, own_words, pattern, spellings

# The tables of a language's file that hold each game's commands.
Tables = tuple[str, ...]
WITH_REAL_CARDS: Tables = ("commands", "real-card-commands")
IN_A_FULL_GAME: Tables = ("commands", "full-game-commands")
_ENDINGS = ("arrested", "broke", "skip")  # ending the game takes more than a stray key


@in_every_language
def _spellings(tables: Tables) -> dict[str, str]:
    return {word: word for word in own_words(*tables)}


def command_of(word: str, tables: Tables) -> str | None:
    """A whole word of any language; else an abbreviation, tried first on the language in use."""
    every, short, spelling = meanings(*tables), len(word) < 3, _spellings(tables).__getitem__
    own = {fold(word): command for word, command in own_words(*tables).items()}
    command = every.get(word) or meaning(word, own, spelling)
    command = command or (None if short else meaning(word, every, spelling))
    return None if short and command in _ENDINGS else command


def letter_of(words: Words) -> str | None:
    """With real cards, the command that the next word is the letter for."""
    is_with_a_number = len(words.left) > 1 and words.left[1].isdigit()
    return (meanings("letters") if is_with_a_number else own_words("letters")).get(words.next)


def question_in(answer: str) -> str | None:
    """An answer that ends in a question mark is for the rules, with or without the command before it."""
    if not re.search(r"\w.*[?？]\W*$", answer):
        return None
    opening, _space, rest = " ".join(answer.split()).partition(" ")
    return rest if meanings("commands").get(fold(opening)) == "rules" else answer.strip()


def after_stop(answer: str) -> str | None:
    """What follows an order to stop. In some languages, one is all but spelled like a command that loses the game."""
    save_and_quit = rf"{pattern('save')}(?: {pattern('and')}| &|,)? {pattern('quit')}"
    stop = re.match(rf"\W*{pattern('stop-as-spelled')}\b", _as_spelled(answer))
    stop = stop or re.match(rf"(?:{pattern('stop')}|{save_and_quit})\b", fold(answer))
    return stop and re.sub(r"^\W+", "", stop.string[stop.end() :])


def is_spelled_out(command: str, answer: str) -> bool:
    """Whether an answer holds the command's whole word, with its accents where they tell it from another."""
    whole = [word for table in WITH_REAL_CARDS for word in spellings(table, command)]
    return any(
        typed in whole or (fold(typed) in map(fold, whole) and not re.fullmatch(pattern("two-faced"), fold(typed)))
        for typed in re.findall(r"\w+", _as_spelled(answer))
    )


def _as_spelled(answer: str) -> str:
    return unicodedata.normalize("NFC", answer).casefold()


def file_in(text: str) -> Path | None:
    """The file in `save to "My game.json"`; None for `save` or `save the game`."""
    text = re.sub(rf"(?i)^({pattern('my')} )?{pattern('game')}(\s+|$)(?={pattern('to')}\s|$)", "", text)
    text = "" if fold(text) in known("no-file") else text
    name = re.sub(rf"(?i)^{pattern('to')}\s+", "", text).strip("\"' ")
    if name and name == text and not re.search(r"[/\\]|\.\w+$", name):  # It is more likely a word than a name.
        message = _("The game is saved after every answer. To copy it to a file of that name, type “save as {name}”.")
        raise Misread(message.format(name=printable(name[:40])))
    if printable(name) != name:
        raise Misread(_("A file's name cannot hold control characters. Choose another."))
    path = Path(os.path.expanduser(name))
    if not os.path.isdir(path.parent):
        raise Misread(_("There is no folder {folder}. Choose one that exists.").format(folder=path.parent))
    return path if name else None

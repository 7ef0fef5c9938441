"""The word that opens an answer."""

import re
import unicodedata

from referee.typed.phrases import meaning
from referee.words.text import fold
from referee.words.vocabulary import in_every_language, meanings, own_words, pattern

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


def means_stop(answer: str) -> bool:
    """In some languages an order to stop is all but spelled like a command that loses the game."""
    as_spelled = unicodedata.normalize("NFC", answer).casefold()
    save_and_quit = rf"{pattern('save')}( {pattern('and')}| &|,)? {pattern('quit')}[ !.]*$"
    return bool(
        re.match(rf"\W*{pattern('stop-as-spelled')}\b", as_spelled)
        or re.match(rf"{pattern('stop')}\b|{save_and_quit}", fold(answer))
    )

"""The words that can open an answer. Both languages are understood at all times."""

import re
import unicodedata
from functools import cache

from referee.locale import LANGUAGES, language
from referee.table.reading import meaning
from referee.table.setup import Mode
from referee.words.text import fold

# Each command's English words, then its French ones.
_EVERYWHERE = {
    "undo": ("undo u back", "annuler annule retour"),
    "redo": ("redo", "refaire rétablir"),
    "board": ("board", "plateau"),
    "help": ("help h ?", "aide"),
    "quit": ("quit q exit stop", "quitter arrêter arrêt"),
    "rules": ("rules", "règles"),
    "odds": ("odds", "chances probabilités"),
    "save": ("save", "sauver sauvegarder enregistrer"),
    "cards": ("cards", "cartes"),
    "yes": ("yes y ok next done", "oui o suivant fini fait"),
    "no": ("no n", "non"),
    "enter": ("enter", "entrée"),  # the key, spelled out: it must not pass for the start of « enterrer »
    "stab": ("stab s", "poignarder poignard poignarde"),
    "bury": ("bury buried", "enterrer enterré"),
    "pass": ("pass", "passer passe"),
    "hint": ("hint", "conseil indice"),
}
_REAL_CARDS = {
    "arrested": ("arrested caught", "arrêté arrêtée arrestation"),
    "broke": ("broke unpaid", "ruiné ruinée impayé"),
    "skip": ("skip", "sauter"),
    "fix": ("fix mend", "corriger corrige"),
}
_FULL = {
    "bribe": ("bribe", "corrompre"),
    "build": ("build", "construire"),
    "kill": ("kill", "tuer"),
    "launder": ("launder", "blanchir"),
    "place": ("place", "placer loger"),
    "moves": ("moves list", "coups liste"),
    "all": ("all", "tous"),
}
ROUND_WORDS = ("round", "tour")
_LEAVING = re.compile(
    r"(j|j ai|je m|on|on s) arrete\b|(save|sauv\w+|enregistr\w+)( and| et| &|,)? (quit\w*|exit)[ !.]*$"
)


def _spelled(mode: Mode, code: str) -> dict[str, str]:
    table = _EVERYWHERE | (_FULL if mode is Mode.FULL else _REAL_CARDS)
    return {word: command for command, words in table.items() for word in words[LANGUAGES.index(code)].split()}


@cache
def commands(mode: Mode, *languages: str) -> dict[str, str]:
    """Commands by their folded words, in the languages given or else in both."""
    return {fold(word): command for code in languages or LANGUAGES for word, command in _spelled(mode, code).items()}


@cache
def _spellings(mode: Mode) -> dict[str, str]:
    return {fold(word): word for code in LANGUAGES for word in _spelled(mode, code)}


def suggestions(mode: Mode) -> list[str]:
    return list(_spelled(mode, language()))


def command_of(word: str, mode: Mode) -> str | None:
    """A whole word of either language; else an abbreviation, tried first on the language in use."""
    every, short = commands(mode), len(word) < 3
    spelling = _spellings(mode).__getitem__
    command = every.get(word) or meaning(word, commands(mode, language()), spelling)
    command = command or (None if short else meaning(word, every, spelling))
    # Ending the game takes more than a stray key.
    return None if short and command in ("arrested", "broke", "skip") else command


def means_stop(answer: str) -> bool:
    """« J'arrête » and « arrêté » differ by little, and the first must not lose the game."""
    is_an_order = re.match(r"\W*arrête\b", unicodedata.normalize("NFC", answer).casefold())
    return bool(is_an_order or _LEAVING.match(fold(answer)))

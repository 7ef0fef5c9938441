"""The words that can open an answer. Both languages are understood at all times."""

from referee.locale import LANGUAGES, language
from referee.table.reading import meaning
from referee.table.setup import Mode

# Each command's English words, then its French ones, all folded.
_EVERYWHERE = {
    "undo": ("undo u back", "annuler annule retour"),
    "redo": ("redo", "refaire retablir"),
    "board": ("board", "plateau"),
    "help": ("help h ?", "aide"),
    "quit": ("quit q exit stop", "quitter arreter"),
    "rules": ("rules", "regles"),
    "odds": ("odds", "chances probabilites"),
    "save": ("save", "sauver sauvegarder enregistrer"),
    "cards": ("cards", "cartes"),
    "yes": ("yes y ok next", "oui o suivant"),
    "no": ("no n", "non"),
    "stab": ("stab s", "poignarder poignard poignarde"),
    "bury": ("bury buried", "enterrer enterre"),
    "pass": ("pass", "passer passe"),
    "hint": ("hint", "conseil indice"),
}
_REAL_CARDS = {
    "arrested": ("arrested caught", "arrete arretee arrestation"),
    "broke": ("broke unpaid", "ruine ruinee impaye"),
    "skip": ("skip", "sauter"),
    "fix": ("fix mend", "corriger"),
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


def commands(mode: Mode, *languages: str) -> dict[str, str]:
    """Commands by their words, in the languages given or else in both."""
    table = _EVERYWHERE | (_FULL if mode is Mode.FULL else _REAL_CARDS)
    sides = [LANGUAGES.index(code) for code in languages or LANGUAGES]
    return {word: command for side in sides for command, words in table.items() for word in words[side].split()}


def command_of(word: str, mode: Mode) -> str | None:
    """A whole word of either language; else an abbreviation, tried first on the language in use."""
    every = commands(mode)
    command = every.get(word) or meaning(word, commands(mode, language())) or meaning(word, every)
    # Ending the game takes more than a stray key.
    return None if command in ("arrested", "broke", "skip") and len(word) < 3 else command

"""A game's setup as a link to the page. The fields are named like the options of `maurice play`."""

import re
from collections.abc import Iterable, Mapping
from urllib.parse import parse_qsl, quote, unquote, urlencode

from referee.rules.deals import deal
from referee.rules.deck_codes import code_of
from referee.rules.house_rules import HouseRule
from referee.rules.levels import LEVELS, Level
from referee.rules.setup import AnyView, Mode, Setup
from referee.seeds import plain_spelling

Pairs = list[tuple[str, str]]
COLUMNS = ("police", "values", "burials")
LEVEL = ("difficulty", *COLUMNS)
GAME = ("seed", "deck", "mode", "house-rule", *LEVEL)
TUTORIAL = "tutorial"
BEGIN, END = "begin", "end"  # A link that has the first and not the last was cut short.
_NO_FREE_TEXT = ("deck", "mode", "house-rule", "brief", "lang", *LEVEL)
_PUNCTUATION = " .,;:!?)]}>\"'»”’…*_~`|"  # What follows a link in a sentence is often taken for its end.
_MOST_WRAPPINGS = 3


class Fields:
    """Those of a link or of a form."""

    def __init__(self, values: Mapping[str, list[str]]) -> None:
        self._values = values

    @staticmethod
    def of(query: str) -> "Fields":
        """As it was written, whatever mail or a chat has done to it."""
        values: dict[str, list[str]] = {}
        for name, value in parse_qsl(query.encode(errors="replace").decode(), keep_blank_values=True):
            name = re.sub("^(amp;|#0?38;)+", "", name)
            values.setdefault(name, []).append(value.rstrip(_PUNCTUATION) or value if name in _NO_FREE_TEXT else value)
        return Fields(values)

    def __contains__(self, name: str) -> bool:
        return name in self._values

    def __getitem__(self, name: str) -> str:
        """The last value given, or an empty one."""
        return self._values.get(name, [""])[-1]

    def all(self, name: str) -> list[str]:
        return self._values.get(name, [])

    def has_any(self, names: Iterable[str]) -> bool:
        return any(name in self for name in names)

    def without(self, names: Iterable[str]) -> "Fields":
        return Fields({name: self._values[name] for name in self._values.keys() - set(names)})

    def taking(self, names: Iterable[str], other: "Fields") -> "Fields":
        """With those fields as the other has them, or gone if it has none."""
        taken = {name: other.all(name) for name in names}
        return Fields({name: values for name, values in {**self._values, **taken}.items() if values})


def link_in(text: str) -> Fields | None:
    """The fields of a link to the page that was pasted, alone or within a message. None if there is no such link."""
    text = re.sub(r"\r?\n[> ]*(?=\S*&|\S*=)", "", text)  # Mail breaks a long line, and quotes each piece.
    for _wrapping in range(_MOST_WRAPPINGS):
        for query in re.findall(r"\?((?:[^&?]*&(?=[\w;#-]))*[^\s&]*)", text):
            fields = Fields.of(re.sub("#(?!0?38;).*", "", query))
            if "=" in query and fields.has_any((*GAME, BEGIN)):
                return fields
            if "://" in text and fields.has_any(("game", "page")):
                return fields
            if "://" in text and BEGIN.startswith(query):  # It was cut within its first mark.
                return Fields({BEGIN: [""]})
        if "://" not in text:
            break
        text = unquote(text.partition("?")[2])  # A mail filter wraps a link in one of its own.
    return None


def for_a_friend(setup: Setup, view: AnyView) -> Setup | None:
    """As much of a game as can be played again."""
    if setup.mode is Mode.FOLLOW:
        shown = view.revealed
    elif setup.tutorial or not (setup.seed or setup.deck):
        return None
    elif setup.seed and (plain_spelling(setup.seed) != setup.seed or link_in(setup.seed)):
        shown = deal(setup.level, setup.seed).order  # An earlier release took this seed, which can no longer be typed.
    else:
        return setup._replace(
            mode=Mode.STACKED if setup.mode is Mode.RECORDED else setup.mode, player=None, maurice=None
        )
    return Setup(Mode.DEALT, setup.level, None, setup.house_rules, deck=code_of(setup.level, [c.guest for c in shown]))


def link_to(setup: Setup, *more: tuple[str, str]) -> str:
    """The query to pass on, between the two marks that tell whether it came whole."""
    return query([(BEGIN, "1"), *setup_pairs(setup), *more, (END, "1")])


def query(pairs: Pairs) -> str:
    return "?" + urlencode(pairs, quote_via=quote, safe=",")


def setup_pairs(setup: Setup) -> Pairs:
    if setup.tutorial:
        return [("mode", TUTORIAL)]
    cards = [(field, value) for field, value in (("seed", setup.seed), ("deck", setup.deck)) if value]
    return [*cards, *level_pairs(setup.level), ("mode", setup.mode), *rule_pairs(setup.house_rules)]


def level_pairs(level: Level) -> Pairs:
    if LEVELS.get(level.name) == level:
        return [("difficulty", level.name)]
    figures = (str(level.police), ",".join(map(str, level.values)), str(level.burials))
    return list(zip(COLUMNS, figures, strict=True))


def rule_pairs(rules: frozenset[HouseRule]) -> Pairs:
    return [("house-rule", rule) for rule in sorted(rules)]


def play_options(setup: Setup) -> Pairs:
    """The same, for `maurice play`. An option with no value is a flag."""
    mode = [(setup.mode, "")] * (setup.mode != "dealt")
    cards = ("deck", setup.deck) if setup.deck else ("seed", setup.seed or "")
    return [*mode, *level_pairs(setup.level), *rule_pairs(setup.house_rules), cards]

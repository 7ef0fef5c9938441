"""Links within the page, and the setup that a link or a form gives. `referee.links` writes those of games."""

import re
from collections.abc import Mapping
from itertools import chain, repeat, starmap
from typing import TypeVar

from referee import limits
from referee.errors import WrongCall
from referee.lab.ladder import ladder
from referee.links import COLUMNS, TUTORIAL, Pairs, level_pairs, query, rule_pairs, setup_pairs
from referee.locale import _
from referee.rules.cards import VALUES
from referee.rules.deck_codes import normal_code
from referee.rules.house_rules import HouseRule
from referee.rules.levels import LEVELS, NORMAL, Level
from referee.rules.setup import Mode, Setup
from referee.seeds import given_player, given_seed
from referee.table import tutorial
from referee.words.names import level_words
from referee.words.text import capital, fold, labelled, or_list, printable
from webapp.exchange import Fields

__all__ = ["Pairs", "level_pairs", "query", "rule_pairs", "setup_pairs"]  # the screens take these from here too

T = TypeVar("T")
LADDER = "ladder"  # in a form, the level is that of a rung. A link gives its figures, since rungs may change.
_OFFERING = ("seed", "deck", "difficulty", "mode", "house-rule", *COLUMNS)


def page(name: str, **others: str) -> str:
    return query([("page", name), *((field, value) for field, value in others.items() if value)])


def offers_a_game(fields: Fields) -> bool:
    return any(name in fields for name in _OFFERING)


def setup_in(fields: Fields) -> Setup:
    """Its seed is None if one is still to be made up. Raises WrongCall or RuleError."""
    mode = one_of(fields, "mode", {word: word for word in (*Mode, TUTORIAL)}, Mode.DEALT)
    if mode == TUTORIAL:
        return tutorial.SETUP
    level, seed = level_in(fields), None if mode == Mode.FOLLOW else seed_in(fields)
    has_deck = mode == Mode.DEALT and not seed and fields["deck"].strip()
    deck = normal_code(level, fields["deck"]) if has_deck else None
    return Setup(Mode(mode), level, seed, house_rules_in(fields), False, given_player(fields["player"]), deck)


def francs_in(fields: Fields, name: str, title: str) -> int:
    if not (digits := re.fullmatch(r"\s*([0-9]{1,6})\s*[fF]?\s*", fields[name])) or int(digits[1]) > limits.FRANCS:
        raise WrongCall(labelled(title, _("give a whole number, from 0 to {most}.").format(most=limits.FRANCS)))
    return int(digits[1])


def seed_in(fields: Fields) -> str | None:
    if "\ufffd" in fields["seed"]:  # what bytes that are not text turn into; it would be another deal
        raise WrongCall(_("The seed in this link is garbled. Ask for the link again, or type the seed in a new game."))
    return given_seed(fields["seed"]) if fields["seed"].strip() else None


def level_in(fields: Fields) -> Level:
    """A form always sends its custom figures, and they only count if that level is picked."""
    if "form" in fields and fields["difficulty"] != "custom":
        fields = fields.without(COLUMNS)
    named = LEVELS | {"custom": NORMAL}
    if fields["difficulty"] == LADDER:
        return one_of(fields, "rung", {str(rung.number): rung.level for rung in ladder()}, NORMAL)
    level = level_words().get(fold(fields["difficulty"])) or one_of(fields, "difficulty", named, NORMAL)
    titles = {name: title if "form" in fields else name for name, title in column_titles().items()}
    police, burials = (_number(titles[name], fields[name]) if name in fields else None for name in titles)
    counts = [count for text in fields.all("values") for count in re.split(r"\s*[,; ]\s*", text.strip())]
    worths = map(worth_title, VALUES) if "form" in fields else ()
    named_counts = zip(chain(worths, repeat("values")), counts, strict=False)
    return level.customised(police, tuple(starmap(_number, named_counts)) or None, burials)


def column_titles() -> dict[str, str]:
    """The form's labels, by their fields. An error names a field as the player sees it."""
    return {"police": capital(_("police cards")), "burials": capital(_("to bury"))}


def worth_title(value: int) -> str:
    return _("Worth {value}F").format(value=value)


def house_rules_in(fields: Fields) -> frozenset[HouseRule]:
    names = [name for text in fields.all("house-rule") for name in text.split(",") if name]
    return frozenset(_known("house-rule", name, {rule.value: rule for rule in HouseRule}) for name in names)


def one_of(fields: Fields, name: str, known: Mapping[str, T], default: T) -> T:
    return _known(name, fields[name], known) if fields[name].strip() else default


def _known(name: str, word: str, known: Mapping[str, T]) -> T:
    for spelling, meaning in known.items():
        if fold(spelling) == fold(word):
            return meaning
    message = _("This link gives “{word}” for “{field}”, where Maurice knows {known}. Ask for the link again.")
    raise WrongCall(message.format(word=printable(word[:40]), field=name, known=or_list(known)))


def _number(name: str, text: str) -> int:
    if not text.strip():
        raise WrongCall(_("A custom level needs a whole number for “{field}”, which is empty.").format(field=name))
    if not re.fullmatch(r"[0-9]{1,4000}", text.strip()):
        message = _("A custom level needs a whole number for “{field}”, not “{value}”.")
        raise WrongCall(message.format(field=name, value=printable(text[:40])))
    return int(text)

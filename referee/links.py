"""A game's setup as a link to the page. The fields are named like the options of `maurice play`."""

from urllib.parse import quote, urlencode

from referee.rules.house_rules import HouseRule
from referee.rules.levels import LEVELS, Level
from referee.rules.setup import Setup

Pairs = list[tuple[str, str]]
COLUMNS = ("police", "values", "burials")
TUTORIAL = "tutorial"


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

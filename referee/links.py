"""A game's setup as a link to the page. The fields are named like the options of `maurice play`."""

import re
from urllib.parse import quote, urlencode

from referee.errors import WrongCall
from referee.locale import _
from referee.rules.house_rules import HouseRule
from referee.rules.levels import LEVELS, Level
from referee.rules.setup import Setup
from referee.words.text import printable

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


def site_address(text: str) -> str:
    """As people paste it: with or without https://, and perhaps with a game's query. Raises WrongCall."""
    address = re.split("[?#]", text.strip().strip("<>"))[0]
    found = re.fullmatch(r"(?i)(https?://)?([\w-]+(?:\.[\w-]+)+|localhost)(:[0-9]{1,5})?(/.*)?", address)
    if not found:
        message = _("“{text}” is not a web address. Give that of Maurice's site, like https://example.org/maurice/.")
        raise WrongCall(message.format(text=printable(text[:80])))
    scheme, host, port, path = found.groups("")
    path += "" if path.endswith(("/", ".html")) else "/"
    return f"{scheme.lower() or 'https://'}{host}{port}{quote(path, '/%~', errors='replace')}"

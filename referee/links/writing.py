"""The writing of a game's setup as a link to the page, whose fields are named like the options of `maurice play`."""

from urllib.parse import quote, urlencode

from referee.links.fields import BEGIN, COLUMNS, END, LEVEL_NAME, find_link_fields
from referee.rules.deals import deal
from referee.rules.deck_codes import encode_deck
from referee.rules.house_rules import HouseRule
from referee.rules.ladder_levels import is_named_by_player, ladder_level_of
from referee.rules.levels import Level
from referee.rules.setup import AnyView, Mode, Setup
from referee.seeds import plain_spelling

Pairs = list[tuple[str, str]]
TUTORIAL = "tutorial"


def shareable_setup(setup: Setup, view: AnyView) -> Setup | None:
    """Return a setup with which someone else can play the same cards, as far as they are known, or None."""
    if setup.mode is Mode.FOLLOW:
        shown = view.revealed
    elif setup.tutorial or not (setup.seed or setup.deck):
        return None
    elif setup.seed and (plain_spelling(setup.seed) != setup.seed or find_link_fields(setup.seed)):
        shown = deal(setup.level, setup.seed).order  # An earlier release took this seed, which can no longer be typed.
    else:
        return setup._replace(
            mode=Mode.STACKED if setup.mode is Mode.RECORDED else setup.mode, player=None, maurice=None
        )
    return Setup(
        Mode.DEALT, setup.level, None, setup.house_rules, deck=encode_deck(setup.level, [c.guest for c in shown])
    )


def link_to(setup: Setup, *more: tuple[str, str]) -> str:
    """Return the query string that shares a setup, between two markers that show whether it arrived whole."""
    return query([(BEGIN, "1"), *setup_pairs(setup), *more, (END, "1")])


def query(pairs: Pairs) -> str:
    """Encode names and values as a URL's query string, with its leading `?`."""
    return "?" + urlencode(pairs, quote_via=quote, safe=",")


def setup_pairs(setup: Setup) -> Pairs:
    """Return the fields of a link that describe a setup."""
    if setup.tutorial:
        return [("mode", TUTORIAL)]
    cards = [(field, value) for field, value in (("seed", setup.seed), ("deck", setup.deck)) if value]
    return [*cards, *level_pairs(setup.level), ("mode", setup.mode), *rule_pairs(setup.house_rules)]


def level_pairs(level: Level) -> Pairs:
    """Return a link's fields for a level. A user's own is given by its figures too, since a friend has not saved it."""
    return [*level_options(level), *([(LEVEL_NAME, level.name)] if is_named_by_player(level) else [])]


def level_options(level: Level) -> Pairs:
    """Return the options that select a level: its id on the ladder, or else its police, values and burials."""
    if ladder_level := ladder_level_of(level):
        return [("difficulty", ladder_level.id)]
    return list(zip(COLUMNS, figures_of(level), strict=True))


def figures_of(level: Level) -> tuple[str, str, str]:
    """Return a level's police, values and burials, each as the text of its option."""
    return str(level.police), ",".join(map(str, level.values)), str(level.burials)


def rule_pairs(rules: frozenset[HouseRule]) -> Pairs:
    """Return the fields of a link that select these house rules."""
    return [("house-rule", rule) for rule in sorted(rules)]


def play_options(setup: Setup) -> Pairs:
    """Return the options of `maurice play` that start a game with this setup. An option with no value is a flag."""
    mode = [] if setup.mode == "dealt" else [(setup.mode, "")]
    cards = ("deck", setup.deck) if setup.deck else ("seed", setup.seed or "")
    return [*mode, *level_options(setup.level), *rule_pairs(setup.house_rules), cards]

"""A game's setup as a link to the page. The fields are named like the options of `maurice play`."""

from urllib.parse import quote, urlencode

from referee.link_fields import BEGIN, COLUMNS, END, LEVEL_NAME, link_in
from referee.rules.deals import deal
from referee.rules.deck_codes import code_of
from referee.rules.house_rules import HouseRule
from referee.rules.levels import Level
from referee.rules.rungs import is_own, rung_of
from referee.rules.setup import AnyView, Mode, Setup
from referee.seeds import plain_spelling

Pairs = list[tuple[str, str]]
TUTORIAL = "tutorial"


def for_a_friend(setup: Setup, view: AnyView) -> Setup | None:
    """Gives as much of a game as can be played again."""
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
    """A level of the user's goes by its figures, since a friend has not stored it."""
    return [*level_options(level), *([(LEVEL_NAME, level.name)] if is_own(level) else [])]


def level_options(level: Level) -> Pairs:
    if rung := rung_of(level):
        return [("difficulty", rung.id)]
    return list(zip(COLUMNS, figures_of(level), strict=True))


def figures_of(level: Level) -> tuple[str, str, str]:
    return str(level.police), ",".join(map(str, level.values)), str(level.burials)


def rule_pairs(rules: frozenset[HouseRule]) -> Pairs:
    return [("house-rule", rule) for rule in sorted(rules)]


def play_options(setup: Setup) -> Pairs:
    """The same, for `maurice play`. An option with no value is a flag."""
    mode = [] if setup.mode == "dealt" else [(setup.mode, "")]
    cards = ("deck", setup.deck) if setup.deck else ("seed", setup.seed or "")
    return [*mode, *level_options(setup.level), *rule_pairs(setup.house_rules), cards]

"""What is chosen before a game or a print: the way to play, the level, the seed and the house rules."""

from htpy import Node, div, input, label, small, span

from referee import limits
from referee.locale import _, ngettext
from referee.rules.cards import VALUES
from referee.rules.house_rules import HouseRule
from referee.rules.levels import LEVELS, NORMAL, Level
from referee.rules.setup import Mode
from referee.words.names import level_name
from referee.words.rulebook import house_rule_text
from referee.words.text import capital
from webapp.parts.controls import exact_text, group, hidden, number_field, option


def ways_to_play() -> dict[str, tuple[str, str, str]]:
    """Each way to play, with its picture, its name and what it asks of the player."""
    return {
        Mode.DEALT: ("annexes/barn", _("With my cards"), _("The referee deals for Maurice.")),
        Mode.FOLLOW: ("scenes/entrance", _("With my cards, and his"), _("You build his deck, and tap each card.")),
        Mode.STACKED: ("annexes/kiosk", _("With my cards, stacked"), _("A friend can play the very same cards.")),
        Mode.FULL: ("annexes/room", _("With no cards"), _("The referee runs both inns.")),
    }


def level_in_short(level: Level) -> str:
    police = ngettext("{n} officer", "{n} officers", level.police).format(n=level.police)
    return f"{police}, " + ngettext("{n} corpse", "{n} corpses", level.burials).format(n=level.burials)


def level_fields(picked: Level | None, other: Node = None) -> Node:
    """`other` is one more option, before the levels."""
    is_custom = picked is not None and LEVELS.get(picked.name) != picked
    options = [
        option("radio", "difficulty", name, capital(level_name(level)), level == picked, level_in_short(level))
        for name, level in LEVELS.items()
    ]
    custom = option("radio", "difficulty", "custom", capital(level_name("custom")), is_custom, _("Your own figures"))
    start = picked or NORMAL
    figures = [
        [
            number_field("values", _("Worth {value}F").format(value=v), n)
            for v, n in zip(VALUES, start.values, strict=True)
        ],
        number_field("police", capital(_("police cards")), start.police),
        number_field("burials", capital(_("to bury")), start.burials),
    ]
    return div(".levels")[
        hidden([("form", "1")]), group(_("Level"), [other, options, custom], "pairs"), div(".figures")[figures]
    ]


def seed_field(seed: str | None, note: str) -> Node:
    return label(".field.seed")[span[_("Seed")], exact_text("seed", seed or ""), small[note]]


def player_field(player: str | None, title: str = "") -> Node:
    field = input(name="player", value=player or "", maxlength=limits.PLAYER, autocomplete="nickname")
    return label(".field")[span[title or _("Your name, for the records and for a ranking")], field]


def house_rule_fields(picked: frozenset[HouseRule]) -> Node:
    options = [option("checkbox", "house-rule", rule, house_rule_text(rule), rule in picked) for rule in HouseRule]
    return group(_("House rules"), options, "sentences")

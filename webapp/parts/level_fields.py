"""The fields chosen before a game or a print: the way to play, the level, the seed and the house rules."""

from collections.abc import Sequence
from typing import NamedTuple

from htpy import Node, details, div, input, label, output, p, small, span, summary

from referee import limits
from referee.history import LadderProgress
from referee.links.fields import LEVEL_NAME
from referee.links.reading import OWN_LEVEL_PREFIX, level_field_labels, value_field_label
from referee.links.writing import level_pairs, query
from referee.locale import _, ngettext
from referee.rules.cards import VALUES
from referee.rules.house_rules import HouseRule
from referee.rules.ladder_levels import LADDER_LEVELS, is_named_by_player, ladder_level_of
from referee.rules.levels import NORMAL, Level
from referee.rules.setup import Mode
from referee.table.strategy import length_and_mean
from referee.words.in_force import house_rule_name, house_rule_text
from referee.words.names import level_name
from referee.words.text import capital
from webapp.parts.controls import exact_text, group, hidden, number_field, option, send_button
from webapp.parts.ladder import ladder_field, ladder_key
from webapp.parts.pictures import screen_reader_text

KEEP, OWN_LEVEL = "keep-level", "own-level"


class LevelOptions(NamedTuple):
    """The levels that a form offers to one player. The defaults are a newcomer's."""

    own: Sequence[Level] = ()
    progress: LadderProgress = LadderProgress()
    proposed: Level = LADDER_LEVELS[0].level


NEWCOMER_LEVELS = LevelOptions()


def ways_to_play() -> dict[str, tuple[str, str, str]]:
    """Return each way to play, with its picture, its name and what it asks of the player."""
    return {
        Mode.DEALT: ("annexes/barn", _("The referee deals for Maurice"), _("You play your side with the box's cards.")),
        Mode.FOLLOW: (
            "scenes/entrance",
            _("I deal for Maurice"),
            _("You build his deck from the box, and tap each card that you reveal."),
        ),
        Mode.STACKED: (
            "annexes/kiosk",
            _("The same cards as a friend"),
            _("You stack both decks in a seed's order, with the referee's help."),
        ),
        Mode.FULL: ("annexes/room", _("With no cards"), _("The referee runs both inns.")),
    }


def _officers_text(level: Level) -> str:
    return ngettext("{n} officer", "{n} officers", level.police).format(n=level.police)


def level_summary(level: Level) -> str:
    """Return a level's officers and burials in words, such as "2 officers, 7 corpses to bury"."""
    corpses = ngettext("{n} corpse to bury", "{n} corpses to bury", level.burials).format(n=level.burials)
    return ", ".join(part.replace(" ", "\u00a0", 1) for part in (_officers_text(level), corpses))


def level_rating(level: Level) -> str:
    """Return a sentence on how long a level lasts, and what Maurice scores at it on average."""
    return length_and_mean(level) + "."


def level_fields(picked: Level | None, choices: LevelOptions, other: Node = None, is_editable: bool = False) -> Node:
    """Draw the choice of a level. `other` is one more option, and `is_editable` lets the player name their own levels.

    Until its fold is opened, styles/ladder.css only shows the published levels, the proposed one, the picked one and
    the player's own.
    """
    own = [*choices.own]
    if picked and is_named_by_player(picked) and picked not in own:
        own.append(picked)  # It came in a link, or from the last game.
    is_custom = picked is not None and not ladder_level_of(picked) and picked not in own
    custom = option("radio", "difficulty", "custom", capital(level_name("custom")), is_custom, _("Your own figures"))
    beside = [_own_level(level, level == picked, is_editable and level in choices.own) for level in own]
    options = [other, ladder_field(picked, choices.progress, choices.proposed), beside, custom]
    return div(".levels")[
        hidden([("form", "1")]),
        group(_("Level"), options),
        details[summary[_("All the levels")], ladder_key(choices.progress)],
        _custom_level_fields(picked or NORMAL, is_editable),
    ]


def _own_level(level: Level, is_picked: bool, is_editable: bool) -> Node:
    """Render the option for one of the player's own levels."""
    value = OWN_LEVEL_PREFIX + query(level_pairs(level)).removeprefix("?")
    tile = option("radio", "difficulty", value, level_name(level), is_picked, level_summary(level))
    title = _("Rename or remove “{name}”").format(name=level_name(level))
    editor = send_button(OWN_LEVEL, level.name, "round")[span(aria_hidden="true")["⋯"], screen_reader_text(title)]
    return div(".own")[tile, is_editable and editor]


def _custom_level_fields(start: Level, can_be_saved: bool) -> Node:
    """Render the number fields of a custom level, filled in from `start`."""
    name = input(name=LEVEL_NAME, maxlength=limits.LEVEL_NAME, autocomplete="off")
    naming = [
        label(".field")[span[_("The level's name")], name],
        send_button(KEEP, "1", changes_state=True)[_("Keep this level")],
    ]
    return div(".figures")[
        p[_("Maurice's travelers by their value, his officers, and your goal:")],
        [number_field("values", value_field_label(value), n) for value, n in zip(VALUES, start.values, strict=True)],
        number_field("police", level_field_labels()["police"], start.police),
        number_field("burials", level_field_labels()["burials"], start.burials),
        output(".found", data_fill="figures")[level_rating(start)],
        can_be_saved and div(".asking")[naming],
    ]


def seed_field(seed: str | None, note: str) -> Node:
    return label(".field.seed")[span[_("Seed")], exact_text("seed", seed or ""), small[note]]


def house_rule_fields(picked: frozenset[HouseRule]) -> Node:
    options = [
        option("checkbox", "house-rule", rule, house_rule_name(rule), rule in picked, house_rule_text(rule))
        for rule in HouseRule
    ]
    return group(_("House rules"), options)

"""What is chosen before a game or a print: the way to play, the level, the seed and the house rules."""

from htpy import Node, div, input, label, small, span

from referee import limits
from referee.lab.ladder import Rung, ladder, nearest_rungs, rung_of
from referee.lab.stabbing import stabbed_odds
from referee.locale import _, ngettext
from referee.rules.cards import VALUES
from referee.rules.house_rules import HouseRule
from referee.rules.levels import LEVELS, NORMAL, Level
from referee.rules.setup import Mode
from referee.typed.links import LADDER, column_titles, worth_title
from referee.words.in_force import house_rule_name, house_rule_text
from referee.words.names import level_name
from referee.words.numbers import percent
from referee.words.targets import whose_rates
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


def _officers(level: Level) -> str:
    return ngettext("{n} officer", "{n} officers", level.police).format(n=level.police)


def level_in_short(level: Level) -> str:
    corpses = ngettext("{n} corpse", "{n} corpses", level.burials).format(n=level.burials)
    return ", ".join(part.replace(" ", "\u00a0") for part in (_officers(level), corpses))


def level_fields(picked: Level | None, other: Node = None) -> Node:
    """`other` is one more option, before the levels."""
    is_other = picked is not None and LEVELS.get(picked.name) != picked
    rung = rung_of(picked) if picked and is_other else None
    is_custom = is_other and not rung
    options = [
        option("radio", "difficulty", name, capital(level_name(level)), level == picked, level_in_short(level))
        for name, level in LEVELS.items()
    ]
    custom = option("radio", "difficulty", "custom", capital(level_name("custom")), is_custom, _("Your own figures"))
    between = option("radio", "difficulty", LADDER, _("By win rate"), bool(rung), _("From gentle to expert"))
    start = picked or NORMAL
    figures = [
        [number_field("values", worth_title(v), n) for v, n in zip(VALUES, start.values, strict=True)],
        number_field("police", column_titles()["police"], start.police),
        number_field("burials", column_titles()["burials"], start.burials),
    ]
    return div(".levels")[
        hidden([("form", "1")]),
        group(_("Level"), [other, options, between, custom], "pairs"),
        _ladder(rung or nearest_rungs(0.5, 1)[0]),
        div(".figures")[figures],
    ]


def _ladder(picked: Rung) -> Node:
    options = []
    for rung in ladder():
        level, rate = rung.level, percent(rung.win_rate, 0)
        title = f"{rate} · {level_name(level)}" if level.name in LEVELS else rate
        note = _("{officers}; Maurice makes {n}F").format(
            officers=_officers(level), n=round(stabbed_odds(level, 0).mean)
        )
        options.append(option("radio", "rung", str(rung.number), title, rung == picked, note))
    return div(".ladder")[group(_("How often the bot wins"), options, "pairs"), small[whose_rates()]]


def seed_field(seed: str | None, note: str) -> Node:
    return label(".field.seed")[span[_("Seed")], exact_text("seed", seed or ""), small[note]]


def player_field(player: str | None, title: str = "") -> Node:
    field = input(name="player", value=player or "", maxlength=limits.PLAYER, autocomplete="nickname")
    return label(".field")[span[title or _("Your name, for the records and for a ranking")], field]


def house_rule_fields(picked: frozenset[HouseRule]) -> Node:
    options = [
        option("checkbox", "house-rule", rule, house_rule_name(rule), rule in picked, house_rule_text(rule))
        for rule in HouseRule
    ]
    return group(_("House rules"), options)

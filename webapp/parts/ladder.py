"""The ladder, drawn with its top level first: to pick a level on, or to look at."""

from collections.abc import Callable

from htpy import Node, a, b, div, input, label, p, small, span

from referee.history import LadderProgress
from referee.rules.ladder_levels import LADDER_LEVELS, LadderLevel
from referee.rules.levels import LEVELS, Level
from referee.words.ladder import beaten_label, ladder_rules_text, proposed_level_label
from referee.words.names import level_name
from referee.words.text import capital
from webapp import links
from webapp.parts.pictures import art, screen_reader_text

_PICTURES = (
    "annexes/stables",
    "annexes/dining-room",
    "annexes/room-service",
    "annexes/room",
    "annexes/butchers-shop",
    "annexes/abbots-cellar",
    "scenes/cellar",
    "scenes/wages",
    "scenes/corpses",
    "scenes/tunnel",
)


def ladder_field(picked: Level | None, progress: LadderProgress, proposed: Level) -> Node:
    """Render the ladder as radio buttons, for picking a level."""

    def plaque(ladder_level: LadderLevel) -> Node:
        field = input(type="radio", name="difficulty", value=ladder_level.id, checked=ladder_level.level == picked)
        kinds = {"published": ladder_level.id in LEVELS, "proposed": ladder_level.level == proposed}
        return label(class_=["option", "ladder-level", kinds])[field, _plaque_face(ladder_level, progress, proposed)]

    return _ladder(plaque)


def ladder_links(progress: LadderProgress) -> Node:
    """Render the ladder with the player's progress, each level as a link to a new game."""

    def plaque(ladder_level: LadderLevel) -> Node:
        address = links.page("new", difficulty=ladder_level.id)
        return a(".option.ladder-level", href=address)[_plaque_face(ladder_level, progress, progress.next.level)]

    return div(".climb")[_ladder(plaque), ladder_key(progress)]


def ladder_key(progress: LadderProgress) -> Node:
    """Explain the ladder's marks, and how the proposed level is chosen."""
    with_house_rules = (
        bool(progress.beaten_with_house_rules) and p[small[_tick(False), capital(beaten_label(False, True))]]
    )
    return [with_house_rules, p(".aside")[ladder_rules_text()]]


def _ladder(plaque: Callable[[LadderLevel], Node]) -> Node:
    """Render every level of the ladder with `plaque`, the top one first."""
    return div(".ladder")[art("cameos/maurice"), map(plaque, reversed(LADDER_LEVELS))]


def _plaque_face(ladder_level: LadderLevel, progress: LadderProgress, proposed: Level) -> Node:
    """Render a level's number, picture and name, and whether it is proposed or beaten."""
    title = capital(level_name(ladder_level.level))
    beaten = progress.mark(ladder_level)
    return [
        b(".step", aria_hidden="true")[ladder_level.number],
        art(_PICTURES[ladder_level.number - 1]),
        span(".words")[span(".title")[title], ladder_level.level == proposed and small[proposed_level_label()]],
        beaten and span(".signs")[_tick(ladder_level.number in progress.beaten), screen_reader_text(beaten)],
    ]


def _tick(is_by_the_usual_rules: bool) -> Node:
    """Render the mark of a beaten level."""
    return span(".tick.beaten" if is_by_the_usual_rules else ".tick.with-house-rules")

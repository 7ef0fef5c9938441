"""The ladder, drawn with its top level first: to pick a level on, or to look at."""

from collections.abc import Callable

from htpy import Node, a, b, div, input, label, p, small, span

from referee.history import Climb
from referee.rules.ladder_levels import LADDER_LEVELS, LadderLevel
from referee.rules.levels import LEVELS, Level
from referee.words.ladder import how_to_climb, mark, proposed_for_you
from referee.words.names import level_name
from referee.words.text import capital
from webapp import links
from webapp.parts.pictures import art, unseen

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


def ladder_to_pick_on(picked: Level | None, climb: Climb, proposed: Level) -> Node:
    def plaque(rung: LadderLevel) -> Node:
        field = input(type="radio", name="difficulty", value=rung.id, checked=rung.level == picked)
        kinds = {"published": rung.id in LEVELS, "proposed": rung.level == proposed}
        return label(class_=["option", "rung", kinds])[field, _plaque_face(rung, climb, proposed)]

    return _ladder(plaque)


def ladder_to_look_at(climb: Climb) -> Node:
    def plaque(rung: LadderLevel) -> Node:
        address = links.page("new", difficulty=rung.id)
        return a(".option.rung", href=address)[_plaque_face(rung, climb, climb.next.level)]

    return div(".climb")[_ladder(plaque), ladder_key(climb)]


def ladder_key(climb: Climb) -> Node:
    """Explain the ladder's marks, and how the proposed level is chosen."""
    with_house_rules = bool(climb.beaten_with_house_rules) and p[small[_tick(False), capital(mark(False, True))]]
    return [with_house_rules, p(".aside")[how_to_climb()]]


def _ladder(plaque: Callable[[LadderLevel], Node]) -> Node:
    return div(".ladder")[art("cameos/maurice"), map(plaque, reversed(LADDER_LEVELS))]


def _plaque_face(rung: LadderLevel, climb: Climb, proposed: Level) -> Node:
    title = capital(level_name(rung.level))
    beaten = climb.mark(rung)
    return [
        b(".step", aria_hidden="true")[rung.number],
        art(_PICTURES[rung.number - 1]),
        span(".words")[span(".title")[title], rung.level == proposed and small[proposed_for_you()]],
        beaten and span(".signs")[_tick(rung.number in climb.beaten), unseen(beaten)],
    ]


def _tick(is_by_the_usual_rules: bool) -> Node:
    return span(".tick.beaten" if is_by_the_usual_rules else ".tick.with-house-rules")

"""The ladder, drawn with its top rung first: to pick a level on, or to look at."""

from collections.abc import Callable

from htpy import Element, Node, a, b, div, input, label, small, span

from referee.history import Climb
from referee.rules.levels import LEVELS, Level
from referee.rules.rungs import RUNGS, Rung
from referee.words.ladder import how_to_climb, mark, up_next
from referee.words.names import level_name, rung_name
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


def ladder_to_pick_on(picked: Level | None, climb: Climb | None) -> Node:
    """With no `climb`, it shows nobody's progress."""

    def plaque(rung: Rung) -> tuple[Element, Node]:
        return label(".option.rung"), input(
            type="radio", name="difficulty", value=rung.id, checked=rung.level == picked
        )

    return _ladder(plaque, climb)


def ladder_to_look_at(climb: Climb) -> Node:
    return _ladder(lambda rung: (a(".option.rung", href=links.page("new", difficulty=rung.id)), None), climb)


def _ladder(plaque: Callable[[Rung], tuple[Element, Node]], climb: Climb | None) -> Node:
    rungs = []
    for rung in reversed(RUNGS):
        element, field = plaque(rung)
        words = span(".words")[span(".title")[rung_name(rung)], rung.id in LEVELS and small[level_name(rung.level)]]
        rungs.append(
            element[
                field, b(".step")[rung.number], art(_PICTURES[rung.number - 1]), words, climb and _signs(rung, climb)
            ]
        )
    key = climb and [
        small[_tick(False), capital(mark(False, True))] if climb.beaten_with_house_rules else None,
        small[span(".tick.next"), f"{capital(up_next())}. {how_to_climb()}"],
    ]
    return div(".climb")[div(".ladder")[art("cameos/maurice"), rungs], key]


def _signs(rung: Rung, climb: Climb) -> Node:
    told = climb.mark(rung)
    signs = [told and [_tick(rung.number in climb.beaten), unseen(told)]]
    return span(".signs")[signs, rung == climb.next and [span(".tick.next"), unseen(up_next())]]


def _tick(is_by_the_usual_rules: bool) -> Node:
    return span(".tick.beaten" if is_by_the_usual_rules else ".tick.bent")

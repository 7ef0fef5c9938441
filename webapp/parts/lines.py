"""The referee's lines as HTML, with the tips that only a finger needs."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from htpy import Node, b, div, h2, li, ol, p, table, tbody, td, th, thead, tr, ul

from referee.locale import N_, _
from referee.words.lines import Block, Grid, Kind, Line, Side, unnumber_lone_step
from referee.words.real_cards import BURY_VICTIM
from webapp.parts.chart import chart

_HOW_TO_ACT = N_("To stab, tap one. Tap Bury for each burial.")
# By a line's topic, or a refusal's reason.
_TIPS = {
    "actions": _HOW_TO_ACT,
    "actions-travelers-only": _HOW_TO_ACT,  # The Bury button itself asks whether it was a peasant.
    BURY_VICTIM: N_("Then tap it."),
    "first-room": N_("First give each traveler a room: tap one, or take the one proposed."),
    "first-action": N_(
        "The rank is at the top left of a card, and its value on the coin. Tap his card, or the red button."
    ),
    "not-saved": N_("Then try again."),
    "joined": N_("The menu has “Fix a round”."),
}
_LISTS = {Kind.STEP: ol, Kind.ITEM: ul}


def with_tip(line: Line) -> str:
    return f"{line.text} {_(_TIPS[line.topic])}" if line.topic in _TIPS else line.text


def in_a_breath(lines: Iterable[Line]) -> str:
    return " ".join(map(with_tip, lines))


def paragraphs(lines: Iterable[Block]) -> list[Node]:
    nodes: list[Node] = []
    for kind, run in groupby(lines, lambda line: line.kind if isinstance(line, Line) else None):
        parts = list(run)
        texts = [with_tip(line) for line in parts if isinstance(line, Line)]
        if kind is None:
            nodes += [
                grid(*part) if isinstance(part, Grid) else chart(part) for part in parts if not isinstance(part, Line)
            ]
        elif kind in _LISTS:
            nodes.append(_LISTS[kind][[li[text] for text in texts]])
        else:
            nodes += [
                h2[text] if kind is Kind.HEADING else p(class_=kind is not Kind.PLAIN and kind)[text] for text in texts
            ]
    return nodes


def in_parts(lines: Iterable[Line]) -> list[Node]:
    """Lay out the lines of a round, with Maurice's together under his name and the player's under theirs."""
    parts: dict[Side | int, list[Line]] = {}
    for at, line in enumerate(lines):
        parts.setdefault(line.side or at, []).append(line)
    return [
        labelled_part(side.label, run) if isinstance(side, Side) else paragraphs(run) for side, run in parts.items()
    ]


def labelled_part(label: str, lines: list[Line]) -> Node:
    return div(".part")[b[label], paragraphs(unnumber_lone_step(lines))]


def grid(header: Sequence[str], rows: Iterable[Sequence[str]], wraps: bool = False) -> Node:
    head = thead[tr[[th(scope="col")[name] for name in header]]]
    body = tbody[[tr[th(scope="row")[row[0]], [td[cell] for cell in row[1:]]] for row in rows]]
    return div(class_=["grid", {"wraps": wraps}], tabindex=0)[table[head, body]]

"""The referee's lines as HTML, with the tips that only a finger needs."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from htpy import Node, div, h2, li, ol, p, table, tbody, td, th, thead, tr, ul

from referee.locale import N_, _
from referee.words.lines import Block, Grid, Kind, Line
from webapp.parts.chart import chart

# By a line's topic, or a refusal's reason.
_TIPS = {
    "actions": N_("To stab, tap one of his guests."),
    "take-corpse": N_("Tap the corpse once it is buried."),
    "first-room": N_("First give each traveler a room: tap one, or take the one proposed."),
    "first-action": N_(
        "The rank is at the top left of a card, and its value on the coin. Tap his card, or the red button."
    ),
    "not-saved": N_("Then try again."),
    "shrinking": N_("The menu has them in full, under “Reminders”."),
    "joined": N_("The menu has “Mend a round”."),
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


def grid(header: Sequence[str], rows: Iterable[Sequence[str]], wraps: bool = False) -> Node:
    head = thead[tr[[th(scope="col")[name] for name in header]]]
    body = tbody[[tr[th(scope="row")[row[0]], [td[cell] for cell in row[1:]]] for row in rows]]
    return div(class_=["grid", {"wraps": wraps}], tabindex=0)[table[head, body]]

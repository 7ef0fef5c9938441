"""Renders the referee's lines as HTML, with the tips that only a touch screen needs."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from htpy import Element, Node, b, div, figcaption, figure, h2, li, ol, p, span, table, tbody, td, th, thead, tr, ul

from referee.locale import N_, _
from referee.words.lines import Block, Chart, Line, LineStyle, TableSide, TextTable, unnumber_lone_step
from referee.words.real_cards import BURY_VICTIM
from referee.words.text import labelled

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
_LISTS = {LineStyle.STEP: ol, LineStyle.ITEM: ul}


_svg, _rect, _text, _line, _image = map(Element, ("svg", "rect", "text", "line", "image"))
_WIDTH, _HEIGHT = 340, 190
_LEFT, _TOP, _BOTTOM = 38, 20, 172
_MOST_LABELS, _MOST_DIGITS = 22, 2
_FEWEST_PLACES = 8  # so that a first few games make bars, and not walls


def with_tip(line: Line) -> str:
    """Return a line's text, followed by the page's tip for its topic if there is one."""
    return f"{line.text} {_(_TIPS[line.topic])}" if line.topic in _TIPS else line.text


def joined_text(lines: Iterable[Line]) -> str:
    """Return the lines and their tips as one string."""
    return " ".join(map(with_tip, lines))


def paragraphs(lines: Iterable[Block]) -> list[Node]:
    """Render lines, tables and charts as HTML, with consecutive steps or items as one list."""
    nodes: list[Node] = []
    for kind, run in groupby(lines, lambda line: line.kind if isinstance(line, Line) else None):
        parts = list(run)
        texts = [with_tip(line) for line in parts if isinstance(line, Line)]
        if kind is None:
            nodes += [
                grid(*part) if isinstance(part, TextTable) else chart(part)
                for part in parts
                if not isinstance(part, Line)
            ]
        elif kind in _LISTS:
            nodes.append(_LISTS[kind][[li[text] for text in texts]])
        else:
            nodes += [
                h2[text] if kind is LineStyle.HEADING else p(class_=kind is not LineStyle.PLAIN and kind)[text]
                for text in texts
            ]
    return nodes


def paragraphs_by_side(lines: Iterable[Line]) -> list[Node]:
    """Lay out the lines of a round, with Maurice's together under his name and the player's under theirs."""
    parts: dict[TableSide | int, list[Line]] = {}
    for index, line in enumerate(lines):
        parts.setdefault(line.side or index, []).append(line)
    return [
        labelled_part(side.label, run) if isinstance(side, TableSide) else paragraphs(run)
        for side, run in parts.items()
    ]


def labelled_part(label: str, lines: list[Line]) -> Node:
    """Render lines under a label, such as Maurice's name."""
    return div(".part")[b[label], paragraphs(unnumber_lone_step(lines))]


def grid(header: Sequence[str], rows: Iterable[Sequence[str]], wraps: bool = False) -> Node:
    """Render a table whose first column heads its rows."""
    head = thead[tr[[th(scope="col")[name] for name in header]]]
    body = tbody[[tr[th(scope="row")[row[0]], [td[cell] for cell in row[1:]]] for row in rows]]
    return div(class_=["grid", {"wraps": wraps}], tabindex=0)[table[head, body]]


def chart(data: Chart) -> Node:
    """Render a chart as upright bars in SVG."""
    bars = data.bars
    lowest, highest = min(0, *(bar.francs for bar in bars)), max(1, *(bar.francs + bar.extra_francs for bar in bars))
    extent = highest - lowest
    step = next((step for step in (10, 20, 50, 100) if extent // step <= 5), 100 * (extent // 500 + 1))
    width, scale = (
        (_WIDTH - _LEFT) / max(len(bars), _FEWEST_PLACES if data.is_signed else 0),
        (_BOTTOM - _TOP) / extent,
    )
    zero = _BOTTOM + lowest * scale
    shapes: list[Node] = []
    for francs in range(-(-lowest // step) * step, highest + 1, step):
        y = round(zero - francs * scale)
        shapes += [_line(x1=_LEFT, x2=_WIDTH, y1=y, y2=y), _text(".end", x=_LEFT - 3, y=y + 4)[f"{francs}F"]]
    for index, bar in enumerate(bars):
        x, tops = (
            _LEFT + index * width,
            [zero - francs * scale for francs in (bar.francs + bar.extra_francs, bar.francs)],
        )
        middle = f"{x + width / 2:.1f}"
        kinds = ("paler", "ahead" if data.is_signed and bar.francs > 0 else "full")
        shapes += [
            _rect(
                class_=kind,
                x=f"{x + 1:.1f}",
                y=f"{min(top, zero):.1f}",
                width=f"{width - 2:.1f}",
                height=f"{abs(zero - top):.1f}",
            )
            for kind, top in zip(kinds, tops, strict=True)
        ]
        if (len(bars) <= _MOST_LABELS and len(bar.label) <= _MOST_DIGITS) or index % 5 == 4:
            shapes.append(_text(x=middle, y=_HEIGHT - 4)[bar.label])
        if bar.note:
            corner = {"x": f"{x + width / 2 - 9:.1f}", "y": f"{tops[0] - 19:.1f}"}
            shapes.append(_image(corner, href="art/icons/stab.svg", width=18, height=18))
    description = ", ".join(
        labelled(bar.label, f"{bar.francs}F ({bar.note})" if bar.note else f"{bar.francs}F") for bar in bars
    )
    picture = _svg({"viewBox": f"0 0 {_WIDTH} {_HEIGHT}"}, role="img", aria_label=description)[shapes]
    return figure(".chart")[picture, data.legend and figcaption[span(".paler"), data.legend]]

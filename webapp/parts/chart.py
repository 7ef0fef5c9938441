"""A chart, as upright bars in SVG."""

from htpy import Element, Node, figcaption, figure, span

from referee.words.lines import Chart
from referee.words.text import labelled

_svg, _rect, _text, _line, _image = map(Element, ("svg", "rect", "text", "line", "image"))
_WIDTH, _HEIGHT = 340, 190
_LEFT, _TOP, _BOTTOM = 38, 20, 172
_MOST_LABELS, _MOST_DIGITS = 22, 2
_FEWEST_PLACES = 8  # so that a first few games make bars, and not walls


def chart(drawn: Chart) -> Node:
    bars = drawn.bars
    lowest, highest = min(0, *(bar.francs for bar in bars)), max(1, *(bar.francs + bar.paler for bar in bars))
    span_of = highest - lowest
    step = next((step for step in (10, 20, 50, 100) if span_of // step <= 5), 100 * (span_of // 500 + 1))
    width, scale = (
        (_WIDTH - _LEFT) / max(len(bars), _FEWEST_PLACES if drawn.is_signed else 0),
        (_BOTTOM - _TOP) / span_of,
    )
    zero = _BOTTOM + lowest * scale
    shapes: list[Node] = []
    for francs in range(-(-lowest // step) * step, highest + 1, step):
        y = round(zero - francs * scale)
        shapes += [_line(x1=_LEFT, x2=_WIDTH, y1=y, y2=y), _text(".end", x=_LEFT - 3, y=y + 4)[f"{francs}F"]]
    for at, bar in enumerate(bars):
        x, tops = _LEFT + at * width, [zero - francs * scale for francs in (bar.francs + bar.paler, bar.francs)]
        middle = f"{x + width / 2:.1f}"
        kinds = ("paler", "ahead" if drawn.is_signed and bar.francs > 0 else "full")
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
        if (len(bars) <= _MOST_LABELS and len(bar.label) <= _MOST_DIGITS) or at % 5 == 4:
            shapes.append(_text(x=middle, y=_HEIGHT - 4)[bar.label])
        if bar.note:
            corner = {"x": f"{x + width / 2 - 9:.1f}", "y": f"{tops[0] - 19:.1f}"}
            shapes.append(_image(corner, href="art/icons/stab.svg", width=18, height=18))
    told = ", ".join(
        labelled(bar.label, f"{bar.francs}F ({bar.note})" if bar.note else f"{bar.francs}F") for bar in bars
    )
    picture = _svg({"viewBox": f"0 0 {_WIDTH} {_HEIGHT}"}, role="img", aria_label=told)[shapes]
    return figure(".chart")[picture, drawn.legend and figcaption[span(".paler"), drawn.legend]]

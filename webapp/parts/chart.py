"""A chart, as upright bars in SVG."""

from htpy import Element, Node, figcaption, figure, span

from referee.words.lines import Chart
from referee.words.text import labelled

_svg, _rect, _text, _line, _image = map(Element, ("svg", "rect", "text", "line", "image"))
_WIDTH, _HEIGHT = 340, 190
_LEFT, _TOP, _BOTTOM = 34, 20, 172
_MOST_LABELS = 22


def chart(drawn: Chart) -> Node:
    bars = drawn.bars
    highest = max(1, *(bar.francs + bar.paler for bar in bars))
    step = next((step for step in (10, 20, 50, 100) if highest // step <= 5), 200)
    width, scale = (_WIDTH - _LEFT) / len(bars), (_BOTTOM - _TOP) / highest
    shapes: list[Node] = []
    for francs in range(0, highest + 1, step):
        y = round(_BOTTOM - francs * scale)
        shapes += [_line(x1=_LEFT, x2=_WIDTH, y1=y, y2=y), _text(".end", x=_LEFT - 3, y=y + 4)[f"{francs}F"]]
    for at, bar in enumerate(bars):
        x, tops = _LEFT + at * width, [_BOTTOM - francs * scale for francs in (bar.francs + bar.paler, bar.francs)]
        middle = f"{x + width / 2:.1f}"
        shapes += [
            _rect(
                class_=kind, x=f"{x + 1:.1f}", y=f"{top:.1f}", width=f"{width - 2:.1f}", height=f"{_BOTTOM - top:.1f}"
            )
            for kind, top in zip(("paler", "full"), tops, strict=True)
        ]
        if len(bars) <= _MOST_LABELS or at % 5 == 4:
            shapes.append(_text(x=middle, y=_HEIGHT - 4)[bar.label])
        if bar.note:
            corner = {"x": f"{x + width / 2 - 9:.1f}", "y": f"{tops[0] - 19:.1f}"}
            shapes.append(_image(corner, href="art/icons/stab.svg", width=18, height=18))
    told = ", ".join(labelled(bar.label, f"{bar.francs}F" + f" ({bar.note})" * bool(bar.note)) for bar in bars)
    picture = _svg({"viewBox": f"0 0 {_WIDTH} {_HEIGHT}"}, role="img", aria_label=told)[shapes]
    return figure(".chart")[picture, drawn.legend and figcaption[span(".paler"), drawn.legend]]

"""Write the players' guide of the page into docs/, in each language. tools/gallery.py makes its pictures.

python -m tools.guide
"""

import textwrap
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

from referee.locale import LANGUAGES, language, speaking
from referee.words.lines import Kind, Line
from webapp.parts.frame import language_name
from webapp.screens import guide

DOCS = Path(__file__).parent.parent / "docs"


def file_of(code: str) -> Path:
    return DOCS / ("guide.md" if code == LANGUAGES[0] else f"guide.{code}.md")


def markdown() -> str:
    """In the language in use."""
    others = " · ".join(f"[{language_name(code)}]({file_of(code).name})" for code in LANGUAGES if code != language())
    blocks = [f"<!-- From webapp/screens/guide.py, by tools/guide.py. -->\n# {guide.guide_title()}", others]
    blocks += _blocks([Line(guide.opening()), Line(guide.where_the_page_is())])
    for chapter in guide.chapters():
        blocks += [f"## {chapter.title}", f"![{chapter.caption}](../webapp/static/{chapter.picture})"]
        blocks += _blocks(chapter.lines)
    return "\n\n".join(blocks) + "\n"


def _blocks(lines: list[Line]) -> Iterator[str]:
    for kind, run in groupby(lines, lambda line: line.kind):
        if kind is Kind.PLAIN:
            yield from (_filled(line.text, "") for line in run)
        else:
            yield "\n".join(
                _filled(line.text, f"{n}. " if kind is Kind.STEP else "- ") for n, line in enumerate(run, 1)
            )


def _filled(text: str, bullet: str) -> str:
    return textwrap.fill(text, 120, initial_indent=bullet, subsequent_indent=" " * len(bullet), break_on_hyphens=False)


def main() -> None:
    for code in LANGUAGES:
        with speaking(code):
            file_of(code).write_text(markdown(), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()

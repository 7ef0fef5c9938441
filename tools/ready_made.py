"""Print again the PDFs that are kept in output/, for those who have no Python.

python -m tools.ready_made
"""

from collections.abc import Iterator
from pathlib import Path

from printkit.formats.files import component_files
from printkit.formats.print_order import PrintOrder
from printkit.layout.themes import POKER_SIZE, THEMES, theme_layout
from printkit.sheets.settings import PrintSettings
from referee.locale import using_language
from referee.rules.levels import LEVELS

OUTPUT = Path(__file__).parent.parent / "output"
EDITIONS = (("fr", "a4"), ("en", "a4"), ("en", "letter"))  # .gitignore names their folders.


def ready_made() -> Iterator[tuple[Path, bytes]]:
    """Yield each PDF's path within output/, and its content. No setting of this computer affects them."""
    layout = theme_layout(THEMES[0])
    for language, paper in EDITIONS:
        order = PrintOrder(
            layout, PrintSettings(layout.paper(paper), POKER_SIZE, layout.margin), tuple(LEVELS.values())
        )
        with using_language(language):
            files = [file for component in ("box", "aid", "maurice-deck") for file in component_files(component, order)]
        for file in files:
            yield Path(f"{language}-{paper}", file.name), file.content()


def main() -> None:
    for place, data in ready_made():
        (OUTPUT / place).parent.mkdir(parents=True, exist_ok=True)
        (OUTPUT / place).write_bytes(data)
        print(OUTPUT / place)


if __name__ == "__main__":
    main()

"""How fast the deck is drawn, next to bare reportlab and to domdiv, and what the whole kit weighs.

python -m benchmarks.paper [PATH_OF_dominion_dividers]
"""

import shutil
import sys
import tempfile
from pathlib import Path

from pypdf import PdfReader

from benchmarks.timing import peak_megabytes, side_by_side

# 78 plain cards, nine to a page: a frame and five lines of text on the front, a frame and a value on the back.
BARE = """
import sys
from reportlab.lib.pagesizes import A4
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

canvas = Canvas(sys.argv[1], pagesize=A4)
for first in range(0, 78, 9):
    for lines in (("Name", "Type", "Rank 1", "Annex", "What the annex does"), ("12F",)):
        for place in range(min(9, 78 - first)):
            x, y = (10.5 + place % 3 * 63) * mm, (16.5 + place // 3 * 88) * mm
            canvas.rect(x, y, 63 * mm, 88 * mm)
            for number, line in enumerate(lines):
                canvas.drawString(x + 5 * mm, y + (78 - 10 * number) * mm, line)
        canvas.showPage()
canvas.save()
"""
# 79 dividers, on ten two-sided sheets.
DIVIDERS = (
    "--no-tab-artwork",
    "--papersize",
    "A4",
    "--expansions",
    "dominion2ndEdition",
    "intrigue2ndEdition",
    "seaside2ndEdition",
)


def main(arguments: list[str]) -> None:
    domdiv = arguments[0] if arguments else shutil.which("dominion_dividers", path=str(Path(sys.executable).parent))
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        maurice = [sys.executable, "-m", "referee", "print", "--lang", "en"]
        commands = {
            "deck": [*maurice, "deck", "--out", name],
            "bare reportlab": [sys.executable, "-c", BARE, str(folder / "bare.pdf")],
        }
        if domdiv:
            commands["domdiv"] = [domdiv, *DIVIDERS, "--outfile", str(folder / "dividers.pdf")]
        seconds = side_by_side(commands)
        for command, median in seconds.items():
            print(f"{command:<16}{median:6.3f} s")
        print(f"deck / bare reportlab: {seconds['deck'] / seconds['bare reportlab']:.2f} (guard: 4 at most)")
        if domdiv:
            pages = len(PdfReader(folder / "dividers.pdf").pages)
            print(f"deck / domdiv ({pages} pages): {seconds['deck'] / seconds['domdiv']:.2f} (guard: 0.5 at most)")
        else:
            print("domdiv is left out: install the benchmarks extra, or give the path of dominion_dividers.")
        memory = peak_megabytes([*maurice, "kit", "--out", str(folder / "kit")])
        size = sum(file.stat().st_size for file in (folder / "kit").iterdir())
        print(f"kit: {size / 1e6:.2f} MB on disk (guard: under 1.5), {memory:.0f} MB of memory (guard: under 150)")


if __name__ == "__main__":
    main(sys.argv[1:])

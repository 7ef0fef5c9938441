"""Print the kit and play on the page, and make the pictures of the docs and the guide. It needs Chromium.

python -m tools.gallery
"""

import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image, ImageFilter, ImageOps

from printkit.components.mat import mat
from printkit.formats.png import render_pdf_page
from printkit.layout.geometry import INCH
from printkit.layout.themes import POKER_SIZE
from printkit.sheets.tiling import OVERLAP
from referee.locale import LANGUAGES
from referee.rules.cards import PEASANT_VALUE, ROLES, VALUES
from tools.phone_screens import phone_screens
from webapp.assets.files import STATIC
from webapp.screens.help import PICTURE_SIZE

IMAGES = Path(__file__).parent.parent / "docs" / "images"
TABLE = "#5b4333"
PER_MM = 8  # pages are rendered large, and scaled down once they are arranged
HAND = ("butcher-1", "concierge-1", "bishop-1", "baron-1", "major-1")


class PrintedKit:
    """The files that `maurice print` makes with some options, to be read back as pictures."""

    def __init__(self, folder: Path, *options: str) -> None:
        self.folder = folder
        booklet = ["deals", "--seed", "club", "--site", "example.org/maurice"]
        for more in (["kit", "box"], booklet, ["deck", "aid", "maurice-deck", "--format", "png", "--dpi", "203"]):
            command = [sys.executable, "-m", "referee", "print", *more, *options, "--out", str(folder)]
            subprocess.run(command, check=True, capture_output=True)

    def page(self, name: str, number: int = 0) -> Image.Image:
        return render_pdf_page((self.folder / f"{name}.pdf").read_bytes(), number, PER_MM * INCH)

    def cards(self, component: str, *ids: str) -> list[Image.Image]:
        return [Image.open(self.folder / f"{component}-{id}.png").convert("RGB") for id in ids]

    def glued(self, name: str) -> Image.Image:
        """Return the two halves of the mat or the board, trimmed and joined."""
        size = mat(POKER_SIZE).size
        width, height = round(size[0] * PER_MM / 2), round(size[1] * PER_MM)
        whole = Image.new("RGB", (2 * width, height))
        for number, overlap in enumerate((OVERLAP, 0)):
            page = self.page(name, number)
            left, top = round(page.width - width - overlap * PER_MM) // 2, (page.height - height) // 2
            whole.paste(page.crop((left, top, left + width, top + height)), (number * width, 0))
        return whole


def grid(pictures: list[Image.Image], columns: int) -> Image.Image:
    """Arrange pictures of one size in a grid, on the table's colour."""
    gap = pictures[0].width // 24
    width, height = (side + gap for side in pictures[0].size)
    whole = Image.new("RGB", (columns * width + gap, -(-len(pictures) // columns) * height + gap), TABLE)
    for number, picture in enumerate(pictures):
        whole.paste(picture, (gap + number % columns * width, gap + number // columns * height))
    return whole


def lay(table: Image.Image, picture: Image.Image, x: int, y: int, angle: float, scale: float = 1) -> None:
    """Paste a piece onto the table, centred on a point, with its shadow."""
    piece = picture.resize((round(picture.width * scale), round(picture.height * scale)), Image.Resampling.LANCZOS)
    padded = Image.new("RGBA", (piece.width + 120, piece.height + 120))
    padded.paste(piece, (60, 60))
    turned = padded.rotate(-angle, Image.Resampling.BICUBIC, expand=True)
    left, top = x - turned.width // 2, y - turned.height // 2
    shadow = turned.getchannel("A").filter(ImageFilter.GaussianBlur(14)).point(lambda alpha: alpha * 0.6)
    table.paste("black", (left + 6, top + 12), shadow)
    table.paste(turned, (left, top), turned)


def still_life(kit: PrintedKit) -> Image.Image:
    """Return a picture of the mat, two sheets and a fan of cards, laid out on a table."""
    table = Image.new("RGB", (3600, 2100), TABLE)
    lay(table, kit.glued("mat"), 1800, 690, 0, 0.6)
    lay(table, kit.page("rules"), 530, 740, -6, 0.52)
    lay(table, kit.page("setup-normal"), 3070, 740, 5, 0.52)
    hand = kit.cards("deck", "back-26", *HAND) + kit.cards("aid", "round")
    for number, card in enumerate(hand, -(len(hand) // 2)):
        lay(table, card, 1800 + number * 490, 1570 + number**2 * 9, number * 2.2, 0.98)
    return table


def save(name: str, picture: Image.Image, width: int = 1400) -> None:
    """Scale a picture to a width, and save it among the images of the docs."""
    small = picture.resize((width, picture.height * width // picture.width), Image.Resampling.LANCZOS)
    small.quantize(256, Image.Quantize.FASTOCTREE).save(IMAGES / f"{name}.png", optimize=True)
    print(IMAGES / f"{name}.png")


def save_for_the_guide(language: str, name: str, picture: Image.Image) -> None:
    path = STATIC / "guide" / language / f"{name}.webp"
    path.parent.mkdir(parents=True, exist_ok=True)
    ImageOps.pad(picture, PICTURE_SIZE, Image.Resampling.LANCZOS, TABLE).save(path, quality=80, method=6)
    print(path)


def owners_pages(kit: PrintedKit) -> Image.Image:
    """Return a picture of the pages that an owner of the game prints, laid out on a table."""
    table = Image.new("RGB", (3240, 1920), TABLE)
    lay(table, kit.glued("mat"), 1620, 610, 0, 0.55)
    for number, x, angle in ((0, 500, -4), (1, 2740, 4), (2, 1620, 0)):
        lay(table, kit.page("box-normal", number), x, 1010 if angle else 1720, angle, 0.54)
    return table


def save_guide_pictures(language: str, kit: PrintedKit, screens: dict[str, Image.Image]) -> None:
    """Save the pictures of the page's guide in one language."""
    for name, shown in (("first-game", "setup round stab"), ("winning", "ladder standing review")):
        save_for_the_guide(language, name, grid([screens[screen] for screen in shown.split()], 3))
    save_for_the_guide(language, "printing", owners_pages(kit))
    save_for_the_guide(language, "seeds", grid([kit.page("deals-normal-club", number) for number in (0, 2, 11)], 3))


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        kits = {code: PrintedKit(Path(folder, code), "--lang", code) for code in LANGUAGES}
        for code, kit in kits.items():
            screens = phone_screens(Path(folder, f"home-{code}"), code)
            save_guide_pictures(code, kit, screens)
            name = "page" if code == LANGUAGES[0] else f"page.{code}"
            save(name, grid([screens[screen] for screen in ("home", "round", "stab", "full")], 4), 1600)
        english, french = kits["en"], kits["fr"]
        low_ink = PrintedKit(Path(folder, "low-ink"), "--lang", "fr", "--theme", "low-ink")
        faces = [f"{role}-1" for role in ROLES]
        backs = [f"back-{value}" for value in (PEASANT_VALUE, *VALUES)]
        save("kit", still_life(english), 1600)
        save("cards", grid(english.cards("deck", *faces, *backs) + english.cards("aid", "barn"), 7), 1600)
        aids = "round level-normal types barn actions level-normal-start icons rulings"
        save("aid", grid(french.cards("aid", *aids.split()), 4), 1500)
        maurice_cards = "back traveler-8-1 traveler-12-1 traveler-18-6 traveler-26-6 officer-12-1"
        save("own-deck", grid(english.cards("maurice-deck", *maurice_cards.split()), 6), 1500)
        save("table", grid([english.glued("mat"), english.glued("board")], 1), 1000)
        save("sheets", grid([french.page(name) for name in ("setup-easy", "annexes", "tokens", "score")], 4), 1600)
        save("rules", grid([english.page("rules", number) for number in range(3)], 3))
        save("low-ink", grid([low_ink.page("deck", 6), low_ink.page("deck", 7), low_ink.page("rules")], 3))


if __name__ == "__main__":
    main()

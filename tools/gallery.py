"""Print the kit and play on the page, and make the pictures of docs/images from them. It needs Chromium.

python tools/gallery.py
"""

import os
import shutil
import subprocess
import sys
import tempfile
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageFilter
from playwright.sync_api import Page, sync_playwright

from printkit.components.places import SIZE
from printkit.formats.png import picture_of
from printkit.layout.geometry import INCH
from referee.rules.cards import PEASANT_VALUE, ROLES, VALUES

IMAGES = Path(__file__).parent.parent / "docs" / "images"
TABLE = "#5b4333"
PER_MM = 8  # pages are rendered large, and scaled down once they are arranged
HAND = ("butcher-1", "concierge-1", "bishop-1", "baron-1", "major-1")


class Kit:
    """The real command's output, for some options."""

    def __init__(self, folder: Path, *options: str) -> None:
        self.folder = folder
        for more in (["kit"], *([name, "--format", "png", "--dpi", "203"] for name in ("deck", "aid"))):
            command = [sys.executable, "-m", "referee", "print", *more, *options, "--out", str(folder)]
            subprocess.run(command, check=True, capture_output=True)

    def page(self, name: str, number: int = 0) -> Image.Image:
        return picture_of((self.folder / f"{name}.pdf").read_bytes(), number, PER_MM * INCH)

    def cards(self, component: str, *ids: str) -> list[Image.Image]:
        return [Image.open(self.folder / f"{component}-{id}.png").convert("RGB") for id in ids]

    def glued(self, name: str) -> Image.Image:
        """The two halves of the mat or the board, trimmed and joined."""
        width, height = SIZE[0] * PER_MM // 2, SIZE[1] * PER_MM
        whole = Image.new("RGB", (2 * width, height))
        for number in range(2):
            page = self.page(name, number)
            left, top = (page.width - width) // 2, (page.height - height) // 2
            whole.paste(page.crop((left, top, left + width, top + height)), (number * width, 0))
        return whole


def grid(pictures: list[Image.Image], columns: int) -> Image.Image:
    gap = pictures[0].width // 24
    width, height = (side + gap for side in pictures[0].size)
    whole = Image.new("RGB", (columns * width + gap, -(-len(pictures) // columns) * height + gap), TABLE)
    for number, picture in enumerate(pictures):
        whole.paste(picture, (gap + number % columns * width, gap + number // columns * height))
    return whole


def lay(table: Image.Image, picture: Image.Image, x: int, y: int, angle: float, scale: float = 1) -> None:
    """Puts a piece on the table, centred on a point, with its shadow."""
    piece = picture.resize((round(picture.width * scale), round(picture.height * scale)), Image.Resampling.LANCZOS)
    padded = Image.new("RGBA", (piece.width + 120, piece.height + 120))
    padded.paste(piece, (60, 60))
    turned = padded.rotate(-angle, Image.Resampling.BICUBIC, expand=True)
    left, top = x - turned.width // 2, y - turned.height // 2
    shadow = turned.getchannel("A").filter(ImageFilter.GaussianBlur(14)).point(lambda alpha: alpha * 0.6)
    table.paste("black", (left + 6, top + 12), shadow)
    table.paste(turned, (left, top), turned)


def still_life(kit: Kit) -> Image.Image:
    table = Image.new("RGB", (3600, 2100), TABLE)
    lay(table, kit.glued("mat"), 1800, 690, 0, 0.6)
    lay(table, kit.page("rules"), 530, 740, -6, 0.52)
    lay(table, kit.page("setup-normal"), 3070, 740, 5, 0.52)
    hand = kit.cards("deck", "back-26", *HAND) + kit.cards("aid", "actions")
    for number, card in enumerate(hand, -(len(hand) // 2)):
        lay(table, card, 1800 + number * 490, 1570 + number**2 * 9, number * 2.2, 0.98)
    return table


def phone_screens(home: Path) -> list[Image.Image]:
    command = [sys.executable, "-m", "referee", "web", "--port", "0", "--no-browser"]
    with (
        subprocess.Popen(
            command, stdout=subprocess.PIPE, text=True, env=os.environ | {"MAURICE_HOME": str(home)}
        ) as server,
        sync_playwright() as playwright,
    ):
        try:
            assert server.stdout
            address = server.stdout.readline().strip()
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
            page = browser.new_page(viewport={"width": 360, "height": 640}, device_scale_factor=2, locale="en")
            onward, hinted = ["[data-default]"], ["[value=hint]", "dialog button.strong"]
            return [
                screen_after(page, address, []),
                screen_after(page, f"{address}?seed=42", onward * 23),
                screen_after(page, address, ['[value="guest 3"]']),
                screen_after(page, f"{address}?seed=42&mode=full&difficulty=easy", onward + hinted * 28),
            ]
        finally:
            server.kill()


def screen_after(page: Page, address: str, taps: list[str]) -> Image.Image:
    page.goto(address, wait_until="networkidle")
    for button in taps:
        page.click(button)
        page.wait_for_selector("main:not([aria-busy])")
    page.wait_for_timeout(1000)  # for the cards to come to rest
    return Image.open(BytesIO(page.screenshot())).convert("RGB")


def save(name: str, picture: Image.Image, width: int = 1400) -> None:
    small = picture.resize((width, picture.height * width // picture.width), Image.Resampling.LANCZOS)
    small.quantize(256, Image.Quantize.FASTOCTREE).save(IMAGES / f"{name}.png", optimize=True)
    print(IMAGES / f"{name}.png")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        english = Kit(Path(folder, "en"), "--lang", "en")
        french = Kit(Path(folder, "fr"), "--lang", "fr")
        low_ink = Kit(Path(folder, "low-ink"), "--lang", "fr", "--theme", "low-ink")
        faces = [f"{role}-1" for role in ROLES]
        backs = [f"back-{value}" for value in (PEASANT_VALUE, *VALUES)]
        aids = ("maurice", "round", "actions", "stab", "limits", "end", "types", "icons", "barn")
        save("page", grid(phone_screens(Path(folder, "home")), 4), 1600)
        booklet = ["deals", "--seed", "club", "--site", "example.org/maurice", "--lang", "en", "--out", english.folder]
        subprocess.run([sys.executable, "-m", "referee", "print", *map(str, booklet)], check=True, capture_output=True)
        save("challenge", grid([english.page("deals-normal-club", number) for number in (0, 1, 9)], 3))
        save("kit", still_life(english), 1600)
        save("cards", grid(english.cards("deck", *faces, *backs) + english.cards("aid", "back"), 7), 1600)
        save("aid", grid(french.cards("aid", *aids), 5), 1300)
        save("table", grid([english.glued("mat"), english.glued("board")], 1), 1000)
        save("sheets", grid([french.page(name) for name in ("setup-easy", "tokens", "score")], 3))
        save("rules", grid([english.page("rules", number) for number in range(3)], 3))
        save("low-ink", grid([low_ink.page("deck", 6), low_ink.page("deck", 7), low_ink.page("rules")], 3))


if __name__ == "__main__":
    main()

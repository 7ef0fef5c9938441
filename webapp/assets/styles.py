"""The style sheet: the layout's colours and fonts, then the files of static/styles."""

import re

from printkit.layout.themes import THEMES, theme_layout
from referee.rules.aptitudes import CardType
from webapp.assets.files import STATIC
from webapp.parts.settings import TEXT_SIZES

# By printkit's name for each: its family in the page, its weight and its slant.
FONTS = {
    "display": ("Display", 400, "normal"),
    "regular": ("Text", 400, "normal"),
    "italic": ("Text", 400, "italic"),
    "bold": ("Text", 700, "normal"),
}
_SHEETS = (
    "base",
    "controls",
    "popups",
    "cards",
    "long-screens",
    "game",
    "cloth",
    "inn",
    "full-game",
    "stacking",
    "coaching",
    "ladder",
)
# A length that is registered is worked out once, and not again by each element that inherits its formula.
_LENGTHS = ("wide", "high", "unit", "card", "lower", "attic", "gap")


def styles(font_ending: str) -> str:
    """Return the whole style sheet, minified, for fonts with that file extension."""
    colours = "".join(f"--{name}:{colour};" for name, colour in theme_layout(THEMES[0]).colours.items())
    fonts = [
        f"@font-face{{font-family:{family};font-weight:{weight};font-style:{slant};font-display:swap;"
        f"src:url(fonts/{name}.{font_ending})}}"
        for name, (family, weight, slant) in FONTS.items()
    ]
    types = [
        f".card.{type}{{--tone:var(--{type}-tone);--tint:var(--{type}-tint);"
        f"--wallpaper:url(art/patterns/{type}.svg);--badge-shape:url(art/badges/{type}.svg)}}"
        for type in CardType
    ]
    sizes = [f':root[data-text-size="{size}"]{{--text-size:{size / 100}}}' for size in TEXT_SIZES]
    lengths = [f'@property --{name}{{syntax:"<length>";inherits:true;initial-value:0px}}' for name in _LENGTHS]
    written = "".join((STATIC / "styles" / f"{name}.css").read_text(encoding="utf-8") for name in _SHEETS)
    return "".join(
        [f":root{{{colours}}}", *fonts, *types, *sizes, *lengths, re.sub(r"(?s)/\*.*?\*/|(?<=[;{}])\s+", "", written)]
    )

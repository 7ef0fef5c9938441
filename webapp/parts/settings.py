"""How the page looks on this device. static/inline/before-paint.js applies it."""

from htpy import Node, details, summary

from referee.locale import _
from webapp.parts.controls import radios

TEXT_SIZES = (100, 125, 150, 200)  # in percent


def settings() -> Node:
    """Render the folded settings for text size and colour scheme."""
    sizes = {str(size): _("{n}%").format(n=size) for size in TEXT_SIZES}
    schemes = {"device": _("As the device"), "light": _("Light"), "dark": _("Dark")}
    return details(".settings")[
        summary[_("Text size and colours")],
        radios("text-size", _("Size of the text"), sizes, str(TEXT_SIZES[0]), remembered=True),
        radios("scheme", _("Light or dark"), schemes, "device", remembered=True),
    ]

"""An annex's effects as a row of icons, which an aid card explains."""

from printkit.components.ornaments import coin
from printkit.drawing.pen import Pen
from printkit.drawing.text import label, label_width
from printkit.layout.geometry import Box
from referee.rules.annexes import Annex, Effect, Power
from referee.rules.aptitudes import Type

# A sign is an icon's name, a sum of francs, or else text.
Sign = str | int
_ICON = "icons/"


def of(annex: Annex) -> list[Sign]:
    return [sign for effect in annex.effects for sign in (f"{_ICON}when-{effect.when}", *_signs(annex, effect))]


def _signs(annex: Annex, effect: Effect) -> list[Sign]:
    n, action, type = effect.amount, f"{_ICON}{effect.action}", f"{_ICON}{annex.type}"
    signs: dict[Power, list[Sign]] = {
        Power.FRANCS: [n],
        Power.RENT: [n],
        Power.FRANCS_PER_ANNEX: [n, "×", type, "icons/annex"],
        Power.FRANCS_PER_EXIT: [n, "×", type, "icons/exit"],
        Power.FRANCS_PER_CHECK: [n, "×", "icons/check"],
        Power.KEY: ["icons/key"],
        Power.MARK: ["icons/service"],
        Power.ROOM_SERVICE: ["icons/franc"],
        Power.DISCOUNT: [action, f"–{n}", "icons/card"],
        Power.ANY_NUMBER: [action, "icons/many"],
        Power.PEASANTS: ["icons/bribe", f"{n}×", "icons/peasant"],
        Power.ACCOMPLICES_RETURN: [action, "icons/card", "icons/return"],
        Power.SPARED_WAGE: [f"–{n}", "icons/card"],
    }
    return signs[effect.power]


def draw(pen: Pen, signs: list[Sign], box: Box) -> None:
    texts = {s: label_width(pen, s, "icons") + 0.1 for s in signs if isinstance(s, str) and not s.startswith(_ICON)}
    gap = 0.45 * pen.scale
    pictures = sum(sign not in texts for sign in signs)
    side = min(box.h, (box.w - sum(texts.values()) - gap * (len(signs) - 1)) / pictures)
    x = box.x
    for sign in signs:
        cell = Box(x, box.cy - side / 2, texts.get(str(sign), side), side)
        if isinstance(sign, int):
            coin(pen, cell, str(sign), "icons")
        elif sign in texts:
            label(pen, sign, cell, "icons")
        else:
            name = sign.removeprefix(_ICON)
            pen.art(sign, cell, f"{name}-tone" if name in set(Type) else "ink")
        x = cell.right + gap

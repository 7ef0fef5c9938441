"""The face of a card: a ribbon for the fanned hand, a portrait, and the annex below."""

from collections.abc import Mapping

from printkit.components.ornaments import draw_card_background, draw_coin, draw_scroll
from printkit.drawing.pen import Pen
from printkit.drawing.text import Paragraph, flow, label, label_width
from printkit.layout.geometry import Box
from referee.locale import _
from referee.rules.annexes import Annex, Effect, EffectKind
from referee.rules.aptitudes import APTITUDES, CardType
from referee.rules.cards import Role
from referee.words.effects import effect_text, timing_name
from referee.words.names import action_name, annex_name, role_name, type_name

PictureSubject = Role | Annex | str  # a text is the key of a back
Pictures = Mapping[PictureSubject, bytes]  # a user's, as JPEG, cropped to their fields
PORTRAIT_SHAPE = (5, 6)
_MINIATURE = 0.75  # of a poker card
_Symbol = str | int  # an icon's name, a sum of francs, or else text
_ICON = "icons/"


def draw_face(pen: Pen, role: Role, pictures: Pictures) -> None:
    fields = _fields(pen)
    pen.stamp(f"ground {role.type}", pen.box, lambda ground: _draw_background(ground, role.type), card=pen.subject)
    _draw_portrait(pen, role, fields["portrait"].fitted(*PORTRAIT_SHAPE), pictures)
    draw_scroll(pen, fields["name"], f"{role.type}-tone")
    label(pen, role_name(role), fields["name"].inset(0.8, 0), "name")
    draw_coin(pen, fields["value"], f"{role.value}F", "value")
    label(pen, str(role.rank), fields["rank"].inset(1, 0), "rank", "on-badge")
    if role.aptitude:
        pen.art(f"icons/{role.aptitude}", fields["aptitude"].inset(0.9 * pen.scale))
    if role.annex:
        _draw_annex(pen, role.annex, fields, pictures)
    else:
        _draw_no_annex(pen, role, fields)


def _fields(pen: Pen) -> dict[str, Box]:
    """Return the boxes of a card face's fields.

    On a miniature card the type can shrink no further, so the effect takes the place of the picture to its left.
    """
    fields = pen.layout.fields("face", pen.size)
    picture, effect = fields["annex"], fields["effect"]
    widened = effect._replace(x=picture.x, w=effect.right - picture.x)
    if pen.scale < _MINIATURE and picture.right <= effect.x:
        others = {name: box for name, box in fields.items() if name not in ("annex", "effect")}
        if not any(widened.overlaps(box) for box in others.values()):
            return others | {"effect": widened, "icons": fields["icons"]._replace(x=picture.x)}
    return fields


def _draw_picture_or_art(pen: Pen, picture: bytes | None, art: str, box: Box, tone: str) -> None:
    """Draw the user's picture if there is one, or else the kit's own drawing."""
    if picture is None:
        pen.art(art, box, tone, repeated=False)
    else:
        pen.picture(picture, box)


def _draw_background(pen: Pen, type: CardType) -> None:
    """Draw all that the card faces of one type share."""
    fields, tone, unit = pen.layout.fields("face", pen.size), f"{type}-tone", pen.scale
    inner = draw_card_background(pen)
    shelf = fields["annex-name"].inset(-inner.w, -0.5 * unit)._replace(x=inner.x, w=inner.w)
    wall = inner._replace(h=max(shelf.y - inner.y, 1))
    pen.rect(wall, f"{type}-tint")
    pen.wallpaper(f"ornaments/{type}", wall, 7.2 * unit, f"{type}-pattern")
    pen.rect(shelf, tone, "ink", 0.2)
    pen.line((shelf.x, shelf.y - 0.45), (shelf.right, shelf.y - 0.45), stroke="gilt", width=0.4)
    pen.rect(inner, stroke="ink", width=0.3)
    _draw_ribbon(pen, type, fields, inner.y)


def _draw_ribbon(pen: Pen, type: CardType, fields: dict[str, Box], top: float) -> None:
    """Draw the ribbon on a card's left edge, which shows its type and aptitude in a fanned hand."""
    rank, words, unit = fields["rank"], fields["type"], pen.scale
    ribbon = words.inset(-0.175 * words.w, 0)  # the words are pale, so it follows them wherever a layout puts them
    left, right, tail = ribbon.x, ribbon.right, words.bottom + 5.5 * unit
    for inset, fill, stroke in ((0, f"{type}-tone", "ink"), (0.6 * unit, "", "gilt")):
        a, b, low = left + inset, right - inset, tail - 2 * inset
        points = ((a, top), (b, top), (b, low), (words.cx, tail - 3.6 * unit - 1.2 * inset), (a, low))
        pen.polygon(*points, fill=fill, stroke=stroke, width=0.2)
    pen.art(f"icons/{type}", rank, "badge")
    badge = fields["aptitude"].fitted(1, 1)
    if type not in APTITUDES:
        pen.art("ornaments/rosette", badge.inset(1.4 * unit), "gilt")
    else:
        pen.oval(badge, "paper", "ink", 0.2)
    with pen.at(words.cx, words.cy, -90):
        lines = Box.around(0, 0, words.h, words.w).rows(2 if type in APTITUDES else 1)
        label(pen, type_name(type).upper(), lines[0], "type", "on-tone")
        if type in APTITUDES:
            label(pen, action_name(APTITUDES[type]), lines[1].moved(0, -0.5 * unit), "aptitude", "on-tone")


def _draw_portrait(pen: Pen, role: Role, box: Box, pictures: Pictures) -> None:
    with pen.clipped_to(box, oval=True):
        pen.art("ornaments/halo", box)
        _draw_picture_or_art(pen, pictures.get(role), f"travelers/{role.id}", box, f"{role.type}-tone")
    pen.art("ornaments/cameo", box)


def _draw_annex(pen: Pen, annex: Annex, fields: dict[str, Box], pictures: Pictures) -> None:
    tone = f"{annex.type}-tone"
    label(pen, annex_name(annex), fields["annex-name"], "annex-name", "on-tone", "left")
    for grave in fields["graves"].columns(3)[3 - annex.rank :]:
        pen.art("icons/grave", grave)
    if "annex" in fields:
        _draw_picture_or_art(pen, pictures.get(annex), f"annexes/{annex.id}", fields["annex"].fitted(1, 1), tone)
        if annex in pictures:
            pen.art("annexes/mount", fields["annex"].fitted(1, 1))
    _draw_symbols(pen, _annex_symbols(annex), fields["icons"])
    entries = [Paragraph(effect_text(annex, e), _("{label}:").format(label=timing_name(e.when))) for e in annex.effects]
    flow(pen, entries, fields["effect"], "effect")


def _draw_no_annex(pen: Pen, role: Role, fields: dict[str, Box]) -> None:
    """Draw the lower half of a police or peasant card, which has a rule in place of an annex."""
    label(pen, _("No annex"), fields["annex-name"], "annex-name", "on-tone", "left")
    if "annex" in fields:
        pen.art(f"annexes/{role.type}", fields["annex"], f"{role.type}-tone")
    if role.type is CardType.POLICE:
        text = _("In one of your rooms at the end of a round, he finds any unburied corpse, and you lose.")
    else:
        text = _("No aptitude. Played as an accomplice, a peasant goes back to the bistro.")
    flow(pen, [Paragraph(text)], fields["effect"].below(min(fields["icons"].y + 1, fields["effect"].y)), "effect")


def _annex_symbols(annex: Annex) -> list[_Symbol]:
    """Return an annex's effects as a row of icons and numbers, which an aid card explains."""
    return [
        symbol for effect in annex.effects for symbol in (f"{_ICON}when-{effect.when}", *_effect_symbols(annex, effect))
    ]


def _effect_symbols(annex: Annex, effect: Effect) -> list[_Symbol]:
    """Return the icons and numbers that stand for one effect of an annex."""
    n, action, type = effect.amount, f"{_ICON}{effect.action}", f"{_ICON}{annex.type}"
    symbols: dict[EffectKind, list[_Symbol]] = {
        EffectKind.FRANCS: [n],
        EffectKind.RENT: [n],
        EffectKind.FRANCS_PER_ANNEX: [n, "×", type, "icons/annex"],
        EffectKind.FRANCS_PER_EXIT: [n, "×", type, "icons/exit"],
        EffectKind.FRANCS_PER_CHECK: [n, "×", "icons/check"],
        EffectKind.KEY: ["icons/key"],
        EffectKind.MARK: ["icons/service"],
        EffectKind.ROOM_SERVICE: ["icons/franc"],
        EffectKind.DISCOUNT: [action, f"–{n}", "icons/card"],
        EffectKind.ANY_NUMBER: [action, "icons/many"],
        EffectKind.PEASANTS: ["icons/bribe", f"{n}×", "icons/peasant"],
        EffectKind.ACCOMPLICES_RETURN: [action, "icons/card", "icons/return"],
        EffectKind.SPARED_WAGE: [f"–{n}", "icons/card"],
    }
    return symbols[effect.power]


def _draw_symbols(pen: Pen, symbols: list[_Symbol], box: Box) -> None:
    """Draw a row of icons, coins and short texts, as large as fits in the box."""
    texts = {s: label_width(pen, s, "icons") + 0.1 for s in symbols if isinstance(s, str) and not s.startswith(_ICON)}
    gap = 0.45 * pen.scale
    pictures = sum(symbol not in texts for symbol in symbols)
    side = min(box.h, (box.w - sum(texts.values()) - gap * (len(symbols) - 1)) / pictures)
    x = box.x
    for symbol in symbols:
        cell = Box(x, box.cy - side / 2, texts.get(str(symbol), side), side)
        if isinstance(symbol, int):
            draw_coin(pen, cell, str(symbol), "icons")
        elif symbol in texts:
            label(pen, symbol, cell, "icons")
        else:
            name = symbol.removeprefix(_ICON)
            pen.art(symbol, cell, f"{name}-tone" if name in set(CardType) else "ink")
        x = cell.right + gap

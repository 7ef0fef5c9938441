"""The face of a card: a ribbon for the fanned hand, a portrait, and the annex below."""

from collections.abc import Mapping

from printkit.components import formulas
from printkit.components.ornaments import card_ground, coin, scroll
from printkit.drawing.pen import Pen
from printkit.drawing.text import Item, flow, label
from printkit.layout.geometry import Box
from referee.locale import _
from referee.rules.annexes import Annex
from referee.rules.aptitudes import APTITUDES, Type
from referee.rules.cards import Role
from referee.words.effects import effect_text, when_name
from referee.words.names import action_name, annex_name, role_name, type_name

Subject = Role | Annex | str  # a text is the key of a back
Pictures = Mapping[Subject, bytes]  # a user's, as JPEG, cropped to their fields
PORTRAIT_SHAPE = (5, 6)
_MINIATURE = 0.75  # of a poker card


def draw_face(pen: Pen, role: Role, pictures: Pictures) -> None:
    fields = _fields(pen)
    pen.stamp(f"ground {role.type}", pen.box, lambda ground: _ground(ground, role.type), card=pen.subject)
    _portrait(pen, role, fields["portrait"].fitted(*PORTRAIT_SHAPE), pictures)
    scroll(pen, fields["name"], f"{role.type}-tone")
    label(pen, role_name(role), fields["name"].inset(0.8, 0), "name")
    coin(pen, fields["value"], f"{role.value}F", "value")
    label(pen, str(role.rank), fields["rank"].inset(1, 0), "rank", "on-badge")
    if role.aptitude:
        pen.art(f"icons/{role.aptitude}", fields["aptitude"].inset(0.9 * pen.scale))
    if role.annex:
        _annex(pen, role.annex, fields, pictures)
    else:
        _no_annex(pen, role, fields)


def _fields(pen: Pen) -> dict[str, Box]:
    """On a miniature card the type can shrink no further, so the effect takes the room of the picture to its left."""
    fields = pen.layout.fields("face", pen.size)
    picture, effect = fields["annex"], fields["effect"]
    widened = effect._replace(x=picture.x, w=effect.right - picture.x)
    if pen.scale < _MINIATURE and picture.right <= effect.x:
        others = {name: box for name, box in fields.items() if name not in ("annex", "effect")}
        if not any(widened.overlaps(box) for box in others.values()):
            return others | {"effect": widened, "icons": fields["icons"]._replace(x=picture.x)}
    return fields


def _picture_or_art(pen: Pen, picture: bytes | None, art: str, box: Box, tone: str) -> None:
    if picture is None:
        pen.art(art, box, tone, repeated=False)
    else:
        pen.picture(picture, box)


def _ground(pen: Pen, type: Type) -> None:
    """All that the cards of a type share."""
    fields, tone, unit = pen.layout.fields("face", pen.size), f"{type}-tone", pen.scale
    inner = card_ground(pen)
    shelf = fields["annex-name"].inset(-inner.w, -0.5 * unit)._replace(x=inner.x, w=inner.w)
    wall = inner._replace(h=max(shelf.y - inner.y, 1))
    pen.rect(wall, f"{type}-tint")
    pen.wallpaper(f"ornaments/{type}", wall, 7.2 * unit, f"{type}-pattern")
    pen.rect(shelf, tone, "ink", 0.2)
    pen.line((shelf.x, shelf.y - 0.45), (shelf.right, shelf.y - 0.45), stroke="gilt", width=0.4)
    pen.rect(inner, stroke="ink", width=0.3)
    _ribbon(pen, type, fields, inner.y)


def _ribbon(pen: Pen, type: Type, fields: dict[str, Box], top: float) -> None:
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


def _portrait(pen: Pen, role: Role, box: Box, pictures: Pictures) -> None:
    with pen.inside(box, oval=True):
        pen.art("ornaments/halo", box)
        _picture_or_art(pen, pictures.get(role), f"travelers/{role.id}", box, f"{role.type}-tone")
    pen.art("ornaments/cameo", box)


def _annex(pen: Pen, annex: Annex, fields: dict[str, Box], pictures: Pictures) -> None:
    tone = f"{annex.type}-tone"
    label(pen, annex_name(annex), fields["annex-name"], "annex-name", "on-tone", "left")
    for grave in fields["graves"].columns(3)[3 - annex.rank :]:
        pen.art("icons/grave", grave)
    if "annex" in fields:
        _picture_or_art(pen, pictures.get(annex), f"annexes/{annex.id}", fields["annex"].fitted(1, 1), tone)
        if annex in pictures:
            pen.art("annexes/mount", fields["annex"].fitted(1, 1))
    formulas.draw(pen, formulas.of(annex), fields["icons"])
    entries = [Item(effect_text(annex, e), _("{label}:").format(label=when_name(e.when))) for e in annex.effects]
    flow(pen, entries, fields["effect"], "effect")


def _no_annex(pen: Pen, role: Role, fields: dict[str, Box]) -> None:
    label(pen, _("No annex"), fields["annex-name"], "annex-name", "on-tone", "left")
    if "annex" in fields:
        pen.art(f"annexes/{role.type}", fields["annex"], f"{role.type}-tone")
    if role.type is Type.POLICE:
        text = _("In one of your rooms at the end of a round, he finds any unburied corpse, and you lose.")
    else:
        text = _("No aptitude. Played as an accomplice, a peasant goes back to the bistro.")
    flow(pen, [Item(text)], fields["effect"].below(min(fields["icons"].y + 1, fields["effect"].y)), "effect")

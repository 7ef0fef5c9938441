"""The turn card: the round on one side, Maurice's step beside the player's; the actions and the end on the other."""

from collections.abc import Callable, Collection, Iterator, Sequence
from functools import partial
from typing import NamedTuple, TypeVar

from printkit.components.illustrations import STEP_ICONS
from printkit.components.ornaments import card_ground
from printkit.drawing.pen import Pen, Piece
from printkit.drawing.text import Entry, entry_height, flow, label, sizes
from printkit.layout.geometry import Box, Size
from printkit.layout.themes import SMALLEST, Layout, stretch
from referee.locale import _
from referee.rules import figures
from referee.rules.aptitudes import APTITUDES, Action
from referee.rules.house_rules import HouseRule, Rules
from referee.rules.levels import Level
from referee.rules.phases import Closing, Phase
from referee.words.in_force import end_of_the_track, house_rule_name, house_rule_text, stab_in_short
from referee.words.names import action_name, level_name, phase_name, type_plural
from referee.words.text import after_a_colon, capital

T = TypeVar("T")
_STYLE = "aid-text"
_EDGE = 3.5  # from the cut to the text
_BAND, _HEADING, _ICON, _GAP, _GUTTER = 4.6, 2.9, 3.4, 0.3, 1.6  # on a poker card


class Step(NamedTuple):
    """`share` is the part of the width that Maurice's words take."""

    phase: Phase | Closing
    number: str
    his: str
    yours: str
    share: float


def steps() -> list[Step]:
    shift = _(
        "His guests shift right, as far as the first empty room. His top card takes room 1. If he was full, room "
        "{n}'s guest goes to the cellar, face down."
    ).format(n=figures.ROOMS)
    draw = _("Draw {n}, one at a time, each into an empty room. Empty Entrance: shuffle the Exit into a new one.")
    investigation = _(
        "Empty cellar: nothing happens. Else, if he lodges police, the captive and the rightmost officer go to the "
        "police station. If not, the captive goes to the tunnel."
    )
    caught = _("Police in your rooms and a corpse unburied: you lose.")
    leave = _("Gain {n}F per occupied room with your key. Guests go to the Exit.").format(n=figures.RENT)
    wages = _("Pay {n}F per card in hand. If the track cannot pay, you lose.").format(n=figures.WAGE)
    return [
        Step(Phase.WELCOME, "1", shift, draw.format(n=figures.ROOMS), 0.58),
        Step(Phase.ACTIONS, "2", _("He takes none."), _("Take {n}: see overleaf.").format(n=figures.ACTIONS), 0.36),
        Step(Closing.INVESTIGATION, "3a", investigation, caught, 0.66),
        Step(Closing.LEAVE, "3b", _("His guests stay. No rent."), leave, 0.36),
        Step(Closing.WAGES, "3c", _("He pays nothing."), wages, 0.36),
    ]


def lead(words: str) -> str:
    return _("{label}:").format(label=capital(words))


def house_rule_entries(rules: Collection[HouseRule]) -> list[Entry]:
    chosen = (rule for rule in HouseRule if rule in rules)
    return [Entry(after_a_colon(house_rule_text(rule)), lead(house_rule_name(rule))) for rule in chosen]


def actions(levels: Sequence[Level], rules: Rules) -> list[Entry]:
    texts = {
        Action.BRIBE: _("take in hand a guest of yours, or up to {n} peasants.").format(n=figures.PEASANTS_PER_BRIBE),
        Action.BUILD: _("a card in hand becomes its annex."),
        Action.KILL: _("a guest of yours, or a peasant in the bistro, becomes a corpse."),
        Action.BURY: _("put a corpse under an annex with room, and gain its value."),
    }
    apt = {action: type_plural(type) for type, action in APTITUDES.items()}
    cost = _(
        "as many accomplices as the target's rank. The type in brackets comes back; the others go to the Exit, "
        "peasants to the bistro."
    )
    launder = _("you may turn each {check}F of the track into a check, for good.").format(check=figures.CHECK)
    named = (f"{level_name(level)}\u00a0{level.burials}" for level in levels)
    goal = ", ".join(named) if len(levels) > 1 else levels[0].burials
    end = _(
        "after the round of his last card, and any end bonuses, your track and checks must beat his tunnel, with "
        "enough corpses buried ({goal})."
    )
    lose = _("if police find a corpse, a wage goes unpaid, or a corpse is unburied at the end.")
    return [
        Entry(cost, lead(_("cost (stab aside)")), "icons/card"),
        *(Entry(texts[action], lead(f"{action_name(action)} ({apt[action]})"), f"icons/{action}") for action in Action),
        Entry(stab_in_short(rules), lead(_("stab")), "icons/stab"),
        Entry(f"{launder} {end_of_the_track(rules, short=True)}", lead(_("pass")), "icons/check"),
        Entry(end.format(goal=goal), lead(_("To win")), "icons/franc"),
        Entry(lose, _("You lose"), "icons/skull"),
    ]


def faces(levels: Sequence[Level], rules: Rules, layout: Layout, card: Size) -> list[Piece]:
    """Two, but on a card so small that its text must go on over more."""
    room, font, scale = _room(card), layout.styles("card-text")[_STYLE].font, min(stretch(card))
    least = SMALLEST["card-text"]
    rounds = shared_out(steps(), lambda step: _step_height(step, room.w, font, least, scale), room.h)
    pieces = [Piece(_key("round", n), _("The round"), partial(_round, steps=part)) for n, part in enumerate(rounds)]
    return pieces + list_faces("actions", _("Your actions"), actions(levels, rules), layout, card)


def list_faces(key: str, title: str, entries: list[Entry], layout: Layout, card: Size) -> list[Piece]:
    room, font = _room(card), layout.styles("card-text")[_STYLE].font
    icon = _icon(entries, min(stretch(card)))
    parts = shared_out(
        entries, lambda entry: entry_height(entry, room.w, font, SMALLEST["card-text"], icon) + _GAP, room.h
    )
    return [Piece(_key(key, n), title, partial(_list, entries=part)) for n, part in enumerate(parts)]


def shared_out(items: Sequence[T], height: Callable[[T], float], room: float) -> Iterator[list[T]]:
    part: list[T] = []
    for item in items:
        if part and sum(map(height, [*part, item])) > room:
            yield part
            part = []
        part.append(item)
    yield part


def _icon(entries: list[Entry], scale: float) -> float:
    return _ICON * scale * any(entry.icon for entry in entries)


def _key(key: str, nth: int) -> str:
    return f"{key}-{nth + 1}" if nth else key


def _room(card: Size) -> Box:
    """Under the band."""
    box = Box(0, 0, *card).inset(_EDGE, _EDGE - 0.3)
    return box.below(box.y + _BAND * max(0.85, min(stretch(card))))


def _band(pen: Pen) -> Box:
    """Returns the room for its words."""
    inner, room = card_ground(pen), _room(pen.size)
    pen.rect(inner._replace(h=room.y - 0.5 - inner.y), "velvet", "ink", 0.3)
    return Box(room.x, _EDGE - 0.3, room.w, room.y - _EDGE - 0.5)


def _cells(step: Step, row: Box, scale: float) -> tuple[Box, Box]:
    gutter = _GUTTER * scale
    his = row._replace(w=(row.w - gutter) * step.share)
    return his, Box(his.right + gutter, row.y, row.w - his.w - gutter, row.h)


def _heading_height(size: float) -> float:
    return _HEADING * size / SMALLEST["card-text"]


def _step_height(step: Step, width: float, font: str, size: float, scale: float) -> float:
    cells = zip((step.his, step.yours), _cells(step, Box(0, 0, width, 0), scale), strict=True)
    return _heading_height(size) + max(entry_height(Entry(text), cell.w, font, size) for text, cell in cells) + _GAP


def _round(pen: Pen, steps: list[Step]) -> None:
    band, room, (font, largest) = _band(pen), _room(pen.size), pen.styles[_STYLE]
    label(pen, "Maurice", band, "aid-title", "on-tone", "left")
    label(pen, _("You"), band, "aid-title", "on-tone", "right")
    for size in sizes(largest, pen.smallest):
        heights = [_step_height(step, room.w, font, size, pen.scale) for step in steps]
        if sum(heights) <= room.h:
            break
    y, spare, inner = room.y, (room.h - sum(heights)) / len(steps), pen.box.inset(2.55)
    for step, height in zip(steps, heights, strict=True):
        heading, row = room.row(y - room.y, _heading_height(size)), room.row(y - room.y, height + spare)
        his, yours = _cells(step, row.below(heading.bottom), pen.scale)
        seam = (his.right + yours.x) / 2
        pen.rect(
            Box(inner.x, his.y, seam - inner.x, his.h if step is not steps[-1] else inner.bottom - his.y), "parchment"
        )
        pen.line((seam, his.y), (seam, his.bottom), stroke="faint")
        pen.rect(Box(inner.x, heading.y, inner.w, heading.h), "straw")
        for edge in (heading.y, heading.bottom):
            pen.line((inner.x, edge), (inner.right, edge), stroke="faint")
        pen.art(
            STEP_ICONS[step.phase], Box(heading.x, heading.y + 0.15, heading.h - 0.3, heading.h - 0.3), "police-tone"
        )
        title = Entry("", f"{step.number}. {phase_name(step.phase)}")
        flow(
            pen,
            [title],
            heading.inset(heading.h + 0.6, 0.1)._replace(w=heading.w - heading.h - 0.6),
            _STYLE,
            largest=size,
        )
        for text, cell in ((step.his, his), (step.yours, yours)):
            flow(pen, [Entry(text)], cell.below(cell.y + min(_GAP + spare, 1.6) / 2), _STYLE, largest=size)
        y = row.bottom


def _list(pen: Pen, entries: list[Entry]) -> None:
    label(pen, pen.subject, _band(pen), "aid-title", "on-tone")
    room = _room(pen.size)
    end = flow(pen, entries, room, _STYLE, icon=_icon(entries, pen.scale), gap=_GAP, spread=3 * pen.scale)
    if room.bottom - end > room.h / 3:
        pen.art("scenes/medallion", room.below(end).inset(room.w / 8, 3))

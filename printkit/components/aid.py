"""The aid cards: the round, the actions, the end, the icons, and the Barn."""

from collections.abc import Callable
from functools import partial

from printkit.components.ornaments import card_ground, corners, velvet_ground
from printkit.drawing.pen import Pen, Piece
from printkit.drawing.text import Entry, flow, label, paragraph
from printkit.layout.geometry import Box
from referee.locale import _
from referee.rules import figures
from referee.rules.annexes import BARN, When
from referee.rules.aptitudes import APTITUDES, Action, Type
from referee.rules.house_rules import HouseRule
from referee.rules.levels import Level
from referee.rules.phases import Closing, Phase
from referee.words.effects import graves_text, when_name
from referee.words.names import action_name, annex_name, level_name, phase_name, type_name
from referee.words.rulebook import house_rule_text
from referee.words.text import and_list, capital

STEP_ICONS: dict[Phase | Closing, str] = {
    Phase.WELCOME: "icons/when-welcome",
    Phase.ACTIONS: "icons/card",
    Closing.INVESTIGATION: "icons/police",
    Closing.LEAVE: "icons/when-leave",
    Closing.WAGES: "icons/when-wages",
}
_STEPS = [step for phase in Phase for step in (Closing if phase is Phase.END else (phase,))]


def faces(levels: tuple[Level, ...], house_rules: frozenset[HouseRule]) -> list[Piece]:
    lists: tuple[tuple[str, str, Callable[[], list[Entry]]], ...] = (
        ("maurice", _("Maurice's round"), _maurices_round),
        ("round", _("Your round"), _your_round),
        ("actions", _("Your actions"), _actions),
        ("stab", _("Costs and the stab"), _costs),
        ("limits", _("Limits"), _limits),
        ("end", _("Winning and losing"), partial(_end, levels)),
        ("types", _("Types and aptitudes"), _types),
    )
    if house_rules:
        lists += (("house-rules", _("House rules"), partial(_house_rules, house_rules)),)
    cards = [Piece(id, title, partial(_list, entries=entries)) for id, title, entries in lists]
    return [*cards, Piece("icons", _("Icons of the annexes"), _icons), Piece("barn", annex_name(BARN), _barn)]


def back() -> Piece:
    return Piece("back", _("Aid card"), _back)


def _lead(words: str) -> str:
    return _("{label}:").format(label=capital(words))


def _steps(texts: dict[Phase | Closing, str]) -> list[Entry]:
    return [
        Entry(texts[step], _lead(phase_name(step)), STEP_ICONS[step], "police-tone") for step in _STEPS if step in texts
    ]


def _maurices_round() -> list[Entry]:
    welcome = _(
        "His guests shift right, as far as the first empty room. His top card takes room 1. "
        "If he was full, room {rooms}'s guest goes to the cellar."
    )
    return [
        *_steps(
            {
                Phase.WELCOME: welcome.format(rooms=figures.ROOMS),
                Phase.ACTIONS: _("He takes none."),
                Closing.INVESTIGATION: _(
                    "His captive goes to the tunnel. But with police in his rooms, the captive and the rightmost "
                    "officer go to the police station."
                ),
            }
        ),
        Entry(_("His guests stay. He earns no rent and pays no wages."), icon="icons/when-leave"),
    ]


def _your_round() -> list[Entry]:
    return _steps(
        {
            Phase.WELCOME: _("Draw {n}, one at a time, each into an empty room.").format(n=figures.ROOMS),
            Phase.ACTIONS: _("Take {n}.").format(n=figures.ACTIONS),
            Closing.INVESTIGATION: _("Police in your rooms and an unburied corpse: you lose."),
            Closing.LEAVE: _("Gain {n}F per guest with your key. All go to the Exit.").format(n=figures.RENT),
            Closing.WAGES: _("Pay {n}F per card in hand.").format(n=figures.WAGE),
        }
    )


def _actions() -> list[Entry]:
    texts = {
        Action.BRIBE: _("Take in hand one of your guests, or up to {n} peasants.").format(n=figures.PEASANTS_PER_BRIBE),
        Action.BUILD: _("Turn a card in hand into its annex."),
        Action.KILL: _("One of your guests, or a peasant in the bistro, becomes a corpse."),
        Action.BURY: _("Put a corpse under an annex, and gain its value."),
    }
    launder = _("You may trade {n}F of the track for a check, as often as you like.").format(n=figures.CHECK)
    return [
        *(Entry(texts[action], _lead(action_name(action)), f"icons/{action}") for action in Action),
        Entry(launder, _lead(_("pass")), "icons/check"),
    ]


def _costs() -> list[Entry]:
    stab = _(
        "As an action, discard one card of each aptitude ({types}) to kill one of Maurice's guests. "
        "The corpse is yours to bury."
    )
    return [
        Entry(_("Play as many accomplices from your hand as the target's rank."), _lead(_("cost")), "icons/card"),
        Entry(
            _("Those apt at the action come back. The others go to the Exit, and peasants to the bistro."),
            icon="icons/return",
        ),
        Entry(stab.format(types=and_list(map(type_name, APTITUDES))), _lead(_("The stab")), "icons/stab"),
    ]


def _limits() -> list[Entry]:
    track = _("It stops at {n}F, and any gain past that is lost: launder in time.").format(n=figures.TRACK_LIMIT)
    return [
        Entry(track, _lead(_("Track")), "icons/marker"),
        Entry(_("Checks score, but are never cashed: only the track pays wages."), icon="icons/check"),
        Entry(_("When you must draw from an empty Entrance, shuffle the Exit into a new one."), icon="icons/exit"),
    ]


def _house_rules(house_rules: frozenset[HouseRule]) -> list[Entry]:
    return [Entry(house_rule_text(rule), icon="icons/annex") for rule in HouseRule if rule in house_rules]


def _end(levels: tuple[Level, ...]) -> list[Entry]:
    named = (f"{level_name(level)}\u00a0{level.burials}" for level in levels)
    goals = ", ".join(named) if len(levels) > 1 else levels[0].burials
    win = _("be richer than his tunnel, with enough corpses buried ({goals}). A tie is a draw.").format(goals=goals)
    count = _("Maurice's last card starts the last round. Let annexes pay, then count your track and {n}F a check.")
    lose = _("if police find a corpse, if you cannot pay a wage, or if a corpse is unburied at the end.")
    return [
        Entry(count.format(n=figures.CHECK), icon="icons/when-end"),
        Entry(win, _("To win,"), "icons/franc"),
        Entry(lose, _("You lose"), "icons/skull"),
    ]


def _types() -> list[Entry]:
    return [
        Entry(
            _("comes back when played to {action}.").format(action=action_name(APTITUDES[type]))
            if type in APTITUDES
            else _("no aptitude."),
            _lead(type_name(type)),
            f"icons/{type}",
            f"{type}-tone",
        )
        for type in Type
    ]


def _heading(pen: Pen) -> Box:
    """Draws what every aid card has, and returns the room for its text."""
    fields = pen.layout.fields("aid", pen.size)
    inner, title = card_ground(pen), fields["title"]
    band = Box(inner.x, inner.y, inner.w, title.bottom + 0.6 - inner.y)
    pen.rect(band, "velvet", "ink", 0.3)
    pen.rect(band.inset(0.9), stroke="gilt", width=0.25)
    label(pen, pen.subject, title, "aid-title", "on-tone")
    return fields["text"]


def _list(pen: Pen, entries: Callable[[], list[Entry]]) -> None:
    box = _heading(pen)
    end = flow(pen, entries(), box, "aid-text", icon=6 * pen.scale, gap=1.2 * pen.scale, spread=3.4 * pen.scale)
    if box.bottom - end > 6:
        pen.art("ornaments/flourish", Box.around(box.cx, (end + box.bottom + 1) / 2, box.w * 0.7, 3.4), "gilt")


def _icons(pen: Pen) -> None:
    moments = [Entry(when_name(when), icon=f"icons/when-{when}") for when in When]
    actions = [Entry(capital(action_name(action)), icon=f"icons/{action}") for action in Action]
    things = {
        "franc": _("Francs"),
        "check": _("Check"),
        "card": _("Accomplice"),
        "return": _("Back to hand"),
        "many": _("Any number"),
        "annex": _("Annex"),
        "exit": _("In the Exit"),
        "key": _("Your key"),
        "service": _("Room Service"),
        "grave": _("Place for a corpse"),
    }
    columns = (moments + actions, [Entry(words, icon=f"icons/{icon}") for icon, words in things.items()])
    for column, entries in zip(_heading(pen).columns(2, 1), columns, strict=True):
        flow(pen, entries, column, "effect", icon=5 * pen.scale, gap=0.3, spread=column.h)


def _barn(pen: Pen) -> None:
    box = _heading(pen)
    picture = box.row(1, box.h * 0.68)
    pen.art("annexes/barn", picture)
    pen.art("icons/grave", Box.around(box.cx, picture.bottom + box.h * 0.06, 6 * pen.scale))
    text = _("Yours from the start: an annex of rank {n}, of no type.").format(n=BARN.rank)
    paragraph(pen, f"{text} {graves_text(BARN)}", box.below(picture.bottom + box.h * 0.12), "aid-text", align="centre")
    corners(pen, box.row(-0.6, box.h + 1.2), 6 * pen.scale, "gilt")


def _back(pen: Pen) -> None:
    velvet_ground(pen)
    box = pen.box.inset(pen.box.w / 8, pen.box.h / 8)
    pen.art("scenes/medallion", box.inset(0, box.h * 0.14).moved(0, box.h * 0.02))
    label(pen, "Maurice", box.row(0, box.h * 0.15), "back-value", "on-tone")
    label(pen, pen.subject, box.below(box.bottom - box.h * 0.1), "back-rank", "on-tone")

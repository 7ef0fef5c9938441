"""The setup of a game with real cards, a page at a time, each with its picture."""

from collections.abc import Callable, Sequence

from htpy import Node, b, div, h2, span

from referee.locale import N_, _
from referee.rules import constants
from referee.rules.cards import PEASANT, VALUES, Guest
from referee.rules.levels import Level
from referee.rules.real_moves import Advance
from referee.rules.real_view import RealView
from referee.words.lines import Line
from referee.words.setup import game_title
from referee.words.setup_steps import CARDS_TO_DRAW, JOIN, KEYS, PILES
from webapp.exchange import Screen
from webapp.parts.controls import choice_button, popup_button
from webapp.parts.lines import in_a_breath, paragraphs
from webapp.parts.pictures import art, back, card, icon
from webapp.screens import table_frame as frame
from webapp.screens.joining import join_title
from webapp.screens.stacking import stacking
from webapp.screens.table_frame import OpenGame

_PICTURED = {
    CARDS_TO_DRAW: N_("Draw at random for Maurice the cards that the picture shows."),
    PILES: N_("Deal the others into piles, as in the picture."),
    KEYS: N_("Put these keys on the four rooms at the bottom of the board."),
}


def setup(game: OpenGame, view: RealView) -> Screen:
    said = in_a_breath([*game.scene.news.lines, *game.scene.question.guide])
    question = game.scene.question
    if question.stacking:
        return stacking(game, question.stacking, said)
    help = Advance.STACK in game.choices and choice_button(game.choices[Advance.STACK], "strong")
    joining = view.following and not view.step and popup_button("join", "plain")[join_title()]
    title = game.key and span(".aside")[game_title(game.setup)]  # A game with no key yet has no seed either.
    inside = [_steps(question.guide), help, joining, title]
    steps = div(".story.steps")[div[inside]]
    return frame.framed(
        game, "setup", _("Setup"), _picture(view, question.guide), steps, frame.main_button_of(game), said
    )


def _steps(page: Sequence[Line]) -> Node:
    """Return the heading and the steps, less the line on joining and the figures that the picture shows."""
    heading, *steps = page
    shown = dict.fromkeys(_pictured(step) for step in steps if step.topic != JOIN)
    return [h2[heading.text], paragraphs(shown)]


def _pictured(step: Line) -> Line:
    return step._replace(text=_(_PICTURED[step.topic])) if step.topic in _PICTURED else step


def _picture(view: RealView, page: Sequence[Line]) -> Node:
    """Draw the page's picture. A screen reader hears, in its place, the steps whose figures it shows."""
    name = view.setup_steps[view.step]
    alt_text = " ".join(step.text for step in page if step.topic in _PICTURED)
    aria = {"role": "img", "aria-label": alt_text} if alt_text else {"aria-hidden": "true"}
    return div(aria, class_=["cloth", "inn-setup" if name == "inn" else name])[_PICTURES[name](view.level)]


def _lot(thing: Node, caption: str) -> Node:
    return div(".lot")[span(".things")[thing], b[caption]]


def _cards(level: Level) -> Node:
    police = [(card(Guest(VALUES[1], True), caption=_("Police")), level.police)]
    others = [(card(Guest(value, False)), n) for value, n in zip(VALUES, level.values, strict=True)]
    return [_lot(picture, f"× {n}") for picture, n in police + others if n]


def _piles(level: Level) -> Node:
    officer = bool(level.police) and card(Guest(VALUES[1], True), caption=_("Police"))
    piles = [
        _lot([back(VALUES[0], caption="?"), officer], f"{size - 1} + 1" if officer else str(size))
        for size in level.pile_sizes
    ]
    return [_lot(card(Guest(VALUES[0], False), caption="?"), _("Room {n}").format(n=1)), piles]


def _decks(level: Level) -> Node:
    return [
        _lot(back(VALUES[0], caption="?"), _("His deck")),
        _lot(card(Guest(VALUES[0], False), caption="?"), _("Room {n}").format(n=1)),
        _lot(back(VALUES[1], caption="?"), _("Entrance")),
    ]


def _inn(_level: Level) -> Node:
    keys: Node = [icon("own-key"), [icon("white-key")] * (constants.ROOMS - 1)]
    return [
        _lot(span(".keys")[keys], _("Keys")),
        _lot(icon("marker"), _("Marker")),
        _lot([card(PEASANT)] * constants.PEASANTS_IN_HAND, _("Your hand")),
        _lot(art("annexes/barn"), _("Barn")),
    ]


_PICTURES: dict[str, Callable[[Level], Node]] = {
    "stacked": _decks,
    "set-aside": _cards,
    "draw": _cards,
    "piles": _piles,
    "inn": _inn,
}

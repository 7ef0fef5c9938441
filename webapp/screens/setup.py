"""The setup of a game with real cards, a page at a time, each with its picture."""

from collections.abc import Callable, Sequence

from htpy import Node, b, div, h2, span

from referee.locale import _
from referee.rules import figures
from referee.rules.cards import PEASANT, VALUES, Guest
from referee.rules.levels import Level
from referee.rules.real_moves import Onward
from referee.rules.real_view import RealView
from referee.words.lines import Line
from referee.words.setup import game_title
from webapp.exchange import Screen
from webapp.parts.controls import choice_button, popup_button
from webapp.parts.lines import in_a_breath, paragraphs
from webapp.parts.pictures import art, back, card, icon
from webapp.screens import table_frame as frame
from webapp.screens.joining import join_title
from webapp.screens.stacking import stacking
from webapp.screens.table_frame import OpenGame


def setup(game: OpenGame, view: RealView) -> Screen:
    said = in_a_breath([*game.scene.news.lines, *game.scene.question.guide])
    question = game.scene.question
    if question.stacking:
        return stacking(game, question.stacking, said)
    help = Onward.STACK in game.choices and choice_button(game.choices[Onward.STACK], "strong")
    joining = view.following and not view.step and popup_button("join", "plain")[join_title()]
    title = game.key and span(".aside")[game_title(game.setup)]  # A game with no key yet has no seed either.
    inside = [_steps(question.guide), help, joining, title]
    steps = div(".story.steps")[div[inside]]
    return frame.framed(game, "setup", _("Setup"), _picture(view), steps, frame.main_button_of(game), said)


def _steps(page: Sequence[Line]) -> Node:
    """A button stands for the line on joining a game."""
    heading, *steps = page
    return [h2[heading.text], paragraphs(step for step in steps if step.topic != "join")]


def _picture(view: RealView) -> Node:
    """It repeats what the steps say."""
    page = view.setup_steps[view.step]
    return div(class_=["cloth", "inn-setup" if page == "inn" else page], aria_hidden="true")[
        _PICTURES[page](view.level)
    ]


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


def _inn(level: Level) -> Node:
    keys: Node = [icon("own-key"), [icon("white-key")] * (figures.ROOMS - 1)]
    return [
        _lot(span(".keys")[keys], _("Keys")),
        _lot(icon("marker"), f"{figures.STARTING_FRANCS}F"),
        _lot([card(PEASANT)] * figures.PEASANTS_IN_HAND, _("Your hand")),
        _lot(art("annexes/barn"), _("Barn")),
        _lot(icon("bury"), f"× {level.burials}"),
    ]


_PICTURES: dict[str, Callable[[Level], Node]] = {
    "stacked": _decks,
    "set-aside": _cards,
    "draw": _cards,
    "piles": _piles,
    "inn": _inn,
}

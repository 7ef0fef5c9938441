"""The setup of a game with real cards, a page at a time, each with its picture."""

from collections.abc import Callable, Sequence

from htpy import Node, b, div, h2, span

from referee.locale import N_, _
from referee.rules import constants
from referee.rules.cards import PEASANT, VALUES, Guest
from referee.rules.levels import Level
from referee.rules.real_moves import NextStepMove
from referee.rules.real_view import RealCardsView
from referee.words.lines import Line
from referee.words.setup import game_title
from referee.words.setup_steps import CARDS_TO_DRAW, JOIN, KEYS, PILES
from webapp.exchange import HtmlScreen
from webapp.parts.controls import choice_button, popup_button
from webapp.parts.lines import joined_text, paragraphs
from webapp.parts.pictures import art, card, card_back, icon
from webapp.screens import table_frame as frame
from webapp.screens.joining import join_title
from webapp.screens.stacking import stacking_screen
from webapp.screens.table_frame import OpenGame

_PICTURED = {
    CARDS_TO_DRAW: N_("Draw at random for Maurice the cards that the picture shows."),
    PILES: N_("Deal the others into piles, as in the picture."),
    KEYS: N_("Put these keys on the four rooms at the bottom of the board."),
}


def setup_screen(game: OpenGame, view: RealCardsView) -> HtmlScreen:
    """Render the current page of a game's setup."""
    announcement = joined_text([*game.scene.news.lines, *game.scene.question.guide])
    question = game.scene.question
    if question.stacking:
        return stacking_screen(game, question.stacking, announcement)
    help = NextStepMove.STACK in game.choices and choice_button(game.choices[NextStepMove.STACK], "strong")
    joining = view.following and not view.step and popup_button("join", "plain")[join_title()]
    title = game.key and span(".aside")[game_title(game.setup)]  # A game with no key yet has no seed either.
    inside = [_steps(question.guide), help, joining, title]
    steps = div(".story.steps")[div[inside]]
    return frame.framed_screen(
        game, "setup", _("Setup"), _picture(view, question.guide), steps, frame.main_button_of(game), announcement
    )


def _steps(page: Sequence[Line]) -> Node:
    """Return the heading and the steps, less the line on joining and the figures that the picture shows."""
    heading, *steps = page
    shown = dict.fromkeys(_without_pictured_figures(step) for step in steps if step.topic != JOIN)
    return [h2[heading.text], paragraphs(shown)]


def _without_pictured_figures(step: Line) -> Line:
    """Return a step that points to the picture, in place of one whose figures the picture shows."""
    return step._replace(text=_(_PICTURED[step.topic])) if step.topic in _PICTURED else step


def _picture(view: RealCardsView, page: Sequence[Line]) -> Node:
    """Draw the page's picture. A screen reader hears, in its place, the steps whose figures it shows."""
    name = view.setup_steps[view.step]
    alt_text = " ".join(step.text for step in page if step.topic in _PICTURED)
    aria = {"role": "img", "aria-label": alt_text} if alt_text else {"aria-hidden": "true"}
    return div(aria, class_=["cloth", "inn-setup" if name == "inn" else name])[_PICTURES[name](view.level)]


def _captioned(thing: Node, caption: str) -> Node:
    """Render a part of the picture over its caption."""
    return div(".lot")[span(".things")[thing], b[caption]]


def _cards_picture(level: Level) -> Node:
    """Render how many cards of each kind to draw for Maurice."""
    police = [(card(Guest(VALUES[1], True), caption=_("Police")), level.police)]
    others = [(card(Guest(value, False)), n) for value, n in zip(VALUES, level.values, strict=True)]
    return [_captioned(picture, f"× {n}") for picture, n in police + others if n]


def _piles_picture(level: Level) -> Node:
    """Render the piles that Maurice's deck is built from."""
    officer = bool(level.police) and card(Guest(VALUES[1], True), caption=_("Police"))
    piles = [
        _captioned([card_back(VALUES[0], caption="?"), officer], f"{size - 1} + 1" if officer else str(size))
        for size in level.pile_sizes
    ]
    return [_captioned(card(Guest(VALUES[0], False), caption="?"), _("Room {n}").format(n=1)), piles]


def _decks_picture(level: Level) -> Node:
    """Render where the two stacked decks go."""
    return [
        _captioned(card_back(VALUES[0], caption="?"), _("His deck")),
        _captioned(card(Guest(VALUES[0], False), caption="?"), _("Room {n}").format(n=1)),
        _captioned(card_back(VALUES[1], caption="?"), _("Entrance")),
    ]


def _inn_picture(_level: Level) -> Node:
    """Render what the player starts with."""
    keys: Node = [icon("own-key"), [icon("white-key")] * (constants.ROOMS - 1)]
    return [
        _captioned(span(".keys")[keys], _("Keys")),
        _captioned(icon("marker"), _("Marker")),
        _captioned([card(PEASANT)] * constants.PEASANTS_IN_HAND, _("Your hand")),
        _captioned(art("annexes/barn"), _("Barn")),
    ]


_PICTURES: dict[str, Callable[[Level], Node]] = {
    "stacked": _decks_picture,
    "set-aside": _cards_picture,
    "draw": _cards_picture,
    "piles": _piles_picture,
    "inn": _inn_picture,
}

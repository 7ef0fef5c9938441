"""The screen for stacking a seed's cards, one row of numbers at a time. The game's save keeps the player's place."""

from htpy import Node, b, div, h2, i, span

from referee.locale import _
from referee.rules.cards import Role
from referee.rules.real_moves import NextStepMove
from referee.rules.stacking import PILES
from referee.words.names import role_name
from referee.words.stacking import DRAWN, StackingStep, identifying_annex, pile_counts_title, sorted_roles
from webapp.exchange import HtmlScreen
from webapp.parts.controls import choice_button
from webapp.parts.lines import paragraphs
from webapp.parts.pictures import art, screen_reader_text
from webapp.screens import table_frame as frame
from webapp.screens.table_frame import OpenGame


def stacking_screen(game: OpenGame, step: StackingStep, announcement: str) -> HtmlScreen:
    """Render one step of stacking a seed's cards."""
    instructions = paragraphs(line for line in step.lines if line.topic != DRAWN)
    drawn = screen_reader_text(" ".join(line.text for line in step.lines if line.topic == DRAWN))
    picture = _row(step) if step.row else _counts(step) if step.counts else _sorted_cards_picture()
    board = div(".cloth.stacking", aria_hidden="true")[picture]
    again = bool(step.counts) and choice_button(game.choices[NextStepMove.STACK])
    side = div(".story.steps")[div[h2[step.title], instructions, drawn, again]]
    return frame.framed_screen(game, "setup stack", _("Setup"), board, side, frame.main_button_of(game), announcement)


def _sorted_cards_picture() -> Node:
    """Render the order into which the cards are first sorted."""
    return div(".order")[
        [
            div(class_=["kind", type])[[span[_sign(role), _name(role)] for role in roles]]
            for type, roles in sorted_roles().items()
        ]
    ]


def _sign(role: Role) -> Node:
    """Render what a role is recognised by: its value, and its annex where that is needed."""
    annex = identifying_annex(role)
    return [b[f"{role.value}F"], art(f"annexes/{annex.id}") if annex else None]


def _name(role: Role) -> Node:
    """Return a role's name and its copies. A narrow cell may break the name, but never the figure."""
    return div[role_name(role), role.copies > 1 and [" ", i[f"×{role.copies}"]]]


def _row(step: StackingStep) -> Node:
    """Render a row of pile numbers to deal to, and the plan of the piles."""
    groups = [div(".group")[[b[pile] for pile in group]] for group in step.row]
    return [div(".row")[groups], div(".nine.plan")[[span[pile] for pile in range(1, PILES + 1)]]]


def _counts(step: StackingStep) -> Node:
    """Render how many cards each pile should hold."""
    piles = [span[pile, b["–" if count is None else f"× {count}"]] for pile, count in enumerate(step.counts, 1)]
    return div(".lot")[b[pile_counts_title()], div(".nine")[piles]]

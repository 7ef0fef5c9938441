"""Instructions for stacking real cards in a seed's order, face down."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from referee.locale import N_, _, ngettext
from referee.rules.annexes import Annex
from referee.rules.aptitudes import CardType
from referee.rules.cards import Role
from referee.rules.levels import Level
from referee.rules.stacking import (
    PILES,
    ROW,
    ROWS,
    SORTED_PACK,
    DealingPass,
    StackingPlan,
    maurice_pile_count,
    pile_counts,
    rows_of,
)
from referee.words.effects import effects_text
from referee.words.lines import Line, LineStyle
from referee.words.names import annex_name, role_name, type_plural
from referee.words.text import capital, labelled, with_copies

DRAWN = "drawn"  # the topic of lines that a screen with pictures may leave out
_PASSES = (N_("First pass"), N_("Second pass"))


class StackingStep(NamedTuple):
    """One screen of instructions.

    It has a `row` of two groups to deal, or the piles' `counts` to check, or neither. A pile that is not to be counted
    has None.
    """

    title: str
    lines: tuple[Line, ...]
    row: tuple[DealingPass, ...] = ()
    counts: tuple[int | None, ...] = ()

    @property
    def page(self) -> tuple[Line, ...]:
        """The title as a heading, followed by the lines."""
        return Line(self.title, LineStyle.HEADING), *self.lines


def sorted_roles() -> dict[CardType, list[Role]]:
    """Return the roles of each type, in the order of the sorted pack."""
    roles = dict.fromkeys(card.role for card in SORTED_PACK)
    return {type: list(group) for type, group in groupby(roles, lambda role: role.type)}


def identifying_annex(role: Role) -> Annex | None:
    """Return the annex that identifies a role with only one card, whose name may differ in the player's box."""
    return role.annex if role.copies == 1 else None


def sort_title() -> str:
    return _("Sort the {n} travelers").format(n=len(SORTED_PACK))


def how_to_sort() -> str:
    return _(
        "Put the peasants aside. Make one face-up pile of the travelers, each card on top of the last, in this order: "
        "type by type, and from 8F to 26F."
    )


def turn_over_text() -> str:
    return _("Turn the pile over. This is your pack: from now on, every card stays face down.")


def pass_title(nth: int) -> str:
    """Return the heading of a dealing pass, counted from 0."""
    return _(_PASSES[nth])


def how_to_deal() -> str:
    """Explain how to deal the pack into nine piles."""
    return _(
        "Make room for nine piles, numbered like a phone's keys. For each number in turn, put the top card of your "
        "pack on that pile, face down."
    )


def pile_counts_title() -> str:
    return _("Cards in each pile")


def stacking_is_optional_text() -> str:
    return _(
        "Stack the cards only to draw a friend's travelers. For the same Maurice, let the referee deal this seed, or "
        "print its strip."
    )


def backs_warning() -> str:
    """Warn that the cards' backs could give Maurice's values away."""
    return _("Backs show values, so you could glimpse Maurice's: watch the numbers, and keep each pile squared.")


def identify_by_annex_text() -> str:
    return _("If the names differ in your box, tell the single 26F cards by their annexes.")


def counts_to_check(stacking: StackingPlan, nth: int) -> tuple[int | None, ...]:
    """Return the size of each pile after a pass, with None for a pile that must not be counted.

    After the last pass, counting Maurice's piles would show his values in order.
    """
    counts, maurice_piles = pile_counts(stacking.passes[nth]), maurice_pile_count(stacking.level) if nth else 0
    return tuple(count if pile > maurice_piles else None for pile, count in enumerate(counts, 1))


def how_to_check(stacking: StackingPlan, nth: int) -> str:
    """Explain how to check the piles' sizes after a pass."""
    count = _("Fan each pile out to count it, so that its order stays.")
    if nth:
        count = _("Count only piles {first} to {last}, by their edges: the other backs would show Maurice's values.")
    again = _("If a count is wrong, sort the cards and start again.")
    return f"{count.format(first=maurice_pile_count(stacking.level) + 1, last=PILES)} {again}"


def how_to_gather(stacking: StackingPlan, nth: int) -> list[str]:
    """Explain how to gather the piles after a pass. After the last one, they make the two decks."""
    if nth:
        return _how_to_lay_out(stacking.level)
    return [_("Gather the piles into one pack: pile 1 on pile 2, those on pile 3, and so on. Pile 1 ends up on top.")]


def _how_to_lay_out(level: Level) -> list[str]:
    """Explain how the last pass's piles become Maurice's deck and the Entrance."""
    last = maurice_pile_count(level)
    maurices = ngettext(
        "Pile {n} is Maurice's deck.", "Gather piles 1 to {n}, with pile 1 on top: they are Maurice's deck.", last
    )
    yours = _("Gather piles {first} to {last}, with pile {first} on top: they are your Entrance.")
    removal = ngettext(
        "Put its bottom card back in the box, unseen.",
        "Put its {n} bottom cards back in the box, unseen.",
        level.removed,
    )
    return [
        maurices.format(n=last) + " " + _("Turn its top card face up, in his room 1."),
        yours.format(first=last + 1, last=PILES) + (f" {removal.format(n=level.removed)}" if level.removed else ""),
    ]


def row_text(row: tuple[DealingPass, ...]) -> str:
    """Return a row of pile numbers, with a wide space between its groups."""
    return "    ".join(" ".join(map(str, group)) for group in row)


def stacking_steps(stacking: StackingPlan) -> list[StackingStep]:
    """Return every screen of instructions, in the order in which `rules.stacking.STEPS` names them."""
    return [_sorting_step(), *(step for nth in range(len(stacking.passes)) for step in _pass_steps(stacking, nth))]


def all_instructions(stacking: StackingPlan) -> Iterator[Line]:
    """Yield the instructions as one text, to be read from the top."""
    yield from _sorting_step().page
    for nth, piles in enumerate(stacking.passes):
        yield from (Line(pass_title(nth), LineStyle.HEADING), Line(_pass_intro_text(nth)))
        yield from (Line(row_text(row), LineStyle.VERBATIM) for row in rows_of(piles))
        yield from _gathering_step(stacking, nth).lines


def _sorting_step() -> StackingStep:
    types = (
        labelled(capital(type_plural(type)), ", ".join(with_copies(role_name(role), role.copies) for role in roles))
        for type, roles in sorted_roles().items()
    )
    order = (Line(how_to_sort()), *(Line(text, LineStyle.ITEM, DRAWN) for text in types), Line(turn_over_text()))
    return StackingStep(sort_title(), (*order, Line(identify_by_annex_text()), *_single_card_lines()))


def _single_card_lines() -> Iterator[Line]:
    """Yield each role that has only one card, with the annex that identifies it."""
    for roles in sorted_roles().values():
        for role in roles:
            if annex := identifying_annex(role):
                yield Line(f"{role_name(role)} ({annex_name(annex)}). {effects_text(annex)}", LineStyle.ITEM)


def _pass_intro_text(nth: int) -> str:
    return _("Deal the pack again, into nine new piles.") + f" {backs_warning()}" if nth else how_to_deal()


def _pass_steps(stacking: StackingPlan, nth: int) -> Iterator[StackingStep]:
    """Yield the screens of one dealing pass: one for each row, then one to check and gather."""
    for index, row in enumerate(rows_of(stacking.passes[nth])):
        title = _("{which}, row {n} of {rows}").format(which=pass_title(nth), n=index + 1, rows=ROWS)
        cards_left = _("You should have {n} cards in hand before this row.").format(n=len(SORTED_PACK) - index * ROW)
        intro = cards_left if index else _pass_intro_text(nth)
        yield StackingStep(title, (Line(intro), Line(row_text(row), LineStyle.VERBATIM, DRAWN)), row)
    yield _gathering_step(stacking, nth)


def _gathering_step(stacking: StackingPlan, nth: int) -> StackingStep:
    counts = counts_to_check(stacking, nth)
    title = (
        _("Cards in piles {first} to {last}").format(first=counts.count(None) + 1, last=PILES)
        if nth
        else pile_counts_title()
    )
    figures = labelled(title, ", ".join(str(count) for count in counts if count is not None) + ".")
    then = how_to_gather(stacking, nth)
    lines = (
        Line(figures, LineStyle.STRONG, DRAWN),
        *(Line(text, LineStyle.STEP) for text in [how_to_check(stacking, nth), *then]),
    )
    return StackingStep(_("{which}: check and gather").format(which=pass_title(nth)), lines, counts=counts)

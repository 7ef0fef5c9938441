"""What is said when looking back on a game."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from referee.locale import _, ngettext
from referee.rules.cards import Card, Guest
from referee.rules.scoring import Outcome
from referee.rules.view import View
from referee.words.aims import stabs_name
from referee.words.forecast import francs
from referee.words.lines import Bar, Block, Chart, Grid, Kind, Line
from referee.words.moves import in_room
from referee.words.names import guest_name
from referee.words.text import capital


class StabRow(NamedTuple):
    round: int
    room: int
    victim: Guest | Card
    cost: int
    foreseen: Fraction | None
    was_possible: bool | None = None  # known in a full game


def review_title() -> str:
    return _("Look back")


def not_finished() -> str:
    return _("This game is not over, and a look back could give his cards away. Finish it first.")


def chart(totals: Sequence[int], calm: Sequence[int], stabbed_in: Sequence[int]) -> list[Block]:
    """`calm` are his totals had nobody been stabbed."""
    bars = [
        Bar(str(round), total, max(0, unhindered - total), _stabs(stabbed_in.count(round)))
        for round, (total, unhindered) in enumerate(zip(totals, calm, strict=True), 1)
    ]
    legend = _("What he would also have had, with no stab.") if any(bar.paler for bar in bars) else ""
    return [Line(_("Maurice's total, round by round"), Kind.HEADING), Chart(bars, legend)]


def _stabs(stabs: int) -> str:
    return stabs_name(stabs) if stabs else ""


def ended_early() -> Line:
    return Line(_("The game ended early, so hindsight only counts what he had sold by then."))


def stabs_made(rows: Sequence[StabRow], calm: int, score: int) -> list[Block]:
    title = Line(_("What your stabs cost him"), Kind.HEADING)
    if not rows:
        return [title, Line(_("You stabbed nobody. To see why that matters, look up strategy in the rules."))]
    text = _("With no stab, he would have ended with {calm}F instead of {score}F.").format(calm=calm, score=score)
    if len(rows) > 1:
        text += " " + _("Each stab is credited with what it added to the earlier ones.")
    return [title, Line(text), _grid(rows), *_two_columns()]


def stabs_missed(rows: Sequence[StabRow], is_explained: bool) -> list[Block]:
    title = Line(_("The best stabs passed up"), Kind.HEADING)
    if not rows:
        return [title, Line(_("No other stab would have changed his score."))]
    return [
        title,
        Line(_("What one more stab would have cost him:")),
        _grid(rows),
        *([] if is_explained else _two_columns()),
    ]


def _grid(rows: Sequence[StabRow]) -> Grid:
    header = [_("round"), _("victim"), _("hindsight"), _("forecast"), _("possible")]
    cells = [
        [
            str(row.round),
            in_room(guest_name(row.victim), row.room),
            f"{row.cost}F",
            "" if row.foreseen is None else francs(row.foreseen),
            _("yes") if row.was_possible else _("no"),
        ]
        for row in rows
    ]
    width = len(header) - (rows[0].was_possible is None)
    return Grid(header[:width], [row[:width] for row in cells])


def _two_columns() -> list[Line]:
    return [Line(_("Hindsight knows all his cards. The forecast is the average that could be known in that round."))]


def bot_s_game(view: View, same_cards: bool) -> list[Block]:
    assert view.result
    outcome = {
        Outcome.WIN: _("It wins, with {money}F to Maurice's {maurice}F."),
        Outcome.DRAW: _("It draws, with {money}F."),
        Outcome.LOSS: _("It loses, with {money}F to Maurice's {maurice}F."),
    }[view.result.outcome].format(money=view.final_count.total, maurice=view.maurice.score)
    stabs = len(view.maurice.stabbed)
    stabbed = ngettext("It stabs {n} guest.", "It stabs {n} guests.", stabs) if stabs else _("It stabs nobody.")
    fairness = (
        _("It had the same two decks, and did not know their order.")
        if same_cards
        else _("It met the same Maurice, unseen, but its own travelers came in another order than yours.")
    )
    return [_bot_title(), Line(f"{outcome} {stabbed.format(n=stabs)} {fairness}")]


def no_seed() -> list[Block]:
    return [_bot_title(), Line(_("This game has no seed, so the bot cannot play it."))]


def _bot_title() -> Line:
    return Line(_("Our best bot on this seed"), Kind.HEADING)


def moves_title(any_found: bool, is_tutorial: bool) -> list[Block]:
    text = _("The bot judges each move on what you could see then, with no hindsight. Its rating is an estimate.")
    if not any_found:
        text = _("The bot finds nothing clearly better than the moves that you played.")
    if is_tutorial:
        text = (f"{text} " if any_found else "") + _("The lessons' moves are there to teach, and are not rated.")
    return [Line(_("The moves that lost most"), Kind.HEADING), Line(text)]


def regret(round_number: int, played: str, better: list[str], why: str, margin: float | None) -> list[Block]:
    """`better` is a move, and perhaps the one to follow it. With no `margin`, the move played lost the game."""
    instead = _("Better: {move}, then {next}.") if better[1:] else _("Better: {move}.")
    cost = _("It lost the game.") if margin is None else ""
    if margin is not None and round(margin) > 0:
        cost = _("The bot puts its cost at about {n}F.").format(n=round(margin))
    return [
        Line(_("Round {round}: {move}.").format(round=round_number, move=played), Kind.STRONG),
        Line(" ".join(filter(None, [cost, instead.format(move=better[0], next=better[-1]), capital(why)]))),
    ]

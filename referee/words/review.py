"""The sentences of a game's review."""

from collections.abc import Sequence
from typing import NamedTuple

from referee.locale import _, ngettext
from referee.rules.cards import Card, Guest
from referee.rules.scoring import Outcome, ResultReason
from referee.rules.view import View
from referee.words.aims import stab_count_text
from referee.words.history import loss_text
from referee.words.lines import Bar, Block, Chart, Line, LineStyle
from referee.words.moves import in_room
from referee.words.names import guest_name
from referee.words.text import capital


class StabFacts(NamedTuple):
    """A stab that was made or missed, with what it costs Maurice."""

    round: int
    room: int
    victim: Guest | Card
    cost: int  # the francs that it takes off Maurice's final score

    def fill(self, sentence: str) -> Line:
        """Return a list item, made by filling a sentence's fields with this stab's facts."""
        victim = in_room(guest_name(self.victim), self.room)
        return Line(sentence.format(round=self.round, victim=victim, francs=abs(self.cost)), LineStyle.ITEM)


def review_title() -> str:
    return _("Review")


def not_finished_text() -> str:
    """Say that a game cannot be reviewed until it is over."""
    return _("This game is not over, and a review could give Maurice's cards away. Finish it first.")


def bot_is_playing_text() -> str:
    return _("The bot is playing this deal…")


def maurice_score_chart(totals: Sequence[int], unstabbed: Sequence[int], stabbed_in: Sequence[int]) -> list[Block]:
    """Chart Maurice's total after each round, beside what it would have been had nobody been stabbed."""
    bars = [
        Bar(str(round), total, max(0, unhindered - total), _stab_count_note(stabbed_in.count(round)))
        for round, (total, unhindered) in enumerate(zip(totals, unstabbed, strict=True), 1)
    ]
    legend = _("What he would also have had, with no stab.") if any(bar.extra_francs for bar in bars) else ""
    return [Line(_("Maurice's total, round by round"), LineStyle.HEADING), Chart(bars, legend)]


def _stab_count_note(stabs: int) -> str:
    """Return the note on a round's bar: its number of stabs, or nothing."""
    return stab_count_text(stabs) if stabs else ""


def ended_early_line() -> Line:
    return Line(_("The game ended early, so these figures only count what he had sold by then."))


def describe_stabs_made(stabs: Sequence[StabFacts], unstabbed: int, score: int) -> list[Block]:
    """Say what each of the player's stabs did. `unstabbed` is Maurice's final score had nobody been stabbed."""
    title = Line(_("What your stabs cost him"), LineStyle.HEADING)
    if not stabs:
        return [title, Line(_("You stabbed nobody. To see why that matters, look up strategy in the rules."))]
    text = _("With no stab, he would have ended with {unstabbed}F instead of {score}F.")
    if unstabbed == score:
        text = _("With no stab, he would have ended with the same {score}F.")
    return [title, Line(text.format(unstabbed=unstabbed, score=score)), *map(_describe_stab_made, stabs)]


def _describe_stab_made(stab: StabFacts) -> Line:
    if stab.cost < 0:
        return stab.fill(_("Round {round}: stabbing {victim} gained him {francs}F."))
    if stab.cost == 0:
        return stab.fill(_("Round {round}: stabbing {victim} cost him nothing."))
    return stab.fill(_("Round {round}: stabbing {victim} cost him {francs}F."))


def describe_stabs_missed(stabs: Sequence[StabFacts], has_real_cards: bool) -> list[Block]:
    """Name the stabs that were passed up. In a game with no cards, each of them must have been possible."""
    if has_real_cards:
        title = _("What one more stab would have cost him")
        sentence = _("Round {round}: losing {victim} would have cost him {francs}F.")
        note = _("The referee does not see your hand, so it cannot tell whether you could have paid for these.")
        if not stabs:
            note = _("The referee found no missed stab that would have lowered his score.")
    else:
        title = _("Stabs that you passed up")
        sentence = _("Round {round}: you could have stabbed {victim}, and cost him {francs}F.")
        note = _("Each figure is for that stab alone, added to those that you made.")
        if not stabs:
            note = _("The referee found no missed stab that you could safely have made to lower his score.")
    return [Line(title, LineStyle.HEADING), *(stab.fill(sentence) for stab in sorted(stabs)), Line(note)]


def describe_bot_game(view: View, same_cards: bool) -> list[Block]:
    """Say how the bot did on the same seed, from its final position."""
    assert view.result
    outcome = {
        Outcome.WIN: _("It wins, with {money}F to Maurice's {maurice}F."),
        Outcome.DRAW: _("It draws, with {money}F."),
        Outcome.LOSS: _("It loses, with {money}F to Maurice's {maurice}F."),
    }[view.result.outcome].format(money=view.money_if_scored.total, maurice=view.maurice.score)
    if view.result.reason is not ResultReason.MONEY:
        outcome = _("Its game is {lost}.").format(lost=loss_text(view.result.reason))
    stabs = len(view.maurice.stabbed)
    stabbed = ngettext("It makes {n} stab.", "It makes {n} stabs.", stabs) if stabs else _("It stabs nobody.")
    fairness = (
        _("It had the same two decks, and did not know their order.")
        if same_cards
        else _("It met the same Maurice, unseen, but its own travelers came in another order than yours.")
    )
    return [_bot_title(), Line(f"{outcome} {stabbed.format(n=stabs)} {fairness}")]


def no_seed_blocks() -> list[Block]:
    """Say that the bot cannot play this game, since it has no seed."""
    return [_bot_title(), Line(_("This game has no seed, so the bot cannot play it."))]


def _bot_title() -> Line:
    return Line(_("Our best bot on this seed"), LineStyle.HEADING)


def worst_moves_intro(any_found: bool, is_tutorial: bool) -> list[Block]:
    """Return the heading and the opening line of the section on the moves that lost most."""
    text = _("The bot judges each move on what you could see then, with no hindsight. Its rating is an estimate.")
    if not any_found:
        text = _("The bot finds nothing clearly better than the moves that you played.")
    if is_tutorial:
        text = (f"{text} " if any_found else "") + _("The lessons' moves are there to teach, and are not rated.")
    return [Line(_("The moves that lost most"), LineStyle.HEADING), Line(text)]


def describe_mistake(round_number: int, played: str, better: list[str], why: str, margin: float | None) -> list[Block]:
    """Describe a move that the bot would not have played: its cost, a better one, and why.

    `better` is a move, and perhaps the one to follow it. With no `margin`, the move played lost the game.
    """
    instead = _("Better: {move}, then {next}.") if better[1:] else _("Better: {move}.")
    cost = _("It lost the game.") if margin is None else ""
    if margin is not None and round(margin) > 0:
        cost = _("The bot puts its cost at about {n}F.").format(n=round(margin))
    return [
        Line(_("Round {round}: {move}.").format(round=round_number, move=played), LineStyle.STRONG),
        Line(" ".join(filter(None, [cost, instead.format(move=better[0], next=better[-1]), capital(why)]))),
    ]

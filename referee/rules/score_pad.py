"""The score pad on which a player with real cards enters their final scoring, one line at a time."""

from typing import NamedTuple

from referee.rules.annexes import Annex, EffectKind
from referee.rules.cards import TRAVELERS
from referee.rules.constants import CHECK, TRACK_LIMIT
from referee.rules.errors import IllegalMove
from referee.rules.house_rules import DEFAULT_RULES, Rules
from referee.rules.levels import MOST_BURIALS
from referee.rules.question_kinds import QuestionKind
from referee.rules.real_moves import EnterScoreLine, EnterScoringAnnexes
from referee.rules.scoring import MoneyCount, Result, count_money, final_result

# A hundred checks or more are a sum in francs, typed by mistake.
_MAXIMUMS = {"track": 9999, "checks": 99, "buried": MOST_BURIALS, "unburied": MOST_BURIALS}
_UNLIKELY_CHECKS = 30


def checks_if_francs(number: int) -> int | None:
    """Convert a number entered as checks from francs to checks, or return None unless it looks like francs."""
    return number // CHECK if number >= _UNLIKELY_CHECKS and not number % CHECK else None


class ScorePad(NamedTuple):
    """The lines of the player's final scoring. A line that is still blank is None."""

    rules: Rules = DEFAULT_RULES
    track: int | None = None
    checks: int | None = None
    annexes: tuple[Annex, ...] | None = None
    exit: tuple[int, ...] = ()  # for each annex that counts the Exit, its type's cards there
    buried: int | None = None
    unburied: int | None = None

    @property
    def counted_annex(self) -> Annex | None:
        """The next annex whose cards in the Exit must be counted."""
        return next(iter(self._annexes_counting_exit[len(self.exit) :]), None)

    @property
    def question(self) -> QuestionKind | None:
        """The first line that is still blank, or None if the pad is complete."""
        lines = {
            QuestionKind.TRACK: self.track is None,
            QuestionKind.CHECKS: self.checks is None,
            QuestionKind.ANNEXES: self.annexes is None,
            QuestionKind.EXIT: self.counted_annex,
            QuestionKind.BURIED: self.buried is None,
            QuestionKind.UNBURIED: self.unburied is None,
        }
        return next((line for line, blank in lines.items() if blank), None)

    def most(self, line: str) -> int:
        """Return the highest number that a line accepts."""
        if line == QuestionKind.EXIT and (annex := self.counted_annex):
            return sum(card.type is annex.type for card in TRAVELERS) - 1  # one of them is the annex
        if line == QuestionKind.TRACK and not self.rules.endless_track:
            return TRACK_LIMIT
        return _MAXIMUMS[line]

    def enter(self, move: EnterScoreLine | EnterScoringAnnexes) -> "ScorePad":
        """Return the pad with its next line filled by a move. Raises IllegalMove if the move is for another line."""
        if isinstance(move, EnterScoringAnnexes) and self.question == "annexes":
            return self._replace(annexes=tuple(dict.fromkeys(move.annexes)))
        if isinstance(move, EnterScoreLine) and self.question == move.line:
            return self.with_number(move.line, move.number)
        raise IllegalMove("not-now", text=str(move))

    def with_number(self, line: str, number: int) -> "ScorePad":
        """Return the pad with a number on one line. Raises IllegalMove if the number is too high."""
        if number > (most := self.most(line)):
            reason = "track-limit" if (line, most) == ("track", TRACK_LIMIT) else "count-too-high"
            raise IllegalMove("too-many-checks" if line == QuestionKind.CHECKS else reason, number=number, most=most)
        return self._replace(**{line: (*self.exit, number) if line == QuestionKind.EXIT else number})  # type: ignore[arg-type]

    @property
    def moves(self) -> list[EnterScoreLine | EnterScoringAnnexes]:
        """The moves that would fill in a blank pad like this one."""
        first, last = (
            [EnterScoreLine(line, getattr(self, line) or 0) for line in pair]
            for pair in (("track", "checks"), ("buried", "unburied"))
        )
        return [*first, EnterScoringAnnexes(self.annexes or ()), *(EnterScoreLine("exit", n) for n in self.exit), *last]

    @property
    def in_exit(self) -> dict[Annex, int]:
        """The number of cards in the Exit that was entered for each annex that counts them."""
        return dict(zip(self._annexes_counting_exit, self.exit, strict=False))

    def number_asked_by(self, other: "ScorePad") -> int | None:
        """Return this pad's number on the other pad's first blank line, if that line takes a number."""
        line = other.question
        if line == QuestionKind.EXIT and other.counted_annex:
            return self.in_exit.get(other.counted_annex)
        return None if line in (None, "annexes") else getattr(self, line or "")

    def completed_from(self, other: "ScorePad") -> "ScorePad":
        """Return this pad with its blank lines filled from another pad, as far as that one has answers."""
        score_pad = self
        while line := score_pad.question:
            if line == QuestionKind.ANNEXES and other.annexes is not None:
                score_pad = score_pad.enter(EnterScoringAnnexes(other.annexes))
            elif (number := other.number_asked_by(score_pad)) is not None:
                score_pad = score_pad.with_number(line, number)
            else:
                break
        return score_pad

    @property
    def money(self) -> MoneyCount:
        exit = {annex.type: n for annex, n in self.in_exit.items() if annex.type}
        return count_money(self.track or 0, self.checks or 0, self.annexes or (), exit, self.rules)

    def result(self, maurice: int, goal: int) -> Result:
        """Return the game's result, given Maurice's score and the number of burials required."""
        buried, unburied = self.buried or 0, self.unburied or 0
        return final_result(money=self.money.total, maurice=maurice, buried=buried, goal=goal, unburied=unburied)

    @property
    def _annexes_counting_exit(self) -> list[Annex]:
        return [annex for annex in self.annexes or () if annex.amount(EffectKind.FRANCS_PER_EXIT)]

"""The player's final count, filled in one line at a time."""

from collections.abc import Collection
from typing import NamedTuple

from referee.rules.annexes import ANNEXES, Annex, Power
from referee.rules.cards import TRAVELERS
from referee.rules.errors import IllegalMove
from referee.rules.figures import TRACK_LIMIT
from referee.rules.house_rules import HouseRule
from referee.rules.levels import MOST_BURIALS
from referee.rules.scoring import END_ANNEXES, Count, Result, count_money, verdict

# A hundred checks or more are a sum in francs, typed by mistake.
_MOST = {"track": 9999, "checks": 99, "buried": MOST_BURIALS, "unburied": MOST_BURIALS}


class CountSheet(NamedTuple):
    house_rules: Collection[HouseRule] = ()
    track: int | None = None
    checks: int | None = None
    annexes: tuple[Annex, ...] | None = None
    exit: tuple[int, ...] = ()  # for each annex that counts the Exit, its type's cards there
    buried: int | None = None
    unburied: int | None = None

    @property
    def counted_annex(self) -> Annex | None:
        """The next annex whose cards in the Exit must be counted."""
        return next(iter(self._counting_exit[len(self.exit) :]), None)

    @property
    def question(self) -> str | None:
        """The first line that is still blank."""
        lines = {
            "track": self.track is None,
            "checks": self.checks is None,
            "annexes": self.annexes is None,
            "exit": self.counted_annex,
            "buried": self.buried is None,
            "unburied": self.unburied is None,
        }
        return next((line for line, blank in lines.items() if blank), None)

    def enter(self, move: str) -> "CountSheet":
        """The sheet with its next line filled, by a move such as `track 34` or `annexes park greenhouse`."""
        line, *words = move.split() or [""]
        if line == self.question == "annexes" and all(ANNEXES.get(word) in END_ANNEXES for word in words):
            return self._replace(annexes=tuple(ANNEXES[word] for word in dict.fromkeys(words)))
        if line != self.question or line == "annexes" or len(words) != 1 or not words[0].isdecimal():
            raise IllegalMove("not-now", text=move)
        return self.with_number(line, int(words[0]))

    def with_number(self, line: str, number: int) -> "CountSheet":
        if line == "track" and number > TRACK_LIMIT and HouseRule.UNLIMITED_WEALTH not in self.house_rules:
            raise IllegalMove("track-limit", most=TRACK_LIMIT)
        annex = self.counted_annex if line == "exit" else None
        most = sum(card.type is annex.type for card in TRAVELERS) - 1 if annex else _MOST[line]
        if number > most:
            raise IllegalMove("too-many-checks" if line == "checks" else "count-too-high", number=number, most=most)
        return self._replace(exit=(*self.exit, number)) if annex else self._replace(**{line: number})  # type: ignore[arg-type]

    @property
    def money(self) -> Count:
        exit = {annex.type: n for annex, n in zip(self._counting_exit, self.exit, strict=False) if annex.type}
        return count_money(self.track or 0, self.checks or 0, self.annexes or (), exit, self.house_rules)

    def result(self, maurice: int, goal: int) -> Result:
        buried, unburied = self.buried or 0, self.unburied or 0
        return verdict(money=self.money.total, maurice=maurice, buried=buried, goal=goal, unburied=unburied)

    @property
    def _counting_exit(self) -> list[Annex]:
        return [annex for annex in self.annexes or () if annex.amount(Power.FRANCS_PER_EXIT)]

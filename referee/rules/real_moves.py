"""The moves by which a player with real cards reports to the referee. docs/programmers/saves.md has their notation."""

from dataclasses import dataclass
from enum import StrEnum

from referee.rules.annexes import ANNEXES, Annex
from referee.rules.cards import GUESTS, Guest
from referee.rules.errors import IllegalMove
from referee.rules.moves import Stab
from referee.rules.scoring import END_ANNEXES, SUDDEN_LOSSES, ResultReason


class NextStepMove(StrEnum):
    """A move with no arguments that advances the game.

    It ends a step of the setup, the welcome, the actions or the round; or it skips the scoring; or it begins stacking.
    """

    READY = "ready"
    ACT = "act"
    INVESTIGATE = "investigate"
    CLOSE = "close"
    SKIP = "skip"
    STACK = "stack"


@dataclass(frozen=True)
class RevealCard:
    """The move that enters the top card of a deck that the player built for Maurice."""

    card: Guest

    def __str__(self) -> str:
        return f"card {self.card}"


@dataclass(frozen=True)
class Burial:
    """The move that buries a peasant, the nth stabbed corpse still unburied (from 1), or else any other traveler."""

    peasant: bool = False
    stabbed: int | None = None

    def __str__(self) -> str:
        return "bury peasant" if self.peasant else "bury" if self.stabbed is None else f"bury stabbed {self.stabbed}"


@dataclass(frozen=True)
class RemovedStabOrBurial:
    """A fix's change: the nth of a round's stabs and burials, counted from 1, never happened."""

    nth: int

    def __str__(self) -> str:
        return f"remove {self.nth}"


@dataclass(frozen=True)
class SkippedCard:
    """A fix's change: a round's card was never entered. It goes in, and the later cards move one round on."""

    card: Guest

    def __str__(self) -> str:
        return f"add {self.card}"


@dataclass(frozen=True)
class RepeatedCard:
    """A fix's change: a round's card was entered twice. It goes, and the later cards move one round back."""

    def __str__(self) -> str:
        return "no card"


@dataclass(frozen=True)
class ReplacedCardList:
    """A fix's change: these cards, from Maurice's first, replace all those that were entered."""

    cards: tuple[Guest, ...]

    def __str__(self) -> str:
        return " ".join(["cards", *map(str, self.cards)])


CardListChange = SkippedCard | RepeatedCard | ReplacedCardList
FixChange = RevealCard | Stab | Burial | RemovedStabOrBurial | CardListChange


@dataclass(frozen=True)
class Fix:
    """A fix of an earlier round: of its card, or of a stab or a burial. The later moves stay.

    `answers` are the player's answers to the questions that the fix raises, in the order in which they are asked.
    """

    round: int
    change: FixChange
    answers: tuple[int, ...] = ()

    def __str__(self) -> str:
        change = self.change.card if isinstance(self.change, RevealCard) else self.change
        answers = ["then", *self.answers] if self.answers else []
        return " ".join(map(str, ["fix", self.round, change, *answers]))

    def with_answer(self, answer: int) -> "Fix":
        """Return this fix with one more answer."""
        return Fix(self.round, self.change, (*self.answers, answer))


@dataclass(frozen=True)
class ReportLoss:
    """The move that reports a sudden loss, to the police or for unpaid wages."""

    reason: ResultReason

    def __str__(self) -> str:
        return f"lose {self.reason}"


@dataclass(frozen=True)
class EnterScoreLine:
    """The move that enters a number on one line of the score pad."""

    line: str
    number: int

    def __str__(self) -> str:
        return f"{self.line} {self.number}"


@dataclass(frozen=True)
class EnterScoringAnnexes:
    """The move that enters on the score pad the player's annexes that pay at the end."""

    annexes: tuple[Annex, ...] = ()

    def __str__(self) -> str:
        return " ".join(["annexes", *(annex.id for annex in self.annexes)])


RealMove = NextStepMove | RevealCard | Fix | Stab | Burial | ReportLoss | EnterScoreLine | EnterScoringAnnexes


def parse_real_move(text: str) -> RealMove:
    """Return the move for a notation that `str(move)` wrote. Raises IllegalMove if it is not one."""
    match text.split():
        case [word] if word in list(NextStepMove):
            return NextStepMove(word)
        case ["card", card] if card in GUESTS:
            return RevealCard(GUESTS[card])
        case ["fix", round, *words] if _is_number(round) and (fix := _parse_fix(int(round), " ".join(words))):
            return fix
        case ["stab", room] if _is_number(room):
            return Stab(int(room))
        case ["bury"] | ["bury", "peasant"] as words:
            return Burial(peasant="peasant" in words)
        case ["bury", "stabbed", nth] if _is_number(nth):
            return Burial(stabbed=int(nth))
        case ["lose", reason] if reason in SUDDEN_LOSSES:
            return ReportLoss(ResultReason(reason))
        case ["annexes", *ids] if all(ANNEXES.get(id) in END_ANNEXES for id in ids):
            return EnterScoringAnnexes(tuple(ANNEXES[id] for id in ids))
        case ["track" | "checks" | "exit" | "buried" | "unburied" as line, number] if _is_number(number):
            return EnterScoreLine(line, int(number))
    raise IllegalMove("not-now", text=text)


def _parse_fix(round: int, text: str) -> Fix | None:
    """Parse the notation that follows `fix` and its round, or return None if it is not valid."""
    change_text, _then, answers = text.partition(" then ")
    change: RealMove | FixChange | None = None
    match change_text.split():
        case [card] if card in GUESTS:
            change = RevealCard(GUESTS[card])
        case ["add", card] if card in GUESTS:
            change = SkippedCard(GUESTS[card])
        case ["no", "card"]:
            change = RepeatedCard()
        case ["cards", *cards] if all(card in GUESTS for card in cards):
            change = ReplacedCardList(tuple(GUESTS[card] for card in cards))
        case ["remove", nth] if _is_number(nth):
            change = RemovedStabOrBurial(int(nth))
        case ["stab" | "bury", *_others]:
            change = parse_real_move(change_text)
    if not isinstance(change, FixChange) or not all(map(_is_number, answers.split())):
        return None
    return Fix(round, change, tuple(map(int, answers.split())))


def _is_number(word: str) -> bool:
    return word.isdecimal() and len(word) < 1000  # int() refuses a few thousand digits.

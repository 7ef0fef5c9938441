"""What a player with real cards tells the referee. `str(move)` is the notation of docs/programmers/saves.md."""

from dataclasses import dataclass
from enum import StrEnum

from referee.rules.annexes import ANNEXES, Annex
from referee.rules.cards import GUESTS, Guest
from referee.rules.errors import IllegalMove
from referee.rules.moves import Stab
from referee.rules.scoring import END_ANNEXES, SUDDEN_LOSSES, Reason


class Onward(StrEnum):
    """A step of the setup, the welcome, the actions or the round is over; the count is left out; or stacking begins."""

    READY = "ready"
    ACT = "act"
    INVESTIGATE = "investigate"
    CLOSE = "close"
    SKIP = "skip"
    STACK = "stack"


@dataclass(frozen=True)
class Reveal:
    """The top card of a deck that the player built for Maurice."""

    card: Guest

    def __str__(self) -> str:
        return f"card {self.card}"


@dataclass(frozen=True)
class Burial:
    """It buries a peasant, the nth stabbed corpse still unburied (from 1), or else any other traveler."""

    peasant: bool = False
    stabbed: int | None = None

    def __str__(self) -> str:
        return "bury peasant" if self.peasant else "bury" if self.stabbed is None else f"bury stabbed {self.stabbed}"


@dataclass(frozen=True)
class Removal:
    """The nth of a round's stabs and burials, counted from 1, never happened."""

    nth: int

    def __str__(self) -> str:
        return f"remove {self.nth}"


@dataclass(frozen=True)
class SkippedCard:
    """The card of a round was never entered. It goes in, and the later cards move one round on."""

    card: Guest

    def __str__(self) -> str:
        return f"add {self.card}"


@dataclass(frozen=True)
class RepeatedCard:
    """The card of a round was entered twice. It goes, and the later cards move one round back."""

    def __str__(self) -> str:
        return "no card"


@dataclass(frozen=True)
class AllCards:
    """All of Maurice's cards so far, from the first. They replace those that were entered."""

    cards: tuple[Guest, ...]

    def __str__(self) -> str:
        return " ".join(["cards", *map(str, self.cards)])


CardListChange = SkippedCard | RepeatedCard | AllCards
Change = Reveal | Stab | Burial | Removal | CardListChange


@dataclass(frozen=True)
class Mend:
    """A fix of an earlier round: of its card, or of a stab or a burial. What came after it stays.

    The `answers` settle what this leaves in doubt, in the order in which `mending` asks.
    """

    round: int
    change: Change
    answers: tuple[int, ...] = ()

    def __str__(self) -> str:
        change = self.change.card if isinstance(self.change, Reveal) else self.change
        answers = ["then", *self.answers] if self.answers else []
        return " ".join(map(str, ["fix", self.round, change, *answers]))

    def answered(self, answer: int) -> "Mend":
        return Mend(self.round, self.change, (*self.answers, answer))


@dataclass(frozen=True)
class Lose:
    reason: Reason

    def __str__(self) -> str:
        return f"lose {self.reason}"


@dataclass(frozen=True)
class CountLine:
    """A number for one line of the final count."""

    line: str
    number: int

    def __str__(self) -> str:
        return f"{self.line} {self.number}"


@dataclass(frozen=True)
class CountAnnexes:
    """The player's annexes that pay at the end."""

    annexes: tuple[Annex, ...] = ()

    def __str__(self) -> str:
        return " ".join(["annexes", *(annex.id for annex in self.annexes)])


RealMove = Onward | Reveal | Mend | Stab | Burial | Lose | CountLine | CountAnnexes


def parse_real_move(text: str) -> RealMove:
    """Reads back what `str()` writes."""
    match text.split():
        case [word] if word in list(Onward):
            return Onward(word)
        case ["card", card] if card in GUESTS:
            return Reveal(GUESTS[card])
        case ["fix", round, *words] if _is_number(round) and (mend := _mend(int(round), " ".join(words))):
            return mend
        case ["stab", room] if _is_number(room):
            return Stab(int(room))
        case ["bury"] | ["bury", "peasant"] as words:
            return Burial(peasant="peasant" in words)
        case ["bury", "stabbed", nth] if _is_number(nth):
            return Burial(stabbed=int(nth))
        case ["lose", reason] if reason in SUDDEN_LOSSES:
            return Lose(Reason(reason))
        case ["annexes", *ids] if all(ANNEXES.get(id) in END_ANNEXES for id in ids):
            return CountAnnexes(tuple(ANNEXES[id] for id in ids))
        case ["track" | "checks" | "exit" | "buried" | "unburied" as line, number] if _is_number(number):
            return CountLine(line, int(number))
    raise IllegalMove("not-now", text=text)


def _mend(round: int, text: str) -> Mend | None:
    said, _then, answers = text.partition(" then ")
    change: RealMove | Change | None = None
    match said.split():
        case [card] if card in GUESTS:
            change = Reveal(GUESTS[card])
        case ["add", card] if card in GUESTS:
            change = SkippedCard(GUESTS[card])
        case ["no", "card"]:
            change = RepeatedCard()
        case ["cards", *cards] if all(card in GUESTS for card in cards):
            change = AllCards(tuple(GUESTS[card] for card in cards))
        case ["remove", nth] if _is_number(nth):
            change = Removal(int(nth))
        case ["stab" | "bury", *_others]:
            change = parse_real_move(said)
    if not isinstance(change, Change) or not all(map(_is_number, answers.split())):
        return None
    return Mend(round, change, tuple(map(int, answers.split())))


def _is_number(word: str) -> bool:
    return word.isdecimal() and len(word) < 1000  # int() refuses a few thousand digits

"""The compiled trainer, as Python sees it."""

import ctypes
import os
import subprocess
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from referee.lab.bots.features import INPUTS, TRAINED_RULES
from referee.lab.bots.outlook import Outlook
from referee.lab.bots.weights import COUNT, FIRST, ONE, decode, encode
from referee.rules.cards import PEASANT, ROLES, Card
from referee.rules.levels import Level
from referee.rules.view import View
from tools.selfplay.tables import ACTIONS, SCALES, header

COMPILER = os.environ.get("CC", "cc")
FAST = ("-O3", "-march=native", "-ffast-math", "-fno-finite-math-only", "-ffp-contract=fast")
_MOST_MOVES = 4096


class Marks(NamedTuple):
    games: float
    wins: float
    margin: float  # this and the money are summed over the games that were counted
    money: float
    forfeits: float


class Trainer:
    """Each is compiled to a library of its own, so that several can work at once."""

    def __init__(self, folder: Path, seed: int = 1, flags: Sequence[str] = FAST) -> None:
        (folder / "tables.h").write_text(header())
        source, library = Path(__file__).with_name("train.c"), folder / f"train-{seed}.so"
        subprocess.run([COMPILER, *flags, "-shared", "-fPIC", "-I", folder, source, "-o", library, "-lm"], check=True)
        self._c = ctypes.CDLL(str(library))
        self._c.begin.restype = ctypes.c_void_p
        self._weights = (ctypes.c_float * COUNT).from_address(self._c.begin(seed))
        self._scales = [scale for scale in SCALES for _ in range(FIRST)] + [1.0] * (COUNT - INPUTS * FIRST)

    def load(self, weights: bytes) -> None:
        self._weights[:] = [n / ONE / scale for n, scale in zip(decode(weights), self._scales, strict=True)]

    def dump(self) -> bytes:
        numbers = [round(w * scale * ONE) for w, scale in zip(self._weights, self._scales, strict=True)]
        return encode(numbers)

    def practise(self, levels: Sequence[Level], rate: float) -> None:
        """Play a game at each level, and learn from it."""
        self._c.practise(_shorts(n for level in levels for n in _level(level)), len(levels), ctypes.c_float(rate))

    def share_with(self, others: Sequence["Trainer"]) -> None:
        """All go on from the mean of their weights."""
        nets = [ctypes.addressof(trainer._weights) for trainer in (self, *others)]
        self._c.average((ctypes.c_void_p * len(nets))(*nets), len(nets))

    def examine(self, level: Level, games: int) -> Marks:
        marks = (ctypes.c_float * len(Marks._fields))()
        self._c.examine(_shorts(_level(level)), games, marks)
        return Marks(*marks)

    def describe_moves(self, view: View) -> list[list[float]]:
        """Gives each move's ending if it has one, its standing, its margin and chance, and its inputs."""
        width = 4 + INPUTS
        out = (ctypes.c_float * (_MOST_MOVES * width))()
        moves = self._c.describe_moves(_shorts(_position(view)), out)
        return [out[at * width : (at + 1) * width] for at in range(moves)]

    def describe_welcome(self, view: View, arrivals: Sequence[Card]) -> list[int]:
        """Gives the role in each room once four travelers have come to an empty inn, then the track and the checks."""
        out = _shorts([0] * (len(arrivals) + 2))
        self._c.describe_welcome(_shorts(_position(view)), _shorts(_roles(arrivals)), out)
        return list(out)


def _shorts(numbers: Iterable[int]) -> "ctypes.Array[ctypes.c_short]":
    listed = list(numbers)
    return (ctypes.c_short * len(listed))(*listed)


def _level(level: Level) -> list[int]:
    return [*level.values, level.police, level.burials]


def _by_role(cards: Iterable[Card]) -> list[int]:
    counts = Counter(card.role for card in cards)
    return [counts[role] for role in ROLES.values()]


def _roles(cards: Iterable[Card | None]) -> list[int]:
    return [card.role.index if card else -1 for card in cards]


def _position(view: View) -> list[int]:
    """The fields of position.h's Position."""
    inn, powers, maurice, outlook = view.inn, view.inn.powers, view.maurice, Outlook.of(view)
    corpses = Counter(4 if card.role is PEASANT else card.rank for card in inn.corpses)
    return [
        *_by_role(inn.hand), *_by_role(view.exit), *_by_role(inn.builders), *(corpses[kind] for kind in range(5)),
        *_roles(inn.rooms), *inn.keys, *inn.services, *_roles(maurice.rooms),
        *(rule in view.house_rules for rule in TRAINED_RULES),
        *(powers.discounts[action] for action in ACTIONS), *(action in powers.any_number for action in ACTIONS),
        *(action in powers.accomplices_return for action in ACTIONS), powers.peasants, powers.rent, powers.spared_wages,
        len(inn.bistro), sum(inn.free_graves.values()), view.level.burials - view.buried, inn.track, inn.checks,
        view.actions, view.free_stab, view.rounds_left, view.entrance, *_roles([maurice.cellar]), maurice.score,
        *outlook.entrance, outlook.officers, *outlook.travelers, outlook.maurice_score(view), 0,
    ]  # fmt: skip

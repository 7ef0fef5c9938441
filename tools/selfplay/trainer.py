"""The self-play trainer: it compiles the C code of this folder, and calls it."""

import ctypes
import os
import subprocess
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from referee.lab.bots import deck_forecast, features, network
from referee.lab.bots.deck_forecast import ExpectedDeckContents
from referee.lab.bots.features import INPUTS, TRAINED_RULES
from referee.lab.bots.weights import COUNT, FIRST, ONE, SECOND, decode, encode
from referee.rules import constants
from referee.rules.annexes import BARN, EffectKind
from referee.rules.aptitudes import APTITUDES, CardType
from referee.rules.cards import PEASANT, PEASANT_VALUE, ROLES, TRAVELERS, VALUES, Card, Role
from referee.rules.levels import Level
from referee.rules.view import View

COMPILER = os.environ.get("CC", "cc")
FAST = ("-O3", "-march=native", "-ffast-math", "-fno-finite-math-only", "-ffp-contract=fast")
_MOST_MOVES = 4096
ACTIONS = list(APTITUDES.values())
# Learning is steadier when every input is near 1.
_USUAL_SIZES = {"countdown": 10, "francs": 20, "checks": 10, "standing": 40, "bonus": 20, "officers": 2}
_USUAL_SIZES |= {"entrance": 4 * deck_forecast.SHARES, "police_odds": 10, "exit": 4, "income": 25, "his_deck": 4}
SCALES = [1 / _USUAL_SIZES.get(name, 1) for name, size in features.SIZES.items() for _ in range(size)]


def c_header() -> str:
    """Return the engine's cards and figures as a C header, so that the trainer holds no copy of them."""
    numbers: dict[str, float] = {name: value for name, value in vars(constants).items() if name.isupper()}
    numbers |= {"RENT_PER_KEY": numbers.pop("RENT"), "BARN_GRAVES": BARN.rank, "PEASANT_ROLE": PEASANT.index}
    numbers |= {"ROLES": len(ROLES), "TRAVELERS": len(TRAVELERS), "TYPES": len(CardType), "APTITUDES": len(APTITUDES)}
    numbers |= {"HOUSE_RULES": len(TRAINED_RULES), "INPUTS": INPUTS, "PACE": features.PACE}
    numbers |= {"SHARES": deck_forecast.SHARES, "HORIZON": deck_forecast.HORIZON}
    numbers |= {name: getattr(network, name) for name in ("MARGIN_UNIT", "SPREAD", "FRANC_WORTH")}
    numbers |= {"FIRST": FIRST, "SECOND": SECOND}
    numbers |= {member.name: at for kind in (list(CardType), TRAINED_RULES) for at, member in enumerate(kind)}
    numbers |= {f"AT_{name.upper()}": start for name, start in features.STARTS.items()}
    numbers |= {f"SIZE_{name.upper()}": size for name, size in features.SIZES.items()}
    roles = ROLES.values()
    columns = {name.upper(): [getattr(role, name) for role in roles] for name in ("rank", "value", "copies")}
    columns |= {power.name: [role.annex.amount(power) if role.annex else 0 for role in roles] for power in EffectKind}
    columns |= {"TYPE": [list(CardType).index(role.type) for role in roles], "ACTION": list(map(_action_helped, roles))}
    columns |= {"CORPSE_VALUE": [*VALUES, PEASANT_VALUE]}
    lines = [f"#define {name} {value}{'f' if isinstance(value, float) else ''}" for name, value in numbers.items()]
    lines += [_c_array("short", name, column) for name, column in columns.items()]
    return "\n".join([*lines, _c_array("float", "SCALE", SCALES), ""])


def _c_array(kind: str, name: str, items: Iterable[float]) -> str:
    """Return the C definition of a constant array."""
    return f"static const {kind} {name}[] = {{{', '.join(map(str, items))}}};"


def _action_helped(role: Role) -> int:
    """Return the index of the action that a role's annex helps with, or 0 if there is none."""
    effects = role.annex.effects if role.annex else ()
    return next((ACTIONS.index(effect.action) for effect in effects if effect.action), 0)


class EvaluationTotals(NamedTuple):
    """The totals of the games in which a network is tested."""

    games: float
    wins: float
    margin: float  # this and the money are summed over the games that were scored
    money: float
    forfeits: float


class Trainer:
    """A network in training. Each is compiled to a library of its own, so that several can work at once."""

    def __init__(self, folder: Path, seed: int = 1, flags: Sequence[str] = FAST) -> None:
        (folder / "tables.h").write_text(c_header())
        source, library = Path(__file__).with_name("train.c"), folder / f"train-{seed}.so"
        subprocess.run([COMPILER, *flags, "-shared", "-fPIC", "-I", folder, source, "-o", library, "-lm"], check=True)
        self._c = ctypes.CDLL(str(library))
        self._c.begin.restype = ctypes.c_void_p
        self._weights = (ctypes.c_float * COUNT).from_address(self._c.begin(seed))
        self._scales = [scale for scale in SCALES for _ in range(FIRST)] + [1.0] * (COUNT - INPUTS * FIRST)

    def load(self, weights: bytes) -> None:
        """Take the weights from the bytes of a weights file."""
        self._weights[:] = [n / ONE / scale for n, scale in zip(decode(weights), self._scales, strict=True)]

    def dump(self) -> bytes:
        """Return the weights as the bytes of a weights file."""
        numbers = [round(w * scale * ONE) for w, scale in zip(self._weights, self._scales, strict=True)]
        return encode(numbers)

    def practise(self, levels: Sequence[Level], rate: float) -> None:
        """Play a game at each level, and learn from it."""
        self._c.practise(_shorts(n for level in levels for n in _level(level)), len(levels), ctypes.c_float(rate))

    def share_with(self, others: Sequence["Trainer"]) -> None:
        """Give this trainer and the others the mean of all their weights."""
        nets = [ctypes.addressof(trainer._weights) for trainer in (self, *others)]
        self._c.average((ctypes.c_void_p * len(nets))(*nets), len(nets))

    def examine(self, level: Level, games: int) -> EvaluationTotals:
        """Play games at a level to test the network, and return their totals."""
        totals = (ctypes.c_float * len(EvaluationTotals._fields))()
        self._c.examine(_shorts(_level(level)), games, totals)
        return EvaluationTotals(*totals)

    def describe_moves(self, view: View) -> list[list[float]]:
        """Return for each move its ending if it has one, its first guess at the margin, its forecast and its inputs."""
        width = 4 + INPUTS
        out = (ctypes.c_float * (_MOST_MOVES * width))()
        moves = self._c.describe_moves(_shorts(_position(view)), out)
        return [out[at * width : (at + 1) * width] for at in range(moves)]

    def describe_welcome(self, view: View, arrivals: Sequence[Card]) -> list[int]:
        """Return the role in each room after four travelers come to an empty inn, then the track and the checks."""
        out = _shorts([0] * (len(arrivals) + 2))
        self._c.describe_welcome(_shorts(_position(view)), _shorts(_roles(arrivals)), out)
        return list(out)


def _shorts(numbers: Iterable[int]) -> "ctypes.Array[ctypes.c_short]":
    """Return numbers as a C array of shorts."""
    listed = list(numbers)
    return (ctypes.c_short * len(listed))(*listed)


def _level(level: Level) -> list[int]:
    """Return a level as the numbers that the C code reads."""
    return [*level.values, level.police, level.burials]


def _by_role(cards: Iterable[Card]) -> list[int]:
    """Count cards by role, in the order of `ROLES`."""
    counts = Counter(card.role for card in cards)
    return [counts[role] for role in ROLES.values()]


def _roles(cards: Iterable[Card | None]) -> list[int]:
    """Return the index of each card's role, or -1 for an empty place."""
    return [card.role.index if card else -1 for card in cards]


def _position(view: View) -> list[int]:
    """Return a view as the fields of position.h's Position."""
    inn, powers, maurice, decks = view.inn, view.inn.powers, view.maurice, ExpectedDeckContents.of(view)
    corpses = Counter(4 if card.role is PEASANT else card.rank for card in inn.corpses)
    return [
        *_by_role(inn.hand), *_by_role(view.exit), *_by_role(inn.builders), *(corpses[kind] for kind in range(5)),
        *_roles(inn.rooms), *inn.keys, *inn.services, *_roles(maurice.rooms),
        *(rule in view.house_rules for rule in TRAINED_RULES),
        *(powers.discounts[action] for action in ACTIONS), *(action in powers.any_number for action in ACTIONS),
        *(action in powers.accomplices_return for action in ACTIONS), powers.peasants, powers.rent, powers.spared_wages,
        len(inn.bistro), sum(inn.free_graves.values()), view.level.burials - view.buried, inn.track, inn.checks,
        view.actions, view.free_stab, view.rounds_left, view.entrance, *_roles([maurice.cellar]), maurice.score,
        *decks.entrance, decks.officers, *decks.travelers, decks.maurice_score(view), 0,
    ]  # fmt: skip

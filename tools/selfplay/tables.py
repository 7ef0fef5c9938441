"""The engine's cards and figures as a C header, so that the trainer holds no copy of them."""

from collections.abc import Iterable

from referee.lab.bots import features, network, outlook, weights
from referee.rules import constants
from referee.rules.annexes import BARN, EffectKind
from referee.rules.aptitudes import APTITUDES, CardType
from referee.rules.cards import PEASANT, PEASANT_VALUE, ROLES, TRAVELERS, VALUES, Role

ACTIONS = list(APTITUDES.values())
# Learning is steadier when every input is near 1.
_USUAL_SIZES = {"countdown": 10, "francs": 20, "checks": 10, "standing": 40, "bonus": 20, "officers": 2}
_USUAL_SIZES |= {"entrance": 4 * outlook.SHARES, "police_odds": 10, "exit": 4, "income": 25, "his_deck": 4}
SCALES = [1 / _USUAL_SIZES.get(name, 1) for name, size in features.SIZES.items() for _ in range(size)]


def header() -> str:
    numbers: dict[str, float] = {name: value for name, value in vars(constants).items() if name.isupper()}
    numbers |= {"RENT_PER_KEY": numbers.pop("RENT"), "BARN_GRAVES": BARN.rank, "PEASANT_ROLE": PEASANT.index}
    numbers |= {"ROLES": len(ROLES), "TRAVELERS": len(TRAVELERS), "TYPES": len(CardType), "APTITUDES": len(APTITUDES)}
    numbers |= {"HOUSE_RULES": len(features.TRAINED_RULES), "INPUTS": features.INPUTS, "PACE": features.PACE}
    numbers |= {"SHARES": outlook.SHARES, "HORIZON": outlook.HORIZON}
    numbers |= {name: getattr(network, name) for name in ("MARGIN_UNIT", "SPREAD", "FRANC_WORTH")}
    numbers |= {"FIRST": weights.FIRST, "SECOND": weights.SECOND}
    numbers |= {member.name: at for kind in (list(CardType), features.TRAINED_RULES) for at, member in enumerate(kind)}
    numbers |= {f"AT_{name.upper()}": start for name, start in features.STARTS.items()}
    numbers |= {f"SIZE_{name.upper()}": size for name, size in features.SIZES.items()}
    roles = ROLES.values()
    columns = {name.upper(): [getattr(role, name) for role in roles] for name in ("rank", "value", "copies")}
    columns |= {power.name: [role.annex.amount(power) if role.annex else 0 for role in roles] for power in EffectKind}
    columns |= {"TYPE": [list(CardType).index(role.type) for role in roles], "ACTION": list(map(_action_helped, roles))}
    columns |= {"CORPSE_VALUE": [*VALUES, PEASANT_VALUE]}
    lines = [f"#define {name} {value}{'f' if isinstance(value, float) else ''}" for name, value in numbers.items()]
    lines += [_array("short", name, column) for name, column in columns.items()]
    return "\n".join([*lines, _array("float", "SCALE", SCALES), ""])


def _array(kind: str, name: str, items: Iterable[float]) -> str:
    return f"static const {kind} {name}[] = {{{', '.join(map(str, items))}}};"


def _action_helped(role: Role) -> int:
    effects = role.annex.effects if role.annex else ()
    return next((ACTIONS.index(effect.action) for effect in effects if effect.action), 0)

"""Past games, and the records that they make."""

from referee.locale import N_, _
from referee.rules.levels import LEVELS, Level
from referee.rules.scoring import Result
from referee.words.names import level_name

_OUTCOMES = {"win": N_("won"), "draw": N_("drawn"), "loss": N_("lost")}


def standing(result: Result | None, finished: bool, round: int) -> str:
    """How a game ended, or how far it has come."""
    if result:
        return _(_OUTCOMES[result.outcome])
    return _("not counted") if finished else _("round {round}").format(round=round)


def exact_level(level: Level) -> str:
    """Custom levels may share a name, so they are given with their figures."""
    if LEVELS.get(level.name) == level:
        return level_name(level)
    return f"{level_name(level)} {level.police}/{','.join(map(str, level.values))}/{level.burials}"


def record_header() -> list[str]:
    return [_("level"), _("played"), _("wins"), _("draws"), _("losses"), _("best"), _("streak"), _("longest")]


def games_title() -> str:
    return _("Games")


def records_title() -> str:
    return _("Records")


def no_games() -> str:
    return _("No game has been played yet.")

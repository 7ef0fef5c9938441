"""Who played a game and whether it counts. A save holds this, so that it goes wherever the game does."""

import re
import time
from typing import Any, NamedTuple

KEY = "~?[0-9a-f]{12}"  # A history's key. One with a tilde was made up for games that came with none.


class Marks(NamedTuple):
    """Times are in microseconds since 1970, and 0 means never. Between two copies of a game, the later word holds."""

    history: str = ""  # the key of the history that the game belongs to, which a save before format 4 lacks
    guest: bool = False  # its player is not that history's owner
    signed: int = 0  # when its player was last changed
    forgotten: bool = False
    judged: int = 0  # when it was last forgotten or put back
    chosen: int = 0  # when this copy was preferred to the others
    hand: str = ""  # the key of another history, in which this copy was played on or edited
    edits: tuple[int, ...] = ()  # when a recorded game was edited

    @staticmethod
    def of(fields: Any) -> "Marks":
        """Raises TypeError for what `written` would not give."""
        marks = Marks(**fields)
        keys, flags = (marks.history, marks.hand), (marks.guest, marks.forgotten)
        times = (marks.signed, marks.judged, marks.chosen, *marks.edits)
        if not (
            all(re.fullmatch(f"({KEY})?", key) for key in keys)
            and all(type(flag) is bool for flag in flags)
            and all(type(moment) is int and 0 <= moment < 10**17 for moment in times)
        ):
            raise TypeError
        return marks._replace(edits=tuple(marks.edits))

    @property
    def hands(self) -> tuple[str, str]:
        """Copies only take each other's place on the disk if this is the same."""
        return self.history, self.hand

    @property
    def written(self) -> dict[str, Any]:
        return {name: value for name, value in self._asdict().items() if value}


def now_after(*moments: int) -> int:
    """What is said here must outweigh what was heard, even from a clock that is ahead."""
    return max([time.time_ns() // 1000, *(moment + 1 for moment in moments)])

"""What the rules raise: a reason and its facts, worded only when someone reads it."""

from typing import Any


class RuleError(ValueError):
    """Something that the rules do not allow. `reason` is a stable code; `str()` says it in the player's language."""

    def __init__(self, reason: str, /, **facts: Any) -> None:
        super().__init__(reason)
        self.reason = reason
        self.facts = facts

    def __str__(self) -> str:
        from referee.words.refusals import explain

        return explain(self.reason, self.facts)


class IllegalMove(RuleError):
    """A move that cannot be read, or cannot be played now."""

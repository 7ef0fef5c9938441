"""What the rules raise: a reason and its facts. The rules word nothing."""

from collections.abc import Callable
from typing import Any, ClassVar


class RuleError(ValueError):
    """Something that the rules do not allow. `reason` is a stable code; `str()` says it in the player's language."""

    wording: ClassVar[Callable[["RuleError"], str]]  # given by referee/__init__.py

    def __init__(self, reason: str, /, **facts: Any) -> None:
        super().__init__(reason)
        self.reason = reason
        self.facts = facts

    def __str__(self) -> str:
        return self.wording()


class IllegalMove(RuleError):
    """A move that cannot be read, or cannot be played now."""

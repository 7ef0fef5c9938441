"""The exceptions that the rules raise. Each holds a reason code and its facts, and no sentence."""

from collections.abc import Callable
from typing import Any

ErrorFormatter = Callable[[str, dict[str, Any]], str]
_formatter: ErrorFormatter | None = None


def set_error_formatter(formatter: ErrorFormatter) -> None:
    """Set the function that `str()` of a RuleError calls to turn its reason and facts into a sentence.

    This is a hook because the sentences depend on the rules, which therefore cannot import them.
    `referee/__init__.py` sets it.
    """
    global _formatter
    _formatter = formatter


class RuleError(ValueError):
    """Something that the rules do not allow. `reason` is a stable code; `str()` gives a translated sentence."""

    def __init__(self, reason: str, /, **facts: Any) -> None:
        super().__init__(reason)
        self.reason = reason
        self.facts = facts

    def __str__(self) -> str:
        return _formatter(self.reason, self.facts) if _formatter else self.reason


class IllegalMove(RuleError):
    """A move that cannot be read, or cannot be played now."""

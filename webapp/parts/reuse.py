"""Most of a screen is the same from one tap to the next, and writing its HTML again is most of a tap's time."""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import Any, ParamSpec

from htpy import Node, fragment
from markupsafe import Markup

from referee.locale import language

P = ParamSpec("P")


def reused(part: Callable[P, Node]) -> Callable[P, Markup]:
    """The part must depend on nothing but its arguments and the language."""

    @lru_cache(maxsize=512)
    def written(_language: str, *arguments: Any, **named: Any) -> Markup:
        return Markup(fragment[part(*arguments, **named)])

    return wraps(part)(lambda *arguments, **named: written(language(), *arguments, **named))

"""Caches pieces of HTML. Most of a screen is the same at each tap, and rendering it again is most of a tap's time."""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import Any, ParamSpec

from htpy import Node, fragment
from markupsafe import Markup

from referee.locale import language

P = ParamSpec("P")


def cached_html(part: Callable[P, Node]) -> Callable[P, Markup]:
    """Cache the HTML that a function renders. It must depend on nothing but its arguments and the language."""

    @lru_cache(maxsize=512)
    def render(_language: str, *arguments: Any, **named: Any) -> Markup:
        return Markup(fragment[part(*arguments, **named)])

    return wraps(part)(lambda *arguments, **named: render(language(), *arguments, **named))

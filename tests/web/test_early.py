"""The setup that the site shows before its engine, against the one that the engine gives."""

import re

import pytest

from referee.locale import LANGUAGES, using_language
from referee.rules import LEVELS
from tests.web.visitor import Visitor
from webapp.site.early import early_screens


def without_the_game(html):
    """Return the HTML without what names a game, which is all that may differ."""
    return re.sub(r'(data-turn=|name="(game|turn)" value=)"[^"]*"|<span class="aside">.*?</span>', "", html)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("level", [*LEVELS, "stablehand"])
def test_each_step_is_the_engine_s_whatever_the_seed(language, level):
    with using_language(language):
        setups = early_screens()[f"level-{level}"]["setups"]
    for name, steps in setups.items():
        mode, _space, brief = name.partition(" ")
        ways = {0: ""}
        for number, step in enumerate(steps):
            ways |= {after: f"{ways[number]}&then={choice}" for choice, after in step["next"].items()}
            link = f"seed=club&difficulty={level}&mode={mode}{'&brief=1' * bool(brief)}"
            visitor = Visitor(language).start(link + ways[number])
            assert without_the_game(visitor.screen.html) == without_the_game(step["screen"]["html"]), name
            if visitor.default not in step["next"]:
                after = visitor.tap(visitor.default)
                assert after.state[1] != "setup" or "group" in after.page.values("class"), name

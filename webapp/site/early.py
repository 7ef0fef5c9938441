"""The screens that the site shows while its engine loads. static/early.js looks for them by these names."""

from collections.abc import Iterator
from typing import Any

from referee.links.writing import figures_of
from referee.locale import LANGUAGES, language, using_language
from referee.rules.house_rules import HouseRule
from referee.rules.ladder_levels import LADDER_LEVELS
from referee.rules.levels import NORMAL, Level
from referee.rules.real_moves import NextStepMove
from referee.rules.setup import Mode, Setup
from referee.table import tutorial
from referee.table.table import Table
from referee.words.names import ladder_level_name, level_name
from webapp.exchange import HtmlScreen, PythonRuntime
from webapp.games.taps import with_page_stops
from webapp.pages import PAGES
from webapp.parts.players import PlayerPickerOptions
from webapp.printing import PrintForm
from webapp.screens.game import game_screen
from webapp.screens.new_game import daily_offer, offer
from webapp.screens.print_kit import print_form
from webapp.screens.table_frame import OpenGame

HOST = PythonRuntime(in_browser=True)
_ANY = "1"  # It stands for the seed or the code that a link will give.


def early_screens() -> dict[str, Any]:
    """Return the prebuilt screens as JSON documents, by name, in the language in use."""
    screens = {name: page.early(HOST) for name, page in PAGES.items() if page.early}
    # No `page` of a link names these, so early.js picks them itself.
    screens["daily"] = daily_offer(Setup(Mode.DEALT, NORMAL, _ANY), False, PlayerPickerOptions())
    for name, paper in (("print", "a4"), ("print-letter", "letter")):
        screens[name] = print_form(PrintForm(language(), paper), paper)
    levels = {f"level-{ladder_level.id}": _level_screens(ladder_level.level) for ladder_level in LADDER_LEVELS}
    return {name: screen._asdict() for name, screen in screens.items()} | levels


def level_ids() -> dict[str, str]:
    """Return the id of each level of the ladder, by every name that a link may give it, in lower case."""
    ids: dict[str, str] = {}
    for ladder_level in LADDER_LEVELS:
        names = [str(ladder_level.number), "/".join(figures_of(ladder_level.level))]
        for code in LANGUAGES:
            with using_language(code):
                names += [ladder_level_name(ladder_level), level_name(ladder_level.level)]
        ids |= {name.lower(): ladder_level.id for name in names}
    return ids


def _level_screens(level: Level) -> dict[str, Any]:
    """Return a level's prebuilt offers and setup steps, as a JSON document."""
    setups = {
        f"{mode} brief" if brief else mode: setup_steps(
            Setup(mode, level, None if mode is Mode.FOLLOW else _ANY), brief
        )
        for mode in (Mode.DEALT, Mode.FOLLOW, Mode.STACKED)
        for brief in (False, True)
    }
    offers = {name: screen._asdict() for name, screen in _offers(level)}
    return {"rules": list(HouseRule), "offers": offers, "setups": setups}


def _offers(level: Level) -> Iterator[tuple[str, HtmlScreen]]:
    """Yield each screen that offers a game at a level, with its name.

    Each has every house rule, and the page takes away those that its link does not ask for.
    """
    plain = Setup(Mode.DEALT, level, None, frozenset(HouseRule))
    yield "tutorial", offer(tutorial.SETUP, False, PlayerPickerOptions())
    yield f"{Mode.DEALT} deck", offer(plain._replace(deck=_ANY), False, PlayerPickerOptions())
    for mode in (Mode.DEALT, Mode.FOLLOW, Mode.STACKED, Mode.FULL):
        yield mode, offer(plain._replace(mode=mode), False, PlayerPickerOptions())
        if mode is not Mode.FOLLOW:
            yield f"{mode} seed", offer(plain._replace(mode=mode, seed=_ANY), False, PlayerPickerOptions())


def setup_steps(setup: Setup, brief: bool) -> list[dict[str, Any]]:
    """Return every setup screen that does not depend on the deal, each with the indexes of those that it leads to."""
    tables, steps = [with_page_stops(Table.new(setup, brief))], []
    for table in tables:  # The loop appends to this list, and so visits every step.
        following = {}
        for choice in table.scene.question.choices:
            if isinstance(choice.move, NextStepMove) and _is_early(after := table.choose(choice.id)):
                following[choice.id] = len(tables)
                tables.append(after)
        steps.append({"screen": game_screen(OpenGame("", "", table), HOST, "")._asdict(), "next": following})
    return steps


def _is_early(table: Table) -> bool:
    """Return whether a table's screen is the same whatever the deal."""
    stacking = table.scene.question.stacking
    return not table.view.round and not table.view.revealed and not (stacking and (stacking.row or stacking.counts))

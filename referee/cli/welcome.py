"""`maurice` alone: a welcome, then the unfinished game or a new one."""

from contextlib import suppress
from typing import NamedTuple

from referee.cli.games import go_on_with, start
from referee.cli.questions import agrees, choose
from referee.history.entries import Entry
from referee.history.games import last_settings, latest_unfinished, saved_games
from referee.locale import _
from referee.rules.levels import LEVELS, NORMAL, Level
from referee.rules.setup import Mode, Setup
from referee.seeds import made_up_seed
from referee.table import tutorial
from referee.terminal.interview import interview
from referee.terminal.keyboard import Keyboard
from referee.terminal.program import program
from referee.terminal.screen import Screen
from referee.words.lines import Kind, Line
from referee.words.names import exact_level, level_name, level_words
from referee.words.setup import habits, the_story, unfinished_game
from referee.words.text import or_list
from referee.words.vocabulary import in_every_language

_WAYS = {"1": "dealt", "2": "follow", "3": "full", "4": "tutorial", "5": "stacked"}
_FIRST_GAME = Setup(Mode.DEALT, NORMAL, None)


class _Choices(NamedTuple):
    resume: bool | None
    level: Level | None = None
    way: str | None = None
    keeps: bool | None = None  # It says whether the last game's style and house rules stay.


def welcome() -> None:
    keyboard = Keyboard(Screen())
    screen = keyboard.screen
    screen.heading(_("Welcome to the inn"))
    screen.say(the_story())
    screen.say(
        _("For cards and aids on paper: “{program} print”. For the rest: “{program} --help”.").format(program=program())
    )
    screen.line("")
    history = saved_games()
    games = history.games
    unfinished, (last, brief) = latest_unfinished(games), last_settings(games) or (_FIRST_GAME, False)
    with suppress(EOFError):
        choices = interview(
            _Choices(None if unfinished else False), lambda so_far: _ask_next(keyboard, unfinished, last, brief, so_far)
        )
        if choices.resume and unfinished:
            go_on_with(keyboard, history, unfinished)
        else:
            start(keyboard, _setup(last, choices), brief=brief and bool(choices.keeps))


def _ask_next(
    keyboard: Keyboard, unfinished: Entry | None, last: Setup, brief: bool, so_far: _Choices
) -> _Choices | None:
    """Each question proposes the `last` game's answer."""
    screen = keyboard.screen
    if unfinished and so_far.resume is None:
        screen.say(unfinished_game(unfinished.setup, unfinished.round))
        return so_far._replace(resume=agrees(keyboard, _("Resume it? [yes]")))
    if so_far.resume or so_far.way == "tutorial" or so_far.keeps is not None:
        return None
    if so_far.level is None:
        levels = or_list(map(level_name, LEVELS))
        prompt = _("Level: {levels} [{default}]").format(levels=levels, default=exact_level(last.level))
        return so_far._replace(level=choose(keyboard, prompt, level_words(), last.level))
    if so_far.way:
        if not (kept := habits(last, brief)):
            return None
        return so_far._replace(keeps=agrees(keyboard, _("As last time: {habits}? [yes]").format(habits=kept)))
    ways = [
        _("With your cards; the referee deals for Maurice."),
        _("With your cards, Maurice's too; you type each one."),
        _("With no cards; the referee runs both inns."),
        _("A short guided game, to learn the variant."),
        _("With your cards, stacked face down in an order that a friend can play too."),
    ]
    screen.show(Line(way, Kind.STEP) for way in ways)
    prompt = _("How will you play? [{n}]").format(n=next(n for n, way in _WAYS.items() if way == last.mode))
    return so_far._replace(way=choose(keyboard, prompt, _WAYS | _way_names(), last.mode.value))


@in_every_language
def _way_names() -> dict[str, str]:
    """As history names them."""
    return {_(way): way for way in _WAYS.values()}


def _setup(last: Setup, choices: _Choices) -> Setup:
    if choices.way == "tutorial":
        return tutorial.SETUP
    mode, rules = Mode(choices.way or last.mode), last.house_rules if choices.keeps else frozenset()
    return Setup(mode, choices.level or last.level, None if mode is Mode.FOLLOW else made_up_seed(), rules)

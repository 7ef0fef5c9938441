"""The `maurice` command with no arguments: a welcome, then the unfinished game or a new one."""

from contextlib import suppress
from typing import NamedTuple

from referee.cli.games import play_daily, play_new_game, resume_game
from referee.cli.questions import ask_choice, ask_yes_or_no
from referee.history import (
    HistoryEntry,
    LadderProgress,
    ladder_progress,
    last_settings,
    latest_unfinished,
    load_history,
    proposed_level,
)
from referee.locale import _
from referee.parsing.answer_words import AnswerWords
from referee.rules.levels import NORMAL, Level
from referee.rules.setup import Mode, Setup
from referee.seeds import daily_seed, random_seed
from referee.storage.own_levels import own_levels
from referee.table import tutorial
from referee.terminal.interview import interview
from referee.terminal.keyboard import Keyboard
from referee.terminal.ladder import show_ladder
from referee.terminal.program import program
from referee.terminal.screen import TerminalScreen
from referee.words.ladder import own_levels_title
from referee.words.lines import Line, LineStyle
from referee.words.names import ladder_level_words, level_name, short_level_name
from referee.words.setup import carried_over_settings_text, game_intro_text, unfinished_game_text
from referee.words.text import and_list, labelled
from referee.words.vocabulary import in_every_language, meanings

_WAYS = {"1": "dealt", "2": "follow", "3": "full", "4": "tutorial", "5": "stacked"}
_FIRST_GAME = Setup(Mode.DEALT, NORMAL, None)


class _WelcomeAnswers(NamedTuple):
    """The answers given so far to the welcome's questions."""

    resume: bool | None
    level: Level | None = None
    way: str | None = None
    keeps: bool | None = None  # It says whether the last game's style and house rules stay.
    is_daily: bool = False


def welcome() -> None:
    """Greet the player, ask what they want to play, and play it."""
    keyboard = Keyboard(TerminalScreen())
    screen = keyboard.screen
    screen.heading(_("Welcome to the inn"))
    screen.say(game_intro_text())
    screen.say(
        _("For cards and aids on paper: “{program} print”. For the rest: “{program} --help”.").format(program=program())
    )
    screen.line("")
    history = load_history()
    games = history.games
    unfinished, (last, brief) = latest_unfinished(games), last_settings(games) or (_FIRST_GAME, False)
    mine = history.my_games
    last = last._replace(level=proposed_level(mine))
    with suppress(EOFError):
        choices = interview(
            _WelcomeAnswers(None if unfinished else False),
            lambda so_far: _ask_next(keyboard, unfinished, mine, last, brief, so_far),
        )
        if choices.resume and unfinished:
            resume_game(keyboard, unfinished.open())
        elif choices.is_daily:
            play_daily(keyboard, _setup(last, choices), brief and bool(choices.keeps))
        else:
            play_new_game(keyboard, _setup(last, choices), brief=brief and bool(choices.keeps))


def _ask_next(
    keyboard: Keyboard,
    unfinished: HistoryEntry | None,
    mine: list[HistoryEntry],
    last: Setup,
    brief: bool,
    so_far: _WelcomeAnswers,
) -> _WelcomeAnswers | None:
    """Ask the welcome's next question, or return None if none is left. Each proposes the answer that `last` has."""
    screen = keyboard.screen
    if unfinished and so_far.resume is None:
        screen.say(unfinished_game_text(unfinished.setup, unfinished.round))
        return so_far._replace(resume=ask_yes_or_no(keyboard, _("Resume it? [yes]")))
    if so_far.resume or so_far.way == "tutorial" or so_far.keeps is not None:
        return None
    if so_far.level is None:
        return _ask_the_level(keyboard, ladder_progress(mine), last.level, so_far)
    if so_far.way:
        if not (kept := carried_over_settings_text(last, brief)):
            return None
        return so_far._replace(keeps=ask_yes_or_no(keyboard, _("As last time: {habits}? [yes]").format(habits=kept)))
    ways = [
        _("With your cards; the referee deals for Maurice."),
        _("With your cards, Maurice's too; you type each one."),
        _("With no cards; the referee runs both inns."),
        _("The tutorial: a short game that teaches the variant."),
        _("With your cards, stacked face down in an order that a friend can play too."),
    ]
    screen.show(Line(way, LineStyle.STEP) for way in ways)
    prompt = _("How will you play? [{n}]").format(n=next(n for n, way in _WAYS.items() if way == last.mode))
    return so_far._replace(way=ask_choice(keyboard, prompt, _WAYS | _way_names(), last.mode.value))


def _ask_the_level(
    keyboard: Keyboard, progress: LadderProgress, proposed: Level, so_far: _WelcomeAnswers
) -> _WelcomeAnswers:
    screen, own = keyboard.screen, own_levels().levels
    show_ladder(screen, progress)
    if own:
        screen.say(labelled(own_levels_title(), and_list(map(level_name, own))))
    screen.say(_("You can also type tutorial to learn the variant, or daily for the deal of the day."))
    answers: dict[str, Level | str] = {str(AnswerWords(level.name)): level for level in own}
    answers |= ladder_level_words() | meanings("interview")
    prompt = _("Level, by its number or its name [{default}]").format(default=short_level_name(proposed))
    answer = ask_choice(keyboard, prompt, answers, proposed)
    if isinstance(answer, Level):
        return so_far._replace(level=answer)
    return so_far._replace(level=NORMAL, is_daily=True) if answer == "daily" else so_far._replace(way=answer)


@in_every_language
def _way_names() -> dict[str, str]:
    """Return the ways to play, by the names that the history gives them."""
    return {_(way): way for way in _WAYS.values()}


def _setup(last: Setup, choices: _WelcomeAnswers) -> Setup:
    if choices.way == "tutorial":
        return tutorial.SETUP
    mode, rules = Mode(choices.way or last.mode), last.house_rules if choices.keeps else frozenset()
    if choices.is_daily:  # A deck that the player shuffles could not be today's.
        return Setup(Mode.DEALT if mode is Mode.FOLLOW else mode, NORMAL, daily_seed(), rules)
    return Setup(mode, choices.level or last.level, None if mode is Mode.FOLLOW else random_seed(), rules)

"""`maurice` alone: a welcome, then the unfinished game or a new one."""

from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple, TypeVar

from referee.cli.command import program
from referee.cli.sitting import go_on, start
from referee.locale import _
from referee.rules.levels import LEVELS, NORMAL, Level
from referee.seeds import made_up_seed
from referee.table.history import latest_unfinished, saved_games
from referee.table.reading import meaning, unknown, words_of
from referee.table.save_file import SaveFile
from referee.table.setup import Mode, Setup
from referee.table.vocabulary import commands
from referee.terminal.asking import insist, interview
from referee.terminal.keyboard import Keyboard
from referee.terminal.narrator import game_title
from referee.terminal.screen import Screen
from referee.words.names import LEVEL_WORDS, in_every_language, level_name
from referee.words.text import or_list

T = TypeVar("T")
_WAYS = {"1": "dealt", "2": "follow", "3": "full", "4": "tutorial"}


class _Choices(NamedTuple):
    resume: bool | None
    level: Level | None = None
    way: str | None = None


def welcome() -> None:
    keyboard = Keyboard(Screen())
    screen = keyboard.screen
    screen.heading(_("Welcome to the inn"))
    screen.say(
        _(
            "Maurice, the innkeeper's son, kidnaps his guests and sells them to a smuggler. End richer than he does, "
            "and bury enough corpses. The referee plays his side, and saves after every answer."
        )
    )
    screen.say(
        _("For cards and aids on paper: “{program} print”. For the rest: “{program} --help”.").format(program=program())
    )
    screen.line("")
    unfinished = latest_unfinished(saved_games()[0])
    with suppress(EOFError):
        choices = interview(
            _Choices(None if unfinished else False), lambda so_far: _ask_next(keyboard, unfinished, so_far)
        )
        if choices.resume and unfinished:
            go_on(keyboard, unfinished)
        else:
            start(keyboard, _setup(choices.level or NORMAL, choices.way or "dealt"))


def _ask_next(keyboard: Keyboard, unfinished: SaveFile | None, so_far: _Choices) -> _Choices | None:
    screen = keyboard.screen
    if unfinished and so_far.resume is None:
        position = unfinished.save.table.journal.position
        text = _("Unfinished: {game}, round {round}.")
        screen.say(text.format(game=game_title(position.setup), round=position.round))
        yes_or_no = {word: it for word, it in commands(Mode.DEALT).items() if it in ("yes", "no")}
        return so_far._replace(resume=_choose(keyboard, _("Resume it? [yes]"), yes_or_no, "yes") == "yes")
    if so_far.resume or so_far.way:
        return None
    if so_far.level is None:
        levels = or_list(map(level_name, LEVELS))
        prompt = _("Level: {levels} [{default}]").format(levels=levels, default=level_name(NORMAL))
        return so_far._replace(level=_choose(keyboard, prompt, LEVEL_WORDS, NORMAL))
    screen.steps(
        [
            _("With your cards; the referee deals for Maurice."),
            _("With your cards, Maurice's too; you type each one."),
            _("With no cards; the referee runs both inns."),
            _("A short guided game, to learn the variant."),
        ]
    )
    ways = _WAYS | in_every_language(_WAYS.values(), _)  # as history names them
    return so_far._replace(way=_choose(keyboard, _("How will you play? [1]"), ways, "dealt"))


def _setup(level: Level, way: str) -> Setup:
    if way == "tutorial":
        from referee.table.tutorial import SETUP

        return SETUP
    return Setup(Mode(way), level, None if way == "follow" else made_up_seed())


def _choose(keyboard: Keyboard, prompt: str, choices: Mapping[str, T], default: T) -> T:
    def read(answer: str) -> T:
        words = " ".join(words_of(answer))
        choice = meaning(words, choices) if words else default
        if choice is None:
            raise unknown(words, choices, _("Press Enter to take the answer in brackets, or type quit."))
        return choice

    return insist(keyboard, prompt, read)

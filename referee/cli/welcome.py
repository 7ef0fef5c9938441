"""`maurice` alone: a welcome, then the unfinished game or a new one."""

from collections.abc import Mapping
from contextlib import suppress
from typing import TypeVar

from referee.cli.command import program
from referee.cli.sitting import go_on, start
from referee.locale import _
from referee.rules.levels import LEVELS, NORMAL
from referee.seeds import made_up_seed
from referee.table.history import latest_unfinished, saved_games
from referee.table.reading import Misread, meaning, unknown, words_of
from referee.table.setup import Mode, Setup
from referee.table.vocabulary import commands
from referee.terminal.keyboard import Keyboard
from referee.terminal.narrator import game_title
from referee.terminal.screen import Screen
from referee.words.names import LEVEL_WORDS, level_name
from referee.words.text import or_list

T = TypeVar("T")
_WAYS = {"1": "dealt", "2": "follow", "3": "full", "4": "tutorial"}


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
    with suppress(EOFError):
        if unfinished := latest_unfinished(saved_games()[0]):
            position = unfinished.save.table.journal.position
            screen.say(
                _("Unfinished: {game}, round {round}.").format(game=game_title(position.setup), round=position.round)
            )
            yes_or_no = {word: it for word, it in commands(Mode.DEALT).items() if it in ("yes", "no")}
            if _choose(keyboard, _("Resume it? [yes]"), yes_or_no, "yes") == "yes":
                go_on(keyboard, unfinished)
                return
        start(keyboard, _new_setup(keyboard))


def _new_setup(keyboard: Keyboard) -> Setup:
    screen = keyboard.screen
    prompt = _("Level: {levels} [{default}]").format(
        levels=or_list(map(level_name, LEVELS)), default=level_name(NORMAL)
    )
    level = _choose(keyboard, prompt, LEVEL_WORDS, NORMAL)
    screen.steps(
        [
            _("With your cards; the referee deals for Maurice."),
            _("With your cards, Maurice's too; you type each one."),
            _("With no cards; the referee runs both inns."),
            _("A short guided game, to learn the variant."),
        ]
    )
    way = _choose(keyboard, _("How will you play? [1]"), _WAYS | {way: way for way in _WAYS.values()}, "dealt")
    if way == "tutorial":
        from referee.table.tutorial import SETUP

        return SETUP
    return Setup(Mode(way), level, None if way == "follow" else made_up_seed())


def _choose(keyboard: Keyboard, prompt: str, choices: Mapping[str, T], default: T) -> T:
    def read(answer: str) -> T:
        words = words_of(answer)
        choice = meaning(" ".join(words), choices) if words else default
        if choice is not None:
            return choice
        command = commands(Mode.DEALT).get(words[0])
        if command == "quit":
            raise EOFError
        if command == "rules":
            from referee.terminal.lookup import look_up

            look_up(keyboard.screen, " ".join(words[1:]))
        advice = _("Press Enter to take the answer in brackets, or type quit.")
        raise Misread(advice) if command else unknown(" ".join(words), choices, advice)

    return keyboard.insist(prompt, read)

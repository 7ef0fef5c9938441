"""Ask, choose, save, and only then show what happened."""

from contextlib import suppress

from referee.errors import Misread, Problem
from referee.history import load_history, next_games
from referee.rules.errors import RuleError
from referee.rules.question_kinds import Asks
from referee.rules.setup import Setup
from referee.seeds import made_up_seed
from referee.storage.autosave import Autosave
from referee.table.scene import Scene
from referee.terminal.keyboard import Keyboard
from referee.terminal.program import program
from referee.terminal.requests import serve
from referee.terminal.scenes import show_question, show_scene
from referee.terminal.screen import Screen
from referee.terminal.shell import quoted
from referee.typed.answers import AFTERWARDS, REMATCH, Request, read
from referee.typed.help import help_is_at_hand, no_rematch, what_next
from referee.typed.prompts import prompt, refusal, with_tip
from referee.words import saving
from referee.words.setup import game_title
from referee.words.text import printable


def play(keyboard: Keyboard, game: Autosave) -> Setup | None:
    """The game goes on until the player quits or the input ends.

    Gives the game that they ask for after this one, if they do.
    """
    screen, setup = keyboard.screen, game.file.setup
    outcome: bool | Setup = False
    try:
        with suppress(EOFError):
            screen.say(f"{game_title(setup)}. {help_is_at_hand()}")
            place = _place_noted(screen, game, None)
            _show(screen, game)
            while (outcome := _turn(keyboard, game, game.table.scene)) is True:
                place = _place_noted(screen, game, place)
    except (KeyboardInterrupt, Problem):
        _farewell(screen, game)
        raise
    _farewell(screen, game)
    if game.failure:
        raise Problem(saving.last_answer_lost(game.failure))
    return outcome if isinstance(outcome, Setup) else None


def _show(screen: Screen, game: Autosave) -> None:
    scene = game.table.scene
    show_scene(screen, scene, game.file.setup)
    if scene.verdict:
        offered = next_games(load_history(), game.file.save)
        screen.say(what_next(offered.next_title, offered.rematch is not None), "strong")


def _asked_for(game: Autosave, command: str) -> Setup:
    offered = next_games(load_history(), game.file.save)
    if not (setup := offered.rematch if command == REMATCH else offered.next):
        raise no_rematch()
    return setup._replace(seed=made_up_seed()) if setup.lacks_a_seed else setup


def _place_noted(screen: Screen, game: Autosave, noted: str | None) -> str:
    """Told at once if it cannot be, since a closed window says no farewell."""
    if str(game.file.path) != noted and not game.note_its_place():
        screen.show([saving.not_remembered()])
        screen.line(_line_to_type("resume", str(game.file.path.absolute())))
    return str(game.file.path)


def _turn(keyboard: Keyboard, game: Autosave, scene: Scene) -> bool | Setup:
    """True to go on, False if the player quits, or else the game that they ask for next."""
    screen, line = keyboard.screen, keyboard.ask(prompt(scene))
    try:
        answer = read(scene, line, keyboard.is_at_hand)
        if isinstance(answer, Request):
            if answer.text:  # It may be the first line of something that was pasted by mistake.
                keyboard.drop_pasted()
            return _asked_for(game, answer.command) if answer.command in AFTERWARDS else serve(screen, game, answer)
        kept = game.keep(game.table.choose(answer))
    except (Misread, RuleError, Problem) as error:
        keyboard.drop_pasted()
        screen.say(printable(refusal(error)), "alarm")
        if scene.waiting in (Asks.CONFIRM, Asks.WHICH):  # or a yes could be taken for the answer just refused
            show_question(screen, scene, game.file.setup)
        return True
    screen.show(map(with_tip, kept.lines))
    if kept.changed:
        _show(screen, game)
    return True


def _farewell(screen: Screen, game: Autosave) -> None:
    finished, path = game.file.view.finished, str(game.file.path)
    screen.say(saving.farewell(finished, game.file.save.abandoned))
    screen.line(_line_to_type("replay" if finished else "resume", path))


def _line_to_type(command: str, path: str) -> str:
    if path.startswith("-"):  # It would be taken for an option.
        path = f"./{path}"
    return f"  {program()} {command} {quoted(path)}"

"""Ask, choose, save, and only then show what happened."""

from contextlib import suppress

from referee.errors import Misread, Problem
from referee.rules.errors import RuleError
from referee.storage.autosave import Autosave
from referee.table.mending import WHICH
from referee.table.scene import Scene
from referee.terminal.keyboard import Keyboard
from referee.terminal.program import program
from referee.terminal.requests import serve
from referee.terminal.scenes import show_question, show_scene
from referee.terminal.screen import Screen
from referee.terminal.shell import quoted
from referee.typed.answers import Request, read
from referee.typed.help import help_is_at_hand
from referee.typed.prompts import prompt, refusal, with_tip
from referee.words import saving
from referee.words.setup import game_title
from referee.words.text import printable


def play(keyboard: Keyboard, game: Autosave) -> None:
    """Until the player quits or the input ends."""
    screen, setup = keyboard.screen, game.file.setup
    try:
        with suppress(EOFError):
            screen.say(f"{game_title(setup)}. {help_is_at_hand()}")
            place = _place_noted(screen, game, None)
            show_scene(screen, game.table.scene, setup)
            while _turn(keyboard, game, game.table.scene):
                place = _place_noted(screen, game, place)
    except (KeyboardInterrupt, Problem):
        _farewell(screen, game)
        raise
    _farewell(screen, game)
    if game.failure:
        raise Problem(saving.last_answer_lost(game.failure))


def _place_noted(screen: Screen, game: Autosave, noted: str | None) -> str:
    """Told at once if it cannot be, since a closed window says no farewell."""
    if str(game.file.path) != noted and not game.note_its_place():
        screen.show([saving.not_remembered()])
        screen.line(_line_to_type("resume", str(game.file.path.absolute())))
    return str(game.file.path)


def _turn(keyboard: Keyboard, game: Autosave, scene: Scene) -> bool:
    """False if the player quits."""
    screen, line = keyboard.screen, keyboard.ask(prompt(scene))
    try:
        answer = read(scene, line, keyboard.is_at_hand)
        if isinstance(answer, Request):
            if answer.text:  # It may be the first line of something that was pasted by mistake.
                keyboard.drop_pasted()
            return serve(screen, game, answer)
        kept = game.keep(game.table.choose(answer))
    except (Misread, RuleError, Problem) as error:
        keyboard.drop_pasted()
        screen.say(printable(refusal(error)), "alarm")
        if scene.waiting in ("confirm", WHICH):  # or a yes could be taken for the answer just refused
            show_question(screen, scene, game.file.setup)
        return True
    screen.show(map(with_tip, kept.lines))
    if kept.changed:
        show_scene(screen, game.table.scene, game.file.setup)
    return True


def _farewell(screen: Screen, game: Autosave) -> None:
    finished, path = game.file.view.finished, str(game.file.path)
    screen.say(saving.farewell(finished, game.file.save.abandoned))
    screen.line(_line_to_type("replay" if finished else "resume", path))


def _line_to_type(command: str, path: str) -> str:
    return f"  {program()} {command} {quoted('./' * path.startswith('-') + path)}"

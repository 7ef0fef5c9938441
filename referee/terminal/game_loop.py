"""Ask, choose, save, and only then show what happened."""

from contextlib import suppress

from referee.errors import Misread, Problem
from referee.rules.errors import RuleError
from referee.storage.autosave import Autosave
from referee.table.scene import Scene
from referee.terminal.keyboard import Keyboard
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


def play(keyboard: Keyboard, game: Autosave, program: str) -> None:
    """Until the player quits or the input ends. `program` is what they type to start Maurice."""
    screen, setup = keyboard.screen, game.file.setup
    try:
        with suppress(EOFError):
            screen.say(f"{game_title(setup)}. {help_is_at_hand()}")
            show_scene(screen, game.table.scene, setup)
            while _turn(keyboard, game, game.table.scene):
                pass
    except KeyboardInterrupt:
        _farewell(screen, game, program)
        raise
    _farewell(screen, game, program)
    if game.failing:
        raise Problem(saving.last_answer_lost())


def _turn(keyboard: Keyboard, game: Autosave, scene: Scene) -> bool:
    """False if the player quits."""
    screen, line = keyboard.screen, keyboard.ask(prompt(scene))
    try:
        answer = read(scene, line)
        if isinstance(answer, Request):
            return serve(screen, game, answer)
        table = game.table.choose(answer)
    except (Misread, RuleError, Problem) as error:
        screen.say(printable(refusal(error)), "alarm")
        if scene.waiting == "confirm":  # or a yes could be taken for the answer just refused
            show_question(screen, scene, game.file.setup)
        return True
    kept = game.keep(table)
    screen.show(map(with_tip, kept.lines))
    if kept.changed:
        show_scene(screen, game.table.scene, game.file.setup)
    return True


def _farewell(screen: Screen, game: Autosave, program: str) -> None:
    finished, path = game.file.view.finished, str(game.file.path)
    screen.say(saving.farewell(finished))
    screen.line(f"  {program} {'replay' if finished else 'resume'} {quoted('./' * path.startswith('-') + path)}")

"""The loop of a game in the terminal: ask, play the answer, save, and only then show what happened."""

from contextlib import suppress

from referee.errors import BadAnswerError, UserFacingError
from referee.history import load_history, next_games
from referee.rules.errors import RuleError
from referee.rules.question_kinds import QuestionKind
from referee.rules.setup import Setup
from referee.seeds import random_seed
from referee.storage.autosave import Autosave
from referee.table.scene import Scene
from referee.terminal.keyboard import Keyboard
from referee.terminal.program import program
from referee.terminal.scenes import show_question, show_scene
from referee.terminal.screen import TerminalScreen
from referee.terminal.shell import quoted
from referee.typed.answers import NEXT_GAME_COMMANDS, REMATCH, PlayerRequest, parse_answer
from referee.typed.help import no_rematch_error, type_help_tip, what_to_play_next_tip
from referee.typed.prompts import error_with_tip, prompt, with_tip
from referee.words import saving
from referee.words.setup import game_title
from referee.words.text import printable


def run_game(keyboard: Keyboard, game: Autosave) -> Setup | None:
    """Play a game until the player quits or the input ends. Return the setup of the game they ask for next, if any."""
    screen, setup = keyboard.screen, game.file.setup
    outcome: bool | Setup = False
    try:
        with suppress(EOFError):
            screen.say(f"{game_title(setup)}. {type_help_tip()}")
            place = _remember_save_path(screen, game, None)
            _show_current_scene(screen, game)
            while (outcome := _handle_one_answer(keyboard, game, game.table.scene)) is True:
                place = _remember_save_path(screen, game, place)
    except (KeyboardInterrupt, UserFacingError):
        _say_farewell(screen, game)
        raise
    _say_farewell(screen, game)
    if game.failure:
        raise UserFacingError(saving.last_answer_lost_text(game.failure))
    return outcome if isinstance(outcome, Setup) else None


def _show_current_scene(screen: TerminalScreen, game: Autosave) -> None:
    """Show the game as it stands and, once it is over, what can be played next."""
    scene = game.table.scene
    show_scene(screen, scene, game.file.setup)
    if scene.result:
        from referee.terminal.afterwards import show_daily_result  # It loads the bot.

        show_daily_result(screen, game.file.save)
        offered = next_games(load_history(), game.file.save)
        screen.say(what_to_play_next_tip(offered.next_title, offered.rematch is not None), "strong")


def _next_setup(game: Autosave, command: str) -> Setup:
    """Return the setup of the rematch or the next level that the player asked for."""
    offered = next_games(load_history(), game.file.save)
    if not (setup := offered.rematch if command == REMATCH else offered.next):
        raise no_rematch_error()
    return setup._replace(seed=random_seed()) if setup.lacks_a_seed else setup


def _remember_save_path(screen: TerminalScreen, game: Autosave, remembered: str | None) -> str:
    """Note where the game is saved, unless that path is already `remembered`, and return the path.

    A failure is reported at once, since a closed window shows no farewell.
    """
    if str(game.file.path) != remembered and not game.remember_path():
        screen.show([saving.not_remembered_warning()])
        screen.line(_command_line("resume", str(game.file.path.absolute())))
    return str(game.file.path)


def _handle_one_answer(keyboard: Keyboard, game: Autosave, scene: Scene) -> bool | Setup:
    """Ask for one answer and act on it. Return True to go on, False to quit, or the setup of the next game."""
    screen, line = keyboard.screen, keyboard.ask(prompt(scene))
    try:
        answer = parse_answer(scene, line, keyboard.is_interactive)
        if isinstance(answer, PlayerRequest):
            if answer.text:  # It may be the first line of something that was pasted by mistake.
                keyboard.drop_pasted()
            if answer.command in NEXT_GAME_COMMANDS:
                return _next_setup(game, answer.command)
            from referee.terminal.requests import serve  # It loads the bot and the rulebook, which few rounds need.

            return serve(screen, game, answer)
        saved = game.save_table(game.table.choose(answer))
    except (BadAnswerError, RuleError, UserFacingError) as error:
        keyboard.drop_pasted()
        screen.say(printable(error_with_tip(error)), "alarm")
        # The question is shown again, or a yes might seem to confirm the refused answer.
        if scene.waiting in (QuestionKind.CONFIRM, QuestionKind.WHICH):
            show_question(screen, scene, game.file.setup)
        return True
    screen.show(map(with_tip, saved.lines))
    if saved.changed:
        _show_current_scene(screen, game)
    return True


def _say_farewell(screen: TerminalScreen, game: Autosave) -> None:
    """Say that the game is saved, and show the command that resumes or replays it."""
    finished, path = game.file.view.finished, str(game.file.path)
    screen.say(saving.farewell_text(finished, game.file.save.abandoned))
    screen.line(_command_line("replay" if finished else "resume", path))


def _command_line(command: str, path: str) -> str:
    """Return the command line, ready to copy, that runs a command on a save."""
    if path.startswith("-"):  # It would be taken for an option.
        path = f"./{path}"
    return f"  {program()} {command} {quoted(path)}"

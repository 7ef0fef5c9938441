"""`maurice history --me`: giving the owner's name, correcting it, or handing the history over to someone else."""

from referee.cli.questions import ask_choice, ask_text, ask_yes_or_no
from referee.errors import BadAnswerError
from referee.history import History, is_same_name, load_history, set_my_name
from referee.locale import _
from referee.seeds import parse_player_name
from referee.terminal.interview import retry_on_undo
from referee.terminal.keyboard import Keyboard
from referee.terminal.program import program
from referee.words import history as words
from referee.words.lines import Line, LineStyle
from referee.words.text import printable


def change_my_name(keyboard: Keyboard, name: str | None) -> None:
    """Set the name of the history's owner, after asking about the games that the change would affect."""
    history, screen = load_history(), keyboard.screen
    try:
        is_handover, namesake = retry_on_undo(
            lambda: (_ask_if_handover(keyboard, history, name), _ask_namesakes_new_name(keyboard, history, name))
        )
    except EOFError:
        screen.say(words.nothing_changed_text())
        return
    set_my_name(history, name, is_handover, namesake)
    screen.say(words.name_saved_text(name))
    if is_handover:
        screen.say(words.games_reassigned_text(len(history.my_games), history.owner.name))
    if namesake:
        theirs = history.games_of(name)
        screen.say(f"{words.games_reassigned_text(len(theirs), namesake)} {how_to_change_player(theirs[0].number)}")


def _ask_if_handover(keyboard: Keyboard, history: History, name: str | None) -> bool:
    """Ask whether the new name is another person's, so that the old name keeps its games. With nobody to ask, it is."""
    old = history.owner.name or ""
    if not history.could_be_a_handover(name):
        return False
    if not keyboard.is_interactive:
        return True
    keyboard.screen.say(words.name_change_question(old))
    keyboard.screen.show(
        Line(text, LineStyle.STEP) for text in (words.name_correction_label(name), words.handover_label(old))
    )
    return ask_choice(keyboard, _("1 or 2"), {"1": False, "2": True}, None)


def _ask_namesakes_new_name(keyboard: Keyboard, history: History, name: str | None) -> str | None:
    """Return another name for a player who already has the owner's new one, or None if their games are the owner's.

    With nobody to ask, games that were played here are the owner's, and those that someone sent are not.
    """
    if name is None or not (theirs := history.games_of_another(name)):
        return None
    unused = history.unused_name(name)
    if not keyboard.is_interactive:
        return None if all(game.is_played_here for game in theirs) else unused
    keyboard.screen.say(words.are_they_yours_question(name, len(theirs)))
    if ask_yes_or_no(keyboard, _("Yes or no"), None):
        return None

    def read(text: str) -> str:
        if is_same_name(other := parse_player_name(text), name):
            raise BadAnswerError(words.name_is_taken_text(name, unused))
        return other or unused

    return ask_text(keyboard, f"{words.namesake_prompt()} [{printable(unused)}]", read, unused)


def how_to_change_player(number: int) -> str:
    """Return the sentence that says how to give a game, by its number, to another player."""
    text = _("To give a player's games to yourself or to another name, type “{program} history --edit {n}”.")
    return text.format(program=program(), n=number)

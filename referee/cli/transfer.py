"""`maurice history --import` and `--export`: moving games into and out of the history."""

from contextlib import suppress
from datetime import datetime
from functools import partial
from pathlib import Path

from referee.cli.questions import ask_player, print_notice
from referee.errors import UserFacingError
from referee.history import (
    History,
    ImportPlan,
    ImportReader,
    ImportSource,
    PlayersBySource,
    export_name,
    import_games,
    load_history,
    note_export,
    write_export,
)
from referee.terminal.interview import interview
from referee.terminal.keyboard import Keyboard
from referee.terminal.screen import TerminalScreen
from referee.words import transfer as words
from referee.words.history import nothing_changed_text, other_players_text
from referee.words.lines import Line, LineStyle
from referee.words.text import printable


def import_files(keyboard: Keyboard, paths: tuple[Path, ...]) -> None:
    """Import the games in some files, even if others are refused. Nothing is written before the last answer."""
    reader, answers = ImportReader(), PlayersBySource()
    for path in paths:
        reader.read_path(path.expanduser(), (path.resolve().name,))
    if keyboard.is_interactive:
        try:
            answers = interview(answers, partial(_ask_who_played, keyboard, load_history(), reader.sources()))
        except EOFError:
            keyboard.screen.say(nothing_changed_text())
            return
    keyboard.screen.show(import_games(reader, answers))
    if reader.refusals or not (reader.sources() or reader.levels):
        refusals = [line.text for line in words.refused_files_lines(reader.refusals)]
        raise UserFacingError(" ".join(refusals) or words.holds_no_game_text(printable(str(paths[0]))))


def _ask_who_played(
    keyboard: Keyboard, history: History, sources: list[ImportSource], answers: PlayersBySource
) -> PlayersBySource | None:
    """Ask who played the next source's games, and return the answers so far. Return None once all are known."""
    plan = ImportPlan(history)
    if (number := plan.add_answered(sources, answers)) is None:
        return None
    source = sources[number]
    keyboard.screen.heading(words.who_played_question())
    keyboard.screen.show(plan.question(source))
    if plan.other_players:
        keyboard.screen.say(other_players_text(plan.other_players))
    return answers | {number: ask_player(keyboard, plan.proposed_player(source, may_be_a_backup=False))}


def export_games(screen: TerminalScreen, path: Path) -> None:
    """Write the whole history to one ZIP file, at `path` or inside it if it is a folder."""
    moment, history = datetime.now().astimezone(), load_history()
    for trouble in history.troubles:
        print_notice(trouble)
    path = path.expanduser()
    path = path / export_name(history) if path.is_dir() else path
    write_export(history, path)
    with suppress(UserFacingError):  # The export is made, even from a folder that cannot be written to.
        note_export(history, moment)
    screen.show([Line(words.export_size_text(len(history.games))), Line(printable(str(path)), LineStyle.VERBATIM)])

"""Messages about a game's save file."""

from pathlib import Path

from referee.errors import cause_of
from referee.locale import _, ngettext
from referee.words.board import up_to_round_text
from referee.words.lines import Line, LineStyle
from referee.words.text import printable, short_list


def saved_in_lines(path: Path) -> list[Line]:
    return [Line(_("The game is saved after every answer, in:")), Line(printable(str(path)), LineStyle.VERBATIM)]


def copied_to_lines(path: Path) -> list[Line]:
    return [Line(_("A copy of the game as it stands now is in:")), Line(printable(str(path)), LineStyle.VERBATIM)]


def earlier_copy_warning(round: int, path: Path) -> list[Line]:
    """Warn that the game has gone further in another file."""
    text = _("This is an earlier copy. The game has gone on since, {so_far}, in:").format(
        so_far=up_to_round_text(round)
    )
    return [Line(text, LineStyle.ALARM), Line(printable(str(path)), LineStyle.VERBATIM)]


def unreachable_saves_text(places: list[str]) -> str:
    text = ngettext(
        "The save {places} cannot be reached, so its game is left out unless it has a copy here. Plug its disk in "
        "again. If it is gone for good, give that path to “history --forget”.",
        "The saves {places} cannot be reached, so their games are left out unless they have a copy here. Plug their "
        "disk in again. If one is gone for good, give its path to “history --forget”.",
        len(places),
    )
    return printable(text.format(places=short_list(places)))


def backup_advice(games: Path) -> str:
    if "LocalCache" in games.parts:  # It is where the Microsoft Store's Python keeps its files.
        return _("Windows erases that folder with this Python, so keep an export elsewhere as a backup.")
    return _("For a backup, keep an export elsewhere.")


def save_failed_line(path: Path, error: OSError) -> Line:
    return Line(
        printable(_("Saving to {path} failed: {cause}.").format(path=path, cause=cause_of(error))), LineStyle.ALARM
    )


def overwritten_warning() -> Line:
    return Line(_("Something else has been written to this game's file, which is left as it is."), LineStyle.ALARM)


def moved_on_warning() -> Line:
    """Warn that an answer was not played, since the game has moved on in another window."""
    text = _("This game has moved on in another window, so your answer was not played. Here is where it stands.")
    return Line(text, LineStyle.ALARM)


def not_played_warning(remedy: str) -> Line:
    """Warn that an answer was not played, since it could not be saved."""
    return Line(
        printable(_("Your answer was not played. {remedy}").format(remedy=remedy)), LineStyle.ALARM, "not-saved"
    )


def last_answer_lost_text(remedy: str) -> str:
    return _("Your last answer could not be saved. {remedy} Then resume.").format(remedy=remedy)


def not_remembered_warning() -> Line:
    """Warn that this save will not be found again by itself, since the data folder cannot be written to."""
    text = _("Maurice's own folder cannot be written to, so he will not find this game by himself. To go on with it:")
    return Line(text, LineStyle.ALARM)


def damaged_save_text(path: Path | str, fault: str) -> str:
    return printable(_("{path} is damaged: {fault}.").format(path=path, fault=fault))


def recover_first_text(path: Path | str, fault: str) -> str:
    """Say that a damaged save must be resumed, which recovers it, before it can be changed."""
    return f"{damaged_save_text(path, fault)} " + _("Resume it first, to recover it.")


def not_changed_text() -> str:
    """Say that a save was not changed, since its game has moved on in another window."""
    return _("This game has moved on in another window, so it was not changed. Try again.")


def newer_version_text() -> str:
    """Say that a file comes from a newer version, in words that follow the file's name."""
    return _("was saved by a newer version of Maurice. Update Maurice to open it.")


def recovered_lines(round: int, path: Path) -> list[Line]:
    """Say how far a damaged game was recovered, and into which new file."""
    text = _("It is left as it is. The game is recovered {so_far}, in a new file:")
    return [Line(text.format(so_far=up_to_round_text(round))), Line(printable(str(path)), LineStyle.VERBATIM)]


def farewell_text(finished: bool, abandoned: bool) -> str:
    """Return what is said on leaving a game, before the command that opens it again."""
    if abandoned:
        return _("The game is abandoned. Should you change your mind:")
    if finished:
        return _("The game is saved. To go over it, or to log it in BG Stats:")
    return _("The game is saved. To go on with it:")

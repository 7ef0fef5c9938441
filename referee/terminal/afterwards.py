"""What the terminal shows of a game once it is over, besides its result: the par, the review and BG Stats."""

from referee.history import bg_stats_link, load_history
from referee.seeds import is_daily
from referee.steps import finish
from referee.storage.save_format import Save
from referee.table.review import bot_game, review, review_lines
from referee.table.table import Table
from referee.terminal.screen import TerminalScreen
from referee.words import daily
from referee.words.lines import Line, LineStyle
from referee.words.review import bot_is_playing_text
from referee.words.sharing import bg_stats_title
from referee.words.text import labelled


def show_daily_result(screen: TerminalScreen, save: Save) -> None:
    """Show the par and the line to share, if this is a deal of the day that has a result."""
    setup, view = save.table.setup, save.table.view
    if not (view.result and is_daily(setup.seed)):
        return
    if is_later_try := _is_later_try(save):
        screen.say(daily.later_try_note())
    screen.show(
        [Line(daily.share_line_heading()), Line(daily.line_to_share(setup, view, is_later_try), LineStyle.VERBATIM)]
    )
    _show_bot_is_playing(screen)
    screen.say(daily.bot_result_text(finish(bot_game(setup))))


def show_review(screen: TerminalScreen, table: Table) -> None:
    """Show a game's review, or raise UserFacingError if it is not over."""
    if table.view.finished and table.setup.seed and not table.setup.tutorial:
        _show_bot_is_playing(screen)
    screen.show(review_lines(review(table)))


def _show_bot_is_playing(screen: TerminalScreen) -> None:
    """Explain the second that the bot takes over a game. Only someone who watches a terminal is kept waiting."""
    if screen.file.isatty():
        screen.say(bot_is_playing_text())


def _is_later_try(save: Save) -> bool:
    return is_daily(save.table.setup.seed) and load_history().is_later_try(save.id)


def show_bg_stats(screen: TerminalScreen, save: Save) -> None:
    if link := bg_stats_link(save, _is_later_try(save)):
        screen.show([Line(labelled(bg_stats_title(), "").strip()), Line(link, LineStyle.VERBATIM)])

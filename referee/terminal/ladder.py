"""The drawing of the ladder of levels, with its top level first."""

from referee.history import LadderProgress
from referee.rules.ladder_levels import LADDER_LEVELS
from referee.terminal.screen import TerminalScreen
from referee.words.ladder import proposed_level_label
from referee.words.names import ladder_level_title


def show_ladder(screen: TerminalScreen, progress: LadderProgress) -> None:
    """Draw the ladder, marking the levels that the player has beaten and the one to play next."""
    # Windows' console has no other tick than this one.
    left, right, tick = ("╟─", "─╢", "√") if screen.unicode else ("|-", "-|", "x")
    for ladder_level in reversed(LADDER_LEVELS):
        notes = ", ".join(
            filter(None, [progress.mark(ladder_level), proposed_level_label() if ladder_level == progress.next else ""])
        )
        text = f"{ladder_level_title(ladder_level)} - {notes}" if notes else ladder_level_title(ladder_level)
        is_beaten = ladder_level.number in progress.beaten
        sign = (
            tick
            if is_beaten
            else "*"
            if ladder_level.number in progress.beaten_with_house_rules
            else ">"
            if ladder_level == progress.next
            else " "
        )
        bullet = f"{ladder_level.number}. " if screen.plain else f" {left}{ladder_level.number:>2}{right} {sign} "
        screen.say(text, "strong" if ladder_level == progress.next else "good" if is_beaten else None, bullet)

"""The drawing of the ladder of levels, with its top rung first."""

from referee.history import LadderProgress
from referee.rules.ladder_levels import LADDER_LEVELS
from referee.terminal.screen import TerminalScreen
from referee.words.ladder import proposed_level_label
from referee.words.names import ladder_level_title


def show_ladder(screen: TerminalScreen, climb: LadderProgress) -> None:
    """Draw the ladder, marking the levels that the player has beaten and the one to play next."""
    # Windows' console has no other tick than this one.
    left, right, tick = ("╟─", "─╢", "√") if screen.unicode else ("|-", "-|", "x")
    for rung in reversed(LADDER_LEVELS):
        notes = ", ".join(filter(None, [climb.mark(rung), proposed_level_label() if rung == climb.next else ""]))
        text = f"{ladder_level_title(rung)} - {notes}" if notes else ladder_level_title(rung)
        is_beaten = rung.number in climb.beaten
        sign = (
            tick
            if is_beaten
            else "*"
            if rung.number in climb.beaten_with_house_rules
            else ">"
            if rung == climb.next
            else " "
        )
        bullet = f"{rung.number}. " if screen.plain else f" {left}{rung.number:>2}{right} {sign} "
        screen.say(text, "strong" if rung == climb.next else "good" if is_beaten else None, bullet)

"""The drawing of the ladder of levels, with its top rung first."""

from referee.history import Climb
from referee.rules.ladder_levels import LADDER_LEVELS
from referee.terminal.screen import TerminalScreen
from referee.words.ladder import proposed_for_you
from referee.words.names import rung_title


def show_ladder(screen: TerminalScreen, climb: Climb) -> None:
    """Draw the ladder, marking the levels that the player has beaten and the one to play next."""
    # Windows' console has no other tick than this one.
    left, right, tick = ("╟─", "─╢", "√") if screen.unicode else ("|-", "-|", "x")
    for rung in reversed(LADDER_LEVELS):
        notes = ", ".join(filter(None, [climb.mark(rung), proposed_for_you() if rung == climb.next else ""]))
        text = f"{rung_title(rung)} - {notes}" if notes else rung_title(rung)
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

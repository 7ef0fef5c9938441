"""`maurice deck --blind`: a step at a time at a keyboard, and otherwise all at once."""

from contextlib import suppress

from referee.errors import Misread
from referee.locale import _
from referee.rules.deals import Deal
from referee.rules.house_rules import HouseRule
from referee.rules.setup import Mode, Setup
from referee.rules.stacking import stacking
from referee.terminal.interview import Undo, insist
from referee.terminal.keyboard import Keyboard
from referee.terminal.program import program
from referee.terminal.screen import Screen
from referee.terminal.shell import level_flags, option, share_line
from referee.typed.reading import Words
from referee.words.lines import Kind, Line
from referee.words.stacking import Step, all_at_once, easier_way, steps
from referee.words.vocabulary import meanings


def guide(deal: Deal, house_rules: frozenset[HouseRule], step: int | None, at_once: bool) -> None:
    screen, plan = Screen(), stacking(deal)
    keyboard = Keyboard(screen)
    if not step:
        screen.say(easier_way())
    if step is None and (at_once or not keyboard.is_at_hand):
        screen.show(all_at_once(plan))
    elif left_at := _walk(keyboard, steps(plan), step or 1):
        line = f"{program()} deck --blind {level_flags(deal.level)} {option('seed', deal.seed)} --step {left_at}"
        screen.show([Line(_("To go on from here:")), Line(line, Kind.VERBATIM)])
        return
    line = share_line(Setup(Mode.STACKED, deal.level, deal.seed, house_rules))
    screen.show([Line(""), Line(_("To have this game refereed:")), Line(line, Kind.VERBATIM)])


def _walk(keyboard: Keyboard, pages: list[Step], at: int) -> int | None:
    """The step at which the player left, if before the end."""
    with suppress(EOFError, KeyboardInterrupt):
        while at <= len(pages):
            keyboard.screen.show(pages[at - 1].page)
            try:
                is_again = insist(
                    keyboard, _("Step {n} of {steps}: Enter when done").format(n=at, steps=len(pages)), _onward
                )
                at = 1 if is_again else at + 1
            except Undo:
                at = max(1, at - 1)
    return at if at <= len(pages) else None


def _onward(answer: str) -> bool:
    """Whether to start again."""
    words = Words(answer)
    is_again = words.take("stack")
    if words and (is_again or meanings("commands").get(str(words)) != "yes"):
        raise Misread(_("Press Enter for the next step, or type undo, restart or quit."))
    return is_again

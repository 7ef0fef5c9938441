"""`maurice deck --blind`: instructions for stacking a seed's deal face down, without seeing the cards."""

from contextlib import suppress

from referee.errors import BadAnswerError
from referee.locale import _
from referee.parsing.answer_words import AnswerWords
from referee.rules.deals import Deal
from referee.rules.house_rules import HouseRule
from referee.rules.setup import Mode, Setup
from referee.rules.stacking import plan_stacking
from referee.terminal.interview import Undo, ask_until_valid
from referee.terminal.keyboard import Keyboard
from referee.terminal.program import program
from referee.terminal.screen import TerminalScreen
from referee.terminal.shell import format_option, level_flags, share_line
from referee.words.lines import Line, LineStyle
from referee.words.stacking import StackingStep, all_instructions, stacking_is_optional_text, stacking_steps
from referee.words.vocabulary import meanings


def show_blind_stacking(deal: Deal, house_rules: frozenset[HouseRule], step: int | None, at_once: bool) -> None:
    """Show how to stack a deal: one step at a time to a person at a keyboard, and otherwise all at once."""
    screen, plan = TerminalScreen(), plan_stacking(deal)
    keyboard = Keyboard(screen)
    if not step:
        screen.say(stacking_is_optional_text())
    if step is None and (at_once or not keyboard.is_interactive):
        screen.show(all_instructions(plan))
    elif left_at := _show_steps(keyboard, stacking_steps(plan), step or 1):
        line = f"{program()} deck --blind {level_flags(deal.level)} {format_option('seed', deal.seed)} --step {left_at}"
        screen.show([Line(_("To go on from here:")), Line(line, LineStyle.VERBATIM)])
        return
    line = share_line(Setup(Mode.STACKED, deal.level, deal.seed, house_rules))
    screen.show([Line(""), Line(_("To have this game refereed:")), Line(line, LineStyle.VERBATIM)])


def _show_steps(keyboard: Keyboard, pages: list[StackingStep], number: int) -> int | None:
    """Show the steps in turn from step `number`. Return the one at which the player quit, or None if they finished."""
    with suppress(EOFError, KeyboardInterrupt):
        while number <= len(pages):
            keyboard.screen.show(pages[number - 1].page)
            try:
                is_again = ask_until_valid(
                    keyboard,
                    _("Step {n} of {steps}: Enter when done").format(n=number, steps=len(pages)),
                    _wants_restart,
                )
                number = 1 if is_again else number + 1
            except Undo:
                number = max(1, number - 1)
    return number if number <= len(pages) else None


def _wants_restart(answer: str) -> bool:
    """Return whether the answer to a step asks to start again.

    Raises BadAnswerError unless it means that or to go on.
    """
    words = AnswerWords(answer)
    is_again = words.take("stack")
    if words and (is_again or meanings("commands").get(str(words)) != "yes"):
        raise BadAnswerError(_("Press Enter for the next step, or type undo, restart or quit."))
    return is_again

"""How to answer at a keyboard: the prompt, and the tips that follow sentences shared with other screens."""

from referee.locale import N_, _
from referee.rules.errors import RuleError
from referee.rules.moves import Place
from referee.rules.phases import Closing
from referee.rules.real_moves import Mend
from referee.rules.real_view import RealView
from referee.table.real_cards import ends_the_game
from referee.table.scene import Question, Scene
from referee.words.board import tally
from referee.words.lines import Line

# By a line's topic, or a refusal's reason.
_TIPS = {
    "actions": N_("Tell the referee only of a stab (“stab 2”) or a burial (“bury”)."),
    Closing.INVESTIGATION: N_("Type arrested."),
    Closing.WAGES: N_("Cannot pay? Type broke."),
    "take-corpse": N_("Type bury once it is buried."),
    "buried-stabbed": N_("That was the one you stabbed; if not, type undo, then “bury other”."),
    "first-room": N_("First give each traveler a room: Enter accepts the answer in brackets."),
    "first-action": N_("Type the move in brackets, or press Enter."),
    "left-lesson": N_("Play on as you like, or type undo to return to it."),
    "not-saved": N_("Then type it again. To choose a place, type save and a file's name."),
    "stab-too-many": N_("Press Enter to end it, or type undo."),
    "fix-round": N_("Type cards to see those that you have."),
    "fix-breaks-stab": N_("Type undo until that stab is taken back, then mend the card."),
    "game-over": N_("Type undo to take a move back."),
}


def with_tip(line: Line) -> Line:
    return line._replace(text=f"{line.text} {_(_TIPS[line.topic])}") if line.topic in _TIPS else line


def refusal(error: Exception) -> str:
    return with_tip(Line(str(error), topic=error.reason if isinstance(error, RuleError) else "")).text


def how_to_correct(question: Question) -> str:
    """For a card in doubt, or an answer that would end the game."""
    if ends_the_game(question.move):
        return _("Type yes if so, or no to play on. To leave the game for now, type quit.")
    if isinstance(question.move, Mend):
        return _("Type the right card for round {round}, or yes to insist.").format(round=question.move.round)
    return _("Type the right card, or yes to insist. If an earlier card was wrong, type cards.")


def prompt(scene: Scene) -> str:
    view, question, default = scene.view, scene.question, scene.question.default
    match question.kind:
        case "over":
            return _("Enter to leave, review to look back, or undo")
        case "setup" if isinstance(view, RealView) and view.setup_step == "stacked":
            return _("Type stack to be guided, or Enter if they are stacked")
        case "setup" if isinstance(view, RealView) and view.setup_step == "gather":
            return _("Enter when done, or restart")
        case "setup":
            return _("Enter when done")
        case "payment":
            return _("A number, the cards, or no [1]")
        case "card" if not view.round:
            return _("{question} (like 18)").format(question=question.text)
    if isinstance(view, RealView) and view.in_round and question.kind != "confirm":
        asked = _("{question} [Enter]") if default else _("{question} (like 18 or P12)")
        return f"({tally(view)}) {asked.format(question=question.text)}"
    assert default
    return f"{question.text} [{default.move.room if isinstance(default.move, Place) else default.label}]"

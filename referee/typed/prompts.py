"""The prompts at a keyboard, and the tips on what to type that follow sentences shared with other screens."""

from referee.locale import N_, _
from referee.rules.constants import CHECK
from referee.rules.errors import RuleError
from referee.rules.moves import Place
from referee.rules.phases import EndOfRoundStep
from referee.rules.question_kinds import QuestionKind
from referee.rules.real_moves import EnterScoreLine, Fix, RepeatedCard, ReplacedCardList, RevealCard
from referee.rules.real_view import RealCardsView, RealGameStage
from referee.table.fix_questions import choices_by_answer
from referee.table.questions import NO, Question
from referee.table.real_cards import ends_the_game
from referee.table.scene import Scene
from referee.words.choices import choice_label
from referee.words.lines import Line
from referee.words.real_cards import BURY_VICTIM
from referee.words.reminders import BRIEF_OFFER, CORPSE_WAITS
from referee.words.setup_steps import JOIN

# The key is a line's topic, or a refusal's reason.
_TIPS = {
    "actions": N_("Type “stab” to see how. Type “bury” for each corpse that you bury."),
    "actions-travelers-only": N_("Type “stab” to see how. For each burial, type “bury”, or “bury peasant”."),
    "buried-traveler": N_("If it was a peasant, type undo, then “bury peasant”."),
    EndOfRoundStep.INVESTIGATION: N_("In that case, type arrested."),
    EndOfRoundStep.WAGES: N_("If you cannot pay, type broke."),
    CORPSE_WAITS: N_("If it is buried, type bury."),
    BRIEF_OFFER: N_("Type brief for none, and one press a round."),
    "reveal": N_("Type its value, with P before it for an officer."),
    "police-first": N_("Press Enter, or type bury if it is buried."),
    "no-card-left": N_("Type fix to see the rounds so far."),
    "join-differs": N_("Type fix to see the rounds so far."),
    JOIN: N_("Type all of Maurice's cards so far, from the first, like “18 26 P12 8”."),
    "joined": N_("Type fix to see how."),
    "too-many-checks": N_("To give their worth, add an F, like 170F."),
    "fix-nothing": N_("Type fix to see the rounds so far."),
    "total-fewer": N_("Type fix to see the rounds so far."),
    BURY_VICTIM: N_("Then type bury."),
    "buried-stabbed": N_("That was the one you stabbed; if not, type undo, then “bury other”."),
    "first-room": N_(
        "First give each traveler a room: Enter accepts the answer in brackets. If you know The Bloody Inn, type skip "
        "to see only what is new."
    ),
    "first-action": N_(
        "Each card shows its rank, then its value in francs. Type the move in brackets, or press Enter."
    ),
    "left-lesson": N_("Play on as you like, or type lesson to return to it."),
    "not-saved": N_("Then type it again. To choose a place, type save and a file's name."),
    "stab-too-many": N_("Press Enter to end it, or type undo."),
    "fix-round": N_("Type cards to see those that you have."),
    "game-over": N_("Type undo to take a move back."),
}


def with_tip(line: Line) -> Line:
    """Return a line with the tip on what to type added, if its topic has one."""
    return line._replace(text=f"{line.text} {_(_TIPS[line.topic])}") if line.topic in _TIPS else line


def error_with_tip(error: Exception) -> str:
    """Return an error's message, followed by the tip on what to type if it has one."""
    return with_tip(Line(str(error), topic=error.reason if isinstance(error, RuleError) else "")).text


def how_to_correct(question: Question) -> str:
    """Return what to type when a card, a number or an answer that ends the game is queried. It may be empty."""
    if ends_the_game(question.move):
        return _("Type yes if so, or no to play on. To leave the game for now, type quit.")
    if isinstance(question.move, EnterScoreLine):
        text = _("If you do have {n} checks, type “{n} checks”.").format(n=question.move.number * CHECK)
        return text if any(isinstance(choice.move, EnterScoreLine) for choice in question.choices) else ""
    if isinstance(question.move, Fix) and isinstance(question.move.change, ReplacedCardList | RepeatedCard):
        return ""
    if isinstance(question.move, Fix):
        return _("Type that round's right card, or yes to insist.")
    return _("Type the right card, or yes to insist. If an earlier card was wrong, skipped or entered twice, type fix.")


def numbered_answers(question: Question) -> list[str]:
    """Return the numbered answers to a question that a fix leaves open, as lines to show."""
    return [f"{number}. {choice.label}" for number, choice in choices_by_answer(question).items()]


def prompt(scene: Scene) -> str:
    """Return the prompt for a scene's question, with its default answer in brackets if it has one."""
    view, question, default = scene.view, scene.question, scene.question.default
    match question.kind:
        case QuestionKind.OVER:
            return _("Enter to leave, or type review or undo")
        case QuestionKind.SETUP if isinstance(view, RealCardsView) and view.setup_step == "stacked":
            return _("Type stack to be guided, or Enter if they are stacked")
        case QuestionKind.SETUP if isinstance(view, RealCardsView) and view.setup_step == "gather":
            return _("Enter when done, or restart")
        case QuestionKind.SETUP:
            return _("Enter when done")
        case QuestionKind.PAYMENT:
            return _("A number, the cards, or no [1]")
        case QuestionKind.CARD if not view.round:
            return _("{question} (like 18)").format(question=question.text)
        case QuestionKind.WHICH if default and isinstance(default.move, Fix):
            return f"{question.text} [{default.move.answers[-1]}]"
        case QuestionKind.WHICH:
            return question.text
        case QuestionKind.CONFIRM if default:
            return f"{question.text} [{choice_label(default.id)}]"
    if isinstance(view, RealCardsView) and view.in_round:
        return _round_prompt(question, view, scene.is_familiar or scene.brief)
    assert default
    return f"{question.text} [{default.move.room if isinstance(default.move, Place) else default.label}]"


def _round_prompt(question: Question, view: RealCardsView, knows_the_round: bool) -> str:
    """Return the prompt during a round of a game with real cards."""
    if question.no:
        return f"{question.text} [{choice_label(NO)}]"
    takes_a_card = any(isinstance(choice.move, RevealCard) for choice in question.choices)
    # In the first rounds, a newcomer is led through the end of the round, where the next card is asked for.
    if (
        takes_a_card
        and question.default
        and not question.reminders
        and (knows_the_round or view.stage is RealGameStage.END)
    ):
        return _("Once the round is over, his next card")
    asked = _("{question} [Enter]") if question.default else _("{question} (like 18 or P12)")
    return asked.format(question=". ".join(question.reminders) or question.text)

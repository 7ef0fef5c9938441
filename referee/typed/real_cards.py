"""The parsing of answers in a game with real cards."""

from referee.errors import BadAnswerError
from referee.locale import N_, _
from referee.parsing.answer_words import AnswerWords, number_in
from referee.parsing.phrases import looks_like_a_card, take_guest, take_guest_by_name, take_guest_list, take_room_number
from referee.rules.question_kinds import QuestionKind
from referee.rules.real_moves import EnterScoreLine, Fix, NextStepMove, ReportLoss, RevealCard, SkippedCard
from referee.rules.real_view import RealCardsView, RealGameStage
from referee.rules.scoring import ResultReason
from referee.table.fix_questions import choices_by_answer
from referee.table.joining import CARDS
from referee.table.questions import UNSURE, Question
from referee.table.scene import Scene
from referee.typed import real_card_moves
from referee.typed.commands import WITH_REAL_CARDS, is_spelled_out, shortcut_command
from referee.typed.scoring import likely_checks, parse_scoring_move, skip_lead_in
from referee.words.names import role_words
from referee.words.result import end_annexes_advice
from referee.words.vocabulary import current_language_words, known_words, meanings

_TYPE_A_CARD = N_("Type the card that you revealed: its name, or its value with P before it for an officer, like P12.")
_LOSSES = {"arrested": ReportLoss(ResultReason.POLICE), "broke": ReportLoss(ResultReason.WAGES)}


def has_no_command(scene: Scene, view: RealCardsView, words: AnswerWords) -> bool:
    """Return whether an answer is no command although it may begin like one: `p 12` is a card, `no checks` a number."""
    if view.score_pad and scene.waiting not in (QuestionKind.CONFIRM, QuestionKind.WHICH):
        return words.sees("nothing")
    if view.can_stack and words.sees("stack"):
        return True
    if view.following and real_card_moves.is_officer_card(words):
        return True
    if view.stage in (RealGameStage.ACTIONS, RealGameStage.END) and shortcut_command(words):
        return False
    takes_one = _accepts_a_card(view) or isinstance(scene.question.move, Fix)
    return takes_one and (words.left == ["p"] or looks_like_a_card(words) or _starts_with_card_name(words))


def _accepts_a_card(view: RealCardsView) -> bool:
    """Return whether the player may type Maurice's next card now."""
    return view.following and (view.stage is RealGameStage.CARD or view.in_round)


def _starts_with_card_name(words: AnswerWords) -> bool:
    """Return whether a card's name comes next. `bri` and `con` could also begin commands, so they do not count."""
    is_short = words.next not in role_words() and any(
        word.startswith(words.next) for word in meanings(*WITH_REAL_CARDS)
    )
    return not is_short and words.peek(take_guest_by_name) is not None


def needs_confirmation(scene: Scene, choice: str, command: str | None, line: str, is_interactive: bool) -> bool:
    """Return whether a line that ends the game might have been meant otherwise.

    During the scoring, `broke` and `no` may be a sum, and `skip` may be said of one question. A person at a terminal
    may press Enter once too often, which a script does not.
    """
    if choice == NextStepMove.SKIP:
        is_plain = (not AnswerWords(line) or is_spelled_out(command or "enter", line)) and bool(
            command or not is_interactive
        )
        return scene.waiting != QuestionKind.TRACK or not is_plain
    is_scoring = isinstance(scene.view, RealCardsView) and scene.view.score_pad is not None
    return command in _LOSSES and (is_scoring or not is_spelled_out(command, line))


def parse_choice(scene: Scene, view: RealCardsView, command: str | None, words: AnswerWords) -> str:
    """Parse an answer in a game with real cards into a choice's id.

    `words` follow the command, or are the whole answer if there is none.
    """
    if (
        view.stage is RealGameStage.SCORING
        and view.waiting == QuestionKind.BURIED
        and command == "bury"
        and number_in(words.next) is not None
    ):
        command = None  # It is the name of this line, as in `buried 9`.
    match command:
        case "stab":
            return real_card_moves.parse_stab(view, words)
        case "bury":
            return real_card_moves.parse_burial(view, words)
        case "arrested" | "broke":
            return str(_LOSSES[command])
        case None if corrected := _corrected_fix(scene.question, words):
            return str(corrected)
        case None if view.can_stack and words.take("stack"):
            return NextStepMove.STACK
    if view.stage is RealGameStage.SCORING and view.waiting:
        return _parse_scoring_answer(scene, view, view.waiting, command, words)
    if command is None and (given := _parse_revealed_cards(view, words)):
        return given
    return _parse_go_on(scene.question, view, command, words)


def _corrected_fix(question: Question, words: AnswerWords) -> Fix | None:
    """Return a queried fix with the typed card in place of its own, or None. The card is not Maurice's next."""
    fix = question.move
    if isinstance(fix, Fix) and isinstance(fix.change, RevealCard | SkippedCard) and (card := take_guest(words)):
        return Fix(fix.round, type(fix.change)(card))
    return None


def _parse_revealed_cards(view: RealCardsView, words: AnswerWords) -> str | None:
    """Parse Maurice's next card, or all his cards so far, into a choice's id. Return None for another answer."""
    if view.following and (cards := take_guest_list(words)):
        return " ".join([CARDS, *map(str, cards)])
    if not _accepts_a_card(view):
        return None
    if card := take_guest(words):
        words.finish(_(_TYPE_A_CARD))
        return str(RevealCard(card))
    if words.next in ("p", "police"):
        raise BadAnswerError(_(_TYPE_A_CARD))
    return None


def _parse_go_on(question: Question, view: RealCardsView, command: str | None, words: AnswerWords) -> str:
    """Parse Enter, yes, no or another answer that moves the round on into a choice's id.

    Raises BadAnswerError otherwise.
    """
    if command is None and view.in_round:
        words.take("quiet")
    if not words and question.yes and question.no and command in ("yes", "no"):
        return (question.yes if command == "yes" else question.no).id
    if not words and command == "end-round" and view.stage is RealGameStage.WELCOME:
        return NextStepMove.INVESTIGATE
    goes_on = [None, "yes", "ok", "pass"]
    goes_on += {RealGameStage.ACTIONS: ["skip", "end-round"], RealGameStage.END: ["end-round"]}.get(view.stage, [])
    if not words and view.onward and command in goes_on:
        return view.onward
    if question.yes:
        raise _not_understood_error(command, words, _("Answer yes or no."))
    raise _not_understood_error(command, words, _stage_advice(view))


def parse_fix_answer(question: Question, command: str | None, words: AnswerWords) -> str:
    """Parse the answer to a question that a fix leaves open, a room or a round by its number, into a choice's id."""
    choices = choices_by_answer(question)
    picked = {None: question.default, "yes": question.yes, "no": question.no}.get(command)
    if picked and not words:
        return picked.id
    words.skip("in", "toward", "round")
    number = 0 if words.take("nobody") else take_room_number(words)
    if command in (None, "yes" if question.no else "stab") and number in choices and not words:
        return choices[number].id
    raise BadAnswerError(_("Type a number from the list, or undo to give the fix up."))


def _parse_scoring_answer(scene: Scene, view: RealCardsView, line: str, command: str | None, words: AnswerWords) -> str:
    """Parse the answer to a line of the score pad, or the order to skip the scoring, into a choice's id."""
    if command == "skip":
        return NextStepMove.SKIP
    is_bare_no = len(words.left) == 1 and words.sees("nothing")
    if line == QuestionKind.TRACK and (is_bare_no or (not words and command in (None, "pass"))):
        words.take("nothing")
        return NextStepMove.SKIP
    default = scene.question.default
    proposed = default.move.number if default and isinstance(default.move, EnterScoreLine) else None
    if line == QuestionKind.ANNEXES and command == "yes" and not words:
        raise BadAnswerError(end_annexes_advice())
    # A yes to "[0]" or to unburied corpses may say that there are some.
    if command and (command not in ("yes", "ok") or line not in ("checks", "buried") or not (words or proposed)):
        raise _not_understood_error(command, words, _stage_advice(view))
    if line != "annexes":
        skip_lead_in(line, words)
        if words and number_in(words.next) is None and not words.sees("nothing"):
            raise _not_understood_error(command, words, _stage_advice(view))
    move = parse_scoring_move(line, words, proposed)
    return f"{move}{UNSURE}" if likely_checks(move, words) else str(move)


def _stage_advice(view: RealCardsView) -> str:
    """Return what can be typed at this stage of the game, for an error message."""
    return {
        RealGameStage.SCORING: _("Answer the question below, or type skip to leave the scoring out."),
        RealGameStage.CARD: _(_TYPE_A_CARD),
        RealGameStage.ACTIONS: _("Press Enter when your actions are done, or type “stab 2”, “bury” or “help”."),
    }.get(view.stage, _("Press Enter to go on, or type help to see what can be typed."))


def _not_understood_error(command: str | None, words: AnswerWords, advice: str) -> BadAnswerError:
    """Return the error for an answer that fits nothing here, with special advice for the usual mistakes."""
    action = None if command else meanings("full-game-commands").get(words.next)
    if action == "kill":
        return BadAnswerError(
            _("There is no need to tell the referee of a killing. If you meant a stab, type “stab 2”.")
        )
    if not set(known_words("apology")).isdisjoint(words.left):
        return BadAnswerError(_("Type undo to take your last answer back, or fix to change an earlier round."))
    if action in ("bribe", "build", "launder"):
        return BadAnswerError(
            _("There is no need to tell the referee of that action. Tell it only of stabs and burials.")
        )
    return (
        BadAnswerError(advice)
        if command or not words
        else words.next_word_error(current_language_words(*WITH_REAL_CARDS), advice)
    )

"""The parsing of a typed line into a choice for the table, or into a request that plays no move."""

from contextlib import suppress
from typing import NamedTuple

from referee.errors import BadAnswerError
from referee.locale import _
from referee.parsing.answer_words import AnswerWords, check_length, look_up_prefix, number_in, unknown_word_error
from referee.parsing.phrases import take_guest_by_name
from referee.rules.question_kinds import QuestionKind
from referee.rules.real_view import RealCardsView
from referee.table.questions import BACK_TO_LESSON, BRIEF, NO, REMINDERS, UNSURE, WHAT_IS_NEW
from referee.table.scene import Scene
from referee.typed import full_game, real_cards
from referee.typed.commands import (
    IN_A_FULL_GAME,
    WITH_REAL_CARDS,
    CommandTables,
    command_of,
    rules_question_in,
    shortcut_command,
    text_after_quit,
)
from referee.typed.forecast_facts import parse_forecast_facts
from referee.typed.real_card_moves import how_to_fix, parse_fix
from referee.typed.spelled_numbers import parse_with_spelled_numbers
from referee.words.names import annex_words, role_words
from referee.words.vocabulary import current_language_words, known_words, meanings, singular

_REQUESTS_WITH_TEXT = ("help", "rules", "save")
_REQUESTS = ("board", "quit", "odds", "cards", "hint", "abandon", "review")
REMATCH = "rematch"
NEXT_GAME_COMMANDS = (REMATCH, "next-level")
_STYLES = {"brief": BRIEF, "reminders": REMINDERS}
_BEFORE_A_STAB = (QuestionKind.WELCOME, QuestionKind.ACTIONS, QuestionKind.ROOM)


class PlayerRequest(NamedTuple):
    """A typed command that plays no move, such as help or odds. `text` is what followed it, as typed."""

    command: str
    text: str = ""
    money: int | None = None  # the player's, for a forecast
    top: int | None = None  # the value on the back of Maurice's next card
    round: int = 0  # the one to look at, for a fix


def parse_answer(scene: Scene, line: str, is_interactive: bool = False) -> str | PlayerRequest:
    """Parse a typed line into a choice's id, for the table to play or refuse, or into a request.

    `is_interactive` is true of a person at a terminal, and false of a script. Raises BadAnswerError or RuleError.
    """
    check_length(line)
    if (question := rules_question_in(line)) is not None:
        return PlayerRequest("rules", question)
    return parse_with_spelled_numbers(lambda line: _parse_line(scene, line, is_interactive), line)


def _parse_line(scene: Scene, line: str, is_interactive: bool) -> str | PlayerRequest:
    """Parse a line that is not a question about the rules. A choice that may be a mistake is marked to be confirmed."""
    tables = WITH_REAL_CARDS if scene.view.has_real_cards else IN_A_FULL_GAME
    opening, _space, text = " ".join(line.split(maxsplit=1)).partition(" ")
    if (rest := text_after_quit(line)) is not None:
        command: str | None = "quit"
        words = AnswerWords(rest)
    elif request := _request_with_text(scene, opening, tables):
        return PlayerRequest(request, text.strip())
    else:
        command = _take_command(scene, words := AnswerWords(line), tables)
    answer = _parse_global_command(scene, command, words) or _parse_reply(scene, command, words, tables)
    words.finish()
    is_unsure = isinstance(answer, str) and real_cards.needs_confirmation(scene, answer, command, line, is_interactive)
    return f"{answer}{UNSURE}" if is_unsure else answer


def _request_with_text(scene: Scene, opening: str, tables: CommandTables) -> str | None:
    """Return help, rules or save if a line's first word is that command, or else None.

    Only that word is read, since a file's name or a question need not be made of known words.
    """
    with suppress(BadAnswerError):  # The whole line is parsed next, and gives the error.
        command = _take_command(scene, words := AnswerWords(opening), tables)
        return command if command in _REQUESTS_WITH_TEXT and not words else None
    return None


def _parse_global_command(scene: Scene, command: str | None, words: AnswerWords) -> str | PlayerRequest | None:
    """Parse a command that works at every prompt, such as undo or odds. Return None for any other."""
    if command in ("odds", "money", "top") and isinstance(scene.view, RealCardsView):
        return PlayerRequest("odds", "", *parse_forecast_facts(scene.view, command, words))
    if command in ("money", "top"):
        raise BadAnswerError(
            _("The referee sees your money and both decks in this game. Type forecast for where you stand.")
        )
    if command in _REQUESTS or command in _REQUESTS_WITH_TEXT:
        while words.take_leading("article") or words.take("now"):
            pass
        return PlayerRequest(command)
    if command in ("undo", "redo"):
        return _parse_undo_or_redo(scene, command, words)
    if command in NEXT_GAME_COMMANDS:
        if not scene.result:
            raise BadAnswerError(_("This game is not over. Play it to its end, or type quit."))
        return PlayerRequest(command)
    if command in (BACK_TO_LESSON, WHAT_IS_NEW):
        if all(choice.id != command for choice in scene.question.choices):
            raise BadAnswerError(
                _("There is no lesson to skip or to return to here. Type help to see what can be typed.")
            )
        return command
    if command in _STYLES:
        return _STYLES[command]
    if command == "fix" and isinstance(scene.view, RealCardsView):
        return _parse_fix_command(scene.view, words)
    return PlayerRequest("stab") if command == "stab" and not words and scene.waiting in _BEFORE_A_STAB else None


def _parse_fix_command(view: RealCardsView, words: AnswerWords) -> str | PlayerRequest:
    """Parse what follows `fix`. If it is not a whole fix, return a request to show what can be fixed."""
    words.skip("article", "mending", "of", "round")
    if (round := 0 if words.take("setup") else words.number()) is None:
        words.finish(how_to_fix(view, max(1, view.round - 1)))
        return PlayerRequest("cards")
    return parse_fix(view, round, words) if words else PlayerRequest("cards", round=round)


def _parse_reply(scene: Scene, command: str | None, words: AnswerWords, tables: CommandTables) -> str | PlayerRequest:
    """Parse an answer to the question that the scene is asking."""
    if scene.waiting == QuestionKind.WHICH:
        return real_cards.parse_fix_answer(scene.question, command, words)
    if command == "ok" and not scene.question.yes:
        command = "yes"
    if scene.waiting is None:
        if words or command not in (None, "yes"):
            raise BadAnswerError(_("The game is over. Press Enter to leave, or type undo to take a move back."))
        return PlayerRequest("quit")
    if scene.waiting == QuestionKind.CONFIRM:  # Any other move takes the place of the one in doubt.
        if command in ("yes", "no") or not (command or words):
            words.finish(_("Answer yes or no."))
            return command or (scene.question.default.id if scene.question.default else NO)
        is_a_card = isinstance(scene.view, RealCardsView) and scene.view.following and words.peek(take_guest_by_name)
        if command is None and words.next.isalpha() and not (is_a_card or any(map(str.isdigit, words.left))):
            raise unknown_word_error(words.next, current_language_words(*tables), _("Answer yes or no."))
    if isinstance(scene.view, RealCardsView):
        return real_cards.parse_choice(scene, scene.view, command, words)
    return full_game.parse_choice(scene, scene.view, command, words)


def _take_command(scene: Scene, words: AnswerWords, tables: CommandTables) -> str | None:
    """Consume the command that an answer opens with and return its English name, or None if there is none."""
    words.take_leading("subject")
    if scene.question.yes and scene.waiting != QuestionKind.WHICH and words.take("no-police"):
        return "no"
    for phrase, meant in meanings("phrases").items():
        if words.take_any([phrase]):
            return meant
    if not words or (isinstance(scene.view, RealCardsView) and real_cards.has_no_command(scene, scene.view, words)):
        return None
    if isinstance(scene.view, RealCardsView) and scene.view.in_round and (letter := shortcut_command(words)):
        words.pop()
        return letter
    if words.next not in meanings(*tables):
        leads = len(words.left) > 1 and words.next in known_words("article", "one", "in", "room")
        if leads or number_in(words.next) is not None:  # The French "un" is not short for undo.
            return None
        # Where names are expected, "sta" is the Stables and "bri" the Brigadier.
        if scene.waiting in (QuestionKind.ANNEXES, QuestionKind.PAYMENT):
            names = annex_words() if scene.waiting == QuestionKind.ANNEXES else role_words()
            if any(name.startswith(words.next) for name in names):
                return None
    command = command_of(words.next, tables)
    if command:
        words.pop()
    return None if command == "enter" and not words else command


def _parse_undo_or_redo(scene: Scene, command: str, words: AnswerWords) -> str:
    """Parse `undo` or `redo` into a choice's id: once, a number of times, by rounds, or back to a round."""
    advice = _("Type “undo” or “redo” alone, or like “undo 3”, “undo 2 rounds” or “undo to round 2”.")
    toward = words.take_leading("toward")
    words.take_leading("article")
    words.take("last")
    times = 1 if words.take_leading("one") else words.number()
    words.take("last")
    by_rounds = _take_round_word(words)
    if by_rounds and times is None and (round := words.number()) is not None and not words:
        return _undo_to_round(scene, command, round)
    words.take("last")
    by_moves = not by_rounds and words.take("moves")
    if words or toward or times == 0:
        raise BadAnswerError(advice)
    view = scene.view
    is_the_card = (
        isinstance(view, RealCardsView) and view.following and [times] == [c.value for c in view.revealed[-1:]]
    )
    if is_the_card and command == "undo" and not (by_rounds or by_moves):
        message = _("To take back the card {n}, type “undo” alone. To take back {n} moves, type “undo {n} moves”.")
        raise BadAnswerError(message.format(n=times))
    return " ".join([command, *([str(times)] if times else []), *(["round"] if by_rounds else [])])


def _take_round_word(words: AnswerWords) -> bool:
    """Consume the word `round`, which may be plural or abbreviated, and return whether it came next."""
    return bool(
        words
        and look_up_prefix(singular(words.next) or words.next, dict.fromkeys(known_words("round"), 1))
        and words.pop()
    )


def _undo_to_round(scene: Scene, command: str, round: int) -> str:
    """Return the id of the choice that goes back to a round.

    Raises BadAnswerError for `redo`, or a round still to come.
    """
    if command == "redo":  # It could as well mean to play that round again.
        message = _("To go back to round {n}, type “undo to round {n}”. To go forward, type “redo round”.")
        raise BadAnswerError(message.format(n=round))
    if round > scene.view.round:
        message = _("Round {n} has not come yet. To go back by {n} rounds, type “undo {n} rounds”.")
        raise BadAnswerError(message.format(n=round))
    return f"undo to {round}"

"""A typed line into a choice for the table, or into a request that changes nothing."""

from contextlib import suppress
from typing import NamedTuple

from referee.errors import Misread
from referee.locale import _
from referee.rules.question_kinds import Asks
from referee.rules.real_view import RealView
from referee.table.questions import BACK_TO_LESSON, BRIEF, NO, REMINDERS, UNSURE, WHAT_IS_NEW
from referee.table.scene import Scene
from referee.typed import full_game, real_cards
from referee.typed.commands import (
    IN_A_FULL_GAME,
    WITH_REAL_CARDS,
    Tables,
    after_stop,
    command_of,
    letter_of,
    question_in,
)
from referee.typed.deeds import how_to_mend, mend
from referee.typed.phrases import named_guest
from referee.typed.reading import Words, check_length, number_in, unknown
from referee.typed.spelled_numbers import however_spelled
from referee.typed.standing import told_facts
from referee.typed.travel import travel
from referee.words.names import annex_words, role_words
from referee.words.vocabulary import known, meanings, own_words

_WITH_TEXT = ("help", "rules", "save")
_REQUESTS = ("board", "quit", "odds", "cards", "hint", "abandon", "review")
REMATCH = "rematch"
AFTERWARDS = (REMATCH, "next-level")
_STYLES = {"brief": BRIEF, "reminders": REMINDERS}
_BEFORE_A_STAB = (Asks.WELCOME, Asks.ACTIONS, Asks.ROOM)


class Request(NamedTuple):
    """`text` is what followed the command, as typed."""

    command: str
    text: str = ""
    money: int | None = None  # the player's, for a forecast
    top: int | None = None  # the value on the back of Maurice's next card
    round: int = 0  # the one to look at, for a mend


def read(scene: Scene, line: str, is_at_hand: bool = False) -> str | Request:
    """A choice's id, for the table to play or refuse; or a request. Raises Misread or RuleError.

    `is_at_hand` is true of a person at a terminal, and false of a script.
    """
    check_length(line)
    if (question := question_in(line)) is not None:
        return Request("rules", question)
    return however_spelled(lambda line: _read(scene, line, is_at_hand), line)


def _read(scene: Scene, line: str, is_at_hand: bool) -> str | Request:
    tables = WITH_REAL_CARDS if scene.view.has_real_cards else IN_A_FULL_GAME
    opening, _space, text = " ".join(line.split(maxsplit=1)).partition(" ")
    if (rest := after_stop(line)) is not None:
        command: str | None = "quit"
        words = Words(rest)
    elif request := _request_with_text(scene, opening, tables):
        return Request(request, text.strip())
    else:
        command = _command(scene, words := Words(line), tables)
    answer = _at_any_prompt(scene, command, words) or _answer(scene, command, words, tables)
    words.finish()
    is_unsure = isinstance(answer, str) and real_cards.could_be_otherwise(scene, answer, command, line, is_at_hand)
    return f"{answer}{UNSURE}" if is_unsure else answer


def _request_with_text(scene: Scene, opening: str, tables: Tables) -> str | None:
    """Known by its first word, since a file's name or a question need not be words of ours."""
    with suppress(Misread):  # the whole line will tell
        command = _command(scene, words := Words(opening), tables)
        return command if command in _WITH_TEXT and not words else None
    return None


def _at_any_prompt(scene: Scene, command: str | None, words: Words) -> str | Request | None:
    if command in ("odds", "money", "top") and isinstance(scene.view, RealView):
        return Request("odds", "", *told_facts(scene.view, command, words))
    if command in ("money", "top"):
        raise Misread(_("The referee sees your money and both decks in this game. Type odds for where you stand."))
    if command in _REQUESTS or command in _WITH_TEXT:
        while words.lead("article") or words.take("now"):
            pass
        return Request(command)
    if command in ("undo", "redo"):
        return travel(scene, command, words)
    if command in AFTERWARDS:
        if not scene.verdict:
            raise Misread(_("This game is not over. Play it to its end, or type quit."))
        return Request(command)
    if command in (BACK_TO_LESSON, WHAT_IS_NEW):
        if all(choice.id != command for choice in scene.question.choices):
            raise Misread(_("There is no lesson to skip or to return to here. Type help to see what can be typed."))
        return command
    if command in _STYLES:
        return _STYLES[command]
    if command == "fix" and isinstance(scene.view, RealView):
        return _mend(scene.view, words)
    return Request("stab") if command == "stab" and not words and scene.waiting in _BEFORE_A_STAB else None


def _mend(view: RealView, words: Words) -> str | Request:
    """With less than a whole mend, the player is shown what there is to mend."""
    words.skip("article", "mending", "of", "round")
    if (round := 0 if words.take("setup") else words.number()) is None:
        words.finish(how_to_mend(view, max(1, view.round - 1)))
        return Request("cards")
    return mend(view, round, words) if words else Request("cards", round=round)


def _answer(scene: Scene, command: str | None, words: Words, tables: Tables) -> str | Request:
    if scene.waiting == Asks.WHICH:
        return real_cards.settling(scene.question, command, words)
    if command == "ok" and not scene.question.yes:
        command = "yes"
    if scene.waiting is None:
        if words or command not in (None, "yes"):
            raise Misread(_("The game is over. Press Enter to leave, or type undo to take a move back."))
        return Request("quit")
    if scene.waiting == Asks.CONFIRM:  # any other move takes the place of the one in doubt
        if command in ("yes", "no") or not (command or words):
            words.finish(_("Answer yes or no."))
            return command or (scene.question.default.id if scene.question.default else NO)
        is_a_card = isinstance(scene.view, RealView) and scene.view.following and words.foresee(named_guest)
        if command is None and words.next.isalpha() and not (is_a_card or any(map(str.isdigit, words.left))):
            raise unknown(words.next, own_words(*tables), _("Answer yes or no."))
    if isinstance(scene.view, RealView):
        return real_cards.choice(scene, scene.view, command, words)
    return full_game.choice(scene, scene.view, command, words)


def _command(scene: Scene, words: Words, tables: Tables) -> str | None:
    """Takes the command, if the answer opens with one."""
    words.lead("subject")
    if scene.question.yes and scene.waiting != Asks.WHICH and words.take("no-police"):
        return "no"
    for phrase, meant in meanings("phrases").items():
        if words.take_any([phrase]):
            return meant
    if not words or (isinstance(scene.view, RealView) and real_cards.has_no_command(scene, scene.view, words)):
        return None
    if isinstance(scene.view, RealView) and scene.view.in_round and (letter := letter_of(words)):
        words.pop()
        return letter
    if words.next not in meanings(*tables):
        leads = len(words.left) > 1 and words.next in known("article", "one", "in", "room")
        if leads or number_in(words.next) is not None:  # "un" is not short for undo
            return None
        if scene.waiting in (
            Asks.ANNEXES,
            Asks.PAYMENT,
        ):  # names are expected: "sta" is the Stables, "bri" the Brigadier
            names = annex_words() if scene.waiting == Asks.ANNEXES else role_words()
            if any(name.startswith(words.next) for name in names):
                return None
    command = command_of(words.next, tables)
    if command:
        words.pop()
    return None if command == "enter" and not words else command

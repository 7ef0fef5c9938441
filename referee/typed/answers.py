"""A typed line into a choice for the table, or into a request that changes nothing."""

from typing import NamedTuple

from referee.errors import Misread
from referee.locale import _
from referee.rules.real_moves import Mend
from referee.rules.real_view import RealView
from referee.table.scene import NO, YES, Scene
from referee.typed import full_game, real_cards
from referee.typed.commands import IN_A_FULL_GAME, WITH_REAL_CARDS, Tables, command_of, means_stop
from referee.typed.phrases import guest_in, meaning, number_in, unknown, without, words_of
from referee.words.names import annex_words, role_words
from referee.words.vocabulary import known, meanings, own_words, singular

_REQUESTS = ("board", "help", "quit", "rules", "odds", "save", "cards", "hint")


class Request(NamedTuple):
    """`text` is what followed the command, as typed."""

    command: str
    text: str = ""


def read(scene: Scene, line: str) -> str | Request:
    """A choice's id, for the table to play or refuse; or a request. Raises Misread or RuleError."""
    tables = WITH_REAL_CARDS if isinstance(scene.view, RealView) else IN_A_FULL_GAME
    command, words = ("quit", []) if means_stop(line) else _command(scene, words_of(line), tables)
    if command in _REQUESTS:
        return Request(command, "".join(line.strip().split(maxsplit=1)[1:]))
    if command in ("undo", "redo"):
        return _travel(command, words)
    if scene.waiting is None and command != "fix":
        if words or command not in (None, "yes"):
            raise Misread(_("The game is over. Press Enter to leave, or type undo to take a move back."))
        return Request("quit")
    if scene.waiting == "confirm":  # any other move takes the place of the one in doubt
        if not words and command in (None, "no", "yes"):
            return YES if command == "yes" else NO
        if command is None and words[0].isalpha() and not any(map(str.isdigit, words)):
            raise unknown(words[0], own_words(*tables), _("Answer yes or no."))
    if isinstance(scene.view, RealView):
        return real_cards.choice(scene, scene.view, command, words)
    return full_game.choice(scene, scene.view, command, words)


def _command(scene: Scene, words: list[str], tables: Tables) -> tuple[str | None, list[str]]:
    """The command, if any, and the words that are left."""
    for subject in map(str.split, known("subject")):
        words = words[len(subject) :] if words[: len(subject)] == subject and words != subject else words
    for phrase, command in meanings("phrases").items():
        if words[: len(phrase.split())] == phrase.split():
            return command, words[len(phrase.split()) :]
    if isinstance(mending := scene.question.move, Mend) and guest_in(words):  # it is that round's card, not the next
        return "fix", [str(mending.round), *words]
    if not words or (isinstance(scene.view, RealView) and real_cards.is_card(scene.view, words, scene.brief)):
        return None, words
    if scene.waiting in ("annexes", "payment") and words[0] not in meanings(*tables):
        # Names are expected: "sta" is the Stables, and "bri" the Brigadier.
        names = annex_words() if scene.waiting == "annexes" else role_words()
        if words[0] in known("filler") or any(name.startswith(words[0]) for name in names):
            return None, words
    opening = command_of(words[0], tables)
    if opening == "enter" and len(words) == 1:
        return None, []
    return opening, words[1:] if opening else words


def _travel(command: str, words: list[str]) -> str:
    """`undo` or `redo`: once, a number of times, or by a round."""
    numbers = [number for word in words if (number := number_in(word)) is not None]
    units = [singular(word) for word in without(words, "before-round") if number_in(word) is None]
    if (
        len(numbers) > 1
        or 0 in numbers
        or not all(meaning(unit, dict.fromkeys(known("round"), True)) for unit in units)
    ):
        raise Misread(_("Type “undo” or “redo” alone, with a number of moves, or with “round”."))
    return " ".join([command, *map(str, numbers), *["round"] * bool(units)])

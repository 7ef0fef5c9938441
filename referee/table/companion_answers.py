"""Answers in a game with real cards, as moves."""

from referee.locale import N_, _
from referee.rules.cards import PEASANT, PEASANT_VALUE, VALUES
from referee.rules.errors import RuleError
from referee.rules.unseen import doubt
from referee.table.companion import IN_ROUND, ONWARD, Companion
from referee.table.count_answers import count_move
from referee.table.journal import Journal, Pending
from referee.table.reading import (
    FILLERS,
    Misread,
    culprit,
    guest_in,
    number_in,
    one_number,
    take_name,
    unknown,
    without_corpse,
    without_francs,
)
from referee.table.setup import Mode
from referee.table.vocabulary import ROUND_WORDS, suggestions
from referee.words.names import role_name, role_words

_OTHER = (["other"], ["another"], ["autre"])
_TYPE_A_CARD = N_("Type the card that you revealed: its value, with P before it for a police card, like P12.")


def automatic(position: Companion, brief: bool) -> str | None:
    """The move that is made without asking."""
    skipped = position.stage in ("welcome", "end") or (position.stage == "setup" and position.step > 0)
    return ONWARD[position.stage] if brief and skipped else None


def default_number(position: Companion) -> int:
    return {"buried": position.burials, "unburied": len(position.unburied)}.get(position.waiting or "", 0)


def is_card(position: Companion, words: list[str], brief: bool) -> bool:
    """Whether the answer is a card, although `p 12` begins like a command."""
    return _expects_card(position, brief) and (words == ["p"] or guest_in(words) is not None)


def round_being_mended(journal: Journal) -> str | None:
    """While a mending is queried, a card typed is that round's, and not the next one's."""
    move = journal.pending.move.split() if journal.pending else []
    return move[1] if move[:1] == ["fix"] else None


def answer(journal: Journal, position: Companion, command: str | None, words: list[str], brief: bool) -> Journal:
    """`words` follow the command, or are the whole answer if there is none."""
    match command:
        case "stab":
            return journal.play(*_stab(position, words))
        case "bury":
            return journal.play(_bury(position, words))
        case "arrested" | "broke" if not words:
            return journal.play("lose police" if command == "arrested" else "lose wages")
        case "fix":
            return _checked(journal, _fix(position, words))
    if position.stage == "count" and position.waiting:
        return journal.play(_count(position, position.waiting, command, words))
    if command is None and _expects_card(position, brief) and (card := guest_in(words)):
        if position.stage == "actions":
            journal = journal.play("investigate", "close")
        return _checked(journal, f"card {card}")
    if not command and words[:1] in (["p"], ["police"]) and _expects_card(position, brief):
        raise Misread(_(_TYPE_A_CARD))
    if not words and position.stage in ONWARD and (command in (None, "yes", "pass") or position.stage == "actions"):
        return journal.play(ONWARD[position.stage])
    raise _not_understood(position, command, words)


def doubts(before: Companion, move: str) -> list[RuleError]:
    """What the level says against a typed or mended card."""
    after = before.play(move)
    level, known = before.setup.level, len(before.revealed)
    found = []
    for at, card in enumerate(after.revealed):
        was_doubted = at < known and card == before.revealed[at] and doubt(level, before.revealed[:at], card)
        if not was_doubted and (reason := doubt(level, after.revealed[:at], card)):
            found.append(reason)
    return found[:1]


def _expects_card(position: Companion, brief: bool) -> bool:
    """In a brief game the next card also ends the round, which then takes one press."""
    more_to_come = position.setup.mode is Mode.FOLLOW and position.round < position.setup.level.rounds
    return position.stage == "card" or (brief and position.stage == "actions" and more_to_come)


def _checked(journal: Journal, move: str) -> Journal:
    position = journal.position
    assert isinstance(position, Companion)
    return journal.asking(Pending("confirm", move)) if doubts(position, move) else journal.play(move)


def _stab(position: Companion, words: list[str]) -> list[str]:
    if position.stage not in ("welcome", "actions"):
        raise Misread(_("A stab is one of your actions. If you forgot one, type undo to go back to them."))
    room = one_number(words)
    if room is None:
        raise Misread(_("Say which of Maurice's rooms, like “stab 2”."))
    return ["act"] * (position.stage == "welcome") + [f"stab {room}"]


def _bury(position: Companion, words: list[str]) -> str:
    """A bare `bury` is for the oldest stabbed corpse, if one is waiting."""
    if position.stage not in IN_ROUND or not position.round:
        raise Misread(_("Burials are recorded during the rounds. The final count asks for their number."))
    words = [word for word in without_corpse(words) if word not in FILLERS]
    if not words or one_number(words) == 1:
        return "bury stabbed 1" if position.unburied else "bury"
    if words in _OTHER:
        return "bury"
    if one_number(words) == PEASANT_VALUE:
        return "bury peasant"
    if (number_in(words[0]) or VALUES[0]) not in VALUES or sum(number_in(word) is not None for word in words) > 1:
        raise Misread(_("Record one burial at a time, like “bury”, “bury 18” or “bury peasant”."))
    corpse = guest_in(words) or take_name(words, role_words(), role_name, frozenset([PEASANT]))
    if corpse is PEASANT:
        return "bury peasant"
    alike = [nth for nth, stabbed in enumerate(position.unburied, 1) if stabbed.value == corpse.value]
    return f"bury stabbed {alike[0]}" if alike else "bury"


def _fix(position: Companion, words: list[str]) -> str:
    if position.setup.mode is not Mode.FOLLOW:
        raise Misread(_("Only a card that you typed can be mended. Type undo to take a move back."))
    words = [
        word for word in without_francs(words) if word not in (*ROUND_WORDS, *FILLERS, "card", "carte", "to", "en", "=")
    ]
    round = number_in(words[0]) if words else None
    card = guest_in(words[1:])
    if round is None or card is None:
        raise Misread(_("Give the round, then the right card, like “fix 3 18”. Type cards to see what you typed."))
    return f"fix {round} {card}"


def _count(position: Companion, question: str, command: str | None, words: list[str]) -> str:
    if command == "skip" or (question == "track" and not words and command in (None, "pass", "no")):
        return "skip"
    if command == "no":
        words = ["no"]
    elif command and (command != "yes" or question not in ("checks", "buried")):
        raise _not_understood(position, command, words)
    if command is None and question != "annexes" and words and words[0].isalpha() and one_number(words) is None:
        raise _not_understood(position, command, words)
    return count_move(question, words, default_number(position))


def _not_understood(position: Companion, command: str | None, words: list[str]) -> Misread:
    advice = _("Type help to see what can be typed.")
    if position.stage == "count":
        advice = _("Answer the question below, or type skip to leave the count out.")
    elif position.stage == "card":
        advice = _(_TYPE_A_CARD)
    elif position.stage == "actions":
        advice = _("Press Enter when your actions are done, or type “stab 2”, “bury” or “help”.")
    if command or not words:
        return Misread(advice)
    return unknown(culprit(words), suggestions(position.setup.mode), advice)

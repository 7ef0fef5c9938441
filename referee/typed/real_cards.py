"""Answers in a game with real cards."""

from referee.errors import Misread
from referee.locale import N_, _
from referee.rules.cards import PEASANT, PEASANT_VALUE, VALUES
from referee.rules.moves import Stab
from referee.rules.real_moves import Burial, Lose, Mend, Onward, RealMove, Reveal
from referee.rules.real_view import RealView, Stage
from referee.rules.scoring import Reason
from referee.table.real_cards import takes_a_card, takes_a_stab
from referee.table.scene import Scene
from referee.typed.commands import WITH_REAL_CARDS
from referee.typed.count import count_move
from referee.typed.phrases import culprit, guest_in, is_just, number_in, one_number, take_name, unknown, without
from referee.words.names import role_name, role_words
from referee.words.vocabulary import own_words

_TYPE_A_CARD = N_("Type the card that you revealed: its value, with P before it for a police card, like P12.")


def is_card(view: RealView, words: list[str], brief: bool) -> bool:
    """Whether the answer is a card, although `p 12` begins like a command."""
    return takes_a_card(view, brief) and (words == ["p"] or guest_in(words) is not None)


def choice(scene: Scene, view: RealView, command: str | None, words: list[str]) -> str:
    """`words` follow the command, or are the whole answer if there is none."""
    match command:
        case "stab":
            return str(_stab(view, words))
        case "bury":
            return str(_bury(view, words))
        case "arrested" | "broke" if not words:
            return str(Lose(Reason.POLICE if command == "arrested" else Reason.WAGES))
        case "fix":
            return str(_mend(view, words))
    if view.stage is Stage.COUNT and view.waiting:
        return str(_count(scene, view, view.waiting, command, words))
    if command is None and takes_a_card(view, scene.brief):
        if card := guest_in(words):
            return str(Reveal(card))
        if words[:1] in (["p"], ["police"]):
            raise Misread(_(_TYPE_A_CARD))
    if not words and view.onward and (command in (None, "yes", "pass") or view.stage is Stage.ACTIONS):
        return view.onward
    raise _not_understood(view, command, words)


def _stab(view: RealView, words: list[str]) -> Stab:
    if not takes_a_stab(view):
        raise Misread(_("A stab is one of your actions. If you forgot one, type undo to go back to them."))
    room = one_number(words)
    if room is None:
        raise Misread(_("Say which of Maurice's rooms, like “stab 2”."))
    return Stab(room)


def _bury(view: RealView, words: list[str]) -> Burial:
    """A bare `bury` is for the oldest stabbed corpse, if one is waiting."""
    if not view.in_round:
        raise Misread(_("Burials are recorded during the rounds. The final count asks for their number."))
    words = without(words, "corpse", "filler")
    if not words or one_number(words) == 1:
        return Burial(stabbed=1 if view.unburied else None)
    if is_just(words, "other"):
        return Burial()
    if one_number(words) == PEASANT_VALUE:
        return Burial(peasant=True)
    if (number_in(words[0]) or VALUES[0]) not in VALUES or sum(number_in(word) is not None for word in words) > 1:
        raise Misread(_("Record one burial at a time, like “bury”, “bury 18” or “bury peasant”."))
    corpse = guest_in(words) or take_name(words, role_words(), role_name, frozenset([PEASANT]))
    alike = (nth for nth, stabbed in enumerate(view.unburied, 1) if stabbed.value == corpse.value)
    return Burial(peasant=corpse is PEASANT, stabbed=next(alike, None))


def _mend(view: RealView, words: list[str]) -> Mend:
    if not view.following:
        raise Misread(_("Only a card that you typed can be mended. Type undo to take a move back."))
    words = without(words, "francs", "round", "filler", "mending")
    round = number_in(words[0]) if words else None
    card = guest_in(words[1:])
    if round is None or card is None:
        raise Misread(_("Give the round, then the right card, like “fix 3 18”. Type cards to see what you typed."))
    return Mend(round, card)


def _count(scene: Scene, view: RealView, line: str, command: str | None, words: list[str]) -> RealMove | str:
    if command == "skip" or (line == "track" and not words and command in (None, "pass", "no")):
        return Onward.SKIP
    if command == "no":
        words = ["0"]
    elif command and (command != "yes" or line not in ("checks", "buried")):
        raise _not_understood(view, command, words)
    if command is None and line != "annexes" and words and words[0].isalpha() and one_number(words) is None:
        raise _not_understood(view, command, words)
    default = scene.question.default
    return default.id if default and not words else count_move(line, words)


def _not_understood(view: RealView, command: str | None, words: list[str]) -> Misread:
    advice = {
        Stage.COUNT: _("Answer the question below, or type skip to leave the count out."),
        Stage.CARD: _(_TYPE_A_CARD),
        Stage.ACTIONS: _("Press Enter when your actions are done, or type “stab 2”, “bury” or “help”."),
    }.get(view.stage, _("Type help to see what can be typed."))
    return Misread(advice) if command or not words else unknown(culprit(words), own_words(*WITH_REAL_CARDS), advice)

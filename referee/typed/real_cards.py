"""Answers in a game with real cards."""

from referee.errors import Misread
from referee.locale import N_, _
from referee.rules.cards import PEASANT, PEASANT_VALUE, VALUES, Card, Guest, Role
from referee.rules.moves import Stab
from referee.rules.real_moves import Burial, CountLine, Lose, Mend, Onward, Reveal
from referee.rules.real_view import RealView, Stage
from referee.rules.scoring import Reason
from referee.table.real_cards import takes_a_card, takes_a_stab
from referee.table.scene import Scene
from referee.typed.commands import WITH_REAL_CARDS, is_spelled_out
from referee.typed.count import count_move
from referee.typed.phrases import guest, is_a_card, named_guest, names_several, room_number
from referee.typed.reading import Words, number_in
from referee.words.names import annex_name, annex_words, role_name, role_words
from referee.words.vocabulary import meanings, own_words

_TYPE_A_CARD = N_(
    "Type the card that you revealed: its name, or its value with P before it for a police card, like P12."
)
_LOSSES = {"arrested": Lose(Reason.POLICE), "broke": Lose(Reason.WAGES)}


def has_no_command(scene: Scene, view: RealView, words: Words) -> bool:
    """`p 12` is a card and `no checks` a number, although they begin like commands."""
    if view.sheet and scene.waiting != "confirm":
        return words.sees("nothing")
    if view.can_stack and words.sees("stack"):
        return True
    takes_one = takes_a_card(view, scene.brief) or isinstance(scene.question.move, Mend)
    return takes_one and (words.left == ["p"] or is_a_card(words) or _is_a_name(words))


def _is_a_name(words: Words) -> bool:
    """`baron` is one, but `bri` and `con` may as well begin commands: those come first."""
    is_short = words.next not in role_words() and any(
        word.startswith(words.next) for word in meanings(*WITH_REAL_CARDS)
    )
    return not is_short and words.foresee(named_guest) is not None


def _card(words: Words) -> Guest | None:
    return guest(words) or named_guest(words)


def could_be_otherwise(scene: Scene, choice: str, command: str | None, line: str) -> bool:
    """Whether a line that ends the game might have been meant otherwise.

    In the count, `broke` and `no` may be a sum, and `skip` may be said of one question.
    """
    if choice == Onward.SKIP:
        is_plain = not Words(line) or is_spelled_out(command or "enter", line)
        return scene.waiting != "track" or not is_plain
    in_the_count = isinstance(scene.view, RealView) and scene.view.sheet is not None
    return command in _LOSSES and (in_the_count or not is_spelled_out(command, line))


def choice(scene: Scene, view: RealView, command: str | None, words: Words) -> str:
    """`words` follow the command, or are the whole answer if there is none."""
    match command:
        case "stab":
            return str(_stab(view, words))
        case "bury":
            return str(_bury(view, words))
        case "arrested" | "broke":
            return str(_LOSSES[command])
        case "fix":
            return str(_mend(view, words))
        case None if isinstance(queried := scene.question.move, Mend) and (card := _card(words)):
            return str(Mend(queried.round, card))  # it is that round's card, not the next
        case None if view.can_stack and words.take("stack"):
            return Onward.STACK
    if view.stage is Stage.COUNT and view.waiting:
        return _count(scene, view, view.waiting, command, words)
    if command is None and takes_a_card(view, scene.brief):
        if card := _card(words):
            words.finish(_(_TYPE_A_CARD))
            return str(Reveal(card))
        if words.next in ("p", "police"):
            raise Misread(_(_TYPE_A_CARD))
    goes_on = (None, "yes", "pass", *["skip"] * (view.stage is Stage.ACTIONS))
    if not words and view.onward and command in goes_on:
        return view.onward
    raise _not_understood(view, command, words)


def _stab(view: RealView, words: Words) -> Stab:
    if not takes_a_stab(view):
        raise Misread(_("A stab is one of your actions. If you forgot one, type undo to go back to them."))
    room = room_number(words)
    if room is None or words:
        raise Misread(_("Say which of Maurice's rooms, like “stab 2”."))
    return Stab(room)


def _bury(view: RealView, words: Words) -> Burial:
    """A bare `bury` is for the oldest stabbed corpse, if one is waiting."""
    if not view.in_round:
        raise Misread(_("Burials are recorded during the rounds. The final count asks for their number."))
    if not words.lead("one") and number_in(words.next) == 1:
        words.pop()
    words.skip("article")
    is_another = words.take("other")
    if words.take("corpse"):
        words.lead("of")
    corpse = None if not words or words.sees("under") else _corpse(view, words)
    if words.lead("under"):  # the referee does not know the graves, and trusts the player
        words.name(annex_words(), annex_name, frozenset())
    words.finish(_one_burial())
    alike = (nth for nth, stabbed in enumerate(view.unburied, 1) if corpse is None or _may_be(stabbed, corpse))
    return Burial(peasant=corpse is PEASANT, stabbed=None if is_another else next(alike, None))


def _may_be(stabbed: Guest | Card, corpse: Guest | Role) -> bool:
    if isinstance(stabbed, Card) and isinstance(corpse, Role):
        return stabbed.role is corpse
    return stabbed.value == corpse.value


def _corpse(view: RealView, words: Words) -> Guest | Role:
    number = number_in(words.next)
    if number == PEASANT_VALUE:
        words.pop()
        if not words.take("francs") and view.unburied:  # it may be the room in which the guest was stabbed
            raise Misread(_("Type “bury” alone for the stabbed corpse, or “bury peasant”."))
        return PEASANT
    if number not in (None, *VALUES) or names_several(words):
        raise Misread(_one_burial())
    return guest(words) or words.name(role_words(), role_name, frozenset([PEASANT]))


def _one_burial() -> str:
    return _("Record one burial at a time, like “bury”, “bury 18” or “bury peasant”.")


def _mend(view: RealView, words: Words) -> Mend:
    if not view.following:
        raise Misread(_("Only a card that you typed can be mended. Type undo to take a move back."))
    words.skip("article", "mending", "of", "round")
    round = words.number()
    words.skip("mending")
    card = _card(words)
    if round is None or card is None or words:
        raise Misread(_("Give the round, then the right card, like “fix 3 18”. Type cards to see what you typed."))
    return Mend(round, card)


def _count(scene: Scene, view: RealView, line: str, command: str | None, words: Words) -> str:
    if command == "skip":
        return Onward.SKIP
    is_bare_no = len(words.left) == 1 and words.sees("nothing")
    if line == "track" and (is_bare_no or (not words and command in (None, "pass"))):
        words.take("nothing")
        return Onward.SKIP
    default = scene.question.default
    proposed = default.move.number if default and isinstance(default.move, CountLine) else None
    # A yes to "[0]" or to unburied corpses may say that there are some.
    if command and (command != "yes" or line not in ("checks", "buried") or not (words or proposed)):
        raise _not_understood(view, command, words)
    if line != "annexes" and words and number_in(words.next) is None and not words.sees("nothing"):
        raise _not_understood(view, command, words)
    return str(count_move(line, words, proposed))


def _not_understood(view: RealView, command: str | None, words: Words) -> Misread:
    advice = {
        Stage.COUNT: _("Answer the question below, or type skip to leave the count out."),
        Stage.CARD: _(_TYPE_A_CARD),
        Stage.ACTIONS: _("Press Enter when your actions are done, or type “stab 2”, “bury” or “help”."),
    }.get(view.stage, _("Type help to see what can be typed."))
    return Misread(advice) if command or not words else words.unknown(own_words(*WITH_REAL_CARDS), advice)

"""The parsing of a full game's moves as players type them: `kill 2`, `bribe monk`, `bury the count under the barn`."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import takewhile

from referee.errors import BadAnswerError
from referee.locale import _
from referee.parsing.answer_words import AnswerWords, number_in
from referee.parsing.phrases import backtracking, take_room_number
from referee.rules.annexes import Annex
from referee.rules.aptitudes import Action
from referee.rules.cards import PEASANT, ROLES, Role
from referee.rules.constants import CHECK
from referee.rules.errors import IllegalMove
from referee.rules.moves import Bribe, Build, Bury, Kill, Move, Pass, Payment, Stab
from referee.rules.proposals import proposed_annex_room
from referee.rules.view import View
from referee.typed.named_cards import parse_role, parse_roles, parse_targets, roles_of
from referee.words.names import annex_name, annex_words, role_words, the_role
from referee.words.text import capital
from referee.words.vocabulary import known_words


def parse_move(view: View, verb: str, words: AnswerWords) -> tuple[Move, bool]:
    """Parse a move, and return it with whether its payment was named. It may be illegal: the rules will say why."""
    if verb in ("pass", "launder"):
        return _parse_pass(view, verb, words), True
    readers: dict[str, Callable[[View, AnswerWords], Bribe | Build | Kill | Bury | Stab]] = {
        "bribe": _parse_bribe,
        "kill": _parse_kill,
        "build": _parse_build,
        "bury": _parse_bury,
        "stab": _parse_stab,
    }
    move = readers[verb](view, words)
    return (replace(move, payment=parse_payment(view, words)), True) if words.take_leading("with") else (move, False)


def parse_payment(view: View, words: AnswerWords) -> Payment:
    """Parse the accomplices that pay for a move, as named after `with`."""
    if words.take("nobody"):
        return ()
    hand = roles_of(view.inn.hand)
    return tuple(payer for _joined in words.items() for payer in parse_roles(words, hand))


def _parse_bribe(view: View, words: AnswerWords) -> Bribe:
    inn = view.inn
    # Of two identical travelers, the one who pays rent is spared.
    return Bribe(*parse_targets(words, inn.rooms, min(len(inn.bistro), inn.powers.peasants), inn.keys))


def _parse_kill(view: View, words: AnswerWords) -> Kill:
    inn = view.inn
    named = role_words().get(" ".join(word for word in words.left if word not in known_words("article", "one")))
    if named and named in roles_of(view.maurice.rooms) and named not in roles_of(inn.rooms):
        message = _("{The_role} is in Maurice's rooms, where only a stab reaches: “stab” and the room's number.")
        raise BadAnswerError(message.format(The_role=capital(the_role(named))))
    return Kill(*parse_targets(words, inn.rooms, len(inn.bistro), inn.keys))


def _parse_stab(view: View, words: AnswerWords) -> Stab:
    maurice_rooms = view.maurice.rooms
    typed = takewhile(lambda word: word not in known_words("with"), words.left)
    by_name = not any(map(str.isdigit, typed)) and words.peek(take_room_number) is None
    rooms, peasants = parse_targets(words, maurice_rooms, 0, [False] * len(maurice_rooms))
    victim = maurice_rooms[rooms[0] - 1] if by_name and rooms else None
    if len(rooms) != 1 or peasants or (victim and roles_of(maurice_rooms).count(victim.role) > 1):
        raise BadAnswerError(_("Say which of Maurice's rooms, like “stab 2”."))
    return Stab(rooms[0])


def _parse_build(view: View, words: AnswerWords) -> Build:
    advice = _("Name one card in your hand, or its annex, like “build monk” or “build monk in 2”.")
    builders = {role.annex: role for role in ROLES.values() if role.annex}
    names = {word: builders[annex] for word, annex in annex_words().items() if annex in builders}
    words.take_leading("one")
    if not words or words.next.isdigit() or words.sees("with"):
        raise BadAnswerError(advice)
    builder = parse_role(words, roles_of(view.inn.hand), names)
    room = take_room_number(words)
    if room is None:  # The list of moves gives both names, like "the Room (Monk)".
        words.take_any(word for word, named in (role_words() | names).items() if named is builder)
        room = take_room_number(words)
    if not words.sees("with"):
        words.finish(advice)
    return Build(builder, proposed_annex_room(view.inn, builder.annex) if room is None and builder.annex else room)


def _parse_bury(view: View, words: AnswerWords) -> Bury:
    """Parse corpses and their annexes. A corpse with no annex named goes under one that has a free grave."""
    inn = view.inn
    if not (corpses := roles_of(inn.corpses)):
        raise BadAnswerError(_("You have no corpse to bury. Kill someone first."))
    burials: list[tuple[Role, Annex | None]] = []
    named: list[Role] = []
    for _joined in words.items("with"):
        if (named or not burials) and (words.take_leading("under") or words.peek(_take_whole_annex_name)):
            annex = words.name(annex_words(), annex_name, frozenset(inn.annexes))
            burials, named = burials + [(corpse, annex) for corpse in named or [_only_corpse(corpses)]], []
        else:
            named += _parse_corpses(words, corpses)
    burials += [(corpse, None) for corpse in named or ([] if burials else [_only_corpse(corpses)])]
    spare = (Counter(inn.free_graves) - Counter(annex for _corpse, annex in burials if annex)).elements()
    try:
        return Bury(tuple([(corpse, annex or next(spare)) for corpse, annex in burials]))
    except StopIteration:
        raise IllegalMove("no-grave") from None


def _take_whole_annex_name(words: AnswerWords) -> bool:
    """Consume an annex's name, and return whether there was one. Without `under`, it cannot be abbreviated."""
    words.skip("article")
    return words.take_any(annex_words())


def _only_corpse(corpses: Sequence[Role]) -> Role:
    """Return the corpse that is meant when none is named. Raises IllegalMove if they are not all alike."""
    if len(set(corpses)) > 1:
        raise IllegalMove("no-target", action=Action.BURY)
    return corpses[0]


def _parse_corpses(words: AnswerWords, corpses: Sequence[Role]) -> list[Role]:
    """Parse the corpses in `the body`, `the body of the count`, `2 barons` or `18F`.

    Corpses of one value are as good as each other.
    """
    if _take_corpse_word(words):
        words.take_leading("of")
        if not words or words.sees("under", "with") or words.peek(_take_whole_annex_name):
            return [_only_corpse(corpses)]
    by_value = {corpse.value: corpse for corpse in corpses}

    def take_corpse_by_value(words: AnswerWords) -> Role | None:
        words.take_leading("article", "one")
        corpse = by_value.get(words.number() or 0)
        is_a_sum = words.take("francs")
        is_alone = (
            not words
            or words.sees("under", "with", "and")
            or number_in(words.next)
            or words.peek(_take_whole_annex_name)
        )
        return corpse if is_a_sum or (is_alone and corpse is not PEASANT) else None

    corpse = words.attempt(take_corpse_by_value)
    return [corpse] if corpse else parse_roles(words, corpses)


@backtracking
def _take_corpse_word(words: AnswerWords) -> bool | None:
    """Consume `the body` or `a corpse`, and return None if it does not come next."""
    words.take_leading("article", "one")
    return words.take("corpse") or None


def _parse_pass(view: View, verb: str, words: AnswerWords) -> Pass:
    """Parse a pass or a laundering: `launder 2` and `launder 20F` are two checks, and `launder` is all it can."""
    if verb == "pass" and not words:
        return Pass()
    most = view.inn.track // CHECK
    is_all = not words or words.take("everything")
    number = max(1, most) if is_all else 1 if words.take_leading("one") else words.number()
    is_a_sum = not is_all and words.take("francs")
    in_checks = not is_a_sum and words.take("checks")
    if verb == "pass" or not number or words:
        raise _launder_error()
    in_francs = is_a_sum or (not in_checks and not is_all and number >= CHECK and number > most)
    if in_francs and number % CHECK:
        raise _launder_error()
    return Pass(number // CHECK if in_francs else number)


def _launder_error() -> BadAnswerError:
    """Return the error that says how to type a pass or a laundering."""
    return BadAnswerError(_("Type “pass” alone, or launder by tens, like “launder 20F” or “launder 2”."))

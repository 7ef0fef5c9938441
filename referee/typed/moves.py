"""Moves of the full game as players type them: `kill 2`, `bribe monk`, `bury the count under the barn`."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import takewhile

from referee.errors import Misread
from referee.locale import _
from referee.rules.annexes import Annex
from referee.rules.aptitudes import Action
from referee.rules.cards import PEASANT, ROLES, Role
from referee.rules.errors import IllegalMove
from referee.rules.figures import CHECK
from referee.rules.moves import Bribe, Build, Bury, Kill, Move, Pass, Payment, Stab
from referee.rules.proposals import proposed_mark
from referee.rules.view import View
from referee.typed.named_cards import guests, role, roles_of, some_of
from referee.typed.phrases import optional, room_number
from referee.typed.reading import Words, number_in
from referee.words.names import annex_name, annex_words, role_words, the_role
from referee.words.text import capital
from referee.words.vocabulary import known


def typed_move(view: View, verb: str, words: Words) -> tuple[Move, bool]:
    """The move, and whether its payment was named. It may be illegal: the rules will say why."""
    if verb in ("pass", "launder"):
        return _launder(view, verb, words), True
    readers: dict[str, Callable[[View, Words], Bribe | Build | Kill | Bury | Stab]] = {
        "bribe": _bribe,
        "kill": _kill,
        "build": _build,
        "bury": _bury,
        "stab": _stab,
    }
    move = readers[verb](view, words)
    return (replace(move, payment=typed_payment(view, words)), True) if words.lead("with") else (move, False)


def typed_payment(view: View, words: Words) -> Payment:
    if words.take("nobody"):
        return ()
    hand = roles_of(view.inn.hand)
    return tuple(payer for _joined in words.items() for payer in some_of(words, hand))


def _bribe(view: View, words: Words) -> Bribe:
    inn = view.inn
    # Of two alike, spare the one who pays rent.
    return Bribe(*guests(words, inn.rooms, min(len(inn.bistro), inn.powers.peasants), inn.keys))


def _kill(view: View, words: Words) -> Kill:
    inn = view.inn
    named = role_words().get(" ".join(word for word in words.left if word not in known("article", "one")))
    if named and named in roles_of(view.maurice.rooms) and named not in roles_of(inn.rooms):
        message = _("{The_role} is in Maurice's rooms, where only a stab reaches: “stab” and the room's number.")
        raise Misread(message.format(The_role=capital(the_role(named))))
    return Kill(*guests(words, inn.rooms, len(inn.bistro), inn.keys))


def _stab(view: View, words: Words) -> Stab:
    his = view.maurice.rooms
    typed = takewhile(lambda word: word not in known("with"), words.left)
    by_name = not any(map(str.isdigit, typed)) and words.foresee(room_number) is None
    rooms, peasants = guests(words, his, 0, [False] * len(his))
    victim = his[rooms[0] - 1] if by_name and rooms else None
    if len(rooms) != 1 or peasants or (victim and roles_of(his).count(victim.role) > 1):
        raise Misread(_("Say which of Maurice's rooms, like “stab 2”."))
    return Stab(rooms[0])


def _build(view: View, words: Words) -> Build:
    advice = _("Name one card in your hand, or its annex, like “build monk” or “build monk in 2”.")
    builders = {role.annex: role for role in ROLES.values() if role.annex}
    names = {word: builders[annex] for word, annex in annex_words().items() if annex in builders}
    words.lead("one")
    if not words or words.next.isdigit() or words.sees("with"):
        raise Misread(advice)
    builder = role(words, roles_of(view.inn.hand), names)
    room = room_number(words)
    if room is None:  # the list of moves gives both names, like "the Room (Monk)"
        words.take_any(word for word, named in (role_words() | names).items() if named is builder)
        room = room_number(words)
    if not words.sees("with"):
        words.finish(advice)
    return Build(builder, proposed_mark(view.inn, builder.annex) if room is None and builder.annex else room)


def _bury(view: View, words: Words) -> Bury:
    inn = view.inn
    if not (there := roles_of(inn.corpses)):
        raise Misread(_("You have no corpse to bury. Kill someone first."))
    wishes: list[tuple[Role, Annex | None]] = []
    named: list[Role] = []
    for _joined in words.items("with"):
        if (named or not wishes) and (words.lead("under") or words.foresee(_is_an_annex)):
            annex = words.name(annex_words(), annex_name, frozenset(inn.annexes))
            wishes, named = wishes + [(corpse, annex) for corpse in named or [_only(there)]], []
        else:
            named += _corpses(words, there)
    wishes += [(corpse, None) for corpse in named or ([] if wishes else [_only(there)])]
    spare = (Counter(inn.free_graves) - Counter(annex for _corpse, annex in wishes if annex)).elements()
    try:
        return Bury(tuple([(corpse, annex or next(spare)) for corpse, annex in wishes]))
    except StopIteration:
        raise IllegalMove("no-grave") from None


def _is_an_annex(words: Words) -> bool:
    """Without `under`, it takes the whole name."""
    words.skip("article")
    return words.take_any(annex_words())


def _only(there: Sequence[Role]) -> Role:
    if len(set(there)) > 1:
        raise IllegalMove("no-target", action=Action.BURY)
    return there[0]


def _corpses(words: Words, there: Sequence[Role]) -> list[Role]:
    """`the body`, `the body of the count`, `2 barons` or `18F`. Corpses of one value are as good as each other."""
    if _the_body(words):
        words.lead("of")
        if not words or words.sees("under", "with") or words.foresee(_is_an_annex):
            return [_only(there)]
    by_value = {corpse.value: corpse for corpse in there}

    def of_a_value(words: Words) -> Role | None:
        words.lead("article", "one")
        corpse = by_value.get(words.number() or 0)
        is_a_sum = words.take("francs")
        is_alone = (
            not words or words.sees("under", "with", "and") or number_in(words.next) or words.foresee(_is_an_annex)
        )
        return corpse if is_a_sum or (is_alone and corpse is not PEASANT) else None

    corpse = words.attempt(of_a_value)
    return [corpse] if corpse else some_of(words, there)


@optional
def _the_body(words: Words) -> bool | None:
    words.lead("article", "one")
    return words.take("corpse") or None


def _launder(view: View, verb: str, words: Words) -> Pass:
    """`launder 2` is two checks, `launder 20F` too, and `launder` is all that can be."""
    if verb == "pass" and not words:
        return Pass()
    most = view.inn.track // CHECK
    is_all = not words or words.take("everything")
    number = max(1, most) if is_all else 1 if words.lead("one") else words.number()
    is_a_sum = not is_all and words.take("francs")
    in_checks = not is_a_sum and words.take("checks")
    if verb == "pass" or not number or words:
        raise _by_tens()
    in_francs = is_a_sum or (not in_checks and not is_all and number >= CHECK and number > most)
    if in_francs and number % CHECK:
        raise _by_tens()
    return Pass(number // CHECK if in_francs else number)


def _by_tens() -> Misread:
    return Misread(_("Type “pass” alone, or launder by tens, like “launder 20F” or “launder 2”."))

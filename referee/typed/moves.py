"""Moves of the full game as players type them: `kill 2`, `bribe monk`, `bury the count under the barn`."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace

from referee.errors import Misread
from referee.locale import _
from referee.rules.annexes import Annex
from referee.rules.aptitudes import Action
from referee.rules.cards import PEASANT, ROLES, Card, Role
from referee.rules.errors import IllegalMove
from referee.rules.figures import CHECK
from referee.rules.moves import Bribe, Build, Bury, Kill, Move, Pass, Payment, Stab
from referee.rules.proposals import proposed_mark
from referee.rules.view import View
from referee.typed.phrases import is_just, number_in, one_number, take_name, without
from referee.words.names import annex_name, annex_words, role_name, role_words, the_role, type_words
from referee.words.text import capital, did_you_mean, fold, or_list
from referee.words.vocabulary import known

_MOST_COPIES = 20


def typed_move(view: View, verb: str, words: list[str]) -> tuple[Move, bool]:
    """The move, and whether its payment was named. It may be illegal: the rules will say why."""
    words, payers = _cut(words, known("with"))
    if verb in ("pass", "launder"):
        return _launder(view, verb, words + (payers or [])), True
    readers: dict[str, Callable[[View, list[str]], Bribe | Build | Kill | Bury | Stab]] = {
        "bribe": _bribe,
        "kill": _kill,
        "build": _build,
        "bury": _bury,
        "stab": _stab,
    }
    move = readers[verb](view, words)
    return (move, False) if payers is None else (replace(move, payment=typed_payment(view, payers)), True)


def typed_payment(view: View, words: list[str]) -> Payment:
    words = words[1:] if words and words[0] in known("with") else words
    return () if is_just(words, "nobody") else tuple(_roles(words, view.inn.hand))


def _cut(words: list[str], at: Sequence[str]) -> tuple[list[str], list[str] | None]:
    for index, word in enumerate(words):
        if word in at:
            return words[:index], words[index + 1 :]
    return list(words), None


def _present(cards: Iterable[Card | None]) -> frozenset[Role]:
    return frozenset(card.role for card in cards if card)


def _take_role(words: list[str], likely: frozenset[Role], also: Mapping[str, Role] | None = None) -> Role:
    """By its name; or, among the likely ones, by its type or the last word of its name."""
    names = {**role_words(), **(also or {})}
    first = next(iter(without(words, "filler")), "")
    type = type_words().get(first)
    alike = [role for role in likely if role.type is type or fold(role_name(role)).endswith(f" {first}")]
    if first not in names and len(alike) > 1:
        these = or_list(sorted(map(role_name, alike)))
        raise Misread(_("“{word}” could be {these}. Say which.").format(word=first, these=these))
    if first not in names and type and not alike:
        raise Misread(_("There is no card of that type there: {type}.").format(type=first))
    return take_name(words, dict.fromkeys([first], alike[0]) | names if alike else names, role_name, likely)


def _roles(words: list[str], among: Iterable[Card]) -> list[Role]:
    """`monk 2 peasants` is three cards."""
    words, roles = list(words), []
    while words:
        copies = _take_number(words) if number_in(words[-1]) is None else None
        roles += [_take_role(words, _present(among))] * (1 if copies is None else min(copies, _MOST_COPIES))
    return roles


def _targets(words: list[str], rooms: Sequence[Card | None], last_choice: Sequence[bool]) -> tuple[list[int], int]:
    """Rooms, by number or by their guest's name, and a number of peasants."""
    words = without(words, "room")
    chosen: list[int] = []
    peasants = 0
    while words:
        number = _take_number(words)
        if number is not None and not (words and role_words().get(words[0]) is PEASANT):
            chosen.append(number)
            continue
        role = _take_role(words, _present(rooms) | {PEASANT})
        if role is PEASANT:
            peasants += 1 if number is None else min(number, _MOST_COPIES)
            continue
        stated = _take_number(words)  # "the monk in room 3"
        there = [n for n, guest in enumerate(rooms, 1) if guest and guest.role is role and stated in (None, n)]
        if not (there := [room for room in there if room not in chosen]):
            message = _("{The_role} is not there. Name a traveler who is, or a room's number.")
            others = [role_name(other) for other in _present(rooms) - {role}]
            raise Misread(message.format(The_role=capital(the_role(role))) + did_you_mean(role_name(role), others))
        chosen.append(min(there, key=lambda room: last_choice[room - 1]))
    return chosen, peasants


def _take_number(words: list[str]) -> int | None:
    for at, word in enumerate(words):
        if word not in known("filler"):
            number = number_in(word)
            if number is not None:
                del words[: at + 1]
            return number
    return None


def _bribe(view: View, words: list[str]) -> Bribe:
    inn = view.inn
    if is_just(without(words, "filler", "some"), "peasants"):
        return Bribe(peasants=max(1, min(len(inn.bistro), inn.powers.peasants)))
    rooms, peasants = _targets(words, inn.rooms, inn.keys)  # of two alike, spare the one who pays rent
    return Bribe(tuple(rooms), peasants)


def _kill(view: View, words: list[str]) -> Kill:
    his = _present(view.maurice.rooms) - _present(view.inn.rooms)
    role = role_words().get(" ".join(without(words, "filler")))
    if role and role in his:
        message = _("{The_role} is in Maurice's rooms, where only a stab reaches: “stab” and the room's number.")
        raise Misread(message.format(The_role=capital(the_role(role))))
    rooms, peasants = _targets(words, view.inn.rooms, view.inn.keys)
    return Kill(tuple(rooms), peasants)


def _stab(view: View, words: list[str]) -> Stab:
    guests = view.maurice.rooms
    rooms, _peasants = _targets(words, guests, [False] * len(guests))
    by_name = all(number_in(word) is None for word in words)
    if len(rooms) != 1 or (by_name and _alike(guests, rooms[0]) > 1):
        raise Misread(_("Say which of Maurice's rooms, like “stab 2”."))
    return Stab(rooms[0])


def _alike(guests: Sequence[Card | None], room: int) -> int:
    roles = [guest and guest.role for guest in guests]
    return roles.count(roles[room - 1])


def _build(view: View, words: list[str]) -> Build:
    words, where = _cut(words, known("in"))
    if where is None and len(words) > 1 and words[-1].isdigit():
        words, where = words[:-1], words[-1:]
    builders = {role.annex: role for role in ROLES.values() if role.annex}
    names = {word: builders[annex] for word, annex in annex_words().items() if annex in builders}
    role = _take_role(words, _present(view.inn.hand), names) if words and not words[0].isdigit() else None
    room = None if where is None else one_number(where)
    if role is None or without(words, "room") or (where is not None and room is None):
        raise Misread(_("Name one card in your hand, or its annex, like “build monk” or “build monk in 2”."))
    return Build(role, proposed_mark(view.inn, role.annex) if room is None and role.annex else room)


def _spelled_out(words: list[str], corpses: Sequence[Card]) -> list[str]:
    """`bury 18F barn` is `bury count under barn`. Corpses of one value are as good as each other."""
    by_value = {str(corpse.value): corpse.role.id.split("-") for corpse in corpses if corpse.role is not PEASANT}
    words = [part for word in without(words, "francs") for part in by_value.get(word, [word])]
    if not set(words) & set(known("under")):
        for start in range(len(words)):
            if " ".join(words[start:]) in annex_words():
                return [*words[:start], "under", *words[start:]]
    return words


def _bury(view: View, words: list[str]) -> Bury:
    inn = view.inn
    if not inn.corpses:
        raise Misread(_("You have no corpse to bury. Kill someone first."))
    wishes: list[tuple[Role, Annex | None]] = []
    rest: list[str] | None = _spelled_out(without(words, "corpse"), inn.corpses)
    while rest or not wishes:
        named, rest = _cut(rest or [], known("under"))
        named = named if without(named, "filler") else []
        corpses = _roles(named, inn.corpses) or list(_present(inn.corpses))
        if not named and len(corpses) > 1:
            raise IllegalMove("no-target", action=Action.BURY)
        annex = take_name(rest, annex_words(), annex_name, frozenset(inn.annexes)) if rest else None
        wishes += [(corpse, annex) for corpse in corpses]
    free = Counter(inn.free_graves) - Counter(annex for _corpse, annex in wishes if annex)
    spare = free.elements()
    try:
        return Bury(tuple([(corpse, annex or next(spare)) for corpse, annex in wishes]))
    except StopIteration:
        raise IllegalMove("no-grave") from None


def _launder(view: View, verb: str, words: list[str]) -> Pass:
    """`launder 2` is two checks, `launder 20F` too, and `launder` is all that can be."""
    if verb == "pass" and not words:
        return Pass()
    most = view.inn.track // CHECK
    amount = without(words, "checks", "everything")
    amount = ["1"] if is_just(amount, "one") else amount
    number = one_number(amount) if amount else max(1, most)
    in_francs = number is not None and (amount != without(amount, "francs") or (number >= CHECK and number > most))
    if verb == "pass" or number is None or (in_francs and number % CHECK):
        raise Misread(_("Type “pass” alone, or launder by tens, like “launder 20F” or “launder 2”."))
    return Pass(number // CHECK if in_francs else number)

"""The cards that a move of the full game names: its guests, its corpses and its accomplices."""

from collections.abc import Iterable, Mapping, Sequence

from referee import limits
from referee.errors import Misread
from referee.locale import _
from referee.rules.cards import PEASANT, Card, Role
from referee.rules.errors import IllegalMove
from referee.typed.phrases import names_several, room_number
from referee.typed.reading import Words, number_in
from referee.words.names import role_name, role_words, the_role, type_words
from referee.words.text import capital, closest, fold, or_list, perhaps
from referee.words.vocabulary import known


def roles_of(cards: Iterable[Card | None]) -> list[Role]:
    return [card.role for card in cards if card]


def role(words: Words, there: Iterable[Role], also: Mapping[str, Role] | None = None) -> Role:
    """By its name; or, among those that are there, by its type or the last word of its name."""
    words.skip("article")
    names, likely, first = {**role_words(), **(also or {})}, frozenset(there), words.next
    type = type_words().get(first)
    alike = [role for role in likely if role.type is type or fold(role_name(role)).endswith(f" {first}")]
    if first not in names and len(alike) > 1:
        these = or_list(sorted(map(role_name, alike)))
        raise Misread(_("“{word}” could be {these}. Say which.").format(word=first, these=these))
    if first not in names and type and not alike:
        raise Misread(_("There is no card of that type there: {type}.").format(type=first))
    return words.name({first: alike[0]} | names if alike else names, role_name, likely)


def copies(words: Words) -> int | None:
    """A number that stands right before a name: `2 peasants`, `a monk`."""
    if words.lead("one"):
        return 1
    number, after = number_in(words.next), "".join(words.left[1:2])
    parts_them = number_in(after) is not None or after in known("and", "article", "in", "room", "under", "with", "one")
    if not number or not after or parts_them:
        return None
    if number > limits.COUNT:
        raise IllegalMove("count-too-high", number=number, most=limits.COUNT)
    return words.number()


def some_of(words: Words, there: Sequence[Role]) -> list[Role]:
    """One name with its copies. A plural with no number is all that are there."""
    number = copies(words)
    is_plural = names_several(words)
    named = role(words, there)
    return [named] * (number or (there.count(named) if is_plural and named in there else 1))


def guests(
    words: Words, rooms: Sequence[Card | None], bistro: int, last_choice: Sequence[bool]
) -> tuple[tuple[int, ...], int]:
    """Rooms, by number or by their guest's name, and a number of peasants."""
    chosen: list[int] = []
    peasants, bare_room = 0, None
    for joined in words.items("with"):
        in_figures, number = words.next.isdigit(), copies(words)
        before, bare_room = None if joined else bare_room, None if number else room_number(words)
        if bare_room is not None:
            chosen.append(bare_room)
            continue
        is_plural = names_several(words)
        named = role(words, [*roles_of(rooms), PEASANT])
        there = [room for room, guest in enumerate(rooms, 1) if guest and guest.role is named]
        if named is PEASANT:
            peasants += number or (max(1, bistro) if is_plural else 1)
        elif number and in_figures and not is_plural:
            chosen.append(_room_and_name(number, named, there))
        elif before not in there or number or is_plural:  # else it only says who is in that room
            stated = room_number(words)
            free = [room for room in there if room not in chosen and stated in (None, room)]
            wanted = number or (len(there) if is_plural and there else 1)
            if len(free) < wanted:
                raise _not_there(named, rooms)
            chosen += sorted(free, key=lambda room: last_choice[room - 1])[:wanted]
    if len(set(chosen)) < len(chosen):
        raise Misread(_("That names a room twice. Name each once."))
    return tuple(chosen), peasants


def _room_and_name(number: int, named: Role, there: list[int]) -> int:
    """`2 monk` could be the Monk in room 2, two Monks, or room 2 and the Monk."""
    if number not in there or 1 < number <= len(there):
        message = _("“{number} {name}” could be read two ways. Give rooms alone, or names alone.")
        raise Misread(message.format(number=number, name=role_name(named)))
    return number


def _not_there(named: Role, rooms: Sequence[Card | None]) -> Misread:
    message = _("{The_role} is not there. Name a traveler who is, or a room's number.")
    others = [role_name(other) for other in roles_of(rooms) if other is not named]
    return Misread(message.format(The_role=capital(the_role(named))) + perhaps(closest(role_name(named), others)))

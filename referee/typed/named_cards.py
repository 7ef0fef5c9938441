"""The parsing of the cards that a move of the full game names: its travelers, its corpses and its accomplices."""

from collections.abc import Iterable, Mapping, Sequence

from referee import limits
from referee.errors import BadAnswerError
from referee.locale import _
from referee.parsing.answer_words import AnswerWords, number_in
from referee.parsing.phrases import next_name_is_plural, take_room_number
from referee.rules.cards import PEASANT, Card, Role
from referee.rules.errors import IllegalMove
from referee.words.names import role_name, role_words, the_role, type_words
from referee.words.text import capital, closest_word, fold, or_list, perhaps_you_meant
from referee.words.vocabulary import known_words


def roles_of(cards: Iterable[Card | None]) -> list[Role]:
    """Return the roles of some cards, skipping empty places."""
    return [card.role for card in cards if card]


def parse_role(words: AnswerWords, present: Iterable[Role], other_names: Mapping[str, Role] | None = None) -> Role:
    """Parse a card by its name or, among those that are `present`, by its type or the last word of its name."""
    words.skip("article")
    names, likely, first = {**role_words(), **(other_names or {})}, frozenset(present), words.next
    type = type_words().get(first)
    matching = [role for role in likely if role.type is type or fold(role_name(role)).endswith(f" {first}")]
    if first not in names and len(matching) > 1:
        these = or_list(sorted(map(role_name, matching)))
        raise BadAnswerError(_("“{word}” could be {these}. Say which.").format(word=first, these=these))
    if first not in names and type and not matching:
        raise BadAnswerError(_("There is no card of that type there: {type}.").format(type=first))
    return words.name({first: matching[0]} | names if matching else names, role_name, likely)


def take_quantity(words: AnswerWords) -> int | None:
    """Consume and return a number that stands right before a name, as in `2 peasants` or `a monk`, or else None."""
    if words.take_leading("one"):
        return 1
    number, after = number_in(words.next), "".join(words.left[1:2])
    is_separate = number_in(after) is not None or after in known_words(
        "and", "article", "in", "room", "under", "with", "one"
    )
    if not number or not after or is_separate:
        return None
    if number > limits.COUNT:
        raise IllegalMove("count-too-high", number=number, most=limits.COUNT)
    return words.number()


def parse_roles(words: AnswerWords, present: Sequence[Role]) -> list[Role]:
    """Parse one name with its quantity into a list of roles. A plural with no number is all that are `present`."""
    number = take_quantity(words)
    is_plural = next_name_is_plural(words)
    named = parse_role(words, present)
    return [named] * (number or (present.count(named) if is_plural and named in present else 1))


def parse_targets(
    words: AnswerWords, rooms: Sequence[Card | None], bistro: int, last_choice: Sequence[bool]
) -> tuple[tuple[int, ...], int]:
    """Parse a move's targets into room numbers and a number of peasants. A room may be named by its traveler.

    `bistro` is the number that a plain `peasants` stands for. Of identical travelers, those in a room that is marked in
    `last_choice` are taken last.
    """
    chosen: list[int] = []
    peasants, bare_room = 0, None
    for joined in words.items("with"):
        in_figures, number = words.next.isdigit(), take_quantity(words)
        before, bare_room = None if joined else bare_room, None if number else take_room_number(words)
        if bare_room is not None:
            chosen.append(bare_room)
            continue
        is_plural = next_name_is_plural(words)
        named = parse_role(words, [*roles_of(rooms), PEASANT])
        its_rooms = [room for room, guest in enumerate(rooms, 1) if guest and guest.role is named]
        if named is PEASANT:
            peasants += number or (max(1, bistro) if is_plural else 1)
        elif number and in_figures and not is_plural:
            chosen.append(_room_and_name(number, named, its_rooms))
        elif before not in its_rooms or number or is_plural:  # Otherwise it only says who is in that room.
            stated = take_room_number(words)
            free = [room for room in its_rooms if room not in chosen and stated in (None, room)]
            wanted = number or (len(its_rooms) if is_plural and its_rooms else 1)
            if len(free) < wanted:
                raise _not_there_error(named, rooms)
            chosen += sorted(free, key=lambda room: last_choice[room - 1])[:wanted]
    if len(set(chosen)) < len(chosen):
        raise BadAnswerError(_("That names a room twice. Name each once."))
    return tuple(chosen), peasants


def _room_and_name(number: int, named: Role, its_rooms: list[int]) -> int:
    """Return the room in an answer like `2 monk`, or raise BadAnswerError if it is ambiguous.

    It could be the Monk in room 2, two Monks, or room 2 and the Monk.
    """
    if number not in its_rooms or 1 < number <= len(its_rooms):
        message = _("“{number} {name}” could be read two ways. Give rooms alone, or names alone.")
        raise BadAnswerError(message.format(number=number, name=role_name(named)))
    return number


def _not_there_error(named: Role, rooms: Sequence[Card | None]) -> BadAnswerError:
    """Return the error for a traveler who is not in these rooms, with the nearest name that is."""
    message = _("{The_role} is not there. Name a traveler who is, or a room's number.")
    others = [role_name(other) for other in roles_of(rooms) if other is not named]
    return BadAnswerError(
        message.format(The_role=capital(the_role(named))) + perhaps_you_meant(closest_word(role_name(named), others))
    )

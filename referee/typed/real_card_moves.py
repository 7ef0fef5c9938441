"""The parsing of a stab, a burial or a fix, as a player with real cards types it."""

from referee.errors import BadAnswerError
from referee.locale import _
from referee.parsing.answer_words import AnswerWords, number_in
from referee.parsing.phrases import next_name_is_plural, take_guest, take_guest_by_value, take_room_number
from referee.rules.cards import PEASANT, PEASANT_VALUE, VALUES, Card, Guest, Role
from referee.rules.constants import ROOMS
from referee.rules.errors import IllegalMove
from referee.rules.moves import Stab
from referee.rules.real_moves import Burial, Fix, RemovedStabOrBurial, RepeatedCard, RevealCard, SkippedCard
from referee.rules.real_view import RealCardsView, RealGameStage
from referee.table.real_cards import BURIED_IN_ALL
from referee.table.stops import PausesInRound
from referee.typed.commands import shortcut_command
from referee.words.names import annex_name, annex_words, role_name, role_words
from referee.words.vocabulary import known_words, meanings


def parse_stab(view: RealCardsView, words: AnswerWords) -> str:
    """Parse what follows `stab` into a choice's id. If it names a round, it is a fix of that round."""
    round = _take_trailing_round(words)
    room = (_take_victims_room(view, words) if round is None else None) or _parse_room(words)
    if round is None and not PausesInRound().takes_a_stab(
        view
    ):  # Between two rounds' actions, it could be meant for either.
        message = _("A stab is one of your actions. If you forgot it in round {round}, type “fix {round} stab {room}”.")
        raise BadAnswerError(message.format(round=max(1, view.round - (view.stage is RealGameStage.CARD)), room=room))
    return str(_move_or_fix(view, round, Stab(room)))


def parse_burial(view: RealCardsView, words: AnswerWords) -> str:
    """Parse what follows `bury` into a choice's id: one burial, a fix of an earlier round, or the total so far."""
    round = _take_trailing_round(words)
    if round is None and not view.in_round:
        raise BadAnswerError(_("Burials are recorded during the rounds. The scoring asks for their number."))
    if round is None and (total := words.attempt(lambda words: _parse_burial_total(view, words))) is not None:
        return f"{BURIED_IN_ALL} {total}"
    return str(_move_or_fix(view, round, _parse_one_burial(view, view.round if round is None else round, words)))


def parse_fix(view: RealCardsView, round: int, words: AnswerWords) -> str:
    """Parse what follows `fix` and a round's number into a choice's id."""
    words.skip("mending")
    if words.take("twice") or words.attempt(_take_no_card):
        return str(_require_typed_cards(view, Fix(round, RepeatedCard())))
    if words.take("removal"):
        return str(Fix(round, _parse_removal(view, round, words)))
    is_added = words.take_leading("addition")
    match _take_stab_or_bury(words):
        case "stab":
            return str(_move_or_fix(view, round, Stab(_parse_room(words))))
        case "bury":
            return str(_move_or_fix(view, round, _parse_one_burial(view, round, words)))
    words.take_leading("cards")
    card = take_guest(words)
    if card is None or words:
        raise BadAnswerError(how_to_fix(view, round))
    if is_added and view.following and round == len(view.revealed):  # No later card has to move.
        return str(RevealCard(card))
    return str(_require_typed_cards(view, Fix(round, SkippedCard(card) if is_added else RevealCard(card))))


def _take_no_card(words: AnswerWords) -> bool | None:
    """Consume the words `no card` or `remove the card`, and return None if they do not come next."""
    if not words.take("removal"):
        return None
    words.take_leading("article")
    return words.take("cards") or None


def _require_typed_cards(view: RealCardsView, fix: Fix) -> Fix:
    """Return a fix of a card, or refuse it if the referee deals for Maurice."""
    if not view.following:
        raise BadAnswerError(" ".join([_("Only a card that you typed can be fixed."), how_to_fix(view, fix.round)]))
    return fix


def how_to_fix(view: RealCardsView, round: int) -> str:
    """Return the tips on what to type to fix a round."""
    cards = _(
        "Change a round's card with “fix {round} 18”, add one that you skipped with “fix {round} add 18”, and remove "
        "one that you entered twice with “fix {round} no card”."
    )
    actions = _(
        "Add what you forgot with “fix {round} stab 2” or “fix {round} bury”, and remove what was wrong with "
        "“fix {round} no stab” or “fix {round} no burial”."
    )
    tips = [cards.format(round=round)] if view.following else []
    tips.append(actions.format(round=round or 1))
    if not view.rules.peasants_count:
        tips.append(_("A peasant's burial is “fix {round} bury peasant”.").format(round=round or 1))
    return " ".join(tips)


def _move_or_fix(view: RealCardsView, round: int | None, move: Stab | Burial) -> Stab | Burial | Fix:
    """Return a move as it is, or as a fix if it names a round whose actions have begun.

    It is a fix even of the round being played, which may already have had the victim's burial.
    """
    is_to_come = round == view.round and view.stage is RealGameStage.WELCOME
    return move if round is None or is_to_come else Fix(round, move)


def _take_trailing_round(words: AnswerWords) -> int | None:
    """Consume a closing `in round 5` and return its number, or None if the answer does not end so."""
    *before, number = words.left or [""]
    if not before or before[-1] not in known_words("round") or (round := number_in(number)) is None:
        return None
    words.left = before[:-1]
    while words and words.left[-1] in known_words("in", "toward", "article"):
        words.left.pop()
    return round


def _take_stab_or_bury(words: AnswerWords) -> str | None:
    """Consume the command to stab or to bury and return its English name, or None if neither comes next."""
    words.take_leading("article", "one")
    if (letter := shortcut_command(words)) and not is_officer_card(words):
        words.pop()
        return letter
    for name, command in (meanings("commands") | meanings("phrases")).items():
        if command in ("stab", "bury") and words.take_any([name]):
            return command
    return None


def is_officer_card(words: AnswerWords) -> bool:
    """Return whether the next words are an officer's card like `p8`, and not a French stab like `p3`.

    No card is worth as little as a room's number.
    """
    return words.next == "p" and (number_in("".join(words.left[1:2])) or 0) > ROOMS


def _take_victims_room(view: RealCardsView, words: AnswerWords) -> int | None:
    """Consume a traveler's name or value, like `the Abbot` or `the 18F`, and return their room at Maurice's.

    Return None, and consume nothing, unless exactly one traveler fits.
    """
    text = " ".join(word for word in words.left if word not in known_words("article", "francs"))
    role, rooms = role_words().get(text), []
    for room, occupant in enumerate(view.maurice.rooms, 1):
        if occupant and (
            text == str(occupant.value) or (role and occupant.guest == role.guest and _could_be_same(occupant, role))
        ):
            rooms.append(room)
    if len(rooms) != 1:
        return None
    words.left.clear()
    return rooms[0]


def _parse_room(words: AnswerWords) -> int:
    """Parse the rest of the answer as the number of one of Maurice's rooms."""
    room = take_room_number(words)
    if room is None or words:
        raise BadAnswerError(_("Say which of Maurice's rooms, like “stab 2”."))
    return room


def _parse_removal(view: RealCardsView, round: int, words: AnswerWords) -> RemovedStabOrBurial:
    """Parse which of a round's stabs or burials is to be taken back, as in `no stab 2`."""
    entries = dict(enumerate(view.stabs_and_burials_in(round), 1))
    match _take_stab_or_bury(words):
        case "stab":
            room = _parse_room(words) if words else None
            fitting = [
                nth
                for nth, entry in entries.items()
                if isinstance(entry.move, Stab) and room in (None, entry.move.room)
            ]
            if len(fitting) > 1:
                raise BadAnswerError(_("That round has several stabs. Add the room of the wrong one."))
        case "bury":
            corpse = _parse_corpse(words) if words else None
            burials = {nth: entry for nth, entry in entries.items() if isinstance(entry.move, Burial)}
            named = [
                nth for nth, entry in burials.items() if corpse and entry.guest and _could_be_same(entry.guest, corpse)
            ]
            others = [nth for nth, entry in burials.items() if entry.move == Burial(peasant=corpse is PEASANT)]
            fitting = named or others or ([] if corpse else list(burials))
        case _:
            raise BadAnswerError(how_to_fix(view, round))
    if not fitting:
        raise IllegalMove("fix-nothing", round=round)
    return RemovedStabOrBurial(fitting[-1])


def _parse_burial_total(view: RealCardsView, words: AnswerWords) -> int | None:
    """Parse `buried 4 in all` into its number, or return None if the answer is no total.

    Raises BadAnswerError for a bare number that could be a total or a corpse's value.
    """
    is_total = words.take("in-all")
    if (number := words.number()) is None:
        return None
    is_counted = words.take("corpses")
    if (is_total or words.take("in-all")) and not words:
        return number
    says_buried = not set(known_words("buried")).isdisjoint(words.typed)
    could_be_total = number > 1 and (number not in VALUES or (says_buried and number <= view.round))
    if words or not (could_be_total or (is_counted and number > 1)):
        return None
    is_a_value = number in (*VALUES, PEASANT_VALUE) and not is_counted
    one = _("For one more corpse, worth {n}F, type “bury {n}F”.") if is_a_value else _("For one more, type “bury”.")
    message = " ".join([_("That could be read two ways. For {n} buried in all, type “buried {n} in all”."), one])
    raise BadAnswerError(message.format(n=number))


def _parse_one_burial(view: RealCardsView, round: int, words: AnswerWords) -> Burial:
    """Parse one burial. A bare `bury` is for the oldest stabbed corpse, if one is waiting."""
    if not words.take_leading("one") and number_in(words.next) == 1:
        words.pop()
    words.skip("article")
    is_another = words.take("other")
    if words.take("corpse"):
        words.take_leading("of")
    corpse = None if not words or words.sees("under") else _parse_corpse(words)
    if words.take_leading("under"):  # The referee does not know the graves, and trusts the player.
        words.name(annex_words(), annex_name, frozenset())
    words.finish(_one_burial_advice())
    matching = (
        nth for nth, stabbed in view.unburied_since(round).items() if corpse is None or _could_be_same(stabbed, corpse)
    )
    return Burial(peasant=corpse is PEASANT, stabbed=None if is_another else next(matching, None))


def _could_be_same(stabbed: Guest | Card, corpse: Guest | Role) -> bool:
    """Return whether a card could be the one that the player named: by role if both have one, else by value."""
    if isinstance(stabbed, Card) and isinstance(corpse, Role):
        return stabbed.role is corpse
    return stabbed.value == corpse.value


def _parse_corpse(words: AnswerWords) -> Guest | Role:
    """Parse the corpse that a burial names, by its value or its name."""
    number = number_in(words.next)
    if number == PEASANT_VALUE:
        words.pop()
        if not words.take("francs"):  # It may be a room, or a total.
            raise BadAnswerError(_one_burial_advice())
        return PEASANT
    if number not in (None, *VALUES) or next_name_is_plural(words):
        raise BadAnswerError(_one_burial_advice())
    return take_guest_by_value(words) or words.name(role_words(), role_name, frozenset([PEASANT]))


def _one_burial_advice() -> str:
    return _("Record one burial at a time, like “bury”, “bury 18” or “bury peasant”.")

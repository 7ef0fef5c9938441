"""The rounds played so far: what each held, how one is mended, and what that changed."""

from collections.abc import Iterator

from referee.locale import _
from referee.rules.cards import Card, Guest
from referee.rules.fixes import BurialQuestion, RoundQuestion, VictimQuestion
from referee.rules.house_rules import DEFAULT_RULES, Rules
from referee.rules.moves import Stab
from referee.rules.real_moves import AllCards, Burial, CardListChange, Fix, RepeatedCard, RevealCard, SkippedCard
from referee.rules.real_view import RealView, StabOrBurial
from referee.rules.setup import AnyView
from referee.words.board import room_name, round_name, tunnel_and_station
from referee.words.events import newcomer
from referee.words.lines import Kind, Line
from referee.words.moves import in_room
from referee.words.names import guest_name
from referee.words.text import and_list, capital, labelled


def deed_text(deed: StabOrBurial, rules: Rules = DEFAULT_RULES) -> str:
    if isinstance(deed.move, Stab):
        assert deed.guest
        return _("the stab of {whom}").format(whom=in_room(guest_name(deed.guest), deed.move.room))
    if deed.guest:
        return _("the burial of {whom}").format(whom=guest_name(deed.guest))
    if deed.move.peasant:
        return _("a peasant's burial")
    return _("a burial") if rules.peasants_count else _("a traveler's burial")


def round_text(view: AnyView, round: int) -> str:
    """Its card, and with real cards its stabs and burials."""
    cards = map(newcomer, view.revealed[round : round + 1])
    deeds = (
        [deed_text(deed, view.rules) for deed in view.stabs_and_burials_in(round)] if isinstance(view, RealView) else []
    )
    return labelled(round_name(round), _("; ").join([*cards, *deeds]) or _("nothing yet"))


def rounds_so_far(view: AnyView) -> list[Line]:
    rounds = [Line(capital(round_text(view, round))) for round in range(len(view.revealed))]
    return rounds or [Line(_("Maurice has revealed no card yet."))]


def mend_label() -> str:
    return _("fix a round")


def card_label() -> str:
    return _("change the card")


def skipped_card_label() -> str:
    return _("add a skipped card before this one")


def repeated_card_label() -> str:
    return _("remove this card, which was entered twice")


def other_slip_label() -> str:
    return _("a card was skipped, or entered twice")


def skipped_card_question(round: int) -> str:
    return _("The skipped card of round {round}").format(round=round) if round else _("The skipped first card")


def round_question() -> str:
    return _("Which round was wrong?")


def card_question(round: int) -> str:
    return _("The right card for round {round}").format(round=round) if round else _("The right first card")


def adding(deed: StabOrBurial, rules: Rules) -> str:
    return _("add {deed}").format(deed=deed_text(deed, rules))


def removing(deed: StabOrBurial, rules: Rules) -> str:
    return _("remove {deed}").format(deed=deed_text(deed, rules))


def recalled(mend: Fix) -> str:
    if isinstance(mend.change, AllCards):
        return _("the new list of cards")
    return _("the fix of round {0}").format(mend.round) if mend.round else _("the fix of the first card")


def victim_doubt(doubt: VictimQuestion) -> Line:
    text = _("Round {round} has {stab}. With this fix, Maurice's rooms were not the same then.")
    return Line(text.format(round=doubt.stab.round, stab=deed_text(doubt.stab)), Kind.ALARM)


def victim_question(doubt: VictimQuestion) -> str:
    return _("Whom did you stab in round {round}?").format(round=doubt.stab.round)


def victim_label(doubt: VictimQuestion, room: int, guest: Guest | Card) -> str:
    text = labelled(room_name(room), guest_name(guest))
    if room == doubt.same_guest:
        return _("{victim} (the same traveler)").format(victim=text)
    return _("{victim} (the same room)").format(victim=text) if doubt.stab.move == Stab(room) else text


def no_victim() -> str:
    return _("nobody: remove that stab")


def stab_question(round: int) -> str:
    return _("Round {round} has a stab already. Does this one replace it?").format(round=round)


def instead_of(deed: StabOrBurial) -> str:
    return _("yes, it replaces {deed}").format(deed=deed_text(deed))


def one_more_stab() -> str:
    return _("no, it is one more")


def burial_question(doubt: BurialQuestion) -> str:
    return _("Is {victim} among the burials that you have recorded since?").format(victim=guest_name(doubt.victim))


def burial_label(round: int) -> str:
    return _("yes, in round {round}").format(round=round) if round else _("no")


def which_round_question(doubt: RoundQuestion) -> str:
    return _("In which round did {deed} really come?").format(deed=deed_text(doubt.entry))


def which_round_label(round: int, card: Guest | Card) -> str:
    return labelled(round_name(round), newcomer(card))


def was_it_buried(victim: Guest | Card) -> str:
    return _("Did you bury {victim} before the end?").format(victim=guest_name(victim))


def changes(before: RealView, mend: Fix, after: RealView) -> Iterator[Line]:
    """Any new card, each round whose stabs or burials have changed, and the totals."""
    yield from _card_changes(before, mend, after)
    for round in range(max(1, mend.round - 1), after.round + 1):
        old, new = before.stabs_and_burials_in(round), after.stabs_and_burials_in(round)
        # When cards move to other rounds, so do the burials, which needs no word.
        matters = not isinstance(mend.change, CardListChange) or any(isinstance(deed.move, Stab) for deed in new)
        if matters and list(map(deed_text, old)) != list(map(deed_text, new)):
            yield Line(_as_it_stands(round, new, after.rules))
    if _plain_burials(after) > _plain_burials(before) + isinstance(mend.change, Burial):
        yield Line(_("The burial of that corpse still counts, as another's. If there was none, remove it too."))
    was, score = before.maurice.score, after.maurice.score
    text = _("Maurice still has {score}F.") if score == was else _("Maurice has {score}F instead of {was}F.")
    yield Line(text.format(score=score, was=was))
    if after.moves_real_cards and tunnel_and_station(after) != tunnel_and_station(before):
        yield Line(tunnel_and_station(after))
    is_still_unburied = after.score_pad and after.score_pad.unburied and len(after.unburied) < len(before.unburied)
    if is_still_unburied or (after.burials != before.burials and after.buried != after.burials):
        yield Line(_("The number that you gave in the scoring still stands. To change it, undo as far as that answer."))
    elif after.burials != before.burials or (after.score_pad and after.buried != before.buried):
        yield buried_so_far(after)


def _card_changes(before: RealView, mend: Fix, after: RealView) -> Iterator[Line]:
    match mend.change:
        case RevealCard(card):
            yield Line(_new_card(before, mend.round, card), Kind.STRONG)
        case SkippedCard(card):
            text = _("The skipped card, {card}, is added. The game is now at round {round}.")
            yield Line(text.format(card=newcomer(card), round=after.round), Kind.STRONG)
        case RepeatedCard():
            text = _("The extra card, {card}, is removed. The game is now at round {round}.")
            yield Line(text.format(card=newcomer(before.revealed[mend.round]), round=after.round), Kind.STRONG)
        case AllCards():
            yield joined(after.round)


def _new_card(before: RealView, round: int, card: Guest) -> str:
    text = _("Round {round}'s card is now {card}, instead of {was}.")
    text = text if round else _("His first card is now {card}, instead of {was}.")
    return text.format(round=round, card=newcomer(card), was=newcomer(before.revealed[round]))


def _as_it_stands(round: int, deeds: list[StabOrBurial], rules: Rules) -> str:
    text = _("Round {round} now has {deeds}.") if deeds else _("Round {round} now has no stab and no burial.")
    return text.format(round=round, deeds=and_list(deed_text(deed, rules) for deed in deeds))


def _plain_burials(view: RealView) -> int:
    return sum(deed.guest is None for deed in view.stabs_and_burials)


def buried_so_far(view: RealView) -> Line:
    return Line(_("Buried: {buried} of {goal}.").format(buried=view.buried, goal=view.level.burials))


def joined(round: int) -> Line:
    text = _("The game is now at round {round}. If you stabbed or buried in earlier rounds, add that with a fix.")
    return Line(text.format(round=round), Kind.STRONG, "joined")


def leads_to(cards: int) -> str:
    """Say where a game stands once so many of Maurice's cards have been given."""
    if not cards:
        return _("No card yet.")
    if cards == 1:
        return _("Round 1's card comes next.")
    return _("These cards lead to round {round}.").format(round=cards - 1)

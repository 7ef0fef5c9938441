"""Text for fixing an earlier round: what each round held, the questions of a fix, and what it changed."""

from collections.abc import Iterator

from referee.locale import _
from referee.rules.cards import Card, Guest
from referee.rules.fixes import BurialQuestion, RoundOfStabOrBurialQuestion, VictimQuestion
from referee.rules.house_rules import DEFAULT_RULES, Rules
from referee.rules.moves import Stab
from referee.rules.real_moves import (
    Burial,
    CardListChange,
    Fix,
    RepeatedCard,
    ReplacedCardList,
    RevealCard,
    SkippedCard,
)
from referee.rules.real_view import RealCardsView, StabOrBurial
from referee.rules.setup import AnyView
from referee.words.board import describe_tunnel_and_station, room_name, round_name
from referee.words.events import arriving_card_name
from referee.words.lines import Line, LineStyle
from referee.words.moves import in_room
from referee.words.names import guest_name
from referee.words.text import and_list, capital, labelled


def stab_or_burial_text(entry: StabOrBurial, rules: Rules = DEFAULT_RULES) -> str:
    if isinstance(entry.move, Stab):
        assert entry.guest
        return _("the stab of {whom}").format(whom=in_room(guest_name(entry.guest), entry.move.room))
    if entry.guest:
        return _("the burial of {whom}").format(whom=guest_name(entry.guest))
    if entry.move.peasant:
        return _("a peasant's burial")
    return _("a burial") if rules.peasants_count else _("a traveler's burial")


def round_text(view: AnyView, round: int) -> str:
    """Describe a past round by Maurice's card, and with real cards by its stabs and burials too."""
    cards = map(arriving_card_name, view.revealed[round : round + 1])
    entries = (
        [stab_or_burial_text(entry, view.rules) for entry in view.stabs_and_burials_in(round)]
        if isinstance(view, RealCardsView)
        else []
    )
    return labelled(round_name(round), _("; ").join([*cards, *entries]) or _("nothing yet"))


def describe_rounds_so_far(view: AnyView) -> list[Line]:
    rounds = [Line(capital(round_text(view, round))) for round in range(len(view.revealed))]
    return rounds or [Line(_("Maurice has revealed no card yet."))]


def fix_label() -> str:
    return _("fix a round")


def change_card_label() -> str:
    return _("change the card")


def skipped_card_label() -> str:
    return _("add a skipped card before this one")


def repeated_card_label() -> str:
    return _("remove this card, which was entered twice")


def skipped_or_repeated_label() -> str:
    return _("a card was skipped, or entered twice")


def skipped_card_question(round: int) -> str:
    return _("The skipped card of round {round}").format(round=round) if round else _("The skipped first card")


def round_to_fix_question() -> str:
    return _("Which round was wrong?")


def right_card_question(round: int) -> str:
    return _("The right card for round {round}").format(round=round) if round else _("The right first card")


def add_entry_label(entry: StabOrBurial, rules: Rules) -> str:
    """Label the fix that adds a stab or a burial to a round."""
    return _("add {entry}").format(entry=stab_or_burial_text(entry, rules))


def remove_entry_label(entry: StabOrBurial, rules: Rules) -> str:
    """Label the fix that removes a stab or a burial from a round."""
    return _("remove {entry}").format(entry=stab_or_burial_text(entry, rules))


def fix_name(fix: Fix) -> str:
    """Name a fix, as a choice or in the message after an undo or a redo."""
    if isinstance(fix.change, ReplacedCardList):
        return _("the new list of cards")
    return _("the fix of round {0}").format(fix.round) if fix.round else _("the fix of the first card")


def victim_changed_warning(question: VictimQuestion) -> Line:
    """Warn that a fix changes who was in Maurice's rooms when the player stabbed."""
    text = _("Round {round} has {stab}. With this fix, Maurice's rooms were not the same then.")
    return Line(text.format(round=question.stab.round, stab=stab_or_burial_text(question.stab)), LineStyle.ALARM)


def victim_question(question: VictimQuestion) -> str:
    """Ask whom the player really stabbed, once a fix has changed Maurice's rooms."""
    return _("Whom did you stab in round {round}?").format(round=question.stab.round)


def victim_label(question: VictimQuestion, room: int, guest: Guest | Card) -> str:
    """Label one possible victim of a stab, noting if it is the same traveler or the same room as before the fix."""
    text = labelled(room_name(room), guest_name(guest))
    if room == question.same_guest:
        return _("{victim} (the same traveler)").format(victim=text)
    return _("{victim} (the same room)").format(victim=text) if question.stab.move == Stab(room) else text


def no_victim_label() -> str:
    return _("nobody: remove that stab")


def replace_stab_question(round: int) -> str:
    return _("Round {round} has a stab already. Does this one replace it?").format(round=round)


def replace_stab_label(entry: StabOrBurial) -> str:
    return _("yes, it replaces {entry}").format(entry=stab_or_burial_text(entry))


def one_more_stab_label() -> str:
    return _("no, it is one more")


def burial_question(question: BurialQuestion) -> str:
    """Ask whether the victim of an added stab is among the burials that were recorded since."""
    return _("Is {victim} among the burials that you have recorded since?").format(victim=guest_name(question.victim))


def burial_label(round: int) -> str:
    """Label the answer that the victim was buried in that round, or with 0, that they were not."""
    return _("yes, in round {round}").format(round=round) if round else _("no")


def which_round_question(question: RoundOfStabOrBurialQuestion) -> str:
    """Ask in which round a stab or a burial really came, once a fix has moved Maurice's cards."""
    return _("In which round did {entry} really come?").format(entry=stab_or_burial_text(question.entry))


def which_round_label(round: int, card: Guest | Card) -> str:
    """Label a round by its number and by Maurice's card in it."""
    return labelled(round_name(round), arriving_card_name(card))


def victim_buried_question(victim: Guest | Card) -> str:
    return _("Did you bury {victim} before the end?").format(victim=guest_name(victim))


def describe_changes(before: RealCardsView, fix: Fix, after: RealCardsView) -> Iterator[Line]:
    """Report on a fix: any new card, each round whose stabs or burials have changed, and the totals."""
    yield from _describe_card_changes(before, fix, after)
    for round in range(max(1, fix.round - 1), after.round + 1):
        old, new = before.stabs_and_burials_in(round), after.stabs_and_burials_in(round)
        # When cards move to other rounds, so do the burials, which needs no word.
        matters = not isinstance(fix.change, CardListChange) or any(isinstance(entry.move, Stab) for entry in new)
        if matters and list(map(stab_or_burial_text, old)) != list(map(stab_or_burial_text, new)):
            yield Line(_fixed_round_text(round, new, after.rules))
    if _count_unstabbed_burials(after) > _count_unstabbed_burials(before) + isinstance(fix.change, Burial):
        yield Line(_("The burial of that corpse still counts, as another's. If there was none, remove it too."))
    was, score = before.maurice.score, after.maurice.score
    text = _("Maurice still has {score}F.") if score == was else _("Maurice has {score}F instead of {was}F.")
    yield Line(text.format(score=score, was=was))
    if after.moves_real_cards and describe_tunnel_and_station(after) != describe_tunnel_and_station(before):
        yield Line(describe_tunnel_and_station(after))
    is_still_unburied = after.score_pad and after.score_pad.unburied and len(after.unburied) < len(before.unburied)
    if is_still_unburied or (after.burials != before.burials and after.buried != after.burials):
        yield Line(_("The number that you gave in the scoring still stands. To change it, undo as far as that answer."))
    elif after.burials != before.burials or (after.score_pad and after.buried != before.buried):
        yield burial_progress_line(after)


def _describe_card_changes(before: RealCardsView, fix: Fix, after: RealCardsView) -> Iterator[Line]:
    match fix.change:
        case RevealCard(card):
            yield Line(_replaced_card_text(before, fix.round, card), LineStyle.STRONG)
        case SkippedCard(card):
            text = _("The skipped card, {card}, is added. The game is now at round {round}.")
            yield Line(text.format(card=arriving_card_name(card), round=after.round), LineStyle.STRONG)
        case RepeatedCard():
            text = _("The extra card, {card}, is removed. The game is now at round {round}.")
            yield Line(
                text.format(card=arriving_card_name(before.revealed[fix.round]), round=after.round), LineStyle.STRONG
            )
        case ReplacedCardList():
            yield joined_game_line(after.round)


def _replaced_card_text(before: RealCardsView, round: int, card: Guest) -> str:
    text = _("Round {round}'s card is now {card}, instead of {was}.")
    text = text if round else _("His first card is now {card}, instead of {was}.")
    return text.format(round=round, card=arriving_card_name(card), was=arriving_card_name(before.revealed[round]))


def _fixed_round_text(round: int, entries: list[StabOrBurial], rules: Rules) -> str:
    text = _("Round {round} now has {entries}.") if entries else _("Round {round} now has no stab and no burial.")
    return text.format(round=round, entries=and_list(stab_or_burial_text(entry, rules) for entry in entries))


def _count_unstabbed_burials(view: RealCardsView) -> int:
    """Count the burials of corpses that did not come from a stab."""
    return sum(entry.guest is None for entry in view.stabs_and_burials)


def burial_progress_line(view: RealCardsView) -> Line:
    return Line(_("Buried: {buried} of {goal}.").format(buried=view.buried, goal=view.level.burials))


def joined_game_line(round: int) -> Line:
    """Say which round a list of Maurice's cards has led to, and how to add earlier stabs and burials."""
    text = _("The game is now at round {round}. If you stabbed or buried in earlier rounds, add that with a fix.")
    return Line(text.format(round=round), LineStyle.STRONG, "joined")


def round_reached_text(cards: int) -> str:
    """Say where a game stands once so many of Maurice's cards have been given."""
    if not cards:
        return _("No card yet.")
    if cards == 1:
        return _("Round 1's card comes next.")
    return _("These cards lead to round {round}.").format(round=cards - 1)

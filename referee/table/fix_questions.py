"""The questions that fix a past round: which round, what was wrong in it, and what the fix leaves in doubt."""

import re
from collections.abc import Iterator
from contextlib import suppress

from referee.rules.card_list import cards_after_fix
from referee.rules.cards import GUESTS
from referee.rules.errors import IllegalMove
from referee.rules.fixes import (
    ReplacedStabQuestion,
    RoundOfStabOrBurialQuestion,
    VictimBuriedQuestion,
    VictimQuestion,
    next_fix_question,
    view_after_stabs,
)
from referee.rules.moves import Stab
from referee.rules.question_kinds import QuestionKind
from referee.rules.real_game import RealCardsGame
from referee.rules.real_moves import Burial, Fix, RemovedStabOrBurial, RepeatedCard, RevealCard, SkippedCard
from referee.rules.real_view import RealCardsView, StabOrBurial
from referee.table.questions import MORE, NO, YES, Choice, Question, back
from referee.words import fixes as words
from referee.words.board import describe_rooms_and_cellar
from referee.words.choices import choice_label
from referee.words.lines import Line
from referee.words.names import guest_name
from referee.words.text import capital

BEGIN_FIX = f"fix{MORE}"
_STEP = re.compile(rf"fix( round)? ([0-9]{{1,9}})( add)?{re.escape(MORE)}")


def fix_round_id(round: int) -> str:
    """Return the id of the choice that lists what can be fixed in a round."""
    return f"fix round {round}{MORE}"


def card_step(round: int) -> Choice:
    """Return the choice that lists the cards which could replace a round's card."""
    return Choice(f"fix {round}{MORE}", words.change_card_label())


def card_steps(round: int) -> tuple[Choice, Choice]:
    """Return the choices for a wrong card: to change it, or to look for a mistake in any round."""
    return card_step(round), Choice(BEGIN_FIX, words.skipped_or_repeated_label())


def first_step(view: RealCardsView) -> tuple[Choice, ...]:
    """Return the choice that begins a fix, or nothing if there is no round to fix."""
    return (Choice(BEGIN_FIX, words.fix_label()),) if _fixable_rounds(view) else ()


def _fixable_rounds(view: RealCardsView) -> range:
    """Return the rounds that can be fixed. Round 0, the setup, is one only if the player entered its card."""
    return range(0 if view.following else 1, len(view.revealed))


def step(game: RealCardsGame, choice: str) -> Question | None:
    """Return the question that a choice like `fix round 3 ...` opens, or None if there is no such fix to make."""
    view, match = game.view, _STEP.fullmatch(choice)
    if choice == BEGIN_FIX and _fixable_rounds(view):
        rounds = (
            Choice(fix_round_id(round), words.round_text(view, round)) for round in reversed(_fixable_rounds(view))
        )
        return Question(QuestionKind.FIX, words.round_to_fix_question(), (*rounds, back()))
    if not match or (round := int(match[2])) not in _fixable_rounds(view):
        return None
    if match[1]:
        return _round_question(game, round)
    if not view.following:
        return None
    if match[3]:
        return Question(QuestionKind.FIX, words.skipped_card_question(round), (*skipped_cards(round), back()))
    return Question(QuestionKind.FIX, words.right_card_question(round), (*other_cards(view, round), back()))


def other_cards(view: RealCardsView, round: int) -> list[Choice]:
    """Return a choice for each card that could replace the one entered in a round."""
    others = (card for card in GUESTS.values() if card != view.revealed[round])
    return [_choice(Fix(round, RevealCard(card)), guest_name(card)) for card in others]


def skipped_cards(round: int) -> list[Choice]:
    """Return a choice for each card that could be inserted at a round, as one that was skipped."""
    return [_choice(Fix(round, SkippedCard(card)), guest_name(card)) for card in GUESTS.values()]


def _card_fixes(game: RealCardsGame, round: int) -> Iterator[Choice]:
    """Yield the choices that replace, insert or remove a round's card."""
    yield card_step(round)
    if len(game.view.revealed) <= game.view.level.rounds:
        yield Choice(f"fix {round} add{MORE}", words.skipped_card_label())
    with suppress(IllegalMove):
        next_fix_question(game, removal := Fix(round, RepeatedCard()))
        yield _choice(removal, words.repeated_card_label())


def _round_question(game: RealCardsGame, round: int) -> Question:
    """Return the question that lists everything that can be fixed in a round."""
    view, choices, guide = game.view, list[Choice](), list[Line]()
    if view.following:
        choices += _card_fixes(game, round)
    for nth, stab_or_burial in enumerate(view.stabs_and_burials_in(round), 1):
        choices.append(
            _choice(Fix(round, RemovedStabOrBurial(nth)), words.remove_entry_label(stab_or_burial, view.rules))
        )
    if round:
        choices += _forgotten_burials(view, round)
    with suppress(IllegalMove):  # The round's actions may be yet to come.
        round_view = view_after_stabs(game, round)
        choices += forgotten_stabs(round_view)
        guide.append(Line(describe_rooms_and_cellar(round_view)[0], topic="rooms"))
    return Question(QuestionKind.FIX, capital(words.round_text(view, round)), (*choices, back()), guide=tuple(guide))


def forgotten_stabs(view: RealCardsView) -> Iterator[Choice]:
    """Yield a fix for each stab that could still be added to the round of this view."""
    for room, guest in enumerate(view.maurice.rooms, 1):
        if guest and view.allowance.after(stab=True):
            yield _choice(
                Fix(view.round, Stab(room)),
                words.add_entry_label(StabOrBurial(view.round, Stab(room), guest), view.rules),
            )


def _forgotten_burials(view: RealCardsView, round: int) -> Iterator[Choice]:
    """Return a fix for each burial that could be added to a round."""
    burials = [StabOrBurial(round, Burial(stabbed=nth), corpse) for nth, corpse in view.unburied_since(round).items()]
    burials.append(StabOrBurial(round, Burial(), None))
    if not view.rules.peasants_count:
        burials.append(StabOrBurial(round, Burial(peasant=True), None))
    return (_choice(Fix(round, burial.move), words.add_entry_label(burial, view.rules)) for burial in burials)


def question(game: RealCardsGame, fix: Fix) -> Question:
    """Return the question that settles what a fix leaves in doubt."""
    doubt = next_fix_question(game, fix)
    assert doubt
    if isinstance(doubt, VictimQuestion):
        return _which_victim(fix, doubt)
    if isinstance(doubt, RoundOfStabOrBurialQuestion):
        cards = cards_after_fix(game.view.revealed, fix)
        choices = [
            _choice(fix.with_answer(round), words.which_round_label(round, cards[round])) for round in doubt.rounds
        ]
        return Question(QuestionKind.WHICH, words.which_round_question(doubt), (*choices, back()), move=fix)
    if isinstance(doubt, VictimBuriedQuestion):
        return _yes_or_no(fix, words.victim_buried_question(doubt.victim), {1: choice_label(YES), 0: choice_label(NO)})
    if isinstance(doubt, ReplacedStabQuestion):
        rooms = {stab.move.room: words.replace_stab_label(stab) for stab in doubt.others if isinstance(stab.move, Stab)}
        return _yes_or_no(fix, words.replace_stab_question(fix.round), rooms | {0: words.one_more_stab_label()})
    rounds = {round: words.burial_label(round) for round in (*doubt.rounds, 0)}
    return _yes_or_no(fix, words.burial_question(doubt), rounds)


def choices_by_answer(question: Question) -> dict[int, Choice]:
    """Return the choices of a question about a fix, by the room or the round that each gives as its answer."""
    return {choice.move.answers[-1]: choice for choice in question.choices if isinstance(choice.move, Fix)}


def _which_victim(fix: Fix, doubt: VictimQuestion) -> Question:
    """Return the question that asks whom a stab hit, now that a fix has changed Maurice's rooms."""
    rooms = {
        room: _choice(fix.with_answer(room), words.victim_label(doubt, room, guest))
        for room, guest in enumerate(doubt.rooms, 1)
        if guest
    }
    choices = (*rooms.values(), _choice(fix.with_answer(0), words.no_victim_label()), back())
    default = rooms.get(doubt.same_guest or 0)
    return Question(
        QuestionKind.WHICH, words.victim_question(doubt), choices, default, (words.victim_changed_warning(doubt),), fix
    )


def _yes_or_no(fix: Fix, text: str, labels: dict[int, str]) -> Question:
    """Return a question about a fix in which every answer but the last is a yes.

    A bare yes is only accepted if there is one such answer.
    """
    *yeses, no = (_choice(fix.with_answer(answer), label) for answer, label in labels.items())
    return Question(
        QuestionKind.WHICH, text, (*yeses, no, back()), move=fix, yes=yeses[0] if len(yeses) == 1 else None, no=no
    )


def _choice(fix: Fix, label: str) -> Choice:
    return Choice(str(fix), label, fix)

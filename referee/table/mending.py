"""The steps and the questions of a mend: the round, what was wrong in it, and what that leaves in doubt."""

import re
from collections.abc import Iterator
from contextlib import suppress

from referee.rules.card_list import cards_after_fix
from referee.rules.cards import GUESTS
from referee.rules.errors import IllegalMove
from referee.rules.fixes import (
    ReplacedStabQuestion,
    RoundQuestion,
    VictimBuriedQuestion,
    VictimQuestion,
    next_fix_question,
    view_after_stabs,
)
from referee.rules.moves import Stab
from referee.rules.question_kinds import QuestionKind
from referee.rules.real_game import RealGame
from referee.rules.real_moves import Burial, Fix, RemovedStabOrBurial, RepeatedCard, RevealCard, SkippedCard
from referee.rules.real_view import RealView, StabOrBurial
from referee.table.questions import MORE, NO, YES, Choice, Question, back
from referee.words import past as words
from referee.words.board import rooms_and_cellar
from referee.words.choices import choice_label
from referee.words.lines import Line
from referee.words.names import guest_name
from referee.words.text import capital

MEND = f"fix{MORE}"
_STEP = re.compile(rf"fix( round)? ([0-9]{{1,9}})( add)?{re.escape(MORE)}")


def round_step(round: int) -> str:
    return f"fix round {round}{MORE}"


def card_step(round: int) -> Choice:
    return Choice(f"fix {round}{MORE}", words.card_label())


def card_steps(round: int) -> tuple[Choice, Choice]:
    """Return the choices for a card that is not the real one: to change it, or to look for a slip in any round."""
    return card_step(round), Choice(MEND, words.other_slip_label())


def first_step(view: RealView) -> tuple[Choice, ...]:
    return (Choice(MEND, words.mend_label()),) if _rounds(view) else ()


def _rounds(view: RealView) -> range:
    """Only a first card that the player gave can be wrong at the setup."""
    return range(0 if view.following else 1, len(view.revealed))


def step(game: RealGame, choice: str) -> Question | None:
    """None if the choice is no step of a mend that can be made."""
    view, asked = game.view, _STEP.fullmatch(choice)
    if choice == MEND and _rounds(view):
        rounds = (Choice(round_step(round), words.round_text(view, round)) for round in reversed(_rounds(view)))
        return Question(QuestionKind.FIX, words.round_question(), (*rounds, back()))
    if not asked or (round := int(asked[2])) not in _rounds(view):
        return None
    if asked[1]:
        return _round(game, round)
    if not view.following:
        return None
    if asked[3]:
        return Question(QuestionKind.FIX, words.skipped_card_question(round), (*skipped_cards(round), back()))
    return Question(QuestionKind.FIX, words.card_question(round), (*other_cards(view, round), back()))


def other_cards(view: RealView, round: int) -> list[Choice]:
    others = (card for card in GUESTS.values() if card != view.revealed[round])
    return [_choice(Fix(round, RevealCard(card)), guest_name(card)) for card in others]


def skipped_cards(round: int) -> list[Choice]:
    return [_choice(Fix(round, SkippedCard(card)), guest_name(card)) for card in GUESTS.values()]


def _card_fixes(game: RealGame, round: int) -> Iterator[Choice]:
    yield card_step(round)
    if len(game.view.revealed) <= game.view.level.rounds:
        yield Choice(f"fix {round} add{MORE}", words.skipped_card_label())
    with suppress(IllegalMove):
        next_fix_question(game, removal := Fix(round, RepeatedCard()))
        yield _choice(removal, words.repeated_card_label())


def _round(game: RealGame, round: int) -> Question:
    view, choices, guide = game.view, list[Choice](), list[Line]()
    if view.following:
        choices += _card_fixes(game, round)
    for nth, deed in enumerate(view.stabs_and_burials_in(round), 1):
        choices.append(_choice(Fix(round, RemovedStabOrBurial(nth)), words.removing(deed, view.rules)))
    if round:
        choices += _forgotten_burials(view, round)
    with suppress(IllegalMove):  # The round's actions may be yet to come.
        then = view_after_stabs(game, round)
        choices += forgotten_stabs(then)
        guide.append(Line(rooms_and_cellar(then)[0], topic="rooms"))
    return Question(QuestionKind.FIX, capital(words.round_text(view, round)), (*choices, back()), guide=tuple(guide))


def forgotten_stabs(then: RealView) -> Iterator[Choice]:
    for room, guest in enumerate(then.maurice.rooms, 1):
        if guest and then.allowance.after(stab=True):
            yield _choice(
                Fix(then.round, Stab(room)), words.adding(StabOrBurial(then.round, Stab(room), guest), then.rules)
            )


def _forgotten_burials(view: RealView, round: int) -> Iterator[Choice]:
    deeds = [StabOrBurial(round, Burial(stabbed=nth), corpse) for nth, corpse in view.unburied_since(round).items()]
    deeds.append(StabOrBurial(round, Burial(), None))
    if not view.rules.peasants_count:
        deeds.append(StabOrBurial(round, Burial(peasant=True), None))
    return (_choice(Fix(round, deed.move), words.adding(deed, view.rules)) for deed in deeds)


def question(game: RealGame, mend: Fix) -> Question:
    doubt = next_fix_question(game, mend)
    assert doubt
    if isinstance(doubt, VictimQuestion):
        return _which_victim(mend, doubt)
    if isinstance(doubt, RoundQuestion):
        cards = cards_after_fix(game.view.revealed, mend)
        choices = [
            _choice(mend.with_answer(round), words.which_round_label(round, cards[round])) for round in doubt.rounds
        ]
        return Question(QuestionKind.WHICH, words.which_round_question(doubt), (*choices, back()), move=mend)
    if isinstance(doubt, VictimBuriedQuestion):
        return _yes_or_no(mend, words.was_it_buried(doubt.victim), {1: choice_label(YES), 0: choice_label(NO)})
    if isinstance(doubt, ReplacedStabQuestion):
        rooms = {deed.move.room: words.instead_of(deed) for deed in doubt.others if isinstance(deed.move, Stab)}
        return _yes_or_no(mend, words.stab_question(mend.round), rooms | {0: words.one_more_stab()})
    rounds = {round: words.burial_label(round) for round in (*doubt.rounds, 0)}
    return _yes_or_no(mend, words.burial_question(doubt), rounds)


def numbered(question: Question) -> dict[int, Choice]:
    """The answers to what a mend leaves in doubt, by their room or their round."""
    return {choice.move.answers[-1]: choice for choice in question.choices if isinstance(choice.move, Fix)}


def _which_victim(mend: Fix, doubt: VictimQuestion) -> Question:
    rooms = {
        room: _choice(mend.with_answer(room), words.victim_label(doubt, room, guest))
        for room, guest in enumerate(doubt.rooms, 1)
        if guest
    }
    choices = (*rooms.values(), _choice(mend.with_answer(0), words.no_victim()), back())
    default = rooms.get(doubt.same_guest or 0)
    return Question(
        QuestionKind.WHICH, words.victim_question(doubt), choices, default, (words.victim_doubt(doubt),), mend
    )


def _yes_or_no(mend: Fix, text: str, labels: dict[int, str]) -> Question:
    """Every answer but the last is a yes. A bare yes is only taken if there is one of them."""
    *yeses, no = (_choice(mend.with_answer(answer), label) for answer, label in labels.items())
    return Question(
        QuestionKind.WHICH, text, (*yeses, no, back()), move=mend, yes=yeses[0] if len(yeses) == 1 else None, no=no
    )


def _choice(mend: Fix, label: str) -> Choice:
    return Choice(str(mend), label, mend)

"""The questions of a game with real cards, and what its choices do."""

import re
from collections.abc import Iterable
from functools import reduce

from referee.rules.cards import GUESTS
from referee.rules.constants import CHECK
from referee.rules.errors import IllegalMove
from referee.rules.fixes import next_fix_question
from referee.rules.moves import Stab
from referee.rules.question_kinds import QuestionKind
from referee.rules.real_game import RealCardsGame
from referee.rules.real_moves import (
    Burial,
    EnterScoreLine,
    EnterScoringAnnexes,
    Fix,
    NextStepMove,
    RealMove,
    ReplacedCardList,
    ReportLoss,
    RevealCard,
    SkippedCard,
    parse_real_move,
)
from referee.rules.real_view import ADVANCE_BY_STAGE, RealCardsView, RealGameStage
from referee.rules.score_pad import checks_if_francs
from referee.rules.scoring import END_ANNEXES, ResultReason
from referee.rules.setup import AnyMove
from referee.rules.stacking import STEPS
from referee.table import fix_questions, joining
from referee.table.guide import asks_about_police, guide, short_reminders
from referee.table.journal import Journal, PendingQuestion
from referee.table.questions import MORE, NO, UNSURE, YES, Choice, Question, back
from referee.table.stops import PausesInRound, move_kind
from referee.words import real_cards as words
from referee.words.board import checks_text
from referee.words.lines import Line, LineStyle
from referee.words.names import annex_name
from referee.words.reminders import police_answers, police_question
from referee.words.setup_steps import setup_page
from referee.words.stacking import stacking_steps

BURIED_IN_ALL = "buried in all"  # It begins the id of a choice that is several burials.


def choose(journal: Journal, choice: str, stops: PausesInRound) -> Journal:
    """Play a choice with the moves that lead to it, or leave it pending if it must first be confirmed."""
    match choice.split():
        case [joining.CARDS, *cards] if all(card in GUESTS for card in cards):
            return joining.join(journal, [GUESTS[card] for card in cards])
    if total := re.fullmatch(f"{BURIED_IN_ALL} ([0-9]{{1,9}})", choice):
        return _bury_up_to(journal, int(total[1]))
    move = parse_real_move(choice.removesuffix(UNSURE))
    journal = journal.play(*stops.lead_in(_real_game(journal).view, move_kind(move)))
    view = _real_game(journal).view
    if isinstance(move, RevealCard) and view.following and view.stage in (RealGameStage.ACTIONS, RealGameStage.END):
        raise IllegalMove("police-first" if view.rounds_left else "no-card-left")
    queried = _move_to_confirm(move) if choice.endswith(UNSURE) else None
    if not (isinstance(move, Fix) and move.answers) and _real_game(journal).level_conflict(move):
        queried = move
    if queried is None:
        return play(journal, move)
    play(journal, queried)  # Nobody is asked to confirm what would then be refused.
    return journal.with_pending(PendingQuestion(QuestionKind.CONFIRM, queried))


def play(journal: Journal, move: RealMove) -> Journal:
    """Play a move, or leave it pending if it is a fix that still leaves something in doubt."""
    if isinstance(move, Fix) and next_fix_question(_real_game(journal), move):
        return journal.with_pending(PendingQuestion(QuestionKind.WHICH, move))
    return journal.play(move)


def _real_game(journal: Journal) -> RealCardsGame:
    assert isinstance(journal.game, RealCardsGame)
    return journal.game


def _move_to_confirm(move: RealMove) -> RealMove | None:
    """Return the move to have confirmed in place of one that may be a mistake, or None if there is no doubt."""
    if (
        isinstance(move, EnterScoreLine)
        and move.line == QuestionKind.CHECKS
        and (checks := checks_if_francs(move.number))
    ):
        return EnterScoreLine(move.line, checks)
    return move if ends_the_game(move) else None


def ends_the_game(move: AnyMove | None) -> bool:
    return isinstance(move, ReportLoss) or move is NextStepMove.SKIP


def _bury_up_to(journal: Journal, total: int) -> Journal:
    """Play burials until the game has `total` of them. Stabbed corpses are taken to be buried first."""
    if total <= (buried := _real_game(journal).view.burials):
        raise IllegalMove("total-fewer", buried=buried)
    while (view := _real_game(journal).view).burials < total:
        journal = journal.play(Burial(stabbed=1 if view.unburied else None))
    return journal


def question(journal: Journal, game: RealCardsGame, stops: PausesInRound) -> Question:
    """Return the question that a game with real cards now asks, with its choices."""
    view, begun = game.view, journal.begun
    if isinstance(begun, Fix) and journal.waiting == QuestionKind.WHICH:
        return fix_questions.question(game, begun)
    if isinstance(begun, RealMove):
        return _query(game, begun)
    moves: list[RealMove] = [
        move for move in game.legal_moves if not isinstance(move, EnterScoreLine | EnterScoringAnnexes)
    ]
    for kind in (NextStepMove.INVESTIGATE, Stab, RevealCard):
        if lead_in := stops.lead_in(view, kind):
            moves += [move for move in reduce(RealCardsGame.play, lead_in, game).legal_moves if move_kind(move) is kind]
    default = _default_move(view, stops)
    choices = _choices(view, [default] if default and default not in moves else [])
    choices += _more_annexes(EnterScoringAnnexes()) if view.waiting == QuestionKind.ANNEXES else ()
    choices += (*_choices(view, moves), *fix_questions.first_step(view))
    text = " · ".join(words.question_text(view, stage) for stage in stops.stages(view))
    asked = Question(view.waiting or QuestionKind.OVER, text, choices, _choice(view, default) if default else None)
    if view.stage is RealGameStage.SETUP:
        stacking = stacking_steps(game.stacking)[view.step - 1] if game.stacking and view.setup_step in STEPS else None
        return asked._replace(guide=stacking.page if stacking else setup_page(view, stops.brief), stacking=stacking)
    if view.score_pad and view.waiting:
        most = None if view.waiting == QuestionKind.ANNEXES else view.score_pad.most(view.waiting)
        undone = next(
            (move for move in journal.undone[:1] if isinstance(move, EnterScoreLine | EnterScoringAnnexes)), None
        )
        return asked._replace(guide=tuple(words.scoring_guide(view)), move=undone, most=most)
    if not view.in_round:
        return asked
    asked = asked._replace(guide=tuple(guide(view, stops)), reminders=short_reminders(view, stops))
    return _police_question(asked, view) if asks_about_police(view, stops) else asked


def _police_question(asked: Question, view: RealCardsView) -> Question:
    """Turn a round's last question into a yes or no: is an officer there to find the unburied corpse?"""
    assert view.onward
    moves: tuple[RealMove, ...] = ReportLoss(ResultReason.POLICE), view.onward
    yes, no = (Choice(str(move), label, move) for move, label in zip(moves, police_answers(), strict=True))
    # The question stands alone, so the next card is not offered beside it.
    choices = tuple(
        no if choice.id == no.id else choice for choice in asked.choices if not isinstance(choice.move, RevealCard)
    )
    return asked._replace(text=police_question(view.stage), choices=choices, default=no, yes=yes, no=no)


def step(game: RealCardsGame, choice: str) -> Question | None:
    """Return the question that a choice ending in ` ...` opens, or None if it opens none.

    A fix asks for the round and then for what was wrong. The scoring asks for the annexes one at a time.
    """
    view = game.view
    if choice.startswith("fix"):
        return fix_questions.step(game, choice)
    if view.waiting == QuestionKind.ANNEXES and isinstance(
        named := parse_real_move(choice.removesuffix(MORE)), EnterScoringAnnexes
    ):
        done = _choice(view, named)
        return Question(
            QuestionKind.ANNEXES, words.question_text(view, view.stage), (done, *_more_annexes(named), back()), done
        )
    return None


def _query(game: RealCardsGame, move: RealMove) -> Question:
    """Return the question that asks the player to confirm a move."""
    yes, no = map(Choice.plain, (YES, NO))
    match move:
        case RevealCard():
            others = _choices(game.view, [other for other in game.legal_moves if isinstance(other, RevealCard)])
            return _unexpected_card_question(game, move, move, others)
        case Fix(round, RevealCard() as card):
            return _unexpected_card_question(game, move, card, fix_questions.other_cards(game.view, round))
        case Fix(round, SkippedCard(card)):
            return _unexpected_card_question(game, move, RevealCard(card), fix_questions.skipped_cards(round))
        case Fix(change=ReplacedCardList(cards)):
            guide = (words.cards_replaced_warning(game.view, len(cards)),)
            return Question(QuestionKind.CONFIRM, words.replace_cards_question(), (yes, no), no, guide, move)
        case Fix():
            return Question(
                QuestionKind.CONFIRM, words.remove_card_question(), (yes, no), no, _conflict_lines(game, move), move
            )
        case EnterScoreLine(line, checks):
            return _checks_question(game, move, EnterScoreLine(line, checks * CHECK))
    guide = (words.game_ending_warning(move),)
    return Question(QuestionKind.CONFIRM, words.ending_question(move), (yes, no), no, guide, move)


def _checks_question(game: RealCardsGame, proposed: EnterScoreLine, given: EnterScoreLine) -> Question:
    """Return the question that asks whether a number of checks was given in francs.

    The number as it was given stays on offer if a game can hold so many.
    """
    yes, no = Choice(YES, checks_text(proposed.number)), Choice.plain(NO)
    as_given = [Choice(str(given), checks_text(given.number), given)] if given in game.legal_moves else []
    text = words.checks_question(proposed.number)
    return Question(QuestionKind.CONFIRM, text, (yes, no, *as_given), yes, move=proposed)


def _unexpected_card_question(
    game: RealCardsGame, doubted: RealMove, card: RevealCard, others: Iterable[Choice]
) -> Question:
    """Return the question that asks to confirm a card which does not fit the level.

    The player may also give the right card instead, or fix an earlier one that was wrong.
    """
    yes, no = map(Choice.plain, (YES, NO))
    choices = (yes, no, *(other for other in others if other.move != doubted), *fix_questions.first_step(game.view))
    return Question(
        QuestionKind.CONFIRM, words.unlikely_card_question(card), choices, no, _conflict_lines(game, doubted), doubted
    )


def _conflict_lines(game: RealCardsGame, doubted: RealMove) -> tuple[Line, ...]:
    """Return a line that says why a move does not fit the level, or nothing if it fits."""
    reason = game.level_conflict(doubted)
    return (Line(str(reason), LineStyle.ALARM),) if reason else ()


def _default_move(view: RealCardsView, stops: PausesInRound) -> RealMove | None:
    """Return the move that is proposed by default. At the scoring, it starts from what was recorded."""
    if not view.score_pad or not view.waiting:
        return ADVANCE_BY_STAGE.get(stops.stages(view)[-1])
    unasked: dict[str, RealMove] = {"track": NextStepMove.SKIP, "annexes": EnterScoringAnnexes()}
    recorded = {"buried": view.burials, "unburied": len(view.unburied)}
    return unasked.get(view.waiting) or EnterScoreLine(view.waiting, recorded.get(view.waiting, 0))


def _more_annexes(named: EnterScoringAnnexes) -> tuple[Choice, ...]:
    """Return a choice for each annex that pays at the end and is not named yet."""
    more = {annex: EnterScoringAnnexes((*named.annexes, annex)) for annex in END_ANNEXES if annex not in named.annexes}
    return tuple(Choice(f"{move}{MORE}", annex_name(annex), move) for annex, move in more.items())


def _choice(view: RealCardsView, move: RealMove) -> Choice:
    return Choice(str(move), words.move_label(view, move), move)


def _choices(view: RealCardsView, moves: Iterable[RealMove]) -> tuple[Choice, ...]:
    return tuple(_choice(view, move) for move in moves)

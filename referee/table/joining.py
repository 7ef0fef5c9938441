"""Joining a game that is under way, from a list of all Maurice's cards since the first."""

from collections.abc import Sequence

from referee.rules.card_checks import card_conflicts
from referee.rules.cards import Guest
from referee.rules.errors import IllegalMove
from referee.rules.question_kinds import QuestionKind
from referee.rules.real_moves import Fix, ReplacedCardList, RevealCard
from referee.rules.real_view import RealCardsView
from referee.table.journal import Journal, PendingQuestion

CARDS = "cards"  # It begins the id of the choice, and the cards follow.


def can_join(view: RealCardsView) -> bool:
    """Check whether the player may enter all of Maurice's cards so far as one list."""
    return view.following and not view.finished and len(view.revealed) <= view.level.rounds


def join(journal: Journal, cards: Sequence[Guest]) -> Journal:
    """Play the cards that the referee does not have yet, with every step that leads to each.

    If the list differs from the cards already given, the player is first asked whether it replaces them.
    """
    view = journal.view
    assert isinstance(view, RealCardsView)
    matching = _matching_prefix_length(view, cards)
    _check_cards(view, cards, matching)
    if matching < len(view.revealed):
        return journal.with_pending(PendingQuestion(QuestionKind.CONFIRM, Fix(0, ReplacedCardList(tuple(cards)))))
    for card in cards[len(view.revealed) :]:
        while isinstance(journal.view, RealCardsView) and journal.view.onward:
            journal = journal.play(journal.view.onward)
        journal = journal.play(RevealCard(card))
    return journal


def _check_cards(view: RealCardsView, cards: Sequence[Guest], matching: int) -> None:
    """Raise IllegalMove unless a game can be joined with these cards, of which the first `matching` were given."""
    if not view.following or view.score_pad or view.finished:
        raise IllegalMove("not-now", text=CARDS)
    if not cards:
        raise IllegalMove("join-nothing")
    if len(cards) > view.level.rounds + 1:
        raise IllegalMove("join-many", given=len(cards), most=view.level.rounds + 1)
    given = len(view.revealed)
    if len(cards) < given or matching == len(cards):
        raise IllegalMove("join-few", given=given)
    if matching < given and view.maurice.stabbed:  # Nothing tells which of the new cards each stab came after.
        raise IllegalMove("join-differs", nth=matching + 1, card=view.revealed[matching])
    for at, reason in card_conflicts(view.level, cards).items():
        if at >= matching:
            raise IllegalMove("join-doubt", nth=at + 1, card=cards[at], why=reason)


def _matching_prefix_length(view: RealCardsView, cards: Sequence[Guest]) -> int:
    """Return how many cards at the start of the list are those that were already given."""
    pairs = list(zip(view.revealed, cards, strict=False))
    return next((at for at, (given, card) in enumerate(pairs) if given != card), len(pairs))

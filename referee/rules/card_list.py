"""The rewriting of a game's moves when one of Maurice's cards was skipped or repeated, or all are entered again.

This is for games in which the player deals for Maurice. A stab or a burial stays with the card that it followed, so its
round changes when that card's does.
"""

from collections.abc import Sequence
from itertools import chain

from referee.rules.cards import Card, Guest
from referee.rules.moves import Stab
from referee.rules.real_moves import (
    Burial,
    EnterScoreLine,
    EnterScoringAnnexes,
    Fix,
    NextStepMove,
    RealMove,
    RepeatedCard,
    ReplacedCardList,
    RevealCard,
    SkippedCard,
)

_END_OF_ROUND = (NextStepMove.INVESTIGATE, NextStepMove.CLOSE)


def cards_after_fix(revealed: Sequence[Guest | Card], fix: Fix) -> tuple[Guest | Card, ...]:
    """Return the list of Maurice's revealed cards after a fix is applied."""
    earlier, later = revealed[: fix.round], revealed[fix.round + 1 :]
    match fix.change:
        case RevealCard(card):
            return (*earlier, card, *later)
        case SkippedCard(card):
            return (*earlier, card, *revealed[fix.round :])
        case RepeatedCard():
            return (*earlier, *later)
        case ReplacedCardList(cards):
            return cards
    return tuple(revealed)


def insert_round(moves: Sequence[RealMove], round: int, card: Guest) -> list[RealMove]:
    """Return the moves with one more round, in which `card` arrives and the player reports nothing."""
    setup, rounds = _split_into_rounds(moves)
    rounds.insert(round, [RevealCard(card)])
    # The latest round may now be the game's last, and no burial can follow the end of that one.
    rounds[-1].sort(key=lambda move: not isinstance(move, RevealCard | Stab | Burial))
    return _flatten(setup, rounds)


def merge_rounds(moves: Sequence[RealMove], round: int, cards: Sequence[Guest | Card]) -> list[RealMove]:
    """Return the moves with a round and the next merged into one. `cards` are all of Maurice's after the merge.

    The scoring is dropped, since the game now has one more round to play.
    """
    setup, rounds = _split_into_rounds([move for move in moves if not _is_scoring(move)])
    first, second = rounds[round : round + 2]
    first = [move for move in first if move not in _END_OF_ROUND]
    rounds[round : round + 2] = [[RevealCard(cards[round].guest), *first[1:], *second[1:]]]
    return _flatten(setup, rounds)


def replace_cards(moves: Sequence[RealMove], cards: Sequence[Guest]) -> list[RealMove]:
    """Return the moves with these cards in place of those entered, and a new round for each card beyond them."""
    setup, rounds = _split_into_rounds(moves)
    rounds += [[] for _card in cards[len(rounds) :]]
    return _flatten(setup, [[RevealCard(card), *old[1:]] for card, old in zip(cards, rounds, strict=True)])


def _is_scoring(move: RealMove) -> bool:
    return isinstance(move, EnterScoreLine | EnterScoringAnnexes) or move is NextStepMove.SKIP


def _split_into_rounds(moves: Sequence[RealMove]) -> tuple[list[RealMove], list[list[RealMove]]]:
    """Return the moves before the first card, and for each card the moves from it to the next one."""
    groups: list[list[RealMove]] = [[]]
    for move in moves:
        if isinstance(move, RevealCard):
            groups.append([])
        groups[-1].append(move)
    return groups[0], groups[1:]


def _flatten(setup: list[RealMove], rounds: list[list[RealMove]]) -> list[RealMove]:
    """Join the setup and the rounds into one list of moves, in which each round ends before the next card."""
    # The first card belongs to the setup, which has no end of round.
    rounds[0] = [move for move in rounds[0] if move not in _END_OF_ROUND]
    for moves in rounds[1:-1]:
        moves += [move for move in _END_OF_ROUND if move not in moves]
    return list(chain(setup, *rounds))

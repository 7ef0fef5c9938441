"""The one test of whether a stab can be made, or could have been: it is played on the engine."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import reduce
from itertools import islice
from typing import NamedTuple

from referee.rules.errors import IllegalMove
from referee.rules.game import Game
from referee.rules.moves import Bribe, Move, Stab
from referee.rules.proposals import proposed_moves, proposed_room
from referee.rules.scoring import ResultReason
from referee.rules.view import View

_PAYMENTS = 3  # tried for the stab; any other move is paid as it really was, or the cheapest way
_ENDINGS = 3  # of the stab's round, after each of which the rest of the game is replayed

Moves = tuple[Move, ...]


class RestOfGame(NamedTuple):
    """A position of a game that is over, and the moves that were really played after it, by round."""

    game: Game
    moves: dict[int, list[Move]]


def way_to_stab(view: View, room: int, rest: RestOfGame | None = None) -> Moves | None:
    """Return moves that begin with a stab in a room of Maurice's and do not lose the game, or None if none are found.

    They finish the round. With the `rest` of a game that is over, they go on until every stab that was really made
    has been made again, in its round and its room. The other moves follow the real ones where those are still legal.
    """
    if view.arrival or view.lacking_for_a_stab:
        return None
    real_moves = rest.moves.get(view.round, []) if rest else []
    endings = (
        (stab, *ending)
        for stab in proposed_moves(view, _PAYMENTS)
        if isinstance(stab, Stab) and stab.room == room
        for ending in _safe_endings(view.after(stab)[0], real_moves)
    )
    for ending in islice(endings, _ENDINGS):
        later = _replay_stabs(reduce(Game.play, ending, rest.game), view.round, rest.moves) if rest else ()
        if later is not None:
            return (*ending, *later)
    return None


def _replay_stabs(game: Game, last_played: int, real_moves: dict[int, list[Move]]) -> Moves | None:
    """Play the rounds after `last_played`, as far as the last real stab. Return None if one cannot be paid for."""
    last_stab = max((round for round, moves in real_moves.items() if _stabbed_rooms(moves)), default=0)
    played: list[Move] = []
    for round in range(last_played + 1, last_stab + 1):
        while game.view.arrival:
            played.append(next(iter(_legal_among(game.view, real_moves[round])), None) or proposed_room(game.view))
            game = game.play(played[-1])
        if (ending := next(_safe_endings(game.view, real_moves[round]), None)) is None:
            return None
        played += ending
        game = reduce(Game.play, ending, game)
    return tuple(played)


def _safe_endings(view: View, real_moves: Sequence[Move]) -> Iterator[Moves]:
    """Yield the ways to finish a round that make all the stabs among `real_moves`, and do not forfeit the game."""
    rooms = _stabbed_rooms(real_moves)
    if view.round_over:
        if not rooms and (view.result is None or view.result.reason is ResultReason.MONEY):
            yield ()
        return
    for move in _candidates(view, real_moves):
        left = [real for real in real_moves if not _is_same_action(real, move)]
        yield from ((move, *ending) for ending in _safe_endings(view.after(move)[0], left))


def _candidates(view: View, real_moves: Sequence[Move]) -> Iterator[Move]:
    """Yield the moves that are worth trying, the real ones first."""
    rooms = _stabbed_rooms(real_moves)

    def is_useful(move: Move) -> bool:
        if isinstance(move, Stab):
            return move.room in rooms  # Any other stab would change what the later ones hit.
        if rooms and len(rooms) >= view.actions + view.free_stab:
            return False
        return not (rooms and view.lacking_for_a_stab) or isinstance(move, Bribe)

    yield from filter(is_useful, legal := _legal_among(view, real_moves))
    yield from (move for move in proposed_moves(view) if is_useful(move) and move not in legal)


def _legal_among(view: View, moves: Sequence[Move]) -> list[Move]:
    legal = []
    for move in moves:
        with suppress(IllegalMove):
            view.after(move)
            legal.append(move)
    return legal


def _is_same_action(one: Move, other: Move) -> bool:
    return one == other or (isinstance(one, Stab) and isinstance(other, Stab) and one.room == other.room)


def _stabbed_rooms(moves: Sequence[Move]) -> set[int]:
    return {move.room for move in moves if isinstance(move, Stab)}

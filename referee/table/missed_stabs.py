"""The stabs that a player passed up in a game that is over, for the result and the review."""

from collections import defaultdict
from collections.abc import Iterator

from referee.lab.hindsight import StabImpact, Stabs, measure_stabs_made, measure_stabs_missed
from referee.lab.possible_stabs import Moves, RestOfGame, way_to_stab
from referee.lab.stabbing import FIRST_STAB_ROUND
from referee.rules.game import Game
from referee.rules.moves import Move, Stab
from referee.table.journal import Journal


def stabs_in(journal: Journal) -> Stabs:
    """Return the round and the room of each stab that was made."""
    played = zip(journal.games, journal.moves, strict=False)
    return [(game.view.round, move.room) for game, move in played if isinstance(move, Stab)]


def further_stabs(journal: Journal) -> list[StabImpact]:
    """Return each single further stab that would have lowered Maurice's score, the costliest first."""
    view = journal.view
    stabs = measure_stabs_missed(view.revealed, stabs_in(journal), sum(view.rules.allowance))
    return [stab for stab in stabs if stab.cost > 0]


def stabs_to_name(journal: Journal, costing_over: int = 0) -> Iterator[StabImpact]:
    """Yield the missed stabs that are worth telling, the costliest first: one for a round, and one for a victim.

    In a game with no cards, they are only those that were possible. With real cards the hand is unknown, so the first
    rounds, in which a hand seldom has four aptitudes, come last.
    """
    stabs, has_real_cards = further_stabs(journal), journal.view.has_real_cards
    if has_real_cards:
        stabs.sort(key=lambda stab: stab.round < FIRST_STAB_ROUND)
    rounds, victims = set(), {stab.arrival for stab in measure_stabs_made(journal.view.revealed, stabs_in(journal))}
    for stab in stabs:
        if stab.cost <= costing_over or stab.round in rounds or stab.arrival in victims:
            continue
        rounds.add(stab.round)  # The hand that could not pay for a round's best stab could seldom pay for another.
        if has_real_cards or replay_with(journal, stab.round, stab.room):
            victims.add(stab.arrival)
            yield stab


def replay_with(journal: Journal, round: int, room: int) -> Moves | None:
    """Return a game's moves with one more stab, as far as the last real one; or None if it was not possible."""
    for played, game in enumerate(journal.games[:-1]):
        if isinstance(game, Game) and game.view.round == round:
            way = way_to_stab(game.view, room, rest_of_game(journal, played, game))
            if way:
                return (*_full_game_moves(journal)[:played], *way)
    return None


def rest_of_game(journal: Journal, played: int, game: Game) -> RestOfGame:
    """Return `game` with the moves that really followed the journal's first `played` ones."""
    by_round: dict[int, list[Move]] = defaultdict(list)
    for before, move in zip(journal.games[played:], _full_game_moves(journal)[played:], strict=False):
        by_round[before.view.round].append(move)
    return RestOfGame(game, by_round)


def _full_game_moves(journal: Journal) -> list[Move]:
    """Return a full game's moves, with their type narrowed."""
    return [move for move in journal.moves if isinstance(move, Move)]

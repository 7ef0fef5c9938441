"""Undo and redo. Neither stops where the table would not have asked."""

from collections.abc import Callable

from referee.rules.errors import IllegalMove
from referee.rules.moves import Place
from referee.rules.real_moves import Advance, RevealCard
from referee.rules.setup import AnyGame, AnyMove
from referee.table.journal import Journal

Automatic = Callable[[AnyGame], AnyMove | None]
Passes = Callable[[AnyGame], object]  # It is true of a position at which no screen stops.


def settled(journal: Journal, automatic: Automatic) -> Journal:
    """Makes the moves that need no asking."""
    while not journal.begun and (move := automatic(journal.game)):
        journal = journal.play(move)
    return journal


def undo(journal: Journal, passes: Passes, whole_round: bool) -> Journal | None:
    """None if there is nothing to undo."""
    games = journal.games
    asked = [at for at, game in enumerate(games[:-1]) if not passes(game)]
    if journal.begun and not (whole_round and asked):
        return journal.asking(None)
    if whole_round:
        # To the start of the last round in which the player did more than welcome travelers.
        acted = [at for at in asked if not _only_welcomes(journal.moves[at])]
        round = games[acted[-1]].view.round if acted else 0
        asked = [at for at in asked if games[at].view.round >= round][:1]
    return journal.back_to(asked[-1]) if asked else None


def back_to_round(journal: Journal, automatic: Automatic, round: int) -> Journal:
    """Goes back to the first question of a round that has begun."""
    starts = (at for at, game in enumerate(journal.games) if game.view.round >= round and not automatic(game))
    start = next(starts, len(journal.moves))
    if start == len(journal.moves) and not journal.begun:
        raise IllegalMove("nothing-to-undo")
    return journal.back_to(start)


def redo(journal: Journal, passes: Passes, whole_round: bool) -> Journal | None:
    if not journal.undone:
        return None
    round = journal.view.round
    journal = journal.play(journal.undone[0])
    while journal.undone and (passes(journal.game) or (whole_round and journal.view.round == round)):
        journal = journal.play(journal.undone[0])
    return journal


def _only_welcomes(move: AnyMove) -> bool:
    return move is Advance.ACT or isinstance(move, RevealCard | Place)

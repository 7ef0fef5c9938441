"""How a bot goes about its games, counted over many of them."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from referee.rules.events import Built, Buried, Gained, Laundered, Stabbed, WagesPaid
from referee.rules.game import Game
from referee.rules.scoring import Outcome


def habits_in(positions: Sequence[Game]) -> Counter[str]:
    """Count what happened in a game with no house rule, given each of its positions. Games' counts add up."""
    counts: Counter[str] = Counter(games=1)
    built = set()
    for before, after in pairwise(positions):
        view = before.view
        for event in after.events:
            match event:
                case Stabbed(victim):
                    counts.update([f"stabbed {victim.guest}", f"stabbed in round {view.round}"])
                case Buried(corpse):
                    counts.update([f"buried {corpse.value}", f"buried in round {view.round}"])
                case Built(annex):
                    built.add(f"built {annex.id}")
                case Gained(source, francs, wasted):
                    counts.update({f"francs from {source}": francs, "francs wasted": wasted})
                case Laundered():
                    counts["launderings"] += 1
                case WagesPaid(francs):
                    counts["wages"] += francs
    counts.update(built)
    view = positions[-1].view
    assert view.result
    count, stabs = view.money_if_scored, len(view.maurice.stabbed)
    counts.update({"francs": count.total, "maurice": view.maurice.score, "rounds": view.round})
    counts.update({"francs from the end": count.total - view.inn.money, f"games with {stabs}": 1})
    counts[f"{view.result.outcome} by {view.result.reason}"] += 1
    if view.result.outcome is Outcome.WIN:
        counts[f"wins with {stabs}"] += 1
    return counts

"""How a bot goes about its games, counted over many of them."""

from collections import Counter

from referee.lab.bots import Bot
from referee.rules.events import Built, Buried, Gained, Stabbed, WagesPaid
from referee.rules.game import Game
from referee.rules.moves import Pass
from referee.rules.scoring import Outcome


def habits_in(bot: Bot, game: Game) -> Counter[str]:
    """One game's counts, which add up with those of others."""
    counts: Counter[str] = Counter(games=1)
    built = set()
    while not (view := game.view).result:
        move = bot.decide(view)
        game = game.play(move)
        counts["launderings"] += isinstance(move, Pass) and move.checks > 0
        for event in game.events:
            match event:
                case Stabbed(victim):
                    counts.update([f"stabbed {victim.guest}", f"stabbed in round {view.round}"])
                case Buried(corpse):
                    counts.update([f"buried {corpse.value}", f"buried in round {view.round}"])
                case Built(annex):
                    built.add(f"built {annex.id}")
                case Gained(source, francs, wasted):
                    counts.update({f"francs from {source}": francs, "francs wasted": wasted})
                case WagesPaid(francs):
                    counts["wages"] += francs
    counts.update(built)
    count, stabs = view.final_count, len(view.maurice.stabbed)
    counts.update({"francs": count.total, "maurice": view.maurice.score, "rounds": view.round})
    counts.update({"francs from the end": count.total - view.inn.money, f"games with {stabs}": 1})
    counts[f"{view.result.outcome} by {view.result.reason}"] += 1
    if view.result.outcome is Outcome.WIN:
        counts[f"wins with {stabs}"] += 1
    return counts

"""One sentence on what decided a game. A `margin` is the player's money less Maurice's, and a `gap` is the reverse."""

from referee.locale import _, ngettext
from referee.rules.cards import Card, Guest
from referee.rules.scoring import ResultReason
from referee.words.names import guest_name


def explain_sudden_loss(reason: ResultReason, round: int | None) -> str:
    """Say in which round the police or the wages ended the game, or only that it ended early if that is unknown."""
    if round is None:
        return _("The game ended before the scoring, so money played no part.")
    if reason is ResultReason.POLICE:
        return _("Round {n} decided it: it ended with police in your rooms and a corpse to bury.").format(n=round)
    return _("Round {n} decided it: your hand cost more in wages than your track held.").format(n=round)


def explain_burial_loss(reason: ResultReason, lacking: int, margin: int) -> str:
    """Say that an unburied corpse or `lacking` burials lost the game at the scoring, whatever the money."""
    if reason is ResultReason.UNBURIED:
        cause = _("The unburied corpse decided it")
    else:
        cause = ngettext("{n} missing burial decided it", "{n} missing burials decided it", lacking).format(n=lacking)
    if margin > 0:
        return _("{cause}, although you were {n}F ahead.").format(cause=cause, n=margin)
    if margin < 0:
        return _("{cause}, and you were also {n}F behind.").format(cause=cause, n=-margin)
    return f"{cause}."


def explain_by_margin(margin: int) -> str:
    """Say by how much money the game was won or lost, or that one franc would have won a draw."""
    if not margin:
        return _("One more franc would have won it.")
    text = _("Money decided it: you were {n}F ahead.") if margin > 0 else _("Money decided it: you were {n}F behind.")
    return text.format(n=abs(margin))


def explain_win(stabs: int, corpses_worth: int, unstabbed: int, money: int) -> str:
    """Say what won the game. `unstabbed` is Maurice's score had nobody been stabbed."""
    if unstabbed < money - corpses_worth:
        text = _("Your earnings decided it: with no stab, Maurice makes only {score}F on this deal.")
    elif unstabbed < money:
        text = ngettext(
            "Your stab decided it: without it, Maurice would have made {score}F, and its corpse was worth {worth}F.",
            "Your {n} stabs decided it: without them, Maurice would have made {score}F, and their corpses were worth "
            "{worth}F.",
            stabs,
        )
    else:
        text = ngettext(
            "Your stab decided it: without it, Maurice would have made {score}F.",
            "Your {n} stabs decided it: without them, Maurice would have made {score}F.",
            stabs,
        )
    return text.format(n=stabs, score=unstabbed, worth=corpses_worth)


def explain_missed_stab(round: int, victim: Guest | Card, cost: int, was_possible: bool) -> str:
    """Name a stab that was worth more than the gap. With real cards, nobody knows whether it `was_possible`."""
    if was_possible:
        text = _("You could have stabbed {victim} in round {round}, and cost him {cost}F, more than the gap.")
    else:
        text = _("Losing {victim} to a stab in round {round} would have cost him {cost}F, more than the gap.")
    return text.format(victim=guest_name(victim), round=round, cost=cost)


def explain_money_loss(stabs: int, cost: int, gap: int) -> str:
    """Say that Maurice's sales beat the player. `cost` is what the player's stabs took off his score."""
    if not stabs:
        return _("His sales decided it: you stabbed nobody, and he ended {gap}F ahead.").format(gap=gap)
    if cost <= 0:
        return _("His sales decided it: stabbing took nothing off him, and he ended {gap}F ahead.").format(gap=gap)
    text = _("His sales decided it: stabbing took {cost}F off him, and he still ended {gap}F ahead.")
    return text.format(cost=cost, gap=gap)

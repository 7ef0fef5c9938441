"""A ranking, and how it was made."""

from collections import Counter
from collections.abc import Iterator

from referee.locale import _, ngettext
from referee.rules.ranking import BEATEN, MISSED, TIED, Ranking, Scored, SharedDeal, Standing
from referee.rules.setup import Mode
from referee.words.history import standing
from referee.words.in_force import house_rule_names
from referee.words.lines import Grid, Kind, Line
from referee.words.names import exact_level
from referee.words.numbers import percent
from referee.words.text import and_list, printable, with_copies


def ranking_title() -> str:
    return _("Ranking")


def method() -> list[str]:
    points = _(
        "As in duplicate bridge, a deal gives you {beaten} points for each player who did worse on it, and {tied} for "
        "each who did as well. Your score is your average share of the points on offer."
    )
    missed = _(
        "Only your first try at a deal counts. A deal that you missed counts as {missed}, or as your own average if "
        "that is lower. Equal scores are parted by wins."
    )
    return [
        points.format(beaten=BEATEN, tied=TIED),
        _(
            "Games are compared by the player's money less Maurice's. A game lost for its corpses comes below all "
            "those decided by money, and one that never came to a count comes last."
        ),
        missed.format(missed=percent(MISSED, 0)),
    ]


def told(ranking: Ranking) -> Iterator[Line | Grid]:
    header = [_("place"), _("player"), _("score"), _("played"), _("wins"), _("missed")]
    yield Grid(header, list(map(_player_row, ranking.players)))
    yield from map(Line, _remarks(ranking))
    for deal, games in ranking.deals.items():
        if len(games) > 1:
            yield Line(deal_title(deal), Kind.HEADING)
            yield Grid([_("player"), _("result"), _("margin"), _("points")], list(map(_game_row, games)))
    yield Line(_("How it ranks"), Kind.HEADING)
    yield from (Line(text, Kind.ITEM) for text in method())


def deal_title(deal: SharedDeal) -> str:
    return f"{printable(deal.name)} ({', '.join([exact_level(deal.level), *house_rule_names(deal.house_rules)])})"


def _player_row(player: Standing) -> list[str]:
    score = "–" if player.score is None else percent(player.score)
    return [str(player.place), printable(player.name), score, *map(str, (player.games, player.wins, player.missed))]


def _game_row(game: Scored) -> list[str]:
    attempt = game.attempt
    margin = "–" if attempt.margin is None else f"{attempt.margin:+}F"
    return [printable(attempt.player), standing(attempt.result, True, 0), margin, str(game.points)]


def _remarks(ranking: Ranking) -> Iterator[str]:
    if again := Counter(printable(attempt.player) for attempt in ranking.second_tries):
        yield _("Second tries are left out: {players}.").format(
            players=and_list(with_copies(*each) for each in again.items())
        )
    if alone := [deal for deal, games in ranking.deals.items() if len(games) == 1]:
        text = ngettext(
            "{n} game gives no points, since nobody else played its seed with the same level and rules: {deals}.",
            "{n} games give no points, since nobody else played their seeds with the same level and rules: {deals}.",
            len(alone),
        )
        yield text.format(n=len(alone), deals=_("; ").join([*map(deal_title, alone[:5]), *"…" * (len(alone) > 5)]))
    shared = (game.attempt for games in ranking.deals.values() if len(games) > 1 for game in games)
    if any(attempt.mode in (Mode.DEALT, Mode.FOLLOW) for attempt in shared):
        yield _("Some games were not stacked: their players met the same Maurice, but drew other travelers.")


def left_out(unfinished: int, nameless: int) -> Iterator[str]:
    if unfinished:
        text = ngettext("{n} unfinished game is left out.", "{n} unfinished games are left out.", unfinished)
        yield text.format(n=unfinished)
    if nameless:
        text = ngettext(
            "{n} game has no player's name, and is left out. Put it in a folder named after its player.",
            "{n} games have no player's name, and are left out. Put each in a folder named after its player.",
            nameless,
        )
        yield text.format(n=nameless)


def nothing_to_rank(seed: str | None) -> str:
    if seed:
        return _("There is nothing to rank for the seed “{seed}”. Check its spelling.").format(seed=printable(seed))
    return _("There is nothing to rank yet. It takes finished games, each with a seed and its player's name.")

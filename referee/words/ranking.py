"""The tables of a challenge's ranking, and the remarks on how it was made."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence

from referee.locale import _, ngettext
from referee.rules.ranking import BEATEN, MISSED, TIED, Attempt, PlayerStanding, Ranking, ScoredAttempt, SharedDeal
from referee.rules.setup import Mode
from referee.words.history import game_status_text, level_and_rules
from referee.words.lines import Line, LineStyle, TextTable
from referee.words.numbers import SpreadsheetPercentage, format_percent
from referee.words.text import and_list, printable, short_list, with_copies

_MOST_NAMED = 20


def ranking_title(challenge: str | None = None) -> str:
    return _("Ranking of “{seed}”").format(seed=printable(challenge)) if challenge else _("Ranking")


def ranking_method_text() -> list[str]:
    points = _(
        "As in duplicate bridge, a deal gives you {beaten} points for each player who did worse on it, and {tied} for "
        "each who did as well. Your score is your average share of the points on offer."
    )
    missed = _(
        "Only your first try at a deal counts, even if you left it for another. A deal that you missed counts as "
        "{missed}, or as your own average if that is lower. Equal scores are parted by wins."
    )
    return [
        points.format(beaten=BEATEN, tied=TIED),
        _(
            "Games are compared by the player's money less Maurice's. A game lost for its corpses comes below all "
            "those decided by money, and one that never came to a scoring comes last."
        ),
        missed.format(missed=format_percent(MISSED, 0)),
    ]


def ranking_blocks(ranking: Ranking) -> Iterator[Line | TextTable]:
    """Yield a whole ranking: the players' table, the remarks, a table for each shared deal, and the method."""
    header = [_("place"), _("player"), _("score"), _("played"), _("wins"), _("missed")]
    if ranking.players:
        yield TextTable(header, list(map(_player_row, ranking.players)))
    yield from map(Line, _remarks(ranking))
    for deal, games in ranking.deals.items():
        if len(games) > 1:
            yield Line(deal_title(deal), LineStyle.HEADING)
            yield TextTable([_("player"), _("result"), _("margin"), _("points")], list(map(_game_row, games)))
    yield Line(_("How it ranks"), LineStyle.HEADING)
    yield from (Line(text, LineStyle.ITEM) for text in ranking_method_text())


def deal_title(deal: SharedDeal) -> str:
    return f"{printable(deal.name)} ({level_and_rules(deal.level, deal.house_rules)})"


def _player_row(player: PlayerStanding) -> list[str]:
    score = "–" if player.score is None else format_percent(player.score)
    return [str(player.place), printable(player.name), score, *map(str, (player.games, player.wins, player.missed))]


def _game_row(game: ScoredAttempt) -> list[str]:
    attempt = game.attempt
    margin = "–" if attempt.margin is None else f"{attempt.margin:+}F"
    return [printable(attempt.player), _attempt_status_text(attempt), margin, str(game.points)]


def _attempt_status_text(attempt: Attempt) -> str:
    return _("unfinished") if attempt.is_under_way else game_status_text(attempt.result, True, 0)


def excel_rows(ranking: Ranking) -> list[Sequence[object]]:
    """Return the players' table for a spreadsheet, under a translated header."""
    header = [_("place"), _("player"), _("score"), _("points"), _("played")]
    header += [_("wins"), _("draws"), _("losses"), _("missed")]
    rows = [
        [*row[:2], row.score if row.score is None else SpreadsheetPercentage(row.score), *row[3:]]
        for row in ranking.players
    ]
    return [header, *rows]


def _list_players(attempts: Iterable[Attempt]) -> str:
    """List the players of some attempts, each with the seed in brackets."""
    counted = Counter(printable(f"{attempt.player} ({attempt.deal.name})") for attempt in attempts)
    return short_list([with_copies(*each) for each in counted.items()], _MOST_NAMED)


def _remarks(ranking: Ranking) -> Iterator[str]:
    """Yield the remarks on which games a ranking leaves out or counts last, and on deals that were not stacked."""
    if second_tries := Counter(printable(attempt.player) for attempt in ranking.second_tries):
        yield _("Second tries are left out: {players}.").format(
            players=and_list(with_copies(*each) for each in second_tries.items())
        )
    firsts = [game.attempt for games in ranking.deals.values() for game in games]
    if unfinished := [attempt for attempt in firsts if attempt.is_under_way]:
        yield _("Left unfinished for another try, and so counted last: {players}.").format(
            players=_list_players(unfinished)
        )
    if ranking.under_way:
        yield _("Still under way, and not yet counted: {players}.").format(players=_list_players(ranking.under_way))
    if ranking.withdrawn:
        yield _("Withdrawn, and not counted: {players}.").format(players=_list_players(ranking.withdrawn))
    if alone := [deal for deal, games in ranking.deals.items() if len(games) == 1]:
        text = ngettext(
            "{n} game gives no points, since nobody else played its seed with the same level and rules: {deals}.",
            "{n} games give no points, since nobody else played their seeds with the same level and rules: {deals}.",
            len(alone),
        )
        titles = [deal_title(deal) for deal in alone[:5]]
        yield text.format(n=len(alone), deals=_("; ").join([*titles, "…"] if len(alone) > len(titles) else titles))
    shared = (game.attempt for games in ranking.deals.values() if len(games) > 1 for game in games)
    if any(attempt.mode in (Mode.DEALT, Mode.FOLLOW) for attempt in shared):
        yield _("Some games were not stacked: their players met the same Maurice, but drew other travelers.")


def left_out_remarks(aside: list[Attempt], nameless: int, in_folders: bool, absent: list[str]) -> Iterator[str]:
    """Yield remarks on the games set `aside` for their level or rules, those with no name, and `absent` players."""
    if aside:
        text = _("Left out, for another level or other house rules than most players had: {players}.")
        yield text.format(players=_list_players(aside))
    if nameless:
        text = ngettext(
            "{n} game has no player's name, and is left out.",
            "{n} games have no player's name, and are left out.",
            nameless,
        )
        remedy = _("Put each in a folder named after its player.") if in_folders else _("Name them in the history.")
        yield f"{text.format(n=nameless)} {remedy}"
    if absent:
        yield printable(
            _("No game of this challenge came from {players}.").format(players=short_list(absent, _MOST_NAMED))
        )


def namesakes_remark(places: Mapping[str, list[str]]) -> str:
    """Say that some namesakes are ranked apart. `places` has where the games of each were found."""
    names = [f"{title} [{short_list(where)}]" if where else title for title, where in places.items()]
    text = _("{players} share a name and have played the same deal, so they are ranked apart.")
    remedy = " " + _("If they are one player, put their files in one folder of that name.")
    return printable(text.format(players=short_list(names, _MOST_NAMED)) + (remedy if any(places.values()) else ""))


def named_by_folder_remark(names: list[str]) -> str:
    """Say which players' names were taken from a folder or a file, since their games had none."""
    text = _("Games with no name have taken that of their folder or their file: {players}.")
    return printable(text.format(players=short_list(names, _MOST_NAMED)))


def other_challenges_text(seeds: list[str]) -> str:
    text = ngettext("Another challenge was seen: {seeds}.", "Other challenges were seen: {seeds}.", len(seeds))
    return printable(text.format(seeds=short_list(seeds, 8)))


def nothing_to_rank_text(seed: str | None) -> str:
    if seed:
        return _("There is nothing to rank for the seed “{seed}”. Check its spelling.").format(seed=printable(seed))
    return _("There is nothing to rank yet. It takes finished games, each with a seed and its player's name.")

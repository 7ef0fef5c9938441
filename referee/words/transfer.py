"""What is said of exports and imports."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from datetime import date, datetime
from enum import Enum, auto
from pathlib import Path

from referee import limits
from referee.locale import _, ngettext
from referee.rules.setup import Setup
from referee.words.history import day_in_words, player_title
from referee.words.lines import Kind, Line
from referee.words.setup import game_title
from referee.words.text import after_a_colon, labelled, printable, some_of

_MOST_TOLD = 5  # one by one


class Arrival(Enum):
    """What an import does with a game."""

    NEW = auto()
    UPDATED = auto()  # It replaces the copy that was here.
    KNOWN = auto()  # It is skipped.
    DIFFERING = auto()  # It is kept beside the copy that was here.


def too_many_games() -> str:
    text = _("An export, an import or a ranking takes {games} games and {size} MB of saves at most. Give fewer.")
    return text.format(games=limits.SAVES, size=limits.UNPACKED // 10**6)


def imported(arrivals: Counter[Arrival], players: Mapping[str | None, int]) -> Iterator[Line]:
    """Report on an import. `players` has how many of the games are each player's, where None is me."""
    new = arrivals[Arrival.NEW]
    text = ngettext("{n} game imported.", "{n} games imported.", new) if new else _("No new game.")
    yield Line(text.format(n=new), Kind.STRONG)
    if updated := arrivals[Arrival.UPDATED]:
        text = ngettext("{n} was brought up to date.", "{n} were brought up to date.", updated)
        yield Line(text.format(n=updated))
    if known := arrivals[Arrival.KNOWN]:
        yield Line(ngettext("{n} was already here.", "{n} were already here.", known).format(n=known))
    if differing := arrivals[Arrival.DIFFERING]:
        text = ngettext(
            "{n} differs from its copy here, which goes on counting. Both are kept.",
            "{n} differ from their copies here, which go on counting. All are kept.",
            differing,
        )
        yield Line(text.format(n=differing), Kind.ALARM)
    if mine := players.get(None):
        yield Line(ngettext("{n} is yours.", "{n} are yours.", mine).format(n=mine))
    if theirs := [_games_of(player, n) for player, n in players.items() if player]:
        yield Line(_("Credited to other players: {games}.").format(games=some_of(theirs, 20)))


def _games_of(player: str, games: int) -> str:
    return ngettext("{n} game of {player}", "{n} games of {player}", games).format(n=games, player=player_title(player))


def holds_no_game(name: str) -> str:
    return _("{name} holds no saved game. Choose a file that Maurice exported.").format(name=name)


def refused(refusals: list[str]) -> Iterator[Line]:
    yield from (Line(printable(refusal), Kind.ALARM) for refusal in refusals[:_MOST_TOLD])
    if (more := len(refusals) - _MOST_TOLD) > 0:
        text = ngettext("{n} more file was refused.", "{n} more files were refused.", more)
        yield Line(text.format(n=more), Kind.ALARM)


def who_played() -> str:
    return _("Who played these games?")


def file_and_games(file: str, sender: str | None, days: Sequence[date]) -> list[Line]:
    """Name a file, and say how many games its sender played, and when. `days` has the day of each, in order."""
    nameless = ngettext("{n} game with no name", "{n} games with no name", len(days)).format(n=len(days))
    dates = _("on {day}") if days[0] == days[-1] else _("from {first} to {day}")
    when = dates.format(first=day_in_words(days[0]), day=day_in_words(days[-1]))
    return [
        Line(printable(file), Kind.STRONG),
        Line(f"{_games_of(sender, len(days)) if sender else nameless}, {when}."),
    ]


def latest_game(setup: Setup, standing: str, money: int | None) -> Line:
    francs = "" if money is None else f" ({money}F)"
    return Line(labelled(_("The latest"), f"{after_a_colon(game_title(setup))}, {standing}{francs}."))


def other_players_games(games: int) -> list[Line]:
    text = ngettext(
        "The file also holds {n} game of another player, which keeps its name.",
        "The file also holds {n} games of other players, which keep their names.",
        games,
    )
    return [Line(text.format(n=games))] if games else []


def maybe_a_namesake(known: str | None, unused: str) -> Line:
    """Point out that a player of the sender's name has other games here. None is me."""
    if known is None:
        text = _("That is your name, but none of these games is here. If a namesake played them, call them “{unused}”.")
    else:
        text = _("{name} has other games here. If a namesake played these, call them “{unused}”.")
    return Line(printable(text.format(name=known, unused=unused)))


def named_otherwise(sender: str, player: str) -> Line:
    text = _("The games of {sender} are listed here under {player}. You can change that name in the history.")
    return Line(text.format(sender=printable(sender), player=player_title(player)))


def export_holds_more(path: Path, games: Sequence[tuple[date, Setup]]) -> str:
    text = ngettext(
        "{path} is left as it is, since it holds a game that is not here: {games}. Import it, or choose another name.",
        "{path} is left as it is, since it holds games that are not here: {games}. Import it, or choose another name.",
        len(games),
    )
    titles = [f"{after_a_colon(game_title(setup))} ({day_in_words(day)})" for day, setup in games]
    return text.format(path=path, games=some_of(titles, 3))


def export_holds(games: int) -> str:
    text = ngettext(
        "The export holds {n} game, with the records.", "The export holds {n} games, with the records.", games
    )
    return text.format(n=games)


def last_exported(moment: datetime | None, since: int) -> str:
    """`since` games have been finished here."""
    if moment is None:
        return _("No export has been made from here yet.")
    text = _("The last export was made on {moment}.").format(moment=f"{moment:%Y-%m-%d %H:%M}")
    return f"{text} {in_no_export(since)}" if since else text


def in_no_export(games: int) -> str:
    text = ngettext(
        "{n} finished game has not been exported from here.",
        "{n} finished games have not been exported from here.",
        games,
    )
    return text.format(n=games)


def levels_imported(names: list[str]) -> list[Line]:
    return [Line(_("Added to your own levels: {names}.").format(names=some_of(names)))] if names else []

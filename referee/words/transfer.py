"""Messages about exports and imports."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from datetime import date, datetime
from enum import Enum, auto
from pathlib import Path

from referee import limits
from referee.locale import _, ngettext
from referee.rules.setup import Setup
from referee.words.history import day_in_words, player_title
from referee.words.lines import Line, LineStyle
from referee.words.setup import game_title
from referee.words.text import after_a_colon, labelled, printable, short_list

_MOST_REFUSALS_SHOWN = 5


class ImportOutcome(Enum):
    """What an import does with a game."""

    NEW = auto()
    UPDATED = auto()  # It replaces the copy that was here.
    KNOWN = auto()  # It is skipped.
    DIFFERING = auto()  # It is kept beside the copy that was here.


def too_many_games_text() -> str:
    text = _("An export, an import or a ranking takes {games} games and {size} MB of saves at most. Give fewer.")
    return text.format(games=limits.SAVES, size=limits.UNPACKED // 10**6)


def import_report(outcomes: Counter[ImportOutcome], players: Mapping[str | None, int]) -> Iterator[Line]:
    """Report on an import. `players` has how many of the games are each player's, where None is the owner."""
    new = outcomes[ImportOutcome.NEW]
    text = ngettext("{n} game imported.", "{n} games imported.", new) if new else _("No new game.")
    yield Line(text.format(n=new), LineStyle.STRONG)
    if updated := outcomes[ImportOutcome.UPDATED]:
        text = ngettext("{n} was brought up to date.", "{n} were brought up to date.", updated)
        yield Line(text.format(n=updated))
    if known := outcomes[ImportOutcome.KNOWN]:
        yield Line(ngettext("{n} was already here.", "{n} were already here.", known).format(n=known))
    if differing := outcomes[ImportOutcome.DIFFERING]:
        text = ngettext(
            "{n} differs from its copy here, which goes on counting. Both are kept.",
            "{n} differ from their copies here, which go on counting. All are kept.",
            differing,
        )
        yield Line(text.format(n=differing), LineStyle.ALARM)
    if mine := players.get(None):
        yield Line(ngettext("{n} is yours.", "{n} are yours.", mine).format(n=mine))
    if theirs := [_games_of_player_text(player, n) for player, n in players.items() if player]:
        yield Line(_("Credited to other players: {games}.").format(games=short_list(theirs, 20)))


def _games_of_player_text(player: str, games: int) -> str:
    return ngettext("{n} game of {player}", "{n} games of {player}", games).format(n=games, player=player_title(player))


def holds_no_game_text(name: str) -> str:
    return _("{name} holds no saved game. Choose a file that Maurice exported.").format(name=name)


def refused_files_lines(refusals: list[str]) -> Iterator[Line]:
    """Yield the messages of the first few refused files, then how many more there are."""
    yield from (Line(printable(refusal), LineStyle.ALARM) for refusal in refusals[:_MOST_REFUSALS_SHOWN])
    if (more := len(refusals) - _MOST_REFUSALS_SHOWN) > 0:
        text = ngettext("{n} more file was refused.", "{n} more files were refused.", more)
        yield Line(text.format(n=more), LineStyle.ALARM)


def who_played_question() -> str:
    return _("Who played these games?")


def describe_file(file: str, sender: str | None, days: Sequence[date]) -> list[Line]:
    """Name a file, and say how many games its sender played, and when. `days` has the day of each, in order."""
    nameless = ngettext("{n} game with no name", "{n} games with no name", len(days)).format(n=len(days))
    dates = _("on {day}") if days[0] == days[-1] else _("from {first} to {day}")
    when = dates.format(first=day_in_words(days[0]), day=day_in_words(days[-1]))
    return [
        Line(printable(file), LineStyle.STRONG),
        Line(f"{_games_of_player_text(sender, len(days)) if sender else nameless}, {when}."),
    ]


def latest_game_line(setup: Setup, status: str, money: int | None) -> Line:
    francs = "" if money is None else f" ({money}F)"
    return Line(labelled(_("The latest"), f"{after_a_colon(game_title(setup))}, {status}{francs}."))


def other_players_games_lines(games: int) -> list[Line]:
    text = ngettext(
        "The file also holds {n} game of another player, which keeps its name.",
        "The file also holds {n} games of other players, which keep their names.",
        games,
    )
    return [Line(text.format(n=games))] if games else []


def namesake_warning(known: str | None, unused: str) -> Line:
    """Point out that a player of the sender's name has other games here. A `known` of None is the owner."""
    if known is None:
        text = _("That is your name, but none of these games is here. If a namesake played them, call them “{unused}”.")
    else:
        text = _("{name} has other games here. If a namesake played these, call them “{unused}”.")
    return Line(printable(text.format(name=known, unused=unused)))


def other_name_line(sender: str, player: str) -> Line:
    """Say that the sender's games are listed here under another name."""
    text = _("The games of {sender} are listed here under {player}. You can change that name in the history.")
    return Line(text.format(sender=printable(sender), player=player_title(player)))


def export_not_replaced_text(path: Path, games: Sequence[tuple[date, Setup]]) -> str:
    """Say that an earlier export is not replaced, since it holds games that this history lacks."""
    text = ngettext(
        "{path} is left as it is, since it holds a game that is not here: {games}. Import it, or choose another name.",
        "{path} is left as it is, since it holds games that are not here: {games}. Import it, or choose another name.",
        len(games),
    )
    titles = [f"{after_a_colon(game_title(setup))} ({day_in_words(day)})" for day, setup in games]
    return text.format(path=path, games=short_list(titles, 3))


def export_size_text(games: int) -> str:
    """Say how many games an export holds."""
    text = ngettext(
        "The export holds {n} game, with the records.", "The export holds {n} games, with the records.", games
    )
    return text.format(n=games)


def last_export_text(moment: datetime | None, since: int) -> str:
    """Say when the last export was made, and how many games have been finished here `since`."""
    if moment is None:
        return _("No export has been made from here yet.")
    text = _("The last export was made on {moment}.").format(moment=f"{moment:%Y-%m-%d %H:%M}")
    return f"{text} {not_exported_text(since)}" if since else text


def not_exported_text(games: int) -> str:
    text = ngettext(
        "{n} finished game has not been exported from here.",
        "{n} finished games have not been exported from here.",
        games,
    )
    return text.format(n=games)


def levels_imported_lines(names: list[str]) -> list[Line]:
    return [Line(_("Added to your own levels: {names}.").format(names=short_list(names)))] if names else []

"""What is said of exports and imports."""

from collections.abc import Iterator, Mapping
from datetime import date, datetime

from referee import limits
from referee.locale import _, ngettext
from referee.rules.setup import Setup
from referee.words.lines import Kind, Line
from referee.words.setup import game_title
from referee.words.text import after_a_colon, printable, some_of

_MOST_TOLD = 5  # one by one


def too_many_games() -> str:
    text = _("An export, an import or a ranking takes {games} games and {size} MB of saves at most. Give fewer.")
    return text.format(games=limits.SAVES, size=limits.UNPACKED // 10**6)


def imported(new: int, updated: int, same: int, differing: int, mine: int, theirs: Mapping[str, int]) -> Iterator[Line]:
    """`theirs` has how many of the games are each other player's."""
    yield Line(ngettext("{n} game imported.", "{n} games imported.", new).format(n=new), Kind.STRONG)
    if updated:
        text = ngettext("{n} was brought up to date.", "{n} were brought up to date.", updated)
        yield Line(text.format(n=updated))
    if same:
        text = ngettext("{n} was already here, as far or further.", "{n} were already here, as far or further.", same)
        yield Line(text.format(n=same))
    if differing:
        text = ngettext(
            "{n} differs from its copy here, and both are kept.",
            "{n} differ from their copies here, and all are kept.",
            differing,
        )
        yield Line(text.format(n=differing), Kind.ALARM)
    if mine:
        yield Line(ngettext("{n} is yours.", "{n} are yours.", mine).format(n=mine))
    if theirs:
        whose = some_of([_("{n} of {player}").format(n=n, player=player) for player, n in theirs.items()], 20)
        yield Line(printable(_("Kept apart from your records: {games}.").format(games=whose)))


def holds_no_game(name: str) -> str:
    return _("{name} holds no saved game. Choose a file that Maurice exported.").format(name=name)


def refused(refusals: list[str]) -> Iterator[Line]:
    yield from (Line(printable(refusal), Kind.ALARM) for refusal in refusals[:_MOST_TOLD])
    if (more := len(refusals) - _MOST_TOLD) > 0:
        text = ngettext("{n} more file was refused.", "{n} more files were refused.", more)
        yield Line(text.format(n=more), Kind.ALARM)


def whose_games(name: str | None, games: int) -> str:
    if name:
        return _("These games came from {name}. Is that you?").format(name=printable(name))
    text = ngettext(
        "{n} game came with no word of who sent it. Is it yours?",
        "{n} games came with no word of who sent them. Are they yours?",
        games,
    )
    return text.format(n=games)


def which_games(file: str, setup: Setup, day: date, player: str | None) -> str:
    """The latest game helps to tell one sender from another."""
    facts = ", ".join(filter(None, [game_title(setup), day.isoformat(), player]))
    return printable(_("The latest, in {file}: {game}.").format(file=file, game=after_a_colon(facts)))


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
    text = ngettext("{n} finished game is in no export yet.", "{n} finished games are in no export yet.", games)
    return text.format(n=games)


def levels_imported(names: list[str]) -> list[Line]:
    return [Line(_("Added to your own levels: {names}.").format(names=some_of(names)))] if names else []

"""`maurice history`: the games played, and the records at each level."""

from typing import Any

import click

from referee.cli.amend import amend
from referee.cli.command import subcommand
from referee.cli.games import plain_option, tell
from referee.cli.options import csv_options, echo_csv, echo_json, json_option
from referee.documents import level_json, result_json
from referee.locale import N_, _
from referee.storage.entries import Entry
from referee.storage.folders import games_folder
from referee.storage.history import Record, games_of, other_players, owner, records, saved_games, troubles
from referee.terminal.screen import Screen
from referee.words import history as words
from referee.words.names import level_name
from referee.words.saving import backup_advice
from referee.words.setup import mode_name
from referee.words.text import did_you_mean, printable

_COLUMNS = (
    "started",
    "level",
    "mode",
    "seed",
    "round",
    "finished",
    "outcome",
    "reason",
    "money",
    "maurice",
    "buried",
    "file",
    "number",
    "player",
    "abandoned",
)
_LISTED = 15


@subcommand(
    "history",
    N_("List your games, with your records at each level. A GAME is named by its number, its seed or its file."),
    "history",
    "history --forget 12",
    "history --excel > games.csv",
)
@click.option("--all", "every_game", is_flag=True, help=N_("List every game, not only the latest."))
@click.option("--forget", multiple=True, metavar="GAME", help=N_("Leave a game out of the records. Its save is kept."))
@click.option("--restore", multiple=True, metavar="GAME", help=N_("Put a forgotten game back."))
@click.option("--abandon", multiple=True, metavar="GAME", help=N_("Give up an unfinished game, neither won nor lost."))
@click.option("--me", metavar="NAME", help=N_("Say whose records these are."))
@click.option("--player", metavar="NAME", help=N_("Show this player's games and records instead."))
@json_option
@csv_options
@plain_option
def command(every_game: bool, player: str | None, as_json: bool, as_csv: bool, plain: bool, **changes: Any) -> None:
    screen = Screen(plain, errors=as_json or as_csv)
    if amend(screen, **changes) and not (as_json or as_csv):
        return
    games, problems = saved_games()
    for trouble in troubles(games, problems):
        tell(trouble)
    if player and not games_of(games, player):
        known = did_you_mean(player, other_players(games, None))
        tell(_("No game has the player's name “{name}”.").format(name=player) + known)
        if not (as_json or as_csv):
            return
    games, player = (games_of(games, player), player) if player else (games, owner())
    kept = [game for game in games if not game.forgotten]
    if as_json:
        levels = [{"difficulty": level_json(level), **dict(zip(Record._fields[1:], rest, strict=True))}
                  for level, *rest in records(games, player)]  # fmt: skip
        lists = {"games": list(map(_entry, kept)), "forgotten": [_entry(game) for game in games if game.forgotten]}
        echo_json({"folder": str(games_folder()), **lists, "player": player, "levels": levels})
    elif as_csv:
        echo_csv([_COLUMNS, *map(_csv_row, kept)])
    else:
        _show_games(screen, kept, [game for game in games if game.forgotten], every_game)
        _show_records(screen, kept, player)


def _entry(game: Entry) -> dict[str, Any]:
    return {
        "started": game.started.isoformat(timespec="seconds"),
        "difficulty": level_json(game.setup.level),
        "mode": game.setup.mode,
        "seed": game.setup.seed,
        "house_rules": sorted(game.setup.house_rules),
        "round": game.round,
        "finished": game.finished,
        "result": result_json(game.result),
        "money": game.money,
        "maurice": game.maurice,
        "buried": game.buried,
        "file": game.file,
        "number": game.number,
        "player": game.setup.player,
        "abandoned": game.abandoned,
    }


def _csv_row(game: Entry) -> list[object]:
    entry = _entry(game)
    entry |= {"level": entry["difficulty"]["name"], **(entry["result"] or {})}
    return [entry.get(column) for column in _COLUMNS]


def _row(game: Entry) -> list[str]:
    return [
        str(game.number),
        f"{game.started:%Y-%m-%d}",
        level_name(game.setup.level),
        mode_name(game.setup.mode),
        _cut(game.setup.seed, 20),
        game.standing,
        "" if game.money is None else f"{game.money}F",
        "" if game.setup.maurice == 0 and game.money is None else f"{game.maurice}F",  # he was never counted
        _cut(game.setup.player, 10),
    ]


def _cut(text: str | None, most: int) -> str:
    text = printable(text or "")
    return text if len(text) <= most else f"{text[: most - 4]}…{text[-3:]}"  # a challenge's seeds differ at the end


def _table(screen: Screen, title: str, games: list[Entry]) -> None:
    header = ["#", _("date"), _("level"), _("mode"), _("seed"), _("result"), _("you"), "Maurice", _("player")]
    rows = [header, *map(_row, games)]
    if not any(game.setup.player for game in games):
        rows = [row[:-1] for row in rows]
    if not screen.spoken and not screen.fits(rows):  # the mode is the least missed
        rows = [[*row[:3], *row[4:]] for row in rows]
    screen.heading(title)
    screen.table(rows[0], rows[1:])


def _show_games(screen: Screen, games: list[Entry], forgotten: list[Entry], every_game: bool) -> None:
    if games:
        _table(screen, words.games_title(), games if every_game else games[-_LISTED:])
    else:
        screen.say(words.no_games())
    if forgotten and every_game:
        _table(screen, words.forgotten_title(), forgotten)
    elif len(games) > _LISTED and not every_game:
        screen.say(_("These are the latest of {n} games: --all lists them all.").format(n=len(games)))
    elif forgotten:
        screen.say(_("Some games are left out of the records: --all lists them."))


def _show_records(screen: Screen, games: list[Entry], player: str | None) -> None:
    if by_level := records(games, player):
        screen.heading(words.records_title(player))
        screen.table(words.record_header(), [record.row for record in by_level])
    if others := other_players(games, player):
        screen.say(
            words.others_left_out(others) + " " + _("See theirs with --player NAME, or take a name with --me NAME.")
        )
    screen.line("")
    screen.say(_("Games are kept in this folder. A save copied there from another computer is listed too."))
    screen.line(f"  {printable(str(games_folder()))}")
    screen.say(backup_advice(games_folder()))

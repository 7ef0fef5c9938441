"""`maurice history`: the games played, and the records at each level."""

from pathlib import Path
from typing import Any

import click

from referee.cli.command import subcommand
from referee.cli.games import plain_option
from referee.cli.history_changes import HistoryChanges, apply_changes
from referee.cli.options import csv_header, csv_options, echo_csv, echo_json, is_for_excel, json_option
from referee.cli.owner_name import how_to_change_player
from referee.cli.questions import print_notice
from referee.documents import level_json, result_json
from referee.history import (
    History,
    HistoryEntry,
    LevelRecord,
    count_not_exported,
    export_name,
    is_unknown,
    ladder_progress,
    load_history,
    recent_margins_chart,
    records_of,
)
from referee.locale import N_, _
from referee.rules.ladder_levels import ladder_level_of
from referee.rules.levels import LEVELS
from referee.rules.scoring import Outcome, ResultReason
from referee.storage.folders import games_folder
from referee.terminal.ladder import show_ladder
from referee.terminal.program import program
from referee.terminal.screen import TerminalScreen
from referee.terminal.shell import format_option
from referee.words import history as words
from referee.words.in_force import house_rule_names
from referee.words.ladder import ladder_title
from referee.words.names import level_name
from referee.words.saving import backup_advice
from referee.words.setup import mode_name
from referee.words.text import and_list, did_you_mean, labelled, printable
from referee.words.transfer import last_export_text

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
    "house_rules",
)
_LISTED = 15
_PATH = click.Path(path_type=Path, readable=False)


@subcommand(
    "history",
    N_("List your games, with your records at each level. A GAME is named by its number, its seed or its file."),
    "history",
    "history --forget 12",
    "history --export backup.zip",
    "history --excel > games.csv",
)
@click.option("--all", "every_game", is_flag=True, help=N_("List every game of every player, not only your latest."))
@click.option("--forget", multiple=True, metavar="GAME", help=N_("Leave a game out of the records. Its save is kept."))
@click.option("--restore", multiple=True, metavar="GAME", help=N_("Put a forgotten game back."))
@click.option("--abandon", multiple=True, metavar="GAME", help=N_("Give up an unfinished game, neither won nor lost."))
@click.option(
    "--edit", metavar="GAME", help=N_("Say who played a game, correct a recorded one, or choose among its copies.")
)
@click.option(
    "--export", type=_PATH, metavar="FILE.zip", help=N_("Write the whole history to one file, as a backup or to send.")
)
@click.option(
    "--import",
    "imports",
    multiple=True,
    type=_PATH,
    metavar="FILE",
    help=N_("Import an export, a save or a folder. Repeatable."),
)
@click.option("--me", metavar="NAME", help=N_("Give your name, correct it, or hand the history over to someone else."))
@click.option("--player", metavar="NAME", help=N_("Show this player's games and records instead."))
@json_option
@csv_options
@plain_option
def command(every_game: bool, player: str | None, as_json: bool, as_csv: bool, plain: bool, **changes: Any) -> None:
    """Apply the options that change the history, or else list its games and records."""
    screen = TerminalScreen(plain, errors=as_json or as_csv)
    if apply_changes(screen, HistoryChanges(**changes)) and not (as_json or as_csv):
        return
    history = load_history()
    for trouble in history.troubles:
        print_notice(trouble)
    players_games = history.games_of(player or None)
    if player and not players_games:
        print_notice(
            _("No game has the player's name “{name}”.").format(name=player)
            + did_you_mean(player, history.other_players)
        )
    games = players_games if player else history.games
    kept, forgotten = _split_forgotten(games)
    if as_json:
        lists = {"games": list(map(_game_json, kept)), "forgotten": list(map(_game_json, forgotten))}
        progress = ladder_progress(players_games)
        standing = {
            "levels": list(map(_record_json, records_of(players_games))),
            "ladder": {"beaten": sorted(progress.beaten), "next": progress.next.number},
        }
        echo_json({"folder": str(games_folder()), **lists, "player": player or history.owner.name, **standing})
    elif as_csv:
        echo_csv([csv_header(_COLUMNS), *map(_csv_row, kept)])
    elif players_games or not player:
        player = player or history.default_player
        players_games = history.games_of(player)
        _show_games(screen, games if every_game else players_games, every_game)
        _show_records(screen, players_games, player or history.owner.name)
        _show_other_players(screen, history, player)
        _show_backup_advice(screen, history)


def _split_forgotten(games: list[HistoryEntry]) -> tuple[list[HistoryEntry], list[HistoryEntry]]:
    """Return the games that count in the records, and those that were forgotten."""
    return [game for game in games if not game.forgotten], [game for game in games if game.forgotten]


def _record_json(record: LevelRecord) -> dict[str, Any]:
    figures = dict(zip(LevelRecord._fields[2:], record[2:], strict=True))
    return {"difficulty": level_json(record.level), "house_rules": sorted(record.house_rules), **figures}


def _game_json(game: HistoryEntry) -> dict[str, Any]:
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
        "player": None if is_unknown(game.player) else game.player,
        "abandoned": game.abandoned,
        "mine": game.is_mine,
        "later_try": game.is_later_try,
        "other_copies": [copy.file for copy in game.other_copies],
    }


def _csv_row(game: HistoryEntry) -> list[object]:
    entry = _game_json(game)
    entry |= {
        "level": entry["difficulty"]["name"],
        "house_rules": " ".join(entry["house_rules"]),
        **(entry["result"] or {}),
    }
    if is_for_excel():
        setup, is_lost = game.setup, game.result and game.result.outcome is Outcome.LOSS
        outcome = words.loss_text(ResultReason.MONEY) if is_lost else game.standing  # The cause has its own column.
        outcome = words.mark_as_later_try(outcome) if is_lost and game.is_later_try else outcome
        entry |= {"level": level_name(setup.level), "mode": mode_name(setup.mode), "outcome": outcome}
        entry |= {"reason": words.loss_text(game.result.reason) if game.result and is_lost else None}
        entry |= {"house_rules": and_list(house_rule_names(setup.house_rules))}
        entry |= {name: _("yes") if entry[name] else _("no") for name in ("finished", "abandoned")}
    return [entry.get(column) for column in _COLUMNS]


def _table_row(game: HistoryEntry) -> list[str]:
    """Return a game's cells in the list of games. A level of the ladder goes by its number, to fit 80 columns."""
    on_ladder = ladder_level_of(game.setup.level)
    level = str(on_ladder.number) if on_ladder and on_ladder.id not in LEVELS else level_name(game.setup.level)
    return [
        str(game.number),
        f"{game.started:%Y-%m-%d}",
        level + ("*" if game.setup.house_rules else ""),
        mode_name(game.setup.mode),
        _shorten(game.setup.seed, 20),
        game.standing,
        "" if game.money is None else f"{game.money}F",
        "" if game.lacks_maurice_total else f"{game.maurice}F",
        _shorten(game.player, 10),
    ]


def _shorten(text: str | None, most: int) -> str:
    """Shorten a text to `most` characters, with an ellipsis near its end."""
    text = printable(text or "")
    return text if len(text) <= most else f"{text[: most - 4]}…{text[-3:]}"  # a challenge's seeds differ at the end


def _show_game_table(screen: TerminalScreen, title: str, games: list[HistoryEntry]) -> None:
    """Show games as a table, with notes on their house rules and on copies that differ."""
    header = ["#", _("date"), _("level"), _("mode"), _("seed"), _("result"), _("you"), "Maurice", _("player")]
    rows = [header, *map(_table_row, games)]
    if len({None if game.is_mine else game.player for game in games}) == 1:
        rows = [row[:-1] for row in rows]
    if not screen.spoken and not screen.fits(rows):  # the mode is the least missed
        rows = [[*row[:3], *row[4:]] for row in rows]
    screen.heading(title)
    screen.table(rows[0], rows[1:])
    numbers: dict[str, list[int]] = {}
    for game in (game for game in games if game.setup.house_rules):
        numbers.setdefault(and_list(house_rule_names(game.setup.house_rules)), []).append(game.number)
    for rules, game_numbers in numbers.items():
        screen.say(labelled(rules, and_list(game_numbers)), bullet="* ")
    for game in (game for game in games if game.other_copies):
        advice = _("To choose another, type “{program} history --edit {n}”.").format(program=program(), n=game.number)
        screen.say(f"{words.copies_differ_text(game.title)} {advice}")


def _show_games(screen: TerminalScreen, games: list[HistoryEntry], every_game: bool) -> None:
    """Show the latest games, or all of them with the forgotten ones too."""
    kept, forgotten = _split_forgotten(games)
    if kept:
        _show_game_table(screen, words.games_title(), kept if every_game else kept[-_LISTED:])
    else:
        screen.say(words.no_games_text())
    if forgotten and every_game:
        _show_game_table(screen, words.forgotten_title(), forgotten)
    elif len(kept) > _LISTED and not every_game:
        screen.say(_("These are the latest of {n} games: --all lists them all.").format(n=len(kept)))
    elif forgotten:
        screen.say(_("Some games are left out of the records: --all lists them."))


def _show_records(screen: TerminalScreen, games: list[HistoryEntry], player: str | None) -> None:
    """Show a player's records at each level, their margins, and their place on the ladder."""
    if by_level := records_of(games):
        screen.heading(words.records_title(player))
        screen.table(words.record_header(), [record.row for record in by_level])
    screen.show(recent_margins_chart(games))
    screen.heading(ladder_title())
    show_ladder(screen, ladder_progress(games))


def _show_other_players(screen: TerminalScreen, history: History, shown: str | None) -> None:
    """Name the history's other players, and say how to claim or give away the games that are shown."""
    games = history.games_of(shown)
    advice = []
    if others := [name for name, theirs in history.other_players.items() if theirs is not games]:
        advice += [words.other_players_text(others), _("See their games with --player NAME.")]
    if shown and not history.is_me(shown):
        text = _("If you are {name}, type “{command}”.")
        claim = text.format(name=shown, command=f"{program()} history {format_option('me', shown)}")
        advice.append(printable(claim) if shown == history.default_player else how_to_change_player(games[0].number))
    if advice:
        screen.line("")
        screen.say(" ".join(advice))


def _show_backup_advice(screen: TerminalScreen, history: History) -> None:
    """Say where the games are stored, and how to back them up."""
    screen.line("")
    screen.say(_("Games are kept in this folder. A save copied there from another computer is listed too."))
    screen.line(f"  {printable(str(games_folder()))}")
    screen.say(
        f"{last_export_text(history.owner.exported, count_not_exported(history))} {backup_advice(games_folder())}"
    )
    screen.line(f"  {program()} history --export {export_name(history)}")

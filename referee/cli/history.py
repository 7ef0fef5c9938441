"""`maurice history`: the games played, and the records at each level."""

from pathlib import Path
from typing import Any

import click

from referee.cli.amend import Changes, amend
from referee.cli.command import subcommand
from referee.cli.games import plain_option
from referee.cli.options import csv_header, csv_options, echo_csv, echo_json, is_for_excel, json_option
from referee.cli.questions import how_to_choose, how_to_own, tell
from referee.cli.transfer import how_to_claim
from referee.documents import level_json, result_json
from referee.history.climb import climb_of, margins
from referee.history.entries import Entry
from referee.history.exports import export_name, last_export, not_exported
from referee.history.games import History, saved_games
from referee.history.owner import likely_owner
from referee.history.players import is_same_name
from referee.history.records import Record, friend_called, friends, my_games, records
from referee.locale import N_, _
from referee.rules.scoring import Outcome
from referee.storage.folders import games_folder
from referee.terminal.ladder import show_ladder
from referee.terminal.program import program
from referee.terminal.screen import Screen
from referee.words import history as words
from referee.words.in_force import house_rule_names
from referee.words.ladder import ladder_title
from referee.words.names import level_name
from referee.words.saving import backup_advice
from referee.words.setup import mode_name
from referee.words.text import and_list, did_you_mean, labelled, printable
from referee.words.transfer import last_exported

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
@click.option("--all", "every_game", is_flag=True, help=N_("List every game, not only the latest."))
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
    help=N_("Take in an export or a save. Repeatable."),
)
@click.option("--me", metavar="NAME", help=N_("Say whose records these are, or correct your name."))
@click.option("--player", metavar="NAME", help=N_("Show this player's games and records instead."))
@json_option
@csv_options
@plain_option
def command(every_game: bool, player: str | None, as_json: bool, as_csv: bool, plain: bool, **changes: Any) -> None:
    screen = Screen(plain, errors=as_json or as_csv)
    if amend(screen, Changes(**changes)) and not (as_json or as_csv):
        return
    history = saved_games()
    for trouble in [*history.troubles, *(how_to_choose(game) for game in history.games if not game.is_settled)]:
        tell(trouble)
    games, own = history.games, my_games(history.games)
    if player and is_same_name(player, history.players.owner):
        games = own
    elif player:
        games = own = friend.games if (friend := friend_called(history, player)) else []
    if player and not games:
        known = did_you_mean(player, [friend.title for friend in friends(history)])
        tell(_("No game has the player's name “{name}”.").format(name=player) + known)
        if not (as_json or as_csv):
            return
    player = player or history.players.owner
    kept, forgotten = ([game for game in games if game.forgotten is is_out] for is_out in (False, True))
    if as_json:
        lists = {"games": list(map(_entry, kept)), "forgotten": list(map(_entry, forgotten))}
        climb = climb_of(own)
        standing = {
            "levels": list(map(_level, records(own))),
            "ladder": {"beaten": sorted(climb.beaten), "next": climb.next.number},
        }
        echo_json({"folder": str(games_folder()), **lists, "player": player, **standing})
    elif as_csv:
        echo_csv([csv_header(_COLUMNS), *map(_csv_row, kept)])
    else:
        _show_games(screen, history, kept, forgotten, every_game)
        _show_records(screen, history, own, player)
        _show_keeping(screen, history)


def _level(record: Record) -> dict[str, Any]:
    figures = dict(zip(Record._fields[2:], record[2:], strict=True))
    return {"difficulty": level_json(record.level), "house_rules": sorted(record.house_rules), **figures}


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
        "player": _player(game),
        "abandoned": game.abandoned,
        "mine": game.player.is_me,
        "other_copies": [rival.file for rival in game.rivals],
    }


def _player(game: Entry) -> str | None:
    """A game of mine that was given no name keeps none."""
    return game.player.name if game.setup.player or not game.player.is_me else None


def _csv_row(game: Entry) -> list[object]:
    entry = _entry(game)
    entry |= {
        "level": entry["difficulty"]["name"],
        "house_rules": " ".join(entry["house_rules"]),
        **(entry["result"] or {}),
    }
    if is_for_excel():
        setup, is_lost = game.setup, game.result and game.result.outcome is Outcome.LOSS
        entry |= {"level": level_name(setup.level), "mode": mode_name(setup.mode), "outcome": game.standing}
        entry |= {"reason": words.why_lost(game.result.reason) if game.result and is_lost else None}
        entry |= {"house_rules": and_list(house_rule_names(setup.house_rules))}
        entry |= {name: _("yes") if entry[name] else _("no") for name in ("finished", "abandoned")}
    return [entry.get(column) for column in _COLUMNS]


def _row(game: Entry, titles: dict[str, str]) -> list[str]:
    return [
        str(game.number),
        f"{game.started:%Y-%m-%d}",
        level_name(game.setup.level) + ("*" if game.setup.house_rules else ""),
        mode_name(game.setup.mode),
        _cut(game.setup.seed, 20),
        game.standing,
        "" if game.money is None else f"{game.money}F",
        "" if game.lacks_his_total else f"{game.maurice}F",
        _cut(titles.get(game.id, _player(game)), 10),
    ]


def _cut(text: str | None, most: int) -> str:
    text = printable(text or "")
    return text if len(text) <= most else f"{text[: most - 4]}…{text[-3:]}"  # a challenge's seeds differ at the end


def _table(screen: Screen, history: History, title: str, games: list[Entry]) -> None:
    titles = {game.id: friend.title if friend.name else "?" for friend in friends(history) for game in friend.games}
    header = ["#", _("date"), _("level"), _("mode"), _("seed"), _("result"), _("you"), "Maurice", _("player")]
    rows = [header, *(_row(game, titles) for game in games)]
    if not any(row[-1] for row in rows[1:]):
        rows = [row[:-1] for row in rows]
    if not screen.spoken and not screen.fits(rows):  # the mode is the least missed
        rows = [[*row[:3], *row[4:]] for row in rows]
    screen.heading(title)
    screen.table(rows[0], rows[1:])
    numbers: dict[str, list[int]] = {}
    for game in (game for game in games if game.setup.house_rules):
        numbers.setdefault(and_list(house_rule_names(game.setup.house_rules)), []).append(game.number)
    for rules, those in numbers.items():
        screen.say(labelled(rules, and_list(those)), bullet="* ")


def _show_games(screen: Screen, history: History, games: list[Entry], forgotten: list[Entry], every_game: bool) -> None:
    if games:
        _table(screen, history, words.games_title(), games if every_game else games[-_LISTED:])
    else:
        screen.say(words.no_games())
    if forgotten and every_game:
        _table(screen, history, words.forgotten_title(), forgotten)
    elif len(games) > _LISTED and not every_game:
        screen.say(_("These are the latest of {n} games: --all lists them all.").format(n=len(games)))
    elif forgotten:
        screen.say(_("Some games are left out of the records: --all lists them."))


def _show_records(screen: Screen, history: History, own: list[Entry], player: str | None) -> None:
    if by_level := records(own):
        screen.heading(words.records_title(player))
        screen.table(words.record_header(), [record.row for record in by_level])
    screen.show(margins(own))
    screen.heading(ladder_title())
    show_ladder(screen, climb_of(own))
    shown = {game.id for game in own}
    if others := [friend for friend in friends(history) if friend.games[0].id not in shown]:
        screen.line("")
        left_out = words.others_left_out([friend.title for friend in others])
        first = next((friend for friend in others if not friend.name), others[0])
        screen.say(" ".join([left_out, _("See theirs with --player NAME."), how_to_claim(first.games[0].number)]))
    if name := likely_owner(history):
        tell(how_to_own(name))


def _show_keeping(screen: Screen, history: History) -> None:
    screen.line("")
    screen.say(_("Games are kept in this folder. A save copied there from another computer is listed too."))
    screen.line(f"  {printable(str(games_folder()))}")
    screen.say(f"{last_exported(last_export(history), not_exported(history))} {backup_advice(games_folder())}")
    screen.line(f"  {program()} history --export {export_name()}")

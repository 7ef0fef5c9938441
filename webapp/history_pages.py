"""The requests about the history: its pages, its changes, its exports and its imports."""

import os
from collections.abc import Sequence
from datetime import datetime

from referee.documents import json_text
from referee.errors import BadArgumentError, UserFacingError
from referee.history import (
    Entry,
    History,
    ImportPlan,
    SourceReader,
    challenge_in,
    choose_copy,
    correct_record,
    export_game,
    export_history,
    export_name,
    import_games,
    is_same_name,
    is_unknown,
    ready_to_play,
    set_forgotten,
    set_my_name,
    set_player,
)
from referee.links.fields import QueryFields
from referee.links.writing import query
from referee.locale import _
from referee.rules.setup import Mode
from referee.seeds import parse_player_name, parse_seed
from referee.storage.save_file import save_file_stem
from referee.storage.spreadsheet import csv_text
from referee.words import history as words
from referee.words.lines import Line
from referee.words.saving import not_changed
from referee.words.transfer import refused
from referee.words.verdict import unlikely_total
from webapp import level_pages
from webapp.exchange import Ask, Download, Host, Reply
from webapp.games.players import picked_player
from webapp.games.recording import figures_in
from webapp.games.shelf import PendingImport, Shelf, found_in
from webapp.links import ME, WHO
from webapp.screens import who_is_who
from webapp.screens.challenge import challenge_page
from webapp.screens.entry import entry_page
from webapp.screens.history import history_page

_GAME_CHANGES = ("forget", "restore", "abandon", "give", "correct", "prefer")  # Each of these fields names a game.
ACTS = ("import", "me", "rename", "claim", *_GAME_CHANGES)


class HistoryPages:
    def __init__(self, host: Host, shelf: Shelf) -> None:
        self.host, self.shelf = host, shelf

    def history(self, player: str | None = None, every_game: bool = False, report: Sequence[Line] = ()) -> Reply:
        return Reply(history_page(self.host, self.shelf.listed(), player, every_game, report))

    def entry(self, name: str, report: Sequence[Line] = ()) -> Reply:
        history = self.shelf.listed()
        return Reply(entry_page(history, found_in(history, name), level_pages.choices(history), report))

    def challenge(self, ask: Ask, fields: QueryFields, report: Sequence[Line] = ()) -> Reply:
        seed = parse_seed(fields["only"]) if fields["only"].strip() else ""
        history = self.shelf.listed()
        challenge = challenge_in(history, seed)
        if fields["get"] == "json":
            return Reply(file=Download("ranking.json", "application/json", json_text(challenge.document).encode()))
        if "get" in fields:
            for_excel = fields["get"] == "excel"
            table = csv_text(challenge.rows(for_excel), for_excel)
            return Reply(file=Download("ranking.csv", "text/csv", table.encode("utf-8-sig")))
        site = self.host.public(ask.address)
        return Reply(challenge_page(challenge, seed, site, ask.paper, report, level_pages.choices(history)))

    def export(self, what: str) -> Reply:
        history = self.shelf.listed()
        if what in ("all", "backup"):
            receipt = query([("exported", datetime.now().astimezone().isoformat())])
            data = export_history(history)
            return Reply(file=Download(export_name(history), "application/zip", data, receipt, what == "backup"))
        game = found_in(history, what)
        name = save_file_stem(game.started, game.setup)
        return Reply(file=Download(f"{name}.json", "application/json", export_game(history, game)))

    def act(self, ask: Ask, fields: QueryFields) -> Reply:
        history = self.shelf.listed()
        self.shelf.forget()  # Another copy of an open game may now be the one that counts.
        if "import" in fields:
            return self._import(ask, history, fields)
        if "me" in fields:
            return self._change_my_name(history, fields)
        if "rename" in fields or "claim" in fields:
            return self._give_all(history, fields)
        change = next(change for change in _GAME_CHANGES if change in fields)
        report = [Line(_change_game(history, found_in(history, fields[change]), change, fields))]
        return self.entry(fields[change], report)

    def _change_my_name(self, history: History, fields: QueryFields) -> Reply:
        name = parse_player_name(fields["player"])
        asks_about_old, asks_about_namesake = history.could_be_a_handover(name), history.games_of_another(name)
        if (asks_about_old and not fields["change"]) or (asks_about_namesake and not fields[WHO]):
            return Reply(who_is_who.name_change(history, name))
        namesake = None
        if name and asks_about_namesake and fields[WHO] != ME:
            namesake = parse_player_name(fields["namesake"])
            if not namesake or is_same_name(namesake, name):
                raise BadArgumentError(words.name_is_taken(name, history.unused_name(name)))
        is_handover = asks_about_old and fields["change"] == who_is_who.HANDOVER
        set_my_name(history, name, is_handover, namesake)
        return self.history(report=[Line(words.name_saved(name))])

    def _give_all(self, history: History, fields: QueryFields) -> Reply:
        """Rename another player, or make all their games mine."""
        player = parse_player_name(fields["rename"] or fields["claim"])
        if not (games := history.games_of_another(player)):
            raise UserFacingError(not_changed())
        if "claim" in fields and not history.owner.name and not is_unknown(player):
            set_my_name(history, player)
            return self.history(report=[Line(words.now_of(len(games), None)), Line(words.name_saved(player))])
        name = None if "claim" in fields else picked_player(history, fields)
        if name and (namesakes := history.games_of(name)) and namesakes is not games and "merge" not in fields:
            return Reply(who_is_who.same_player(history, fields["rename"], name))
        set_player(history, games, name)
        return self.history(name, report=[Line(words.now_of(len(games), name))])

    def _import(self, ask: Ask, history: History, fields: QueryFields) -> Reply:
        """Take files or an answer about one. Ask about the next, or import them all once none is left to ask about."""
        is_for_a_challenge = fields["import"] == "challenge"
        pending = self.shelf.pending_import = self._answered(history, fields) if "source" in fields else _read(ask)
        if is_for_a_challenge:  # An organiser wants the members' games, and not their levels.
            pending.reader.levels.clear()
        plan, sources = ImportPlan(history), pending.reader.sources()
        if (number := next(plan.add_answered(sources, pending.answers), None)) is not None:
            state = [("import", fields["import"]), ("only", fields["only"]), ("upload", pending.id)]
            proposed = plan.proposed_player(
                sources[number], may_be_a_backup=not is_for_a_challenge and len(sources) == 1
            )
            return Reply(who_is_who.who_played(plan, sources[number], proposed, [*state, ("source", str(number))]))
        report = [*import_games(pending.reader, pending.answers, self.shelf.index), *refused(pending.reader.refusals)]
        return self.challenge(ask, fields, report) if is_for_a_challenge else self.history(report=report)

    def _answered(self, history: History, fields: QueryFields) -> PendingImport:
        pending = self.shelf.pending_import
        if not pending or pending.id != fields["upload"] or not fields["source"].isdecimal():
            raise UserFacingError(_("That import is no longer open, and nothing was imported. Choose its files again."))
        player = picked_player(history, fields)
        return pending._replace(answers=pending.answers | {int(fields["source"][:9]): player})


def _read(ask: Ask) -> PendingImport:
    reader = SourceReader()
    for upload in ask.uploads:
        reader.read_upload(upload.name, upload.data)
    return PendingImport(os.urandom(6).hex(), reader, {})


def _change_game(history: History, game: Entry, change: str, fields: QueryFields) -> str:
    """Make one of the changes that a game's own page offers, and return a sentence on it."""
    match change:
        case "forget" | "restore":
            set_forgotten(history, game, change == "forget")
            return words.forgotten(game.title) if change == "forget" else words.restored(game.title)
        case "abandon":
            ready_to_play(game.open()).abandon()
            return words.abandoned(game.title)
        case "give":
            name = picked_player(history, fields)
            set_player(history, [game], name)
            return words.now_of(1, None if history.is_me(name) else name)
        case "correct" if game.setup.mode is Mode.RECORDED:
            figures = figures_in(fields, game.setup)
            correct_record(history, game, figures)
            doubt = "" if figures.lost else unlikely_total(figures.setup.level, figures.setup.maurice or 0)
            return f"{words.corrected(game.number, figures.setup, figures.day)} {doubt}".strip()
    if not (copy := next((copy for copy in (game, *game.other_copies) if copy.fingerprint == fields["copy"]), None)):
        raise UserFacingError(not_changed())
    choose_copy(history, game, copy)
    return words.copy_chosen(game.title)

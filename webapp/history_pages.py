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
from webapp.games.shelf import PendingImport, Shelf, find_entry
from webapp.links import ME, WHO
from webapp.screens import who_is_who
from webapp.screens.challenge import challenge_page
from webapp.screens.entry import entry_page
from webapp.screens.history import history_page

_GAME_CHANGES = ("forget", "restore", "abandon", "give", "correct", "prefer")  # Each of these fields names a game.
CHANGE_FIELDS = ("import", "me", "rename", "claim", *_GAME_CHANGES)


class HistoryPages:
    """The handlers of the requests about the history."""

    def __init__(self, host: Host, store: Shelf) -> None:
        self.host, self.shelf = host, store

    def history(self, player: str | None = None, every_game: bool = False, report: Sequence[Line] = ()) -> Reply:
        """Show the History screen for a player, or for the owner."""
        return Reply(history_page(self.host, self.shelf.listed(), player, every_game, report))

    def entry(self, name: str, report: Sequence[Line] = ()) -> Reply:
        """Show the page of one game of the history."""
        history = self.shelf.listed()
        return Reply(entry_page(history, find_entry(history, name), level_pages.level_options(history), report))

    def challenge(self, request: Ask, fields: QueryFields, report: Sequence[Line] = ()) -> Reply:
        """Show the Challenge screen, or return its ranking as a download."""
        seed = parse_seed(fields["only"]) if fields["only"].strip() else ""
        history = self.shelf.listed()
        challenge = challenge_in(history, seed)
        if fields["get"] == "json":
            return Reply(file=Download("ranking.json", "application/json", json_text(challenge.document).encode()))
        if "get" in fields:
            for_excel = fields["get"] == "excel"
            table = csv_text(challenge.rows(for_excel), for_excel)
            return Reply(file=Download("ranking.csv", "text/csv", table.encode("utf-8-sig")))
        site = self.host.public(request.address)
        return Reply(challenge_page(challenge, seed, site, request.paper, report, level_pages.level_options(history)))

    def export(self, what: str) -> Reply:
        """Return a download of the whole history (`what` is "all" or "backup"), or of the game that it names."""
        history = self.shelf.listed()
        if what in ("all", "backup"):
            receipt = query([("exported", datetime.now().astimezone().isoformat())])
            data = export_history(history)
            return Reply(file=Download(export_name(history), "application/zip", data, receipt, what == "backup"))
        game = find_entry(history, what)
        name = save_file_stem(game.started, game.setup)
        return Reply(file=Download(f"{name}.json", "application/json", export_game(history, game)))

    def handle_change(self, request: Ask, fields: QueryFields) -> Reply:
        """Handle an import, a change of name, or a change to one game."""
        history = self.shelf.listed()
        self.shelf.close_all()  # Another copy of an open game may now be the one that counts.
        if "import" in fields:
            return self._import(request, history, fields)
        if "me" in fields:
            return self._change_my_name(history, fields)
        if "rename" in fields or "claim" in fields:
            return self._reassign_games(history, fields)
        change = next(change for change in _GAME_CHANGES if change in fields)
        report = [Line(_change_game(history, find_entry(history, fields[change]), change, fields))]
        return self.entry(fields[change], report)

    def _change_my_name(self, history: History, fields: QueryFields) -> Reply:
        """Save the owner's new name, after asking what the change means if that is unclear."""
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

    def _reassign_games(self, history: History, fields: QueryFields) -> Reply:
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

    def _import(self, request: Ask, history: History, fields: QueryFields) -> Reply:
        """Go on with an import: ask who played the next file, or import them all once each has its player."""
        is_for_a_challenge = fields["import"] == "challenge"
        pending = self.shelf.pending_import = (
            self._with_answer(history, fields) if "source" in fields else _read_uploads(request)
        )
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
        return self.challenge(request, fields, report) if is_for_a_challenge else self.history(report=report)

    def _with_answer(self, history: History, fields: QueryFields) -> PendingImport:
        """Return the pending import, with the player that the form gives for one of its files."""
        pending = self.shelf.pending_import
        if not pending or pending.id != fields["upload"] or not fields["source"].isdecimal():
            raise UserFacingError(_("That import is no longer open, and nothing was imported. Choose its files again."))
        player = picked_player(history, fields)
        return pending._replace(answers=pending.answers | {int(fields["source"][:9]): player})


def _read_uploads(request: Ask) -> PendingImport:
    reader = SourceReader()
    for upload in request.uploads:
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
            warning = "" if figures.lost else unlikely_total(figures.setup.level, figures.setup.maurice or 0)
            return f"{words.corrected(game.number, figures.setup, figures.day)} {warning}".strip()
    if not (copy := next((copy for copy in (game, *game.other_copies) if copy.fingerprint == fields["copy"]), None)):
        raise UserFacingError(not_changed())
    choose_copy(history, game, copy)
    return words.copy_chosen(game.title)

"""The requests about the history: its pages, its changes, its exports and its imports."""

import os
from collections.abc import Sequence
from datetime import datetime

from referee.documents import json_text
from referee.errors import BadArgumentError, UserFacingError
from referee.history import (
    History,
    HistoryEntry,
    ImportPlan,
    ImportReader,
    choose_copy,
    correct_record,
    export_game,
    export_history,
    export_name,
    import_games,
    is_same_name,
    is_unknown,
    prepare_to_resume,
    rank_history,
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
from referee.words.result import unlikely_total_warning
from referee.words.saving import not_changed_text
from referee.words.transfer import refused_files_lines
from webapp import level_pages
from webapp.exchange import Download, PythonRuntime, Request, Response
from webapp.games.players import picked_player
from webapp.games.recording import figures_in
from webapp.games.store import GameStore, PendingImport, find_entry
from webapp.links import ME, WHO
from webapp.screens import name_questions
from webapp.screens.challenge import challenge_page
from webapp.screens.entry import entry_page
from webapp.screens.history import history_page

_GAME_CHANGES = ("forget", "restore", "abandon", "give", "correct", "prefer")  # Each of these fields names a game.
CHANGE_FIELDS = ("import", "me", "rename", "claim", *_GAME_CHANGES)


class HistoryPages:
    """The handlers of the requests about the history."""

    def __init__(self, host: PythonRuntime, store: GameStore) -> None:
        self.host, self.game_store = host, store

    def history(self, player: str | None = None, every_game: bool = False, report: Sequence[Line] = ()) -> Response:
        """Show the History screen for a player, or for the owner."""
        return Response(history_page(self.host, self.game_store.read_history(), player, every_game, report))

    def entry(self, name: str, report: Sequence[Line] = ()) -> Response:
        """Show the page of one game of the history."""
        history = self.game_store.read_history()
        return Response(entry_page(history, find_entry(history, name), level_pages.level_options(history), report))

    def challenge(self, request: Request, fields: QueryFields, report: Sequence[Line] = ()) -> Response:
        """Show the Challenge screen, or return its ranking as a download."""
        seed = parse_seed(fields["only"]) if fields["only"].strip() else ""
        history = self.game_store.read_history()
        challenge = rank_history(history, seed)
        if fields["get"] == "json":
            return Response(file=Download("ranking.json", "application/json", json_text(challenge.document).encode()))
        if "get" in fields:
            for_excel = fields["get"] == "excel"
            table = csv_text(challenge.rows(for_excel), for_excel)
            return Response(file=Download("ranking.csv", "text/csv", table.encode("utf-8-sig")))
        site = self.host.public_address(request.address)
        return Response(
            challenge_page(challenge, seed, site, request.paper, report, level_pages.level_options(history))
        )

    def export(self, what: str) -> Response:
        """Return a download of the whole history (`what` is "all" or "backup"), or of the game that it names."""
        history = self.game_store.read_history()
        if what in ("all", "backup"):
            receipt = query([("exported", datetime.now().astimezone().isoformat())])
            data = export_history(history)
            return Response(file=Download(export_name(history), "application/zip", data, receipt, what == "backup"))
        game = find_entry(history, what)
        name = save_file_stem(game.started, game.setup)
        return Response(file=Download(f"{name}.json", "application/json", export_game(history, game)))

    def handle_change(self, request: Request, fields: QueryFields) -> Response:
        """Handle an import, a change of name, or a change to one game."""
        history = self.game_store.read_history()
        self.game_store.close_all()  # Another copy of an open game may now be the one that counts.
        if "import" in fields:
            return self._import(request, history, fields)
        if "me" in fields:
            return self._change_my_name(history, fields)
        if "rename" in fields or "claim" in fields:
            return self._reassign_games(history, fields)
        change = next(change for change in _GAME_CHANGES if change in fields)
        report = [Line(_change_game(history, find_entry(history, fields[change]), change, fields))]
        return self.entry(fields[change], report)

    def _change_my_name(self, history: History, fields: QueryFields) -> Response:
        """Save the owner's new name, after asking what the change means if that is unclear."""
        name = parse_player_name(fields["player"])
        asks_about_old, asks_about_namesake = history.could_be_a_handover(name), history.games_of_another(name)
        if (asks_about_old and not fields["change"]) or (asks_about_namesake and not fields[WHO]):
            return Response(name_questions.name_change(history, name))
        namesake = None
        if name and asks_about_namesake and fields[WHO] != ME:
            namesake = parse_player_name(fields["namesake"])
            if not namesake or is_same_name(namesake, name):
                raise BadArgumentError(words.name_is_taken_text(name, history.unused_name(name)))
        is_handover = asks_about_old and fields["change"] == name_questions.HANDOVER
        set_my_name(history, name, is_handover, namesake)
        return self.history(report=[Line(words.name_saved_text(name))])

    def _reassign_games(self, history: History, fields: QueryFields) -> Response:
        """Rename another player, or make all their games mine."""
        player = parse_player_name(fields["rename"] or fields["claim"])
        if not (games := history.games_of_another(player)):
            raise UserFacingError(not_changed_text())
        if "claim" in fields and not history.owner.name and not is_unknown(player):
            set_my_name(history, player)
            return self.history(
                report=[Line(words.games_reassigned_text(len(games), None)), Line(words.name_saved_text(player))]
            )
        name = None if "claim" in fields else picked_player(history, fields)
        if name and (namesakes := history.games_of(name)) and namesakes is not games and "merge" not in fields:
            return Response(name_questions.same_player(history, fields["rename"], name))
        set_player(history, games, name)
        return self.history(name, report=[Line(words.games_reassigned_text(len(games), name))])

    def _import(self, request: Request, history: History, fields: QueryFields) -> Response:
        """Go on with an import: ask who played the next file, or import them all once each has its player."""
        is_for_a_challenge = fields["import"] == "challenge"
        pending = self.game_store.pending_import = (
            self._with_answer(history, fields) if "source" in fields else _read_uploads(request)
        )
        if is_for_a_challenge:  # An organiser wants the members' games, and not their levels.
            pending.reader.levels.clear()
        plan, sources = ImportPlan(history), pending.reader.sources()
        if (number := plan.add_answered(sources, pending.answers)) is not None:
            state = [("import", fields["import"]), ("only", fields["only"]), ("upload", pending.id)]
            proposed = plan.proposed_player(
                sources[number], may_be_a_backup=not is_for_a_challenge and len(sources) == 1
            )
            return Response(
                name_questions.who_played(plan, sources[number], proposed, [*state, ("source", str(number))])
            )
        report = [
            *import_games(pending.reader, pending.answers, self.game_store.index),
            *refused_files_lines(pending.reader.refusals),
        ]
        return self.challenge(request, fields, report) if is_for_a_challenge else self.history(report=report)

    def _with_answer(self, history: History, fields: QueryFields) -> PendingImport:
        """Return the pending import, with the player that the form gives for one of its files."""
        pending = self.game_store.pending_import
        if not pending or pending.id != fields["upload"] or not fields["source"].isdecimal():
            raise UserFacingError(_("That import is no longer open, and nothing was imported. Choose its files again."))
        player = picked_player(history, fields)
        return pending._replace(answers=pending.answers | {int(fields["source"][:9]): player})


def _read_uploads(request: Request) -> PendingImport:
    reader = ImportReader()
    for upload in request.uploads:
        reader.read_upload(upload.name, upload.data)
    return PendingImport(os.urandom(6).hex(), reader, {})


def _change_game(history: History, game: HistoryEntry, change: str, fields: QueryFields) -> str:
    """Make one of the changes that a game's own page offers, and return a sentence on it."""
    match change:
        case "forget" | "restore":
            set_forgotten(history, game, change == "forget")
            return words.game_forgotten_text(game.title) if change == "forget" else words.game_restored_text(game.title)
        case "abandon":
            prepare_to_resume(game.open()).abandon()
            return words.game_abandoned_text(game.title)
        case "give":
            name = picked_player(history, fields)
            set_player(history, [game], name)
            return words.games_reassigned_text(1, None if history.is_me(name) else name)
        case "correct" if game.setup.mode is Mode.RECORDED:
            figures = figures_in(fields, game.setup)
            correct_record(history, game, figures)
            warning = "" if figures.lost else unlikely_total_warning(figures.setup.level, figures.setup.maurice or 0)
            return f"{words.game_corrected_text(game.number, figures.setup, figures.day)} {warning}".strip()
    if not (copy := next((copy for copy in (game, *game.other_copies) if copy.fingerprint == fields["copy"]), None)):
        raise UserFacingError(not_changed_text())
    choose_copy(history, game, copy)
    return words.copy_chosen_text(game.title)

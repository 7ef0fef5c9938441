"""Turns a request into a response. The server and the browser's engine both call this, and differ in nothing else."""

import traceback
from dataclasses import replace
from datetime import datetime
from functools import reduce
from typing import Any

from referee.errors import BadAnswerError, UserFacingError, cause_of
from referee.history import (
    HistoryEntry,
    bg_stats_link,
    count_not_exported,
    game_on_deal,
    last_game_was_brief,
    last_played,
    latest_unfinished,
    next_games,
    note_export,
    start_game,
)
from referee.links.fields import DAILY, QueryFields
from referee.links.reading import is_brief, setup_in
from referee.links.writing import query
from referee.locale import _, using_language
from referee.parsing.phrases import guests_in
from referee.rules.errors import RuleError
from referee.rules.setup import Mode, Setup
from referee.seeds import is_daily, random_seed
from referee.storage import save_format
from referee.storage.autosave import Autosave
from referee.storage.save_file import SaveFile
from referee.storage.save_format import Save, parse_timestamp
from referee.table.joining import CARDS
from referee.table.review import bot_game
from referee.table.table import Table
from referee.words import saving
from referee.words.daily import bot_result_text
from referee.words.lines import Line
from referee.words.result import unlikely_total_warning
from referee.words.text import printable
from referee.words.transfer import export_size_text
from webapp import level_pages, links
from webapp.exchange import HtmlScreen, PythonRuntime, Request, Response
from webapp.games.players import new_owner_name_in, player_in, save_new_owner_name
from webapp.games.recording import RECORD, record_in
from webapp.games.store import GameStore, key_of, turn_of
from webapp.games.taps import apply_tap, with_page_stops
from webapp.history_pages import CHANGE_FIELDS, HistoryPages
from webapp.jobs import PausedJobs, StillWorkingError
from webapp.pages import RequestContext, show_page
from webapp.parts.frame import popup
from webapp.parts.level_fields import OWN_LEVEL
from webapp.parts.lines import joined_text, with_tip
from webapp.screens import home, new_game
from webapp.screens.game import game_screen
from webapp.screens.game_popups import game_popup
from webapp.screens.joining import JOIN, join_popup, round_reached
from webapp.screens.table_frame import OpenGame, RecordDraft

# If a request has one of these, its refusal is a notice over the screen, and not an error screen.
_FIELDS_THAT_KEEP_THE_SCREEN = ("look", "export", "make", "get", "fill", OWN_LEVEL, links.CHALLENGE_DEAL)


class App:
    """The web application. It handles one request at a time, since the language in use is the whole process's."""

    def __init__(self, host: PythonRuntime) -> None:
        self.host = host
        self.game_store, self.jobs = GameStore(), PausedJobs()
        self.history_pages = HistoryPages(host, self.game_store)

    def answer(self, request: Request) -> Response:
        """Return the response to a request, with any error turned into a message for the player."""
        with using_language(request.language):
            keeps_screen = request.changes_state
            try:
                given = request.fields
                keeps_screen = keeps_screen or given.has_any(_FIELDS_THAT_KEEP_THE_SCREEN)
                fields = links.normalize_fields(given)
                return self._handle_change(request, fields) if request.changes_state else self._show(request, fields)
            except StillWorkingError:
                return Response(again=True)
            except Exception as error:
                message = printable(_error_message(error))
            return Response(notice=message) if keeps_screen else Response(home.error_screen(message))

    def answer_json(self, document: Any) -> dict[str, Any]:
        """Return the response to a request, both as JSON documents."""
        request = Request.from_json(document)
        return self.answer(request).json(request.language)

    def _handle_change(self, request: Request, fields: QueryFields) -> Response:
        """Handle a request that changes state, such as a move, a new game or an import."""
        if "exported" in fields:
            return self._confirm_export(request, fields)
        if RECORD in fields or ("start" in fields and fields["mode"] == Mode.RECORDED):
            return self._record(request, fields)
        if fields.has_any(CHANGE_FIELDS):
            return self.history_pages.handle_change(request, fields)
        if fields.has_any(level_pages.CHANGE_FIELDS):
            return level_pages.handle_change(self.game_store.read_history(), fields)
        if "start" in fields:
            return self._start(request, fields)
        game, notices = self.game_store.game(fields["game"])
        if fields["turn"] != turn_of(game.file):
            return self._resume(request, game.file, [*notices, saving.moved_on_warning()])
        if JOIN in fields:
            return self._join(request, game, fields["cards"])
        return self._save_and_show(request, game, apply_tap(game.table, fields))

    def _confirm_export(self, request: Request, fields: QueryFields) -> Response:
        """Note that an export has been downloaded, and show the page again as it now stands."""
        history = self.game_store.read_history()
        if moment := parse_timestamp(fields["exported"]):
            note_export(history, min(moment, datetime.now().astimezone()))
        return self._show(request, fields.without(["exported"]))._replace(notice=export_size_text(len(history.games)))

    def _join(self, request: Request, game: Autosave, typed: str) -> Response:
        """Catch up with a game begun without the referee, from Maurice's cards as the player typed them."""
        try:
            table = with_page_stops(game.table).choose(" ".join([CARDS, *map(str, guests_in(typed))]))
        except (BadAnswerError, RuleError) as error:
            return Response(popup=popup(*join_popup(typed, str(error)), self._open_game(game.file, game.table).fields))
        return self._save_and_show(request, game, table)

    def _save_and_show(self, request: Request, game: Autosave, table: Table) -> Response:
        """Save the table that a tap has led to, and show it."""
        if table.as_saved() == game.table.as_saved():  # a step of a move, not saved
            return Response(self._screen(request, game.file, table))
        saved = game.save_table(table)
        if not saved.changed:
            return Response(notice=joined_text(saved.lines))
        return Response(self._screen(request, game.file, game.table), notice=joined_text(saved.lines))

    def _start(self, request: Request, fields: QueryFields) -> Response:
        """Start the game that a form describes, and show its first screen."""
        setup, brief = setup_in(fields), is_brief(fields)
        # The site offers the deal of the day before it has read the history, and an offer can be left open.
        if DAILY in fields and (played := game_on_deal(self.game_store.read_history().games_of(setup.player), setup)):
            return self._reopen(request, played)
        level_pages.save_level_if_named(fields)
        if setup.lacks_a_seed:
            setup = setup._replace(seed=random_seed())
        table = with_page_stops(Table.new(setup, brief and not setup.tutorial))
        # The site shows the setup before its engine has come, and then tells what was tapped meanwhile.
        save = Save.new(reduce(Table.choose, fields.all("then"), table))
        if player_in(fields):
            save_new_owner_name(self.game_store.read_history(), fields)
        game = self.game_store.add(start_game(save))
        return Response(self._screen(request, game.file, game.table))

    def _record(self, request: Request, fields: QueryFields) -> Response:
        """Handle a new record's form, or a line of its scoring. The game is only stored once it has its result."""
        history, warning = self.game_store.read_history(), ""
        if "draft" in fields:
            form = QueryFields.of(fields[RECORD].removeprefix("?"))
            save = save_format.decode(fields["draft"])
            save = save.with_table(apply_tap(save.table, fields))
        else:
            form, save = fields.without([RECORD, "start"]), record_in(fields)
            new_owner_name_in(history, form)  # A name is refused now, rather than after the scoring.
            if (total := save.table.setup.maurice) and not save.table.view.finished:
                warning = unlikely_total_warning(save.table.setup.level, total)
        if not save.table.view.finished:
            draft = RecordDraft(query(form.pairs()), save_format.encode(save).decode())
            game = OpenGame("", "", with_page_stops(save.table), draft=draft)
            return Response(game_screen(game, self.host, request.address), notice=warning)
        save_new_owner_name(history, form)
        stored = self.game_store.add(start_game(save))
        return Response(self._screen(request, stored.file, stored.table))

    def _show(self, request: Request, fields: QueryFields) -> Response:
        """Handle a request that changes nothing, such as for a page, a popup or a download."""
        visit = RequestContext(self.host, self.game_store, self.jobs, request, fields)
        if fields["fill"] == JOIN:
            return Response(part=round_reached(fields["cards"]))
        if "fill" in fields:
            return self._par(fields["game"]) if fields["fill"] == "par" else level_pages.describe_custom_level(fields)
        if OWN_LEVEL in fields:
            return level_pages.popup(fields)
        if "export" in fields:
            return self.history_pages.export(fields["export"])
        if "page" in fields:
            return show_page(fields["page"], visit)
        if "game" in fields:
            return self._show_game(request, fields)
        if links.offers_a_game(fields):
            setup = setup_in(fields)
            return show_page("record", visit) if setup.mode is Mode.RECORDED else self._offer(request, setup, fields)
        games = self.game_store.read_history().games
        last = last_played(games)
        if last and last.is_under_way and last.is_played_here:
            return self._reopen(request, last)
        return Response(home.home_screen(self.host, latest_unfinished(games)))

    def _offer(self, request: Request, setup: Setup, fields: QueryFields) -> Response:
        """Offer the game that a link describes. The deal of the day's own link opens today's game, if there is one."""
        history = self.game_store.read_history()
        played = game_on_deal(history.games_of(setup.player), setup) if is_daily(setup.seed) else None
        if played and DAILY in fields:
            return self._reopen(request, played)
        is_remembered = "brief" not in fields and setup.inherits_brief_style
        brief = last_game_was_brief(history.games) if is_remembered else is_brief(fields)
        players = level_pages.player_options(history, fields)
        if DAILY in fields and setup.mode in (Mode.DEALT, Mode.FULL):
            return Response(new_game.daily_offer(setup, brief, players))
        return Response(new_game.offer(setup, brief, players, key_of(played) if played and played.round else ""))

    def _reopen(self, request: Request, entry: HistoryEntry) -> Response:
        """Open a game of the history, and show it."""
        game, notices = self.game_store.game(key_of(entry), entry)
        return self._resume(request, game.file, notices)

    def _par(self, key: str) -> Response:
        """Return the bot's score on a finished game's deal, as text for the result screen."""
        table = self.game_store.game(key)[0].table
        setup = table.setup
        if not (setup.seed and table.view.finished):  # An undo came first.
            return Response()
        return Response(part=bot_result_text(self.jobs.result(("par", setup), lambda: bot_game(setup))))

    def _show_game(self, request: Request, fields: QueryFields) -> Response:
        """Show a saved game, or the popup of it that the request asks for."""
        entry = None if "look" in fields else self.game_store.entry(fields["game"])
        # Of several copies, the one that is open must stay open.
        game, notices = self.game_store.game(fields["game"], None if entry and entry.copies else entry)
        wants_popup = "look" in fields and fields["turn"] == turn_of(game.file)
        if wants_popup and (
            popup_html := game_popup(self._open_game(game.file, game.table.as_saved()), fields["look"], fields)
        ):
            return Response(popup=popup_html)
        return self._resume(request, game.file, notices)

    def _resume(self, request: Request, file: SaveFile, notices: list[Line]) -> Response:
        """Show a game where it was left, with its last news repeated."""
        return Response(
            self._screen(request, file, with_page_stops(file.save.table).with_last_news()), notice=joined_text(notices)
        )

    def _open_game(self, file: SaveFile, table: Table) -> OpenGame:
        return OpenGame(key_of(file), turn_of(file), with_page_stops(table))

    def _screen(self, request: Request, file: SaveFile, table: Table) -> HtmlScreen:
        """Render a game's screen. For a finished game, look up what the history adds to its result."""
        game = self._open_game(file, table)
        if table.view.finished:
            history = self.game_store.read_history()
            is_later_try = history.is_later_try(file.save.id)
            game = replace(
                game,
                bg_stats=bg_stats_link(file.save, is_later_try),
                next_games=next_games(history, file.save),
                not_exported=count_not_exported(history),
                is_later_try=is_later_try,
            )
        return game_screen(game, self.host, request.address)


def _error_message(error: Exception) -> str:
    """Return the message to show for an error. Print the traceback of an unexpected one."""
    if isinstance(error, RuleError):
        return with_tip(Line(str(error), topic=error.reason))
    if isinstance(error, UserFacingError | BadAnswerError):
        return str(error)
    if isinstance(error, OSError):
        return _("The games' folder cannot be used: {cause}. Put that right, then try again.").format(
            cause=cause_of(error)
        )
    traceback.print_exception(error)
    return home.internal_error_message(type(error).__name__)

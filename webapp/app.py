"""An ask into a reply. The server and the browser's engine both end here, and nothing else differs between them."""

import re
import traceback
from dataclasses import replace
from functools import reduce
from typing import Any

from referee.errors import Misread, Problem, cause_of
from referee.history import exports
from referee.history.afterwards import afterwards
from referee.history.bg_stats import bg_stats_link
from referee.history.games import last_game_was_brief, last_played, latest_unfinished
from referee.history.owner import likely_owner, start_game
from referee.history.recording import record_game
from referee.link_fields import Fields
from referee.locale import _, speaking
from referee.rules.errors import RuleError
from referee.rules.real_moves import Lose
from referee.rules.setup import Mode, Setup
from referee.seeds import daily_seed, made_up_seed
from referee.storage.autosave import Autosave
from referee.storage.marks import now_after
from referee.storage.save_file import SaveFile
from referee.table.joining import CARDS
from referee.table.review import bot_s_game
from referee.table.table import Table
from referee.typed.links import is_brief, setup_in
from referee.typed.phrases import guests_in
from referee.words import saving
from referee.words.daily import par
from referee.words.lines import Line
from referee.words.text import printable
from referee.words.transfer import export_holds
from referee.words.verdict import unlikely_total
from webapp import level_pages, links
from webapp.exchange import Ask, Host, Reply, Screen
from webapp.games import recording
from webapp.games.amending import amended
from webapp.games.shelf import Shelf, key_of, turn_of
from webapp.games.taps import on_a_page, tapped
from webapp.history_pages import ACTS, HistoryPages
from webapp.pages import Visit, show_page
from webapp.parts.frame import popup
from webapp.parts.level_fields import OWN_LEVEL
from webapp.parts.lines import in_a_breath, with_tip
from webapp.screens import home, new_game
from webapp.screens.game import game_screen
from webapp.screens.game_popups import game_popup
from webapp.screens.joining import JOIN, join_popup, round_reached
from webapp.screens.table_frame import OpenGame

# With one of these, a refusal leaves the screen as it is.
_STAYING = ("look", "export", "make", "get", "fill", OWN_LEVEL)


class App:
    """One ask at a time: the language in use is the whole process's."""

    def __init__(self, host: Host) -> None:
        self.host = host
        self.shelf = Shelf()
        self.history_pages = HistoryPages(host, self.shelf)

    def answer(self, ask: Ask) -> Reply:
        with speaking(ask.language):
            stays = ask.acts
            try:
                given = ask.fields
                stays = stays or given.has_any(_STAYING)
                fields = links.understood(given)
                return self._act(ask, fields) if ask.acts else self._show(ask, fields)
            except Exception as error:
                message = printable(_explained(error))
            return Reply(notice=message) if stays else Reply(home.trouble(message))

    def answer_json(self, document: Any) -> dict[str, Any]:
        ask = Ask.from_json(document)
        return self.answer(ask).json(ask.language)

    def _act(self, ask: Ask, fields: Fields) -> Reply:
        if "exported" in fields:
            return self._exported(ask, fields)
        if "game" in fields and fields.has_any(("me", "guest")):  # The verdict has asked whose device this is.
            done = amended(self.shelf, fields)
            return self._game(ask, fields)._replace(notice=done)
        if fields.has_any(ACTS):
            return self.history_pages.act(ask, fields)
        if fields.has_any(level_pages.ACTS):
            return level_pages.act(self.shelf.listed(), fields)
        if "start" in fields:
            return self._start(ask, fields)
        game, told = self.shelf.game(fields["game"])
        if fields["turn"] != turn_of(game.file):
            return self._resumed(ask, game.file, [*told, saving.moved_on()])
        if JOIN in fields:
            return self._join(ask, game, fields["cards"])
        return self._played(ask, game, tapped(game.table, fields))

    def _exported(self, ask: Ask, fields: Fields) -> Reply:
        """The page says that an export has left it, and is shown again as it now stands."""
        if re.fullmatch("[0-9]{1,17}", fields["exported"]):
            exports.note_export(min(int(fields["exported"]), now_after()))
        return self._show(ask, fields)._replace(notice=export_holds(len(self.shelf.listed().games)))

    def _join(self, ask: Ask, game: Autosave, typed: str) -> Reply:
        try:
            table = on_a_page(game.table).choose(" ".join([CARDS, *map(str, guests_in(typed))]))
        except (Misread, RuleError) as error:
            return Reply(popup=popup(*join_popup(typed, str(error)), self._open(game.file, game.table).fields))
        return self._played(ask, game, table)

    def _played(self, ask: Ask, game: Autosave, table: Table) -> Reply:
        if table.as_saved() == game.table.as_saved():  # a step of a move, not saved
            return Reply(self._screen(ask, game.file, table))
        kept = game.keep(table)
        if not kept.changed:
            return Reply(notice=in_a_breath(kept.lines))
        return Reply(self._screen(ask, game.file, game.table), notice=in_a_breath(kept.lines))

    def _start(self, ask: Ask, fields: Fields) -> Reply:
        setup, brief = setup_in(fields), is_brief(fields)
        if setup.mode is Mode.RECORDED:
            return self._record(ask, fields, setup._replace(maurice=recording.his_total_in(fields)))
        if "mode" in fields and "form" in fields:
            setup = links.with_its_code(setup)
        level_pages.keep_if_named(fields)
        if setup.lacks_a_seed:
            setup = setup._replace(seed=made_up_seed())
        table = on_a_page(Table.new(setup, brief and not setup.tutorial))
        # The site shows the setup before its engine has come, and then tells what was tapped meanwhile.
        game = self.shelf.opened(start_game(reduce(Table.choose, fields.all("then"), table)))
        return Reply(self._screen(ask, game.file, game.table))

    def _record(self, ask: Ask, fields: Fields, setup: Setup) -> Reply:
        lost = recording.lost_in(fields)
        game = self.shelf.opened(record_game(setup, recording.day_in(fields), [Lose(lost)] if lost else []))
        doubt = unlikely_total(setup.level, setup.maurice) if setup.maurice and not lost else ""
        return Reply(self._screen(ask, game.file, game.table), notice=doubt)

    def _show(self, ask: Ask, fields: Fields) -> Reply:
        visit = Visit(self.host, self.shelf, ask, fields)
        if fields["fill"] == JOIN:
            return Reply(part=round_reached(fields["cards"]))
        if "fill" in fields:
            return self._par(fields["game"]) if fields["fill"] == "par" else level_pages.figures(fields)
        if OWN_LEVEL in fields:
            return level_pages.popup(fields)
        if "export" in fields:
            return self.history_pages.export(fields)
        if "page" in fields:
            return show_page(fields["page"], visit)
        if "game" in fields:
            return self._game(ask, fields)
        if links.offers_a_game(fields):
            setup = setup_in(fields)
            if setup.mode is Mode.RECORDED:
                return show_page("record", visit)
            is_today_s = setup.seed == daily_seed() and setup.mode in (Mode.DEALT, Mode.FULL)
            history = self.shelf.listed()
            player = setup.player or level_pages.usual_name(history)
            is_remembered = "brief" not in fields and setup.inherits_brief_style
            brief = last_game_was_brief(history.games) if is_remembered else is_brief(fields)
            return Reply(new_game.offer(setup, brief, player, is_today_s))
        games = self.shelf.listed().games
        last = last_played(games)
        if last and last.is_under_way and last.player.is_local and last.is_settled:
            game, told = self.shelf.game(key_of(last), last)
            return self._resumed(ask, game.file, told)
        return Reply(home.home(self.host, latest_unfinished(games)))

    def _par(self, key: str) -> Reply:
        table = self.shelf.game(key)[0].table
        setup = table.setup
        if not (setup.seed and table.view.finished):  # An undo came first.
            return Reply()
        return Reply(part=par(bot_s_game(setup.level, setup.seed, setup.house_rules)))

    def _game(self, ask: Ask, fields: Fields) -> Reply:
        entry = None if "look" in fields else self.shelf.entry(fields["game"])
        if entry and not entry.is_settled:
            return self.history_pages.entry(fields["game"])
        # Of several copies, the one that is open must stay open.
        game, told = self.shelf.game(fields["game"], None if entry and entry.copies else entry)
        is_looking = "look" in fields and fields["turn"] == turn_of(game.file)
        if is_looking and (seen := game_popup(self._open(game.file, game.table.as_saved()), fields["look"], fields)):
            return Reply(popup=seen)
        return self._resumed(ask, game.file, told)

    def _resumed(self, ask: Ask, file: SaveFile, told: list[Line]) -> Reply:
        return Reply(self._screen(ask, file, on_a_page(file.save.table).retold()), notice=in_a_breath(told))

    def _open(self, file: SaveFile, table: Table) -> OpenGame:
        return OpenGame(key_of(file), turn_of(file), on_a_page(table), bg_stats_link(file.save))

    def _screen(self, ask: Ask, file: SaveFile, table: Table) -> Screen:
        game = self._open(file, table)
        if table.view.finished:
            history = self.shelf.listed()
            game = replace(game, likely_owner=likely_owner(history), not_exported=exports.not_exported(history))
            game = replace(game, afterwards=afterwards(history, file.save))
        return game_screen(game, self.host, ask.address)


def _explained(error: Exception) -> str:
    if isinstance(error, RuleError):
        return with_tip(Line(str(error), topic=error.reason))
    if isinstance(error, Problem | Misread):
        return str(error)
    if isinstance(error, OSError):
        return _("The games' folder cannot be used: {cause}. Put that right, then try again.").format(
            cause=cause_of(error)
        )
    traceback.print_exception(error)
    return home.own_fault(type(error).__name__)

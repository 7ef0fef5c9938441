"""An ask into a reply. The server and the browser's engine both end here, and nothing else differs between them."""

import traceback
from dataclasses import replace
from datetime import datetime
from functools import reduce
from typing import Any

from referee.errors import BadAnswerError, UserFacingError, cause_of
from referee.history import (
    Entry,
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
from referee.words.daily import par
from referee.words.lines import Line
from referee.words.text import printable
from referee.words.transfer import export_holds
from referee.words.verdict import unlikely_total
from webapp import level_pages, links
from webapp.exchange import Ask, Host, Reply, Screen
from webapp.games.players import my_first_name_in, player_in, save_my_first_name
from webapp.games.recording import RECORD, record_in
from webapp.games.shelf import Shelf, key_of, turn_of
from webapp.games.taps import on_a_page, tapped
from webapp.history_pages import ACTS, HistoryPages
from webapp.jobs import Jobs, StillWorkingError
from webapp.pages import Visit, show_page
from webapp.parts.frame import popup
from webapp.parts.level_fields import OWN_LEVEL
from webapp.parts.lines import in_a_breath, with_tip
from webapp.screens import home, new_game
from webapp.screens.game import game_screen
from webapp.screens.game_popups import game_popup
from webapp.screens.joining import JOIN, join_popup, round_reached
from webapp.screens.table_frame import Draft, OpenGame

# With one of these, a refusal leaves the screen as it is.
_STAYING = ("look", "export", "make", "get", "fill", OWN_LEVEL, links.CHALLENGE_DEAL)


class App:
    """One ask at a time: the language in use is the whole process's."""

    def __init__(self, host: Host) -> None:
        self.host = host
        self.shelf, self.jobs = Shelf(), Jobs()
        self.history_pages = HistoryPages(host, self.shelf)

    def answer(self, ask: Ask) -> Reply:
        with using_language(ask.language):
            stays = ask.acts
            try:
                given = ask.fields
                stays = stays or given.has_any(_STAYING)
                fields = links.understood(given)
                return self._act(ask, fields) if ask.acts else self._show(ask, fields)
            except StillWorkingError:
                return Reply(again=True)
            except Exception as error:
                message = printable(_explained(error))
            return Reply(notice=message) if stays else Reply(home.trouble(message))

    def answer_json(self, document: Any) -> dict[str, Any]:
        ask = Ask.from_json(document)
        return self.answer(ask).json(ask.language)

    def _act(self, ask: Ask, fields: QueryFields) -> Reply:
        if "exported" in fields:
            return self._exported(ask, fields)
        if RECORD in fields or ("start" in fields and fields["mode"] == Mode.RECORDED):
            return self._record(ask, fields)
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

    def _exported(self, ask: Ask, fields: QueryFields) -> Reply:
        """The page says that an export has left it, and is shown again as it now stands."""
        history = self.shelf.listed()
        if moment := parse_timestamp(fields["exported"]):
            note_export(history, min(moment, datetime.now().astimezone()))
        return self._show(ask, fields.without(["exported"]))._replace(notice=export_holds(len(history.games)))

    def _join(self, ask: Ask, game: Autosave, typed: str) -> Reply:
        try:
            table = on_a_page(game.table).choose(" ".join([CARDS, *map(str, guests_in(typed))]))
        except (BadAnswerError, RuleError) as error:
            return Reply(popup=popup(*join_popup(typed, str(error)), self._open(game.file, game.table).fields))
        return self._played(ask, game, table)

    def _played(self, ask: Ask, game: Autosave, table: Table) -> Reply:
        if table.as_saved() == game.table.as_saved():  # a step of a move, not saved
            return Reply(self._screen(ask, game.file, table))
        kept = game.save_table(table)
        if not kept.changed:
            return Reply(notice=in_a_breath(kept.lines))
        return Reply(self._screen(ask, game.file, game.table), notice=in_a_breath(kept.lines))

    def _start(self, ask: Ask, fields: QueryFields) -> Reply:
        setup, brief = setup_in(fields), is_brief(fields)
        # The site offers the deal of the day before it has read the history, and an offer can be left open.
        if DAILY in fields and (played := game_on_deal(self.shelf.listed().games_of(setup.player), setup)):
            return self._reopened(ask, played)
        level_pages.keep_if_named(fields)
        if setup.lacks_a_seed:
            setup = setup._replace(seed=random_seed())
        table = on_a_page(Table.new(setup, brief and not setup.tutorial))
        # The site shows the setup before its engine has come, and then tells what was tapped meanwhile.
        save = Save.new(reduce(Table.choose, fields.all("then"), table))
        if player_in(fields):
            save_my_first_name(self.shelf.listed(), fields)
        game = self.shelf.opened(start_game(save))
        return Reply(self._screen(ask, game.file, game.table))

    def _record(self, ask: Ask, fields: QueryFields) -> Reply:
        """Take a new record's form, or a line of its scoring. The game is only stored once it has its result."""
        history, doubt = self.shelf.listed(), ""
        if "draft" in fields:
            form = QueryFields.of(fields[RECORD].removeprefix("?"))
            save = save_format.decode(fields["draft"])
            save = save.with_table(tapped(save.table, fields))
        else:
            form, save = fields.without([RECORD, "start"]), record_in(fields)
            my_first_name_in(history, form)  # A name is refused now, rather than after the scoring.
            if (total := save.table.setup.maurice) and not save.table.view.finished:
                doubt = unlikely_total(save.table.setup.level, total)
        if not save.table.view.finished:
            draft = Draft(query(form.pairs()), save_format.encode(save).decode())
            game = OpenGame("", "", on_a_page(save.table), draft=draft)
            return Reply(game_screen(game, self.host, ask.address), notice=doubt)
        save_my_first_name(history, form)
        stored = self.shelf.opened(start_game(save))
        return Reply(self._screen(ask, stored.file, stored.table))

    def _show(self, ask: Ask, fields: QueryFields) -> Reply:
        visit = Visit(self.host, self.shelf, self.jobs, ask, fields)
        if fields["fill"] == JOIN:
            return Reply(part=round_reached(fields["cards"]))
        if "fill" in fields:
            return self._par(fields["game"]) if fields["fill"] == "par" else level_pages.figures(fields)
        if OWN_LEVEL in fields:
            return level_pages.popup(fields)
        if "export" in fields:
            return self.history_pages.export(fields["export"])
        if "page" in fields:
            return show_page(fields["page"], visit)
        if "game" in fields:
            return self._game(ask, fields)
        if links.offers_a_game(fields):
            setup = setup_in(fields)
            return show_page("record", visit) if setup.mode is Mode.RECORDED else self._offer(ask, setup, fields)
        games = self.shelf.listed().games
        last = last_played(games)
        if last and last.is_under_way and last.is_played_here:
            return self._reopened(ask, last)
        return Reply(home.home(self.host, latest_unfinished(games)))

    def _offer(self, ask: Ask, setup: Setup, fields: QueryFields) -> Reply:
        """Offer the game that a link describes. The deal of the day's own link opens today's game, if there is one."""
        history = self.shelf.listed()
        played = game_on_deal(history.games_of(setup.player), setup) if is_daily(setup.seed) else None
        if played and DAILY in fields:
            return self._reopened(ask, played)
        is_remembered = "brief" not in fields and setup.inherits_brief_style
        brief = last_game_was_brief(history.games) if is_remembered else is_brief(fields)
        who = level_pages.who_in(history, fields)
        if DAILY in fields and setup.mode in (Mode.DEALT, Mode.FULL):
            return Reply(new_game.daily_offer(setup, brief, who))
        return Reply(new_game.offer(setup, brief, who, key_of(played) if played and played.round else ""))

    def _reopened(self, ask: Ask, entry: Entry) -> Reply:
        game, notices = self.shelf.game(key_of(entry), entry)
        return self._resumed(ask, game.file, notices)

    def _par(self, key: str) -> Reply:
        table = self.shelf.game(key)[0].table
        setup = table.setup
        if not (setup.seed and table.view.finished):  # An undo came first.
            return Reply()
        return Reply(part=par(self.jobs.result(("par", setup), lambda: bot_game(setup))))

    def _game(self, ask: Ask, fields: QueryFields) -> Reply:
        entry = None if "look" in fields else self.shelf.entry(fields["game"])
        # Of several copies, the one that is open must stay open.
        game, told = self.shelf.game(fields["game"], None if entry and entry.copies else entry)
        is_looking = "look" in fields and fields["turn"] == turn_of(game.file)
        if is_looking and (seen := game_popup(self._open(game.file, game.table.as_saved()), fields["look"], fields)):
            return Reply(popup=seen)
        return self._resumed(ask, game.file, told)

    def _resumed(self, ask: Ask, file: SaveFile, told: list[Line]) -> Reply:
        return Reply(self._screen(ask, file, on_a_page(file.save.table).retold()), notice=in_a_breath(told))

    def _open(self, file: SaveFile, table: Table) -> OpenGame:
        return OpenGame(key_of(file), turn_of(file), on_a_page(table))

    def _screen(self, ask: Ask, file: SaveFile, table: Table) -> Screen:
        game = self._open(file, table)
        if table.view.finished:
            history = self.shelf.listed()
            is_later_try = history.is_later_try(file.save.id)
            game = replace(
                game,
                bg_stats=bg_stats_link(file.save, is_later_try),
                next_games=next_games(history, file.save),
                not_exported=count_not_exported(history),
                is_later_try=is_later_try,
            )
        return game_screen(game, self.host, ask.address)


def _explained(error: Exception) -> str:
    if isinstance(error, RuleError):
        return with_tip(Line(str(error), topic=error.reason))
    if isinstance(error, UserFacingError | BadAnswerError):
        return str(error)
    if isinstance(error, OSError):
        return _("The games' folder cannot be used: {cause}. Put that right, then try again.").format(
            cause=cause_of(error)
        )
    traceback.print_exception(error)
    return home.own_fault(type(error).__name__)

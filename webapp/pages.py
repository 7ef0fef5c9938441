"""The pages that a link can name, as in `?page=history`."""

from collections.abc import Callable
from typing import NamedTuple

from referee.errors import BadArgumentError
from referee.history import latest_unfinished
from referee.links.fields import QueryFields
from referee.locale import _, language
from referee.rules.ladder_levels import LADDER_LEVELS
from referee.rules.setup import Mode, Setup
from referee.seeds import parse_player_name
from referee.steps import Steps
from referee.table.review import review_in_steps
from webapp import level_pages, links
from webapp.exchange import HtmlScreen, PythonRuntime, Request, Response
from webapp.games.store import GameStore, key_of, turn_of
from webapp.history_pages import HistoryPages
from webapp.jobs import PausedJobs, StillWorkingError
from webapp.parts.level_fields import LevelOptions
from webapp.parts.players import PlayerPickerOptions
from webapp.screens import home, new_game
from webapp.screens.entry import record_form
from webapp.screens.help import help_screen
from webapp.screens.review import review_page
from webapp.screens.rules import rules_screen


class RequestContext(NamedTuple):
    """All that a page's handler needs: the request, and the application's state."""

    host: PythonRuntime
    game_store: GameStore
    jobs: PausedJobs
    request: Request
    fields: QueryFields

    @property
    def history_pages(self) -> HistoryPages:
        return HistoryPages(self.host, self.game_store)


class PageHandler(NamedTuple):
    """The handler of one named page.

    `early` renders it as a newcomer finds it, for the site to show while its engine loads.
    """

    show: Callable[[RequestContext], Response]
    early: Callable[[PythonRuntime], HtmlScreen] | None = None


def show_page(name: str, context: RequestContext) -> Response:
    """Return the response of the page with that name. Raises BadArgumentError if there is none."""
    if name not in PAGES:
        raise BadArgumentError(_("There is no page “{name}”. Check the link.").format(name=name[:40]))
    return PAGES[name].show(context)


def _static_page(screen: Callable[[PythonRuntime], HtmlScreen]) -> PageHandler:
    """Return the handler of a page that depends on neither the request nor the history."""
    return PageHandler(lambda context: Response(screen(context.host)), screen)


def _show_home(context: RequestContext) -> Response:
    return Response(home.home_screen(context.host, latest_unfinished(context.game_store.read_history().games)))


def _first_game_form(_host: PythonRuntime) -> HtmlScreen:
    """Render the New game form for someone who has no history."""
    form = new_game.new_game_screen(
        Setup(Mode.DEALT, LADDER_LEVELS[0].level, None), False, PlayerPickerOptions(), LevelOptions()
    )
    return form._replace(address=links.page("new"))


def _show_record_form(context: RequestContext) -> Response:
    history = context.game_store.read_history()
    return Response(
        record_form(
            context.fields, level_pages.player_options(history, context.fields), level_pages.level_options(history)
        )
    )


def _show_history(context: RequestContext) -> Response:
    return context.history_pages.history(parse_player_name(context.fields["player"]), "all" in context.fields)


def _show_rules(context: RequestContext) -> Response:
    game = context.fields["game"]
    return Response(rules_screen(context.fields["q"], game, context.game_store.rules_of(game)))


def _show_review(context: RequestContext) -> Response:
    """Show a game's review, or only its opening while the bot works on the rest."""
    file = context.game_store.game(context.fields["game"])[0].file
    table, key = file.save.table, ("review", key_of(file), turn_of(file))
    is_under_way = key in context.jobs
    try:
        review = context.jobs.result(key, lambda: review_in_steps(table))
    except StillWorkingError:
        return Response(None if is_under_way else review_page(table, None, key_of(file)), again=True)
    return Response(review_page(table, review, key_of(file)))


def _show_print(context: RequestContext) -> Response:
    """Show the print form or the list of its PDFs, or return a PDF or a ZIP to download."""
    from webapp import printing  # The site fetches reportlab later, so that a game need not wait for it.
    from webapp.screens.print_kit import print_files, print_form

    fields, usual_paper = context.fields, context.request.paper
    form_values = printing.print_form_in(fields) if "paper" in fields else printing.PrintForm(language(), usual_paper)
    if not ("paper" in fields and fields.has_any(("get", "make"))):
        return Response(
            print_form(form_values, usual_paper, level_pages.level_options(context.game_store.read_history()))
        )

    def work() -> Steps[tuple[printing.PrintForm, list[printing.PrintedFile]]]:
        """Make the PDFs. Return the form too, since a made-up seed differs each time that the fields are read."""
        return form_values, (yield from printing.make_pdfs_in_steps(form_values))

    form, files_made = context.jobs.result(("print", language(), context.request.query), work)
    if "make" in fields and "get" not in fields:
        return Response(print_files(form, files_made))
    files = {str(number): each.file for number, each in enumerate(files_made)}
    return Response(file=files.get(fields["get"]) or printing.zip_pdfs(form, files_made))


PAGES = {
    "home": PageHandler(_show_home),
    "new": PageHandler(
        lambda context: Response(level_pages.new_game_form(context.game_store.read_history(), context.fields)),
        _first_game_form,
    ),
    "record": PageHandler(_show_record_form),
    "history": PageHandler(_show_history),
    "entry": PageHandler(lambda context: context.history_pages.entry(context.fields["game"])),
    "challenge": PageHandler(lambda context: context.history_pages.challenge(context.request, context.fields)),
    "review": PageHandler(_show_review),
    "rules": PageHandler(_show_rules, lambda _host: rules_screen("", "")),
    "guide": _static_page(lambda _host: help_screen()),
    "about": _static_page(home.about_screen),
    "print": PageHandler(_show_print),
}

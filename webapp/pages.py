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
from webapp.exchange import Ask, Host, Reply, Screen
from webapp.games.shelf import Shelf, key_of, turn_of
from webapp.history_pages import HistoryPages
from webapp.jobs import Jobs, StillWorkingError
from webapp.parts.level_fields import Choices
from webapp.parts.who import Who
from webapp.screens import home, new_game
from webapp.screens.entry import record_form
from webapp.screens.guide import help_screen
from webapp.screens.review import review_page
from webapp.screens.rules import rules_screen


class PageContext(NamedTuple):
    """All that a page's handler needs: the request, and the application's state."""

    host: Host
    shelf: Shelf
    jobs: Jobs
    request: Ask
    fields: QueryFields

    @property
    def history_pages(self) -> HistoryPages:
        return HistoryPages(self.host, self.shelf)


class Page(NamedTuple):
    """The handler of one named page.

    `early` renders it as a newcomer finds it, for the site to show while its engine loads.
    """

    show: Callable[[PageContext], Reply]
    early: Callable[[Host], Screen] | None = None


def show_page(name: str, context: PageContext) -> Reply:
    """Return the response of the page with that name. Raises BadArgumentError if there is none."""
    if name not in PAGES:
        raise BadArgumentError(_("There is no page “{name}”. Check the link.").format(name=name[:40]))
    return PAGES[name].show(context)


def _static_page(screen: Callable[[Host], Screen]) -> Page:
    """Return the handler of a page that depends on neither the request nor the history."""
    return Page(lambda context: Reply(screen(context.host)), screen)


def _show_home(context: PageContext) -> Reply:
    return Reply(home.home_screen(context.host, latest_unfinished(context.shelf.listed().games)))


def _first_game_form(_host: Host) -> Screen:
    """Render the New game form for someone who has no history."""
    form = new_game.new_game_screen(Setup(Mode.DEALT, LADDER_LEVELS[0].level, None), False, Who(), Choices())
    return form._replace(address=links.page("new"))


def _show_record_form(context: PageContext) -> Reply:
    history = context.shelf.listed()
    return Reply(
        record_form(
            context.fields, level_pages.player_options(history, context.fields), level_pages.level_options(history)
        )
    )


def _show_history(context: PageContext) -> Reply:
    return context.history_pages.history(parse_player_name(context.fields["player"]), "all" in context.fields)


def _show_rules(context: PageContext) -> Reply:
    game = context.fields["game"]
    return Reply(rules_screen(context.fields["q"], game, context.shelf.rules_of(game)))


def _show_review(context: PageContext) -> Reply:
    """Show a game's review, or only its opening while the bot works on the rest."""
    file = context.shelf.game(context.fields["game"])[0].file
    table, key = file.save.table, ("review", key_of(file), turn_of(file))
    is_under_way = key in context.jobs
    try:
        review = context.jobs.result(key, lambda: review_in_steps(table))
    except StillWorkingError:
        return Reply(None if is_under_way else review_page(table, None, key_of(file)), again=True)
    return Reply(review_page(table, review, key_of(file)))


def _show_print(context: PageContext) -> Reply:
    """Show the print form or the list of its PDFs, or return a PDF or a ZIP to download."""
    from webapp import printing  # The site fetches reportlab later, so that a game need not wait for it.
    from webapp.screens.print_kit import print_files, print_form

    fields, usual_paper = context.fields, context.request.paper
    form_values = printing.print_form_in(fields) if "paper" in fields else printing.PrintForm(language(), usual_paper)
    if not ("paper" in fields and fields.has_any(("get", "make"))):
        return Reply(print_form(form_values, usual_paper, level_pages.level_options(context.shelf.listed())))

    def work() -> Steps[tuple[printing.PrintForm, list[printing.PrintedFile]]]:
        """Make the PDFs. Return the form too, since a made-up seed differs each time that the fields are read."""
        return form_values, (yield from printing.make_pdfs_in_steps(form_values))

    form, files_made = context.jobs.result(("print", language(), context.request.query), work)
    if "make" in fields and "get" not in fields:
        return Reply(print_files(form, files_made))
    files = {str(number): each.file for number, each in enumerate(files_made)}
    return Reply(file=files.get(fields["get"]) or printing.zip_pdfs(form, files_made))


PAGES = {
    "home": Page(_show_home),
    "new": Page(
        lambda context: Reply(level_pages.new_game_form(context.shelf.listed(), context.fields)), _first_game_form
    ),
    "record": Page(_show_record_form),
    "history": Page(_show_history),
    "entry": Page(lambda context: context.history_pages.entry(context.fields["game"])),
    "challenge": Page(lambda context: context.history_pages.challenge(context.request, context.fields)),
    "review": Page(_show_review),
    "rules": Page(_show_rules, lambda _host: rules_screen("", "")),
    "guide": _static_page(lambda _host: help_screen()),
    "about": _static_page(home.about_screen),
    "print": Page(_show_print),
}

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
from webapp.screens.guide import guide
from webapp.screens.review import review_page
from webapp.screens.rules import rules


class Visit(NamedTuple):
    host: Host
    shelf: Shelf
    jobs: Jobs
    ask: Ask
    fields: QueryFields

    @property
    def history_pages(self) -> HistoryPages:
        return HistoryPages(self.host, self.shelf)


class Page(NamedTuple):
    """`early` draws it as a newcomer finds it. The site shows that while its engine loads."""

    show: Callable[[Visit], Reply]
    early: Callable[[Host], Screen] | None = None


def show_page(name: str, visit: Visit) -> Reply:
    if name not in PAGES:
        raise BadArgumentError(_("There is no page “{name}”. Check the link.").format(name=name[:40]))
    return PAGES[name].show(visit)


def _always_the_same(screen: Callable[[Host], Screen]) -> Page:
    return Page(lambda visit: Reply(screen(visit.host)), screen)


def _home(visit: Visit) -> Reply:
    return Reply(home.home(visit.host, latest_unfinished(visit.shelf.listed().games)))


def _first_game(_host: Host) -> Screen:
    form = new_game.new_game(Setup(Mode.DEALT, LADDER_LEVELS[0].level, None), False, Who(), Choices())
    return form._replace(address=links.page("new"))


def _record(visit: Visit) -> Reply:
    history = visit.shelf.listed()
    return Reply(record_form(visit.fields, level_pages.who_in(history, visit.fields), level_pages.choices(history)))


def _history(visit: Visit) -> Reply:
    return visit.history_pages.history(parse_player_name(visit.fields["player"]), "all" in visit.fields)


def _rules(visit: Visit) -> Reply:
    game = visit.fields["game"]
    return Reply(rules(visit.fields["q"], game, visit.shelf.rules_of(game)))


def _review(visit: Visit) -> Reply:
    file = visit.shelf.game(visit.fields["game"])[0].file
    table, key = file.save.table, ("review", key_of(file), turn_of(file))
    is_under_way = key in visit.jobs
    try:
        review = visit.jobs.result(key, lambda: review_in_steps(table))
    except StillWorkingError:
        return Reply(None if is_under_way else review_page(table, None, key_of(file)), again=True)
    return Reply(review_page(table, review, key_of(file)))


def _print(visit: Visit) -> Reply:
    from webapp import printing  # The site fetches reportlab later, so that a game need not wait for it.
    from webapp.screens.print_kit import print_files, print_form

    fields, usual_paper = visit.fields, visit.ask.paper
    filled = printing.print_form_in(fields) if "paper" in fields else printing.PrintForm(language(), usual_paper)
    if not ("paper" in fields and fields.has_any(("get", "make"))):
        return Reply(print_form(filled, usual_paper, level_pages.choices(visit.shelf.listed())))

    def work() -> Steps[tuple[printing.PrintForm, list[printing.Printed]]]:
        """Return the form too, since a seed that is made up differs each time that the fields are read."""
        return filled, (yield from printing.printed_in_steps(filled))

    form, made = visit.jobs.result(("print", language(), visit.ask.query), work)
    if "make" in fields and "get" not in fields:
        return Reply(print_files(form, made))
    files = {str(number): each.file for number, each in enumerate(made)}
    return Reply(file=files.get(fields["get"]) or printing.zipped(form, made))


PAGES = {
    "home": Page(_home),
    "new": Page(lambda visit: Reply(level_pages.form(visit.shelf.listed(), visit.fields)), _first_game),
    "record": Page(_record),
    "history": Page(_history),
    "entry": Page(lambda visit: visit.history_pages.entry(visit.fields["game"])),
    "challenge": Page(lambda visit: visit.history_pages.challenge(visit.ask, visit.fields)),
    "review": Page(_review),
    "rules": Page(_rules, lambda _host: rules("", "")),
    "guide": _always_the_same(lambda _host: guide()),
    "about": _always_the_same(home.about),
    "print": Page(_print),
}

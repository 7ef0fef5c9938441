"""The pages that a link can name, as in `?page=history`."""

from collections.abc import Callable
from typing import NamedTuple

from referee.errors import WrongCall
from referee.history import Climb, latest_unfinished
from referee.link_fields import Fields
from referee.locale import _, language
from referee.rules.rungs import RUNGS
from referee.rules.setup import Mode, Setup
from referee.seeds import given_player
from webapp import level_pages, links
from webapp.exchange import Ask, Host, Reply, Screen
from webapp.games.shelf import Shelf, key_of
from webapp.history_pages import HistoryPages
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
    ask: Ask
    fields: Fields

    @property
    def history_pages(self) -> HistoryPages:
        return HistoryPages(self.host, self.shelf)


class Page(NamedTuple):
    """`early` draws it as a newcomer finds it. The site shows that while its engine loads."""

    show: Callable[[Visit], Reply]
    early: Callable[[Host], Screen] | None = None


def show_page(name: str, visit: Visit) -> Reply:
    if name not in PAGES:
        raise WrongCall(_("There is no page “{name}”. Check the link.").format(name=name[:40]))
    return PAGES[name].show(visit)


def _always_the_same(screen: Callable[[Host], Screen]) -> Page:
    return Page(lambda visit: Reply(screen(visit.host)), screen)


def _home(visit: Visit) -> Reply:
    return Reply(home.home(visit.host, latest_unfinished(visit.shelf.listed().games)))


def _first_game(_host: Host) -> Screen:
    form = new_game.new_game(Setup(Mode.DEALT, RUNGS[0].level, None), False, Who(), Choices([], Climb()))
    return form._replace(address=links.page("new"))


def _record(visit: Visit) -> Reply:
    who = level_pages.who_in(visit.shelf.listed(), visit.fields)
    return Reply(record_form(visit.fields, who, level_pages.choices()))


def _history(visit: Visit) -> Reply:
    return visit.history_pages.history(given_player(visit.fields["player"]), "all" in visit.fields)


def _rules(visit: Visit) -> Reply:
    game = visit.fields["game"]
    return Reply(rules(visit.fields["q"], game, visit.shelf.rules_of(game)))


def _review(visit: Visit) -> Reply:
    file = visit.shelf.game(visit.fields["game"])[0].file
    return Reply(review_page(file.save.table, key_of(file)))


def _print(visit: Visit) -> Reply:
    from webapp import printing  # The site fetches reportlab later, so that a game need not wait for it.
    from webapp.screens.print_kit import print_files, print_form

    fields, usual_paper = visit.fields, visit.ask.paper
    filled = printing.print_form_in(fields) if "paper" in fields else printing.PrintForm(language(), usual_paper)
    if "paper" in fields and "get" in fields:
        files = {str(number): made.file for number, made in enumerate(printing.printed(filled))}
        return Reply(file=files.get(fields["get"]) or printing.zipped(filled))
    if "paper" in fields and "make" in fields:
        return Reply(print_files(filled, printing.printed(filled)))
    return Reply(print_form(filled, usual_paper, level_pages.choices()))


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

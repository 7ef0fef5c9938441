"""The games played, the records, and the way games go out and come in."""

from collections.abc import Sequence

from htpy import Node, a, b, button, dd, div, dl, dt, form, h2, input, label, li, p, small, span, ul

from referee.errors import Problem
from referee.locale import _
from referee.rules.setup import Setup
from referee.storage.entries import Entry
from referee.storage.folders import games_folder
from referee.storage.history import Record, records, troubles
from referee.words import history as words
from referee.words.lines import Kind, Line
from referee.words.names import level_name
from referee.words.setup import game_title
from referee.words.text import capital, printable
from webapp import links
from webapp.exchange import LARGEST_IMPORT, Host, Screen
from webapp.games.shelf import key_of
from webapp.parts.controls import hidden
from webapp.parts.frame import leaf
from webapp.parts.level_fields import ways_to_play
from webapp.parts.lines import in_a_breath, paragraphs
from webapp.parts.pictures import icon, unseen

_LISTED = 30


def history(
    host: Host, games: list[Entry], problems: list[Problem], every_game: bool, report: Sequence[Line] = ()
) -> Screen:
    """`report` is that of an import."""
    by_level, listed = records(games), games[::-1] if every_game else games[: -_LISTED - 1 : -1]
    body: Node = [
        bool(report) and div(".found")[paragraphs(report)],
        paragraphs(Line(printable(fault), Kind.ALARM) for fault in troubles(games, problems)),
        bool(by_level) and [h2[words.records_title()], map(_record, by_level)],
        h2[words.games_title()],
        form[ul(".games")[map(_entry, listed)]] if games else p[words.no_games()],
        len(listed) < len(games) and a(".plain", href=links.page("history", all="1"))[_("Show every game")],
        h2[_("Keeping your games")],
        _keeping(host),
        div(".choices.pairs")[
            bool(games) and form[button(".plain", name="export", value="all")[_("Export them all")]], _importer()
        ],
    ]
    return leaf("history", _("History"), body, links.page("history", all="1" * every_game), said=in_a_breath(report))


def _record(record: Record) -> Node:
    (_name, level), *figures = zip(words.record_header(), record.row, strict=True)
    return div(".record")[b[capital(level)], dl[[div[dt[name], dd[figure or "–"]] for name, figure in figures]]]


def _entry(game: Entry) -> Node:
    key, scores = key_of(game), "" if game.money is None else f"{game.money}F – "
    outcome = game.result.outcome if game.result else "open"
    about = [
        b[f"{capital(words.standing(game.result, game.finished, game.round))} · {scores}Maurice {game.maurice}F"],
        small[f"{game.started:%Y-%m-%d} · {_what(game.setup)}"],
    ]
    return li(class_=outcome)[
        a(href=links.query([("game", key)]))[span(".words")[about]],
        button(".round", name="export", value=key)[icon("exit"), unseen(_("Export this game"))],
    ]


def _what(setup: Setup) -> str:
    return (
        capital(level_name(setup.level)) if setup.tutorial else f"{ways_to_play()[setup.mode][1]} · {game_title(setup)}"
    )


def erasure_warning() -> Node:
    """static/page.js hides it once the browser has promised to keep the games."""
    text = _(
        "Your games are kept in this browser, which may erase them when it is short of room. Safari does so after "
        "seven days without a visit, unless the page is on your Home Screen. Export them to be safe."
    )
    return p(".aside.erasable")[text]


def _keeping(host: Host) -> Node:
    files = p[_("An exported game is an ordinary save: it opens on any other device, and in the terminal.")]
    if host.in_browser:
        return [erasure_warning(), p[_("Clearing the browser's data erases your games.")], files]
    return [
        p[_("The page and the terminal share their games, in this folder:")],
        p(".verbatim")[printable(str(games_folder()))],
        files,
    ]


def _importer() -> Node:
    picker = input(".unseen", type="file", multiple=True, data_largest=LARGEST_IMPORT)
    return form(method="post")[hidden([("import", "1")]), label(".plain")[picker, _("Import games")]]

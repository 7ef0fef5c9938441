"""The games played, the records, and the way games go out and come in."""

from collections.abc import Sequence

from htpy import Node, a, b, button, dd, details, div, dl, dt, form, h2, input, label, li, p, small, span, summary, ul

from referee import limits
from referee.errors import Problem
from referee.links import query
from referee.locale import _
from referee.storage.entries import Entry
from referee.storage.folders import games_folder
from referee.storage.history import Record, other_players, owner, records, troubles
from referee.words import history as words
from referee.words.lines import Kind, Line
from referee.words.names import level_name
from referee.words.ranking import ranking_title
from referee.words.review import review_title
from referee.words.saving import backup_advice
from referee.words.setup import game_title, mode_name
from referee.words.text import capital, printable
from webapp import links
from webapp.exchange import Host, Screen
from webapp.games.shelf import key_of
from webapp.parts.controls import hidden
from webapp.parts.frame import leaf
from webapp.parts.level_fields import player_field, ways_to_play
from webapp.parts.lines import in_a_breath, paragraphs
from webapp.parts.pictures import icon, unseen

_LISTED = 30


def history(
    host: Host, games: list[Entry], problems: list[Problem], every_game: bool, report: Sequence[Line] = ()
) -> Screen:
    """`report` is that of an import."""
    kept, forgotten = ([game for game in games if game.forgotten is is_out] for is_out in (False, True))
    listed = kept[::-1] if every_game else kept[: -_LISTED - 1 : -1]
    body: Node = [
        bool(report) and div(".found")[paragraphs(report)],
        paragraphs(Line(printable(fault), Kind.ALARM) for fault in troubles(games, problems)),
        _records(kept),
        h2[words.games_title()],
        form[ul(".games")[map(_entry, listed)]] if kept else p[words.no_games()],
        len(listed) < len(kept) and a(".plain", href=links.page("history", all="1"))[_("Show every game")],
        bool(forgotten) and details[summary[words.forgotten_title()], form[ul(".games")[map(_entry, forgotten)]]],
        div(".choices.pairs")[
            a(".plain", href=links.page("record"))[_("Record a game")],
            a(".plain", href=links.page("challenge"))[ranking_title()],
        ],
        h2[_("Keeping your games")],
        _keeping(host),
        div(".choices.pairs")[
            bool(games) and form[button(".plain", name="export", value="all")[_("Export them all")]], importer()
        ],
    ]
    return leaf("history", _("History"), body, links.page("history", all="1" * every_game), said=in_a_breath(report))


def _records(games: list[Entry]) -> Node:
    player = owner()
    by_level, others = records(games, player), other_players(games, player)
    name = form(".search", method="post")[
        player_field(player, _("Your name")), button(".plain", name="me", value="1")[_("Save")]
    ]
    theirs = [
        details[summary[words.records_title(other)], map(_record, records(games, other))] for other in others[:_LISTED]
    ]
    return [
        bool(by_level) and [h2[words.records_title(player)], map(_record, by_level)],
        bool(others) and [p(".aside")[words.others_left_out(others[:_LISTED])], theirs],
        bool(player or others) and name,
    ]


def _record(record: Record) -> Node:
    (_name, level), *figures = zip(words.record_header(), record.row, strict=True)
    return div(".record")[b[capital(level)], dl[[div[dt[name], dd[figure or "–"]] for name, figure in figures]]]


def _entry(game: Entry) -> Node:
    key = key_of(game)
    return li(class_=game.result.outcome if game.result else "open")[
        span(".nth")[game.number],
        a(href=query([("game", key)]))[_in_short(game)],
        button(".round", name="export", value=key)[icon("exit"), unseen(_("Export this game"))],
        a(".round", href=links.page("entry", game=key))[span(aria_hidden="true")["⋯"], unseen(game.title)],
    ]


def _in_short(game: Entry) -> Node:
    scores, setup = "" if game.money is None else f"{game.money}F – ", game.setup
    way = ways_to_play().get(setup.mode, ("", capital(mode_name(setup.mode))))[1]
    what = capital(level_name(setup.level)) if setup.tutorial else f"{way} · {game_title(setup)}"
    facts = filter(None, (f"{game.started:%Y-%m-%d}", printable(setup.player or ""), what))
    return span(".words")[b[f"{capital(game.standing)} · {scores}Maurice {game.maurice}F"], small[" · ".join(facts)]]


def entry_page(game: Entry) -> Screen:
    """What can be done with one game."""
    key = key_of(game)
    change = (
        ("restore", _("Put it back in the records")) if game.forgotten else ("forget", _("Leave it out of the records"))
    )
    buttons = [
        a(".strong", href=query([("game", key)]))[_("Open") if game.finished else _("Resume")],
        game.finished and a(".plain", href=links.page("review", game=key))[review_title()],
        button(".plain", name="export", value=key, formmethod="get")[_("Export this game")],
        not (game.finished or game.abandoned) and button(".plain", name="abandon", value=key)[_("Abandon this game")],
        button(".plain", name=change[0], value=key)[change[1]],
    ]
    body = [p[_in_short(game)], form(method="post")[div(".choices")[buttons]]]
    return leaf(
        "entry", _("Game {n}").format(n=game.number), body, links.page("entry", game=key), links.page("history")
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
        p[backup_advice(games_folder())],
        files,
    ]


def importer(then: str = "history") -> Node:
    picker = input(".unseen", type="file", multiple=True, data_largest=limits.IMPORT)
    return form(method="post")[hidden([("import", then)]), label(".plain")[picker, _("Import games")]]

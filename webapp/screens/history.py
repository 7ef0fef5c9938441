"""The games played, the records, and the way games go out and come in."""

from collections.abc import Sequence

from htpy import Node, a, b, button, dd, details, div, dl, dt, form, h2, input, label, li, p, small, span, summary, ul

from referee import limits
from referee.history.climb import climb_of, margins
from referee.history.entries import Entry
from referee.history.exports import last_export, not_exported
from referee.history.games import History
from referee.history.owner import likely_owner
from referee.history.records import Friend, Record, friends, my_games, records
from referee.links import query
from referee.locale import _
from referee.storage.folders import games_folder
from referee.storage.own_levels import own_levels
from referee.words import history as words
from referee.words.ladder import ladder_title
from referee.words.lines import Kind, Line
from referee.words.names import level_name
from referee.words.ranking import ranking_title
from referee.words.saving import backup_advice
from referee.words.setup import game_title, mode_name
from referee.words.text import capital, printable
from referee.words.transfer import last_exported
from webapp import links
from webapp.exchange import Host, Screen
from webapp.games.shelf import key_of
from webapp.parts.controls import hidden
from webapp.parts.frame import long_screen
from webapp.parts.ladder import ladder_to_look_at
from webapp.parts.level_fields import player_field, ways_to_play
from webapp.parts.lines import in_a_breath, paragraphs
from webapp.parts.pictures import icon, unseen
from webapp.screens.whose import whose_device

_LISTED = 30


def history_page(
    host: Host, history: History, every_game: bool, report: Sequence[Line] = (), questions: Node = None
) -> Screen:
    """`report` is that of an import or of a change, and `questions` follow from it."""
    games, others, owner = history.games, friends(history), likely_owner(history)
    kept, forgotten = ([game for game in games if game.forgotten is is_out] for is_out in (False, True))
    listed = kept[::-1] if every_game else kept[: -_LISTED - 1 : -1]
    climb, own = climb_of(mine := my_games(games)), own_levels()
    titles = {game.id: friend.title for friend in others for game in friend.games}

    def entries(those: list[Entry]) -> Node:
        return form[ul(".games")[[_entry(game, titles.get(game.id)) for game in those]]]

    body: Node = [
        bool(report) and div(".found")[paragraphs(report)],
        questions or (owner and form(method="post")[whose_device(owner)]),
        paragraphs(Line(printable(fault), Kind.ALARM) for fault in (*history.troubles, *own.troubles)),
        [_unsettled(game) for game in games if not game.is_settled][:_LISTED],
        _records(history, others),
        paragraphs(margins(mine)),
        details(open=bool(climb.beaten or climb.bent))[summary[ladder_title()], ladder_to_look_at(climb)],
        h2[words.games_title()],
        entries(listed) if kept else p[words.no_games()],
        len(listed) < len(kept) and a(".plain", href=links.page("history", all="1"))[_("Show every game")],
        bool(forgotten) and details[summary[words.forgotten_title()], entries(forgotten)],
        div(".choices.pairs")[
            a(".plain", href=links.page("record"))[_("Record a game")],
            a(".plain", href=links.page("challenge"))[ranking_title()],
        ],
        h2[_("Keeping your games")],
        _keeping(host),
        bool(games) and p(".strong")[last_exported(last_export(history), not_exported(history))],
        div(".choices.pairs")[
            bool(games or own.kept) and form[button(".plain", name="export", value="all")[_("Export them all")]],
            importer(),
        ],
    ]
    return long_screen(
        "history", _("History"), body, links.page("history", all="1" if every_game else ""), said=in_a_breath(report)
    )


def _unsettled(game: Entry) -> Node:
    return a(".plain.danger", href=links.page("entry", game=key_of(game)))[words.copies_differ(game.title)]


def _records(history: History, others: list[Friend]) -> Node:
    player, by_level = history.players.owner, records(my_games(history.games))
    name = form(".search", method="post")[
        player_field(player, _("Your name")), button(".plain", name="me", value="1")[_("Save")]
    ]
    left_out = p(".aside")[words.others_left_out([friend.title for friend in others])]
    return [
        bool(by_level) and [h2[words.records_title(player)], map(_record, by_level)],
        bool(player or history.games) and name,
        bool(others) and [left_out, map(_friend, others[-_LISTED:])],
    ]


def _friend(friend: Friend) -> Node:
    key = key_of(friend.games[0])
    buttons = [
        button(".plain", name="give", value=key)[_("Save the name")],
        button(".plain", name="claim", value=key)[_("These are my games")],
    ]
    naming = [hidden([("all", "1")]), player_field(friend.name, _("Player")), div(".choices.pairs")[buttons]]
    return details[
        summary[words.records_title(friend.title)], map(_record, records(friend.games)), form(method="post")[naming]
    ]


def _record(record: Record) -> Node:
    (_name, level), *figures = zip(words.record_header(), record.row, strict=True)
    return div(".record")[b[capital(level)], dl[[div[dt[name], dd[figure or "–"]] for name, figure in figures]]]


def _entry(game: Entry, friend: str | None) -> Node:
    key = key_of(game)
    return li(class_=game.result.outcome if game.result else "open")[
        span(".nth")[game.number],
        a(href=query([("game", key)]))[in_short(game, friend or (game.setup.player and game.player.name))],
        button(".round", name="export", value=key)[icon("exit"), unseen(_("Export this game"))],
        a(".round", href=links.page("entry", game=key))[span(aria_hidden="true")["⋯"], unseen(game.title)],
    ]


def in_short(game: Entry, player: str | None) -> Node:
    scores, setup = "" if game.money is None else f"{game.money}F – ", game.setup
    way = ways_to_play().get(setup.mode, ("", capital(mode_name(setup.mode))))[1]
    what = capital(level_name(setup.level)) if setup.tutorial else f"{way} · {game_title(setup)}"
    facts = filter(None, (f"{game.started:%Y-%m-%d}", printable(player or ""), what))
    scores = "" if game.lacks_his_total else f" · {scores}Maurice {game.maurice}F"
    return span(".words")[b[capital(game.standing) + scores], small[" · ".join(facts)]]


def erasure_warning() -> Node:
    """static/page.js hides it once the browser has promised to keep the games."""
    text = _(
        "Your games are kept in this browser, which may erase them when it is short of room. Safari does so after "
        "seven days without a visit. Export them to be safe. A page on the Home Screen is spared, but starts with no "
        "games: import yours there."
    )
    return p(".aside.erasable")[text]


def _keeping(host: Host) -> Node:
    files = p[
        _(
            "An export is your whole history, with your name and your own levels. "
            "It opens on any other device, and in the terminal."
        )
    ]
    if host.in_browser:
        return [erasure_warning(), p[_("Clearing the browser's data erases your games.")], files]
    return [
        p[_("The page and the terminal share their games, in this folder:")],
        p(".verbatim")[printable(str(games_folder()))],
        p[backup_advice(games_folder())],
        files,
    ]


def importer(then: str = "history", only: str = "") -> Node:
    picker = input(".unseen", type="file", multiple=True, data_largest=limits.IMPORT)
    return form(method="post")[hidden([("import", then), ("only", only)]), label(".plain")[picker, _("Import games")]]

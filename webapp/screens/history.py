"""The History screen: one player's records and games, with export and import."""

from collections.abc import Sequence

from htpy import (
    Node,
    a,
    b,
    button,
    dd,
    details,
    div,
    dl,
    dt,
    form,
    h2,
    input,
    label,
    li,
    nav,
    p,
    small,
    span,
    summary,
    ul,
)

from referee import limits
from referee.history import (
    History,
    HistoryEntry,
    LevelRecord,
    count_not_exported,
    ladder_progress,
    recent_margins_chart,
    records_of,
)
from referee.links.writing import query
from referee.locale import _, ngettext
from referee.storage.folders import games_folder
from referee.storage.own_levels import own_levels
from referee.words import history as words
from referee.words.ladder import ladder_title
from referee.words.lines import Line, LineStyle
from referee.words.names import level_name
from referee.words.ranking import ranking_title
from referee.words.saving import backup_advice
from referee.words.setup import game_title, mode_name
from referee.words.text import capital, printable
from referee.words.transfer import last_export_text
from webapp import links
from webapp.exchange import HtmlScreen, PythonRuntime
from webapp.games.store import key_of
from webapp.parts.controls import hidden
from webapp.parts.frame import long_screen
from webapp.parts.ladder import ladder_links
from webapp.parts.level_fields import ways_to_play
from webapp.parts.lines import joined_text, paragraphs
from webapp.parts.pictures import icon, screen_reader_text
from webapp.parts.players import name_field

_LISTED = 30
_MOST_PLAYERS_IN_SIGHT = 6


def history_page(
    host: PythonRuntime, history: History, asked: str | None, every_game: bool, report: Sequence[Line]
) -> HtmlScreen:
    """Show the games of the player who is `asked` for, or else mine. `report` says what an import or a change did."""
    # A link can name a player who has since been renamed.
    games, own = history.games_of_another(asked) or history.games_of(history.default_player), own_levels()
    player = None if not games or games[0].is_mine else games[0].player
    kept, forgotten = ([game for game in games if game.forgotten is is_out] for is_out in (False, True))
    listed, progress, records = (
        kept[::-1] if every_game else kept[: -_LISTED - 1 : -1],
        ladder_progress(games),
        records_of(games),
    )
    address = links.page("history", player=asked or "")
    body: Node = [
        div(".choices.trio")[
            a(".plain", href=links.page("record"))[_("Record a game")],
            form[button(".plain", name="export", value="all")[_("Export")]] if history.games or own.entries else None,
            import_button(_("Import")),
        ],
        bool(report) and div(".found")[paragraphs(report)],
        paragraphs(Line(printable(fault), LineStyle.ALARM) for fault in (*history.troubles, *own.troubles)),
        bool(history.other_players) and _player_picker(history, games),
        _other_player_forms(player, len(games)) if player else _my_name_form(history.owner.name),
        bool(records) and [h2[words.records_title(player or history.owner.name)], map(_record, records)],
        paragraphs(recent_margins_chart(games)),
        h2[words.games_title()],
        _game_list(listed) if kept else p[words.no_games_text()],
        len(listed) < len(kept) and a(".plain", href=f"{address}&all=1")[_("Show every game")],
        bool(forgotten) and details[summary[words.forgotten_title()], _game_list(forgotten)],
        details(open=bool(progress.beaten | progress.beaten_with_house_rules))[
            summary[ladder_title()], ladder_links(progress)
        ],
        a(".plain", href=links.page("challenge"))[ranking_title()],
        h2[_("Keeping your games")],
        _storage_advice(host),
        bool(history.games) and p(".strong")[last_export_text(history.owner.exported, count_not_exported(history))],
    ]
    return long_screen("history", _("History"), body, address + "&all=1" * every_game, announcement=joined_text(report))


def _player_picker(history: History, shown: list[HistoryEntry]) -> Node:
    """Draw a link to each player's games. Mine is left out while a guest's games are shown for lack of my own."""
    players = [] if history.default_player else [(words.me_title(history.owner.name), "", history.my_games)]
    players += [(words.player_title(name), name, games) for name, games in history.other_players.items()]
    picker = nav(".players", aria_label=_("Players"))[
        [
            a(".plain", href=links.page("history", player=name), aria_current=games is shown and "page")[title]
            for title, name, games in players
        ]
    ]
    return picker if len(players) <= _MOST_PLAYERS_IN_SIGHT else details[summary[_("Players")], picker]


def _my_name_form(name: str | None) -> Node:
    save = button(".plain", name="me", value="1")[_("Save")]
    return form(".search", method="post")[name_field(name, span[_("Your name")]), save]


def _other_player_forms(name: str, games: int) -> Node:
    """Render the forms that rename another player, or claim their games as mine."""
    rename = [
        hidden([(links.WHO, links.SOMEONE_ELSE)]),
        name_field(name, span[_("That player's name")]),
        button(".plain", name="rename", value=name)[_("Save")],
    ]
    action = ngettext("Add {n} game to my records", "Add {n} games to my records", games).format(n=games)
    claim = form(method="post")[button(".plain.danger", name="claim", value=name)[action]]
    return [form(".search", method="post")[rename], details[summary[_("Are these your own games?")], claim]]


def _record(record: LevelRecord) -> Node:
    """Render a player's record at one level."""
    (_name, level), *figures = zip(words.record_header(), record.row, strict=True)
    return div(".record")[b[capital(level)], dl[[div[dt[name], dd[figure or "–"]] for name, figure in figures]]]


def _game_list(games: list[HistoryEntry]) -> Node:
    return form[ul(".games")[map(_game_row, games)]]


def _game_row(game: HistoryEntry) -> Node:
    key = key_of(game)
    return li(class_=game.result.outcome if game.result else "open")[
        span(".nth")[game.number],
        a(href=query([("game", key)]))[game_summary(game)],
        button(".round", name="export", value=key)[icon("exit"), screen_reader_text(_("Export this game"))],
        a(".round", href=links.page("entry", game=key))[span(aria_hidden="true")["⋯"], screen_reader_text(game.title)],
    ]


def game_summary(game: HistoryEntry, player: str = "") -> Node:
    """Render a game in two lines: its result or state, then its date and setup."""
    scores, setup = "" if game.money is None else f"{game.money}F – ", game.setup
    way = ways_to_play().get(setup.mode, ("", capital(mode_name(setup.mode))))[1]
    what = capital(level_name(setup.level)) if setup.tutorial else f"{way} · {game_title(setup)}"
    facts = filter(
        None, (f"{game.started:%Y-%m-%d}", player, what, _("another copy differs") if game.other_copies else "")
    )
    scores = "" if game.lacks_maurice_total else f" · {scores}Maurice {game.maurice}F"
    return span(".words")[b[capital(game.standing) + scores], small[" · ".join(facts)]]


def erasure_warning() -> Node:
    """Render the warning that the browser may erase the games. static/page.js hides it once it has promised not to."""
    text = _(
        "Your games are kept in this browser, which may erase them when it is short of room. Safari does so after "
        "seven days without a visit. Export them to be safe. A page on the Home Screen is spared, but starts with no "
        "games: import yours there."
    )
    return p(".aside.erasable")[text]


def _storage_advice(host: PythonRuntime) -> Node:
    """Render where the games are kept, and how to back them up."""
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


def import_button(title: str, then: str = "history", only: str = "") -> Node:
    """Render the file picker that imports games. `then` is the page to show next, and `only` a challenge's seed."""
    picker = input(".unseen", type="file", multiple=True, data_largest=limits.IMPORT)
    return form(method="post")[hidden([("import", then), ("only", only)]), label(".plain")[picker, title]]

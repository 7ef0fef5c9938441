"""The result screen: who won and why, the scoring, what to play next, and what to share."""

from htpy import Node, a, button, div, h2, input, label, output, p, span, table, tbody, td, textarea, th, tr

from referee.links.writing import link_to, query, shareable_setup
from referee.locale import _
from referee.rules.real_moves import Fix
from referee.rules.scoring import Outcome, Result, ResultReason
from referee.rules.setup import Setup
from referee.seeds import is_daily
from referee.words import daily
from referee.words.history import player_title
from referee.words.ladder import rematch_title
from referee.words.lines import Line
from referee.words.result import ResultSummary
from referee.words.review import bot_is_playing_text, review_title
from referee.words.setup import game_title
from referee.words.sharing import bg_stats_title, shared_game_text
from referee.words.text import labelled
from referee.words.transfer import not_exported_text
from webapp import links
from webapp.exchange import HtmlScreen, PythonRuntime
from webapp.parts.lines import joined_text, paragraphs
from webapp.parts.pictures import art, icon
from webapp.screens import table_frame as frame
from webapp.screens.history import erasure_warning
from webapp.screens.table_frame import OpenGame

_SEVERAL = 3  # finished games that are in no export, from which a backup is offered


def result_screen(game: OpenGame, result: ResultSummary, host: PythonRuntime, address: str) -> HtmlScreen:
    """Render the result of a finished game. `address` is the page's own, for a link to share."""
    maurice_line, outcome = result.lines
    word, picture = _headline(game.scene.view.result)
    rows = [tr[th(scope="row")[name], td[f"{francs}F"]] for name, francs in result.money]
    is_fixed = any(isinstance(move, Fix) for move in game.scene.news.moves)
    has_maurice_total = game.setup.maurice != 0 or bool(rows)  # A game that is recorded as lost early needs no total.
    body = [
        is_fixed and p(".news")[joined_text(game.scene.news.lines)],
        p(class_=f"outcome {outcome.kind}")[outcome.text],
        result.decided and p[result.decided],
        game.setup.player and p(".aside")[labelled(_("Player"), player_title(game.setup.player))],
        _rematch_and_review_links(game),
        frame.back_to_lesson_button(game),
        _daily_result(game, host.public_address(address)),
        host.in_browser and game.not_exported >= _SEVERAL and _backup_offer(game.not_exported),
        rows and table(".money")[tbody[rows]],
        has_maurice_total and paragraphs([maurice_line]),
        _share_deal(game, host.public_address(address)),
        game.bg_stats and a(".plain", href=game.bg_stats, target="_blank", rel="noreferrer")[bg_stats_title()],
        host.in_browser and erasure_warning(),
    ]
    board = div(".cloth.ending")[art("cameos/maurice"), h2[word], art(picture)]
    announcement = joined_text(
        [*game.scene.news.lines, outcome, Line(result.decided), *([maurice_line] if has_maurice_total else [])]
    )
    return frame.framed_screen(
        game, "over", result.title, board, div(".story")[div[body]], _next_game(game), announcement
    )


def _backup_offer(games: int) -> Node:
    """Render the offer to export, with the number of games that are in no export."""
    save = button(".plain", name="export", value="backup", formmethod="get")[_("Save or share an export")]
    return div(".found")[p[not_exported_text(games)], save]


def _headline(result: Result | None) -> tuple[str, str]:
    """Return the headline and the picture for a result."""
    if result is None:
        return _("The end"), "scenes/count"
    if result.outcome is not Outcome.LOSS:
        return _("Victory") if result.outcome is Outcome.WIN else _("A draw"), "scenes/wages"
    pictures = {
        ResultReason.POLICE: "scenes/station",
        ResultReason.MONEY: "scenes/tunnel",
        ResultReason.WAGES: "scenes/exit",
    }
    return _("Defeat"), pictures.get(result.reason, "scenes/corpses")


def _rematch_and_review_links(game: OpenGame) -> Node:
    again = game.next_games and game.next_games.rematch
    return div(".choices.pairs" if again else ".choices")[
        again and a(".plain", href=_link(game, again))[icon("return"), rematch_title()],
        a(".plain", href=links.page("review", game=game.key))[icon("stab"), review_title()],
    ]


def _next_game(game: OpenGame) -> Node:
    """Render the red button. It leads to the New game form, where the ladder shows what this game has changed."""
    assert game.next_games
    return a(".main", href=_link(game, game.next_games.next, ("page", "new")))[game.next_games.next_title]


def _link(game: OpenGame, setup: Setup, *more: tuple[str, str]) -> str:
    """Return the link to another game, with this one's style."""
    player = [("player", setup.player)] if setup.player else []
    return query([*more, *links.game_pairs(setup, game.scene.brief), *player])


def _daily_result(game: OpenGame, site: str) -> Node:
    """Render the bot's score and the result to share, for a deal of the day.

    The bot's game takes seconds on a phone, so its score is filled in later.
    """
    setup, view = game.setup, game.scene.view
    if not (view.result and is_daily(setup.seed)):
        return None
    shared = shareable_setup(setup, view)
    link = [site + link_to(shared)] if site and shared else []
    line = " ".join([daily.line_to_share(setup, view, game.is_later_try), *link])
    return [
        game.is_later_try and p[daily.later_try_note()],
        output(".found", data_fill="par")[bot_is_playing_text()],
        div(".share")[
            label(".field")[span[daily.share_line_heading()], _readonly_text(line)], _share_button(_("Share my result"))
        ],
    ]


def _share_deal(game: OpenGame, site: str) -> Node:
    """Render the offer to share the deal.

    Without a published site, the friend gets what a link would hold, to paste into their own Maurice.
    """
    view = game.scene.view
    if not (setup := shareable_setup(game.setup, view)):
        return None
    if site:
        field: Node = input(readonly=True, value=site + link_to(setup), data_link=True)
    else:
        text = _("{game}. Paste this message into Maurice, in place of a seed: {link}")
        field = _readonly_text(text.format(game=game_title(setup), link=link_to(setup)))
    # static/files.js only shows the field to a browser that can neither share nor copy.
    to_copy = label(".field", hidden=True)[span[_("Copy this:")], field]
    return div(".share")[p[shared_game_text(game.setup, setup, view)], to_copy, _share_button(_("Share the deal"))]


def _readonly_text(text: str) -> Node:
    return textarea(readonly=True, rows=3)[text]


def _share_button(title: str) -> Node:
    return button(".plain", type="button", data_share=True)[title]

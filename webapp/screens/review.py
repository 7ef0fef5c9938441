"""The review of a finished game."""

from htpy import Node, a, div

from referee.links.writing import query
from referee.locale import _
from referee.table.review import Review, opening_lines, review_lines
from referee.table.table import Table
from referee.words.lines import Line, LineStyle
from referee.words.result import summarise_result
from referee.words.review import bot_is_playing_text, review_title
from referee.words.setup import game_title
from webapp import links
from webapp.exchange import HtmlScreen
from webapp.parts.frame import long_screen
from webapp.parts.lines import paragraphs


def review_page(table: Table, review: Review | None, game: str) -> HtmlScreen:
    """Draw a review, or with None, its opening while the bot works on the rest. `game` is the key of its game."""
    lines = review_lines(review) if review else [*opening_lines(table), Line(bot_is_playing_text(), LineStyle.STRONG)]
    opening = [Line(game_title(table.setup), LineStyle.STRONG), summarise_result(table.view).lines[-1]]
    ways = [
        a(".plain", href=links.page("rules", q=_("Strategy"), game=game))[_("Strategy")],
        a(".strong", href=links.page("new"))[_("New game")],
    ]
    body: Node = [paragraphs([*opening, *lines]), div(".choices.pairs")[ways]]
    return long_screen("review", review_title(), body, links.page("review", game=game), query([("game", game)]))

"""The Rules screen: a search, and every topic."""

from htpy import Node, button, details, div, form, label, p, summary

from printkit.components.illustrations import topic_picture
from referee.errors import BadAnswerError
from referee.links.writing import query
from referee.locale import _
from referee.rules.house_rules import DEFAULT_RULES, Rules
from referee.table.search import article_by_id, search
from referee.words.lines import Line
from referee.words.reference import Article
from referee.words.rulebook import TOPICS
from webapp import links
from webapp.exchange import HtmlScreen
from webapp.parts.controls import exact_text, hidden
from webapp.parts.frame import long_screen
from webapp.parts.lines import joined_text, paragraphs
from webapp.parts.pictures import art, screen_reader_text

_TABLES = {
    "words": "icons/card",
    "strategy": "icons/stab",
    "annexes": "annexes/chapel",
    "levels": "icons/police",
    "ladder": "icons/marker",
    "cards": "icons/many",
    "house-rules": "icons/annex",
    "rulings": "icons/when-always",
}


def rules_screen(question: str, game: str, in_force: Rules = DEFAULT_RULES) -> HtmlScreen:
    """Render the Rules screen. `game` is the key of the game to go back to, if any, and `in_force` are its rules."""
    field = form(".search", role="search")[
        hidden([("page", "rules"), ("game", game)] if game else [("page", "rules")]),
        label(".field")[
            screen_reader_text(_("A question, a rule or a card")),
            exact_text("q", question, "search", _("A question, a rule or a card")),
        ],
        button(".strong")[_("Search")],
    ]
    found, announcement = _search_results(question, in_force) if question.strip() else (None, "")
    chapters = {id: topic_picture(id) for id in TOPICS} | _TABLES
    body = [field, found, [_chapter(article_by_id(id, in_force), picture) for id, picture in chapters.items()]]
    way_back = query([("game", game)]) if game else ""
    return long_screen("rules", _("Rules"), body, links.page("rules", q=question, game=game), way_back, announcement)


def _search_results(question: str, in_force: Rules) -> tuple[Node, str]:
    """Search the rules, and return the answer as HTML and as text for a screen reader."""
    try:
        found = search(question, in_force)
    except BadAnswerError as miss:
        return div(".found")[p(".alarm")[str(miss)]], str(miss)
    others: Node = [_chapter(entry._replace(title=entry.title_and_opening)) for entry in found.others]
    if found.best and found.others:
        others = [p(".aside")[_("See also")], map(_chapter, found.others)]
    announcement = joined_text(line for line in found.answer[:2] if isinstance(line, Line))
    return div(".found")[paragraphs(found.answer), others], announcement


def _chapter(entry: Article, picture: str = "") -> Node:
    """Render a topic of the rules, folded under its title."""
    return details[summary[picture and art(picture), entry.title], paragraphs(entry.answer(in_full=True)[1:])]

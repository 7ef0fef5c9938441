"""The rules: a search, and every topic."""

from htpy import Node, button, details, div, form, label, p, summary

from printkit.components.illustrations import topic_picture
from referee.errors import Misread
from referee.locale import _
from referee.words.lines import Line
from referee.words.rulebook import TOPICS
from referee.words.search import look_up
from webapp import links
from webapp.exchange import Screen
from webapp.parts.controls import exact_text, hidden
from webapp.parts.frame import leaf
from webapp.parts.lines import in_a_breath, paragraphs
from webapp.parts.pictures import art, unseen


def rules(asked: str, game: str) -> Screen:
    """`game` is the key of the one to go back to, if any."""
    search = form(".search", role="search")[
        hidden([("page", "rules"), *[("game", game)] * bool(game)]),
        label(".field")[unseen(_("A rule or a card")), exact_text("q", asked, "search", _("A rule or a card"))],
        button(".strong")[_("Search")],
    ]
    found, said = _found(asked) if asked.strip() else (None, "")
    chapters = [(topic.title, topic_picture(id), id, 1) for id, topic in TOPICS.items()] + [
        (_("Levels"), "icons/police", "levels", 0),
        (_("Cards"), "icons/many", "cards", 0),
        (_("House rules"), "icons/annex", "house rules", 0),
        (_("Rulings"), "icons/when-always", "rulings", 0),
    ]
    body = [search, found, [_chapter(*chapter) for chapter in chapters]]
    way_back = links.query([("game", game)]) if game else ""
    return leaf("rules", _("Rules"), body, links.page("rules", q=asked, game=game), way_back, said)


def _found(asked: str) -> tuple[Node, str]:
    try:
        answer = look_up(asked)
    except Misread as miss:
        return div(".found")[p(".alarm")[str(miss)]], str(miss)
    return div(".found")[paragraphs(answer)], in_a_breath(line for line in answer[:2] if isinstance(line, Line))


def _chapter(title: str, picture: str, word: str, titles: int) -> Node:
    """`titles` is how many of the answer's first lines only repeat the title."""
    return details[summary[art(picture), title], paragraphs(look_up(word)[titles:])]

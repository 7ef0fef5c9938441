"""The Help screen. tools/gallery.py makes its pictures."""

from typing import NamedTuple

from htpy import Node, a, div, h2, img

from referee.locale import _, language
from referee.table import strategy
from referee.words.lines import Line, LineStyle
from referee.words.setup import game_intro_text
from webapp import links
from webapp.exchange import HtmlScreen
from webapp.parts.frame import long_screen
from webapp.parts.lines import paragraphs

PICTURE_SIZE = (1080, 640)  # pixels


class Chapter(NamedTuple):
    """A chapter of the help. `caption` tells what its picture shows."""

    id: str
    title: str
    caption: str
    lines: list[Line]

    @property
    def picture(self) -> str:
        return f"guide/{language()}/{self.id}.webp"


def help_title() -> str:
    return _("Help")


def opening() -> str:
    """Return the help's first paragraph."""
    return f"{game_intro_text()} " + _(
        "You need the box of The Bloody Inn, and either Maurice's page or six printed sheets."
    )


def chapters() -> list[Chapter]:
    return [_first_game_chapter(), _printing_chapter(), _seeds_chapter(), _winning_chapter()]


def _steps(*texts: str) -> list[Line]:
    """Return the texts as numbered steps."""
    return [Line(text, LineStyle.STEP) for text in texts]


def _first_game_chapter() -> Chapter:
    steps = _steps(
        _(
            "Tap “New game”. Keep the level that is proposed, choose “The referee deals for Maurice”, then lay out the "
            "table as the page shows."
        ),
        _(
            "In each round, the page plays Maurice's side. Play yours with the real cards: welcome four travelers, "
            "take two actions, and tap the red button. Check the end of the round, and tap it again."
        ),
        _(
            "Tell the page only what matters to it. Tap one of Maurice's travelers to stab them, and tap “Bury” for "
            "each corpse that you bury."
        ),
        _("After the last round, enter your scoring. The page tells who has won, and offers a review of the game."),
    )
    lines = [
        Line(_("If the variant is new to you, begin with “Tutorial”: it is a short game, and needs no cards.")),
        *steps,
        Line(
            _(
                "Every tap is saved, and the left arrow takes it back. If you are in doubt, open “Rules” from the "
                "menu and ask in your own words, like “empty deck”."
            )
        ),
    ]
    return Chapter("first-game", _("Your first game"), _("The setup, a round and a stab, on a phone"), lines)


def _printing_chapter() -> Chapter:
    steps = _steps(
        _("Tap “Print”, choose your level and your paper, and tap “Download the six pages”."),
        _("Print them on one side, at 100%, and never “fit to page”."),
        _("Cut out the two cards, fold them and glue them. Trim the mat's second page, and glue it onto the first."),
    )
    lines = [
        Line(
            _(
                "Six pages are enough to play with no screen: the setup, the rules, two cards, Maurice's mat in two "
                "parts, and the table of annexes."
            )
        ),
        *steps,
        Line(_("Further down, the same screen offers the rules, level cards and his own deck, with less ink too.")),
    ]
    return Chapter("printing", _("Printing"), _("The six pages"), lines)


def _seeds_chapter() -> Chapter:
    steps = _steps(
        _("Tap “Challenge”, then “Print a booklet”: it has a strip and a page for each deal."),
        _("Each player gives their name, and plays each deal from its seed."),
        _("The players export their games from “History”, and send them to you."),
        _("Import them under “Challenge”. The page ranks the players, deal by deal."),
    )
    lines = [
        Line(
            _(
                "A seed is any word or number. With a level, it fixes the order of the cards, so a friend can play the "
                "same game on another table. Give them both, or tap “Share the deal” at the end of your game."
            )
        ),
        Line(
            _(
                "The referee deals that Maurice for you, and so does a printed strip. To draw the same travelers too, "
                "choose “The same cards as a friend”. The page then helps you to stack them."
            )
        ),
        Line(_("To run a challenge for a club:")),
        *steps,
    ]
    return Chapter("seeds", _("Seeds and challenges"), _("Three pages of a challenge's booklet"), lines)


def _winning_chapter() -> Chapter:
    lines = [
        Line(strategy.lessons_source()),
        *(Line(f"{lesson.title} {lesson.text}", LineStyle.ITEM) for lesson in strategy.lessons()),
        Line(
            _(
                "During a game, tap “Forecast” and give your money, to learn how many stabs you still need. After each "
                "game, the page proposes a level for the next."
            )
        ),
    ]
    return Chapter("winning", _("Winning"), _("The levels, a forecast and a review"), lines)


def help_screen() -> HtmlScreen:
    body: list[Node] = [paragraphs([Line(opening())])]
    for chapter in chapters():
        picture = img(
            src=chapter.picture, alt=chapter.caption, width=PICTURE_SIZE[0], height=PICTURE_SIZE[1], loading="lazy"
        )
        body += [h2[chapter.title], picture, paragraphs(chapter.lines)]
    ways = [a(".plain", href=links.page("rules"))[_("Rules")], a(".strong", href=links.page("new"))[_("New game")]]
    return long_screen("guide", help_title(), [body, div(".choices.pairs")[ways]])

"""A level's aid card, which replaces the setup sheet: Maurice's deck on its front, the player's start on its back."""

from functools import partial

from printkit.components import recipe
from printkit.components.aid_card_layout import SideContent, line, panel, picture
from printkit.components.aid_card_layout import faces as stacked_faces
from printkit.drawing.pen import CardSide
from printkit.drawing.text import Paragraph
from printkit.layout.geometry import Size
from printkit.layout.themes import Layout
from referee.locale import _, ngettext
from referee.rules.house_rules import Rules
from referee.rules.levels import Level
from referee.words.names import level_name
from referee.words.text import capital, labelled

_MOST_PILES = 4


def faces(key: str, level: Level, rules: Rules, layout: Layout, card: Size) -> list[CardSide]:
    """Return the sides of a level's card, ready to draw: two, or more if the card is too small for their text."""
    return [face for side in sides(key, level, rules) for face in stacked_faces(*side, layout, card)]


def sides(key: str, level: Level, rules: Rules) -> list[SideContent]:
    """Return the content of the front and the back of a level's card."""
    police = ngettext("{n} officer of any rank", "{n} officers of any rank", level.police)
    draw = _("Put the peasants aside. Draw at random {police}, and these {n} other travelers.")
    first = _("Shuffle the {n} who are not officers. One goes face up in his room 1.")
    front = [
        line(Paragraph(draw.format(police=police.format(n=level.police), n=level.travelers)), 1),
        panel(picture(16, partial(recipe.draw_cards, level=level, police="icons/kill"), lines=1)),
        line(Paragraph(first.format(n=level.travelers)), 2),
        line(Paragraph(_how_to_pile(level)), 3),
        panel(picture(13.5, partial(recipe.draw_piles, level=level, most=_MOST_PILES), lines=1)),
    ]
    places = _(
        "Maurice has his mat, or else the top rooms, 1 to 4 from the left. You have the bottom ones. "
        "Both decks lie face down."
    )
    back = [
        line(Paragraph(recipe.entrance_text(level), icon="icons/card")),
        line(Paragraph(places, icon="icons/when-welcome")),
        *map(line, recipe.player_start()),
        panel(
            *map(line, recipe.goal([level], rules)), line(Paragraph(recipe.length_text(level), icon="icons/when-end"))
        ),
    ]
    name = capital(level_name(level))
    return [(key, labelled(name, "Maurice"), front), (f"{key}-start", labelled(name, _("your inn")), back)]


def _how_to_pile(level: Level) -> str:
    """Return the level card's instruction for building Maurice's deck from piles."""
    if level.piles == 1:
        return recipe.how_to_pile(level)
    text = _("Deal the other {cards} into {n} piles. Add an officer to each, shuffle each by itself, and stack them.")
    sentences = [text.format(cards=level.travelers - 1, n=level.piles)]
    if len(set(level.pile_sizes)) > 1:
        sentences.append(_("The larger go on top."))
    return " ".join(sentences)

"""A level's card, which spares the setup sheet: Maurice's deck on its front, and the player's start on its back."""

from functools import partial

from printkit.components import recipe
from printkit.components.stacked_card import Side, line, panel, picture
from printkit.components.stacked_card import faces as stacked_faces
from printkit.drawing.pen import Piece
from printkit.drawing.text import Item
from printkit.layout.geometry import Size
from printkit.layout.themes import Layout
from referee.locale import _, ngettext
from referee.rules.house_rules import Rules
from referee.rules.levels import Level
from referee.words.names import level_name
from referee.words.text import capital, labelled

_MOST_PILES = 4


def faces(key: str, level: Level, rules: Rules, layout: Layout, card: Size) -> list[Piece]:
    return [face for side in sides(key, level, rules) for face in stacked_faces(*side, layout, card)]


def sides(key: str, level: Level, rules: Rules) -> list[Side]:
    police = ngettext("{n} officer of any rank", "{n} officers of any rank", level.police)
    draw = _("Put the peasants aside. Draw at random {police}, and these {n} other travelers.")
    first = _("Shuffle the {n} who are not officers. One goes face up in his room 1.")
    front = [
        line(Item(draw.format(police=police.format(n=level.police), n=level.travelers)), 1),
        panel(picture(16, partial(recipe.draw_cards, level=level, police="icons/kill"), lines=1)),
        line(Item(first.format(n=level.travelers)), 2),
        line(Item(_how_to_pile(level)), 3),
        panel(picture(13.5, partial(recipe.draw_piles, level=level, most=_MOST_PILES), lines=1)),
    ]
    places = _(
        "Maurice has his mat, or else the top rooms, 1 to 4 from the left. You have the bottom ones. "
        "Both decks lie face down."
    )
    back = [
        line(Item(recipe.entrance(level), icon="icons/card")),
        line(Item(places, icon="icons/when-welcome")),
        *map(line, recipe.own_start()),
        panel(*map(line, recipe.goal([level], rules)), line(Item(recipe.length(level), icon="icons/when-end"))),
    ]
    name = capital(level_name(level))
    return [(key, labelled(name, "Maurice"), front), (f"{key}-start", labelled(name, _("your inn")), back)]


def _how_to_pile(level: Level) -> str:
    if level.piles == 1:
        return recipe.how_to_pile(level)
    text = _("Deal the other {cards} into {n} piles. Add an officer to each, shuffle each by itself, and stack them.")
    sentences = [text.format(cards=level.travelers - 1, n=level.piles)]
    if len(set(level.pile_sizes)) > 1:
        sentences.append(_("The larger go on top."))
    return " ".join(sentences)

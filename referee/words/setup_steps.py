"""The setup of a game with real cards, as pages of short steps."""

from collections.abc import Callable, Iterator

from referee.locale import N_, _, ngettext
from referee.rules import constants
from referee.rules.cards import VALUES
from referee.rules.house_rules import Rules
from referee.rules.levels import Level
from referee.rules.real_view import RealCardsView
from referee.words.in_force import burial_goal, house_rule_text
from referee.words.lines import Line, LineStyle
from referee.words.stacking import stacking_is_optional_text
from referee.words.text import after_a_colon, and_list

# The topics of the steps whose figures a screen may show as a picture.
CARDS_TO_DRAW, PILES, KEYS = "cards-to-draw", "piles", "keys"
JOIN = "join"


def setup_page(view: RealCardsView, brief: bool = False) -> tuple[Line, ...]:
    """Return the heading and the steps of the current page. A brief game has the first page alone."""
    page, pages = view.setup_steps[view.step], view._replace(is_guided=False).setup_steps
    title, steps = _PAGES[page]
    heading = _("Setup: {title}") if brief else _("Setup {n} of {pages}: {title}")
    heading = heading.format(n=pages.index(page) + 1, pages=len(pages), title=after_a_colon(_(title)))
    lines = [Line(heading, LineStyle.HEADING), *steps(view)]
    if brief:
        deck_text = _("Then build his deck, and set your inn up as usual.")
        lines.append(Line(deck_text if view.following else _("Then set your inn up as usual.")))
    if brief or page == "inn":
        lines.append(Line(goal_text(view.level, view.rules), LineStyle.STRONG))
        lines += [Line(house_rule_text(rule), LineStyle.ITEM) for rule in sorted(view.house_rules)]
    if page == "draw":
        lines.append(Line(_("You can also join a game that is under way."), topic=JOIN))
    return tuple(lines)


def player_setup_steps() -> list[Line]:
    """Return the steps that set the player's inn up."""
    keys = _("Put one key of your colour and three white keys on the four rooms at the bottom of the board.")
    peasants = _("Take {hand} peasants in hand, and put {bistro} in the bistro.")
    return [
        _step_line(keys, KEYS),
        _step_line(_("Put your marker on {n}F. You start with no check.").format(n=constants.STARTING_FRANCS)),
        _step_line(peasants.format(hand=constants.PEASANTS_IN_HAND, bistro=constants.PEASANTS_IN_BISTRO)),
        _step_line(_("Lay the aid card in front of you: it is your Barn.")),
    ]


def goal_text(level: Level, rules: Rules) -> str:
    money = _("To win, have more money than Maurice after {rounds} rounds.").format(rounds=level.rounds)
    return f"{money} {burial_goal(rules, level.burials)}"


def _step_line(text: str, topic: str = "") -> Line:
    return Line(text, LineStyle.STEP, topic)


def _maurice_cards_steps(view: RealCardsView) -> Iterator[Line]:
    """Yield the steps that draw Maurice's cards, and make the Entrance of the rest."""
    level = view.level
    yield _step_line(_("Take out the peasants, and separate the officers from the other travelers."))
    yield _step_line(_("Sort those other travelers face down, by the value on their backs."))
    if level.police:
        officers = ngettext(
            "Draw {n} officer at random for Maurice.", "Draw {n} officers at random for Maurice.", level.police
        )
        yield _step_line(officers.format(n=level.police), CARDS_TO_DRAW)
    lots = [
        _("{n} worth {value}F").format(n=n, value=value) for value, n in zip(VALUES, level.values, strict=True) if n
    ]
    yield _step_line(_("Draw travelers at random for Maurice: {cards}.").format(cards=and_list(lots)), CARDS_TO_DRAW)
    if not view.following:
        yield _step_line(_("Set those aside, face down. The referee plays his side, so they only serve as corpses."))
    yield _step_line(_("Shuffle the travelers that are left, officers included."))
    if level.removed:
        removal = ngettext("Put {n} back in the box, unseen.", "Put {n} back in the box, unseen.", level.removed)
        yield _step_line(removal.format(n=level.removed))
    yield _step_line(_("These {n} cards, face down, are your Entrance.").format(n=level.player_cards))


def _maurice_deck_steps(view: RealCardsView) -> Iterator[Line]:
    level = view.level
    sizes = [size - bool(level.police) for size in level.pile_sizes]
    shuffle = (
        _("Shuffle Maurice's {n} travelers, without his officers.") if level.police else _("Shuffle Maurice's cards.")
    )
    yield _step_line(shuffle.format(n=level.travelers))
    yield _step_line(
        _("Lay one face up in his room 1. His rooms 1 to 4 run from left to right at the top of the board.")
    )
    if level.piles == 1:
        if level.police:
            yield _step_line(_("Add his officer to the others, then shuffle them."))
        yield _step_line(_("Lay them face down to the left of his room 1: that is his deck."))
    else:
        is_even = len(set(sizes)) == 1
        deal = _("Deal the others into {n} piles of {sizes}.")
        yield _step_line(deal.format(n=level.piles, sizes=sizes[0] if is_even else and_list(sizes)), PILES)
        yield _step_line(_("Add an officer to each pile, then shuffle that pile."))
        stack = _("Stack the piles face down to the left of his room 1: that is his deck.")
        yield _step_line(stack if is_even else f"{stack} " + _("The larger piles go on top."))
    yield _step_line(_maurice_places_text(level))


def _maurice_places_text(level: Level) -> str:
    """Say to keep places for Maurice's cellar, the tunnel and, if he has officers, the police station."""
    if not level.police:
        return _("Beside the board, keep a place for his cellar and one for the tunnel.")
    return _("Beside the board, keep a place for his cellar, one for the tunnel and one for the police station.")


def _stacked_deal_steps(view: RealCardsView) -> Iterator[Line]:
    yield Line(stacking_is_optional_text())
    yield _step_line(
        _("Stack his deck and your Entrance in the seed's order. The referee can guide you, by their backs.")
    )
    yield _step_line(_("His first traveler lies face up in his room 1, at the top left of the board."))
    yield _step_line(_maurice_places_text(view.level))


def _inn_steps(_view: RealCardsView) -> Iterator[Line]:
    yield from player_setup_steps()


_PAGES: dict[str, tuple[str, Callable[[RealCardsView], Iterator[Line]]]] = {
    "stacked": (N_("The seed's cards"), _stacked_deal_steps),
    "set-aside": (N_("Maurice's cards"), _maurice_cards_steps),
    "draw": (N_("Maurice's cards"), _maurice_cards_steps),
    "piles": (N_("Maurice's deck"), _maurice_deck_steps),
    "inn": (N_("Your inn"), _inn_steps),
}

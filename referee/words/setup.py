"""What a game is called, and its setup with real cards, step by step."""

from referee.locale import _, ngettext
from referee.rules import figures
from referee.rules.cards import VALUES
from referee.rules.levels import Level
from referee.rules.real_view import RealView
from referee.rules.setup import Mode, Setup
from referee.words.board import round_name
from referee.words.in_force import house_rule_names
from referee.words.lines import Kind, Line
from referee.words.names import level_name
from referee.words.stacking import easier_way
from referee.words.text import after_a_colon, and_list, capital, printable


def who_he_is() -> str:
    return _(
        "Maurice, the innkeeper's son, kidnaps his guests and sells them to a smuggler. He makes no choices: end "
        "richer than he does, and bury enough corpses."
    )


def the_story() -> str:
    return f"{who_he_is()} " + _("The referee plays his side, and saves after every answer.")


def unfinished_game(setup: Setup, round: int) -> str:
    return _("Unfinished: {game}, {round}.").format(game=game_title(setup), round=round_name(round))


def habits(setup: Setup, brief: bool) -> str:
    """The style and the house rules that a new game would keep. It may be empty."""
    return and_list([*([_("the brief style")] if brief else []), *house_rule_names(setup.house_rules)])


def mode_name(mode: Mode) -> str:
    names = {Mode.DEALT: _("dealt"), Mode.FOLLOW: _("follow"), Mode.STACKED: _("stacked"), Mode.FULL: _("full")}
    return names.get(mode) or _("recorded")


def game_title(setup: Setup) -> str:
    level = level_name(setup.level)
    if setup.tutorial:
        title = capital(level)
    elif setup.deck:
        title = _("Level {level}, deck {code}").format(level=level, code=setup.deck)
    elif setup.seed is None:
        title = _("Level {level}, with your own deck").format(level=level)
    else:
        title = _("Level {level}, seed {seed}").format(level=level, seed=printable(setup.seed))
    return ", ".join([title, *house_rule_names(setup.house_rules)])


def setup_page(view: RealView, brief: bool = False) -> tuple[Line, ...]:
    """Its heading, then its steps. A brief game has the first page alone."""
    page, pages = view.setup_steps[view.step], view._replace(is_guided=False).setup_steps
    title, steps = _PAGES[page](view.level)
    heading = _("Setup: {title}") if brief else _("Setup {n} of {pages}: {title}")
    heading = heading.format(n=pages.index(page) + 1, pages=len(pages), title=after_a_colon(title))
    lines = [Line(step, Kind.PLAIN if page == "stacked" else Kind.STEP) for step in steps]
    if brief:
        his_deck = _("Then build his deck, and set your inn up as usual.")
        lines.append(Line(his_deck if view.following else _("Then set your inn up as usual.")))
    if page == "set-aside":
        lines.append(_the_same_cards())
    if page == "draw":
        lines.append(Line(_("A game that is under way on your table can be joined."), topic="join"))
    return (Line(heading, Kind.HEADING), *lines)


def _the_same_cards() -> Line:
    text = _(
        "The cards set aside last time at this level can serve again with no sorting, once those that you stabbed "
        "are back. The same travelers then stay out of the game."
    )
    return Line(text)


def _cards_to_draw(level: Level) -> str:
    worth = _("{n} worth {value}F")
    values = and_list(worth.format(n=n, value=value) for value, n in zip(VALUES, level.values, strict=True) if n)
    police = ngettext("{n} police card of any value", "{n} police cards of any value", level.police)
    return _("{police}; and of the others, {values}").format(police=police.format(n=level.police), values=values)


def _entrance(level: Level) -> str:
    text = _("Shuffle together all the travelers left, police included.")
    if level.removed:
        removal = ngettext("Put {n} back in the box, unseen.", "Put {n} back in the box, unseen.", level.removed)
        text += " " + removal.format(n=level.removed)
    return text + " " + _("These {n} cards are your Entrance.").format(n=level.player_cards)


def _separate() -> str:
    return _(
        "Put the peasants aside. Face up, separate the police from the other travelers. Shuffle each lot face down: "
        "a back shows its value, but not its type."
    )


def _set_aside(level: Level) -> tuple[str, list[str]]:
    return _("Maurice's cards"), [
        _separate(),
        _("Set aside, face down: {cards}.").format(cards=_cards_to_draw(level)),
        _("Keep those within reach. The referee plays Maurice's cards for him; you only take one when you stab."),
        _entrance(level),
    ]


def _draw(level: Level) -> tuple[str, list[str]]:
    return _("Maurice's cards"), [
        _separate(),
        _("Draw for Maurice, face down: {cards}.").format(cards=_cards_to_draw(level)),
        _entrance(level),
    ]


def _piles(level: Level) -> tuple[str, list[str]]:
    sizes = and_list(size - bool(level.police) for size in level.pile_sizes)
    split = ngettext(
        "Make the others into {n} pile of {sizes}.", "Split the others into {n} piles, of {sizes}.", level.piles
    )
    if level.piles > 1 and len(set(level.pile_sizes)) == 1:
        split, sizes = _("Split the others into {n} piles of {sizes} each."), str(level.pile_sizes[0] - 1)
    steps = [
        _("Shuffle Maurice's {n} travelers, without the police. Put one face up in his room 1.").format(
            n=level.travelers
        ),
        split.format(n=level.piles, sizes=sizes),
        _("Add one police card to each pile, and shuffle each pile by itself."),
        _("Stack them face down, any larger piles on top, to the left of his room 1. That is his deck."),
    ]
    return _("Maurice's deck"), steps if level.police else [*steps[:2], steps[3]]


def _stacked(_level: Level) -> tuple[str, list[str]]:
    return _("The seed's cards"), [
        easier_way(),
        _("Maurice's deck and your Entrance must be in the seed's order, with his first guest face up in room 1."),
        _("If they are not stacked yet, the referee can guide you. You will only see backs, and their values."),
    ]


def own_side(level: Level) -> list[str]:
    peasants = _(
        "Take {hand} peasants in hand, and the aid card: it is your Barn. Put {bistro} peasants in the bistro."
    )
    goal = ngettext(
        "To win, end the {rounds} rounds richer than Maurice, with {n} corpse buried and none left unburied.",
        "To win, end the {rounds} rounds richer than Maurice, with {n} corpses buried and none left unburied.",
        level.burials,
    )
    return [
        _("Put one key of your colour and three white keys on the four rooms along the bottom of the board."),
        _("Put your marker on {n}F. You start with no check.").format(n=figures.STARTING_FRANCS),
        peasants.format(hand=figures.PEASANTS_IN_HAND, bistro=figures.PEASANTS_IN_BISTRO),
        goal.format(rounds=level.rounds, n=level.burials),
    ]


def _inn(level: Level) -> tuple[str, list[str]]:
    return _("Your inn"), own_side(level)


_PAGES = {"stacked": _stacked, "set-aside": _set_aside, "draw": _draw, "piles": _piles, "inn": _inn}

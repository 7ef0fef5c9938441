"""Choosing a game: the form, and the offer that a link makes."""

from collections.abc import Container

from htpy import Node, button, details, div, form, input, label, li, p, span, summary, ul

from referee import limits
from referee.links import link_to, query, setup_pairs
from referee.locale import _
from referee.rules.setup import Mode, Setup
from referee.table import tutorial
from referee.table.questions import WHAT_IS_NEW, Choice
from referee.words.daily import about_the_day, daily_title
from referee.words.in_force import house_rule_text
from referee.words.names import level_name
from referee.words.setup import habits
from referee.words.text import capital, labelled, printable
from webapp import links
from webapp.exchange import Screen
from webapp.parts.controls import group, hidden, main_button, option, sender
from webapp.parts.frame import long_screen, popup
from webapp.parts.level_fields import (
    Choices,
    house_rule_fields,
    judged,
    level_fields,
    level_in_short,
    seed_field,
    ways_to_play,
)
from webapp.parts.pictures import art
from webapp.parts.who import Who, who_field

RENAME, REMOVE = "rename-level", "remove-level"


def _brief(checked: bool) -> Node:
    note = _("No reminders: one tap a round. With no cards, rooms and payments are chosen for you.")
    return div(".options.sentences")[option("checkbox", "brief", "1", _("Brief style"), checked, note)]


def _start() -> Node:
    return div(".dock")[main_button("start", "1", "start")[_("Start the game")]]


def _ways(modes: Container[str], picked: Mode) -> Node:
    ways = [
        option("radio", "mode", mode, name, mode == picked, note, art(picture))
        for mode, (picture, name, note) in ways_to_play().items()
        if mode in modes
    ]
    return group(_("How will you play?"), ways)


def new_game(given: Setup, brief: bool, who: Who, choices: Choices) -> Screen:
    """`given` fills the form in."""
    more = details(open=bool(given.seed or given.deck or given.house_rules or brief or not who.is_me))[
        summary[_("Seed, player, style and house rules")],
        seed_field(
            given.seed or given.deck,
            _("Any word, or a friend's link. “With my cards” needs no stacking to meet its Maurice."),
        ),
        who_field(who),
        _brief(brief),
        house_rule_fields(given.house_rules),
    ]
    kept = habits(given, brief)  # Their fields are far down the form.
    note = kept and p(".aside")[_("Ticked below: {habits}.").format(habits=kept)]
    body = form(method="post")[note, level_fields(given.level, choices), _ways(tuple(Mode), given.mode), more, _start()]
    return long_screen("new", _("New game"), body, query([("page", "new"), *links.game_pairs(given, brief)]))


def own_level_popup(setup: Setup, brief: bool) -> str:
    """It edits the setup's level. The rest of the setup goes back to the form."""
    name = setup.level.name
    field = input(name="new-name", value=name, maxlength=limits.LEVEL_NAME, autocomplete="off")
    body = [
        p[f"{capital(level_in_short(setup.level))}. {judged(setup.level)}"],
        div(".asking")[
            label(".field")[span[_("Name")], field], button(".strong", name=RENAME, value=name)[_("Rename")]
        ],
        div(".choices")[button(".plain.danger", name=REMOVE, value=name)[_("Remove")]],
    ]
    return popup(level_name(setup.level), body, [*links.game_pairs(setup, brief), ("player", setup.player or "")])


def _lessons_offer() -> Screen:
    pairs = setup_pairs(tutorial.SETUP)
    lines = [p(".intro")[_("A short guided game, to learn the variant.")], p[_("It needs no cards.")]]
    ahead = button(".plain", name="then", value=WHAT_IS_NEW)[Choice.plain(WHAT_IS_NEW).label]
    body = [hidden([*pairs, ("start", "1")]), art("scenes/medallion", "medal"), lines, ahead, _start()]
    return long_screen("offer", _("Learn"), form(method="post")[body], query(pairs))


def offer(setup: Setup, brief: bool, who: Who, is_today_s: bool = False) -> Screen:
    """The deal of the day also asks how it will be played."""
    if setup.tutorial:
        return _lessons_offer()
    picture, way, note = ways_to_play()[setup.mode]
    note = _("You meet the Maurice of a friend's game.") if setup.deck else note
    facts = [
        li[labelled(_("Level"), f"{capital(level_name(setup.level))} ({level_in_short(setup.level)})")],
        setup.seed and li[labelled(_("Seed"), ""), span(data_seed=True)[printable(setup.seed)]],
        not is_today_s and li[f"{way}. {note}"],
        [li(data_rule=rule)[house_rule_text(rule)] for rule in sorted(setup.house_rules)],
    ]
    no_stacking = sender("mode", Mode.DEALT)[_("Meet the same Maurice with no stacking")]
    body = form(method="post")[
        hidden([pair for pair in setup_pairs(setup) if not (is_today_s and pair[0] == "mode")]),
        is_today_s and p(".intro")[about_the_day()],
        div(".about")[art("scenes/cellar" if is_today_s else picture), ul[facts]],
        is_today_s and _ways((Mode.DEALT, Mode.FULL), setup.mode),
        setup.mode is Mode.STACKED and no_stacking,
        who_field(who),
        _brief(brief),
        not setup.deck and sender("page", "new")[_("Change something")],
        _start(),
    ]
    return long_screen("offer", daily_title() if is_today_s else _("A game for you"), body, _link(setup, brief))


def _link(setup: Setup, brief: bool) -> str:
    return link_to(setup, ("brief", "1")) if brief else link_to(setup)

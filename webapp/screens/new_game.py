"""Choosing a game: the form, and the offer that a link makes."""

from htpy import Node, button, details, div, form, li, p, span, summary, ul

from referee.links import Pairs, link_to, query, setup_pairs
from referee.locale import _
from referee.rules.levels import NORMAL
from referee.rules.setup import Mode, Setup
from referee.words.in_force import house_rule_text
from referee.words.names import level_name
from referee.words.setup import habits
from referee.words.text import capital, labelled, printable
from webapp import links
from webapp.exchange import Screen
from webapp.games.recording import his_total_title
from webapp.parts.controls import group, hidden, main_button, number_field, option
from webapp.parts.frame import leaf
from webapp.parts.level_fields import (
    house_rule_fields,
    level_fields,
    level_in_short,
    player_field,
    seed_field,
    ways_to_play,
)
from webapp.parts.pictures import art
from webapp.screens.entry import day_field, ending_field


def _brief(checked: bool) -> Node:
    note = _("No reminders: one tap a round. With no cards, rooms and payments are chosen for you.")
    return div(".options.sentences")[option("checkbox", "brief", "1", _("Brief style"), checked, note)]


def _start() -> Node:
    return div(".dock")[main_button("start", "1", "start")[_("Start the game")]]


def new_game(setup: Setup | None = None, brief: bool = False, player: str | None = None) -> Screen:
    """`setup` fills the form in."""
    given = setup or Setup(Mode.DEALT, NORMAL, None)
    ways = [
        option("radio", "mode", mode, name, mode == given.mode, note, art(picture))
        for mode, (picture, name, note) in ways_to_play().items()
    ]
    more = details(open=bool(given.seed or given.house_rules or brief or given.player))[
        summary[_("Seed, name, style and house rules")],
        seed_field(
            given.seed,
            _("Any word, or a friend's link. “With my cards” needs no stacking to meet its Maurice."),
        ),
        player_field(given.player or player),
        _brief(brief),
        house_rule_fields(given.house_rules),
    ]
    kept = habits(given, brief)  # Their fields are far down the form.
    note = kept and p(".aside")[_("Ticked below: {habits}.").format(habits=kept)]
    body = form(method="post")[note, level_fields(given.level), group(_("How will you play?"), ways), more, _start()]
    return leaf("new", _("New game"), body, query([("page", "new"), *_pairs(setup, brief)]))


def _pairs(setup: Setup | None, brief: bool) -> Pairs:
    return [*(setup_pairs(setup) if setup else []), *[("brief", "1")] * brief]


def offer(setup: Setup, brief: bool, player: str | None) -> Screen:
    pairs = _pairs(setup, brief)
    if setup.tutorial:
        lines = [p(".intro")[_("A short guided game, to learn the variant.")], p[_("It needs no cards.")]]
        body = form(method="post")[hidden(pairs), art("scenes/medallion", "medal"), lines, _start()]
        return leaf("offer", _("Learn"), body, query(pairs))
    picture, way, note = ways_to_play()[setup.mode]
    note = _("You meet the Maurice of a friend's game.") if setup.deck else note
    facts = [
        li[labelled(_("Level"), f"{capital(level_name(setup.level))} ({level_in_short(setup.level)})")],
        setup.seed and li[labelled(_("Seed"), ""), span(data_seed=True)[printable(setup.seed)]],
        li[f"{way}. {note}"],
        [li(data_rule=rule)[house_rule_text(rule)] for rule in sorted(setup.house_rules)],
    ]
    body = form(method="post")[
        hidden(setup_pairs(setup)),
        div(".about")[art(picture), ul[facts]],
        setup.mode is Mode.STACKED and _sending("mode", Mode.DEALT, _("Meet the same Maurice with no stacking")),
        player_field(player),
        _brief(brief),
        not setup.deck and _sending("page", "new", _("Change something")),
        _start(),
    ]
    return leaf("offer", _("A game for you"), body, _link(setup, brief))


def _sending(name: str, value: str, title: str) -> Node:
    """It sends the form with that field changed, so that the rest goes with it. Enter must still start the game."""
    return button(".plain", type="button", name=name, value=value, data_sends=True)[title]


def record_form(player: str | None) -> Screen:
    """The count that follows is that of any game."""
    fields = [
        hidden([("mode", Mode.RECORDED)]),
        p[_("This is for a game played without the referee. Your count comes next, if it had one.")],
        ending_field(None),
        div(".counted")[number_field("maurice", his_total_title(), None)],
        level_fields(NORMAL),
        day_field(None),
        seed_field(None, _("If the cards were stacked for one.")),
        player_field(player, _("Player")),
        details[summary[_("House rules")], house_rule_fields(frozenset())],
        div(".dock")[main_button("start", "1", "start")[_("Next")]],
    ]
    return leaf(
        "new",
        _("Record a game"),
        form(".recording", method="post")[fields],
        links.page("record"),
        links.page("history"),
    )


def _link(setup: Setup, brief: bool) -> str:
    return link_to(setup, ("brief", "1")) if brief else link_to(setup)

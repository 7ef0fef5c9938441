"""The screens for choosing a game: the New game form, and the offer that a link makes."""

from collections.abc import Container

from htpy import Node, a, button, details, div, form, input, label, li, p, span, summary, ul

from referee import limits
from referee.links.fields import DAILY
from referee.links.writing import level_pairs, link_to, query, rule_pairs, setup_pairs
from referee.locale import _
from referee.rules.levels import NORMAL
from referee.rules.setup import Mode, Setup
from referee.table import tutorial
from referee.table.questions import WHAT_IS_NEW, Choice
from referee.words.daily import already_played_warning, daily_intro_text, daily_title
from referee.words.in_force import house_rule_names, house_rule_text
from referee.words.names import level_name, level_title
from referee.words.text import and_list, capital, labelled, printable
from webapp import links
from webapp.exchange import HtmlScreen
from webapp.parts.controls import group, hidden, main_button, option, send_button
from webapp.parts.frame import long_screen, popup
from webapp.parts.level_fields import (
    LevelOptions,
    house_rule_fields,
    level_fields,
    level_rating,
    level_summary,
    seed_field,
    ways_to_play,
)
from webapp.parts.pictures import art
from webapp.parts.players import PlayerPickerOptions, player_field

RENAME, REMOVE = "rename-level", "remove-level"


def _brief_style_field(checked: bool) -> Node:
    note = _("No reminders: one tap a round. With no cards, rooms and payments are chosen for you.")
    return div(".options.sentences")[option("checkbox", "brief", "1", _("Brief style"), checked, note)]


def _start_button() -> Node:
    return div(".dock")[main_button("start", "1", "start")[_("Start the game")]]


def _mode_field(modes: Container[str], picked: Mode) -> Node:
    """Render the choice of a way to play, among `modes`."""
    ways = [
        option("radio", "mode", mode, name, mode == picked, note, art(picture))
        for mode, (picture, name, note) in ways_to_play().items()
        if mode in modes
    ]
    return group(_("How will you play?"), ways)


def new_game_screen(given: Setup, brief: bool, players: PlayerPickerOptions, choices: LevelOptions) -> HtmlScreen:
    """Render the New game form, filled in from `given`."""
    more = details(open=bool(given.seed or given.deck or given.house_rules or brief or not players.is_me))[
        summary[_("Seed, player, style and house rules")],
        seed_field(
            given.seed or given.deck,
            _("Any word, or a friend's link. The same seed and level give the same Maurice."),
        ),
        player_field(players),
        _brief_style_field(brief),
        house_rule_fields(given.house_rules),
    ]
    note = _unusual_choices(given, brief)
    levels = level_fields(given.level, choices, is_editable=True)
    body = form(method="post")[note, levels, _mode_field(tuple(Mode), given.mode), more, _start_button()]
    return long_screen("new", _("New game"), body, query([("page", "new"), *links.game_pairs(given, brief)]))


def _unusual_choices(given: Setup, brief: bool) -> Node:
    """Mention the brief style and any house rule at the top of the form, since their fields are far down it."""
    sentences = [_("This game will have no reminders: it is in the brief style.")] if brief else []
    if given.house_rules:
        sentences.append(labelled(_("House rules"), and_list(house_rule_names(given.house_rules)) + "."))
    return bool(sentences) and p(".aside")[" ".join([*sentences, _("You can change that at the foot of this form.")])]


def own_level_popup(setup: Setup, brief: bool) -> str:
    """Render the popup that renames or removes the setup's level. The rest of the setup goes back to the form."""
    name = setup.level.name
    field = input(name="new-name", value=name, maxlength=limits.LEVEL_NAME, autocomplete="off")
    body = [
        p[f"{capital(level_summary(setup.level))}. {level_rating(setup.level)}"],
        div(".asking")[
            label(".field")[span[_("Name")], field], button(".strong", name=RENAME, value=name)[_("Rename")]
        ],
        div(".choices")[button(".plain.danger", name=REMOVE, value=name)[_("Remove")]],
    ]
    return popup(level_name(setup.level), body, [*links.game_pairs(setup, brief), ("player", setup.player or "")])


def _tutorial_offer() -> HtmlScreen:
    """Render the screen that offers the tutorial."""
    pairs = setup_pairs(tutorial.SETUP)
    lines = [p(".intro")[_("The tutorial: a short game that teaches the variant.")], p[_("It needs no cards.")]]
    skip_button = button(".plain", name="then", value=WHAT_IS_NEW)[Choice.plain(WHAT_IS_NEW).label]
    body = [hidden([*pairs, ("start", "1")]), art("scenes/medallion", "medal"), lines, skip_button, _start_button()]
    return long_screen("offer", _("Tutorial"), form(method="post")[body], query(pairs))


def daily_offer(setup: Setup, brief: bool, players: PlayerPickerOptions) -> HtmlScreen:
    """Offer the deal of the day. The screen holds no date, so that it is still right if it is left open overnight."""
    level = [] if setup.level == NORMAL else level_pairs(setup.level)
    pairs = [(DAILY, "1"), *level, *rule_pairs(setup.house_rules)]
    body = form(method="post")[
        hidden(pairs),
        p(".intro")[daily_intro_text()],
        div(".about")[art("scenes/cellar"), ul[_level_list_item(setup), _house_rule_list_items(setup)]],
        _mode_field((Mode.DEALT, Mode.FULL), setup.mode),
        player_field(players),
        _brief_style_field(brief),
        send_button("page", "new")[_("Change something")],
        _start_button(),
    ]
    return long_screen("offer", daily_title(), body, query(pairs))


def offer(setup: Setup, brief: bool, players: PlayerPickerOptions, earlier_try: str = "") -> HtmlScreen:
    """Offer the game that a link describes. `earlier_try` is the key of the player's game on a deal of the day."""
    if setup.tutorial:
        return _tutorial_offer()
    picture, way, note = ways_to_play()[setup.mode]
    note = _("You meet the Maurice of a friend's game.") if setup.deck else note
    facts = [
        _level_list_item(setup),
        setup.seed and li[labelled(_("Seed"), ""), span(data_seed=True)[printable(setup.seed)]],
        li[f"{way}. {note}"],
        _house_rule_list_items(setup),
    ]
    no_stacking = send_button("mode", Mode.DEALT)[_("Meet the same Maurice with no stacking")]
    to_earlier_try = a(".plain", href=query([("game", earlier_try)]))[_("Open that game")]
    body = form(method="post")[
        hidden(setup_pairs(setup)),
        earlier_try and div(".found")[p[already_played_warning()], to_earlier_try],
        div(".about")[art(picture), ul[facts]],
        setup.mode is Mode.STACKED and no_stacking,
        player_field(players),
        _brief_style_field(brief),
        not setup.deck and send_button("page", "new")[_("Change something")],
        _start_button(),
    ]
    return long_screen("offer", _("A game for you"), body, link_to(setup, ("brief", "1")) if brief else link_to(setup))


def _level_list_item(setup: Setup) -> Node:
    return li[f"{level_title(setup.level)} ({level_summary(setup.level)})"]


def _house_rule_list_items(setup: Setup) -> Node:
    return [li(data_rule=rule)[house_rule_text(rule)] for rule in sorted(setup.house_rules)]

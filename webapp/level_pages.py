"""The requests about levels: the New game form, and rating, saving, renaming or removing a level of one's own."""

from referee.errors import UserFacingError
from referee.history import History, ladder_progress, last_settings, proposed_level
from referee.links.fields import LEVEL, LEVEL_NAME, QueryFields
from referee.links.reading import is_brief, level_in, setup_in
from referee.locale import _
from referee.rules.levels import Level
from referee.rules.setup import Mode, Setup
from referee.seeds import parse_player_name
from referee.storage import own_levels
from referee.storage.own_levels import OwnLevel
from referee.words.ladder import level_saved_text
from referee.words.names import short_level_name
from webapp import links
from webapp.exchange import HtmlScreen, Response
from webapp.parts.level_fields import KEEP, OWN_LEVEL, LevelOptions, level_rating
from webapp.parts.players import PlayerPickerOptions
from webapp.screens import new_game
from webapp.screens.new_game import REMOVE, RENAME

CHANGE_FIELDS = (KEEP, RENAME, REMOVE)


def player_options(history: History, fields: QueryFields) -> PlayerPickerOptions:
    """Return the players for a game's form, with the one that a link or an earlier form has picked."""
    return PlayerPickerOptions.of(
        history, parse_player_name(fields["player"]), asks_my_name=fields[links.WHO] != links.SOMEONE_ELSE
    )


def level_options(history: History) -> LevelOptions:
    """Return the levels to offer to the history's owner."""
    return LevelOptions(
        own_levels.own_levels().levels, ladder_progress(history.my_games), proposed_level(history.my_games)
    )


def new_game_form(history: History, fields: QueryFields) -> HtmlScreen:
    """Render the New game form.

    Unless a link fills it in, it proposes the next level and the last game's other choices.
    """
    players, offered, brief = player_options(history, fields), level_options(history), is_brief(fields)
    if links.offers_a_game(fields) and not (linked := setup_in(fields)).tutorial:
        return new_game.new_game_screen(linked, brief, players, offered)
    level = offered.proposed
    last, was_brief = last_settings(history.games) or (Setup(Mode.DEALT, level, None), False)
    if "brief" in fields:
        return new_game.new_game_screen(last._replace(level=level), brief, players, offered)
    return new_game.new_game_screen(last._replace(level=level), was_brief, players, offered)._replace(
        address=links.page("new")
    )


def describe_custom_level(fields: QueryFields) -> Response:
    """Return the sentence that rates the custom level whose figures are being typed."""
    return Response(
        part=level_rating(level_in(fields.replaced_from(["difficulty"], QueryFields({"difficulty": ["custom"]}))))
    )


def popup(fields: QueryFields) -> Response:
    """Return the popup that renames or removes one of the player's own levels."""
    level = _find_own_level(fields[OWN_LEVEL]).level
    return Response(
        popup=new_game.own_level_popup(setup_in(fields.without(LEVEL))._replace(level=level), is_brief(fields))
    )


def save_level_if_named(fields: QueryFields) -> None:
    """Save the custom level that a game is started with, if the form gives it a name."""
    if "form" in fields and fields["difficulty"] == "custom" and fields[LEVEL_NAME].strip():
        own_levels.save_level(level_in(fields), fields[LEVEL_NAME])


def handle_change(history: History, fields: QueryFields) -> Response:
    """Save, rename or remove one of the player's own levels, and show the form again as it was filled in."""
    setup = setup_in(fields.without(LEVEL))
    level: Level
    if REMOVE in fields:
        own_levels.delete_level(own_level := _find_own_level(fields[REMOVE]))
        level = proposed_level(history.my_games)
        notice = _("{level} is removed. The games played at it are kept.").format(
            level=short_level_name(own_level.level)
        )
    else:
        if RENAME in fields:
            level = own_levels.rename(_find_own_level(fields[RENAME]), fields["new-name"]).level
        else:
            level = own_levels.save_level(level_in(fields), fields[LEVEL_NAME]).level
        notice = level_saved_text(level.name)
    screen = new_game.new_game_screen(
        setup._replace(level=level), is_brief(fields), player_options(history, fields), level_options(history)
    )
    return Response(screen._replace(address=links.page("new")), notice=notice)


def _find_own_level(name: str) -> OwnLevel:
    if own_level := own_levels.own_levels().find_by_name(name):
        return own_level
    raise UserFacingError(_("This level is no longer kept here. Reload the page."))

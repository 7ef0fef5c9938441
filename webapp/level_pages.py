"""The asks about the player's own levels: judging one, keeping it, renaming it and removing it."""

from referee.errors import UserFacingError
from referee.history import History, climb_of, last_settings, proposed_level
from referee.links.fields import LEVEL, LEVEL_NAME, QueryFields
from referee.links.reading import is_brief, level_in, setup_in
from referee.locale import _
from referee.rules.levels import Level
from referee.rules.setup import Mode, Setup
from referee.seeds import parse_player_name
from referee.storage import own_levels
from referee.storage.own_levels import OwnLevel
from referee.words.ladder import level_kept
from referee.words.names import short_level
from webapp import links
from webapp.exchange import Reply, Screen
from webapp.parts.level_fields import KEEP, OWN_LEVEL, Choices, judged
from webapp.parts.who import Who
from webapp.screens import new_game
from webapp.screens.new_game import REMOVE, RENAME

ACTS = (KEEP, RENAME, REMOVE)


def who_in(history: History, fields: QueryFields) -> Who:
    """Return the players for a game's form, with the one that a link or an earlier form has picked."""
    return Who.of(history, parse_player_name(fields["player"]), asks_my_name=fields[links.WHO] != links.SOMEONE_ELSE)


def choices(history: History) -> Choices:
    """Return the levels to offer to the history's owner."""
    return Choices(own_levels.own_levels().levels, climb_of(history.my_games), proposed_level(history.my_games))


def form(history: History, fields: QueryFields) -> Screen:
    """Unless a link fills it in, it proposes the next level, and the last game's other choices."""
    who, offered, brief = who_in(history, fields), choices(history), is_brief(fields)
    if links.offers_a_game(fields) and not (linked := setup_in(fields)).tutorial:
        return new_game.new_game(linked, brief, who, offered)
    level = offered.proposed
    last, was_brief = last_settings(history.games) or (Setup(Mode.DEALT, level, None), False)
    if "brief" in fields:
        return new_game.new_game(last._replace(level=level), brief, who, offered)
    return new_game.new_game(last._replace(level=level), was_brief, who, offered)._replace(address=links.page("new"))


def figures(fields: QueryFields) -> Reply:
    return Reply(part=judged(level_in(fields.replaced_from(["difficulty"], QueryFields({"difficulty": ["custom"]})))))


def popup(fields: QueryFields) -> Reply:
    level = _own(fields[OWN_LEVEL]).level
    return Reply(
        popup=new_game.own_level_popup(setup_in(fields.without(LEVEL))._replace(level=level), is_brief(fields))
    )


def keep_if_named(fields: QueryFields) -> None:
    """A game may be started from figures to which the form gives a name."""
    if "form" in fields and fields["difficulty"] == "custom" and fields[LEVEL_NAME].strip():
        own_levels.save_level(level_in(fields), fields[LEVEL_NAME])


def act(history: History, fields: QueryFields) -> Reply:
    """The form comes back as it was filled in."""
    setup = setup_in(fields.without(LEVEL))
    level: Level
    if REMOVE in fields:
        own_levels.delete_level(own := _own(fields[REMOVE]))
        level = proposed_level(history.my_games)
        done = _("{level} is removed. The games played at it are kept.").format(level=short_level(own.level))
    else:
        if RENAME in fields:
            level = own_levels.rename(_own(fields[RENAME]), fields["new-name"]).level
        else:
            level = own_levels.save_level(level_in(fields), fields[LEVEL_NAME]).level
        done = level_kept(level.name)
    screen = new_game.new_game(setup._replace(level=level), is_brief(fields), who_in(history, fields), choices(history))
    return Reply(screen._replace(address=links.page("new")), notice=done)


def _own(name: str) -> OwnLevel:
    if own := own_levels.own_levels().find_by_name(name):
        return own
    raise UserFacingError(_("This level is no longer kept here. Reload the page."))

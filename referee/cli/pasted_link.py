"""Fills in a command's options from a link to the page that was given in place of a seed or a deck's code."""

from typing import Any

import click

from referee.cli.levels import chosen_levels
from referee.errors import BadArgumentError
from referee.links.fields import LEVEL, QueryFields
from referee.links.reading import is_brief, no_seed_error, refuse_unless_a_game, setup_in
from referee.locale import _
from referee.rules.levels import Level
from referee.rules.setup import Mode
from referee.words.names import exact_level_name
from referee.words.text import printable

_MODE_FLAGS = (Mode.FOLLOW, Mode.STACKED, Mode.FULL, "tutorial")


def apply_link(link: QueryFields, ctx: click.Context) -> None:
    """Fill in the command's options from a pasted link.

    Each command takes what it has an option for. A way of playing that the user names wins over the link's.
    """
    refuse_unless_a_game(link)
    setup, params = setup_in(link), ctx.params
    is_played = "follow" in params
    if not (setup.seed or is_played or (setup.deck and "deck" in params)):
        raise no_seed_error()
    if setup.tutorial:
        params["tutorial"] = True
        return
    given = {"seed": setup.seed, "deck": setup.deck}
    params.update({name: value for name, value in given.items() if value and not params.get(name)})
    if "difficulty" in params and link.has_any(LEVEL):
        _set_level(params, setup.level)
    if "house_rules" in params:
        params["house_rules"] |= setup.house_rules
    if is_played and setup.mode in _MODE_FLAGS and not any(params[way] for way in _MODE_FLAGS):
        params[setup.mode] = True
    if is_played and is_brief(link) and params["brief"] is None:
        params["brief"] = True


def _set_level(params: dict[str, Any], level: Level) -> None:
    """Put a link's level in the options. Raises BadArgumentError if they already name a different one."""
    chosen = chosen_levels(params)
    for other in chosen:
        if other.columns != level.columns:
            message = _("This link is for the level {linked}, and the options ask for {chosen}. Leave them out.")
            raise BadArgumentError(
                message.format(linked=exact_level_name(level), chosen=printable(exact_level_name(other)))
            )
    if not chosen:
        params["difficulty"] = (level,) if isinstance(params["difficulty"], tuple) else level

"""Reads the answer to "Who is playing?" from a form."""

from referee.errors import BadArgumentError
from referee.history import History, set_my_name
from referee.links.fields import QueryFields
from referee.locale import _
from referee.seeds import parse_player_name
from referee.words.history import name_is_taken_text
from referee.words.text import printable
from webapp.links import ME, SOMEONE_ELSE, WHO


def player_in(fields: QueryFields) -> str | None:
    """Return the name that was picked or typed. Raises BadArgumentError if someone else was picked and not named."""
    name = parse_player_name(fields["player"])
    if fields[WHO] == SOMEONE_ELSE and not name:
        raise BadArgumentError(_("The name is empty. Type the player's name first."))
    return name


def picked_player(history: History, fields: QueryFields) -> str | None:
    """Return the player to give some games to. Raises BadArgumentError if someone else was picked and given my name."""
    name = player_in(fields)
    if name and fields[WHO] == SOMEONE_ELSE and history.is_me(name):
        raise BadArgumentError(name_is_taken_text(name, history.unused_name(name)))
    return name


def new_owner_name_in(history: History, fields: QueryFields) -> str | None:
    """Return the name that a game's form gives to an owner who has none yet.

    Raises BadArgumentError if it is another's.
    """
    name = player_in(fields)
    if fields[WHO] != ME or history.owner.name or not name:
        return None
    if history.games_of(name):
        message = _(
            "{name} already has games here. If you are {name}, save that name in History. If not, add an initial."
        )
        raise BadArgumentError(printable(message.format(name=name)))
    return name


def save_new_owner_name(history: History, fields: QueryFields) -> None:
    """Save the name that a game's form gives to an owner who has none yet."""
    if name := new_owner_name_in(history, fields):
        set_my_name(history, name)

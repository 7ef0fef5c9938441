"""The taps that change the history."""

from referee.link_fields import Fields
from referee.seeds import given_player
from referee.storage import log
from referee.words import history as words
from webapp.games.shelf import Shelf


def amended(shelf: Shelf, fields: Fields) -> str | None:
    """What was done; None if this is no such tap."""
    for name, is_forgotten in (("forget", True), ("restore", False)):
        if name in fields:
            game = shelf.entry(fields[name])
            log.set_forgotten(game.id, is_forgotten)
            return words.forgotten(game.title) if is_forgotten else words.restored(game.title)
    if "abandon" in fields:
        game = shelf.entry(fields["abandon"])
        game.open().abandon()
        return words.abandoned(game.title)
    if "me" in fields:
        log.set_owner(player := given_player(fields["player"]))
        return words.whose_records(player)
    return None

"""The question "Who is playing?": me, a player who is known here, or someone else."""

from collections.abc import Sequence
from typing import NamedTuple

from htpy import Node, div, input, label, span

from referee import limits
from referee.history import History, is_same_name
from referee.locale import _
from referee.words.history import me_title, player_title
from webapp.links import KNOWN, ME, SOMEONE_ELSE, WHO
from webapp.parts.controls import group, option

_MOST_LISTED = 6  # Any other player's name can be typed.


class PlayerPickerOptions(NamedTuple):
    """The players that a form offers, and the one that is picked."""

    owner: str | None = None
    others: Sequence[str] = ()  # the oldest first
    picked: str | None = None  # None stands for me.
    asks_my_name: bool = True  # If I have none yet, a new name that is picked is taken to be mine.

    @staticmethod
    def of(history: History, picked: str | None, asks_my_name: bool = True) -> "PlayerPickerOptions":
        """Return the players that a history knows, with one picked."""
        return PlayerPickerOptions(history.owner.name, list(history.other_players), picked, asks_my_name)

    @property
    def is_me(self) -> bool:
        return self.picked is None or is_same_name(self.picked, self.owner)


def player_field(players: PlayerPickerOptions, title: str = "", unused_name: str | None = None) -> Node:
    """Render the choice of a player. The style sheet only shows the name field beside an answer that needs one."""
    known = next((name for name in players.others if is_same_name(name, players.picked)), None)
    me = ME if players.asks_my_name and not players.owner else KNOWN + (players.owner or "")
    if known:
        checked, typed = KNOWN + known, unused_name
    elif players.is_me:
        checked, typed = me, unused_name
    else:
        checked, typed = ME if me == ME else SOMEONE_ELSE, players.picked
    listed = filter(None, [known, *players.others[-_MOST_LISTED:]])
    titles = {me: me_title(players.owner)} | {KNOWN + name: player_title(name) for name in listed}
    titles[SOMEONE_ELSE] = _("Someone else")
    tiles = [option("radio", WHO, value, text, value == checked) for value, text in titles.items()]
    captions = [me == ME and span(".mine")[_("Your name, if you like")], span(".theirs")[_("That player's name")]]
    return div(".who")[group(title or _("Who is playing?"), tiles, "pairs"), name_field(typed, captions)]


def name_field(name: str | None, caption: Node, field: str = "player") -> Node:
    """Render a text field for a player's name."""
    return label(".field")[caption, input(name=field, value=name or "", maxlength=limits.PLAYER, autocomplete="off")]

"""The questions on who is who: whose device this is, whether a name is a new one, and who sent an import."""

from htpy import Node, button, div, form, p

from referee.history.imports import Sender
from referee.links import Pairs
from referee.locale import _
from referee.words import history as words
from webapp.games.amending import OTHER, SAME
from webapp.parts.controls import hidden
from webapp.parts.level_fields import player_field


def whose_device(name: str) -> Node:
    """It goes inside a form."""
    buttons = [
        button(".plain", name="me", value=SAME)[_("Yes, it is mine")],
        button(".plain", name="guest", value="1")[_("No, I am a guest")],
    ]
    return div(".found")[hidden([("player", name)]), p[words.whose_device(name)], div(".choices.pairs")[buttons]]


def same_person(old: str, new: str) -> Node:
    buttons = [
        button(".plain", name="me", value=SAME)[_("Yes, it is me")],
        button(".plain", name="me", value=OTHER)[_("No, someone else")],
    ]
    return form(".found", method="post")[
        hidden([("player", new)]), p[words.same_person(old, new)], div(".choices.pairs")[buttons]
    ]


def who_sent(sender: Sender, way_back: Pairs) -> Node:
    """Enter in the name's field presses the first button, which must not claim the games."""
    buttons = [
        button(".plain", name="theirs", value="1")[_("No, someone else")],
        button(".plain", name="mine", value="1")[_("Yes, it is me")],
    ]
    return form(".found", method="post")[
        hidden([("sender", sender.handle), *way_back]),
        p[sender.question],
        sender.lacks_a_name and player_field(None, _("If not, their player's name")),
        div(".choices.pairs")[buttons],
    ]

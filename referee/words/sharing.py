"""Text for sharing a game with a friend, by a link, a seed or a deck's code."""

from referee.locale import _
from referee.rules.levels import Level
from referee.rules.setup import AnyView, Mode, Setup
from referee.words.board import up_to_round_text
from referee.words.names import exact_level_name
from referee.words.text import printable


def shared_game_text(setup: Setup, shared: Setup, view: AnyView) -> str:
    """Say how much of this game a friend will meet. `shared` is the part of `setup` that the friend is given."""
    if setup.mode is Mode.FOLLOW and len(view.revealed) <= view.level.rounds:
        text = _("With this, a friend meets the same Maurice {so_far}, but draws other travelers:")
        return text.format(so_far=up_to_round_text(max(0, len(view.revealed) - 1)))
    if shared.mode is Mode.DEALT:
        return _("With this, a friend meets the same Maurice, but draws other travelers:")
    return _("With this, a friend gets the same cards, until the Exit is first reshuffled:")


def bg_stats_title() -> str:
    return _("Log this game in BG Stats")


def code_is_no_seed_text(code: str) -> str:
    """Say that a deck's code was given where a seed is needed."""
    text = _(
        "“{code}” is a deck's code, and not a seed: it only gives Maurice's cards. Use it for a game where the "
        "referee deals for him, or for a strip."
    )
    return text.format(code=printable(code))


def code_of_another_level_text(fitting: Level, asked: Level) -> str:
    """Say that a deck's code is for another level than the one asked for."""
    text = _("This deck's code is for the level {fitting}, and not for {asked}. Leave the level out.")
    return text.format(fitting=exact_level_name(fitting), asked=exact_level_name(asked))

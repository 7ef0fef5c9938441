"""Text that introduces the variant, and that names a game by its setup."""

from referee.locale import _
from referee.rules.setup import Mode, Setup
from referee.words.board import round_name
from referee.words.in_force import house_rule_names
from referee.words.names import level_name
from referee.words.text import and_list, capital, printable


def maurice_intro_text() -> str:
    return _(
        "Maurice, the innkeeper's son, kidnaps travelers and sells them to a smuggler. He makes no choices: end "
        "richer than he does, and bury enough corpses."
    )


def game_intro_text() -> str:
    return f"{maurice_intro_text()} " + _("The referee plays his side, and saves after every answer.")


def unfinished_game_text(setup: Setup, round: int) -> str:
    return _("Unfinished: {game}, {round}.").format(game=game_title(setup), round=round_name(round))


def carried_over_settings_text(setup: Setup, brief: bool) -> str:
    """List the style and the house rules that a new game would keep. The text may be empty."""
    return and_list([*([_("the brief style")] if brief else []), *house_rule_names(setup.house_rules)])


def mode_name(mode: Mode) -> str:
    names = {Mode.DEALT: _("dealt"), Mode.FOLLOW: _("follow"), Mode.STACKED: _("stacked"), Mode.FULL: _("full")}
    return names.get(mode) or _("recorded")


def game_title(setup: Setup) -> str:
    """Name a game by its level, its seed or deck, and its house rules."""
    level = capital(level_name(setup.level))
    if setup.tutorial:
        title = level
    elif setup.deck:
        title = _("{level}, deck {code}").format(level=level, code=setup.deck)
    elif setup.seed is None:
        title = _("{level}, with your own deck").format(level=level)
    else:
        title = _("{level}, seed {seed}").format(level=level, seed=printable(setup.seed))
    return ", ".join([title, *house_rule_names(setup.house_rules)])

"""Text about a player's progress on the ladder: the levels beaten, the one proposed, and the margins so far."""

from referee.locale import _
from referee.rules.ladder_levels import ladder_level_of, matching_ladder_level
from referee.rules.levels import Level
from referee.words.lines import Bar, Block, Chart, Line, LineStyle
from referee.words.names import level_name
from referee.words.text import capital

CLOSE_DEFEAT_MARGIN = 20  # francs. A defeat by more than this, or by anything but money, is a clear one.


def ladder_title() -> str:
    return _("The ladder")


def ladder_rules_text() -> str:
    return _(
        "A win takes you one level up, and two clear defeats in a row one level down. After a clear defeat, the level "
        "proposed is at most one above the best that you have beaten. A defeat is clear unless it was on money, and "
        "by {n}F or less."
    ).format(n=CLOSE_DEFEAT_MARGIN)


def beaten_label(is_beaten: bool, with_house_rules: bool) -> str:
    """Return the note beside a level that the player has beaten, or an empty string."""
    if is_beaten:
        return _("beaten")
    return _("beaten with house rules") if with_house_rules else ""


def proposed_level_label() -> str:
    return _("proposed for you")


def next_game_title(played: Level | None, proposed: Level) -> str:
    """Name the game to offer after one at the level `played`, which is None if that game had no part in the climb."""
    before, after = matching_ladder_level(played) if played else None, ladder_level_of(proposed)
    if before is None or after is None or after == before:
        text = _("New deal: {level}")
    else:
        text = _("Easier: {level}") if after.number < before.number else _("Next: {level}")
    return text.format(level=capital(level_name(proposed)))


def rematch_title() -> str:
    return _("Rematch")


def level_summary_text(rounds: int, mean: int) -> str:
    return _("{rounds} rounds; Maurice averages {mean}F").format(rounds=rounds, mean=mean)


def own_levels_title() -> str:
    return _("Your own levels")


def level_saved_text(name: str) -> str:
    return _("“{name}” is kept, and is now offered beside the other levels.").format(name=name)


def margin_chart(bars: list[Bar]) -> list[Block]:
    """Return a titled chart of the player's margins, or nothing with no bars. A bar's label is its game's number."""
    title = Line(_("Your margin over Maurice, game by game"), LineStyle.HEADING)
    return [title, Chart(bars, is_signed=True)] if bars else []

"""What is said of the climb: the rungs beaten, the next one, and the margins so far."""

from referee.locale import _
from referee.rules.levels import Level
from referee.rules.rungs import rung_like, rung_of
from referee.words.lines import Bar, Block, Chart, Kind, Line
from referee.words.names import level_name, rung_title

CLOSE = 20  # francs. A defeat by more than this, or by anything but money, is a clear one.


def ladder_title() -> str:
    return _("The ladder")


def how_to_climb() -> str:
    return _(
        "A win takes you one rung up. Two clear defeats in a row take you one down: by more than {n}F, or by "
        "anything but money."
    ).format(n=CLOSE)


def mark(is_beaten: bool, with_house_rules: bool) -> str:
    if is_beaten:
        return _("beaten")
    return _("beaten with house rules") if with_house_rules else ""


def up_next() -> str:
    return _("your next rung")


def next_game_title(played: Level | None, proposed: Level) -> str:
    """`played` is None for a game that had no part in the climb."""
    before, rung = rung_like(played) if played else None, rung_of(proposed)
    if rung is None or rung == before:
        return _("New deal: {level}").format(level=rung_title(rung) if rung else level_name(proposed))
    is_down = before is not None and rung.number < before.number
    return (_("Gentler rung: {level}") if is_down else _("Next rung: {level}")).format(level=rung_title(rung))


def rematch_title() -> str:
    return _("Rematch")


def in_figures(rounds: int, mean: int) -> str:
    return _("{rounds} rounds; Maurice averages {mean}F").format(rounds=rounds, mean=mean)


def own_levels_title() -> str:
    return _("Your own levels")


def level_kept(name: str) -> str:
    return _("“{name}” is kept, and is now offered beside the rungs.").format(name=name)


def margin_chart(bars: list[Bar]) -> list[Block]:
    """A bar's label is its game's number."""
    title = Line(_("Your margin over Maurice, game by game"), Kind.HEADING)
    return [title, Chart(bars, is_signed=True)] if bars else []

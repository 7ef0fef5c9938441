"""Past games, and the records that they make."""

from collections.abc import Iterable

from referee.locale import N_, _
from referee.rules.scoring import Result
from referee.rules.setup import Setup
from referee.words.board import round_name
from referee.words.setup import game_title
from referee.words.text import and_list, labelled, printable

_OUTCOMES = {"win": N_("won"), "draw": N_("drawn"), "loss": N_("lost")}


def standing(result: Result | None, finished: bool, round: int, abandoned: bool = False) -> str:
    """How a game ended, or how far it has come."""
    if result:
        return _(_OUTCOMES[result.outcome])
    if abandoned:
        return _("abandoned")
    return _("no count") if finished else round_name(round)


def record_header() -> list[str]:
    return [_("level"), _("played"), _("wins"), _("draws"), _("losses"), _("best"), _("streak"), _("longest")]


def games_title() -> str:
    return _("Games")


def records_title(player: str | None) -> str:
    return labelled(_("Records"), printable(player)) if player else _("Records")


def forgotten_title() -> str:
    return _("Left out of the records")


def numbered(number: int, setup: Setup) -> str:
    return _("Game {n} ({title})").format(n=number, title=game_title(setup))


def forgotten(game: str) -> str:
    return _("{game} is left out of the records. Its save is kept.").format(game=game)


def restored(game: str) -> str:
    return _("{game} counts in the records again.").format(game=game)


def abandoned(game: str) -> str:
    return _("{game} is abandoned: it is neither won nor lost, and is no longer offered.").format(game=game)


def whose_records(player: str | None) -> str:
    if player is None:
        return _("Your records are now those of the games that have no name.")
    return _("Your records are now those of {player}, with the games that have no name.").format(
        player=printable(player)
    )


def others_left_out(players: Iterable[str]) -> str:
    return _("The games of {players} are not in these records.").format(players=and_list(map(printable, players)))


def no_games() -> str:
    return _("No game has been played yet.")

"""Past games, and the records that they make."""

from collections.abc import Sequence
from datetime import date, datetime

from referee.locale import N_, _, ngettext
from referee.rules.house_rules import HouseRule
from referee.rules.levels import Level
from referee.rules.scoring import Reason, Result
from referee.rules.setup import Setup
from referee.words.board import round_name
from referee.words.in_force import house_rule_names
from referee.words.names import exact_level
from referee.words.setup import game_title
from referee.words.text import capital, labelled, printable, some_of

_OUTCOMES = {"win": N_("won"), "draw": N_("drawn"), "loss": N_("lost")}
_LOSSES = {
    Reason.POLICE: N_("lost to the police"),
    Reason.WAGES: N_("lost: wages unpaid"),
    Reason.UNBURIED: N_("lost: a corpse unburied"),
    Reason.BURIALS: N_("lost: too few buried"),
    Reason.MONEY: N_("lost"),
}


def standing(result: Result | None, finished: bool, round: int, abandoned: bool = False) -> str:
    """How a game ended, or how far it has come."""
    if result:
        return _(_OUTCOMES[result.outcome])
    if abandoned:
        return _("abandoned")
    return _("no count") if finished else round_name(round)


def why_lost(reason: Reason) -> str:
    return _(_LOSSES[reason])


def ending_name(lost: Reason | None) -> str:
    """How a recorded game ended."""
    return capital(why_lost(lost)) if lost else _("With a count")


def day_in_words(day: date) -> str:
    months = _("January February March April May June July August September October November December").split()
    return _("{day} {month} {year}").format(day=day.day, month=months[day.month - 1], year=day.year)


def level_and_rules(level: Level, house_rules: frozenset[HouseRule]) -> str:
    return ", ".join([exact_level(level), *house_rule_names(house_rules)])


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


def corrected(game: str) -> str:
    return _("{game} is saved as corrected.").format(game=game)


def whose_records(player: str | None) -> str:
    if player is None:
        return _("Your records now have no name.")
    return _("Your records are now those of {player}.").format(player=printable(player))


def others_left_out(players: Sequence[str]) -> str:
    return printable(_("These records leave out the games of: {players}.").format(players=some_of(players, 10)))


def unknown_player() -> str:
    return _("an unknown player")


def namesake(name: str, nth: int) -> str:
    return f"{name} ({nth})" if nth > 1 else name


def whose_device(name: str) -> str:
    return _("Is this device yours, {name}? The records shown here are its owner's.").format(name=printable(name))


def is_a_guest(name: str) -> str:
    return _("{name} plays here as a guest, with records apart.").format(name=printable(name))


def same_person(old: str, new: str) -> str:
    text = _("Is {new} a new name for {old}? If so, the games of {old} follow it. If not, they stay apart.")
    return printable(text.format(old=old, new=new))


def now_of(games: int, name: str | None) -> str:
    """With no name, they are the owner's."""
    if name is None:
        return ngettext("{n} game is now yours.", "{n} games are now yours.", games).format(n=games)
    text = ngettext("{n} game now belongs to {name}.", "{n} games now belong to {name}.", games)
    return text.format(n=games, name=printable(name))


def with_other_games(games: int, are_mine: bool) -> str:
    if are_mine:
        text = ngettext(
            "The same for the other game from that device", "The same for the {n} other games from that device", games
        )
        return text.format(n=games)
    text = ngettext("The same for that player's other game", "The same for that player's {n} other games", games)
    return text.format(n=games)


def copies_differ(game: str) -> str:
    return _("{game} has copies that differ. Each is kept, and you choose the one that counts.").format(game=game)


def copy_in_short(standing: str, money: int | None, maurice: int, moves: int, played: datetime) -> str:
    scores = f"Maurice {maurice}F" if money is None else f"{money}F – Maurice {maurice}F"
    text = ngettext("{n} move, played on {moment}", "{n} moves, played on {moment}", moves)
    return f"{standing}, {scores}, " + text.format(n=moves, moment=f"{played.astimezone():%Y-%m-%d %H:%M}")


def copy_chosen(game: str) -> str:
    return _("{game} now goes by that copy. The other is kept.").format(game=game)


def no_games() -> str:
    return _("No game has been played yet.")

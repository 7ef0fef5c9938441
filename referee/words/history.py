"""Text for the history: past games, their records, and their players' names."""

from collections.abc import Sequence
from datetime import date, datetime

from referee.locale import N_, _, ngettext
from referee.rules.house_rules import HouseRule
from referee.rules.levels import Level
from referee.rules.scoring import Outcome, Result, ResultReason
from referee.rules.setup import Setup
from referee.words.board import round_name
from referee.words.in_force import house_rule_names
from referee.words.names import short_level_name
from referee.words.setup import game_title
from referee.words.text import capital, labelled, printable, short_list

_OUTCOMES = {"win": N_("won"), "draw": N_("drawn")}
_LOSSES = {
    ResultReason.POLICE: N_("lost to the police"),
    ResultReason.WAGES: N_("lost to unpaid wages"),
    ResultReason.UNBURIED: N_("lost to an unburied corpse"),
    ResultReason.BURIALS: N_("lost for lack of burials"),
    ResultReason.MONEY: N_("lost"),
}


def game_status_text(result: Result | None, finished: bool, round: int, abandoned: bool = False) -> str:
    """Say how a game ended, or how far it has come. A loss that the francs do not explain has its cause."""
    if result and result.outcome is Outcome.LOSS:
        return loss_text(result.reason)
    if result:
        return _(_OUTCOMES[result.outcome])
    if abandoned:
        return _("abandoned")
    return _("not scored") if finished else round_name(round)


def mark_as_later_try(result: str) -> str:
    """Mark the result of a game at a deal of the day that its player had already seen."""
    return _("{result}, on a later try").format(result=result)


def loss_text(reason: ResultReason) -> str:
    """Return a loss with its cause, such as "lost to the police"."""
    return _(_LOSSES[reason])


def ending_name(lost: ResultReason | None) -> str:
    """Return the label for how a recorded game ended: lost early, or played to the end."""
    return capital(loss_text(lost)) if lost else _("Played to the end")


def day_in_words(day: date) -> str:
    months = _("January February March April May June July August September October November December").split()
    text = _("1 {month} {year}") if day.day == 1 else _("{day} {month} {year}")  # French has "1er".
    return text.format(day=day.day, month=months[day.month - 1], year=day.year)


def level_and_rules(level: Level, house_rules: frozenset[HouseRule]) -> str:
    return ", ".join([short_level_name(level), *house_rule_names(house_rules)])


def record_header() -> list[str]:
    """Return the column titles of the table of records."""
    return [_("level"), _("played"), _("wins"), _("draws"), _("losses"), _("best"), _("streak"), _("longest")]


def games_title() -> str:
    return _("Games")


def records_title(player: str | None) -> str:
    return labelled(_("Records"), player_title(player)) if player else _("Records")


def forgotten_title() -> str:
    """Return the heading for the games that are left out of the records."""
    return _("Left out of the records")


def numbered_game_title(number: int, setup: Setup) -> str:
    return _("Game {n} ({title})").format(n=number, title=game_title(setup))


def game_forgotten_text(game: str) -> str:
    return _("{game} is left out of the records. Its save is kept.").format(game=game)


def game_restored_text(game: str) -> str:
    return _("{game} counts in the records again.").format(game=game)


def game_abandoned_text(game: str) -> str:
    return _("{game} is abandoned: it is neither won nor lost, and is no longer offered.").format(game=game)


def game_corrected_text(number: int, setup: Setup, day: date) -> str:
    return _("{game}, of {day}, is saved as corrected.").format(
        game=numbered_game_title(number, setup), day=day_in_words(day)
    )


def who_played_it_question() -> str:
    return _("Who played it?")


def player_title(name: str) -> str:
    """Return a player's name as it is shown. An earlier release's import may have left a question mark for one."""
    is_unknown, number = name.partition(" (")[0] == "?", name[1:]
    return _("Unknown player") + number if is_unknown else printable(name)


def me_title(name: str | None) -> str:
    """Return "Me", with the owner's name if there is one, for a list of players."""
    return _("Me ({name})").format(name=printable(name)) if name else _("Me")


def name_saved_text(name: str | None) -> str:
    if name is None:
        return _("Your games now have no name.")
    return _("Your name is now {name}.").format(name=printable(name))


def other_players_text(names: Sequence[str]) -> str:
    return _("Other players here: {players}.").format(players=short_list(list(map(player_title, names)), 10))


def is_that_you_question(name: str) -> str:
    return _("Is {name} your own name? If not, {name} plays here as a guest.").format(name=printable(name))


def name_change_question(old: str) -> str:
    """Ask whether a new name corrects the owner's, or is that of someone else who takes over."""
    return _("Is this a correction of the name {old}, or is someone else taking over?").format(old=printable(old))


def name_correction_label(new: str | None) -> str:
    """Label the answer that the owner's games take the new name."""
    if new is None:
        return _("A correction: my games lose their name")
    return _("A correction: my games take the name {new}").format(new=printable(new))


def handover_label(old: str) -> str:
    """Label the answer that someone else takes over, and that the games keep the old name."""
    return _("Someone else takes over: the games stay with {old}").format(old=printable(old))


def are_they_yours_question(name: str, games: int) -> str:
    """Ask whether the games that already bear the owner's new name are theirs."""
    text = ngettext(
        "{n} game here already bears the name {name}. Is it yours?",
        "{n} games here already bear the name {name}. Are they yours?",
        games,
    )
    return text.format(n=games, name=printable(name))


def same_player_question(old: str, new: str, games: int) -> str:
    """Ask whether a player who is being renamed is the one who already has the new name."""
    text = ngettext(
        "{new} already has {n} game here. Is {old} that same player?",
        "{new} already has {n} games here. Is {old} that same player?",
        games,
    )
    return text.format(n=games, old=player_title(old), new=player_title(new))


def namesake_prompt() -> str:
    return _("A name for that other player")


def name_is_taken_text(name: str, unused: str) -> str:
    text = _("Two players cannot both be called {name} here. Give a name that tells them apart, such as “{unused}”.")
    return printable(text.format(name=name, unused=unused))


def games_reassigned_text(games: int, name: str | None) -> str:
    """Say whom some games now belong to. With no name, they are the owner's."""
    if name is None:
        return ngettext("{n} game is now yours.", "{n} games are now yours.", games).format(n=games)
    text = ngettext("{n} game now belongs to {name}.", "{n} games now belong to {name}.", games)
    return text.format(n=games, name=player_title(name))


def reassign_other_games_label(games: int) -> str:
    """Label the option that applies a change of player to that player's other games too."""
    text = ngettext("The same for that player's other game", "The same for that player's {n} other games", games)
    return text.format(n=games)


def copies_differ_text(game: str) -> str:
    return _("{game} has copies that differ. Each is kept, and one counts.").format(game=game)


def copy_summary(status: str, money: int | None, maurice: int, moves: int, played: datetime) -> str:
    """Sum up one saved copy of a game, so that the player can choose among copies that differ."""
    scores = f"Maurice {maurice}F" if money is None else f"{money}F – Maurice {maurice}F"
    text = ngettext("{n} move, played on {moment}", "{n} moves, played on {moment}", moves)
    return f"{status}, {scores}, " + text.format(n=moves, moment=f"{played.astimezone():%Y-%m-%d %H:%M}")


def copy_chosen_text(game: str) -> str:
    return _("{game} now goes by that copy. The other is kept.").format(game=game)


def no_games_text() -> str:
    return _("No game has been played yet.")


def nothing_changed_text() -> str:
    return _("Nothing was changed.")

"""Importing games: proposing who played each file, working out what to write, and writing it."""

from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path

from referee import limits
from referee.errors import UserFacingError
from referee.history.changes import write_changes
from referee.history.copies import continues, merge_copies, supersedes
from referee.history.entries import HistoryEntry, short_hash
from referee.history.games import History, load_history
from referee.history.index import HistoryIndex
from referee.history.names import NameSet, is_same_name
from referee.history.owner import write_owner
from referee.history.sources import ImportReader, ImportSource, player_name_from_file
from referee.storage import own_levels
from referee.storage.folders import games_folder
from referee.storage.locks import locked
from referee.storage.save_file import create_by_name, save_error, save_file_stem
from referee.words import transfer as words
from referee.words.lines import Line
from referee.words.transfer import ImportOutcome

PlayersBySource = dict[int, str | None]  # Who played each source, by its number. None stands for the owner.
_LONGEST_IMPORT = 600  # seconds, for which one import waits for another


def share_a_deal(games: Iterable[HistoryEntry], others: Iterable[HistoryEntry]) -> bool:
    """Check whether two sets of games each have a try at one deal, which suggests two players."""
    ours, theirs = (
        {
            (game.deal, game.setup.level.columns, game.setup.house_rules)
            for game in each
            if game.deal and not game.forgotten
        }
        for each in (games, others)
    )
    return not ours.isdisjoint(theirs)


class ImportPlan:
    """The history as it would stand after some sources are added. A player of None stands for the owner."""

    def __init__(self, history: History) -> None:
        self.owner = history.owner.name
        self.games = {game.id: game for game in history.games}  # A copy that is still to be written has `data`.
        self.outcomes: dict[str, ImportOutcome] = {}  # for each game that came, by its id
        self._names = NameSet([self.owner, *history.other_players])
        self._games_of = {None: [*history.my_games]} | {name: [*games] for name, games in history.other_players.items()}

    @property
    def other_players(self) -> list[str]:
        return [name for name in self._games_of if name]

    def unused_name(self, name: str) -> str:
        """Return the name, with a number after it if a player in the plan already has it."""
        return self._names.unused(name)

    def _player_called(self, name: str | None) -> str | None:
        """Return a name as the history spells it, or None if it is the owner's."""
        return None if name is None or is_same_name(name, self.owner) else self._names.find(name) or name

    def _players_who_have(self, games: Iterable[HistoryEntry]) -> list[str | None]:
        """Return the players who already have some of these games here, whoever has the most first."""
        players = Counter(self._player_called(self.games[game.id].player) for game in games if game.id in self.games)
        return [player for player, _count in players.most_common()]

    def add_if_answered(self, source: ImportSource, number: int, answers: PlayersBySource) -> bool:
        """Add a source, unless it still needs an answer on who played it. Return whether it was added.

        A source that brings nothing new needs no answer.
        """
        if all(self._outcome_of(game) is ImportOutcome.KNOWN for game in source.games):
            for game in source.games:
                self.outcomes.setdefault(game.id, ImportOutcome.KNOWN)
        elif number in answers:
            self.add(source, answers[number])
        else:
            return False
        return True

    def add_answered(self, sources: list[ImportSource], answers: PlayersBySource) -> int | None:
        """Add the sources up to the first that needs an answer, and return its number, or None if none does."""
        for number, source in enumerate(sources):
            if not self.add_if_answered(source, number, answers):
                return number
        return None

    def proposed_player(self, source: ImportSource, may_be_a_backup: bool) -> str | None:
        """Return who most likely played a source's games.

        With `may_be_a_backup`, an empty history takes them for its owner's, unless the two have different names.
        """
        if players := self._players_who_have(source.senders_games):
            return players[0]
        has_another_name = self.owner and source.sender and not is_same_name(self.owner, source.sender)
        if may_be_a_backup and source.is_owners and not self.games and not has_another_name:
            return None
        name = source.sender or source.folder_name or player_name_from_file(source.title)
        player = self._player_called(name)
        is_nameless_export = source.is_export and not source.sender  # Two such files may well have one name.
        if is_nameless_export or share_a_deal(source.senders_games, self._games_of.get(player, ())):
            return self.unused_name(name)
        return player

    def question(self, source: ImportSource) -> list[Line]:
        """Describe a source, so that the player can tell who played its games."""
        games = source.senders_games or source.games
        last, days = games[-1], [game.started.date() for game in games]
        lines = [
            *words.describe_file(source.title, source.sender, days),
            words.latest_game_line(last.setup, last.standing, last.money),
            *words.other_players_games_lines(len(source.games) - len(games)),
        ]
        if source.sender and not self._players_who_have(games):
            known = self._player_called(source.sender)
            if self._games_of.get(known):
                lines.append(words.namesake_warning(known, self.unused_name(source.sender)))
        return lines

    def add(self, source: ImportSource, player: str | None) -> None:
        """Add a source's games, those of its sender as `player`'s."""
        player = self._player_called(player)
        if player:
            self._names.add(player)
        elif source.sender and not self.owner and not self._names.find(source.sender):
            self.owner = self._names.add(source.sender)
        # The sender's games are written first, so that an import that is cut short is proposed the same player again.
        for game in source.senders_games:
            self._add_game(game, player or (game.player and self.owner), is_my_file=not player)
        others = [game for game in source.games if not source.is_senders(game)]
        namesake = self._namesake_among(others) if player else self.owner
        for game in others:
            self._add_game(game, namesake if is_same_name(game.player, self.owner) else game.player, not player)

    def _namesake_among(self, games: list[HistoryEntry]) -> str | None:
        """Return the name for new games that bear the owner's name in a friend's file, and must not become theirs."""
        under_my_name = (game for game in games if is_same_name(game.player, self.owner))
        return next(filter(None, self._players_who_have(under_my_name)), self.owner and self.unused_name(self.owner))

    def _outcome_of(self, game: HistoryEntry) -> ImportOutcome:
        """Return what importing a game would do, given the copies that the plan already has."""
        here = self.games.get(game.id)
        if here is None:
            return ImportOutcome.NEW
        if here.fault or (game.labels.changed > here.labels.changed and continues(game, here)):
            return ImportOutcome.UPDATED
        return ImportOutcome.DIFFERING if _missing_copies(game, here.every_copy) else ImportOutcome.KNOWN

    def _add_game(self, game: HistoryEntry, name: str | None, is_my_file: bool) -> None:
        """Add an incoming game, as `name`'s if it is new. One that is already here keeps its player."""
        here, outcome = self.games.get(game.id), self._outcome_of(game)
        if here and not is_my_file and self._player_called(here.player) is None:
            outcome = ImportOutcome.KNOWN  # A friend's file never changes a game of the owner's.
        # A game may come in several files, and is reported by the first that changes it.
        if self.outcomes.get(game.id, ImportOutcome.KNOWN) is ImportOutcome.KNOWN:
            self.outcomes[game.id] = outcome
        if here is None:
            received = game.labels.received or not is_my_file
            self.games[game.id] = _merge_incoming(game, [], outcome, name, received)
            player = self._player_called(name and self._names.add(name))
            self._games_of.setdefault(player, []).append(game)
        elif outcome is not ImportOutcome.KNOWN:
            held = [copy for copy in here.every_copy if not copy.fault]
            self.games[game.id] = _merge_incoming(game, held, outcome, here.player, here.labels.received)

    def report(self, sources: list[ImportSource]) -> list[Line]:
        """Return the lines that tell the player what was imported, and for whom."""
        players = Counter(self._player_called(self.games[id].player) for id in self.outcomes)
        lines = list(words.import_report(Counter(self.outcomes.values()), players))
        for source in sources:  # A name that its player has corrected does not replace the one that is here.
            player = next(iter(self._players_who_have(source.senders_games)), None)
            if source.sender and player and not is_same_name(source.sender, player.partition(" (")[0]):
                lines.append(words.other_name_line(source.sender, player))
        return lines


def _merge_incoming(
    game: HistoryEntry, held: list[HistoryEntry], outcome: ImportOutcome, name: str | None, received: bool
) -> HistoryEntry:
    """Merge an incoming game with the copies already `held`, the one that counts first.

    The incoming copy takes that one's place unless the two differ. Any with moves of its own is kept as a spare.
    """
    copies = list(held)
    if outcome is not ImportOutcome.DIFFERING:
        copies = [game.every_copy[0].with_player(name).with_labels(received=received, spare=False), *held[1:]]
    spares = [
        copy.with_player(name).with_labels(received=received, spare=True) for copy in _missing_copies(game, copies)
    ]
    return merge_copies([*copies, *spares])


def _missing_copies(game: HistoryEntry, held: Sequence[HistoryEntry]) -> list[HistoryEntry]:
    """Return the copies of an incoming game that have something that none of those held has."""
    incoming = (game.every_copy[0], *game.other_copies)
    return [copy for copy in incoming if not any(supersedes(each, copy) for each in held)]


def import_games(reader: ImportReader, answers: PlayersBySource, index: HistoryIndex | None = None) -> list[Line]:
    """Import what a reader has collected, and return the report. Raises UserFacingError, and can then be run again.

    A source that has no answer goes to the proposed player.
    """
    folder, report = games_folder(), []
    if sources := reader.sources():
        try:
            folder.mkdir(parents=True, exist_ok=True)
            with locked(folder, _LONGEST_IMPORT):
                history = load_history(index)
                plan = ImportPlan(history)
                for number, source in enumerate(sources):
                    if not plan.add_if_answered(source, number, answers):
                        plan.add(source, plan.proposed_player(source, may_be_a_backup=True))
                _write_plan(history, plan)
        except OSError as error:
            raise save_error(folder, error) from None
        report = plan.report(sources)
    levels = []
    try:
        for level in own_levels.import_levels(reader.levels):
            levels.append(level.name)
    except UserFacingError as error:  # A level that cannot be kept costs no game.
        reader.refusals.append(str(error))
    return [*report, *words.levels_imported_lines(levels)]


def _write_plan(history: History, plan: ImportPlan) -> None:
    """Write the owner's name and the plan's new and updated saves to the data folder."""
    if len(plan.games) > limits.SAVES:
        raise UserFacingError(words.too_many_games_text())
    write_owner(history.owner._replace(name=plan.owner))
    before, replacements, new_files = {game.id: game for game in history.games}, [], []
    for game in (plan.games[id] for id in plan.outcomes):
        old = before.get(game.id)
        if game.data and old and not old.fault and Path(old.file).parent == games_folder():
            replacements.append(game._replace(file=old.file, digest=old.digest, copies=old.copies))
        elif game.data:
            new_files.append(game)
        new_files += (copy for copy in game.other_copies if copy.data)
    write_changes(history, replacements)
    for copy in new_files:
        name = save_file_stem(copy.started, copy.setup)
        if (games_folder() / f"{name}.json").exists():  # Counting up to a free name would take ever longer.
            name += f"-{short_hash(copy.id)[:6]}"
        create_by_name(name, copy.save_data())

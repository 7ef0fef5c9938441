"""Taking games into the history, and finding out whose they are."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from operator import attrgetter
from pathlib import Path
from typing import NamedTuple

from referee import limits
from referee.errors import Problem
from referee.history import amending, log
from referee.history.copies import is_my_own, replaces, with_last_word
from referee.history.entries import Entry
from referee.history.games import History, saved_games
from referee.history.index import Index
from referee.history.log import NO, YES, Matter, key_of
from referee.history.parcels import Parcel, Post
from referee.history.players import Players, is_made_up, is_same_name
from referee.history.records import friends
from referee.rules.levels import Level
from referee.storage import own_levels
from referee.storage.folders import games_folder
from referee.storage.save_file import create_by_name, name_of, not_saved
from referee.words import transfer as words
from referee.words.lines import Line


class Sender(NamedTuple):
    """Someone whose games have come. `history` is their key if they sent an export, and it then brings all theirs."""

    name: str | None
    games: list[Entry]
    history: str = ""
    is_likely_me: bool = False
    file: str = ""

    @property
    def question(self) -> str:
        last = max(self.games, key=attrgetter("number"))
        which = words.which_games(self.file, last.setup, last.started.date(), last.player.name)
        return f"{words.whose_games(self.name, len(self.games))} {which}"

    @property
    def handle(self) -> str:
        return self.history or key_of(self.games[0].id)

    @property
    def lacks_a_name(self) -> bool:
        return any(game.player.name is None for game in self.games)


class Imported(NamedTuple):
    before: History
    after: History
    parcels: list[Parcel]
    refusals: list[str]
    levels: list[Level]  # those that are new here

    @property
    def ids(self) -> set[str]:
        return {game.id for parcel in self.parcels for game in parcel.games}

    def report(self, history: History) -> list[Line]:
        """`history` is as it stands once the player has said whose the games are."""
        ids, known = self.ids, {game.id: _state(game) for game in self.before.games}
        came = [game for game in self.after.games if game.id in ids]
        new = sum(game.id not in known for game in came)
        same = sum(known.get(game.id) == _state(game) and game.is_settled for game in came)
        differing = sum(not game.is_settled for game in came)
        updated = sum(game.id in known and game.is_settled for game in came) - same
        theirs = Counter({each.title: sum(game.id in ids for game in each.games) for each in friends(history)})
        mine = sum(game.id in ids and game.player.is_me for game in history.games)
        games = words.imported(new, updated, same, differing, mine, +theirs) if self.parcels else ()
        return [*games, *words.levels_imported([level.name for level in self.levels])]


def _state(game: Entry) -> tuple[object, ...]:
    return game.line, game.abandoned, game.forgotten, game.setup.player, {rival.line for rival in game.rivals}


def take_in(post: Post, index: Index | None = None) -> Imported:
    """Nobody's games become mine by this alone. Raises Problem, and can then be run again."""
    index = index or Index()
    parcels, before = list(post.parcels()), saved_games(index)
    if not parcels:
        return Imported(before, before, [], post.refusals, _levels_of(post))
    held = {game.id: list(game.every_copy) for game in before.games}
    if len(held.keys() | {game.id for parcel in parcels for game in parcel.games}) > limits.SAVES:
        raise Problem(words.too_many_games())
    # The log comes first, so that an import that is cut short leaves no game that could pass for mine.
    facts = [fact for parcel in parcels for fact in parcel.facts]
    players = Players(log.change(lambda own: own.hearing(fact for fact in facts if fact.at or fact.author != own.key)))
    for parcel in parcels:
        for game in parcel.games:
            _keep(game, held.setdefault(game.id, []), players)
    parcels = [parcel._replace(games=[game._replace(data=b"") for game in parcel.games]) for parcel in parcels]
    return Imported(before, saved_games(index), parcels, post.refusals, _levels_of(post))


def _levels_of(post: Post) -> list[Level]:
    """A level that cannot be kept costs no game."""
    added = []
    try:
        for level in islice(dict.fromkeys(post.levels), limits.LEVELS + 1):  # One too many is refused.
            added += own_levels.take_in(level)
    except Problem as problem:
        post.refusals.append(str(problem))
    return added


def _keep(game: Entry, copies: list[Entry], players: Players) -> None:
    """A file is only replaced by a copy that has all of it, and that comes from the same hands."""
    whole = [players.signed(copy) for copy in copies if not copy.fault]
    if whole and is_made_up(game.marks.history) and not game.marks.signed:  # The marks that it has here stand.
        known = with_last_word(whole[0], whole)
        game = game.marked(game.marks._replace(history=known.marks.history, guest=known.marks.guest), game.setup.player)
    alike = [copy for copy in whole if copy.marks.hands == game.marks.hands]
    for heard in (alike, [copy for copy in whole if is_my_own(copy, players)]):
        further = next((copy for copy in heard if replaces(copy, game)), None)
        if further and with_last_word(further, heard) == with_last_word(further, [*heard, game]):
            return
    further = next((copy for copy in alike if replaces(copy, game)), None)
    kept = with_last_word(further or game, [*alike, game])
    outdated = next((copy for copy in alike if Path(copy.file).parent == games_folder() and replaces(kept, copy)), None)
    data = kept.save_data()
    file = _written(kept, data, outdated)
    copies[:] = [*(copy for copy in copies if copy.file != file), kept.written_to(file, data)]


def _written(game: Entry, data: bytes, outdated: Entry | None) -> str:
    with suppress(Problem):
        if outdated:
            amending.overwrite(outdated, data)
            return outdated.file
    name = name_of(game.started, game.setup)
    if (games_folder() / f"{name}.json").exists():  # Counting up to a free name would take ever longer.
        name += f"-{key_of(game.id)[:6]}"
    try:
        return str(create_by_name(name, data))
    except OSError as error:
        raise not_saved(games_folder(), error) from None


def senders(imported: Imported, history: History) -> Iterator[Sender]:
    """Gives the senders who may be me, and of whom I have not said yet.

    Someone who has another name than mine is not asked of.
    """
    players, listed = history.players, {game.id: game for game in history.games}
    was_mine = {game.id for game in imported.before.games if game.player.is_me}
    for parcel in imported.parcels:
        is_open = parcel.sender and parcel.sender not in players.mine and not players.said(Matter.MINE, parcel.sender)
        games = [listed[game.id] for game in parcel.games if game.id in listed]
        if is_open and games and (sender := _exporter(parcel, games, players, was_mine)):
            yield sender
    alone = {game.id: game.file for parcel in imported.parcels if not parcel.sender for game in parcel.games}
    for friend in friends(history):
        games = [game for game in friend.games if not game.player.is_local]
        came = [game for game in games if game.id in alone and not players.said(Matter.MINE, game.marks.history)]
        if came and _may_be_me(friend.name, players):
            yield Sender(friend.name, games, "", is_same_name(friend.name, players.owner), alone[came[-1].id])


def _exporter(parcel: Parcel, games: list[Entry], players: Players, was_mine: set[str]) -> Sender | None:
    """None if it cannot be me. An export with no key is likely mine if its oldest game already was."""
    key = parcel.sender
    claims = (fact for fact in parcel.facts if (fact.author, fact.matter, fact.value) == (key, Matter.MINE, YES))
    claims_me = any(fact.subject in players.mine for fact in claims)
    own = [game for game in games if game.player.history == players.person(key)]
    name = players.name_of(key) or (players.owner if claims_me else None)
    names = [name] if name else [game.player.name for game in own]
    if not (claims_me or any(_may_be_me(each, players) for each in names)):
        return None
    is_known = is_made_up(key) and min(games, key=attrgetter("number")).id in was_mine
    is_likely_me = claims_me or is_known or is_same_name(name, players.owner)
    return Sender(name, own or games, key, is_likely_me, "/".join(parcel.place))


def _may_be_me(name: str | None, players: Players) -> bool:
    return not (name and players.owner) or is_same_name(name, players.owner)


def claim(history: History, sender: Sender) -> None:
    """If I have no name yet, I take theirs."""
    if sender.history:
        log.say((Matter.MINE, sender.history, YES))
    else:
        amending.set_player_of_all(history, sender.games, None)
    if sender.name and not Players(log.Log.read()).owner:
        amending.set_owner(saved_games(), sender.name, is_same_person=True)


def disown(history: History, sender: Sender, name: str | None = None) -> None:
    """`name` is what to call them."""
    keys = {sender.history} if sender.history else {game.marks.history for game in sender.games if not game.marks.guest}
    log.say(*((Matter.MINE, key, NO) for key in keys), *((Matter.NAME, key, name) for key in keys if name))
    if name and not sender.history:
        amending.set_player_of_all(history, [game for game in sender.games if game.marks.guest], name)


def settle_unasked(imported: Imported) -> None:
    """With nobody to ask, a history with no games takes the first sender's as its own. Any other goes by the names."""
    history = imported.after
    first = None if imported.before.games else next(senders(imported, history), None)
    if first:
        oldest_name = next((game.setup.player for game in first.games if game.setup.player), None)
        is_released = is_made_up(first.history) and not history.players.owner
        claim(history, first._replace(name=first.name or (oldest_name if is_released else None)))
        history = saved_games()
    for sender in list(senders(imported, history)):
        if sender.is_likely_me:
            claim(history, sender)
        elif is_made_up(sender.history):  # An export of release 1 does not say whose it is.
            named = [game for game in sender.games if is_same_name(game.player.name, history.players.owner)]
            amending.set_player_of_all(history, named, None)

"""What a player changes in the history: whether a game counts, who played it, and which copy is the true one."""

from contextlib import suppress
from pathlib import Path

from referee.errors import Problem
from referee.history import log
from referee.history.entries import Entry, digest_of
from referee.history.games import History
from referee.history.log import NO, OWNER, YES, Matter, key_of
from referee.history.players import UNKNOWN, Players, is_same_name
from referee.history.records import friend_called, friend_of, my_games
from referee.storage import text_files
from referee.storage.locks import locked
from referee.storage.marks import now_after
from referee.storage.save_file import not_saved
from referee.storage.whole_files import write_whole
from referee.words.history import now_of
from referee.words.saving import not_changed, recover_it_first
from referee.words.text import fold

_LASTING = (Matter.NAME, Matter.GUEST, Matter.FORGET)  # They still hold when the device changes hands.


def overwrite(copy: Entry, data: bytes) -> None:
    """Only the very bytes that the history saw are replaced. Raises Problem."""
    if copy.fault:
        raise Problem(recover_it_first(copy.file, copy.fault))
    try:
        with locked(path := Path(copy.file)):
            if digest_of(text_files.read_bytes(path)) != copy.digest:
                raise Problem(not_changed())
            write_whole(path, data)
    except OSError as error:
        raise not_saved(Path(copy.file), error) from None


def _mark(game: Entry, changed: Entry) -> None:
    """Its other files hear of it too, since the one that counts may be on a disk that is later unplugged."""
    overwrite(game, changed.save_data())
    for copy in game.copies:
        if copy.file != game.file and copy.marks.hand == game.marks.hand:
            marks = changed.marks._replace(chosen=copy.marks.chosen, edits=copy.marks.edits)
            with suppress(Problem):
                overwrite(copy, copy.marked(marks, changed.setup.player).save_data())


def set_forgotten(history: History, id: str, forgotten: bool) -> None:
    """The save says so, unless it is someone else's or cannot be written to."""
    game = history.game(id)
    judged = history.players.judgement(game)[0] if game else 0
    with suppress(Problem):
        if game and game.player.is_local:
            _mark(game, game._replace(marks=game.marks._replace(forgotten=forgotten, judged=now_after(judged))))
            return
    log.change(lambda known: known.saying([(Matter.FORGET, key_of(id), YES if forgotten else NO)], after=judged))


def choose_copy(history: History, game: Entry, copy: Entry) -> None:
    """The other copies stay as they are, and can be chosen later."""
    moments = [moment for each in game.copies for moment in (each.marks.chosen, each.played_at)]
    hand = "" if game.player.is_local else copy.marks.hand
    marks = game.marks._replace(chosen=now_after(*moments), hand=hand, edits=copy.marks.edits)
    overwrite(copy, copy.marked(marks, game.setup.player).save_data())


def set_player(history: History, game: Entry, name: str | None) -> None:
    """It changes this one game. With no name, or with mine, it is me."""
    key, owner = history.players.log.key or log.say().key, history.players.owner
    marks = game.marks._replace(signed=now_after(game.marks.signed))
    if name is None or is_same_name(name, owner):
        marks, name = marks._replace(history=key, guest=False, hand=""), owner
    elif game.player.is_local:
        marks = marks._replace(history=key, guest=True)
    else:
        marks = marks._replace(history=UNKNOWN, guest=True, hand=key)
    _mark(game, game.marked(marks, name))


def set_player_of_all(history: History, games: list[Entry], name: str | None) -> None:
    """It changes all that someone has played, and what they will send later. With no name, or with mine, it is me."""
    players = history.players
    is_me = name is None or is_same_name(name, players.owner)
    told: dict[log.Statement, None] = {}
    for game in games:
        key = game.marks.history
        if game.marks.guest or key in ("", players.log.key):
            if game.player.is_guest or not is_me:
                set_player(history, game, name)
        elif is_me:
            told |= dict.fromkeys((Matter.MINE, each, YES) for each in players.histories_of(players.person(key)))
        else:
            told |= dict.fromkeys([(Matter.MINE, key, NO), (Matter.NAME, key, name or "")])
    if is_me and told and players.owner:  # The name that they gave themselves since must not replace mine.
        told[Matter.ME, OWNER, players.owner] = None
    log.say(*told)


def of_one_player(history: History, game: Entry) -> list[Entry]:
    """The games whose player may change with this one's: a friend's, or those that I claimed with it."""
    if friend := friend_of(history, game):
        return friend.games
    key = game.marks.history
    is_from_elsewhere = key not in ("", history.players.log.key)
    return [each for each in my_games(history.games) if each.marks.history == key] if is_from_elsewhere else [game]


def give(history: History, game: Entry, name: str | None, with_others: bool) -> str:
    """The game goes to that player, or with no name to me. Returns what to say of it."""
    games, name = of_one_player(history, game), None if is_same_name(name, history.players.owner) else name
    if with_others or len(games) == 1:
        set_player_of_all(history, games, name)
    else:
        set_player(history, game, name)
    return now_of(len(games) if with_others else 1, name)


def name_at_stake(history: History, name: str | None) -> str | None:
    """The owner's, if a change to that name needs them to say whether they are still the same person."""
    old, key = history.players.owner, history.players.log.key
    has_games = any(game.setup.player or game.marks.history not in ("", key) for game in my_games(history.games))
    return old if has_games and not is_same_name(old, name) else None


def set_owner(history: History, name: str | None, is_same_person: bool) -> None:
    """The games that bear the owner's name follow a correction of it. If it is someone else's, they stay behind."""
    players, old = history.players, history.players.owner
    if is_same_person or old is None or is_same_name(old, name):
        key, own = log.say((Matter.ME, OWNER, name or "")).key, players.mine - {""}
        followers = [game for game in my_games(history.games) if game.setup.player not in (None, name)]
    else:
        key, own = log.change(lambda known: _handed_over(known, name)).key, set()
        followers = [
            game for game in history.games if (game.marks.history, game.setup.player) == (players.log.key, None)
        ]
    for game in followers:
        # One tick later outweighs this game's other copies, but not a change of player made on another device.
        marks = game.marks._replace(guest=False, signed=game.marks.signed + 1)
        marks = marks if marks.history in own else marks._replace(history=key)
        with suppress(Problem):
            _mark(game, game.marked(marks, game.setup.player and name))
    if name and not is_same_name(old, name) and (friend := friend_called(history, name)):
        set_player_of_all(history._replace(players=Players(log.Log.read())), friend.games, None)


def _handed_over(known: log.Log, name: str | None) -> log.Log:
    """The old key stays with the old owner, whose other devices would otherwise take the new one for them."""
    mine, renewed = Players(known).mine, known.under_a_new_key()
    kept = (fact for fact in known.facts if fact.author in mine and (fact.matter in _LASTING or fact.value == NO))
    return renewed.hearing(fact._replace(author=renewed.key) for fact in kept).saying([(Matter.ME, OWNER, name or "")])


def welcome_a_guest(name: str) -> None:
    log.say((Matter.GUEST, key_of(fold(name)), name))

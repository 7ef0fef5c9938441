"""Whose each game is, from its marks and from the log."""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from operator import attrgetter

from referee.history.entries import Entry, Player
from referee.history.log import NO, OWNER, YES, Fact, Log, Matter, key_of
from referee.storage.marks import Marks
from referee.words.text import fold

UNKNOWN = "~" + "0" * 12  # The history of a save that names none, and came alone.


@lru_cache(maxsize=1000)
def name_key(player: str) -> str:
    """Neither accents nor capitals change it."""
    return fold(player) or player


def spelling(player: str) -> str:
    """Capitals do not change it, but accents do."""
    return fold(player, keeps_accents=True) or player


@lru_cache(maxsize=1000)
def is_same_name(one: str | None, other: str | None) -> bool:
    """People leave accents out, but two names with different ones are two names."""
    if not (one and other):
        return False
    return spelling(one) in (spelling(other), name_key(other)) or spelling(other) == name_key(one)


def made_up_key(oldest: Entry) -> str:
    """The key is for a history that has none."""
    return "~" + key_of(oldest.id)


def is_made_up(history: str) -> bool:
    return history.startswith("~")


class Players:
    """These are the players as the owner of a log sees them.

    `games` give a name to those whom the log does not name.
    """

    def __init__(self, log: Log, games: Iterable[Entry] = ()) -> None:
        self.log = log
        facts = sorted(log.facts)
        self.mine = _histories_of(log.key, facts)
        self._said = {(fact.matter, fact.subject): fact for fact in facts if fact.author in self.mine}
        theirs = [fact for fact in facts if fact.author not in self.mine]
        self._sent = {fact.subject for fact in theirs if fact.matter is Matter.SENT}
        self._person = _persons(fact for fact in theirs if fact.subject not in self.mine)
        named = self.said(Matter.ME, OWNER)
        self.owner = (named and named.value) or None
        # Saves with no marks were told apart by the name that this history had then.
        self._first_name = next((f.value for f in facts if (f.at, f.author, f.matter) == (0, log.key, Matter.ME)), None)
        self._names = self._names_of_others(games, theirs)

    def said(self, matter: Matter, subject: str) -> Fact | None:
        """The last that I said of it, on any device."""
        return self._said.get((matter, subject))

    @property
    def is_owned(self) -> bool:
        """Whether the owner has said who they are, or that they go by no name."""
        return self.said(Matter.ME, OWNER) is not None

    def is_a_known_guest(self, name: str) -> bool:
        return self.said(Matter.GUEST, key_of(fold(name))) is not None

    def person(self, history: str) -> str:
        """One key for all of someone's histories."""
        return self.log.key if history in self.mine else self._person.get(history, history)

    def histories_of(self, person: str) -> set[str]:
        return {person, *(history for history, one in self._person.items() if one == person)}

    def was_named_here(self, player: Player) -> bool:
        return not player.is_guest and any(self.said(Matter.NAME, key) for key in self.histories_of(player.history))

    def name_of(self, history: str) -> str | None:
        """That of its owner."""
        return self.owner if history in self.mine else self._names.get(self.person(history))

    def of(self, game: Entry) -> Player:
        return self.player(game.marks, game.setup.player)

    def player(self, marks: Marks, name: str | None) -> Player:
        history = marks.history
        has_my_name, me = is_same_name(name, self.owner), Player(self.owner, self.log.key)
        if not history:
            if not name or has_my_name or is_same_name(name, self._first_name):
                return me
            is_local = self.is_a_known_guest(name)
            return Player(name, self.log.key if is_local or is_made_up(self.log.key) else UNKNOWN, True, is_local)
        if history in self.mine:
            if has_my_name or not marks.guest:
                return me
            is_local = not is_made_up(history) or self.is_a_known_guest(name or "")
            return Player(name, self.log.key if is_local else history, True, is_local)
        if has_my_name and history not in self._sent and not self.said(Matter.MINE, history):
            return me  # It was copied in by hand, and bears my name.
        owner = self.name_of(history)
        is_guest = marks.guest and not is_same_name(name, owner)
        return Player(name if is_guest else owner, self.person(history), is_guest, False)

    def is_forgotten(self, game: Entry) -> bool:
        return self.judgement(game)[1]

    def judgement(self, game: Entry) -> tuple[int, bool]:
        """Tells when the game was last forgotten or put back, and which."""
        own = game.marks.judged, game.marks.forgotten
        fact = self.said(Matter.FORGET, key_of(game.id))
        return max(own, (fact.at, fact.value == YES)) if fact else own

    def signed(self, game: Entry) -> Entry:
        """The game is given with marks that say to anyone what this history knows of the game."""
        player, marks = self.of(game), game.marks
        if not marks.history or (player.is_me and marks.history not in self.mine):
            marks = marks._replace(history=player.history, guest=player.is_guest)
        if player.is_local:
            judged, forgotten = self.judgement(game)
            marks = marks._replace(judged=judged, forgotten=forgotten)
        return game._replace(marks=marks)

    def _names_of_others(self, games: Iterable[Entry], theirs: list[Fact]) -> dict[str, str]:
        """What I call someone comes first; then their own name, that on their last game, and what others call them."""
        named = (game for game in games if game.setup.player and not game.marks.guest)
        names: list[tuple[str, str | None]] = [(f.subject, f.value) for f in theirs if f.matter is Matter.NAME]
        names += [(game.marks.history, game.setup.player) for game in sorted(named, key=attrgetter("played", "id"))]
        names += [(fact.author, fact.value) for fact in theirs if fact.matter is Matter.ME]
        names += [(fact.subject, fact.value) for fact in sorted(self._said.values()) if fact.matter is Matter.NAME]
        return {self.person(history): name for history, name in names if name}


def _histories_of(key: str, facts: list[Fact]) -> set[str]:
    """A history, those that it calls its own, and those that they do, unless a nearer one has since said no."""
    by_author = defaultdict(list)
    for fact in facts:
        if fact.matter is Matter.MINE:
            by_author[fact.author].append(fact)
    found, newest, last = {key}, {key}, dict[str, Fact]()
    while newest:
        heard = [fact for author in newest for fact in by_author[author]]
        for fact in heard:
            last[fact.subject] = max(fact, last.get(fact.subject, fact))
        newest = {fact.subject for fact in heard if last[fact.subject].value == YES} - found
        found |= newest
    return {history for history in found if history == key or last[history].value != NO}


def _persons(facts: Iterable[Fact]) -> dict[str, str]:
    """Gives, for each history that is linked to others, the first key among them."""
    groups: dict[str, set[str]] = {}
    for fact in facts:
        if fact.matter is Matter.MINE and fact.value == YES:
            small, large = sorted((groups.setdefault(key, {key}) for key in (fact.author, fact.subject)), key=len)
            large |= small
            groups |= dict.fromkeys(small, large)
    return {history: min(group) for history, group in groups.items()}

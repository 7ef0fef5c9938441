"""Reading the histories of releases 1 and 2. No other module knows their scheme.

They gave each data folder a key, wrote it among the `marks` of each save, and kept dated facts about those keys in
`log.txt`. This module works out from those what release 2 showed of each game: its player, whether it was forgotten,
and which copy counted. It writes nothing. docs/programmers/saves.md describes the old formats.
"""

import json
import os
import re
from collections import defaultdict
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from functools import lru_cache
from operator import attrgetter
from typing import NamedTuple

from referee import limits
from referee.errors import UserFacingError
from referee.history.copies import continues, group_by_id
from referee.history.entries import HistoryEntry, short_hash
from referee.history.names import UNKNOWN, NameSet, is_same_name, name_key
from referee.history.owner import Owner
from referee.seeds import parse_player_name
from referee.storage import text_files
from referee.storage.folders import data_file_path
from referee.words.saving import newer_version_text
from referee.words.text import fold

LOG = "log.txt"
_KEY = "~?[0-9a-f]{12}"  # A key with a tilde was made up, for games that came with none.
_NO_KEY = "~" + "0" * 12
_FACT = re.compile(rf"said ({_KEY}) ([0-9]{{1,17}}) (me|mine|name|guest|forget|sent) ({_KEY}|-)(?: (.*))?")
_LOG_LINE = re.compile(rf"(?im)^[^\S\n]*(me(\s|$)|guest\s|(forget|key|said)[^\S\n]+{_KEY}\b)")


class _OldSaveLabels(NamedTuple):
    """The `marks` of a save. Times are in microseconds since 1970."""

    history: str = ""  # the key of the data folder that the game belongs to
    guest: bool = False  # Its player is not that folder's owner.
    signed: int = 0  # when its player was last changed
    forgotten: bool = False
    judged: int = 0  # when it was last forgotten or put back
    chosen: int = 0  # when this copy was chosen
    hand: str = ""  # the key of another folder, in which this copy was played on


class _LogFact(NamedTuple):
    """A line of the log. Of two on one matter, the one that sorts last holds."""

    at: int
    value: str
    author: str
    matter: str
    subject: str


class _Player(NamedTuple):
    """Who played an old save, as release 2 worked it out."""

    name: str | None
    person: str  # one key for all of someone's data folders; empty for a player who is known by name alone
    is_local: bool  # They play in the log's own folder.
    is_me: bool = False


def _marks_of(entry: HistoryEntry) -> _OldSaveLabels:
    return _parsed_marks(entry.labels.old_marks or "{}")


@lru_cache(maxsize=1000)
def _parsed_marks(text: str) -> _OldSaveLabels:
    """Return the marks, leaving out any that an editor has made unreadable."""
    fields = json.loads(text)
    if not isinstance(fields, dict):
        return _OldSaveLabels()
    return _OldSaveLabels(
        **{
            key: fields[key]
            for key, blank in _OldSaveLabels()._asdict().items()
            if type(fields.get(key)) is type(blank)
        }
    )


def _from_microseconds(microseconds: int) -> datetime:
    return datetime.fromtimestamp(0, UTC) + timedelta(microseconds=min(max(microseconds, 0), 10**17))


def is_a_log(data: bytes) -> bool:
    """Check whether a file's content is a log of release 1 or 2, rather than someone else's `log.txt`."""
    return bool(_LOG_LINE.search(text_files.decode(data)))


def read_log() -> "LegacyLog | None":
    """Return the log of the data folder, if it has one. Raises UserFacingError."""
    try:
        path = data_file_path(LOG, is_a_log)
    except OSError as error:
        raise text_files.read_error(error.filename, error) from None
    return LegacyLog(text_files.read_bytes(path), str(path)) if os.path.isfile(path) else None


class LegacyLog:
    """What a `log.txt` of format 1 or 2 says."""

    def __init__(self, data: bytes, path: str) -> None:
        lines = [" ".join(line.split()) for line in text_files.decode(data).split("\n")]
        settings = dict(re.findall(r"(?m)^(format|key|exported) (~?[0-9a-f]{1,17})$", "\n".join(lines)))
        numbers = {name: int(value) for name, value in settings.items() if value.isdigit()}
        if numbers.get("format", 1) > 2:
            raise UserFacingError(f"{path} {newer_version_text()}")
        self.key = settings.get("key", "")
        facts = sorted(_parse_facts(lines, self.key))
        self.my_keys = _keys_claimed_by(self.key, facts)
        self._mine = {(fact.matter, fact.subject): fact for fact in facts if fact.author in self.my_keys}
        self._theirs = [fact for fact in facts if fact.author not in self.my_keys]
        self._sent_keys = {fact.subject for fact in self._theirs if fact.matter == "sent"}
        self._persons = _group_keys_by_person([fact for fact in self._theirs if fact.subject not in self.my_keys])
        self._named_here = {self._person(key) for matter, key in self._mine if matter == "name"}
        self._first_name = next((f.value for f in facts if (f.at, f.author, f.matter) == (0, self.key, "me")), None)
        name, exported = self._mine.get(("me", "-")), numbers.get("exported")
        self.owner = Owner(
            (name and name.value) or None, _from_microseconds(exported).astimezone() if exported else None
        )

    def _person(self, key: str) -> str:
        """Return the one key that stands for all the data folders of this key's owner."""
        return self.key if key in self.my_keys else self._persons.get(key, key)

    def names_of_persons(self, entries: list[HistoryEntry]) -> dict[str, str]:
        """Return the other players' names by their keys. Each source of a name below outweighs those before it."""
        named = sorted((e for e in entries if e.player and not _marks_of(e).guest), key=attrgetter("played", "id"))
        names = [(fact.subject, fact.value) for fact in self._theirs if fact.matter == "name"]
        names += [(_marks_of(entry).history, entry.player or "") for entry in named]
        names += [(fact.author, fact.value) for fact in self._theirs if fact.matter == "me"]
        names += [(fact.subject, fact.value) for fact in sorted(self._mine.values()) if fact.matter == "name"]
        return {self._person(key): name for key, name in names if name}

    def player_of(self, entry: HistoryEntry, names: dict[str, str]) -> _Player:
        """Work out who played an old save. `names` comes from `names_of_persons`."""
        name, (key, is_guest, *_rest) = entry.player, _marks_of(entry)
        me, has_my_name = _Player(self.owner.name, "", True, True), is_same_name(name, self.owner.name)
        is_known_guest = ("guest", short_hash(fold(name or ""))) in self._mine
        if not key:
            is_me = not name or has_my_name or is_same_name(name, self._first_name)
            return me if is_me else _Player(name, "", is_known_guest)
        if key in self.my_keys:
            is_local = is_known_guest or not key.startswith("~")
            return me if has_my_name or not is_guest else _Player(name, "" if is_local else key, is_local)
        if has_my_name and key not in self._sent_keys and ("mine", key) not in self._mine:
            return me  # It was copied in by hand.
        person = self._person(key)
        if is_guest and not is_same_name(name, names.get(person)):
            return _Player(name, "" if key == _NO_KEY and name else person, False)
        return _Player(names.get(person), "" if person in self._named_here else person, False)

    def judgement_of(self, id: str) -> tuple[int, bool]:
        """Return when the log last said whether a game is forgotten, and what it said."""
        fact = self._mine.get(("forget", short_hash(id)))
        return (fact.at, fact.value == "yes") if fact else (0, False)


def _parse_facts(lines: list[str], key: str) -> Iterator[_LogFact]:
    """Yield the facts in a log's lines. Those of format 1 get the log's own `key` as their author."""

    def clean(name: str) -> str:
        return parse_player_name(name[: limits.PLAYER]) or ""

    undated: dict[tuple[str, str], str] = {}  # Format 1 had no author and no time.
    for line in lines:
        word, _space, rest = line.partition(" ")
        if fact := _FACT.fullmatch(line):
            yield _LogFact(int(fact[2]), clean(fact[5] or ""), fact[1], fact[3], fact[4])
        elif word.lower() == "me":
            undated["me", "-"] = clean(rest)
        elif word.lower() == "guest":
            undated["guest", short_hash(fold(rest))] = clean(rest)
        elif word.lower() == "forget":
            undated["forget", rest] = "yes"
    yield from (_LogFact(0, value, key, *about) for about, value in undated.items())


def _keys_claimed_by(key: str, facts: list[_LogFact]) -> set[str]:
    """Return the keys of all the data folders that belong to the owner of `key`.

    They are that key, those that it claims, and those that they claim, unless a nearer one has since said no.
    """
    claims = defaultdict(list)
    for fact in facts:
        if fact.matter == "mine":
            claims[fact.author].append(fact)
    found, newest, last = {key}, {key}, dict[str, _LogFact]()
    while newest:
        new_claims = [fact for author in newest for fact in claims[author]]
        for fact in new_claims:
            last[fact.subject] = max(fact, last.get(fact.subject, fact))
        newest = {fact.subject for fact in new_claims if last[fact.subject].value == "yes"} - found
        found |= newest
    return {each for each in found if each == key or last[each].value != "no"}


def _group_keys_by_person(facts: list[_LogFact]) -> dict[str, str]:
    """Map each key to one that stands for its person: the lowest of those that claims link it to."""
    groups: dict[str, set[str]] = {}
    for fact in facts:
        if fact.matter == "mine" and fact.value == "yes":
            small, large = sorted((groups.setdefault(key, {key}) for key in (fact.author, fact.subject)), key=len)
            large |= small
            groups |= dict.fromkeys(small, large)
    return {key: min(group) for key, group in groups.items()}


def owner_without_a_log(entries: list[HistoryEntry]) -> str | None:
    """Return the name of the owner of the one data folder that these saves came from, if their marks tell it."""
    own = sorted((entry for entry in entries if not _marks_of(entry).guest), key=attrgetter("played"))
    keys = {_marks_of(entry).history for entry in own if entry.labels.old_marks} - {""}
    names = [entry.player for entry in own if entry.player and _marks_of(entry).history]
    return names[-1] if names and len(keys) == 1 else None


def owner_of_a_first_export(entries: list[HistoryEntry]) -> str | None:
    """Return the first name among saves that have no marks. Release 1 took that name for the owner's."""
    if any(entry.labels.old_marks != "{}" for entry in entries):
        return None
    return next((entry.player for entry in sorted(entries, key=attrgetter("started")) if entry.player), None)


def upgrade_entries(entries: list[HistoryEntry], log: LegacyLog | None) -> list[HistoryEntry]:
    """Return the entries, those of old saves with the player and the labels that release 2 would have given them."""
    current = [entry for entry in entries if entry.labels.old_marks is None]
    old = sorted((entry for entry in entries if entry.labels.old_marks), key=attrgetter("started", "played", "id"))
    counting_ids = {entry.id for entry in current if not entry.labels.spare}
    names = log.names_of_persons(old) if log else {}
    namer = _UniqueNamer(log.owner.name if log else None)
    for copies in group_by_id(old):
        trusted = [copy for copy in copies if log and _is_untouched(copy, log, names)] or copies
        counting = None if copies[0].id in counting_ids else _counting_copy(trusted)
        signer = max(trusted, key=_player_precedence)
        name, is_received = signer.player, False
        judged, forgotten = max((_marks_of(copy).judged, _marks_of(copy).forgotten) for copy in trusted)
        if log:
            player = log.player_of(signer, names)
            name, is_received = (name and player.name) if player.is_me else namer.name(player), not player.is_local
            judged, forgotten = max((judged, forgotten), log.judgement_of(signer.id))
        for copy in copies:
            changed = max(copy.played, _from_microseconds(judged))
            labels = {"forgotten": forgotten, "received": is_received, "spare": copy is not counting}
            current.append(copy.with_player(name).with_labels(changed=changed, **labels))
    return current


def _is_untouched(copy: HistoryEntry, log: LegacyLog, names: dict[str, str]) -> bool:
    """Check whether a copy is a game of the log's own folder that nobody else has played on."""
    return log.player_of(copy, names).is_local and _marks_of(copy).hand in ("", *log.my_keys)


def _player_precedence(copy: HistoryEntry) -> tuple[int, bool, str, bool, str]:
    """Return the sort key by which the copy whose player was set last decides who played a game."""
    marks = _marks_of(copy)
    return marks.signed, not marks.history.startswith("~"), marks.history, marks.guest, copy.player or ""


def _counting_copy(copies: list[HistoryEntry]) -> HistoryEntry:
    """Return the chosen copy, or else the finished one, or else the longest, among those that none replaces."""
    kept: list[HistoryEntry] = []
    whole = [copy for copy in copies if not copy.fault] or copies[:1]
    for copy in sorted(whole, key=lambda copy: (copy.played, _marks_of(copy).chosen, copy.moves), reverse=True):
        if not any(continues(later, copy) for later in kept):
            kept.append(copy)
    return max(kept, key=lambda copy: (_marks_of(copy).chosen, copy.finished, copy.moves, copy.played))


class _UniqueNamer:
    """A source of distinct names for the players whom only a key told apart: "Paul", then "Paul (2)"."""

    def __init__(self, owner: str | None) -> None:
        self._taken = NameSet([owner])
        self._persons: dict[str, dict[str, str]] = {}  # for each spelling, the name that each person was given

    def name(self, player: _Player) -> str:
        """Return the name to list a player under, which is the same each time for the same person."""
        wanted = player.name or UNKNOWN
        namesakes = self._persons.setdefault(name_key(wanted), {})
        if player.person not in namesakes:
            # A player who is known by name alone was listed with the first who bears that name.
            joins_first = namesakes and (not player.person or [*namesakes] == [""])
            name = next(iter(namesakes.values())) if joins_first else self._taken.unused(wanted)
            namesakes[player.person] = self._taken.add(name)
        return namesakes[player.person]

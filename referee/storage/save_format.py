"""The encoding and decoding of saves, as docs/programmers/saves.md describes them, and the salvage of damaged ones."""

import json
import os
import re
from contextlib import suppress
from datetime import datetime, timedelta
from typing import Any, NamedTuple

from referee import limits
from referee.documents import level_json
from referee.errors import UserFacingError
from referee.locale import _
from referee.rules.cards import VALUES
from referee.rules.deck_codes import normalise_code
from referee.rules.errors import RuleError
from referee.rules.fixes import next_fix_question
from referee.rules.house_rules import HouseRule
from referee.rules.levels import Level
from referee.rules.question_kinds import QuestionKind
from referee.rules.real_game import RealCardsGame
from referee.rules.real_moves import Fix
from referee.rules.setup import AnyMove, Mode, Setup
from referee.rules.shuffle import normalise_seed
from referee.seeds import parse_player_name
from referee.table.journal import Journal, PendingQuestion
from referee.table.table import Table
from referee.words.saving import newer_version_text

FORMAT = 5
_MOVE = re.compile(r"[a-zP0-9-]{1,30}( [a-zP0-9-]{1,30}){0,300}")


class InvalidSaveError(Exception):
    """No game can be recovered from a file. The message is worded to follow the file's name."""


class HistoryLabels(NamedTuple):
    """The labels by which the history classifies a save, besides its player's name."""

    changed: datetime  # when the game was last played, corrected, forgotten or put back
    forgotten: bool = False  # It is left out of the records.
    received: bool = False  # It came in someone else's file, and has not been played here.
    spare: bool = False  # Another copy of the game counts instead of this one.
    old_marks: str | None = None  # What a save of an earlier release has instead, as JSON. See `history.legacy`.

    def changed_now(self) -> "HistoryLabels":
        """Return the labels with a later time of change, even if the last one came from a clock that is ahead."""
        now = datetime.now().astimezone()
        clock_was_ahead = now <= self.changed < now + timedelta(days=1)  # A time that is further ahead is simply wrong.
        return self._replace(changed=self.changed + timedelta(microseconds=1) if clock_was_ahead else now)


_FLAGS = ("forgotten", "received", "spare")


class Save(NamedTuple):
    """The contents of a save: the game, its id, its dates and its labels."""

    table: Table
    id: str  # the same in every copy of one game
    started: datetime
    played: datetime
    labels: HistoryLabels
    fault: str | None = None  # what was wrong, if the save was damaged
    abandoned: bool = False
    ended: datetime | None = None

    @staticmethod
    def new(table: Table, started: datetime | None = None) -> "Save":
        """Return the first save of a game, with a new id."""
        now = datetime.now().astimezone()
        return Save(table, os.urandom(8).hex(), started or now, now, HistoryLabels(now)).with_table(table)

    def with_table(self, table: Table, abandoned: bool = False) -> "Save":
        """Return this save with a new state of the game, marked as played now.

        A game keeps the time of its end until other moves take the place of its last ones.
        """
        now, journal = datetime.now().astimezone(), table.journal
        is_scoring = isinstance(journal.game, RealCardsGame) and journal.game.view.score_pad is not None
        ended = self.ended if journal.undone or is_scoring else None
        if journal.view.finished:
            ended = self.ended or now
        labels = self.labels.changed_now()._replace(received=False)
        return self._replace(table=table, played=now, labels=labels, ended=ended, abandoned=abandoned)


def encode(save: Save) -> bytes:
    """Return a save as the bytes of its JSON file. Raises UserFacingError rather than write what `decode` would refuse.

    The setup comes first and each move has a line, so that a file cut short still gives its first rounds.
    """
    journal, setup = save.table.journal, save.table.journal.setup
    moves, undone = list(map(str, journal.moves)), list(map(str, journal.undone))
    added = {name: getattr(setup, name) for name in ("player", "deck", "maurice") if getattr(setup, name) is not None}
    document = {
        "format": FORMAT,
        "id": save.id,
        "started": save.started.isoformat(),
        "played": save.played.isoformat(),
        **({"ended": save.ended.isoformat()} if save.ended else {}),
        **_label_fields(save.labels),
        "setup": {
            "mode": setup.mode,
            "seed": setup.seed,
            "difficulty": level_json(setup.level),
            "house_rules": sorted(setup.house_rules),
            "tutorial": setup.tutorial,
            **added,
        },
        **({"abandoned": True} if save.abandoned else {}),
        "brief": save.table.brief,
        "journal": moves,
        "undone": undone,
        "pending": journal.pending and {"question": journal.pending.question, "move": str(journal.begun or "")},
    }
    data = _json_bytes(document)
    is_readable = all(map(_MOVE.fullmatch, {*moves, *undone, str(journal.begun or "no")}))
    if len(data) > limits.FILE or len(moves) + len(undone) > limits.MOVES or not is_readable:
        message = _("That cannot be saved, and was not done: a save holds {size} MB and {moves} moves at most.")
        raise UserFacingError(message.format(size=limits.FILE // 10**6, moves=limits.MOVES))
    return data


def _json_bytes(document: dict[str, Any]) -> bytes:
    return (json.dumps(document, indent=1) + "\n").encode()


def _label_fields(labels: HistoryLabels) -> dict[str, Any]:
    """Return the JSON fields that store a save's labels."""
    if labels.old_marks is not None:
        return {"marks": json.loads(labels.old_marks)}
    return {"changed": labels.changed.isoformat(), **{flag: True for flag in _FLAGS if getattr(labels, flag)}}


def relabelled(text: str, player: str | None, labels: HistoryLabels) -> bytes:
    """Return an undamaged save in the newest format, with another player and other labels, without replaying it."""
    document = json.loads(text)
    head = {name: document.pop(name) for name in ("id", "started", "played", "ended") if name in document}
    setup = {name: value for name, value in document.pop("setup").items() if name != "player"}
    if player:
        setup["player"] = player
    rest = {name: value for name, value in document.items() if name not in ("format", "marks", "changed", *_FLAGS)}
    return _json_bytes(
        {"format": FORMAT, **head, **_label_fields(labels._replace(old_marks=None)), "setup": setup, **rest}
    )


def moves_in(text: str) -> tuple[list[str], list[str]]:
    """Return the moves of an undamaged save, and those that `redo` would play, without replaying them."""
    document = json.loads(text)
    return document["journal"], document.get("undone", [])


def decode(text: str) -> Save:
    """Parse a save and replay its moves.

    A damaged one gives what can be read, with a `fault`. Raises InvalidSaveError.
    """
    if text.startswith("PK\3\4"):
        raise InvalidSaveError(
            _("is a ZIP file. If it is an export, give it to “history --import”, or import it in History.")
        )
    document, fault = _parse_document(text)
    version = document.get("format")
    if isinstance(version, int) and version > FORMAT:
        raise InvalidSaveError(newer_version_text())
    try:
        journal = Journal.new(_parse_setup(document["setup"]))
    except (KeyError, TypeError, ValueError, AttributeError):
        if not (document.keys() & {"id", "setup"}):
            raise InvalidSaveError(_("is not a saved game. Choose a file that Maurice saved or exported.")) from None
        raise InvalidSaveError(
            _("is not a saved game, or its setup is damaged beyond repair. Choose another file.")
        ) from None
    journal, bad_move = _replay(journal, document)
    started, played = parse_timestamp(document.get("started")), parse_timestamp(document.get("played"))
    if version not in range(1, FORMAT + 1) or not (started and played and isinstance(document.get("id"), str)):
        fault = fault or _("its format, id or dates are missing")
    started = started or played or datetime.now().astimezone()
    table = Table(journal, document.get("brief") is True)
    abandoned = document.get("abandoned") is True and not journal.view.finished
    played = played or started
    ended = parse_timestamp(document.get("ended")) or (played if journal.view.finished else None)
    id = str(document.get("id", started))
    return Save(table, id, started, played, _parse_labels(document, played), bad_move or fault, abandoned, ended)


def _parse_labels(document: dict[str, Any], played: datetime) -> HistoryLabels:
    if "changed" not in document:
        return HistoryLabels(played, old_marks=json.dumps(document.get("marks", {})))
    forgotten, received, spare = (document.get(flag) is True for flag in _FLAGS)
    return HistoryLabels(parse_timestamp(document["changed"]) or played, forgotten, received, spare)


def _parse_document(text: str) -> tuple[dict[str, Any], str | None]:
    """Parse a save's JSON, and return its fields with a description of the damage, if there is any."""
    depth = 0
    for token in re.finditer(r'"(?:[^"\\\n]|\\.)*+"?|[][{}]', text):
        depth += (token[0] in "[{") - (token[0] in "]}")
        if depth > limits.DEPTH:
            if not text.lstrip().startswith(("{", "[")):  # A PDF or a picture has brackets by chance.
                return {}, None
            message = _("is nested far too deeply to be a saved game: over {most} levels. Choose another file.")
            raise InvalidSaveError(message.format(most=limits.DEPTH))
    try:
        document = json.loads(text)
    except ValueError as error:
        return _salvage(text), _("it is cut short or garbled at line {line}").format(line=getattr(error, "lineno", 1))
    return document if isinstance(document, dict) else {}, None


def _salvage(text: str) -> dict[str, Any]:
    """Extract the fields and moves that can still be read from broken JSON."""
    read = json.JSONDecoder().raw_decode
    document: dict[str, Any] = {"journal": []}
    for key in ("format", "id", "started", "played", "ended", "changed", *_FLAGS, "marks", "setup", "brief"):
        if found := re.search(rf'"{key}"\s*:\s*', text):
            with suppress(ValueError):
                document[key] = read(text, found.end())[0]
    if moves := re.search(r'"journal"\s*:\s*\[((?:\s*"[\w -]*"\s*,?)*+)', text):
        document["journal"] = re.findall(r'"([\w -]*)"', moves[1])
    return document


def _parse_setup(fields: dict[str, Any]) -> Setup:
    columns, mode = fields["difficulty"], Mode(fields["mode"])
    police, burials, values = columns["police"], columns["burials"], [columns["values"][str(value)] for value in VALUES]
    if not all(type(number) is int for number in (police, burials, *values)) or not isinstance(columns["name"], str):
        raise TypeError
    level = Level(columns["name"], police, tuple(values), burials)
    deck = normalise_code(level, fields["deck"]) if mode is Mode.DEALT and fields.get("deck") else None
    maurice = fields["maurice"] if mode is Mode.RECORDED else None
    if mode is Mode.RECORDED and not (type(maurice) is int and 0 <= maurice <= limits.FRANCS):
        raise TypeError
    is_seedless = mode is Mode.FOLLOW or deck or (mode is Mode.RECORDED and fields["seed"] is None)
    seed, rules = (
        None if is_seedless else normalise_seed(fields["seed"]),
        frozenset(map(HouseRule, fields["house_rules"])),
    )
    player = parse_player_name(str(fields.get("player") or "")[: limits.PLAYER])
    return Setup(mode, level, seed, rules, fields.get("tutorial") is True, player, deck, maurice)


def _replay(journal: Journal, document: dict[str, Any]) -> tuple[Journal, str | None]:
    """Play a save's moves into a new journal as far as they are valid, and return it with the fault, if any."""
    moves, undone = document.get("journal"), document.get("undone", [])
    if not isinstance(moves, list) or not isinstance(undone, list):
        moves = moves if isinstance(moves, list) else []
        return _replay(journal, {"journal": moves})[0], _("its list of moves is missing")
    if len(moves) + len(undone) > limits.MOVES:
        message = _("holds far too many moves to be a saved game: over {most}. Choose another file.")
        raise InvalidSaveError(message.format(most=limits.MOVES))
    for number, move in enumerate(moves + undone, 1):
        try:
            journal = journal.play(_parse_move(journal.setup, move))
        except RuleError:
            fault = _("its move {number} cannot be played").format(number=number)
            return journal.back_to(min(number - 1, len(moves))), fault
    journal = journal.back_to(len(moves))
    try:
        return journal.with_pending(_parse_pending(journal, document.get("pending"))), None
    except (RuleError, TypeError, KeyError):
        return journal, _("its open question cannot be asked")


def _parse_move(setup: Setup, entry: object) -> AnyMove:
    if not isinstance(entry, str) or not _MOVE.fullmatch(entry):
        raise RuleError("notation", text="")
    return setup.parse_move(entry)


def _parse_pending(journal: Journal, fields: Any) -> PendingQuestion | None:
    """Parse and check the question that was open when the game was saved, if there was one."""
    if fields is None:
        return None
    full = journal.setup.mode is Mode.FULL
    if full and fields == {"question": "list", "move": ""}:
        return PendingQuestion(QuestionKind.LIST)
    if fields["question"] not in (
        (QuestionKind.CONFIRM, QuestionKind.PAYMENT) if full else (QuestionKind.CONFIRM, QuestionKind.WHICH)
    ):
        raise TypeError
    move, game = _parse_move(journal.setup, fields["move"]), journal.game
    needs_answer = isinstance(game, RealCardsGame) and isinstance(move, Fix) and next_fix_question(game, move)
    if not needs_answer:
        journal.play(move)
        if fields["question"] == QuestionKind.WHICH:
            raise TypeError
    return PendingQuestion(QuestionKind(fields["question"]), move)


def parse_timestamp(text: Any) -> datetime | None:
    """Parse an ISO 8601 time, or return None for anything else."""
    try:
        moment = datetime.fromisoformat(text)
        return moment if moment.tzinfo else moment.astimezone()
    except (TypeError, ValueError, OverflowError, OSError):
        return None

"""The table takes an answer and gives the game that follows, with what there is to say about it."""

from typing import NamedTuple

from referee.locale import _
from referee.table import companion_answers
from referee.table.companion import Companion
from referee.table.journal import Journal, Position
from referee.table.reading import FILLERS, Misread, guest_in, meaning, number_in, unknown, words_of
from referee.table.vocabulary import ROUND_WORDS, command_of, commands, means_stop, suggestions
from referee.words.names import annex_words, role_words

_REQUESTS = ("board", "help", "quit", "rules", "odds", "save", "cards", "hint")
_SUBJECTS = (["i"], ["je"], ["j", "ai"], ["j"])  # "I stab 2"
_BEFORE_ACTING = ("act", "card", "place")  # moves that only welcome travelers


class Request(NamedTuple):
    """An answer that changes nothing in the game. `text` is what followed the command, as typed."""

    command: str
    text: str = ""


class Table(NamedTuple):
    journal: Journal
    brief: bool = False

    def answer(self, text: str) -> "tuple[Table, Request | str]":
        """The table after an answer, and a request or what was done: `play`, `undo` or `redo`.

        Raises Misread or RuleError, and then nothing has changed.
        """
        command, words = ("quit", []) if means_stop(text) else self._command(words_of(text))
        if command in _REQUESTS:
            return self, Request(command, "".join(text.strip().split(maxsplit=1)[1:]))
        if command in ("undo", "redo"):
            return self._replace(journal=self._travel(command, words)), command
        if self.journal.waiting is None and command != "fix":
            if words or command not in (None, "yes"):
                raise Misread(_("The game is over. Press Enter to leave, or type undo to take a move back."))
            return self, Request("quit")
        return self._replace(journal=self._play(command, words)).settled(), "play"

    def settled(self) -> "Table":
        """With the moves made that need no asking."""
        journal = self.journal
        while not (journal.pending and journal.pending.move) and (move := self._automatic(journal.position)):
            journal = journal.play(move)
        return self._replace(journal=journal)

    def _command(self, words: list[str]) -> tuple[str | None, list[str]]:
        position = self.journal.position
        for subject in _SUBJECTS:
            words = words[len(subject) :] if words[: len(subject)] == subject and words != subject else words
        if words[:3] == ["coup", "de", "poignard"]:
            words = words[2:]
        if (round := companion_answers.round_being_mended(self.journal)) and guest_in(words):
            return "fix", [round, *words]
        if not words or (isinstance(position, Companion) and companion_answers.is_card(position, words, self.brief)):
            return None, words
        mode = position.setup.mode
        if self.journal.waiting in ("annexes", "payment") and words[0] not in commands(mode):
            # Names are expected: "sta" is the Stables, and "bri" the Brigadier.
            names = annex_words() if self.journal.waiting == "annexes" else role_words()
            if words[0] in FILLERS or any(name.startswith(words[0]) for name in names):
                return None, words
        command = command_of(words[0], mode)
        if command == "enter" and len(words) == 1:
            return None, []
        return command, words[1:] if command else words

    def _play(self, command: str | None, words: list[str]) -> Journal:
        journal, pending = self.journal, self.journal.pending
        if pending and pending.question == "confirm":
            if not words and command in (None, "no", "yes"):
                return journal.play(pending.move) if command == "yes" else journal.asking(None)
            if command is None and words[0].isalpha() and not any(map(str.isdigit, words)):
                raise unknown(words[0], suggestions(journal.setup.mode), _("Answer yes or no."))
            journal = journal.asking(None)  # another move takes the place of the one in doubt
        position = journal.position
        if isinstance(position, Companion):
            return companion_answers.answer(journal, position, command, words, self.brief)
        from referee.table import full_answers

        return full_answers.answer(journal, position, command, words, self.brief)

    def _automatic(self, position: Position) -> str | None:
        if isinstance(position, Companion):
            return companion_answers.automatic(position, self.brief)
        from referee.table import full_answers

        return full_answers.automatic(position, self.brief)

    def _travel(self, command: str, words: list[str]) -> Journal:
        """`undo` or `redo`: once, a number of times, or by a round."""
        numbers = [number for word in words if (number := number_in(word)) is not None]
        units = [word.removesuffix("s") for word in words if number_in(word) is None and word not in ("a", "le", "un")]
        if (
            len(numbers) > 1
            or 0 in numbers
            or not all(meaning(unit, dict.fromkeys(ROUND_WORDS, True)) for unit in units)
        ):
            raise Misread(_("Type “undo” or “redo” alone, with a number of moves, or with “round”."))
        journal, step = self.journal, self._undo if command == "undo" else self._redo
        for _nth in range(numbers[0] if numbers else 1):
            if not (further := step(journal, bool(units))):
                break
            journal = further
        if journal is self.journal:
            raise Misread(_("There is nothing to undo.") if command == "undo" else _("There is nothing to redo."))
        return journal

    def _undo(self, journal: Journal, whole_round: bool) -> Journal | None:
        asked = [at for at, position in enumerate(journal.positions[:-1]) if not self._automatic(position)]
        if journal.pending and journal.pending.move and not (whole_round and asked):
            return journal.asking(None)
        if whole_round:
            # To the start of the last round in which the player did more than welcome travelers.
            acted = [at for at in asked if journal.moves[at].split()[0] not in _BEFORE_ACTING]
            round = journal.positions[acted[-1]].round if acted else 0
            asked = [at for at in asked if journal.positions[at].round >= round][:1]
        return journal.back_to(asked[-1]) if asked else None

    def _redo(self, journal: Journal, whole_round: bool) -> Journal | None:
        if not journal.undone:
            return None
        round = journal.position.round
        journal = journal.play(journal.undone[0])
        while journal.undone and (
            self._automatic(journal.position) or (whole_round and journal.position.round == round)
        ):
            journal = journal.play(journal.undone[0])
        return self._replace(journal=journal).settled().journal

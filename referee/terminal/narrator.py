"""Tells a game: what just happened, how things stand, and what is asked next."""

from collections import Counter
from typing import TYPE_CHECKING

from referee.locale import _
from referee.rules.events import Arrived, Event, Events, RoundBegan
from referee.table.companion import Companion
from referee.table.journal import Journal
from referee.table.setup import Mode, Setup
from referee.table.table import Table
from referee.terminal.board import round_title
from referee.terminal.companion_voice import CompanionVoice
from referee.terminal.screen import Screen
from referee.terminal.story import sentence
from referee.terminal.verdict import show_verdict
from referee.words.names import level_name
from referee.words.text import printable

if TYPE_CHECKING:
    from referee.terminal.full_voice import FullVoice

_MOST_NAMED = 4  # moves, when many are undone at once


def mode_name(mode: Mode) -> str:
    return {Mode.DEALT: _("dealt"), Mode.FOLLOW: _("follow"), Mode.FULL: _("full")}[mode]


def game_title(setup: Setup) -> str:
    level = level_name(setup.level)
    if setup.seed is None:
        title = _("Level {level}, with your own deck").format(level=level)
    else:
        title = _("Level {level}, seed {seed}").format(level=level, seed=printable(setup.seed))
    return ", ".join([title, *sorted(setup.house_rules)])


class Narrator:
    def __init__(self, screen: Screen) -> None:
        self.screen = screen

    def prompt(self, table: Table) -> str:
        if table.journal.waiting is None:
            return _("Enter to leave, or undo")
        return self._voice(table.journal, table.brief).prompt()

    def standing(self, table: Table, guide: bool = True) -> None:
        """The whole position, for someone who has not been watching."""
        journal, position = table.journal, table.journal.position
        voice = self._voice(journal, table.brief)
        if position.round:
            self.screen.heading(round_title(position.round, position.setup.level))
        if not position.finished:
            voice.board()
        self._next(table, (), guide)

    def opening(self, table: Table) -> None:
        """A game that has only just been dealt."""
        self._tell(table.journal, 0, table.brief, table.journal.positions[0].events)
        if table.journal.position.round:
            self._voice(table.journal, table.brief).board()
        self._next(table, ())

    def played(self, before: Table, table: Table) -> None:
        journal, start = table.journal, len(before.journal.moves)
        moves = journal.moves[start:]
        voice = self._voice(journal, table.brief)
        self._tell(journal, start, table.brief)
        if voice.wants_board(moves) and not journal.position.finished:
            voice.board()
        self._next(table, moves)

    def travelled(self, before: Table, table: Table, command: str) -> None:
        """Say what an undo took back, or what a redo played again."""
        shorter, longer = sorted((before.journal, table.journal), key=lambda journal: len(journal.moves))
        steps = range(len(shorter.moves), len(longer.moves))
        names = [self._voice(longer.back_to(step), table.brief).name(longer.moves[step]) for step in steps]
        names = [name if n == 1 else f"{name} ×{n}" for name, n in Counter(names).items()]
        what = _("; ").join(names[:_MOST_NAMED]) or _("the move that you had begun")
        if len(names) > _MOST_NAMED:
            what += " " + _("and {n} more").format(n=len(names) - _MOST_NAMED)
        text = _("Taken back: {what}.") if command == "undo" else _("Played again: {what}.")
        self.screen.say(text.format(what=what), "strong")
        self.standing(table)

    def ask_again(self, table: Table) -> None:
        self._next(table, ())

    def whole_game(self, journal: Journal) -> None:
        self._tell(journal, 0, True, journal.positions[0].events, looking_back=True)
        if journal.position.finished:
            show_verdict(self.screen, journal.position)
        else:
            self.screen.say(_("The game stops here, unfinished."))

    def _next(self, table: Table, moves: tuple[str, ...], guide: bool = True) -> None:
        journal = table.journal
        if journal.waiting is None:
            show_verdict(self.screen, journal.position)
        elif guide:
            self._voice(journal, table.brief).guide(moves)

    def _tell(
        self, journal: Journal, start: int, brief: bool, opening: Events = (), looking_back: bool = False
    ) -> None:
        """One paragraph for each round that the moves from `start` touch."""
        tight = journal.setup.mode is Mode.FULL and not looking_back  # two inns leave few lines to spare
        told: list[str | RoundBegan | None] = [_worded(event, tight) for event in opening]
        for step in range(start, len(journal.moves)):
            move, after = journal.moves[step], journal.back_to(step + 1)
            remark = self._voice(after, brief).remark(move, looking_back)
            events = [_worded(event, tight) for event in after.position.events]
            told += [remark, *events] if move == "pass" else [*events, remark]
        paragraph: list[str] = []
        for item in told:
            if isinstance(item, RoundBegan):
                self._flush(paragraph)
                self.screen.heading(round_title(item.round, journal.setup.level), spaced=not tight)
            elif item:
                paragraph.append(item)
        self._flush(paragraph)

    def _flush(self, paragraph: list[str]) -> None:
        if paragraph:
            self.screen.say(" ".join(paragraph))
            paragraph.clear()

    def _voice(self, journal: Journal, brief: bool) -> "CompanionVoice | FullVoice":
        if isinstance(journal.position, Companion):
            return CompanionVoice(self.screen, journal, journal.position, brief)
        from referee.terminal.full_voice import FullVoice

        return FullVoice(self.screen, journal, journal.position)


def _worded(event: Event, tight: bool) -> str | RoundBegan | None:
    if tight and isinstance(event, Arrived):
        return None  # the board shows it
    return event if isinstance(event, RoundBegan) else sentence(event)

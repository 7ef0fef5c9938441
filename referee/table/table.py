"""The one door to a game, for every screen."""

import re
from dataclasses import dataclass, field, replace

from referee.rules.errors import IllegalMove
from referee.rules.real_game import RealGame
from referee.rules.setup import AnyGame, AnyMove, Setup
from referee.table import full_game, real_cards
from referee.table.journal import Journal
from referee.table.news import news
from referee.table.scene import MORE, NO, YES, Cause, Choice, Question, Scene
from referee.table.undo import redo, settled, undo
from referee.words.verdict import verdict_on

_TRAVEL = re.compile(r"(undo|redo)(?: ([1-9][0-9]{0,999}))?( round)?")


@dataclass(frozen=True)
class Table:
    """Immutable. A save holds the journal and `brief`; the rest only lasts until the next choice."""

    journal: Journal
    brief: bool = False
    step: str = ""  # the choice that opened a step of a move
    cause: Cause = field(default=Cause.RESUMED, compare=False)
    since: int = field(default=0, compare=False)  # how many moves there were before the last choice

    @staticmethod
    def new(setup: Setup, brief: bool = False) -> "Table":
        return replace(Table(Journal.new(setup)).resumed(brief), cause=Cause.NEW)

    def resumed(self, brief: bool | None = None) -> "Table":
        """For a player who sits down again, perhaps in the other style."""
        table = Table(self.journal, self.brief if brief is None else brief)
        return replace(table, journal=settled(table.journal, table._automatic))

    @property
    def scene(self) -> Scene:
        """In the language in use."""
        journal, question = self.journal, self._question(self.step)
        assert question
        travels = ["undo", "undo round"] * (undo(journal, self._automatic, False) is not None)
        travels += ["redo", "redo round"] * bool(journal.undone)
        question = question._replace(choices=(*question.choices, *map(Choice.plain, travels)))
        told = news(self.cause, self.since, journal, self.brief)
        verdict = None if journal.waiting else verdict_on(journal.view)
        return Scene(journal.view, self.brief, told, journal.waiting, question, verdict)

    def choose(self, choice: str) -> "Table":
        """The table after a choice, given by its id. Raises RuleError with the reason, and then nothing has changed.

        An id names its whole move so far, so it holds without the steps that lead to it.
        `undo` and `redo` also take a number of times, like `undo 3` and `undo 2 round`.
        """
        journal = self.journal
        chosen = Table(journal.asking(None), self.brief, "", Cause.PLAYED, len(journal.moves))
        if travel := _TRAVEL.fullmatch(choice):
            cause = Cause.UNDONE if travel[1] == "undo" else Cause.REDONE
            return replace(chosen, journal=self._travel(cause, int(travel[2] or 1), bool(travel[3])), cause=cause)
        if choice.endswith(MORE):
            if chosen._question(choice) is None:
                raise IllegalMove("not-now", text=choice)
            return replace(chosen, step=choice)
        if choice == NO and (journal.pending or self.step):
            journal = journal.asking(None)
        elif choice == YES and journal.begun and journal.waiting == "confirm":
            journal = journal.play(journal.begun)
        elif choice in (YES, NO):
            raise IllegalMove("not-now", text=choice)
        elif isinstance(journal.game, RealGame):
            journal = real_cards.choose(journal.asking(None), choice, self.brief)
        else:
            journal = full_game.choose(journal.asking(None), choice, self.brief)
        return replace(chosen, journal=settled(journal, self._automatic))

    def _question(self, step: str) -> Question | None:
        """None if the step leads nowhere."""
        journal, game = self.journal, self.journal.game
        if isinstance(game, RealGame):
            return real_cards.step(game, step) if step else real_cards.question(game, journal.begun, self.brief)
        return full_game.step(journal, game.view, step) if step else full_game.question(journal, game.view)

    def _automatic(self, game: AnyGame) -> AnyMove | None:
        if isinstance(game, RealGame):
            return real_cards.automatic(game.view, self.brief)
        return full_game.automatic(game.view, self.brief, self.journal.setup.tutorial)

    def _travel(self, cause: Cause, times: int, whole_round: bool) -> Journal:
        journal, once = self.journal, undo if cause is Cause.UNDONE else redo
        leaves_a_step = bool(self.step) and cause is Cause.UNDONE and not whole_round  # which counts as one undo
        for _nth in range(times - leaves_a_step):
            if not (further := once(journal, self._automatic, whole_round)):
                break
            journal = further
        if journal is self.journal and not leaves_a_step:
            raise IllegalMove("nothing-to-undo" if cause is Cause.UNDONE else "nothing-to-redo")
        return journal

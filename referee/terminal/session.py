"""A sitting at the table: ask, take the answer, save, and only then tell what happened."""

import os
import re
from pathlib import Path

from referee.errors import Problem, cause_of
from referee.locale import _
from referee.rules.errors import RuleError
from referee.table.reading import Misread
from referee.table.save_file import Overtaken, SaveFile
from referee.table.table import Request, Table
from referee.terminal.keyboard import Keyboard
from referee.terminal.narrator import Narrator, game_title
from referee.terminal.requests import REQUESTS
from referee.terminal.verdict import quoted
from referee.words.text import fold, printable

_NO_NAMES = ("now", "it", "all", "please", "maintenant", "tout")


class Session:
    def __init__(self, keyboard: Keyboard, file: SaveFile, program: str) -> None:
        self.screen, self.keyboard, self.file, self.program = keyboard.screen, keyboard, file, program
        self.narrator = Narrator(self.screen)
        self.unsaved = False

    @property
    def table(self) -> Table:
        return self.file.save.table

    def run(self, new: bool) -> None:
        try:
            self.screen.say(game_title(self.table.journal.setup) + ". " + _("Type help at any prompt."))
            (self.narrator.opening if new else self.narrator.standing)(self.table)
            while self._turn():
                pass
        except EOFError:
            pass
        except KeyboardInterrupt:
            self._farewell()
            raise
        self._farewell()
        if self.unsaved:
            raise Problem(_("Your last answer could not be saved. Make room on the disk, then resume."))

    def _turn(self) -> bool:
        answer = self.keyboard.ask(self.narrator.prompt(self.table))
        before = self.table
        try:
            table, reply = before.answer(answer)
            if isinstance(reply, Request):
                return self._serve(reply)
        except (Misread, RuleError, Problem) as error:
            self.screen.say(printable(str(error)), "alarm")
            if before.journal.waiting == "confirm":  # or a yes could be taken for the answer just refused
                self.narrator.ask_again(before)
            return True
        if self._keep(table):
            if reply == "play":
                self.narrator.played(before, table)
            else:
                self.narrator.travelled(before, table, reply)
        return True

    def _serve(self, request: Request) -> bool:
        match request.command:
            case "quit":
                return False
            case "board":
                self.narrator.standing(self.table)
            case "rules":
                from referee.terminal.lookup import look_up

                look_up(self.screen, request.text)
            case "save":
                if path := _path(request.text):
                    self.file = self.file.moved_to(path)
                self._say_where()
            case command:
                REQUESTS[command](self.screen, self.table.journal.position)
        return True

    def _keep(self, table: Table) -> bool:
        """An answer only counts once it is on disk, so what the player has seen is never lost."""
        try:
            self.file.write(table)
        except Overtaken:
            return self._overtaken(table)
        except OSError as error:
            failure = _("Saving to {path} failed: {cause}.").format(path=self.file.path, cause=cause_of(error))
            self.screen.say(printable(failure), "alarm")
            return self._move_house(table)
        self.unsaved = False
        return True

    def _overtaken(self, table: Table) -> bool:
        try:
            theirs = SaveFile.open(self.file.path)
        except Problem:
            theirs = None
        if theirs is None or theirs.save.fault or theirs.save.id != self.file.save.id:
            self.screen.say(_("Something else has been written to this game's file, which is left as it is."), "alarm")
            return self._move_house(table)
        unchanged = theirs.save.table.journal == self.table.journal  # only saved again by an editor
        self.file = theirs
        if unchanged:
            return self._keep(table)
        text = _("This game has moved on in another window, so your answer was not played. Here is where it stands.")
        self.screen.say(text, "alarm")
        self.narrator.standing(self.table)
        return False

    def _move_house(self, table: Table) -> bool:
        try:
            self.file = SaveFile.create(self.file.save._replace(table=table))
        except Problem:
            text = _("Your answer was not played. Make room and type it again, or type save and another file's name.")
            self.screen.say(text, "alarm")
            self.unsaved = True
            return False
        self.unsaved = False
        self._say_where()
        return True

    def _say_where(self) -> None:
        self.screen.say(_("The game is saved after every answer, in:"))
        self.screen.line(f"  {printable(str(self.file.path))}")

    def _farewell(self) -> None:
        finished = self.table.journal.position.finished
        self.screen.say(
            _("The game is saved. To go over it:") if finished else _("The game is saved. To go on with it:")
        )
        path = str(self.file.path)
        path = quoted(f"./{path}" if path.startswith("-") else path)
        self.screen.line(f"  {self.program} {'replay' if finished else 'resume'} {path}")


def _path(text: str) -> Path | None:
    """The file in `save to "My game.json"`; None for `save` or `save the game`."""
    text = re.sub(r"(?i)^((the|my|la|ma) )?(game|partie)(\s+|$)(?=(to|as|in|sous|dans)\s|$)", "", text)
    text = "" if fold(text) in _NO_NAMES else text
    name = re.sub(r"(?i)^(to|as|in|sous|dans)\s+", "", text).strip("\"' ")
    if name == text and " " in name and not re.search(r"[/\\]|\.\w+$", name):  # more likely a sentence than a name
        raise Misread(_("The game is saved after every answer. To move it to another file, type “save as NAME”."))
    if printable(name) != name:
        raise Misread(_("A file's name cannot hold control characters. Choose another."))
    path = Path(os.path.expanduser(name))
    if not os.path.isdir(path.parent):
        raise Misread(_("There is no folder {folder}. Choose one that exists.").format(folder=path.parent))
    return path if name else None

"""The file that an answer to `save` names."""

import os
import re
from pathlib import Path

from referee.errors import Misread
from referee.locale import _
from referee.words.text import fold, printable
from referee.words.vocabulary import known, pattern


def file_in(text: str) -> Path | None:
    """The file in `save to "My game.json"`; None for `save` or `save the game`."""
    text = re.sub(rf"(?i)^({pattern('my')} )?{pattern('game')}(\s+|$)(?={pattern('to')}\s|$)", "", text)
    text = "" if fold(text) in known("no-file") else text
    name = re.sub(rf"(?i)^{pattern('to')}\s+", "", text).strip("\"' ")
    if name and name == text and not re.search(r"[/\\]|\.\w+$", name):  # It is more likely a word than a name.
        message = _("The game is saved after every answer. To copy it to a file of that name, type “save as {name}”.")
        raise Misread(message.format(name=printable(name[:40])))
    if printable(name) != name:
        raise Misread(_("A file's name cannot hold control characters. Choose another."))
    path = Path(os.path.expanduser(name))
    if not os.path.isdir(path.parent):
        raise Misread(_("There is no folder {folder}. Choose one that exists.").format(folder=path.parent))
    return path if name else None

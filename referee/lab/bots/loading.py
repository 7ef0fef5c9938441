"""Loading a bot from its name: a built-in one, or a user's `module:Class` or `file.py:Class`."""

import os
import sys
import traceback
from collections.abc import Callable
from contextlib import redirect_stdout
from functools import cache
from importlib import import_module
from importlib.machinery import SourceFileLoader
from pathlib import Path
from types import ModuleType

from referee.errors import BadArgumentError
from referee.lab.bots import Bot
from referee.locale import _
from referee.words.text import did_you_mean, fold
from referee.words.vocabulary import meanings

BOTS = {"random": "RandomBot", "quick": "QuickBot", "strong": "StrongBot"}
_PACKAGE_FOLDER = str(Path(__file__).parents[2]) + os.sep


def bot_name(typed: str) -> str:
    """Return the standard spelling of a built-in bot's name, or any other name as it was typed."""
    word = meanings("bots").get(fold(typed), fold(typed))
    return word if word in BOTS else typed.strip()


@cache
def find_bot(name: str) -> Callable[[], Bot]:
    """Return the class of the bot that has this name, or raise BadArgumentError."""
    name = bot_name(name)
    place, _colon, class_name = (f"{__package__}.{name}:{BOTS[name]}" if name in BOTS else name).rpartition(":")
    if not place or not class_name.isidentifier():
        message = _("There is no bot “{name}”. Choose random, quick or strong, or name your own as file.py:Class.")
        raise BadArgumentError(message.format(name=name) + did_you_mean(name, BOTS))
    try:
        with redirect_stdout(sys.stderr):
            module = _run_file(Path(place).expanduser()) if place.lower().endswith(".py") else _import(place)
    except (Exception, SystemExit) as error:
        message = _("Cannot load {place}: {error}. Check its name, and that Python can run it.")
        raise BadArgumentError(message.format(place=place, error=describe_error(error))) from error
    bot_class: Callable[[], Bot] | None = getattr(module, class_name, None)
    if not isinstance(bot_class, type) or not callable(getattr(bot_class, "decide", None)):
        message = _("{place} has no class “{name}” with a method decide(self, view). Add one, or check the name.")
        classes = [key for key, value in vars(module).items() if isinstance(value, type) and key != class_name]
        raise BadArgumentError(message.format(place=place, name=class_name) + did_you_mean(class_name, classes))
    return bot_class


def describe_error(error: BaseException) -> str:
    """Describe an error in a user's code, with the last line of theirs that ran."""
    text = f"{type(error).__name__}: {error}".removesuffix(": ").removesuffix(".")
    library = os.path.dirname(os.__file__)
    frames = traceback.extract_tb(error.__traceback__)
    user_frames = [frame for frame in frames if not frame.filename.startswith((_PACKAGE_FOLDER, library, "<"))]
    return f"{text} ({Path(user_frames[-1].filename).name}:{user_frames[-1].lineno})" if user_frames else text


def _import(name: str) -> ModuleType:
    """Import a bot's module, which may be in the current folder."""
    if not name.startswith(f"{__package__}."):
        _add_to_import_path(Path.cwd())
    return import_module(name)


def _run_file(path: Path) -> ModuleType:
    """Load a bot's Python file as a module."""
    _add_to_import_path(path.absolute().parent)
    loader = SourceFileLoader(f"maurice_bot_{path.stem}", str(path))
    module = sys.modules[loader.name] = ModuleType(loader.name)  # a dataclass looks its module up there
    module.__file__ = str(path)
    loader.exec_module(module)
    return module


def _add_to_import_path(folder: Path) -> None:
    """Add a folder to the end of the import path, where none of the user's files can shadow a library."""
    if str(folder) not in sys.path:
        sys.path.append(str(folder))

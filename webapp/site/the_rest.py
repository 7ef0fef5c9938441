"""The part of the engine that a game can begin without: the bot, printing, and most of the standard library."""

import sys
from importlib import invalidate_caches
from importlib.machinery import ModuleSpec
from pathlib import Path
from types import ModuleType
from zipimport import zipimporter

LIBRARY = "library.zip"  # It is inside rest.zip, and stays packed.
_LIBRARY = Path(__file__).parents[2] / LIBRARY


class NotHereYet(BaseException):
    """It is no Exception, so that nothing on its way takes it for a fault or for a library that is optional."""


class _LastResort:
    """Python asks it for any module that it has not found."""

    def find_spec(self, name: str, _path: object = None, _target: object = None) -> ModuleSpec | None:
        if not _LIBRARY.exists():
            raise NotHereYet(name)
        return zipimporter(str(_LIBRARY.joinpath(*name.split(".")[:-1]))).find_spec(name)


def expect() -> None:
    sys.meta_path.append(_LastResort())


def welcome() -> None:
    """reportlab imports Pillow, which is compiled, and only uses it for pictures, which the page does not take."""
    invalidate_caches()
    pillow = sys.modules["PIL"] = ModuleType("PIL")
    pillow.Image = sys.modules["PIL.Image"] = ModuleType("PIL.Image")  # type: ignore[attr-defined]

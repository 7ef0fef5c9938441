"""The part of the engine that a game can begin without: the bot, printing, and most of the standard library."""

import sys
from importlib import invalidate_caches
from importlib.machinery import ModuleSpec
from pathlib import Path
from types import ModuleType
from zipimport import zipimporter

LIBRARY = "library.zip"  # It is inside rest.zip, and stays packed.
_LIBRARY = Path(__file__).parents[2] / LIBRARY


class ModuleNotDownloadedError(BaseException):
    """A module is in the part of the engine that has not been downloaded yet.

    It is not an Exception, so that nothing on its way takes it for a fault or for a missing optional library.
    """


class _FallbackFinder:
    """The import finder that Python asks last, for any module that it has not found."""

    def find_spec(self, name: str, _path: object = None, _target: object = None) -> ModuleSpec | None:
        """Find a module in the rest of the standard library. Raises ModuleNotDownloadedError until that comes."""
        if not _LIBRARY.exists():
            raise ModuleNotDownloadedError(name)
        return zipimporter(str(_LIBRARY.joinpath(*name.split(".")[:-1]))).find_spec(name)


def install_import_finder() -> None:
    """Install the import finder that reports a module as not downloaded yet."""
    sys.meta_path.append(_FallbackFinder())


def make_importable() -> None:
    """Make the rest of the engine importable, once it is unpacked.

    Pillow is stubbed: reportlab imports it, but it is compiled, and only used for pictures, which the page does not
    take.
    """
    invalidate_caches()
    pillow = sys.modules["PIL"] = ModuleType("PIL")
    pillow.Image = sys.modules["PIL.Image"] = ModuleType("PIL.Image")  # type: ignore[attr-defined]

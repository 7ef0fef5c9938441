"""The levels that the player has named: one level's file each, in a folder beside the games."""

import os
import re
import sys
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain, count
from pathlib import Path
from typing import NamedTuple

from referee import limits
from referee.errors import Problem, WrongCall, cause_of
from referee.locale import _
from referee.rules.levels import Level
from referee.storage.folders import data_folder
from referee.storage.level_file import level_data, read_level
from referee.storage.whole_files import remove, write_or_explain
from referee.words.names import is_reserved, plain_name
from referee.words.text import fold, slug

FOLDER = "levels"
# Every system takes these as the name of a file. Windows keeps a few short words for its devices.
_FIT_FOR_A_FILE = re.compile(r"(?i)(?!(con|prn|aux|nul|com\d|lpt\d)$)\w[\w '-]*")


class OwnLevel(NamedTuple):
    level: Level
    path: Path


class OwnLevels(NamedTuple):
    kept: list[OwnLevel]
    troubles: list[str]  # with the files that cannot be read

    @property
    def levels(self) -> list[Level]:
        return [own.level for own in self.kept]

    def current_form_of(self, level: Level) -> Level | None:
        """Return the kept level that has these figures, whose name may have changed. None if it was removed."""
        alike = [own for own in self.levels if own.columns == level.columns]
        return level if level in alike else next(iter(alike), None)

    def called(self, name: str) -> OwnLevel | None:
        return next((own for own in self.kept if fold(own.level.name) == fold(name)), None)


def levels_folder() -> Path:
    return data_folder() / FOLDER


def own_levels() -> OwnLevels:
    """They are sorted by name. An empty file is a level that was removed, in a browser's store."""
    kept, troubles = [], []
    for path in sorted(levels_folder().glob("[!.]*.[tT][oO][mM][lL]")):
        try:
            if path.is_file() and path.stat().st_size:
                kept.append(OwnLevel(read_level(path), path))
        except Problem as problem:
            troubles.append(str(problem))
    return OwnLevels(sorted(kept, key=lambda own: fold(own.level.name)), troubles)


def keep(level: Level, name: str) -> OwnLevel:
    """No other level is ever replaced. Raises Problem."""
    known, named = own_levels(), replace(level, name=_checked(name))
    if (namesake := known.called(named.name)) and namesake.level.columns == level.columns:
        return namesake
    if namesake:
        raise _taken(namesake)
    if len(known.kept) >= limits.LEVELS:
        raise Problem(
            _("You have {most} levels of your own, which is the most. Remove one.").format(most=limits.LEVELS)
        )
    return _written(named)


def rename(own: OwnLevel, name: str) -> OwnLevel:
    """Raises Problem."""
    named = replace(own.level, name=_checked(name))
    if (namesake := own_levels().called(named.name)) and namesake.path != own.path:
        raise _taken(namesake)
    if named == own.level:
        return own
    renamed = _written(named)
    discard(own)
    return renamed


def discard(own: OwnLevel) -> None:
    """Raises Problem."""
    try:
        remove(own.path)
    except OSError as error:
        message = _("Cannot remove {path}: {cause}. Put that right, then try again.")
        raise Problem(message.format(path=own.path, cause=cause_of(error))) from None


def import_levels(levels: Iterable[Level]) -> Iterator[Level]:
    """Keep the levels whose figures are new here, and yield each as it is kept. Raises Problem.

    A level is known by its figures, so that a backup does not bring back a name that has since been changed.
    """
    known_figures = {level.columns for level in own_levels().levels}
    for level in dict.fromkeys(levels):
        if level.columns not in known_figures:
            yield keep(level, _free_name(level.name)).level


def _free_name(wanted: str) -> str:
    known, stem = own_levels(), plain_name(wanted)[: limits.LEVEL_NAME].strip()
    numbered = (f"{stem[: limits.LEVEL_NAME - 6]} ({nth})" for nth in count(2))
    return next(name for name in chain([stem], numbered) if not (known.called(name) or is_reserved(name)))


def _checked(typed: str) -> str:
    name = plain_name(typed)
    if not 0 < len(name) <= limits.LEVEL_NAME or not fold(name):
        raise WrongCall(_("Give the level a name, of {most} characters at most.").format(most=limits.LEVEL_NAME))
    if is_reserved(name):
        raise WrongCall(_("“{name}” already means something else. Give the level another name.").format(name=name))
    return name


def _taken(namesake: OwnLevel) -> Problem:
    message = _("You already have a level called “{name}”. Choose another name, or remove that one first.")
    return Problem(message.format(name=namesake.level.name))


def _written(level: Level) -> OwnLevel:
    """Where the file can bear the level's name, it alone does, so that to rename the one renames the other."""
    writable = os.fsdecode(level.name.encode(sys.getfilesystemencoding(), "replace"))
    stem = level.name if _FIT_FOR_A_FILE.fullmatch(writable) else f"level-{slug(level.name)}"
    paths = (levels_folder() / (f"{stem}-{nth}.toml" if nth > 1 else f"{stem}.toml") for nth in count(1))
    path = next(path for path in paths if not path.exists() or (path.is_file() and not path.stat().st_size))
    write_or_explain(path, level_data(level, with_its_name=path.stem != level.name), is_new=not path.exists())
    return OwnLevel(level, path)

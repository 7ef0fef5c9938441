"""The levels that the player has named and saved, one file each, in a folder beside the games."""

import os
import re
import sys
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain, count
from pathlib import Path
from typing import NamedTuple

from referee import limits
from referee.errors import BadArgumentError, UserFacingError, cause_of
from referee.locale import _
from referee.rules.levels import Level
from referee.storage.atomic_files import remove, write_or_explain
from referee.storage.folders import data_folder
from referee.storage.level_file import level_data, read_level
from referee.words.names import is_reserved_level_name, normalise_level_name
from referee.words.text import fold, slug

FOLDER = "levels"
# Every system takes these as the name of a file. Windows keeps a few short words for its devices.
_FIT_FOR_A_FILE = re.compile(r"(?i)(?!(con|prn|aux|nul|com\d|lpt\d)$)\w[\w '-]*")


class OwnLevel(NamedTuple):
    """A level that the player has saved, and its file."""

    level: Level
    path: Path


class OwnLevels(NamedTuple):
    """All the levels that the player has saved, and the errors from the files that cannot be read."""

    entries: list[OwnLevel]
    troubles: list[str]  # one message for each file that cannot be read

    @property
    def levels(self) -> list[Level]:
        return [saved.level for saved in self.entries]

    def current_form_of(self, level: Level) -> Level | None:
        """Return the saved level that has these figures, whose name may have changed, or None if it was removed."""
        same_figures = [saved for saved in self.levels if saved.columns == level.columns]
        return level if level in same_figures else next(iter(same_figures), None)

    def find_by_name(self, name: str) -> OwnLevel | None:
        """Return the saved level with this name, ignoring case and accents, or None."""
        return next((saved for saved in self.entries if fold(saved.level.name) == fold(name)), None)


def levels_folder() -> Path:
    return data_folder() / FOLDER


def own_levels() -> OwnLevels:
    """Load the player's saved levels, sorted by name. In a browser's store, an empty file is a removed level."""
    levels, errors = [], []
    for path in sorted(levels_folder().glob("[!.]*.[tT][oO][mM][lL]")):
        try:
            if path.is_file() and path.stat().st_size:
                levels.append(OwnLevel(read_level(path), path))
        except UserFacingError as error:
            errors.append(str(error))
    return OwnLevels(sorted(levels, key=lambda saved: fold(saved.level.name)), errors)


def save_level(level: Level, name: str) -> OwnLevel:
    """Save a level under a name, never replacing another level. Raises UserFacingError."""
    known, named = own_levels(), replace(level, name=_validate_name(name))
    if (namesake := known.find_by_name(named.name)) and namesake.level.columns == level.columns:
        return namesake
    if namesake:
        raise _name_taken_error(namesake)
    if len(known.entries) >= limits.LEVELS:
        raise UserFacingError(
            _("You have {most} levels of your own, which is the most. Remove one.").format(most=limits.LEVELS)
        )
    return _write_level_file(named)


def rename(saved: OwnLevel, name: str) -> OwnLevel:
    """Give a saved level another name. Raises UserFacingError."""
    named = replace(saved.level, name=_validate_name(name))
    if (namesake := own_levels().find_by_name(named.name)) and namesake.path != saved.path:
        raise _name_taken_error(namesake)
    if named == saved.level:
        return saved
    renamed = _write_level_file(named)
    delete_level(saved)
    return renamed


def delete_level(saved: OwnLevel) -> None:
    """Delete a saved level's file. Raises UserFacingError."""
    try:
        remove(saved.path)
    except OSError as error:
        message = _("Cannot remove {path}: {cause}. Put that right, then try again.")
        raise UserFacingError(message.format(path=saved.path, cause=cause_of(error))) from None


def import_levels(levels: Iterable[Level]) -> Iterator[Level]:
    """Save the levels whose figures are new here, and yield each as it is saved. Raises UserFacingError.

    A level is identified by its figures, so that a backup does not bring back a name that has since been changed.
    """
    known_figures = {level.columns for level in own_levels().levels}
    for level in dict.fromkeys(levels):
        if level.columns not in known_figures:
            yield save_level(level, _free_name(level.name)).level


def _free_name(wanted: str) -> str:
    """Return the wanted name for a level, with a number added if it is taken or reserved."""
    known, stem = own_levels(), normalise_level_name(wanted)[: limits.LEVEL_NAME].strip()
    numbered = (f"{stem[: limits.LEVEL_NAME - 6]} ({nth})" for nth in count(2))
    return next(
        name for name in chain([stem], numbered) if not (known.find_by_name(name) or is_reserved_level_name(name))
    )


def _validate_name(typed: str) -> str:
    """Return a typed name for a level, tidied. Raises BadArgumentError if it is empty, too long or reserved."""
    name = normalise_level_name(typed)
    if not 0 < len(name) <= limits.LEVEL_NAME or not fold(name):
        raise BadArgumentError(_("Give the level a name, of {most} characters at most.").format(most=limits.LEVEL_NAME))
    if is_reserved_level_name(name):
        raise BadArgumentError(
            _("“{name}” already means something else. Give the level another name.").format(name=name)
        )
    return name


def _name_taken_error(namesake: OwnLevel) -> UserFacingError:
    message = _("You already have a level called “{name}”. Choose another name, or remove that one first.")
    return UserFacingError(message.format(name=namesake.level.name))


def _write_level_file(level: Level) -> OwnLevel:
    """Write a level to a new file in the levels folder.

    If the name is fit for a file, it is stored only as the file's name, so that renaming the file renames the level.
    """
    writable = os.fsdecode(level.name.encode(sys.getfilesystemencoding(), "replace"))
    stem = level.name if _FIT_FOR_A_FILE.fullmatch(writable) else f"level-{slug(level.name)}"
    paths = (levels_folder() / (f"{stem}-{nth}.toml" if nth > 1 else f"{stem}.toml") for nth in count(1))
    path = next(path for path in paths if not path.exists() or (path.is_file() and not path.stat().st_size))
    write_or_explain(path, level_data(level, with_its_name=path.stem != level.name), is_new=not path.exists())
    return OwnLevel(level, path)

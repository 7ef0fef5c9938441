"""Writes printed files into the output folder, and never replaces or removes a file that is not ours."""

import os
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from printkit.formats.files import OutputFile
from printkit.formats.own_prints import is_our_print, read_possible_print, recorded_place
from referee.errors import UserFacingError
from referee.locale import _, ngettext
from referee.storage.atomic_files import write_or_explain
from referee.words.text import short_list


class OutputFolder:
    """The folder that a print is written to, with a record of what was written, replaced and removed."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.written: list[Path] = []
        self._replaced: list[str] = []
        self._removed: list[str] = []

    def refuse_others_files(self, files: Iterable[OutputFile]) -> None:
        """Raise an error if writing these files would replace one that we did not write, or that was changed since."""
        existing = ((file, self.path / file.name) for file in files if os.path.lexists(self.path / file.name))
        if names := [file.name for file, path in existing if not _is_ours(read_possible_print(path), file.content)]:
            raise self._overwrite_error(names)

    def write(self, file: OutputFile) -> None:
        """Write one file, or raise an error if that would replace a file of the user's.

        It checks again, since pictures take long, and a file may have come meanwhile.
        """
        path, data = self.path / file.name, file.content()
        before = read_possible_print(path)
        if os.path.lexists(path) and not _is_ours(before, lambda: data):
            raise self._overwrite_error([file.name])
        write_or_explain(path, data, is_new=before is None)
        self.written.append(path)
        if before is not None and before != data:
            self._replaced.append(file.name)

    def remove_stale_pages(self, files: Sequence[OutputFile]) -> None:
        """Delete the pictures left by an earlier, longer print, which would pass for the end of this one."""
        series, names = {file.series for file in files if file.series}, {file.name for file in files}
        for name in sorted(set(os.listdir(self.path)) - names):
            places = [f"{each}/{name}" for each in series if name.startswith(each)]
            if places and recorded_place(read_possible_print(self.path / name) or b"") in places:
                (self.path / name).unlink()
                self._removed.append(name)

    def remarks(self) -> list[str]:
        """Return the sentences that tell the user which files were replaced or removed."""
        templates = (
            (_("An earlier print was different, and has been replaced: {names}."), self._replaced),
            (_("The pages left over from an earlier print have been removed: {names}."), self._removed),
        )
        return [text.format(names=short_list(names)) for text, names in templates if names]

    def _overwrite_error(self, names: Sequence[str]) -> UserFacingError:
        message = ngettext(
            "{folder} already holds {names}, which Maurice did not write, or which has been changed since. "
            "Rename that file, or choose another folder with --out.",
            "{folder} already holds {names}, which Maurice did not write, or which have been changed since. "
            "Rename those files, or choose another folder with --out.",
            len(names),
        )
        return UserFacingError(message.format(folder=self.path, names=short_list(names)))


def _is_ours(existing: bytes | None, content: Callable[[], bytes]) -> bool:
    """Tell whether an existing file may be replaced. A layout file has no checksum, so it must equal `content()`."""
    return existing is not None and (is_our_print(existing) or existing == content())

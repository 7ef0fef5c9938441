"""Putting a print into its folder, where only our own prints are ever replaced or removed."""

import os
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from printkit.formats.files import Output
from printkit.formats.own_prints import content_of, is_our_print, place_of, unsealed
from referee.errors import Problem
from referee.locale import _, ngettext
from referee.storage.whole_files import write_or_explain
from referee.words.text import some_of


class OutFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.written: list[Path] = []
        self._replaced: list[str] = []
        self._removed: list[str] = []

    def refuse_others_files(self, files: Iterable[Output]) -> None:
        there = (file for file in files if os.path.lexists(self.path / file.name))
        if names := [file.name for file in there if not _is_ours(content_of(self.path / file.name), file.content)]:
            raise self._refusal(names)

    def write(self, file: Output) -> None:
        """It looks again, since pictures take long, and a file may have come meanwhile."""
        path, data = self.path / file.name, file.content()
        before = content_of(path)
        if os.path.lexists(path) and not _is_ours(before, lambda: data):
            raise self._refusal([file.name])
        write_or_explain(path, data, is_new=before is None)
        self.written.append(path)
        if before is not None and unsealed(before) != unsealed(data):
            self._replaced.append(file.name)

    def remove_stale_pages(self, files: Sequence[Output]) -> None:
        """An earlier, longer print leaves them, and they would pass for the end of this one."""
        series, names = {file.series for file in files if file.series}, {file.name for file in files}
        for name in sorted(set(os.listdir(self.path)) - names):
            places = [f"{each}/{name}" for each in series if name.startswith(each)]
            if places and place_of(content_of(self.path / name) or b"") in places:
                (self.path / name).unlink()
                self._removed.append(name)

    def remarks(self) -> list[str]:
        told = (
            (_("An earlier print was different, and has been replaced: {names}."), self._replaced),
            (_("The pages left over from an earlier print have been removed: {names}."), self._removed),
        )
        return [text.format(names=some_of(names)) for text, names in told if names]

    def _refusal(self, names: Sequence[str]) -> Problem:
        message = ngettext(
            "{folder} already holds {names}, which Maurice did not write, or which has been changed since. "
            "Rename that file, or choose another folder with --out.",
            "{folder} already holds {names}, which Maurice did not write, or which have been changed since. "
            "Rename those files, or choose another folder with --out.",
            len(names),
        )
        return Problem(message.format(folder=self.path, names=some_of(names)))


def _is_ours(there: bytes | None, content: Callable[[], bytes]) -> bool:
    """A picture of a release that had no seals is known if it is the one that we would write."""
    return there is not None and (is_our_print(there) or there == unsealed(content()))

"""The folder of a built site, in which only what a build wrote is ever replaced or removed."""

import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from referee.errors import BadArgumentError, UserFacingError
from referee.locale import _
from referee.storage import text_files
from referee.storage.atomic_files import write_or_explain
from referee.words.text import short_list
from webapp.assets.files import hash_of

LISTING = "files.txt"
_HEADER = "# Maurice built these files. The next build replaces or removes only those that still have their hash."

Listing = set[tuple[str, str]]  # names, each with a hash that it may have


def last_build_in(folder: Path) -> Listing:
    """Return the files that the last build wrote in a folder.

    Raises BadArgumentError if it is neither a build's nor empty.
    """
    with suppress(UserFacingError):
        lines = [line.strip() for line in _read_text(folder / LISTING).strip().split("\n")]
        if lines[0] == _HEADER:
            return {(name.strip(), hash) for hash, _space, name in (line.partition(" ") for line in lines[1:])}
    if folder.exists() and (not folder.is_dir() or _has_files(folder)):
        message = _(
            "{path} already holds something else, and is left as it is. Choose a new or empty folder with --out."
        )
        raise BadArgumentError(message.format(path=folder))
    return set()


def write_build(folder: Path, files: dict[str, bytes]) -> None:
    """Write the site over the last build. Raises BadArgumentError rather than overwrite a file that is not ours."""
    last, new = last_build_in(folder), {(name, hash_of(data)) for name, data in files.items()}
    existing = {name: _hashes(folder, name) for name in {*files, *dict(last)} if os.path.lexists(folder / name)}
    known = last | new
    ours = {(name, hash) for name, hashes in existing.items() for hash in hashes} & known
    if others := sorted((existing.keys() & files.keys()) - dict(ours).keys()):
        message = _(
            "{path} is left as it is, since Maurice did not write this, or it has been changed since: {names}. "
            "Move it away, or choose another folder with --out."
        )
        raise BadArgumentError(message.format(path=folder, names=short_list(others)))
    _write_listing(folder, ours | new)  # A build that is cut short then leaves a folder that is still known.
    for name, data in files.items():
        write_or_explain(folder / name, data)
    for name in dict(ours).keys() - files.keys():
        (folder / name).unlink()
    _write_listing(folder, new)


def _read_text(path: Path) -> str:
    return text_files.decode(text_files.read_bytes(path))


def _has_files(folder: Path) -> bool:
    """Return whether a folder holds more than dotfiles and CNAME, which a branch to publish from may already have."""
    return any(not path.name.startswith(".") and path.name != "CNAME" for path in folder.iterdir())


def _hashes(folder: Path, name: str) -> set[str]:
    """Return a file's hashes, as it is and with Unix line ends, since Git on Windows changes them at checkout."""
    path = folder / name
    if not path.is_file() or not path.resolve().is_relative_to(folder.resolve()):
        return set()
    data = path.read_bytes()
    return {hash_of(data), hash_of(data.replace(b"\r\n", b"\n"))}


def _write_listing(folder: Path, listing: Iterable[tuple[str, str]]) -> None:
    lines = [_HEADER, *(f"{hash} {name}" for name, hash in sorted(listing))]
    write_or_explain(folder / LISTING, "\n".join(lines).encode() + b"\n")

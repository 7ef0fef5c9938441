"""The file `owner.json`, which says whose a data folder or an export is."""

import json
import os
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from referee import limits
from referee.errors import Problem
from referee.locale import _
from referee.seeds import given_player
from referee.storage import text_files
from referee.storage.folders import own_file
from referee.storage.save_format import read_moment
from referee.storage.whole_files import write_or_explain
from referee.words.saving import from_a_newer_version

FILE = "owner.json"
FORMAT = 1


class Owner(NamedTuple):
    name: str | None = None
    exported: datetime | None = None  # when the last export was made from this folder

    @staticmethod
    def decode(data: bytes, path: str) -> "Owner":
        """Raises Problem."""
        try:
            document = json.loads(text_files.decode(data))
            if document["format"] > FORMAT:
                raise Problem(f"{path} {from_a_newer_version()}")
            name = given_player((document["owner"] or "")[: limits.PLAYER])
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
            message = _("{path} is damaged. It only holds a name: delete it, then give that name again.")
            raise Problem(message.format(path=path)) from None
        return Owner(name, read_moment(document.get("exported")))

    def encode(self) -> bytes:
        exported = {"exported": self.exported.isoformat()} if self.exported else {}
        return (json.dumps({"format": FORMAT, "owner": self.name, **exported}, indent=1) + "\n").encode()


def is_an_owner_file(data: bytes) -> bool:
    text = text_files.decode(data)
    return '"format"' in text and '"owner"' in text


def _path() -> Path:
    try:
        return own_file(FILE, is_an_owner_file)
    except OSError as error:
        raise text_files.unreadable(error.filename, error) from None


def read_owner() -> Owner | None:
    """Return the data folder's owner, or None if it has no such file yet. Raises Problem."""
    path = _path()
    data = text_files.read_bytes(path) if os.path.isfile(path) else b""
    return Owner.decode(data, str(path)) if is_an_owner_file(data) else None


def write_owner(owner: Owner) -> None:
    """Raises Problem, and leaves alone a file that cannot be read."""
    if read_owner() != owner:
        write_or_explain(_path(), owner.encode())

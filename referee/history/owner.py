"""Reading and writing `owner.json`, which names the owner of a data folder or of an export."""

import json
import os
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from referee import limits
from referee.errors import UserFacingError
from referee.locale import _
from referee.seeds import parse_player_name
from referee.storage import text_files
from referee.storage.atomic_files import write_or_explain
from referee.storage.folders import data_file_path
from referee.storage.save_format import parse_timestamp
from referee.words.saving import newer_version_text

FILE = "owner.json"
FORMAT = 1


class Owner(NamedTuple):
    """The content of `owner.json`."""

    name: str | None = None
    exported: datetime | None = None  # when the last export was made from this folder

    @staticmethod
    def decode(data: bytes, path: str) -> "Owner":
        """Parse an `owner.json`. Raises UserFacingError if it is damaged or comes from a newer version."""
        try:
            document = json.loads(text_files.decode(data))
            if document["format"] > FORMAT:
                raise UserFacingError(f"{path} {newer_version_text()}")
            name = parse_player_name((document["owner"] or "")[: limits.PLAYER])
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
            message = _("{path} is damaged. It only holds a name: delete it, then give that name again.")
            raise UserFacingError(message.format(path=path)) from None
        return Owner(name, parse_timestamp(document.get("exported")))

    def encode(self) -> bytes:
        exported = {"exported": self.exported.isoformat()} if self.exported else {}
        return (json.dumps({"format": FORMAT, "owner": self.name, **exported}, indent=1) + "\n").encode()


def is_an_owner_file(data: bytes) -> bool:
    """Check whether a file's content looks like Maurice's `owner.json`, rather than someone else's."""
    text = text_files.decode(data)
    return '"format"' in text and '"owner"' in text


def _owner_file_path() -> Path:
    try:
        return data_file_path(FILE, is_an_owner_file)
    except OSError as error:
        raise text_files.read_error(error.filename, error) from None


def read_owner() -> Owner | None:
    """Return the data folder's owner, or None if it has no such file yet. Raises UserFacingError."""
    path = _owner_file_path()
    data = text_files.read_bytes(path) if os.path.isfile(path) else b""
    return Owner.decode(data, str(path)) if is_an_owner_file(data) else None


def write_owner(owner: Owner) -> None:
    """Write `owner.json` if it would change. Raises UserFacingError, and leaves alone a file that cannot be read."""
    if read_owner() != owner:
        write_or_explain(_owner_file_path(), owner.encode())

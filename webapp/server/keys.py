"""This computer's key to the page. It lasts, so that a bookmark does, and only its owner can read it."""

import os
import re
import secrets
from contextlib import suppress

from referee.storage.atomic_files import create_atomically, write_atomically
from referee.storage.folders import data_file_path

FILE = "key.txt"
_LINE = re.compile(rb"maurice-key ([\w-]{22})")


def new_key() -> str:
    return secrets.token_urlsafe(16)


def persistent_key() -> str:
    """Return this computer's key, making it at the first start. Raises OSError."""
    path, mask = data_file_path(FILE, lambda data: bool(_LINE.search(data))), os.umask(0o077)
    line = f"maurice-key {new_key()}\n".encode()
    try:
        with suppress(FileExistsError):
            if not path.exists():
                create_atomically(path, (), line)
        with suppress(OSError):  # A backup may have come back readable by all. A memory stick has no modes.
            path.chmod(0o600)
        while not (found := _LINE.search(path.read_bytes())):  # A power cut has blanked it.
            write_atomically(path, line)
    finally:
        os.umask(mask)
    return found[1].decode()

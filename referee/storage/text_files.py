"""The reading of text files, in whichever encoding an editor saved them."""

import errno
import math
import os
import stat
from pathlib import Path

from referee import limits
from referee.errors import UserFacingError, cause_of
from referee.locale import _
from referee.storage.retries import TO_READ, call_with_retries

# Notepad and PowerShell write the first three. UTF-16 is only read with the byte-order mark that they give it.
# Latin-1 has a letter for every byte, so what is left of a garbled file can still be read.
_ENCODINGS = ["utf_8", "utf_16", "cp1252", "latin_1"]


def decode(data: bytes) -> str:
    """Decode a file's bytes in the encoding that fits them, and make every line end a plain newline."""
    return decode_with_encoding(data)[0]


def decode_with_encoding(data: bytes) -> tuple[str, str]:
    """Decode a file's bytes as `decode` does, and return the text with Python's name for its encoding."""
    from charset_normalizer import from_bytes  # It is slow to load, and many commands read no text file.

    # A sample of one character leaves nothing to judge by, so that what is valid UTF-8 is always read as UTF-8.
    match = from_bytes(data, steps=1, chunk_size=1, threshold=math.inf, cp_isolation=_ENCODINGS).best()
    text, encoding = ("", "") if match is None else (str(match), match.encoding)
    return text.lstrip("\ufeff").removesuffix("\x1a").replace("\r\n", "\n").replace("\r", "\n"), encoding


def read_error(path: Path | str, error: OSError) -> UserFacingError:
    """Return the error to show when a file cannot be read."""
    return UserFacingError(_("Cannot read {path}: {cause}. Check its name.").format(path=path, cause=cause_of(error)))


def read_bytes(path: Path | str) -> bytes:
    """Read a regular file that is within the size limit. Raises UserFacingError otherwise."""
    try:
        status = os.stat(path)
        if stat.S_ISDIR(status.st_mode):  # Windows would only report that permission is denied.
            raise IsADirectoryError(errno.EISDIR, "")
        if not stat.S_ISREG(status.st_mode):  # Reading a pipe or a console could block for ever.
            raise UserFacingError(_("{path} is not a file. Check its name.").format(path=path))
        with call_with_retries(lambda: open(path, "rb"), TO_READ) as file:
            data = file.read(limits.FILE + 1 if status.st_size > limits.FILE else -1)
    except OSError as error:
        raise read_error(path, error) from None
    if len(data) > limits.FILE:
        message = _("{path} is far too large to be one of Maurice's files, which hold {n} MB at most. Check its name.")
        raise UserFacingError(message.format(path=path, n=limits.FILE // 10**6))
    return data

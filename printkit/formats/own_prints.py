"""Tells the files that we printed from a user's files, and from prints of ours that were changed since."""

import re
from pathlib import Path
from zlib import crc32

LARGEST = 300_000_000  # bytes, which no print reaches
_PNG_HEAD = 33  # bytes of a PNG's signature and header, which must come first
_CHECKSUM = re.compile(rb'(?s)....tEXtMaurice\0[0-9a-f]{8} ([\w./-]*);....|\n "Maurice": "[0-9a-f]{8} ([\w./-]*);",')
# Our PDFs have no checksum, and are known by these bytes, which reportlab writes.
# A program that edits a PDF writes its own, or adds a second ending.
_PDF_HEAD = re.compile(rb"%PDF-1\.[0-9]\n%.{4} ReportLab Generated")
_PDF_INFO = re.compile(rb"/Author \(\) /CreationDate (\(.{20,30}\)) /Creator \(Maurice\) /Keywords \(\) /ModDate \1")
_PDF_END = re.compile(rb"(?s)% ReportLab generated PDF document -- digest.{1,200}?%%EOF\n")


def with_checksum(data: bytes, place: str) -> bytes:
    """Return a PNG or a JSON object with its checksum inside.

    Its `place`, a series and a file name, tells it from a copy under another name.
    """
    mark = f"{crc32(data):08x} {place};".encode()
    if data.startswith(b"{"):
        return b'{\n "Maurice": "%s",' % mark + data[1:]
    chunk = b"tEXtMaurice\0" + mark
    return data[:_PNG_HEAD] + (len(chunk) - 4).to_bytes(4) + chunk + crc32(chunk).to_bytes(4) + data[_PNG_HEAD:]


def _without_checksum(data: bytes) -> bytes:
    found = _CHECKSUM.search(data, 0, 1000)
    return data[: found.start()] + data[found.end() :] if found else data


def recorded_place(data: bytes) -> str | None:
    """Return the series and file name stored with a file's checksum, or None if it has none or was changed since."""
    if not (found := _CHECKSUM.search(data, 0, 1000)):
        return None
    place = (found[1] or found[2] or b"").decode()
    return place if with_checksum(_without_checksum(data), place) == data else None


def is_our_print(data: bytes) -> bool:
    """Tell whether these bytes are a PDF, PNG or JSON file exactly as we wrote it."""
    if not _PDF_HEAD.match(data):
        return recorded_place(data) is not None
    end = _PDF_END.search(data)
    return bool(end and end.end() == len(data) and _PDF_INFO.search(data))


def read_possible_print(path: Path) -> bytes | None:
    """Return a file's bytes, or None for a folder, a device or a huge file, none of which is a print."""
    return path.read_bytes() if path.is_file() and path.stat().st_size <= LARGEST else None

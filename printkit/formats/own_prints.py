"""Telling our prints from a user's files, even from one of our prints that they have changed since."""

import re
from pathlib import Path
from zlib import crc32

LARGEST = 300_000_000  # bytes, which no print reaches
_PNG_HEAD = 33  # bytes of a PNG's signature and header, which must come first
_SEAL = re.compile(rb'(?s)....tEXtMaurice\0[0-9a-f]{8} ([\w./-]*);....|\n "Maurice": "[0-9a-f]{8} ([\w./-]*);",')
# Every release has written these. A program that edits a PDF writes its own, or adds a second ending.
_PDF_HEAD = re.compile(rb"%PDF-1\.[0-9]\n%.{4} ReportLab Generated")
_PDF_INFO = re.compile(rb"/Author \(\) /CreationDate (\(.{20,30}\)) /Creator \(Maurice\) /Keywords \(\) /ModDate \1")
_PDF_END = re.compile(rb"(?s)% ReportLab generated PDF document -- digest.{1,200}?%%EOF\n")


def sealed(data: bytes, place: str) -> bytes:
    """A PNG or a JSON object with its checksum inside. Its `place` tells it from a copy under another name."""
    mark = f"{crc32(data):08x} {place};".encode()
    if data.startswith(b"{"):
        return b'{\n "Maurice": "%s",' % mark + data[1:]
    chunk = b"tEXtMaurice\0" + mark
    return data[:_PNG_HEAD] + (len(chunk) - 4).to_bytes(4) + chunk + crc32(chunk).to_bytes(4) + data[_PNG_HEAD:]


def unsealed(data: bytes) -> bytes:
    seal = _SEAL.search(data, 0, 1000)
    return data[: seal.start()] + data[seal.end() :] if seal else data


def place_of(data: bytes) -> str | None:
    """It is None unless these are the very bytes that were sealed."""
    if not (seal := _SEAL.search(data, 0, 1000)):
        return None
    place = (seal[1] or seal[2] or b"").decode()
    return place if sealed(unsealed(data), place) == data else None


def is_our_print(data: bytes) -> bool:
    if not _PDF_HEAD.match(data):
        return place_of(data) is not None
    end = _PDF_END.search(data)
    return bool(end and end.end() == len(data) and _PDF_INFO.search(data))


def content_of(path: Path) -> bytes | None:
    """It is None for a folder, a device or a huge file, none of which is a print."""
    return path.read_bytes() if path.is_file() and path.stat().st_size <= LARGEST else None

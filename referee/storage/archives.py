"""The games in a file that someone has sent: a save, or a ZIP of saves."""

import zlib
from collections.abc import Iterator
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from referee import limits
from referee.locale import _
from referee.storage import save_format, text_files
from referee.storage.save_format import NotASave, Save


def saves_in(name: str, data: bytes | None) -> Iterator[Save | str]:
    """Each game, or why a file is refused. `data` is None for one that was too large to read."""
    if data is None or not data.startswith(b"PK"):
        yield _save(name, data)
        return
    try:
        with ZipFile(BytesIO(data)) as archive:
            members = list(filter(_may_be_a_save, archive.infolist()))
            if len(members) > limits.SAVES or sum(member.file_size for member in members) > limits.UNPACKED:
                yield _too_large(name)
            elif not members:
                yield _("{name} holds no saved game. Choose a file that Maurice exported.").format(name=name)
            else:
                yield from (_save(member.filename[-80:], _unpacked(archive, member)) for member in members)
    except (BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OSError):
        yield _("{name} is a damaged or locked ZIP file. Export the games again.").format(name=name)


def _may_be_a_save(member: ZipInfo) -> bool:
    """A Mac adds a hidden twin to each file that it packs."""
    name = member.filename.rsplit("/", 1)[-1]
    return name.lower().endswith(".json") and not name.startswith(".")


def _unpacked(archive: ZipFile, member: ZipInfo) -> bytes:
    if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):  # the others unpack all at once, whatever their size
        raise BadZipFile
    with archive.open(member) as file:
        return file.read(limits.FILE + 1)


def _save(name: str, data: bytes | None) -> Save | str:
    if data is None or len(data) > limits.FILE:
        return _too_large(name)
    try:
        save = save_format.decode(text_files.decode(data))
    except NotASave as reason:
        return f"{name} {reason}"
    if save.fault:
        return _("{name} is damaged: {fault}. Export the game again.").format(name=name, fault=save.fault)
    return save


def _too_large(name: str) -> str:
    message = _("{name} is too large: one import takes {size} MB and {games} games at most. Choose saved games alone.")
    return message.format(name=name, size=limits.IMPORT // 10**6, games=limits.SAVES)

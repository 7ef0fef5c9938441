"""Games out and in, as the terminal's own save files: one by itself, or many in a ZIP."""

import zlib
from collections.abc import Iterable, Iterator
from datetime import date
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from referee import limits
from referee.errors import Problem
from referee.locale import _, ngettext
from referee.storage import save_format, text_files
from referee.storage.entries import Entry
from referee.storage.history import standing
from referee.storage.save_file import SaveFile, name_of
from referee.storage.save_format import NotASave, Save
from referee.words.history import no_games
from referee.words.lines import Kind, Line
from referee.words.text import printable
from webapp.exchange import LARGEST_IMPORT, Download, Upload

MOST_GAMES = 5000
_LARGEST_UNPACKED = 10 * LARGEST_IMPORT
_MOST_REFUSALS = 10  # that are told one by one


def exported(file: SaveFile) -> Download:
    return Download(f"{name_of(file.save)}.json", "application/json", save_format.encode(file.save))


def all_exported(games: list[Entry]) -> Download:
    if not games:
        raise Problem(no_games())
    archive, names = BytesIO(), set()
    with ZipFile(archive, "w", ZIP_DEFLATED) as packed:
        for number, (name, _type, data) in enumerate((exported(game.open()) for game in games), 1):
            packed.writestr(name.replace(".json", f"-game-{number}.json") if name in names else name, data)
            names.add(name)
    return Download(f"maurice-{date.today()}.zip", "application/zip", archive.getvalue())


def imported(uploads: Iterable[Upload], games: list[Entry]) -> list[Line]:
    """Nothing is replaced: a further copy of a game is kept beside the other, and the history shows the later one."""
    known = {game.id: standing(game) for game in games}
    taken, already, refusals = 0, 0, []
    for found in (found for upload in uploads for found in _saves_in(upload)):
        if isinstance(found, str):
            refusals.append(Line(printable(found), Kind.ALARM))
        elif found.id in known and standing(Entry.of(found)) <= known[found.id]:
            already += 1
        else:
            known[found.id] = standing(Entry.of(SaveFile.take_in(found).save))
            taken += 1
    lines = [Line(ngettext("{n} game imported.", "{n} games imported.", taken).format(n=taken), Kind.STRONG)]
    if already:
        text = ngettext(
            "{n} was already here, as far or further.", "{n} were already here, as far or further.", already
        )
        lines.append(Line(text.format(n=already)))
    if (more := len(refusals) - _MOST_REFUSALS) > 0:
        text = ngettext("{n} more file was refused.", "{n} more files were refused.", more)
        refusals[_MOST_REFUSALS:] = [Line(text.format(n=more), Kind.ALARM)]
    return lines + refusals


def _saves_in(upload: Upload) -> Iterator[Save | str]:
    """Each game, or why a file is refused."""
    name = upload.name[:80]
    if upload.data is None or not upload.data.startswith(b"PK"):
        yield _save(name, upload.data)
        return
    try:
        with ZipFile(BytesIO(upload.data)) as archive:
            members = list(filter(_may_be_a_save, archive.infolist()))
            if len(members) > MOST_GAMES or sum(member.file_size for member in members) > _LARGEST_UNPACKED:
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
    return message.format(name=name, size=LARGEST_IMPORT // 10**6, games=MOST_GAMES)

"""Games out and in, as the terminal's own save files: one by itself, or many in a ZIP."""

from collections.abc import Iterable
from datetime import date
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from referee.documents import json_text
from referee.errors import Problem
from referee.locale import ngettext
from referee.storage import save_format
from referee.storage.archives import saves_in
from referee.storage.challenge import Challenge
from referee.storage.entries import Entry
from referee.storage.history import standing
from referee.storage.save_file import SaveFile, name_of
from referee.storage.spreadsheet import csv_text
from referee.words.history import no_games
from referee.words.lines import Kind, Line
from referee.words.text import printable
from webapp.exchange import Download, Upload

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
    for found in (found for upload in uploads for found in saves_in(upload.name[:80], upload.data)):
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


def ranking_file(challenge: Challenge, kind: str) -> Download:
    if kind == "json":
        return Download("ranking.json", "application/json", json_text(challenge.document).encode())
    return Download("ranking.csv", "text/csv", csv_text(challenge.rows, kind == "excel").encode("utf-8-sig"))

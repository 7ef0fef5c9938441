"""Games out and in, as the terminal's own files: a save by itself, or the whole history in a ZIP."""

from collections.abc import Iterable

from referee.documents import json_text
from referee.history import exports
from referee.history.challenge import Challenge
from referee.history.entries import Entry
from referee.history.games import History
from referee.history.parcels import Post
from referee.links import query
from referee.storage.marks import now_after
from referee.storage.save_file import name_of
from referee.storage.spreadsheet import csv_text
from webapp.exchange import Download, Upload


def exported(history: History, game: Entry) -> Download:
    name = name_of(game.started, game.setup)
    return Download(f"{name}.json", "application/json", exports.exported_alone(history, game))


def all_exported(history: History, may_be_shared: bool) -> Download:
    receipt = query([("exported", str(now_after()))])
    return Download(exports.export_name(), "application/zip", exports.exported(history), receipt, may_be_shared)


def post_of(uploads: Iterable[Upload]) -> Post:
    post = Post()
    for upload in uploads:
        post.read(upload.name[:80], upload.data, (upload.name,))
    return post


def ranking_file(challenge: Challenge, kind: str) -> Download:
    if kind == "json":
        return Download("ranking.json", "application/json", json_text(challenge.document).encode())
    for_excel = kind == "excel"
    return Download("ranking.csv", "text/csv", csv_text(challenge.rows(for_excel), for_excel).encode("utf-8-sig"))

"""Several computers, each with its own data folder."""

import json
import shutil
from itertools import count
from pathlib import Path

from tests.tables import lines

_numbers = count()


def output_of(result):
    """Return a command's output on one line."""
    return " ".join(result.output.split())


class Device:
    def __init__(self, maurice, monkeypatch, home):
        self.maurice, self.monkeypatch, self.home = maurice, monkeypatch, home

    def use(self):
        self.monkeypatch.setenv("MAURICE_HOME", str(self.home))
        return self

    def run(self, *call, answers=(), fails=False):
        result = self.use().maurice(*call, input=lines(*answers) if answers else "")
        assert bool(result.exit_code) == fails, result.output
        return result

    def document(self, *call):
        return json.loads(self.run(*call, "--json").stdout)

    def record(self, money, *options, maurice=200, buried=9, answers=()):
        scoring = ["--maurice", maurice, "--checks", money // 10, "--track", money % 10, "--buried", buried]
        self.run("score", "--record", *scoring, *options, answers=answers)
        return self

    def play(self, seed, rounds, *options, then=()):
        self.run("play", "--brief", "--seed", seed, *options, answers=[*[""] * rounds, *then])
        return self

    def export(self, path=None):
        path = Path(path or f"maurice-2026-01-01-{next(_numbers)}.zip")
        self.run("history", "--export", path)
        return path

    def import_files(self, *files, answers=()):
        return output_of(self.run("history", *(word for file in files for word in ("--import", file)), answers=answers))

    def copy_to(self, folder):
        return Path(shutil.copytree(self.home / "games", folder, dirs_exist_ok=True))

    @property
    def files(self):
        return {path: path.read_bytes() for path in [*self.home.glob("games/*"), *self.home.glob("owner.json")]}

    @property
    def history(self):
        """The history as JSON, without the paths, which differ between devices."""
        document = self.document("history")
        for game in document["games"] + document["forgotten"]:
            game.update(file=None, other_copies=len(game["other_copies"]))
        return document | {"folder": None}

    @property
    def games(self):
        return self.document("history")["games"]

    def records(self, *options):
        levels = self.document("history", *options)["levels"]
        return [(level["played"], level["wins"], level["best_score"]) for level in levels]

    def ranking(self, *call):
        return [(player["name"], player["score"]) for player in self.document("ranking", *call)["players"]]

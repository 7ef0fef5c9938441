import os
import shutil
import subprocess
import sys
from collections import Counter
from pathlib import Path
from types import SimpleNamespace

import pytest
from click.testing import CliRunner
from hypothesis import settings

from referee import locale
from referee.cli.group import maurice as group
from tests.printkit.reading import Pdf

pytest.register_assert_rewrite("tests.release.pins")
settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=50, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _own_home(tmp_path_factory, monkeypatch):
    """Hide the developer's games, language and terminal from every test."""
    monkeypatch.setenv("MAURICE_HOME", str(tmp_path_factory.mktemp("home")))
    for name in (
        "LANGUAGE",
        "LC_ALL",
        "LC_MESSAGES",
        "LC_PAPER",
        "NO_COLOR",
        "FORCE_COLOR",
        "COLUMNS",
        "MAURICE_COMMAND",
    ):
        monkeypatch.setenv(name, "")  # so that whatever a test sets is undone
        monkeypatch.delenv(name)
    monkeypatch.setenv("LANG", "C.UTF-8")
    monkeypatch.setenv("PYTHONPATH", os.path.dirname(os.path.dirname(__file__)))
    with locale.using_language("en"):
        yield


@pytest.fixture
def maurice(tmp_path, monkeypatch):
    """Return a function that runs a command in this process, in an empty folder. A traceback fails the test."""
    monkeypatch.chdir(tmp_path)

    def run(*args, input=None):
        with locale.using_language("en"):
            env = {"LANGUAGE": os.environ.get("LANGUAGE")}
            return CliRunner().invoke(group, [str(arg) for arg in args], input=input, env=env, catch_exceptions=False)

    return run


@pytest.fixture
def printed(maurice):
    """Return a function that runs `maurice print`, which must succeed, and reads the first PDF that it lists."""

    def run(*args):
        result = maurice("print", *args)
        assert result.exit_code == 0, result.output
        return Pdf(Path(result.stdout.splitlines()[0]))

    return run


@pytest.fixture
def fork(tmp_path):
    """Copy the project for a test to change. Return its `folder`, and `run(*arguments)` to run Python in it."""
    folder = tmp_path / "fork"
    for name in ("referee", "printkit", "webapp", "layouts", "tools"):
        shutil.copytree(
            Path(__file__).parent.parent / name, folder / name, ignore=shutil.ignore_patterns("node_modules")
        )

    def run(*arguments, input=""):
        environment = os.environ | {"PYTHONPATH": str(folder), "PYTHONIOENCODING": "utf-8"}
        command = [sys.executable, *arguments]
        return subprocess.run(command, cwd=folder, env=environment, input=input, capture_output=True, encoding="utf-8")

    return SimpleNamespace(folder=folder, run=run)


def pytest_collection_modifyitems(config, items):
    """Skip the slow tests, except in CI and where tests are picked by their file, their name or their mark."""
    is_picked = config.args_source is pytest.Config.ArgsSource.ARGS or config.option.keyword or config.option.markexpr
    if not (is_picked or os.environ.get("MAURICE_CHECK_ALL")):
        for item in items:
            if item.get_closest_marker("slow"):
                item.add_marker(pytest.mark.skip("they are slow. To get them, add: -m slow"))


def pytest_terminal_summary(terminalreporter):
    """Say which tests were not run, and how to get them."""
    skipped = Counter(
        (report.longrepr[2], report.nodeid.split("::")[0]) for report in terminalreporter.getreports("skipped")
    )
    for (reason, file), count in sorted(skipped.items()):
        terminalreporter.write_line(f"Left out, {count} in {file}: {reason.removeprefix('Skipped: ')}")

from pathlib import Path

import pytest
from click.testing import CliRunner

from referee import locale
from referee.cli.group import maurice as group
from tests.printkit.reading import Pdf


@pytest.fixture
def refused(maurice):
    """Give a function that runs `maurice print`, which must fail and write nothing, and returns its message."""

    def run(*args, status=2):
        result = maurice("print", *args)
        assert (result.exit_code, result.stdout) == (status, ""), result.output
        assert not Path("output").exists()
        return " ".join(result.stderr.split())

    return run


@pytest.fixture(scope="session")
def kit(tmp_path_factory):
    """Give a function that prints the kit, or the components named, and reads each file by name. It is cached."""
    made = {}

    def make(*args):
        if args not in made:
            folder = tmp_path_factory.mktemp("kit")
            with locale.using_language("en"):
                result = CliRunner().invoke(group, ["print", "--out", str(folder), *args], env={"LANGUAGE": None})
            assert result.exit_code == 0, result.output
            made[args] = {path.stem: Pdf(path) for path in map(Path, result.stdout.splitlines())}
        return made[args]

    return make


@pytest.fixture(scope="session")
def printed_once(kit):
    """Give a cached `printed`, for a file that several tests read and that depends on its options alone."""
    return lambda *args: next(iter(kit(*args).values()))

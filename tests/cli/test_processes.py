"""What only a real process shows: its imports, its streams and its status."""

import os
import re
import shlex
import subprocess
import sys

import click
import pytest

from referee import __version__
from referee.cli.group import COMMANDS
from referee.cli.group import maurice as group
from tests.tables import COMMAND


def run(*arguments, input="", **environment):
    return subprocess.run(
        [*COMMAND, *arguments], input=input.encode(), capture_output=True, env=os.environ | environment
    )


@pytest.mark.parametrize("arguments", [["deck", "--json"], ["play"], ["play", "--full"], ["--help"]])
def test_the_referee_starts_without_the_heavy_libraries(arguments):
    report = "import atexit, sys; atexit.register(lambda: print(*sys.modules, file=sys.stderr))"
    script = f"{report}; from referee.cli import main; main()"
    result = subprocess.run([sys.executable, "-c", script, *arguments], input="", capture_output=True, text=True)
    loaded = {name.split(".")[0] for name in result.stderr.split()}
    assert "click" in loaded
    assert not loaded & {"reportlab", "PIL", "printkit", "rich", "filelock", "pypdfium2"}


def test_a_game_needs_no_unix_only_module():
    blocked = (
        "import sys; sys.modules.update(dict.fromkeys(['readline', 'fcntl', 'termios', 'resource', 'pwd', 'curses']))"
    )
    script = f"{blocked}; from referee.cli import main; main()"
    result = subprocess.run([sys.executable, "-c", script, "play"], input="\n" * 70, capture_output=True, text=True)
    assert (result.returncode, "The verdict" in result.stdout) == (0, True)


def test_a_console_without_utf_8_gets_plain_letters():
    result = run("play", "--lang", "fr", "--seed", "été 日", input="\n" * 70, PYTHONIOENCODING="ascii")
    assert (result.returncode, result.stderr) == (0, b"")
    assert "graine ete ?" in result.stdout.decode("ascii")


def test_a_reader_that_stops_early_causes_no_traceback():
    with subprocess.Popen(
        [*COMMAND, "deck", "--json", "--count", "9999"], stdout=subprocess.PIPE, stderr=subprocess.PIPE
    ) as deck:
        deck.stdout.readline()
        deck.stdout.close()
        assert deck.stderr.read() == b""


def test_version_and_completion():
    assert run("--version").stdout.decode().strip() == f"maurice {__version__}"
    assert b"complete -o nosort -F _maurice_completion maurice" in run("completion", "bash").stdout
    offered = run(_MAURICE_COMPLETE="bash_complete", COMP_WORDS="maurice play --difficulty e", COMP_CWORD="3")
    assert offered.stdout.split() == [b"plain,easy", b"plain,expert"]


@pytest.mark.parametrize("name", COMMANDS)
def test_help_gives_examples_that_parse(maurice, name):
    examples = re.findall(rf"^  maurice {name}(.*)", maurice(name, "--help").stdout.split("Examples:")[1], re.MULTILINE)
    assert examples
    for example in examples:
        arguments = shlex.split(example.partition(" >")[0])
        command = group.get_command(None, name)
        command.make_parser(click.Context(command)).parse_args(arguments)

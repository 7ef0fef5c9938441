"""What only a real process shows: its imports, its streams and its status."""

import csv
import os
import re
import shlex
import shutil
import subprocess
import sys

import click
import pytest

from referee import __version__
from referee.cli.group import COMMANDS
from referee.cli.group import maurice as group
from tests.systems import unix_only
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
    assert not loaded & {"reportlab", "PIL", "printkit", "rich", "flask", "pypdfium2"}


def test_a_game_needs_no_unix_only_module():
    blocked = (
        "import sys; sys.modules.update(dict.fromkeys(['readline', 'fcntl', 'termios', 'resource', 'pwd', 'curses']))"
    )
    script = f"{blocked}; from referee.cli import main; main()"
    result = subprocess.run([sys.executable, "-c", script, "play"], input="\n" * 70, capture_output=True, text=True)
    assert result.returncode == 0
    assert "The result" in result.stdout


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


@unix_only
@pytest.mark.parametrize("command", ["history", "--help", "deck --json"])
def test_a_closed_or_full_output_is_an_error_without_a_traceback(command):
    for redirection, cause in ((">&-", "output is closed"), (">/dev/full", "disk is full")):
        result = subprocess.run(f"{shlex.join(COMMAND)} {command} {redirection}", shell=True, capture_output=True)
        assert result.returncode == 1
        assert cause in result.stderr.decode()
        assert result.stderr.count(b"\n") == 1


@unix_only
def test_a_game_needs_neither_input_nor_standard_error():
    result = subprocess.run(f"{shlex.join(COMMAND)} play <&- 2>&-", shell=True, capture_output=True)
    assert result.returncode == 0
    assert b"resume" in result.stdout


@pytest.mark.parametrize("encoding", ["cp1252", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("line_end", ["\r\n", "\r"])
def test_piped_answers_are_the_same_in_every_encoding(maurice, encoding, line_end):
    def game(answers):
        return maurice("play", "--brief", "--seed", "42", "--lang", "fr", input=answers).stdout.splitlines()[:-1]

    answers = "ok\nrègles cave\nenterrer le maçon\narrête\nenterrer\n"
    assert game(answers.replace("\n", line_end).encode(encoding)) == game(answers.encode())


@pytest.mark.parametrize("command", ["history", "simulate --games 2 --bot quick --workers 1 --seed été"])
def test_csv_in_a_file_is_utf_8_with_the_mark_that_excel_needs(maurice, tmp_path, command):
    maurice("play", "--seed", "été", input="")
    with (tmp_path / "table.csv").open("wb") as file:
        environment = os.environ | {"PYTHONIOENCODING": "cp1252"}
        subprocess.run([*COMMAND, *command.split(), "--csv"], stdout=file, env=environment, check=True)
    text = (tmp_path / "table.csv").read_bytes().decode()
    assert (text[0], next(csv.DictReader(text[1:].splitlines()))["seed"]) == ("\ufeff", "été")


def test_csv_for_a_french_excel_has_semicolons_and_decimal_commas():
    text = run(
        "simulate", "--games", "3", "--bot", "quick", "--workers", "1", "--excel", "--lang", "fr"
    ).stdout.decode()
    header, row = csv.reader(text.removeprefix("\ufeff").splitlines(), delimiter=";")
    assert text[0] == "\ufeff"
    assert len(header) == len(row) > 5
    assert "." not in "".join(row)
    assert "," in "".join(row)


@pytest.mark.parametrize("call", ["--sed 4", "--seed", "--house-rule x", "extra", "--json=1"])
def test_a_wrong_call_in_french_has_no_english(call):
    said = run("deck", "--lang", "fr", *call.split(), PYTHONIOENCODING="utf-8").stderr.decode()
    assert "Erreur" in said
    assert not re.search(r"(?i)\b(no such|did you|requires|invalid value|is not|unexpected|does not|try)\b", said)


@pytest.mark.parametrize(("locale", "word"), [("C", "Usage"), ("POSIX", "Usage"), ("en_US.UTF-8", "Pour commencer")])
def test_the_c_locale_is_english_whatever_the_list_of_languages(locale, word):
    said = run("--help", LANGUAGE="fr", LC_ALL=locale, PYTHONIOENCODING="utf-8").stdout.decode()
    assert word in said
    assert ("Pour commencer" in said) == locale.startswith("en")


@pytest.mark.skipif(not shutil.which("zsh"), reason="they need zsh")
def test_completion_loads_in_a_new_zshrc(tmp_path):
    (tmp_path / ".zshrc").write_bytes(run("completion", "zsh").stdout)
    command = ["zsh", "-d", "-i", "-c", "print $_comps[maurice]"]
    shell = subprocess.run(command, env=os.environ | {"ZDOTDIR": str(tmp_path)}, capture_output=True, text=True)
    assert (shell.stdout, shell.stderr) == ("_maurice_completion\n", "")

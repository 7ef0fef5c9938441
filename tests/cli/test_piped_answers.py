"""Each piped line is decoded by itself."""

import json
import subprocess

import pytest
from hypothesis import given
from hypothesis import strategies as st

from referee.storage.text_files import decode
from tests.tables import COMMAND

RECORD = ("score", "--record", "--maurice", 100, "--track", 31, "--buried", 9)


def recorded_player_and_seed(maurice):
    game = json.loads(maurice("history", "--all", "--json").stdout)["games"][0]
    return game["player"], game["seed"]


def test_utf_8_is_read_as_such_after_a_plain_line_and_a_pause(maurice):
    maurice(*RECORD)
    with subprocess.Popen([*COMMAND, "history", "--edit", "1"], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as edit:
        edit.stdin.write(b"moi\n")
        edit.stdin.flush()
        while b"Day" not in edit.stdout.read1():
            assert edit.poll() is None
        edit.communicate("\nété\n".encode())
    assert recorded_player_and_seed(maurice) == (None, "été")


@given(st.text(st.characters(exclude_categories=["Cs"], exclude_characters="\r\n\x1a\ufeff"), max_size=12))
def test_any_short_line_of_utf_8_is_read_as_it_was_written(line):
    assert decode(line.encode()) == line


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_name_is_saved_as_it_was_written(maurice, encoding):
    maurice(*RECORD)
    maurice("history", "--edit", 1, input="José\r\n".encode(encoding))
    assert recorded_player_and_seed(maurice) == ("José", None)


@pytest.mark.parametrize("encoding", ["cp850", "utf-16-le"])
@pytest.mark.parametrize("name", ["José", "Hélène", "François", "María", "Émile"])
def test_an_encoding_that_cannot_be_told_is_refused_with_the_cause(maurice, encoding, name):
    maurice(*RECORD)
    result = maurice("history", "--edit", 1, input=f"{name}\r\n\r\n".encode(encoding))
    assert result.exit_code == 1
    assert "Save the answers as UTF-8" in " ".join(result.stderr.split())
    assert recorded_player_and_seed(maurice) == (None, None)

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from referee.storage.text_files import decode

STARTS = st.sampled_from(["{", "# ", "[", "name = ", "format 2\n", "\n"])
LETTERS = st.text(st.characters(exclude_categories=["Cs"], exclude_characters="\r\x1a"))


@settings(max_examples=300)
@given(STARTS, LETTERS, st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]))
@example("name = ", "Ã© €", "utf-8")
@example("# ", "coding: cp1252 é" + "x" * 9000, "utf-8")
def test_unicode_is_read_as_it_was_written_however_odd_it_looks(start, rest, encoding):
    assert decode((start + rest).encode(encoding)) == start + rest


@pytest.mark.parametrize("name", ["été", "Œil", "l’hiver", "€", "ÇA"])
def test_windows_own_code_page_is_read_with_any_line_ends(name):
    assert decode(f'name = "{name}"\r\npolice = 2\r'.encode("cp1252")) == f'name = "{name}"\npolice = 2\n'


@given(STARTS, st.binary(max_size=300))
@example("{", b"\x81\x8d\x8f\x90\x9d")
def test_what_stands_around_garbled_bytes_is_still_read(start, garbled):
    text = decode(start.encode() + garbled + b" the rest")
    assert text.startswith(start)
    assert text.endswith(" the rest")

"""The reading of TOML files (levels, layouts and the printer's offsets), with limits on their size and depth."""

import re
import tomllib
from itertools import repeat
from pathlib import Path
from typing import Any

from referee import limits
from referee.errors import BadArgumentError, UserFacingError
from referee.locale import _
from referee.storage.text_files import decode, read_bytes
from referee.words.text import printable

_KEY = r"""(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')"""


def read_toml(path: Path, data: bytes | None = None) -> dict[str, Any]:
    """Parse a TOML file, or else `data` with the path only as its name.

    Any fault raises BadArgumentError, since such a file is named in an option.
    """
    try:
        # Word processors and French keyboards slip these in, and they cannot be seen.
        text = decode(read_bytes(path) if data is None else data).replace("\u00a0", " ").replace("\u202f", " ")
    except UserFacingError as error:
        raise BadArgumentError(str(error)) from None
    # The parser's time and memory grow with the square of a dotted key's length.
    if re.search(rf"(?m)(?:^|[{{,])[ \t\[]*+(?:{_KEY}[ \t]*+\.[ \t]*+){{{limits.DEPTH}}}", text):
        raise _too_deep_error(path)
    try:
        table = tomllib.loads(text)
    except RecursionError:
        raise _too_deep_error(path) from None
    except tomllib.TOMLDecodeError as error:
        raise _syntax_error(path, text, error) from None
    except ValueError:  # from int(), at some thousands of digits
        raise _number_too_long_error(path, _key_before(text, r"[0-9_]{1000}")) from None
    _check_sizes(path, table, [])
    return table


def _check_sizes(path: Path, value: Any, keys: list[str]) -> None:
    """Raise BadArgumentError if a parsed value is nested too deeply or holds a number with too many digits."""
    if len(keys) > limits.DEPTH:
        raise _too_deep_error(path)
    if isinstance(value, int) and abs(value) >= 10**limits.DIGITS:
        raise _number_too_long_error(path, ".".join(filter(None, keys)))
    parts = value.items() if isinstance(value, dict) else zip(repeat(""), value) if isinstance(value, list) else ()
    for key, part in parts:
        _check_sizes(path, part, [*keys, key])


def _key_before(text: str, pattern: str) -> str:
    """Return the TOML key on the line where a pattern first matches."""
    found = re.search(pattern, text)
    return text[: found.start() if found else 0].rpartition("\n")[2].partition("=")[0].strip()


def _too_deep_error(path: Path) -> BadArgumentError:
    message = _(
        "{path} is nested too deeply: keys and lists go {most} levels deep at most. Check that it is the right file."
    )
    return BadArgumentError(message.format(path=path, most=limits.DEPTH))


def _number_too_long_error(path: Path, key: str) -> BadArgumentError:
    message = _("{path}: the number for “{key}” is too long. Give one of {most} digits at most.")
    return BadArgumentError(message.format(path=path, key=printable(key[:80]), most=limits.DIGITS))


def _syntax_error(path: Path, text: str, error: ValueError) -> BadArgumentError:
    """Return the error to show for invalid TOML, quoting the line at fault."""
    sentences = [_("{path} is not valid TOML: {cause}.").format(path=path, cause=error)]
    if place := re.search(r"at line (\d+), column \d+\)$", str(error)):
        line = text.split("\n")[int(place[1]) - 1].strip()[:80]
        sentences.append(_("Line {n} reads “{line}”.").format(n=place[1], line=printable(line)))
    sentences.append(_('Write each line as key = 12, or with quotes as key = "text" or key = "#a02828".'))
    return BadArgumentError(" ".join(sentences))

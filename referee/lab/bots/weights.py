"""The file of the network's weights: a line of JSON that says what they were trained on, then the numbers."""

import json
import sys
from array import array
from collections.abc import Iterable
from importlib.resources import files
from zlib import crc32

from referee.errors import UserFacingError
from referee.lab.bots.features import INPUTS, SIZES, TRAINED_RULES
from referee.locale import _
from referee.rules.aptitudes import Action, CardType
from referee.rules.cards import ROLES

FIRST, SECOND = 256, 32  # the widths of the hidden layers
ONE = 4096  # weights are stored as whole 4096ths, so that their sums are the same on every machine
COUNT = (INPUTS + 1) * FIRST + (FIRST + 1) * SECOND + (SECOND + 1) * 2


def shipped_weights() -> bytes:
    """Read the file of trained weights.

    It is read through its package, not by a path, because that import makes the site wait until it has fetched them.
    """
    return (files("referee.lab.bots.trained") / "weights.bin").read_bytes()


def encode(weights: Iterable[int]) -> bytes:
    """Return the bytes of a weights file.

    After the header come 16-bit numbers, layer after layer, with a row for each input and then one for the bias.
    """
    body = _little_endian(array("h", weights)).tobytes()
    return _header(body) + b"\n" + body


def decode(data: bytes) -> "array[int]":
    """Return the numbers in a weights file, or raise UserFacingError if it is damaged or was trained on other inputs.

    Such weights would otherwise play, and lose with no warning.
    """
    header, _newline, body = data.partition(b"\n")
    if header != _header(body) or len(body) != 2 * COUNT:
        raise UserFacingError(
            _(
                "The strong bot's weights are damaged, or were trained on other inputs. Install Maurice again; "
                "or, if you changed its inputs, train it again as docs/programmers/methods.md tells."
            )
        )
    return _little_endian(array("h", body))


def _header(body: bytes) -> bytes:
    """Return the line of JSON that describes the network's inputs and layers, with a checksum of its weights."""
    orders = {"house_rules": TRAINED_RULES, "roles": list(ROLES), "types": list(CardType), "actions": list(Action)}
    shape = {"inputs": list(SIZES.items()), "layers": [FIRST, SECOND], "one": ONE}
    return json.dumps({"format": 1, **shape, **orders, "crc32": crc32(body)}).encode()


def _little_endian(numbers: "array[int]") -> "array[int]":
    if sys.byteorder == "big":
        numbers.byteswap()
    return numbers

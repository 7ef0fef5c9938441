"""A progress bar, on a terminal only."""

import sys
from collections.abc import Iterator, Sequence
from typing import TypeVar

import click

T = TypeVar("T")


def shown(items: Sequence[T], label: str) -> Iterator[T]:
    if len(items) < 2 or not sys.stderr.isatty():
        yield from items
        return
    with click.progressbar(items, label=label, file=sys.stderr, width=24) as bar:
        yield from bar

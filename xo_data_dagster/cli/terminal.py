"""Keeps the terminal for progress and results."""

import os
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from decimal import Decimal
from pathlib import Path
from typing import Any, TextIO

import click
from rich import box
from rich.console import Console
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

MOST_TABLE_ROWS = 1000
# Escape codes in a cell must not drive the terminal, and a byte that was not decoded cannot be printed.
CONTROL_CHARACTERS = dict.fromkeys([*range(10), *range(11, 32), *range(127, 160), *range(0xD800, 0xE000)], " ")


@contextmanager
def output_to(log: Path) -> Iterator[TextIO]:
    """Sends everything that this process and its children print to a log, and yields the real standard output."""
    log.parent.mkdir(parents=True, exist_ok=True)
    streams = {1: sys.stdout, 2: sys.stderr}
    for stream in streams.values():
        stream.flush()
    originals = {descriptor: os.dup(descriptor) for descriptor in streams}
    with log.open("ab") as file, os.fdopen(os.dup(1), "w", buffering=1, errors="replace") as terminal:
        for descriptor in streams:
            os.dup2(file.fileno(), descriptor)
        try:
            yield terminal
        finally:
            for descriptor, original in originals.items():
                streams[descriptor].flush()
                os.dup2(original, descriptor)
                os.close(original)


def say(text: str) -> None:
    """For a line with users' text in it."""
    click.echo(text.translate(CONTROL_CHARACTERS))


def confirm(question: str, is_given: bool) -> None:
    try:
        is_given = is_given or click.confirm(question)
    except click.Abort:
        raise click.ClickException("No answer came, so nothing was changed. --yes answers for a script.") from None
    if not is_given:
        raise click.ClickException("Nothing was changed.")


def as_text(value: Any) -> str:
    if isinstance(value, Decimal):
        return f"{value:f}".rstrip("0").rstrip(".") if value.as_tuple().exponent else str(value)
    if isinstance(value, bool):
        return str(value).lower()
    return "" if value is None else str(value)


def print_table(columns: Sequence[str], rows: Iterable[Sequence[Any]], indent: int = 0) -> None:
    rows = list(rows)
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    for at, column in enumerate(columns):
        is_numeric = any(isinstance(row[at], int | float | Decimal) for row in rows)
        table.add_column(Text(column), justify="right" if is_numeric else "left", no_wrap=True)
    for row in rows:
        table.add_row(*(Text(as_text(value).translate(CONTROL_CHARACTERS)) for value in row))
    # Wider than any terminal, so that no figure is ever cut short to fit.
    Console(width=100_000).print(Padding.indent(table, indent))

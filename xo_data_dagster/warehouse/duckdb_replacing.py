"""Replaces a published DuckDB file in one step, so that a reader sees either the old one or the new."""

import os
import shutil
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

from xo_data_dagster.warehouse.duckdb_carrying import log_of


def flush(path: Path) -> None:
    with path.open("rb") as file:
        os.fsync(file.fileno())


def flush_meanwhile(copy: Path) -> Future[None]:
    """The disk writes the copy while the build goes on, so that little is left to flush at the end."""
    return ThreadPoolExecutor(1).submit(_flush_if_there, copy)


def _flush_if_there(path: Path) -> None:
    with suppress(FileNotFoundError):
        flush(path)


def move_beside(built: Path, published: Path) -> Path:
    """It may have been built on another disk, from which it could not be renamed into place."""
    finished = Path(shutil.move(built, published.with_name(f".{published.name}.partial")))
    flush(finished)
    return finished


def put_in_place(finished: Path, published: Path) -> None:
    # A log left by a shell that wrote to the old file must not be replayed into the new one.
    log_of(published).unlink(missing_ok=True)
    finished.replace(published)

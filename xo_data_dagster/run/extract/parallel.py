"""Works through files on every core. Arrow, zlib and hashing all let other threads run."""

from collections.abc import Callable, Iterable
from concurrent.futures import CancelledError, ThreadPoolExecutor, wait
from threading import Event
from typing import TypeVar

import pyarrow as pa

from xo_data_dagster.liveness import listening, note_progress

T = TypeVar("T")
R = TypeVar("R")
# More would only wait for their turn in Python, each with a block of rows in memory.
MOST_THREADS = 8
NOTE_SECONDS = 1


def in_parallel(work: Callable[[T], R], items: Iterable[T]) -> list[R]:
    """The results, in order. If the run is stopped, each thread ends when it next notes progress."""
    has_progressed, is_stopped = Event(), Event()

    def on_progress() -> None:
        has_progressed.set()
        if is_stopped.is_set():
            raise CancelledError

    def watched(item: T) -> R:
        with listening(on_progress):
            return work(item)

    pool, results = ThreadPoolExecutor(min(pa.cpu_count(), MOST_THREADS)), []
    try:
        for future in [pool.submit(watched, item) for item in items]:
            while not wait([future], NOTE_SECONDS).done:
                if has_progressed.is_set():
                    has_progressed.clear()
                    note_progress()
            results.append(future.result())
            note_progress()
    finally:
        is_stopped.set()
        pool.shutdown(cancel_futures=True)
    return results

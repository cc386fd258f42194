"""Signs that a run is still getting somewhere, and locks that give them while they wait."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from itertools import chain, repeat
from pathlib import Path

from filelock import FileLock, Timeout

WAITING_NOTE_SECONDS = 5
_listener: ContextVar[Callable[[], None] | None] = ContextVar("listener", default=None)


def note_progress() -> None:
    if listener := _listener.get():
        listener()


@contextmanager
def listening(listener: Callable[[], None]) -> Iterator[None]:
    _listener.set(listener)
    try:
        yield
    finally:
        _listener.set(None)


@contextmanager
def exclusively(path: Path, on_wait: Callable[[], None] = note_progress) -> Iterator[None]:
    """An operating-system lock, which dies with its process. Whoever waits for it has not hung."""
    lock = FileLock(path)
    for seconds in chain([0], repeat(WAITING_NOTE_SECONDS)):
        with suppress(Timeout):
            lock.acquire(timeout=seconds)
            break
        (note_progress if seconds else on_wait)()
    try:
        yield
    finally:
        lock.release()

"""Dagster and dbt make millions of objects that last, and Python's search for garbage among them costs seconds."""

import atexit
import gc

OBJECTS_BETWEEN_COLLECTIONS = 100_000


def collect_garbage_seldom() -> None:
    """For a process of our own. Nor is any sought as it ends."""
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    atexit.register(gc.freeze)

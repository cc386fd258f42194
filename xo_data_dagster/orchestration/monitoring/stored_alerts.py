"""The alert book lives in the Dagster instance, because its cursor counts that instance's events."""

from collections.abc import Iterator
from contextlib import contextmanager

import dagster as dg

from xo_data_dagster.alerts.state import Book
from xo_data_dagster.config.home import Home
from xo_data_dagster.liveness import exclusively

KEY = "xo-data/alerts"


def read_book(instance: dg.DagsterInstance) -> Book:
    return Book.model_validate_json(instance.daemon_cursor_storage.get_cursor_values({KEY}).get(KEY, "{}"))


@contextmanager
def editing_book(home: Home, instance: dg.DagsterInstance) -> Iterator[Book]:
    with exclusively(home.state / "alerts.lock"):
        book = read_book(instance)
        try:
            yield book
        finally:
            # Also when interrupted, so that what Slack has accepted is not said again.
            instance.daemon_cursor_storage.set_cursor_values({KEY: book.model_dump_json()})

"""The alert state lives in the Dagster instance, because its cursor counts that instance's events."""

from collections.abc import Iterator
from contextlib import contextmanager

import dagster as dg

from xo_data_dagster.alerts.state import AlertState
from xo_data_dagster.config.home import Home
from xo_data_dagster.liveness import exclusively

KEY = "xo-data/alerts"


def read_alert_state(instance: dg.DagsterInstance) -> AlertState:
    return AlertState.model_validate_json(instance.daemon_cursor_storage.get_cursor_values({KEY}).get(KEY, "{}"))


@contextmanager
def editing_alert_state(home: Home, instance: dg.DagsterInstance) -> Iterator[AlertState]:
    with exclusively(home.state / "alerts.lock"):
        alert_state = read_alert_state(instance)
        try:
            yield alert_state
        finally:
            # Also when interrupted, so that what Slack has accepted is not said again.
            instance.daemon_cursor_storage.set_cursor_values({KEY: alert_state.model_dump_json()})

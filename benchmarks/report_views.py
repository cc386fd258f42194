"""Prints the milliseconds that each report view takes to give one month, and the same for a stored table."""

import json
import statistics
import sys
import time
from datetime import date, timedelta

import duckdb

from benchmarks.history import CLIENT

STORED = "agg_agent_channel_daily"
# A view's first of these says which month a row is in. A view with none is read whole.
DAY_COLUMNS = ("period_start_date", "kpi_date", "month_start_date", "week_start_date")
TRIES = 3


def milliseconds(db: duckdb.DuckDBPyConnection, view: str, first_day: date) -> float:
    last_day = (first_day + timedelta(31)).replace(day=1) - timedelta(1)
    columns = db.sql(f"from gold.{view}").columns
    month = next((f"{name} between '{first_day}' and '{last_day}'" for name in DAY_COLUMNS if name in columns), "true")
    taken = []
    for _ in range(TRIES):
        started = time.perf_counter()
        db.sql(f"select * from gold.{view} where {month}").to_arrow_table()
        taken.append(time.perf_counter() - started)
    return statistics.median(taken) * 1000


if __name__ == "__main__":
    with duckdb.connect(sys.argv[1], read_only=True) as connection:
        connection.execute("set enable_progress_bar = false")
        listed = connection.sql(f"select view_name from duckdb_views() where view_name like 'rpt_{CLIENT}_%'")
        views = [name.replace(f"_{CLIENT}_", "_") for (name,) in listed.fetchall()]
        first = date.fromisoformat(sys.argv[2])
        print(json.dumps({view: milliseconds(connection, view, first) for view in [STORED, *views]}))

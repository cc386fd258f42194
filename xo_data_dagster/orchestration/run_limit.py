"""Keeps Dagster's queue from starting more runs than the machine's memory holds."""

import duckdb
from pydantic import ByteSize, TypeAdapter
from ruamel.yaml import YAML

from xo_data_dagster.config.home import Home
from xo_data_dagster.orchestration.instance import dagster_home, write_settings

# Python, Dagster and dbt, beside `duckdb_memory`: see the peaks in docs/performance.md.
BESIDE_DUCKDB = 600_000_000
# Dagster's own default.
MOST_RUNS = 10
LIMIT = "max_concurrent_runs"
OURS = "# Set at each start, from the memory or from platform.yaml."
SIZE = TypeAdapter(ByteSize)


def limit_runs(home: Home) -> str:
    """For before the daemon starts, which reads the limit once. Says what it is."""
    folder = dagster_home(home.root)
    settings = YAML().load(folder / "dagster.yaml") or {}
    queue = settings.get("concurrency", {}).get("runs")
    # A limit that someone wrote there stays, as does a queue set up in another of Dagster's ways.
    if queue is None or (LIMIT in queue and OURS not in (folder / "dagster.yaml").read_text("utf-8")):
        return f"Runs at once: as {folder / 'dagster.yaml'} says."
    queue[LIMIT] = home.platform.max_runs_at_once or runs_that_fit(usable_memory(), home.platform.duckdb_memory)
    if LIMIT not in queue.ca.items:
        queue.yaml_add_eol_comment(OURS, LIMIT)
    write_settings(folder, settings)
    return f"Runs at once: at most {queue[LIMIT]}. `max_runs_at_once` in platform.yaml changes that."


def runs_that_fit(memory: int, duckdb_memory: str) -> int:
    return min(max(memory // (SIZE.validate_python(duckdb_memory) + BESIDE_DUCKDB), 1), MOST_RUNS)


def usable_memory() -> int:
    """DuckDB's default limit: four fifths of the machine's memory, or of its container's. The rest is for the UI."""
    with duckdb.connect() as connection:
        [(limit,)] = connection.execute("select current_setting('memory_limit')").fetchall()
    return SIZE.validate_python(limit)

import dagster as dg
import psutil
import pytest

from xo_data_dagster.config.home import Home
from xo_data_dagster.demo.home import update_settings
from xo_data_dagster.orchestration.instance import dagster_home
from xo_data_dagster.orchestration.run_limit import limit_runs, runs_that_fit, usable_memory
from xo_data_dagster_tests.vendors.small_home import calls, small_home

GB = 10**9


def limit_after_a_start(root, **settings):
    update_settings(root / "platform.yaml", **settings)
    limit_runs(Home.load(root))
    with dg.DagsterInstance.from_config(str(root / "dagster")) as instance:
        return instance.get_concurrency_config().run_queue_config.max_concurrent_runs


@pytest.mark.parametrize(
    ("memory", "duckdb_memory", "runs"),
    [(2 * GB, "3GB", 1), (7 * GB, "3GB", 1), (8 * GB, "3GB", 2), (7 * GB, "900 MB", 4), (500 * GB, "3GB", 10)],
)
def test_as_many_runs_start_as_fit_and_always_one(memory, duckdb_memory, runs):
    assert runs_that_fit(memory, duckdb_memory) == runs


def test_some_of_the_machines_memory_is_left_for_the_ui():
    assert GB < usable_memory() <= 0.81 * psutil.virtual_memory().total


def test_the_queue_follows_the_settings_at_each_start(tmp_path):
    small_home(tmp_path, **calls())
    assert limit_after_a_start(tmp_path, duckdb_memory="100000GB") == 1
    assert limit_after_a_start(tmp_path, max_runs_at_once=25) == 25
    assert limit_after_a_start(tmp_path, max_runs_at_once=None) == 1


def test_a_limit_written_into_dagsters_own_file_stays(tmp_path):
    small_home(tmp_path, **calls())
    path = dagster_home(tmp_path) / "dagster.yaml"
    path.write_text(path.read_text().replace("  runs:\n", "  runs:\n    max_concurrent_runs: 17\n"))
    assert limit_after_a_start(tmp_path, duckdb_memory="100000GB") == 17

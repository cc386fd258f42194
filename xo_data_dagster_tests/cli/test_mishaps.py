"""Odd folders, bad paths and signals give a result or one line, and never a trace."""

import os
import signal

import dagster as dg
import pytest

from xo_data_dagster.config.home import Home
from xo_data_dagster.orchestration.instance import open_instance
from xo_data_dagster.warehouse.duckdb_files import DuckDbWarehouse
from xo_data_dagster_tests.homes import tenant_of, wait_until, xo_data_here
from xo_data_dagster_tests.processes import started_command_line
from xo_data_dagster_tests.run.test_users_tables import publish
from xo_data_dagster_tests.vendors.small_home import calls, small_home, write


def test_runs_and_databases_stay_inside_a_home_whose_name_looks_like_a_url(tmp_path):
    (root := tmp_path / "My%20Home? a=1&b #2").mkdir()
    with open_instance(root) as instance:
        instance.report_runless_asset_event(dg.AssetMaterialization("calls"))
    # As the UI and the daemon open it.
    with dg.DagsterInstance.from_config(str(root / "dagster")) as instance:
        assert instance.get_latest_materialization_event(dg.AssetKey("calls"))
    warehouse = DuckDbWarehouse(root / "warehouse", "1GB")
    publish(warehouse, 1)
    publish(warehouse, 2, is_rebuild=False)
    assert warehouse.query("wbp", "from gold.fct_a").rows == [(2,)]
    assert list(tmp_path.iterdir()) == [root]


@pytest.mark.parametrize(
    "source",
    [
        "contact_logs: {calls: {folder: loop}}",
        "gladly: {folder: loop/below}",
        "sheets: {qa: {file: loop}}",
    ],
)
def test_a_path_that_leads_nowhere_stops_its_own_client_alone(tmp_path, source):
    small_home(tmp_path, **calls())
    (tmp_path / "loop").symlink_to("loop")
    write(tmp_path, "clients/bad.yaml", "name: Bad", "timezone: UTC", "start_date: 2026-03-01", source)
    (tmp_path / "clients/worse.yaml").symlink_to("worse.yaml")
    assert list(Home.load(tmp_path).clients) == ["wbp"]
    xo_data_here(tmp_path, "batches", "--client", "wbp")
    told = xo_data_here(tmp_path, "batches", "--client", "bad", status=1).stderr
    assert "bad.yaml: something that it names cannot be used" in told


def test_sigterm_ends_a_run_with_one_line_and_starts_no_further_job(tmp_path):
    small_home(tmp_path, **calls())
    running = started_command_line(tmp_path, "rebuild", "--client", "wbp")
    with tenant_of(tmp_path, "core").lock(), running as (process, (stdout, stderr)):
        wait_until(lambda: "Waiting" in stdout.read_text())
        os.kill(process.pid, signal.SIGTERM)
        process.join(400)
        [line] = stderr.read_text().splitlines()
        assert (process.exitcode, line.startswith("Error: Stopped")) == (128 + signal.SIGTERM, True)
    with open_instance(tmp_path) as instance:
        assert [(run.job_name, run.is_finished) for run in instance.get_runs()] == [("core_refresh", True)]

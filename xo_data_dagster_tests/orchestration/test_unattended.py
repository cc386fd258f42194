"""One deployment, left to itself."""

import shutil
from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo

import pytest

from xo_data_dagster.readers.source import Window
from xo_data_dagster_tests.homes import query, read_csv, run_pipeline, tables, wait_until, write_csv, xo_data
from xo_data_dagster_tests.live import ZONE, backdate, days_ago, set_client, simulate, vendors_of
from xo_data_dagster_tests.orchestration.daemon import deployed

pytestmark = pytest.mark.xdist_group("unattended")


def run_at_noon(root, day, first_day):
    """Loads wbp as a run would have at noon that day."""
    noon = datetime.combine(day, time(12), ZoneInfo(ZONE))
    sessions = root / f"sources/wbp/gladly/work_sessions/{day}.csv"
    whole_day = read_csv(sessions)
    morning = [row for row in whole_day if datetime.fromisoformat(row["contact_session_ended_at"]) < noon]
    assert 0 < len(morning) < len(whole_day)
    write_csv(sessions, morning)
    run_pipeline(root, "wbp", Window(first_day, day))
    backdate(root, noon)
    write_csv(sessions, whole_day)


def test_a_gap_fills_itself_while_three_runs_of_another_client_share_an_empty_warehouse(tmp_path):
    root, serial = tmp_path / "home", tmp_path / "serial"
    month = Window(days_ago(30), days_ago(1))
    truth = simulate(root, month.first_day, days=30, contacts=40, replies=10)["wbp"].truth
    with vendors_of(root):
        shutil.copytree(root, serial)
        run_pipeline(serial, "cnd")
        run_at_noon(root, days_ago(10), month.first_day)
        soon = datetime.now(ZoneInfo(ZONE)) + timedelta(seconds=110)
        set_client(root, "cnd", "schedule", daily=f"{soon:%H:%M}", catch_up=False)
        # Far from now, so that the catch-up alone has to do it.
        set_client(root, "wbp", "schedule", daily=f"{soon - timedelta(hours=1):%H:%M}")

        with deployed(root, sensor_seconds=30) as deployment:
            wait_until(lambda: deployment.runs("cnd"))
            deployment.backfill("cnd", month.days())
            xo_data(root, "run", "--client", "cnd", "--from", str(month.first_day))
            together = deployment.finished_runs("cnd", 3)
            caught_up = deployment.finished_runs("wbp", 1)

    assert all(run.is_success for run in [*together, *caught_up])
    launchers = [{"dagster/schedule_name", "dagster/backfill"} & set(run.tags) for run in together]
    assert sorted(map(sorted, launchers)) == [[], ["dagster/backfill"], ["dagster/schedule_name"]]
    provenance = ("read_at", "source_file", "source_row", "is_complete", "is_final")
    assert tables(root, code="cnd", ignoring=provenance) == tables(serial, code="cnd", ignoring=provenance)

    assert {run.tags.get("dagster/sensor_name") for run in caught_up} == {"wbp_catch_up"}
    found = query(root, "select kpi_date, eid, contact_count from gold.agg_agent_daily")
    assert {row[:2]: row[2] for row in found} == {key: day.contact_count for key, day in truth.agent_days.items()}

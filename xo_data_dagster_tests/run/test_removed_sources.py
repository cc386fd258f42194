"""Configuration decides what is extracted. Whatever has landed is loaded."""

import shutil
from dataclasses import replace
from datetime import UTC, date, datetime

import dagster as dg
import pytest
from ruamel.yaml import YAML

from xo_data_dagster.alerts.state import AlertState, Problem
from xo_data_dagster.config.home import Home
from xo_data_dagster.decisions.erase import plan_erasure
from xo_data_dagster.decisions.give_up import give_up
from xo_data_dagster.errors import ConfigError, XoDataError
from xo_data_dagster.landing.decisions import Archive
from xo_data_dagster.orchestration.automation.catch_up import overdue_days
from xo_data_dagster.orchestration.monitoring.run_problems import read_finished_runs
from xo_data_dagster.readers.feed import Column
from xo_data_dagster.run.load.bronze_plan import plan_batches
from xo_data_dagster.run.load.loading import plan_load
from xo_data_dagster.vendors.gladly.feeds import WORK_SESSIONS
from xo_data_dagster.vendors.sprout.feeds import MESSAGES
from xo_data_dagster_tests import live
from xo_data_dagster_tests.alerts.runs import pass_run
from xo_data_dagster_tests.homes import land_files, query, run_pipeline, tenant_of, xo_data_here
from xo_data_dagster_tests.vendors.small_home import HEADER, bronze, calls, configure, land, plan, small_home, write

QA_HEADER = "Date,Agent Email,Channel,Link,Score,State"


def remove(root, code, *keys):
    path = root / f"clients/{code}.yaml"
    YAML().dump({key: value for key, value in YAML().load(path).items() if key not in keys}, path)


def what_is_loaded(root, code):
    """Every batch as it would be read, and every control table but the one that says what is configured."""
    planned = plan_load(tenant_of(root, code), None, {}, {}, "")
    entries = {feed.name: [batch.entry for batch in batches] for feed, batches in planned.batches.items() if batches}
    return entries, {name: table for name, table in planned.tables.items() if name != "feeds"}


@pytest.mark.parametrize(
    ("code", "key", "feed", "settings"),
    [
        ("wbp", "gladly", WORK_SESSIONS, {"restated_days": 90, "columns": {"work_sessions": {"inbox_id": "id"}}}),
        ("cnd", "sprout", MESSAGES, {"topic_tags": ["Billing"], "article_hosts": ["help.example"]}),
    ],
)
def test_a_removed_vendor_and_its_sheets_are_read_with_their_last_settings(vendors, code, key, feed, settings):
    root = vendors.root
    live.land(root, feed)
    land(root, "qa", code)
    live.set_client(root, code, key, **settings)
    tenant_of(root, code).land_settings()
    before, link_url = what_is_loaded(root, code), tenant_of(root, code).link_url
    assert set(before[0]) == {feed.name, "qa"}
    assert len(before[1]["feed_days"].rows) == 3

    remove(root, code, key, "sheets")
    tenant = tenant_of(root, code)
    assert (what_is_loaded(root, code), tenant.link_url, tenant.sources) == (before, link_url, {})
    assert not any(live.MARKER in path.read_text() for path in root.glob(f"landing/{code}/settings/*/*"))


def test_a_home_that_kept_no_settings_falls_back_on_its_manifests(vendors):
    root = vendors.root
    live.set_client(root, "wbp", "gladly", columns={"work_sessions": {"inbox_id": "id"}})
    live.land(root, WORK_SESSIONS)
    before = what_is_loaded(root, "wbp")
    shutil.rmtree(root / "landing/wbp/settings")
    remove(root, "wbp", "gladly")
    assert what_is_loaded(root, "wbp") == before


@pytest.mark.parametrize(("feed", "header"), [(WORK_SESSIONS, "accepted_inbox_id"), (MESSAGES, "customer_profile_id")])
def test_a_newly_declared_column_is_found_in_old_batches(vendors, feed, header):
    live.land(vendors.root, feed)
    tenant = live.tenant_for(vendors.root, feed, None)
    [manifest] = tenant.landing(feed).manifests()
    declared = replace(feed, columns=(*feed.columns, Column(header, "New.", is_required=False)))
    [batch] = plan_batches(tenant, declared, [manifest])
    assert batch.files[0].shape.columns[header].positions == (manifest.parts[0].headers.index(header),)
    assert batch.entry.reading != plan_batches(tenant, feed, [manifest])[0].entry.reading


def test_a_removed_log_keeps_its_corrected_mapping_is_never_due_and_can_still_be_erased(tmp_path):
    write(small_home(tmp_path, **calls()), "calls/export.csv", HEADER, "1,2026-03-02 10:00,a1,60,55,Sales")
    land(tmp_path)
    configure(tmp_path, **calls(columns={"queue": "note"}))
    for _ in range(2):
        tenant_of(tmp_path).land_settings()
    assert len(list(tmp_path.glob("landing/wbp/settings/*"))) == 2
    configure(tmp_path)
    tenant = tenant_of(tmp_path)
    assert bronze(tmp_path, "feed, queue") == [("calls", "Sales")]
    assert plan(tmp_path).tables["feeds"].rows == [
        {
            "feed": "calls",
            "vendor": "contact_log",
            "is_dated": True,
            "is_configured": False,
            "is_left_out": False,
            "is_extra": False,
        }
    ]
    # The last day alone, since nothing is built yet.
    now = datetime(2026, 3, 9, 12, tzinfo=UTC)
    assert overdue_days(tenant, dg.DagsterInstance.ephemeral(), now) == {date(2026, 3, 9)}
    assert plan_erasure(tenant, "55").rows_by_feed == {"calls": 1}
    with pytest.raises(ConfigError, match=r"no longer in clients/wbp\.yaml"):
        tenant.feed("calls")


def test_an_alert_ends_with_the_next_run_once_its_source_is_removed(tmp_path):
    home, state, instance = Home.load(small_home(tmp_path, **calls())), AlertState(), dg.DagsterInstance.ephemeral()
    texts = dict.fromkeys(("title", "detail", "effect", "next_step", "link"), "")
    for table in ("contact_log_calls", "contact_log_chats", "gladly_work_sessions"):
        state.report(Problem(owner="wbp", cause=table, level="error", waits_for={table}, **texts), datetime.now(UTC))
    pass_run(instance, "wbp")
    read_finished_runs(home, instance, state)
    assert [alert.problem.cause for alert in state.open_alerts()] == ["contact_log_calls"]


def test_a_sheet_that_is_given_up_leaves_with_its_archives_and_can_start_afresh(tmp_path):
    sheets = {"qa": {"file": "qa.csv"}}
    write(small_home(tmp_path, sheets=sheets), "qa.csv", QA_HEADER, "2026-03-02,one@xo.example,Phone,1,90,")
    land(tmp_path, "qa")
    tenant = tenant_of(tmp_path)
    tenant.decisions.add(Archive(kind="archive", feed="qa", before=date(2026, 4, 1), batch_id=1))
    with pytest.raises(XoDataError, match="Remove it there first"):
        give_up(tenant, tenant.feed("qa"), "")
    configure(tmp_path)
    assert len(plan(tmp_path).tables["archives"].rows) == 1

    tenant = tenant_of(tmp_path)
    give_up(tenant, tenant.landed_feed("qa"), "")
    assert [plan(tmp_path).tables[name].rows for name in ("feeds", "archives")] == [[], []]
    configure(tmp_path, sheets=sheets)
    assert [batch.batch_id for batch in land(tmp_path, "qa")] == [2]
    assert plan(tmp_path).tables["archives"].rows == []


def test_gold_keeps_a_removed_log_and_sheet_in_a_build_from_landing(tmp_path):
    log = calls(duration_unit="minutes", timezone="Asia/Tokyo", time_format="%d.%m.%Y %H:%M")
    small_home(tmp_path, **log, sheets={"qa": {"file": "qa.csv", "scale": {"max": 20}, "where": {"State": "final"}}})
    # 20:00 in Tokyo is 05:00 in Chicago, and 09:00 is 18:00 on the day before.
    write(tmp_path, "calls/export.csv", HEADER, "1,03.03.2026 20:00,a1,7:30,,", "2,03.03.2026 09:00,a1,2,,")
    evaluations = ["2026-03-03,one@xo.example,Phone,1,18,Final", "2026-03-03,one@xo.example,Phone,1,2,Draft"]
    write(tmp_path, "qa.csv", QA_HEADER, *evaluations)
    for code in ("core", "wbp"):
        land_files(tmp_path, code)
    configure(tmp_path)
    run_pipeline(tmp_path)
    sessions = "select kpi_date, handle_time from gold.fct_work_sessions order by kpi_date"
    scores = "select qa_score from gold.fct_qa_internal"
    expected = [(date(2026, 3, 2), 120), (date(2026, 3, 3), 450)], [(90,)]
    assert (query(tmp_path, sessions), query(tmp_path, scores)) == expected
    assert "calls/export.csv" in xo_data_here(tmp_path, "batches", "--client", "wbp").stdout

import shutil
from dataclasses import astuple, fields
from datetime import UTC, date, datetime

from xo_data_dagster.demo.home import update_settings
from xo_data_dagster.demo.simulator import SproutDay
from xo_data_dagster.readers.source import Window
from xo_data_dagster.run.refresh import refresh
from xo_data_dagster.run.request import Request
from xo_data_dagster.vendors.gladly.feeds import CONTACT_TIMESTAMPS, CONVERSATIONS
from xo_data_dagster_tests.homes import edit_text, query, read_csv, run_pipeline, tables, tenant_of, write_csv
from xo_data_dagster_tests.live import DAYS, backdate, batches, simulate, vendors_of

MARCH = Window(date(2026, 3, 1), date(2026, 3, 31))
# Where a row came from, and how we know that a day is whole, are meant to differ.
PLACES = ("source_file", "repeats_source_file", "source_row", "row_key")
PROVENANCE = (*PLACES, "is_final", "read_at", "is_complete", "complete_day_count")
STANDARD_COLUMNS = "agent_id, agent_email, agent_full_name, avg_csat, avg_qa_score, avg_first_response_time"
UNKNOWABLE = "avg_handle_time, total_handle_time, avg_hold_time, total_hold_time, avg_aht, fcr_count, payment_count"


def test_a_month_gives_identical_gold_from_files_and_from_the_apis_through_s3(tmp_path, s3):
    files, live = tmp_path / "files", tmp_path / "live"
    simulate(files, MARCH.first_day, days=31, contacts=40, replies=1)
    # Ids that a spreadsheet would like to turn into numbers.
    for number, eid in enumerate(["00417", "417", "12e3456"], start=1):
        edit_text(files / "sources/roster.csv", f"WBP-00{number}", eid)
    shutil.copytree(files, live)
    run_pipeline(files)
    with vendors_of(live):
        update_settings(live / "platform.yaml", landing=s3)
        run_pipeline(live, "wbp", MARCH)

    from_files, from_apis = (tables(root, ignoring=PROVENANCE) for root in (files, live))
    assert from_apis == from_files
    incomplete = "select kpi_date from gold.dim_date where not is_complete"
    assert (query(live, incomplete), query(files, incomplete)) == ([], [(MARCH.last_day,)])
    assert {"00417", "417", "12e3456"} <= {eid for (eid,) in query(live, "select eid from gold.agg_agent_daily")}
    assert not (live / "landing").exists()
    assert {key.split("/")[0] for key in tenant_of(live).store.versions("wbp")} == {"wbp"}


def test_sprouts_gold_equals_what_the_simulator_knows_it_made(built_sprout):
    live, truth = built_sprout.root, built_sprout.simulations["cnd"].truth
    measures = ", ".join(f"coalesce({field.name}, 0)" for field in fields(SproutDay))
    agent_days = "from cnd_db.gold.agg_cnd_agent_daily where contact_count > 0"
    found = query(live, f"select kpi_date, eid, {measures} {agent_days}", "cnd")
    assert {row[:2]: row[2:] for row in found} == {key: astuple(day) for key, day in truth.sprout_days.items()}
    assert set(query(live, f"select {UNKNOWABLE} {agent_days}", "cnd")) == {(None,) * 7}
    assert query(live, f"select {STANDARD_COLUMNS} {agent_days}", "cnd")


def test_a_late_close_a_failing_feed_and_a_new_column_each_show_for_what_they_are(vendors):
    root, reports = vendors.root, vendors.root / "sources/wbp/gladly"
    run_pipeline(root, "wbp", DAYS)
    backdate(root, datetime(2026, 3, 18, tzinfo=UTC))
    contact_events = tables(root, "silver")["contact_timestamps"]

    exported = read_csv(reports / "conversations/2026-03-07.csv")
    late = next(row for row in exported if row["Status"] == "CLOSED" and row["Times Closed"] == "1")
    late |= {"Last Closed At": "2026-03-25T15:00:00.000Z", "Times Closed": "2", "Times Reopened": "1"}
    write_csv(reports / "conversations/2026-03-07.csv", [row | {"Sentiment": "fine"} for row in exported])
    for other in reports.glob("conversations/2026-03-0[89].csv"):
        write_csv(other, [row | {"Sentiment": ""} for row in read_csv(other)])
    close = {
        "Timestamp": late["Last Closed At"],
        "Event Type": "CONVERSATION/CLOSED",
        "Conversation ID": late["Conversation ID"],
    }
    headers = list(read_csv(reports / "conversation_timestamps/2026-03-07.csv")[0])
    write_csv(reports / "conversation_timestamps/2026-03-25.csv", [close], headers)
    audits = read_csv(root / "sources/wbp/qa.csv")
    write_csv(root / "sources/wbp/qa.csv", [*audits, audits[0] | {"Channel": "Pigeon", "Score": "90"}])
    # Its newer week lands, and its older week never does.
    vendors.gladly.fail(503, skip=1, times=None, when=lambda request: "ContactTimestamps" in str(request.body))

    tenant = tenant_of(root)
    said = []
    outcome = refresh(tenant, Request(tenant.feeds, Window(date(2026, 3, 12), date(2026, 3, 25))), said.append)
    assert said.count("Published WBP_DB") == 1

    [problem] = outcome.problems
    assert problem.startswith("wbp, contact_timestamps: Gladly contact_timestamps 2026-03-12T00:00Z to 2026-03-20")
    assert "answered 503" in problem
    assert len(batches(root, CONTACT_TIMESTAMPS)) == 2
    assert tables(root, "silver")["contact_timestamps"] == contact_events
    status = "select feed from gold.rpt_wbp_data_status where kpi_date = '2026-03-25' and not is_complete"
    assert query(root, status) == [("contact_timestamps",)]
    complete = "select distinct kpi_date < '2026-03-10', is_complete from gold.rpt_agent_dashboard"
    assert set(query(root, complete)) == {(True, True), (False, False)}

    assert batches(root, CONVERSATIONS)[-1].window == (DAYS.first_day, DAYS.first_day)
    closed = f"select last_closed_date from gold.fct_conversations where conversation_id = '{late['Conversation ID']}'"
    assert query(root, closed) == [(date(2026, 3, 25),)]
    checks = {check.name: check for check in outcome.build.checks}
    assert checks["stale_conversations"].passed
    # The days that were loaded before the second look are judged too.
    assert not checks["unknown_channels"].passed
    assert [case["headers"] for case in checks["new_columns"].worst_cases] == ["Sentiment"]

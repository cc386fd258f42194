from datetime import date, timedelta

import duckdb
import pytest

from xo_data_dagster.landing.decisions import Archive
from xo_data_dagster.readers.source import Window
from xo_data_dagster.run.dbt.manifest import manifest
from xo_data_dagster.run.publish.journal import record_reported_period
from xo_data_dagster.vendors.gladly.feeds import REPORTS
from xo_data_dagster_tests.homes import dbt_statuses, edit_text, query, read_csv, run_pipeline, tenant_of, write_csv
from xo_data_dagster_tests.vendors.small_home import land


def check_names(severity, is_core=False):
    nodes = manifest()["nodes"]
    return {
        node["name"]
        for node in nodes.values()
        if node["resource_type"] == "test"
        and node["config"]["severity"].lower() == severity
        and "development" not in node["tags"]
        and any("core" in nodes.get(parent, {}).get("tags", []) for parent in node["depends_on"]["nodes"]) == is_core
    }


def break_every_table(database):
    """Doubles each model's rows, adds a row of nulls, and gives Bronze rows that Silver lacks."""
    with duckdb.connect(database) as shell:
        listing = "select table_schema, table_name from information_schema.tables where table_type = 'BASE TABLE'"
        for schema, table in shell.execute(listing).fetchall():
            if schema in ("silver", "intermediate", "gold"):
                shell.execute(f"insert into {schema}.{table} select * from {schema}.{table}")
            if schema in ("bronze", "silver", "intermediate", "gold"):
                shell.execute(f"insert into {schema}.{table} default values")


@pytest.mark.parametrize("code", ["wbp", "core"])
def test_every_blocking_check_fails_on_broken_tables(whole_home, code):
    home = whole_home
    break_every_table(home / f"warehouse/{code.upper()}_DB.duckdb")
    if code == "wbp":
        with duckdb.connect(home / "warehouse/WBP_DB.duckdb") as shell:
            shell.execute("update gold.agg_wbp_agent_daily set contact_count = contact_count + 1")
            shell.execute("update gold.agg_wbp_handle_time_topic_daily set contact_share = contact_count")
            shell.execute("update gold.agg_wbp_queue_daily set waiting_count = waiting_count + 1")
            shell.execute("update gold.agg_wbp_backlog_daily set backlog_count = backlog_count + 1")
    statuses = dbt_statuses(home, "test", "--selector", "core" if code == "core" else "client", code=code)
    failed = {name for name, status in statuses.items() if status == "fail"}
    assert failed == check_names("error", is_core=code == "core")


def add_four_busy_thursdays_and_a_slow_one(reports, agent):
    """Untagged work that no other report knows of, with a strange direction and a new column."""
    days = {date(2026, 3, 19) + timedelta(weeks=week): count for week, count in enumerate([80, 80, 80, 80, 5, 1])}
    for feed in REPORTS:
        [example, *_] = read_csv(reports / feed.name / "2026-03-04.csv")
        anchor = next(column.header for column in feed.columns if column.name == feed.time_anchor)
        rows = [example | {anchor: f"{day}T15:00:00Z"} for day in days]
        if feed.name == "conversations":
            rows = [row | {"Conversation ID": row[anchor]} for row in rows]
        if feed.name == "work_sessions":
            odd = {"agent_id": agent, "conversation_id": "", "direction": "SIDEWAYS", "mood": "fine"}
            rows = [
                row | odd | {"contact_session_id": f"{row[anchor]} {number}"}
                for row, count in zip(rows, days.values(), strict=True)
                for number in range(count)
            ]
        write_csv(reports / feed.name / "thursdays.csv", rows)


def test_every_warning_check_warns_on_faulty_sources_and_gold_is_still_published(home):
    sources = home / "sources/wbp"
    csat = read_csv(sources / "csat.csv")
    csat[1]["Score"] = "Rude, and my name is not Sam"
    write_csv(
        sources / "csat.csv",
        [row | {"Interaction ID": "see ticket"} if at % 5 == 0 else row for at, row in enumerate(csat)],
    )
    qa = read_csv(sources / "qa.csv")
    tenant = tenant_of(home)
    record_reported_period(tenant, "review", Window(date(2026, 3, 2), date(2026, 3, 8)))
    record_reported_period(tenant, "close", Window(date(2026, 3, 1), date(2026, 3, 31)))
    tenant.decisions.add(Archive(kind="archive", feed="qa_partner", before=date(2026, 3, 11), batch_id=1))
    partner = read_csv(sources / "qa_partner.csv")
    strangers = [partner[0] | {"Date": "2026-03-20", "Agent Email": f"x{at}@wbp.example"} for at in range(8)]
    write_csv(sources / "qa_partner.csv", [partner[0] | {"Score": "3"}, *partner[2:], *strangers])
    [(audited,)] = query(home, "select max(conversation_id) from gold.fct_conversations")
    faults = [
        {"Score": "n/a", "Status": "Void", "Tone": ""},
        {"Date": "2026-02-30"},
        {"Channel": "'; drop table {{ x }}"},
        {"Channel": "Pigeon-post", "Tone": "curt"},
        {"Agent Email": "new.hire@xo.example"},
        {"Link": "see ticket", "Score": "0.95"},
        {"Date": str(tenant.today + timedelta(days=2))},
        {"Date": "26-Mar-15"},
        {"Link": audited, "Score": "9.5"},
    ]
    write_csv(sources / "qa.csv", [*(qa[0] | fault for fault in faults), *qa[1:]])
    edit_text(home / "clients/wbp.yaml", "sheets:", "channels: {pigeon post: email}\nsheets:")
    edit_text(
        home / "clients/wbp.yaml", "sheets:", "service_levels: [{within: 1s}, {channel: Fax, within: 1m}]\nsheets:"
    )

    unapproved = dict.fromkeys(["Feed", "Record", "Action", "Value", "Reason", "Approver", "Approved On"], "")
    write_csv(sources / "adjustments.csv", [unapproved | {"Feed": "qa", "Record": audited, "Action": "exclude"}])
    edit_text(home / "clients/wbp.yaml", "sheets:", "sheets:\n  adjustments: {file: sources/wbp/adjustments.csv}")
    edit_text(home / "clients/wbp.yaml", "/qa.csv}", "/qa.csv, questions: [Tone]}")

    write_csv(sources / "inbox_glossary.csv", read_csv(sources / "inbox_glossary.csv")[1:])
    # Two closes are wiped in a file that is saved again. A third is restated, which is no loss.
    closes = read_csv(exported := sources / "gladly/conversations/2026-03-03.csv")
    counted = "select row_key from intermediate.int_metric_records where fcr is not null and kpi_date < '2026-03-09'"
    ours = query(home, f"select conversation_id from intermediate.int_conversations where row_key in ({counted})")
    wiped, unclosed, restated, *_ = (row for row in closes if (row["Conversation ID"],) in ours)
    wiped["Is FCR Eligible"], unclosed["Last Closed At"], restated["Is FCR Eligible"] = "", "", "false"
    write_csv(exported, closes)

    (sources / "calls").mkdir()
    calls = [("answered", "2026-03-04 10:00"), *[("Voicemail", "2026-03-04 11:00")] * 2, ("abandoned", "at noon")]
    calls += [("ignored", f"{date(2026, 3, 5) + timedelta(days=days)} 09:00") for days in range(44)]
    write_csv(
        sources / "calls/march.csv",
        [
            {"contact_id": min(at, 40) + 1, "outcome": outcome, "queued_at": time}
            for at, (outcome, time) in enumerate(calls)
        ],
    )
    edit_text(home / "clients/wbp.yaml", "sheets:", "contact_logs: {calls: {folder: sources/wbp/calls}}\nsheets:")

    events = sources / "gladly/conversation_timestamps"
    [(conversation,)] = query(home, "select min(conversation_id) from gold.fct_conversations")
    at = {"Timestamp": "2026-03-11T23:00:00Z"}
    odd_events = [
        at | {"Event Type": "CUSTOMER/MERGED", "Customer ID": "a", "Merged Customer ID": "b"},
        at | {"Event Type": "CUSTOMER/MERGED", "Customer ID": "b", "Merged Customer ID": "a"},
        at | {"Event Type": "CONVERSATION/REOPENED", "Conversation ID": conversation},
    ]
    write_csv(events / "odd.csv", odd_events, list(read_csv(events / "2026-03-04.csv")[0]))
    roster = read_csv(home / "sources/roster.csv")
    roster[3]["End Date"] = "2026-03-09"
    twin = roster[0] | {"EID": "TWIN"}
    write_csv(
        home / "sources/roster.csv",
        [
            twin,
            twin | {"Site": "Moon"},
            twin | {"Client": "Warby-Parker"},
            *(row for row in roster if row["EID"] != roster[1]["EID"]),
        ],
    )
    (sources / "time").mkdir()
    huddle = {"agent": roster[4]["EID"], "status": "Huddle", "date": "2026-03-04", "duration": "1:00:00"}
    write_csv(sources / "time/march.csv", [huddle])
    edit_text(home / "clients/wbp.yaml", "sheets:", "time_log: {folder: sources/wbp/time}\nsheets:")
    spans = [
        {"agent": huddle["agent"], "status": "Huddle", "started_at": f"2026-03-05 {hour}:00", "duration": "1:00:00"}
        for hour in (10, 11)
    ]
    write_csv(sources / "time/spans.csv", spans)
    land(home, "time_log")
    write_csv(sources / "time/spans.csv", spans[:1])
    add_four_busy_thursdays_and_a_slow_one(sources / "gladly", roster[0]["Agent ID"])

    outcome = run_pipeline(home, window=Window(date(2026, 3, 2), date(2026, 4, 30)))

    warned = {check.name: check for check in outcome.build.checks if not check.passed}
    assert outcome.is_published
    assert set(warned) == check_names("warn")
    assert all(check.worst_cases and " Cases: `" in check.summary for check in warned.values())
    assert "`work_sessions: mood`" in warned["new_columns"].summary
    edits = {case["source_row"]: case["edit"] for case in warned["edits_to_archived_days"].worst_cases}
    assert edits == {2: "added or changed", 3: "gone, and still counted"}
    assert [float(case["score"]) for case in warned["fractional_qa_scores"].worst_cases] == [0.95, 9.5]
    assert query(home, "select conversation_id from gold.fct_qa_internal where qa_score = 9.5") == [(audited,)]
    # The log of calls stops before this day, and silences nothing.
    assert "`work_sessions on 2026-04-16: 5 contacts, usually 80`" in warned["unusual_volume"].summary
    assert "`clients/wbp.yaml: service_levels[2].channel is Fax," in warned["unmatched_service_levels"].summary
    assert "my name is" not in repr(warned)
    lost = "select conversation_id from intermediate.int_lost_records where reason in ('not_eligible', 'still_open')"
    assert sorted(query(home, lost)) == sorted((row["Conversation ID"],) for row in (wiped, unclosed))
    assert warned["unreadable_log_values"].summary.endswith(
        '3. Cases: `calls: outcome is "VOICEMAIL" (2)`, `calls: queued_at is "at noon" (1)`.'
    )
    assert [case["channel"] for case in warned["unknown_channels"].worst_cases] == ["'; DROP TABLE {{ X }}"]
    assert query(home, "select channel from gold.fct_qa_internal where source_row = 5") == [("Email",)]
    listed = "select source_file, reason, unreadable_values from gold.rpt_excluded_records"
    assert set(query(home, f"{listed} where feed = 'qa' and source_row < 4")) == {
        ("sources/wbp/qa.csv", "bad_score", 'score is "n/a"'),
        ("sources/wbp/qa.csv", "bad_date", 'date is "2026-02-30"'),
    }
    kept = "select score_text, date_text from silver.qa where valid_to is null and source_row < 4 order by source_row"
    assert query(home, kept) == [("n/a", None), (None, "2026-02-30")]

    idle = run_pipeline(home, window=Window(date(2026, 3, 2), date(2026, 4, 30)))
    assert idle.is_unchanged
    assert {check.name for check in idle.build.checks if not check.passed} == set(warned) - {"new_columns"}

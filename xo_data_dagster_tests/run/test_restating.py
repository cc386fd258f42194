"""Corrections restate Gold exactly as a fresh load would, and nothing is ever lost."""

import shutil
from collections import Counter

import duckdb

from xo_data_dagster_tests.homes import (
    dbt_statuses,
    edit_text,
    query,
    read_csv,
    rows_of,
    run_pipeline,
    tables,
    write_csv,
)

AGENT_DAYS = "agg_wbp_agent_daily"
WRONG_MAPPING = "/gladly, columns: {work_sessions: {work_session_handle_time_sec: work_session_unknown_time_sec}}}"


def fresh_load_with_a_wrong_mapping(root, folder):
    """Another home with today's sources and settings, and no past."""
    for part in ("clients", "sources"):
        shutil.copytree(root / part, folder / part)
    shutil.copy(root / "platform.yaml", folder)
    edit_text(folder / "clients/wbp.yaml", "/gladly}", WRONG_MAPPING)
    run_pipeline(folder)
    return folder


def test_edits_restate_gold_as_a_fresh_load_would_once_its_mapping_is_corrected_and_a_leaver_deleted(home, tmp_path):
    before = rows_of(home, "gold.fct_qa_internal")
    qa = read_csv(home / "sources/wbp/qa.csv")
    edited = [qa[0] | {"Score": "12"}, *qa[3:]]
    write_csv(home / "sources/wbp/qa.csv", sorted(edited, key=lambda row: row["Link"]))

    [(busiest,)] = query(home, "select mode(eid) from gold.fct_work_sessions where kpi_date = '2026-03-02'")
    roster = read_csv(home / "sources/roster.csv")
    write_csv(
        home / "sources/roster.csv",
        [row | {"Start Date": "2026-03-04"} if row["EID"] == busiest else row for row in roster],
    )

    active = "select conversation_id, topic_id from gold.fct_conversation_topics where is_active"
    [(conversation, topic)] = query(home, f"{active} and added_at::date = '2026-03-04' order by all limit 1")
    events = home / "sources/wbp/gladly/conversation_timestamps"
    removal = {"Timestamp": "2026-03-11T20:00:00Z", "Event Type": "CONVERSATION/TOPIC_REMOVED"}
    headers = list(read_csv(events / "2026-03-04.csv")[0])
    write_csv(events / "late.csv", [removal | {"Conversation ID": conversation, "Topic ID": topic}], headers)

    run_pipeline(home)

    assert rows_of(home, "gold.fct_qa_internal") != before
    assert query(home, f"select min(kpi_date) >= '2026-03-04' from gold.{AGENT_DAYS} where eid = '{busiest}'") == [
        (True,)
    ]
    assert (conversation, topic) not in query(home, active)
    # Three rows left and one came; the sorting made no versions.
    assert query(home, "select count(*), count(valid_to) from silver.qa") == [(len(qa) + 1, 3)]

    fresh = fresh_load_with_a_wrong_mapping(home, tmp_path / "fresh")
    assert rows_of(fresh, f"gold.{AGENT_DAYS}") != rows_of(home, f"gold.{AGENT_DAYS}")
    # The right mapping reaches rows whose files are gone, and someone deleted from the roster keeps their work.
    edit_text(fresh / "clients/wbp.yaml", WRONG_MAPPING, "/gladly}")
    for report in (fresh / "sources/wbp/gladly").glob("*/*.csv"):
        report.unlink()
    [(leaver,)] = query(fresh, "select mode(eid) from gold.fct_work_sessions")
    roster = read_csv(fresh / "sources/roster.csv")
    write_csv(fresh / "sources/roster.csv", [row for row in roster if row["EID"] != leaver])
    [check] = [check for check in run_pipeline(fresh).build.checks if check.name == "deleted_roster_rows"]
    assert (check.passed, [case["eid"] for case in check.worst_cases]) == (False, [leaver])
    assert tables(home) == tables(fresh)


def test_a_full_refresh_by_hand_leaves_silver_whole_and_absorbing_twice_changes_nothing(built, home):
    with duckdb.connect(home / "warehouse/WBP_DB.duckdb") as shell:
        shell.execute("truncate bronze.gladly_work_sessions; truncate bronze.gsheet_qa")
    statuses = dbt_statuses(home, "run", "--full-refresh")
    assert set(statuses.values()) == {"success"}
    assert tables(home, "silver") == tables(built.root, "silver")
    assert tables(home) == tables(built.root)


def test_a_moved_session_is_the_only_cause_on_both_days_and_restated_and_repeated_rows_each_have_their_step(home):
    steps = "select step, row_count from gold.rpt_reconciliation where feed = 'work_sessions'"
    before = dict(query(home, steps))
    [(contact,)] = query(home, "select min(contact_id) from gold.fct_contacts where kpi_date = '2026-03-04'")
    folder = home / "sources/wbp/gladly/work_sessions"
    moved = {"contact_session_ended_at": "2026-03-06T15:00:00Z", "work_session_handle_time_sec": "99999"}
    rows = [row for path in folder.glob("*.csv") for row in read_csv(path) if row["contact_session_id"] == contact]
    timed = [row for row in read_csv(folder / "2026-03-02.csv") if row["work_session_handle_time_sec"]]
    longer = [row | {"work_session_handle_time_sec": "9999"} for row in timed[3:5]]
    write_csv(folder / "later.csv", [*(row | moved for row in rows), *timed[:3], *longer])
    roster = read_csv(home / "sources/roster.csv")
    write_csv(home / "sources/roster.csv", [*roster, roster[0] | {"EID": "NEW", "Client": "another"}])
    run_pipeline(home)
    restated = "select kpi_date::text, cause from gold.rpt_restatements where metric = 'contacts'"
    cause = "work_sessions batch 11 (sources/wbp/gladly/work_sessions/later.csv)"
    assert set(query(home, restated)) == {("2026-03-04", cause), ("2026-03-06", cause)}
    added = Counter(dict(query(home, steps)))
    added.subtract(before)
    changed = {step: count for step, count in added.items() if count}
    assert changed == {"landed": 5 + len(rows), "repeated": -3, "older_version": -2 - len(rows)}
    assert query(home, "select distinct row_count from gold.rpt_reconciliation where step = 'remainder'") == [(0,)]

"""Corrections restate Gold exactly as a fresh load would, and nothing is ever lost."""

import duckdb

from xo_data_dagster_tests.homes import (
    dbt_statuses,
    edit_text,
    fresh_load,
    query,
    read_csv,
    run_pipeline,
    tables,
    write_csv,
)

AGENT_DAYS = "agg_wbp_agent_daily"


def test_sheet_edits_roster_fixes_and_a_late_topic_removal_restate_gold_as_a_fresh_load_would(home, tmp_path):
    before = tables(home)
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

    assert tables(home) == tables(fresh_load(home, tmp_path / "fresh"))
    assert tables(home)["fct_wbp_qa_internal"] != before["fct_wbp_qa_internal"]
    assert query(home, f"select min(kpi_date) >= '2026-03-04' from gold.{AGENT_DAYS} where eid = '{busiest}'") == [
        (True,)
    ]
    assert (conversation, topic) not in query(home, active)
    # Three rows left and one came; the sorting made no versions.
    assert query(home, "select count(*), count(valid_to) from silver.qa") == [(len(qa) + 1, 3)]


def test_a_corrected_mapping_reaches_old_rows_and_a_leaver_deleted_from_the_roster_keeps_their_work(built, home):
    wrong = "/gladly, columns: {work_sessions: {work_session_handle_time_sec: work_session_unknown_time_sec}}}"
    edit_text(home / "clients/wbp.yaml", "/gladly}", wrong)
    for report in (home / "sources/wbp/gladly").glob("*/*.csv"):
        report.unlink()
    [(leaver,)] = query(home, "select mode(eid) from gold.fct_work_sessions")
    write_csv(
        home / "sources/roster.csv", [row for row in read_csv(home / "sources/roster.csv") if row["EID"] != leaver]
    )
    [check] = [check for check in run_pipeline(home).build.checks if check.name == "deleted_roster_rows"]
    assert (check.passed, [case["eid"] for case in check.worst_cases]) == (False, [leaver])
    assert tables(home)[AGENT_DAYS] != tables(built.root)[AGENT_DAYS]
    edit_text(home / "clients/wbp.yaml", wrong, "/gladly}")
    run_pipeline(home)
    assert tables(home) == tables(built.root)


def test_a_full_refresh_by_hand_leaves_silver_whole_and_absorbing_twice_changes_nothing(built, home):
    with duckdb.connect(home / "warehouse/WBP_DB.duckdb") as shell:
        shell.execute("truncate bronze.gladly_work_sessions; truncate bronze.gsheet_qa")
    statuses = dbt_statuses(home, "run", "--full-refresh")
    assert set(statuses.values()) == {"success"}
    assert tables(home, "silver") == tables(built.root, "silver")
    assert tables(home) == tables(built.root)


def test_a_session_that_moves_is_the_cause_on_both_days_and_another_clients_roster_row_is_none(home):
    [(contact,)] = query(home, "select min(contact_id) from gold.fct_contacts where kpi_date = '2026-03-04'")
    folder = home / "sources/wbp/gladly/work_sessions"
    moved = {"contact_session_ended_at": "2026-03-06T15:00:00Z", "work_session_handle_time_sec": "99999"}
    rows = [row for path in folder.glob("*.csv") for row in read_csv(path) if row["contact_session_id"] == contact]
    write_csv(folder / "later.csv", [row | moved for row in rows])
    roster = read_csv(home / "sources/roster.csv")
    write_csv(home / "sources/roster.csv", [*roster, roster[0] | {"EID": "NEW", "Client": "another"}])
    run_pipeline(home)
    restated = "select kpi_date::text, cause from gold.rpt_restatements where metric = 'contacts'"
    cause = "work_sessions batch 11 (sources/wbp/gladly/work_sessions/later.csv)"
    assert set(query(home, restated)) == {("2026-03-04", cause), ("2026-03-06", cause)}

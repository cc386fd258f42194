"""Agents' time, from a time log and from Gladly's files, in one home that is built once. Chicago is UTC-6, then -5."""

from datetime import date
from decimal import Decimal

import pytest

from xo_data_dagster_tests.conftest import made_once
from xo_data_dagster_tests.homes import query, run_pipeline
from xo_data_dagster_tests.vendors.small_home import HEADER, calls, land, small_home, write

HOUR = 3600
STATUSES = {"productive": ["Available", "On Call"], "billable": ["Training"], "unbilled": ["Lunch", "Break"]}
SPANS, AMOUNTS = "agent,status,started_at,ended_at", "agent,status,date,duration"


def build(root):
    time_log = {"folder": "time", "duration_unit": "hours", "values": {"status": {"TRN": "Training"}}}
    small_home(root, **calls(constants={"channel": "Phone"}), time_log=time_log, statuses=STATUSES)
    write(
        root,
        "calls/march.csv",
        HEADER,
        "1,2026-03-02 10:00,a1,5400,c1,",
        "2,2026-03-02 14:00,a1,7200,c2,",
        "3,2026-03-03 09:00,a2,9000,c3,",
        "4,2026-03-03 09:00,a3,60,c4,",
        "5,2026-03-20 09:00,a3,60,c5,",
    )
    write(
        root,
        "time/spans.csv",
        SPANS,
        "a1,available,2026-03-02 09:00,2026-03-02 17:00",
        "one@xo.example,Lunch,2026-03-02 12:00,2026-03-02 13:00",
        "Agent One,Available,2026-03-02 09:00,2026-03-02 17:00",
        "a1,TRN,2026-03-02 17:00,2026-03-02 18:00",
        "a1,Huddle,2026-03-02 18:00,2026-03-02 18:15",
        "a2,Available,2026-03-03 09:00,2026-03-03 11:00",
        "a1,Available,2026-03-07 22:00,2026-03-08 06:00",
        "a1,Available,2026-03-04 17:00,2026-03-04 09:00",
        "a1,Available,2026-03-05 09:00,2026-03-06 09:00:01",
        "a1,Available,2026-03-09 09:00,",
        "a1,Available,2026-03-06 at nine,2026-03-06 17:00",
        "a7,Available,2026-03-02 09:00,2026-03-02 17:00",
        "a1,Break,2026-03-02 10:00,2026-03-02 10:00",
    )
    land(root, "time_log")
    write(
        root,
        "time/timesheet.csv",
        AMOUNTS,
        "E2,Available,2026-03-05,7.5",
        "E2,Break,2026-03-05,0:15:00",
        "E2,Break,2026-03-05,0:15:00",
        "E2,Available,2026-03-06,8",
        "E3,Available,2026-03-05,all day",
        "E3,Available,2026-03-06,25",
    )
    land(root, "time_log")
    write(root, "time/corrections.csv", AMOUNTS, "two@xo.example,Training,2026-03-06,6")
    return {check.name: check for check in run_pipeline(root).build.checks if not check.passed}


@pytest.fixture(scope="module")
def warned(shared_folder):
    return made_once(shared_folder / "hours", build)


@pytest.fixture(scope="module")
def root(shared_folder, warned):
    return shared_folder / "hours"


def test_each_day_has_its_logged_productive_billable_and_unclassified_hours(root):
    times = "logged_time, productive_time, billable_time, unclassified_time"
    rows = query(root, f"select eid, day(kpi_date), {times} from gold.agg_agent_time_daily")
    assert {(eid, day): [seconds / HOUR for seconds in rest] for eid, day, *rest in rows} == {
        ("E1", 2): [9.25, 7, 8, 0.25],
        # The clocks went forward at two.
        ("E1", 7): [2, 2, 2, 0],
        ("E1", 8): [5, 5, 5, 0],
        ("E2", 3): [2, 2, 2, 0],
        # Two equal breaks are two breaks, and a later file replaces the whole of the next day.
        ("E2", 5): [8, 7.5, 7.5, 0],
        ("E2", 6): [6, 0, 6, 0],
    }


def test_a_shift_resumes_after_its_lunch(root):
    pieces = "select status_class, hour(started_at), hour(ended_at) from gold.fct_time_spans"
    assert query(root, f"{pieces} order by started_at nulls last limit 3") == [
        ("productive", 15, 18),
        ("unbilled", 18, 19),
        ("productive", 19, 23),
    ]


def test_occupancy_is_not_capped_and_needs_productive_time(root):
    rows = query(root, "select kpi_date, occupancy, contacts_per_hour from gold.agg_agent_time_daily")
    rates = {day: tuple(rest) for day, *rest in rows}
    assert rates[date(2026, 3, 2)] == (0.5, Decimal("0.285714"))
    assert rates[date(2026, 3, 3)] == (1.25, 0.5)
    assert rates[date(2026, 3, 5)] == (0, 0)
    assert rates[date(2026, 3, 6)] == (None, None)


def test_each_row_that_does_not_count_is_listed_with_its_cause(root):
    listed = "select source_file, source_row, reason, unreadable_values from gold.rpt_excluded_records"
    assert query(root, f"{listed} where feed = 'time_log' and not is_counted order by all") == [
        ("time/spans.csv", 9, "unreadable", "ended_at is before the start"),
        ("time/spans.csv", 10, "unreadable", "ended_at is over 24 hours after the start"),
        ("time/spans.csv", 11, "still_open", None),
        ("time/spans.csv", 12, "unreadable", 'started_at is "2026-03-06 at nine"'),
        ("time/spans.csv", 13, "not_on_roster", None),
        ("time/spans.csv", 14, "no_time", None),
        ("time/timesheet.csv", 6, "unreadable", 'duration is "all day"'),
        ("time/timesheet.csv", 7, "unreadable", "duration is over 24 hours"),
    ]


def test_the_reconciliation_leaves_no_remainder(root):
    assert dict(query(root, "select step, row_count from gold.rpt_reconciliation where feed = 'time_log'")) == {
        "landed": 20,
        "older_version": -2,
        "unreadable": -5,
        "still_open": -1,
        "not_on_roster": -1,
        "no_time": -1,
        "in_gold": 10,
        "remainder": 0,
    }


def test_checks_name_the_status_in_no_list_and_the_days_whose_work_the_hours_cannot_hold(warned):
    assert warned["unclassified_statuses"].summary.endswith("1, with 0.2 hours. Cases: `Huddle`.")
    assert [
        (case["eid"], str(case["kpi_date"]), case["problem"]) for case in warned["implausible_hours"].worst_cases
    ] == [
        ("E3", "2026-03-20", "work, and no hours"),
        ("E2", "2026-03-03", "more time on calls than logged"),
        ("E3", "2026-03-03", "work, and no hours"),
    ]

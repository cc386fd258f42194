from collections import Counter, defaultdict
from dataclasses import replace
from datetime import date, datetime, timedelta
from itertools import pairwise
from zoneinfo import ZoneInfo

import pytest

from xo_data_dagster.demo.simulator import Scenario, write_client
from xo_data_dagster_tests.homes import read_csv

TUESDAY = date(2026, 3, 10)
PLAIN = Scenario("wbp", "America/New_York", date(2026, 3, 8), days=4, contacts_per_day=250)
QUEUED = replace(PLAIN, has_queues=True, has_hours=True, understaffed_on=TUESDAY)
instant = datetime.fromisoformat


def rows_of(folder, report):
    return [row for path in sorted((folder / "gladly" / report).iterdir()) for row in read_csv(path)]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    write_client(QUEUED, made := tmp_path_factory.mktemp("queued"))
    return made


@pytest.fixture(scope="module")
def live(folder):
    rows = rows_of(folder, "work_sessions")
    return [row for row in rows if row["channel"] in ("PHONE_CALL", "CHAT") and row["direction"] == "INBOUND"]


def test_the_queues_fail_on_the_understaffed_afternoon_and_hold_otherwise(live):
    outcomes = {True: Counter(), False: Counter()}
    for row in live:
        queued_at = instant(row["contact_session_created_at"]).astimezone(ZoneInfo(QUEUED.timezone))
        outcomes[queued_at.date() == TUESDAY and 13 <= queued_at.hour < 17][row["within_sla"] or row["status"]] += 1
    planted, usual = outcomes[True], outcomes[False]
    assert planted["true"] / planted.total() < 0.6 < 0.8 < usual["true"] / usual.total()
    assert planted["ABANDONED"] / planted.total() > 3 * usual["ABANDONED"] / usual.total()


def test_an_agent_takes_one_call_or_chat_at_a_time_and_only_while_available(folder, live):
    available, taken = defaultdict(list), defaultdict(list)
    for span in rows_of(folder, "agent_durations"):
        if span["Context"] == "Available":
            available[span["Agent ID"]].append((instant(span["Start time"]), instant(span["End time"])))
    for row in (row for row in live if row["work_session_handle_time_sec"]):
        start, length = instant(row["agent_accepted_at"]), timedelta(seconds=float(row["work_session_handle_time_sec"]))
        taken[row["agent_id"]].append((start, start + length))
    assert len(taken) > 5
    for agent, contacts in taken.items():
        assert all(earlier[1] <= later[0] for earlier, later in pairwise(sorted(contacts)))
        assert all(any(first <= start and end <= last for first, last in available[agent]) for start, end in contacts)


def test_hours_and_service_levels_change_no_contact(tmp_path):
    small = replace(PLAIN, contacts_per_day=20)
    write_client(small, tmp_path / "plain")
    write_client(replace(small, has_hours=True, has_service_levels=True), tmp_path / "full")
    assert rows_of(tmp_path / "plain", "contact_timestamps") == rows_of(tmp_path / "full", "contact_timestamps")

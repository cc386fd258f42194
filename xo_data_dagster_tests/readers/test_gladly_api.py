from datetime import UTC, date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from xo_data_dagster.errors import SourceError
from xo_data_dagster.readers.source import Window
from xo_data_dagster.run.extract.all_feeds import Extraction
from xo_data_dagster.run.extract.days import day_states
from xo_data_dagster.vendors.gladly.feeds import CONTACT_TIMESTAMPS, CONVERSATIONS, REPORTS, TOPICS, WORK_SESSIONS
from xo_data_dagster_tests.homes import read_csv, tenant_of, write_csv
from xo_data_dagster_tests.live import ZONE, batches, land, landed_rows, set_client, simulate, vendors_of

ONE_DAY = Window(date(2026, 3, 9), date(2026, 3, 9))
HEADER = "Timestamp,Event Type,Contact ID,Initiator Type,Initiator ID"


def source_rows(root, feed):
    return [row for file in (root / "sources/wbp/gladly" / feed.name).iterdir() for row in read_csv(file)]


def sessions_of(root, day):
    """One that is still open goes by its creation."""
    return [
        row
        for row in source_rows(root, WORK_SESSIONS)
        for at in [row["contact_session_ended_at"] or row["contact_session_created_at"]]
        if datetime.fromisoformat(at).astimezone(ZoneInfo(ZONE)).date() == day
    ]


def as_set(rows):
    return {tuple(value for header, value in row.items() if header != "source_row") for row in rows}


@pytest.mark.parametrize(
    ("fault", "arrived"),
    [
        ({"body": "<html><body>Sign in</body></html>"}, '200 "<html><body>Sign in'),
        ({"body": '{"errors": [{"code": "invalid"}]}'}, '200 "{"errors"'),
        ({"body": "Unexpected error occurred"}, '200 "Unexpected error occurred"'),
        ({"body": ""}, "200 with an empty body"),
        ({"body": f"{HEADER}\n2026-03-09T10:00:00Z,CONT"}, "which is not a whole report"),
        ({"cut_off": True}, "failed or was cut off"),
    ],
)
def test_a_false_success_lands_nothing_and_says_what_arrived(vendors, fault, arrived):
    vendors.gladly.fail(200, times=None, **fault)
    with pytest.raises(SourceError) as raised:
        land(vendors.root, CONTACT_TIMESTAMPS, ONE_DAY)
    assert "contact_timestamps 2026-03-09T00:00Z to 2026-03-11T00:00Z" in str(raised.value)
    assert arrived in str(raised.value)
    assert batches(vendors.root, CONTACT_TIMESTAMPS) == []


def test_a_header_alone_is_a_quiet_day(vendors):
    vendors.gladly.fail(200, HEADER + "\n")
    assert land(vendors.root, CONTACT_TIMESTAMPS, ONE_DAY) == []
    assert batches(vendors.root, CONTACT_TIMESTAMPS)[0].window == (ONE_DAY.first_day, ONE_DAY.last_day)


@pytest.mark.parametrize("feed", [WORK_SESSIONS, CONTACT_TIMESTAMPS], ids=lambda feed: feed.name)
def test_blank_answers_for_the_weeks_before_the_first_contact_are_quiet_days(vendors, feed):
    vendors.gladly.is_blank_when_quiet = True
    tenant = tenant_of(vendors.root)
    Extraction(tenant, print).read([feed], Window(date(2025, 12, 1), date(2026, 3, 1)), only_missing=False)
    states = day_states(tenant, feed)
    assert (len(states), all(state.is_final for state in states.values())) == (91, True)
    assert landed_rows(vendors.root, feed) == []
    # What one longer report has shown serves the other weeks that it covers.
    assert sum(request.method == "POST" for request in vendors.gladly.requests) < 3 * 13


@pytest.mark.parametrize("blanks", [1, 2, 3])
def test_a_blank_answer_for_a_busy_day_loses_no_row(vendors, blanks):
    vendors.gladly.fail(200, "\r\n", times=blanks)
    landed = land(vendors.root, WORK_SESSIONS, ONE_DAY)
    assert as_set(landed) == as_set(sessions_of(vendors.root, ONE_DAY.first_day)) != set()


def test_a_longer_report_that_is_cut_at_the_cap_does_not_stand_in_for_a_blank_one(vendors):
    vendors.gladly.row_cap = len(source_rows(vendors.root, WORK_SESSIONS)) - 5
    set_client(vendors.root, "wbp", "gladly", row_cap=vendors.gladly.row_cap)
    vendors.gladly.fail(200, "", times=3)
    with pytest.raises(SourceError, match="no longer report shows that those days were quiet"):
        land(vendors.root, WORK_SESSIONS, ONE_DAY)
    assert batches(vendors.root, WORK_SESSIONS) == []


def test_an_account_that_refuses_times_gives_the_same_work_sessions_by_dates(vendors):
    vendors.gladly.work_sessions_take_dates = True
    day = date(2026, 3, 8)
    assert as_set(land(vendors.root, WORK_SESSIONS, Window(day, day))) == as_set(sessions_of(vendors.root, day))
    assert [request.status for request in vendors.gladly.requests] == [400, 200]
    dates = {"startAt": "2026-03-08", "endAt": "2026-03-09", "timezone": "UTC"}
    assert vendors.gladly.requests[-1].body == {"metricSet": "WorkSessionEventsReportV4", **dates}


def test_work_sessions_refused_in_both_forms_point_to_the_other_version(vendors):
    vendors.gladly.fail(400, "no", times=None)
    with pytest.raises(SourceError, match="set `work_sessions_version: 2` under `gladly:`"):
        land(vendors.root, WORK_SESSIONS)


def test_a_blank_line_before_the_header_and_newlines_inside_quotes_load(vendors):
    vendors.gladly.fail(200, f'\ufeff\n{HEADER},Note\n2026-03-09T10:00:00Z,CONTACT/ENDED,k1,,,"two\nlines"\n')
    [row] = land(vendors.root, CONTACT_TIMESTAMPS, ONE_DAY)
    assert (row["Contact ID"], row["Note"]) == ("k1", "two\nlines")


def test_a_dropped_column_stops_its_feed_by_name_and_is_not_retried(vendors):
    vendors.gladly.fail(200, HEADER.replace(",Contact ID", "") + "\n", times=None)
    with pytest.raises(SourceError, match=r'contact_timestamps .* no column is headed "Contact ID"'):
        land(vendors.root, CONTACT_TIMESTAMPS, ONE_DAY)
    assert len(vendors.gladly.requests) == 1


def test_a_day_of_250_000_rows_arrives_whole(vendors):
    folder = vendors.root / "sources/wbp/gladly/work_sessions"
    start = datetime(2026, 3, 20, 4, tzinfo=UTC)
    ends = (start + timedelta(seconds=n * 86400 // 250_000) for n in range(250_000))
    rows = [{"contact_session_id": n, "contact_session_ended_at": f"{end:%FT%TZ}"} for n, end in enumerate(ends)]
    write_csv(folder / "2026-03-20.csv", rows, list(read_csv(folder / "2026-03-09.csv")[0]))
    landed = land(vendors.root, WORK_SESSIONS, Window(start.date(), start.date()))
    assert sorted(int(row["contact_session_id"]) for row in landed) == list(range(250_000))


@pytest.mark.parametrize("feed", REPORTS, ids=lambda feed: feed.name)
def test_a_window_at_the_row_cap_is_split_until_it_is_whole(vendors, feed):
    vendors.gladly.row_cap, vendors.gladly.splits_days = 15, True
    set_client(vendors.root, "wbp", "gladly", row_cap=15)
    assert as_set(land(vendors.root, feed)) == as_set(source_rows(vendors.root, feed))
    assert len(batches(vendors.root, feed)) == 1


def test_a_day_over_the_cap_that_gladly_will_not_split_is_refused(vendors):
    vendors.gladly.row_cap = 15
    set_client(vendors.root, "wbp", "gladly", row_cap=15)
    with pytest.raises(SourceError, match="will not give part of a day"):
        land(vendors.root, CONTACT_TIMESTAMPS)
    assert batches(vendors.root, CONTACT_TIMESTAMPS) == []


@pytest.mark.parametrize(
    ("version", "asked"),
    [(None, "WorkSessionEventsReportV4"), (3, "WorkSessionEventsReportV3"), (2, "/api/v1/reports/work-session-events")],
)
def test_work_sessions_come_in_version_4_unless_configured(vendors, version, asked):
    set_client(vendors.root, "wbp", "gladly", work_sessions_version=version)
    assert as_set(land(vendors.root, WORK_SESSIONS)) == as_set(source_rows(vendors.root, WORK_SESSIONS))
    assert [request.body.get("metricSet", request.path) for request in vendors.gladly.requests] == [asked]


@pytest.mark.parametrize("day", [date(2026, 3, 8), date(2025, 11, 2)])
def test_a_clock_change_day_holds_exactly_its_own_contacts(tmp_path, day):
    simulate(tmp_path, day - timedelta(days=1), contacts=600, replies=1)
    ended = [row for row in source_rows(tmp_path, WORK_SESSIONS) if row["contact_session_ended_at"]]
    local = {
        id(row): datetime.fromisoformat(row["contact_session_ended_at"]).astimezone(ZoneInfo(ZONE)) for row in ended
    }
    that_day = [row for row in ended if local[id(row)].date() == day]
    assert {0, 23} <= {local[id(row)].hour for row in that_day}
    with vendors_of(tmp_path):
        assert as_set(land(tmp_path, WORK_SESSIONS, Window(day, day))) == as_set(that_day)


def test_a_list_lands_only_when_it_has_changed(vendors):
    assert "Return | Label" in {row["name"] for row in land(vendors.root, TOPICS)}
    assert land(vendors.root, TOPICS) == []


def test_half_of_the_organisations_rate_is_used_by_default(vendors):
    set_client(vendors.root, "wbp", "gladly", reports_per_minute=None)
    assert tenant_of(vendors.root).sources[CONVERSATIONS].api.report_pace.requests == 5

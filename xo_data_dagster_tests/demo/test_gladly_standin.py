import csv
import io
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import date

import pytest

from xo_data_dagster.demo.simulator import Scenario, write_client
from xo_data_dagster.demo.standins import GladlyStandIn

LOGIN = ("api@wbp.example", "secret")
DAY = {"startAt": "2026-03-08", "endAt": "2026-03-08", "timezone": "America/New_York"}
MINUTES = {"startAtTime": "2026-03-08T05:00Z", "endAtTime": "2026-03-08T23:59-04:00"}
EVENTS = {"metricSet": "ContactTimestampsReport", **DAY}


@pytest.fixture
def gladly(tmp_path, http):
    write_client(Scenario("wbp", "America/New_York", date(2026, 3, 7), 3, 30), tmp_path)
    http.auth = LOGIN
    with GladlyStandIn(tmp_path, *LOGIN) as gladly:
        yield gladly


@pytest.fixture
def report(gladly, http):
    return lambda body, path="": http.post(f"{gladly.url}/api/v1/reports{path}", json=body)


def test_a_day_when_the_clocks_change_gives_that_days_file(report, tmp_path):
    for folder, body, path in (
        ("contact_timestamps", EVENTS, ""),
        ("conversation_timestamps", {"metricSet": "ConversationTimestampsReport", **DAY}, ""),
        ("conversations", {"metricSet": "ConversationExportReport", **DAY}, ""),
        ("work_sessions", {"metricSet": "WorkSessionEventsReportV4", "timezone": "UTC", **MINUTES}, ""),
        ("work_sessions", MINUTES, "/work-session-events"),
    ):
        assert report(body, path).content == (tmp_path / "gladly" / folder / "2026-03-08.csv").read_bytes()


def test_a_session_is_selected_by_its_end_or_its_creation_through_the_whole_last_minute(report, tmp_path):
    def ids():
        minutes = {"startAtTime": "2025-01-01T10:00Z", "endAtTime": "2025-01-01T10:01Z"}
        return [row["id"] for row in csv.DictReader(io.StringIO(report(minutes, "/work-session-events").text))]

    path = tmp_path / "gladly/work_sessions/any name.csv"
    text = (
        "id,contact_session_created_at,contact_session_ended_at\n"
        "open,2025-01-01T10:00:00Z,\n"
        '"two\nlines",2025-01-01T09:00:00Z,2025-01-01T10:01:59.999Z\n'
        "late,2025-01-01T10:00:00Z,2025-01-01T10:02:00Z"
    )
    path.write_text(text)
    assert ids() == ["open", "two\nlines"]
    path.write_text(text.replace("Z,\n", "Z,2025-01-02T00:00:00Z\n"))
    assert ids() == ["two\nlines"]


def test_files_with_different_columns_give_one_table_and_lose_no_row(report, tmp_path):
    folder = tmp_path / "gladly/contact_timestamps"
    (folder / "a.csv").write_text("Timestamp,Old\nsoon,1\n2025-01-01T12:00:00Z,2\n")
    (folder / "b.csv").write_text("New,Timestamp\n3,2025-01-01T13:00:00Z\n")
    answer = report({**EVENTS, "startAt": "2025-01-01", "endAt": "2025-01-01"})
    assert answer.text == "Timestamp,Old,New\nsoon,1,\n2025-01-01T12:00:00Z,2,\n2025-01-01T13:00:00Z,,3\n"


@pytest.mark.parametrize(
    ("body", "path", "attr", "code"),
    [
        (DAY, "", "metricSet", "blank"),
        ({**EVENTS, "endAt": "2026-03-07"}, "", "endAt", "invalid"),
        ({**EVENTS, "timezone": "Eastern"}, "", "timezone", "invalid"),
        ({**EVENTS, "filters": {}}, "", "filters", "present"),
        ({"metricSet": "WorkSessionEventsReportV3", **DAY}, "", "startAt", "present"),
        ({**MINUTES, "timezone": "UTC"}, "/work-session-events", "timezone", "present"),
        ({**MINUTES, "endAtTime": MINUTES["startAtTime"]}, "/work-session-events", "endAtTime", "invalid"),
        ({**MINUTES, "endAtTime": "2026-03-09T00:00:00Z"}, "/work-session-events", "endAtTime", "invalid"),
    ],
)
def test_a_bad_request_names_its_attribute(report, body, path, attr, code):
    answer = report(body, path)
    [error] = answer.json()["errors"]
    assert (answer.status_code, error["attr"], error["code"]) == (400, attr, code)


def test_a_date_report_takes_times_only_where_days_split(gladly, report):
    body = {"metricSet": "ContactTimestampsReport", **MINUTES}
    assert report(body).status_code == 400
    gladly.splits_days = True
    assert report(body).text == report(EVENTS).text


def test_a_wrong_token_is_refused(report, http):
    http.auth = (LOGIN[0], "wrong")
    assert report(EVENTS).status_code == 401


def test_the_row_cap_cuts_without_a_sign(gladly, report):
    gladly.row_cap = 5
    answer = report(EVENTS)
    assert (answer.status_code, len(answer.text.splitlines())) == (200, 6)


def test_the_eleventh_report_in_a_minute_is_refused_without_advice(report):
    answers = [report(EVENTS) for _ in range(11)]
    assert [answer.status_code for answer in answers] == [200] * 10 + [429]
    assert "Retry-After" not in answers[-1].headers


def test_the_rate_limit_lifts_as_its_window_passes(tmp_path, http):
    with GladlyStandIn(tmp_path, *LOGIN, reports_per_minute=1, rate_window_seconds=0.1) as gladly:
        for _ in range(2):
            assert http.post(f"{gladly.url}/api/v1/reports", json=EVENTS, auth=LOGIN).status_code == 200
            time.sleep(0.1)


def test_a_third_report_at_once_is_refused(gladly, report):
    gladly.report_seconds = 0.5
    with ThreadPoolExecutor(3) as pool:
        assert sorted(answer.status_code for answer in pool.map(report, [EVENTS] * 3)) == [200, 200, 429]


def test_lookups_give_todays_topic_names_and_in_house_agents(gladly, http):
    agents, topics, inboxes = (
        http.get(f"{gladly.url}/api/v1/{name}").json() for name in ("agents", "topics", "inboxes")
    )
    assert {agent["emailAddress"].partition("@")[2] for agent in agents} == {"xo.example", "wbp.example"}
    assert (topics[0]["name"], inboxes[0]["name"]) == ("Order | Status", "Orders")

import json
from datetime import UTC, date, datetime, timedelta

import pytest

from xo_data_dagster.errors import SourceError
from xo_data_dagster.readers.source import Window
from xo_data_dagster.run.extract.all_feeds import Extraction
from xo_data_dagster.vendors.sprout.feeds import CASES, MESSAGES
from xo_data_dagster_tests.homes import tenant_of
from xo_data_dagster_tests.live import backdate, batches, days_ago, land, set_client

LATER = Window(date(2026, 4, 1), date(2026, 4, 1))


def asks_for_cases(request):
    return "cases" in request.path


def records(root, name):
    return [json.loads(line) for line in (root / f"sources/cnd/sprout/{name}.jsonl").read_text().splitlines()]


def rewrite(root, name, changed):
    (root / f"sources/cnd/sprout/{name}.jsonl").write_text("".join(json.dumps(record) + "\n" for record in changed))


def test_every_message_of_every_group_arrives_over_several_pages(vendors):
    assert {row["guid"] for row in land(vendors.root, MESSAGES)} == {
        m["guid"] for m in records(vendors.root, "messages")
    }
    assert any("page_cursor" in (request.body or {}) for request in vendors.sprout.requests)


def test_a_late_tag_and_a_case_that_wakes_bring_their_old_messages_back(vendors):
    messages, cases = records(vendors.root, "messages"), records(vendors.root, "cases")
    assert land(vendors.root, MESSAGES, LATER) == []
    messages[0]["_action_last_update_time"] = cases[-1]["_latest_activity_time"] = "2026-04-01T15:00:00Z"
    rewrite(vendors.root, "messages", messages)
    rewrite(vendors.root, "cases", cases)
    expected = {message["guid"] for message in [*cases[0]["messages"], *cases[-1]["messages"]]}
    assert {row["guid"] for row in land(vendors.root, MESSAGES, LATER)} == expected
    assert messages[0]["case_id"] == cases[0]["case_id"]
    assert {row["case_id"] for row in land(vendors.root, CASES, LATER)} == {cases[0]["case_id"], cases[-1]["case_id"]}


def test_a_week_with_a_clock_change_is_not_too_long_for_sprout(vendors):
    assert land(vendors.root, CASES, Window(date(2025, 10, 30), date(2025, 11, 5))) == []


def test_groups_narrow_the_cases_that_land(vendors):
    groups = sorted({case["group_id"] for case in records(vendors.root, "cases")})
    set_client(vendors.root, "cnd", "sprout", groups=[groups[0]])
    assert len(groups) > 1
    assert {row["group_id"] for row in land(vendors.root, CASES)} == {groups[0]}


def test_either_name_of_a_cases_fields_is_read_and_neither_is_a_fault(vendors):
    case = {"status": "CLOSED", "created_time": "2026-03-08T10:00:00Z", "closed_time": "2026-03-08T11:00:00Z"}
    vendors.sprout.fail(200, json.dumps({"data": [case | {"id": "7"}]}), when=asks_for_cases)
    land(vendors.root, CASES, LATER)
    assert {"case_id", "last_closed_time"} <= set(batches(vendors.root, CASES)[0].parts[0].positions)
    vendors.sprout.fail(200, json.dumps({"data": [case]}), when=asks_for_cases)
    with pytest.raises(SourceError, match='no record has the field "case_id"'):
        land(vendors.root, CASES, LATER)


def test_one_day_alone_brings_every_case_that_its_messages_are_in_and_all_of_their_messages(vendors):
    cases = [case | {"_latest_activity_time": "2026-04-01T15:00:00Z"} for case in records(vendors.root, "cases")]
    rewrite(vendors.root, "cases", cases)
    day = Window(date(2026, 3, 8), date(2026, 3, 8))
    messages = land(vendors.root, MESSAGES, day)
    named = {row["case_id"] for row in messages} - {""}
    assert named == {row["case_id"] for row in land(vendors.root, CASES, day)} != set()
    assert {m["guid"] for m in records(vendors.root, "messages") if m.get("case_id") in named} <= {
        row["guid"] for row in messages
    }


def test_messages_that_have_all_lost_their_sender_stop_the_feed_by_name(vendors):
    rewrite(vendors.root, "messages", [message | {"internal": {}} for message in records(vendors.root, "messages")])
    with pytest.raises(SourceError, match=r'no record has the field "internal\.sent_by\.id"'):
        land(vendors.root, MESSAGES)


def test_records_of_an_undocumented_shape_are_that_feeds_fault(vendors):
    vendors.sprout.fail(200, json.dumps({"data": [{"case_id": "7", "messages": ["t:1"]}]}), when=asks_for_cases)
    with pytest.raises(SourceError, match="not shaped as documented"):
        land(vendors.root, MESSAGES)


def read(root, window, only_missing=False):
    extraction = Extraction(tenant_of(root, "cnd"), print)
    extraction.read([MESSAGES, CASES], window, only_missing)
    assert extraction.faults == {}


def searches(vendors):
    """The filters of each search for messages by their time."""
    asked = [request.body["filters"] for request in vendors.sprout.requests if request.path.endswith("/messages")]
    return [filters for filters in asked if len(filters) > 1]


def test_a_run_searches_for_a_windows_messages_once_for_both_feeds(vendors):
    land(vendors.root, MESSAGES, LATER)
    for_messages_alone = searches(vendors)
    read(vendors.root, LATER)
    assert searches(vendors) == 2 * for_messages_alone
    # The search for late tags ends where the window's own begins.
    assert {filters[2].rpartition("...")[2] for filters in for_messages_alone if filters[3:]} == {
        "2026-04-01T04:00:00)"
    }


def test_a_run_soon_after_another_leaves_complete_days_alone_unless_it_asks_for_them(vendors):
    def first_day_read(window, only_missing):
        vendors.sprout.requests.clear()
        read(vendors.root, window, only_missing)
        return min(date.fromisoformat(filters[2][16:26]) for filters in searches(vendors) if not filters[3:])

    recent = Window(days_ago(4), days_ago(0))
    read(vendors.root, recent)
    assert first_day_read(recent, only_missing=True) >= days_ago(1)
    assert first_day_read(recent, only_missing=False) == days_ago(4)
    backdate(vendors.root, (datetime.now(UTC) - timedelta(hours=13)).isoformat())
    assert first_day_read(recent, only_missing=True) == days_ago(4)


def test_a_spent_month_is_not_called_an_outage(vendors):
    vendors.sprout.requests_left_this_month = 2
    with pytest.raises(SourceError, match=r"429 .* 250,000 a month.* refresh less often") as raised:
        land(vendors.root, MESSAGES)
    assert "is back" not in str(raised.value)


def test_a_profile_that_sprout_refuses_can_be_left_out_and_a_review_sites_always_is(vendors):
    path, messages = vendors.root / "sources/cnd/sprout/profiles.json", records(vendors.root, "messages")
    profiles, refused = json.loads(path.read_text()), messages[0]["customer_profile_id"]
    path.write_text(json.dumps([*profiles, profiles[0] | {"customer_profile_id": 9, "network_type": "yelp"}]))
    vendors.sprout.unlicensed_profiles = {refused}
    with pytest.raises(SourceError, match=rf"asked for were .*{refused} \(.* add `without_profiles: "):
        land(vendors.root, MESSAGES)
    set_client(vendors.root, "cnd", "sprout", without_profiles=[8])
    with pytest.raises(SourceError, match="has no profile 8"):
        land(vendors.root, MESSAGES)
    set_client(vendors.root, "cnd", "sprout", without_profiles=[refused])
    others = {message["guid"] for message in messages if message["customer_profile_id"] != refused}
    assert {row["guid"] for row in land(vendors.root, MESSAGES)} == others != set()

import json

import pytest

from xo_data_dagster.demo.standins import SproutStandIn

GROUP = ["group_id.eq(1)", "customer_profile_id.eq(10)"]
DAYS = [*GROUP, "created_time.in(2026-03-01...2026-03-09)"]
MESSAGES = [
    {
        "guid": f"t:{n}",
        "created_time": f"2026-03-0{day}T00:00:00Z",
        "customer_profile_id": 10,
        "from": {"guid": "t:brand", "name": "Magazine"},
        "internal": {"tags": [{"id": 100}, {"id": 200}], "sent_by": {"id": 5, "email": "agent@xo.example"}},
        "_action_last_update_time": f"2026-03-0{day + 4}T00:00:00Z",
    }
    for n, day in enumerate((1, 2, 2, 2, 3))
]
CASE = {"case_id": "c1", "created_time": "2026-03-02T03:00:00Z", "type": "support"}
FILES = {
    "messages.jsonl": "\n".join(map(json.dumps, MESSAGES)),
    "cases.jsonl": json.dumps({**CASE, "_latest_activity_time": "2026-03-20T12:00:00Z"}),
    "profiles.json": '[{"customer_profile_id": 10, "groups": [1, 2]}, {"customer_profile_id": 20, "groups": [2]}]',
    "tags.json": '[{"tag_id": 100, "groups": [1]}, {"tag_id": 200, "groups": [2]}]',
}


@pytest.fixture
def sprout(tmp_path, http):
    (tmp_path / "sprout").mkdir()
    for name, text in FILES.items():
        (tmp_path / "sprout" / name).write_text(text)
    http.headers["Authorization"] = "Bearer token"
    with SproutStandIn(tmp_path, 7, "token", requests_per_minute=10) as sprout:
        yield sprout


@pytest.fixture
def post(sprout, http):
    def post(filters, path="messages", **body):
        return http.post(f"{sprout.url}/v1/7/{path}", json={"filters": filters, **body})

    return post


def test_three_dots_exclude_the_end_and_only_guids_come_back_unasked(post):
    assert post([*GROUP, "created_time.in(2026-03-01...2026-03-02)"]).json() == {"data": [{"guid": "t:0"}]}
    assert len(post([*GROUP, "created_time.in(2026-03-01..2026-03-02)"]).json()["data"]) == 4


def test_late_actions_select_earlier_messages(post):
    assert post([*DAYS, "action_last_update_time.in(2026-03-07..2026-03-09)"]).json()["data"] == [{"guid": "t:4"}]


def test_dotted_fields_nest_and_a_group_sees_only_its_own_tags(post):
    assert post(DAYS, fields=["from.guid", "internal"]).json()["data"][0] == {
        "from": {"guid": "t:brand"},
        "internal": {"tags": [{"id": 100}], "sent_by": {"id": 5}},
    }
    by_id = post(["message_id.eq(t:1, t:9)"], fields=["internal.tags.id"]).json()["data"]
    assert by_id == [{"internal": {"tags": [{"id": 100}, {"id": 200}]}}]


@pytest.mark.parametrize(("sort", "order"), [({"sort": ["created_time:asc"]}, "01234"), ({}, "43210")])
def test_pages_give_each_message_once_even_within_one_second(post, sort, order):
    pages = [post(DAYS, limit=2, **sort).json()]
    while "paging" in pages[-1]:
        pages.append(post(DAYS, limit=2, page_cursor=pages[-1]["paging"]["next_cursor"], **sort).json())
    assert "".join(message["guid"][-1] for page in pages for message in page["data"]) == order


def test_a_cursor_is_good_for_its_own_search_alone(post):
    cursor = post(DAYS, limit=2).json()["paging"]["next_cursor"]
    assert post([*DAYS, "tag_id.eq(100)"], page_cursor=cursor).status_code == 400


def test_cases_are_read_in_chicago_time_unless_told_and_hide_what_is_only_a_filter(post):
    day = ["created_time.in(2026-03-02...2026-03-03)", "type.eq(SUPPORT)"]
    assert post(day, "cases/filter").json()["data"] == []
    assert post(day, "cases/filter", timezone="UTC").json()["data"] == [CASE]
    assert post(["latest_activity_time.in(2026-03-14..2026-03-21)"], "cases/filter").json()["data"] == [CASE]


@pytest.mark.parametrize(
    ("filters", "options"),
    [
        (GROUP, {}),
        (["group_id.eq(1, 2)", *DAYS[1:]], {}),
        (["group_id.eq(1)", "customer_profile_id.eq(10, 20)", DAYS[2]], {}),
        ([*DAYS, "action_last_update_time.in(2026-02-01..2026-03-09)"], {}),
        ([*DAYS, "message_id.eq(t:1)"], {}),
        ([f"message_id.eq({', '.join(map(str, range(101)))})"], {}),
        (DAYS, {"limit": 101}),
        (DAYS, {"fields": ["sent"]}),
        (DAYS, {"sort": ["updated_time:asc"]}),
        (["status.eq(OPEN)"], {"path": "cases/filter"}),
        (["updated_time.in(2026-04-01...2026-04-08T00:00:01)"], {"path": "cases/filter"}),
        (["case_id.eq(c1)"], {"path": "cases/filter", "fields": ["case_id"]}),
    ],
)
def test_a_request_beyond_the_documented_rules_is_refused(post, filters, options):
    answer = post(filters, **options)
    assert (answer.status_code, type(answer.json()["error"])) == (400, str)


def test_metadata_needs_the_token_and_the_right_customer(sprout, http):
    url = f"{sprout.url}/v1/7/metadata/customer/tags"
    assert http.get(url).json() == {"data": json.loads(FILES["tags.json"])}
    assert http.get(url.replace("/7/", "/8/")).status_code == 403
    assert http.get(url, headers={"Authorization": "Bearer wrong"}).status_code == 401


def test_requests_past_the_rate_are_refused(post):
    assert [post(DAYS).status_code for _ in range(11)] == [200] * 10 + [429]

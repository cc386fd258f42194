"""The manual's call, email and conversation, from its own settings and rows to its own figures."""

import re
from datetime import date
from decimal import Decimal

import pytest
from ruamel.yaml import YAML

from xo_data_dagster.cli.summary import _exclusions
from xo_data_dagster_tests.conftest import made_once
from xo_data_dagster_tests.homes import REPOSITORY, query, run_pipeline, tenant_of, xo_data_here
from xo_data_dagster_tests.review.weeks import page_of, read_week
from xo_data_dagster_tests.vendors.small_home import calls, small_home, write

PAGE = (REPOSITORY / "docs/queues.md").read_text(encoding="utf-8")
CONVERSATION = (REPOSITORY / "docs/one-conversation.md").read_text(encoding="utf-8")
SALES = "inbox_id = 'Sales'"
# Beside the manual's rows: an inbox that strangers mostly answer, one that the glossary claims, and an end in a file
# that lands later.
OTHER_ROWS = [
    "contact_id,queued_at,channel,queue,outcome,wait_time,agent,ended_at",
    *(f"{at},2026-05-21 10:00,Phone,Shared,answered,5,{agent}," for at, agent in enumerate(["a1", "a9", "x"], 1)),
    *(f"{at},2026-05-21 10:00,Phone,Claimed,answered,5,{agent}," for at, agent in enumerate(["a1", "a9", "x"], 4)),
    "7,2026-05-21 10:00,Chat,Claimed,waiting,,,",
    "8,2026-05-21 10:00,Chat,Claimed,waiting,,,",
]
# Each has a talk time that cannot be read. Only the first reached the queue.
FAULTY_ROWS = [
    "contact_id,queued_at,channel,queue,direction,outcome,wait_time,talk_time",
    "21,2026-05-21 11:00,Phone,Claimed,inbound,abandoned,40,long",
    "22,2026-05-21 11:00,Phone,Claimed,inbound,abandoned,0,long",
    "23,2026-05-21 11:00,Phone,Claimed,outbound,unanswered,40,long",
]
LATER_ROW = "8,2026-05-21 10:00,Chat,Claimed,unanswered,,,2026-05-23 10:00"


def blocks(language, text=PAGE):
    return re.findall(rf"```{language}\n(.*?)\n```", text, re.S)


def section(title, page=PAGE):
    return page.split(f"## {title}\n")[1].split("\n## ")[0]


def figures(title):
    found = {column: Decimal(value) for column, value in re.findall(r"(?m)^\| `(\w+)` \| ([\d.]+) ", section(title))}
    assert found
    return found


def conversations_table(title):
    """Its headers, and its rows with a blank as None and a number as a Decimal."""
    lines = re.findall(r"(?m)^\| (.*)\|$", section(title, CONVERSATION))
    headers, *rows = [[cell.strip(" `") for cell in line.split("|")] for line in lines]
    return headers, [tuple(Decimal(c) if re.fullmatch(r"[\d.]+", c) else c or None for c in row) for row in rows]


def build(root):
    sheets = {"inbox_glossary": {"file": "inboxes.csv"}, "qa": {"file": "qa.csv"}, "csat": {"file": "csat.csv"}}
    small_home(root, **YAML().load(blocks("yaml")[0]), **calls(), sheets=sheets)
    for name, rows in zip(["calls/ticket.csv", "qa.csv", "csat.csv"], blocks("csv", CONVERSATION), strict=True):
        write(root, name, rows)
    for at, rows in enumerate([*blocks("text"), "\n".join(OTHER_ROWS), f"{OTHER_ROWS[0]}\n{LATER_ROW}"]):
        write(root, f"calls/{at}.csv", rows)
    write(root, "calls/faulty.csv", *FAULTY_ROWS)
    write(root, "inboxes.csv", "Inbox ID,Inbox Name,Line Of Business,Staffed By", "Claimed,Orders,Care, xo ")
    return {check.name: check for check in run_pipeline(root).build.checks if not check.passed}


@pytest.fixture(scope="module")
def warned(shared_folder):
    return made_once(shared_folder / "queues", build)


@pytest.fixture(scope="module")
def root(shared_folder, warned):
    return shared_folder / "queues"


@pytest.mark.parametrize(
    ("title", "table", "channel"),
    [("One call", "agg_queue_daily", "Phone"), ("One email", "fct_queued_contacts", "Email")],
)
def test_the_manuals_contact_gives_the_manuals_figures(root, title, table, channel):
    expected = figures(title)
    found = query(root, f"select {', '.join(expected)} from gold.{table} where {SALES} and channel = '{channel}'")
    assert found == [tuple(expected.values())]


def test_the_manuals_email_is_in_the_backlog_on_the_days_that_it_says(root):
    days = re.findall(r"(?m)^\| (2026\S+) \| (\d+) \| (\d+) \| (\d+) \| `(\w+)`", section("One email"))
    backlog = f"from gold.agg_backlog_daily where {SALES} and backlog_count > 0"
    assert query(root, f"select count(*) {backlog}") == [(len(days),)]
    for day, *levels, age in days:
        columns = f"backlog_count, overdue_count, oldest_wait_time, {age}"
        assert query(root, f"select {columns} {backlog} and kpi_date = '{day}'") == [(*map(int, levels), 1)]


def test_the_manuals_other_formulas_follow_from_the_stored_counts(root):
    formulas = re.findall(r"\| `([^`]+ / [^`]+)` \|", section("If the contract has another formula"))
    [found] = query(root, f"select {', '.join(formulas)} from gold.agg_queue_daily where {SALES} and channel = 'Phone'")
    assert found == pytest.approx([1 / 4, 1 / 3, 1 / 3, 2 / 4, 1 / 2])


def test_the_manuals_conversation_gives_each_agent_the_days_that_it_says(root):
    (_, *columns), expected = conversations_table("What each agent did")
    days = "from gold.agg_agent_daily where kpi_date < '2026-05-18' order by kpi_date, eid"
    assert query(root, f"select cast(kpi_date as varchar), {', '.join(columns)} {days}") == expected


def test_the_manuals_conversation_counts_in_full_or_in_shares_under_its_topics(root):
    _, expected = conversations_table("What it was about")
    assert expected
    for table, topic, *sums in expected:
        sql = f"select sum(contact_count), sum(total_handle_time) from gold.{table} where topic_name = '{topic}'"
        assert query(root, sql) == [tuple(sums)]


def test_the_manuals_conversation_gives_the_manuals_scorecard(root):
    _, rows = conversations_table("The week's figures")
    week = "period = 'week' and period_start_date = '2026-05-11' and channel = '(All)' and line_of_business = '(All)'"
    found = dict(query(root, f"select metric, metric_value from gold.rpt_scorecard where {week}"))
    assert rows and [(metric, found[metric]) for metric, *_ in rows] == [row[:2] for row in rows]


def test_a_waiting_contact_stays_in_the_backlog_until_a_later_file_ends_it(root):
    chats = "select backlog_count from gold.agg_backlog_daily where channel = 'Chat' order by kpi_date"
    assert [count for (count,) in query(root, chats)] == [2, 2, 1, 1, 1, 1]
    assert query(root, "select wait_time from gold.fct_queued_contacts where contact_id = 'calls:8'") == [(48 * 3600,)]


def test_a_channel_with_no_rule_has_no_service_level(root):
    assert query(root, "select service_level from gold.agg_queue_daily where channel = 'Chat'") == [(None,)]


def test_staffed_by_is_asked_for_where_the_work_is_shared_and_then_decides(root, warned):
    whose = dict(query(root, "select distinct inbox_id, is_xo_inbox from gold.agg_queue_daily"))
    assert whose == {"Sales": True, "Support": True, "Shared": False, "Claimed": True}
    assert "Cases: `Shared in 2026-05: others answered 2 of 3, so it is left out`." in warned["shared_inboxes"].summary
    assert not {"unmatched_service_levels", "within_sla_differs"} & set(warned)


def test_a_contact_that_counts_only_in_its_queue_is_still_accounted_for(root):
    steps = dict(query(root, "select step, row_count from gold.rpt_reconciliation where feed = 'calls'"))
    assert [steps[step] for step in ("abandoned", "not_queued", "waiting", "remainder")] == [-4, -2, -1, 0]


def test_an_abandoned_call_with_an_unreadable_talk_time_counts_for_its_queue_and_is_not_called_left_out(root, warned):
    claimed = "from gold.agg_queue_daily where inbox_id = 'Claimed' and channel = 'Phone'"
    assert query(root, f"select offered_count, abandoned_count {claimed}") == [(4, 1)]
    assert "cannot be used: 3, of which 2 left out." in warned["unreadable_values"].summary
    page = page_of(read_week(tenant_of(root), date(2026, 5, 18), False))
    assert "Source rows left out meanwhile: 2." in page
    # The list runs from the last row to the first.
    assert re.findall(r"<small>(Left out|Counted for its queue only)\.", page) == [
        "Left out",
        "Left out",
        "Counted for its queue only",
    ]
    summary = dict(_exclusions(tenant_of(root)))
    assert summary["In queue"].startswith("1 (abandoned 1)")
    assert "abandoned" not in summary["Excluded"]


def test_doctor_names_a_rule_for_a_channel_or_line_that_the_client_lacks(tmp_path):
    rules = [{"channel": "voice"}, {"channel": "Chat"}, {"channel": "Phone", "line_of_business": "Sails"}]
    small_home(tmp_path, **calls(), service_levels=[rule | {"within": "20s"} for rule in [*rules, {"channel": "call"}]])
    write(tmp_path, "calls/may.csv", blocks("text")[0])
    assert (
        "wbp service_levels: clients/wbp.yaml: "
        "service_levels[1].channel is voice, and a later rule has that channel in another spelling; "
        "service_levels[2].channel is Chat, and no queued contact has it; "
        "service_levels[3].line_of_business is Sails, and no inbox of the glossary has it."
    ) in " ".join(xo_data_here(tmp_path, "doctor").output.split())

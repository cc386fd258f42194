"""Queues, hours, questions, adjustments and fixes on the page, in a real browser."""

import shutil
from collections import Counter
from datetime import timedelta
from decimal import Decimal
from zoneinfo import ZoneInfo

import duckdb
import pytest

from xo_data_dagster.review.agents import read_agents
from xo_data_dagster.review.findings import findings
from xo_data_dagster.review.period import Period
from xo_data_dagster.review.selection import Selection
from xo_data_dagster.run.filed_pages import pages_folder, remove_customers
from xo_data_dagster_tests.homes import query, read_csv, tenant_of
from xo_data_dagster_tests.review import contract
from xo_data_dagster_tests.review.browsing import assert_shows, cells, estimate, numbers, opened, scaled
from xo_data_dagster_tests.review.contract import CALM_WEEK, FAILING_DAY, FAILING_WEEK, MOVER, NEW_LEAD
from xo_data_dagster_tests.review.weeks import OVERALL, page_of, read_week, rows, view

pytestmark = pytest.mark.xdist_group("review")
IN_WEEK = f"kpi_date between '{FAILING_WEEK}' and '2026-03-15'"


@pytest.fixture(scope="module")
def built(contracted):
    return contracted


@pytest.fixture(scope="module")
def root(built):
    return built[0]


@pytest.fixture(scope="module")
def ours(root):
    return read_week(tenant_of(root), FAILING_WEEK, False)


@pytest.fixture(scope="module")
def page(browser, root, ours):
    (root / "page.html").write_text(page_of(ours), "utf-8")
    with opened(browser, root / "page.html") as page:
        yield page


def told(figures, section):
    return [f"{found.headline}. {found.detail}" for found in findings(figures) if found.section == section]


def test_the_understaffed_afternoon_is_named_with_its_cause_and_the_calm_week_raises_nothing(root, ours):
    failures = rows(root, "select * from gold.rpt_queue_failures")
    assert {(row.kpi_date, row.channel) for row in failures} - {(FAILING_DAY, "Chat")} == {(FAILING_DAY, "Phone")}
    for row in failures:
        assert "12:30" <= row.from_time <= "14:00"
        assert "16:00" <= row.until_time <= "17:30"
    finding, change = told(ours, "queues")
    assert change.startswith("Abandonment rose by ")
    assert " failed on Wednesday 11 March" in finding
    assert "In those hours, productive hours fell to" in finding
    assert told(read_week(tenant_of(root), CALM_WEEK, True), "queues") == []


def test_with_no_service_level_the_afternoon_is_found_by_its_abandons(root, tmp_path):
    """Here everyone who was not answered in time gives up."""
    with duckdb.connect(shutil.copy(root / "warehouse/WBP_DB.duckdb", tmp_path)) as database:
        database.execute("""
            update gold.agg_wbp_queue_half_hourly
            set
                abandoned_count = short_abandoned_count + service_level_base_count - answered_in_time_count,
                service_level_base_count = 0,
                answered_in_time_count = 0
        """)
        failures = database.execute("select distinct kpi_date, metric from gold.rpt_queue_failures").fetchall()
    assert failures == [(FAILING_DAY, "abandon_rate")]


def test_a_failures_figures_are_those_of_its_own_contacts_and_statuses(root, page):
    def is_within(instant, failure, day):
        local = instant.replace(tzinfo=ZoneInfo("UTC")).astimezone(ZoneInfo("America/New_York"))
        return local.date() == day and failure.from_time <= f"{local:%H:%M}" < failure.until_time

    [failure] = rows(root, "select * from gold.rpt_queue_failures where channel = 'Phone'")
    calls = rows(root, "select * from gold.fct_queued_contacts where channel = 'Phone' and is_xo_inbox")
    work = rows(root, "select * from gold.fct_work_sessions where channel = 'Phone' and handle_time is not null")
    spans = rows(root, "select * from gold.fct_time_spans where status_class = 'productive'")
    causes = []
    for day in (FAILING_DAY, FAILING_DAY - timedelta(weeks=1)):
        times = [row.handle_time + row.after_contact_time for row in work if is_within(row.ended_at, failure, day)]
        ticks = (
            span.started_at + timedelta(seconds=second)
            for span in spans
            if span.kpi_date == day
            for second in range(10, int(span.seconds), 20)
        )
        hours = Decimal(sum(is_within(tick, failure, day) for tick in ticks)) / 180
        causes.append((sum(is_within(row.queued_at, failure, day) for row in calls), sum(times) / len(times), hours))
    gold = [failure.offered, failure.work_time, failure.staffed_hours]
    usual = [failure.usual_offered, failure.usual_work_time, failure.usual_staffed_hours]
    assert [*causes[0], *causes[1]] == pytest.approx([*gold, *usual], abs=Decimal("0.05"))
    base = [row for row in calls if row.is_in_service_level_base and is_within(row.queued_at, failure, FAILING_DAY)]
    level = Decimal(100 * sum(row.is_answered_in_time for row in base)) / len(base)
    shown = " ".join(page.locator("#failures [data-channel=Phone] td").all_text_contents())
    assert_shows(
        shown, level, 100 * failure.usual_value, *(value for pair in zip(gold, usual, strict=True) for value in pair)
    )


def test_each_half_hour_of_the_picture_is_golds_and_the_failure_is_framed(root, page):
    sql = f"""
        select channel, isodow(kpi_date), half_hour, sum(answered_in_time_count), sum(service_level_base_count)
        from gold.agg_queue_half_hourly where is_xo_inbox and service_level_base_count > 0 and {IN_WEEK} group by all
    """
    gold = {tuple(row[:3]): Decimal(100 * row[3]) / row[4] for row in query(root, sql)}
    titles = page.eval_on_selector_all(".picture td[title]", "cells => cells.map(cell => cell.title.slice(0, 5))")
    for cell, half_hour in zip(cells(page, ".picture td[title]"), titles, strict=True):
        assert_shows(cell["text"], gold.pop((cell["channel"], int(cell["weekday"]), half_hour)))
    assert gold == {}
    assert {cell["weekday"] for cell in cells(page, "[data-channel=Phone] td.failed")} == {"3"}
    page.set_viewport_size({"width": 390, "height": 800})
    assert page.evaluate("document.documentElement.scrollWidth") == 390


def test_the_queues_days_backlog_and_hours_are_golds(root, page):
    gold = {(row.channel, row.line_of_business, row.metric): row for row in view(root, "rpt_scorecard", FAILING_WEEK)}
    for cell in cells(page, "#queues td[data-sort]"):
        row = gold[cell["channel"], cell["line"], cell["metric"]]
        assert_shows(cell["text"], *estimate(row), *scaled(row, "target"))
    tiles = {cell["metric"]: cell["text"] for cell in cells(page, ":is(#queues, #hours) .tile .value")}
    assert {"service_level", "abandon_rate", "billable_hours", "occupancy"} <= set(tiles)
    for metric, text in tiles.items():
        assert_shows(text, *scaled(gold["(All)", "(All)", metric], "metric_value", "target"))

    daily = f"""
        select sum(offered_count), 100 * sum(answered_in_time_count) / sum(service_level_base_count)
        from gold.agg_queue_daily where is_xo_inbox and kpi_date = '{FAILING_DAY}'
    """
    day = page.locator(f"#days [data-day='{FAILING_DAY}'] td").all_text_contents()
    [(seconds,)] = query(
        root, f"select sum(productive_time) from gold.agg_agent_time_daily where kpi_date = '{FAILING_DAY}'"
    )
    assert_shows(" ".join([*day[:2], day[-1]]), *query(root, daily)[0], seconds / 3600)

    waiting = [
        numbers(cell["text"].removeprefix(cell["label"]).replace(cell["channel"], ""))
        for cell in cells(page, "#ages tbody tr")
    ]
    assert sum(row[0] for row in waiting) == gold["(All)", "(All)", "backlog"].metric_value > 0
    assert all(row[0] == sum(row[1:4]) for row in waiting)
    billed = dict(
        query(root, f"select eid, sum(billable_time) from gold.agg_agent_time_daily where {IN_WEEK} group by eid")
    )
    for cell in cells(page, "#hours td[data-metric=billable_hours]"):
        assert_shows(cell["text"], billed.pop(cell["subject"]) / 3600)
    assert billed == {}


def test_first_response_is_given_by_channel_and_never_over_all(page):
    assert all(
        cell["label"] in ("Chat", "Email", "Phone", "SMS") for cell in cells(page, "[data-metric=first_response]")
    )


def test_pass_rates_by_question_are_those_of_the_answers_for_everyone_each_team_and_each_agent(root, page):
    answers = rows(
        root,
        f"select answers.*, team_lead from gold.fct_qa_answers as answers "
        f"inner join gold.agg_agent_daily using (kpi_date, eid) where {IN_WEEK}",
    )

    def passed(question, belongs):
        scores = [row.score for row in answers if row.question == question and belongs(row)]
        return Decimal(100 * scores.count(1)) / len(scores), scores.count(1), len(scores)

    labels = page.eval_on_selector_all(".questions td[data-label]", "cells => cells.map(cell => cell.dataset.label)")
    for cell, team in zip(cells(page, ".questions td[data-label]"), labels, strict=True):
        assert_shows(
            cell["text"], *passed(cell["question"], lambda row, team=team: team in ("Everyone", row.team_lead))
        )
    assert len(set(labels)) > 2
    for cell in cells(page, ".detail .questions tr"):
        assert cell["question"] == "Greeting"
        assert_shows(cell["text"], *passed("Greeting", lambda row, cell=cell: row.eid == cell["subject"]))


def test_both_forms_say_what_qa_would_be_without_its_adjustments_and_only_ours_says_whose(built, ours, page):
    root, (excluded, rescored, _) = built
    [now] = view(root, "rpt_scorecard", FAILING_WEEK, f"{OVERALL} and metric = 'qa'")
    without = (now.total + Decimal(excluded["Score"]) + Decimal(rescored["Score"]) - 12) / (now.record_count + 1)
    theirs = read_week(tenant_of(root), FAILING_WEEK, True)
    for figures in (ours, theirs):
        assert_shows(told(figures, "quality")[0], 3, without, now.metric_value)
    assert_shows(page.text_content("#effects [data-metric=qa]"), 3, now.record_count + 1, now.metric_value, without)
    first, other = (page.text_content(f"[data-subject={eid}] .adjustments") for eid in ("WBP-001", "WBP-003"))
    for said in ("was left out", f"from {rescored['Score']} to 12", "moved to another agent", contract.REASON):
        assert said in first
    assert "moved here from another agent" in other
    assert contract.COMMENT in page.locator(".records q").all_text_contents()

    text, people = page_of(theirs), rows(root, "select * from gold.dim_agent")
    private = [contract.APPROVER, "Upheld", "never came", "/customer/", "disputes.csv", "Lead "]
    private += [value for person in people for value in vars(person).values() if value]
    assert [value for value in private if value in text] == []
    assert 'id="effects"' in text
    assert "Greeting" in text


def test_an_agent_who_moved_is_under_both_leads_and_a_team_has_only_its_own_days(root, ours, page):
    page.fill("#people [data-search]", NEW_LEAD)
    [found] = page.locator(".agents > tbody:visible > tr > th").all_inner_texts()
    assert MOVER in found
    assert found.count("Lead ") == found.count(" Mar)") == 2
    assert "Agent 002" in page.text_content(f"[data-kind=team] [data-subject='{NEW_LEAD}'] th")
    [agent] = read_agents(tenant_of(root), Selection(Period("week", FAILING_WEEK), team_lead=NEW_LEAD), ours.metrics)
    sql = f"select sum(contact_count) from gold.agg_agent_daily where team_lead = '{NEW_LEAD}' and {IN_WEEK}"
    assert [(agent.totals["contacts"].metric_value,)] == query(root, sql)
    assert min(row.kpi_date for records in agent.records for row in records.rows) > FAILING_DAY


def test_the_fix_list_goes_from_the_bottom_up_with_each_rows_day_agent_and_remedy(root, page):
    listed = {}
    for name in ("qa", "csat"):
        found = cells(page, f"#fixes [data-file$='/{name}.csv'] tbody tr")
        last = len(read_csv(root / f"sources/wbp/{name}.csv")) + 1
        assert [int(cell["label"]) for cell in found] == sorted((int(cell["label"]) for cell in found), reverse=True)
        listed |= {(name, last - int(cell["label"])): cell["text"] for cell in found}
    assert f"See row {last - 1}." in listed["csat", 0]
    assert "10 Mar 2062 · Agent" in listed["qa", 1]
    # This one is from the week before.
    assert 'score is "good"' in listed["qa", 0]
    gold = rows(root, "select * from gold.rpt_fix_list where source_file like '%/qa.csv'")
    assert Counter(any(row.fix[1:] in text for text in listed.values()) for row in gold) == {True: len(gold)}


def test_an_erasure_takes_customers_links_and_comments_out_of_a_filed_page_and_leaves_its_figures(root, page):
    tenant = tenant_of(root)
    (pages_folder(tenant) / "teams").mkdir(parents=True)
    filed = shutil.copy(root / "page.html", pages_folder(tenant) / "teams/lead.html")
    before = filed.read_text("utf-8")
    remove_customers(tenant)
    after = filed.read_text("utf-8")
    for text in ("/customer/", "never came"):
        assert text in before
        assert text not in after
    assert after.count('class="score"') == before.count('class="score"')

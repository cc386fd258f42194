"""The asset, its schedule and its digest, against the Slack stand-in."""

import shutil
from datetime import date, datetime
from zoneinfo import ZoneInfo

import dagster as dg
import pytest

from xo_data_dagster.config.home import Home
from xo_data_dagster.orchestration.assets.review import review_definitions
from xo_data_dagster.orchestration.instance import open_instance
from xo_data_dagster.orchestration.monitoring.sensors import alerts
from xo_data_dagster.review.digest import digest
from xo_data_dagster.review.period import Period
from xo_data_dagster.review.teams.writing import write_page
from xo_data_dagster.review.writing import write_review
from xo_data_dagster_tests.homes import query, tenant_of
from xo_data_dagster_tests.live import ZONE, set_client, vendors_of
from xo_data_dagster_tests.review.weeks import SLOW_WEEK, SURGE_WEEK, SURGING_TOPIC

pytestmark = pytest.mark.xdist_group("review")


def launch(root, code, monday):
    job = review_definitions(tenant_of(root, code)).resolve_job_def(f"{code}_review")
    with open_instance(root) as instance:
        result = job.execute_in_process(instance=instance, partition_key=monday, raise_on_error=False)
        alerts(Home.load(root), instance, print)
    return result


def test_a_sprout_clients_review_is_written_in_both_forms_and_told_in_its_channel(built_sprout, tmp_path):
    with vendors_of(shutil.copytree(built_sprout.root, tmp_path / "home")) as vendors:
        assert launch(vendors.root, "cnd", "2026-03-02").success

    [(replies,)] = query(vendors.root, "select count(*) from gold.fct_replies where kpi_date < '2026-03-09'", "cnd")
    [message] = vendors.slack.messages
    assert message.channel == "#cnd"
    assert f"7 March. Data is complete for 2 of this week's 7 days.\nContacts {replies} " in message.text
    ours, theirs = (
        (vendors.root / f"reviews/cnd/2026-03-02{form}.html").read_text("utf-8") for form in ("", "-client")
    )
    assert "First response" in theirs
    assert "Digital Access" in theirs
    for lacking in ("AHT", "work session", "survey", "CSAT", "Abandonment"):
        assert lacking not in ours.partition("<body>")[2]
    agents = ours.partition('class="stack agents"')[2].partition("</thead>")[0]
    assert "Contacts" in agents
    assert "First response" in agents
    assert "Bad link" not in ours
    assert '<th scope="row">(None)' not in ours.partition('class="stack agents"')[2]


def test_a_sprout_clients_team_page_says_nothing_of_what_it_lacks(built_sprout, tmp_path):
    week = Period.holding("week", date(2026, 3, 2))
    _, path = write_page(tenant_of(built_sprout.root, "cnd"), "team", "Lead 1", week, tmp_path / "team.html")
    body = path.read_text("utf-8").partition("<body>")[2].lower()
    assert "first response" in body
    assert [word for word in ("survey", "auto-fail", "work session") if word in body] == []


def test_a_failed_review_alerts_in_its_clients_channel(vendors):
    assert not launch(vendors.root, "wbp", "2026-03-02").success
    [message] = vendors.slack.messages
    assert message.channel == "#wbp"
    assert "The weekly review for 2026-03-02 failed" in message.text
    assert "does not exist yet" in message.text


@pytest.mark.parametrize(
    ("settings", "cron"), [({}, "0 7 * * 1"), ({"review": "9:30", "enabled": False}, "30 9 * * 1")]
)
def test_mondays_schedule_asks_for_the_week_just_ended(vendors, settings, cron):
    set_client(vendors.root, "wbp", "schedule", **settings)
    definitions = review_definitions(tenant_of(vendors.root))
    schedule = definitions.resolve_schedule_def("wbp_weekly_review")
    assert (schedule.cron_schedule, schedule.execution_timezone) == (cron, ZONE)
    assert schedule.default_status.value == ("STOPPED" if settings else "RUNNING")
    for day, weeks in ((2, []), (9, ["2026-03-02"]), (16, ["2026-03-09"])):
        at = datetime(2026, 3, day, 7, tzinfo=ZoneInfo(ZONE))
        context = dg.build_schedule_context(
            scheduled_execution_time=at, repository_def=definitions.get_repository_def()
        )
        assert [request.partition_key for request in schedule.evaluate_tick(context).run_requests] == weeks


def test_the_digest_names_nobody_and_a_topic_cannot_notify(planted, tmp_path):
    slow, surge = (
        write_review(tenant_of(planted), week, out=tmp_path / "page.html") for week in (SLOW_WEEK, SURGE_WEEK)
    )
    assert "1 agent did worse" in digest(slow, "test", "wbp")
    assert "005" not in digest(slow, "test", "wbp").partition("Page:")[0]
    for part in surge.figures.changes:
        part.topic_name = part.topic_name.replace(SURGING_TOPIC, "<!channel>")
    assert "&lt;!channel&gt; went from" in digest(surge, "test", "wbp")

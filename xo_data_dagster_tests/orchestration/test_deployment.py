"""One real daemon and webserver, for what needs them. The tests follow one another on the same home."""

import os
import re
import shutil
from contextlib import ExitStack
from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo

import dagster as dg
import pytest
from playwright.sync_api import expect, sync_playwright

from xo_data_dagster.config.home import Home
from xo_data_dagster.orchestration.graph import build_definitions
from xo_data_dagster.readers.source import Window
from xo_data_dagster_tests.homes import query, read_csv, run_pipeline, tables, tenant_of, wait_until, write_csv, xo_data
from xo_data_dagster_tests.live import ZONE, backdate, days_ago, set_client, simulate, vendors_of
from xo_data_dagster_tests.orchestration.daemon import LOCATION, deployed
from xo_data_dagster_tests.processes import started_command_line

pytestmark = [pytest.mark.deployment, pytest.mark.xdist_group("deployment")]

HISTORY = Window(days_ago(26), days_ago(1))
BACKFILLED = Window(days_ago(23), days_ago(10))
NOON = datetime.combine(BACKFILLED.last_day, time(12), ZoneInfo(ZONE))


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    return tmp_path_factory.mktemp("deployed") / "home"


@pytest.fixture(scope="module")
def truth(root):
    return simulate(root, HISTORY.first_day, len(HISTORY.days()), contacts=40, replies=5)["wbp"].truth


@pytest.fixture(scope="module")
def vendors(root, truth):
    # The partner stopped filling in its sheet.
    partner = root / "sources/wbp/qa_partner.csv"
    write_csv(partner, [row for row in read_csv(partner) if row["Date"] < str(days_ago(8))])
    with vendors_of(root) as started:
        set_client(root, "wbp", "schedule", enabled=False)
        set_client(root, "wbp", "freshness", quiet_days={"qa_partner": 5})
        yield started


@pytest.fixture(scope="module")
def release_cnd(vendors):
    """cnd's runs wait at its lock until this is called."""
    with ExitStack() as held:
        held.enter_context(tenant_of(vendors.root, "cnd").lock())
        yield held.close


@pytest.fixture(scope="module")
def deployment(vendors, release_cnd):
    # With the project parsed beforehand, the daemon is up in time.
    build_definitions(Home.load(vendors.root))
    # A real minute comes round while the browser is at work.
    soon = datetime.now(ZoneInfo(ZONE)) + timedelta(seconds=120)
    set_client(vendors.root, "cnd", "schedule", daily=f"{soon:%H:%M}", catch_up=False)
    with deployed(vendors.root, sensor_seconds=10) as started:
        yield started


@pytest.fixture
def said(vendors, deployment):
    """What Slack has accepted since the test began, once the sensor has had the chance to repeat itself."""
    before = len(vendors.slack.messages)

    def messages(containing):
        wait_until(lambda: any(containing in message.text for message in vendors.slack.messages[before:]))
        deployment.wait_for_tick()
        return vendors.slack.messages[before:]

    return messages


@pytest.fixture
def at_noon(root, vendors):
    """Gladly has only the morning of the last backfilled day, and what lands meanwhile was read at that noon."""
    sessions = root / f"sources/wbp/gladly/work_sessions/{NOON.date()}.csv"
    whole_day = read_csv(sessions)
    morning = [row for row in whole_day if datetime.fromisoformat(row["contact_session_ended_at"]) < NOON]
    assert 0 < len(morning) < len(whole_day)
    write_csv(sessions, morning)
    yield
    backdate(root, NOON, "wbp")
    write_csv(sessions, whole_day)


@pytest.fixture
def page():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if chromium is None and "CI" not in os.environ:
        pytest.skip("needs chromium on the PATH")
    with sync_playwright() as playwright:
        quiet = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
        opened = playwright.chromium.launch(executable_path=chromium, args=quiet).new_page()
        opened.route(lambda url: "//127.0.0.1:" not in url, lambda route: route.abort())
        opened.set_default_timeout(120_000)
        yield opened


def test_a_browser_backfills_materializes_and_reads_a_check_whose_warning_is_one_alert(
    root, at_noon, page, deployment, said
):
    page.goto(f"{deployment.url}/assets/core/gold/dim_core_roster")
    page.get_by_role("button", name="Materialize").click()
    page.get_by_role("button", name="Confirm").click()
    succeeded = dg.RunsFilter(job_name="__ASSET_JOB", statuses=[dg.DagsterRunStatus.SUCCESS])
    wait_until(lambda: deployment.instance.get_runs(succeeded))
    assert deployment.instance.get_latest_materialization_event(dg.AssetKey(["core", "gold", "dim_core_roster"]))
    days = list(map(str, BACKFILLED.days()))
    page.goto(f"{deployment.url}/locations/{LOCATION}/jobs/wbp_refresh")
    page.get_by_role("button", name="Materialize all").click()
    days_field = page.get_by_role("dialog").locator("input[type=text]").first
    days_field.fill(f"[{days[0]}...{days[-1]}]")
    days_field.press("Enter")
    page.get_by_role("button", name="Launch backfill").click()

    [run] = deployment.finished_runs("wbp", 1)
    assert run.is_success
    marked = deployment.instance.get_materialized_partitions(dg.AssetKey(["wbp", "bronze", "gladly_work_sessions"]))
    assert sorted(marked) == days
    planned, made = (
        {entry.dagster_event.asset_key for entry in deployment.instance.all_logs(run.run_id, of_type=kind)}
        for kind in (dg.DagsterEventType.ASSET_MATERIALIZATION_PLANNED, dg.DagsterEventType.ASSET_MATERIALIZATION)
    )
    assert planned == made

    totals = "select sum(weekly_join_extra_count), sum(weekly_join_matched_count) from gold.rpt_csat_match_daily"
    [(extra, matched)] = query(root, totals)
    page.goto(f"{deployment.url}/assets/wbp/gold/fct_wbp_csat?view=checks")
    figures = re.compile(rf"weekly_join_extra_count\s*{extra}\s*weekly_join_matched_count\s*{matched}\s*worst_cases")
    expect(page.locator("body")).to_contain_text(figures, timeout=120_000)

    messages = said("csat_inflation")
    for cause in ("csat_inflation", "the qa_partner sheet has gone quiet"):
        assert [message.channel for message in messages if cause in message.text] == ["#wbp"]
    # That asset's first check is another, and the UI is not on its usual port.
    [link] = re.findall(r"<(\S+gsheet_qa_partner\S+)\|", "\n".join(message.text for message in messages))
    page.goto(link)
    expect(page.locator("body")).to_contain_text(re.compile(r"quiet_days\s*\d+"), timeout=120_000)
    status = xo_data(root, "status").stdout
    assert re.search(r"wbp +no day yet +\S+ \S+ E[SD]T, success +fresh +\d", status)
    assert "daemon is not running" not in status


def test_a_scheduled_run_a_backfill_and_the_command_line_share_an_empty_warehouse(
    root, deployment, release_cnd, tmp_path
):
    wait_until(lambda: deployment.runs("cnd"))
    deployment.backfill("cnd", HISTORY.days())
    with started_command_line(root, "run", "--client", "cnd", "--from", HISTORY.first_day) as (process, [stdout, _]):
        serial = shutil.copytree(root / "clients", tmp_path / "serial/clients").parent
        shutil.copy(root / "platform.yaml", serial)
        run_pipeline(serial, "cnd")
        wait_until(lambda: len(deployment.runs("cnd")) == 3 and "Waiting for another run" in stdout.read_text())
        release_cnd()
        together = deployment.finished_runs("cnd", 3)
        process.join()

    assert (process.exitcode, [run.is_success for run in together]) == (0, [True] * 3)
    launchers = [{"dagster/schedule_name", "dagster/backfill"} & set(run.tags) for run in together]
    assert sorted(map(sorted, launchers)) == [[], ["dagster/backfill"], ["dagster/schedule_name"]]
    provenance = ("read_at", "source_file", "source_row", "row_key", "is_complete", "is_final")
    assert tables(root, code="cnd", ignoring=provenance) == tables(serial, code="cnd", ignoring=provenance)


def test_a_broken_file_is_one_alert_and_the_other_clients_gaps_still_fill_themselves(root, truth, deployment, said):
    (root / "clients/cnd.yaml").write_text("name: [")
    deployment.graphql(
        "mutation($name: String!) { reloadRepositoryLocation(repositoryLocationName: $name) { __typename } }",
        name=LOCATION,
    )
    [repository] = deployment.graphql(
        "{ repositoriesOrError { ... on RepositoryConnection { nodes { jobs { name } } } } }"
    )["repositoriesOrError"]["nodes"]
    assert {job["name"] for job in repository["jobs"]} == {"__ASSET_JOB", "core_refresh", "wbp_refresh", "wbp_review"}
    before = len(deployment.runs("wbp"))
    deployment.start_sensor("wbp_catch_up")

    caught_up = deployment.finished_runs("wbp", before + 1)[0]
    assert (caught_up.is_success, caught_up.tags["dagster/sensor_name"]) == (True, "wbp_catch_up")
    found = query(root, "select kpi_date, eid, contact_count from gold.agg_agent_daily where contact_count > 0")
    counted = {key: day.contact_count for key, day in truth.agent_days.items() if day.contact_count}
    assert {row[:2]: row[2] for row in found} == counted
    [message] = [message for message in said("settings cannot be read") if "settings cannot be read" in message.text]
    assert (message.channel, "cnd.yaml, line" in message.text) == ("#platform", True)


@pytest.mark.parametrize("sensor", ["alerts", "freshness", "watchdog"])
def test_the_platforms_sensors_run_unasked(deployment, sensor):
    wait_until(lambda: any(tick.skip_reason for tick in deployment.ticks(sensor)))

"""All clients on one page, and the teams' pages in each day's run."""

import shutil

import dagster as dg
import pytest

from xo_data_dagster.alerts.state import AlertState
from xo_data_dagster.config.home import Home
from xo_data_dagster.orchestration.graph import build_definitions
from xo_data_dagster.orchestration.monitoring.run_problems import read_finished_runs
from xo_data_dagster_tests.homes import query, xo_data_here
from xo_data_dagster_tests.review.browsing import assert_shows, cells, opened

PAGES, GOLD = dg.AssetKey(["wbp", "review", "team_pages"]), dg.AssetKey(["wbp", "gold", "dim_wbp_agent"])


def test_each_client_has_golds_figures_and_one_that_cannot_be_read_says_so(browser, home, tmp_path):
    for code in ("bad", "new"):
        (home / f"clients/{code}.yaml").write_text(f"name: {code}\ntimezone: UTC\nstart_date: 2026-03-02")
    (home / "warehouse/BAD_DB.duckdb").write_text("damaged")
    (home / "clients/odd.yaml").write_text("name: [")
    before, out = set(home.rglob("*")), tmp_path / "all.html"
    ran = xo_data_here(home, "review", "--all-clients", "--month", "2026-03", "--out", out)
    assert set(home.rglob("*")) == before
    assert not [word for word in ("Agent 0", "WBP-", "Lead ", "/customer/") if word in out.read_text("utf-8")]
    with opened(browser, out) as page:
        data = {cell["subject"]: cell["text"] for cell in cells(page, "td.data")}
        shown = {(cell["subject"], cell["metric"]): cell["text"] for cell in cells(page, "#clients [data-metric]")}
        charted = {tile["metric"] for tile in cells(page, '[data-client="kiw"] .tile:has(svg)')}
        assert charted >= {metric for code, metric in shown if code == "kiw"} > {"contacts"}
    for code in ("bad", "new", "odd"):
        assert data[code] == "Could not be read"
        assert f"{code} could not be read" in ran.output
    for code in ("wbp", "kiw"):
        month = "period = 'month' and period_start_date = '2026-03-01'"
        [(complete,)] = query(home, f"select complete_day_count from gold.dim_period where {month}", code)
        assert data[code].startswith(f"{complete} of 30 days complete")
        sql = f"""select metric, metric_value, target, meets_target from gold.rpt_scorecard
            where {month} and channel = '(All)' and line_of_business = '(All)'
                and (target is not null or metric = 'contacts')"""
        for metric, *values, meets in query(home, sql, code):
            assert_shows(shown[code, metric], *(value * (100 if metric == "fcr" else 1) for value in values if value))
            assert ("Meets" in shown[code, metric], "Misses" in shown[code, metric]) == (meets is True, meets is False)


@pytest.mark.parametrize(
    "options", [[], ["--all-clients", "--client", "wbp"], ["--client", "wbp", "--team", "Lead 1", "--for-client"]]
)
def test_options_for_different_pages_are_refused(tmp_path, options):
    assert "Give " in xo_data_here(tmp_path, "review", *options, status=2).output


def test_a_run_files_the_teams_pages_as_an_asset(built):
    with dg.DagsterInstance.from_config(str(built.root / "dagster")) as instance:
        files = instance.get_latest_materialization_event(PAGES).asset_materialization.metadata["pages"].value
    assert set(files) == {"Lead 1", "Lead 2"}
    assert "Agent 001" in (built.root / "reviews/wbp/teams" / files["Lead 1"]).read_text("utf-8")


def test_pages_that_cannot_be_written_alert_and_leave_gold_materialized(home):
    shutil.rmtree(home / "reviews")
    (home / "reviews").touch()
    job, instance = build_definitions(Home.load(home)).resolve_job_def("wbp_refresh"), dg.DagsterInstance.ephemeral()
    result = job.execute_in_process(asset_selection=[PAGES, GOLD], instance=instance, raise_on_error=False)
    materialized = {event.asset_key for event in result.get_asset_materialization_events()}
    assert (GOLD in materialized, PAGES in materialized) == (True, False)
    read_finished_runs(Home.load(home), instance, state := AlertState())
    errors = [alert.problem.title for alert in state.open_alerts("wbp") if alert.problem.level == "error"]
    assert errors == ["the teams' pages were not written"]

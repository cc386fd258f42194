"""What Dagster shows after runs that overlap, and after a backfill. A run's outcome is given, so nothing is built."""

from datetime import date
from types import SimpleNamespace

import dagster as dg
import pytest

from xo_data_dagster.orchestration.assets.reporting import Reporting
from xo_data_dagster.orchestration.assets.specs import ALL_ROWS_LOADED, Specs
from xo_data_dagster.orchestration.tags import BACKFILL_TAG
from xo_data_dagster.readers.source import Window
from xo_data_dagster.run.custom.outcome import CustomOutcome
from xo_data_dagster.run.load.loading import FeedLoad
from xo_data_dagster.run.outcome import Outcome
from xo_data_dagster.run.publish.holdings import Day, Holding
from xo_data_dagster.run.published import Published
from xo_data_dagster.vendors.journal.feeds import FIGURES
from xo_data_dagster_tests.homes import tenant_of
from xo_data_dagster_tests.vendors.small_home import calls, small_home

IN_BACKFILL = {BACKFILL_TAG: "backfill"}
OURS = dg.AssetCheckKey(dg.AssetKey(["wbp", "bronze", FIGURES.table]), ALL_ROWS_LOADED)
USERS = dg.AssetCheckKey(dg.AssetKey(["wbp", "tables", "rates"]), "values_are_readable")


@pytest.fixture
def specs(tmp_path):
    rates = {"rates": {"file": "rates.csv", "columns": {"rate": "number"}}}
    return Specs(tenant_of(small_home(tmp_path / "home", **calls(), tables=rates)))


@pytest.fixture
def instance():
    with dg.DagsterInstance.ephemeral() as made:
        yield made


def outcome_with(rows):
    """Both checks say how many rows the run saw."""
    rates = SimpleNamespace(row_count=rows, inputs="", warning=f"{rows} rows")
    return Outcome(
        "wbp",
        loads={FIGURES: FeedLoad(1, rows, rows)},
        published=Published(""),
        custom=CustomOutcome({"tables.rates": rates}),
    )


def run(instance, specs, checks, outcome, meanwhile=lambda: None, asked=None, name="assets", tags=IN_BACKFILL):
    """It selects these checks, and their tables."""

    @dg.multi_asset(
        specs=[dg.AssetSpec(key, skippable=True) for key in ("other", *(check.asset_key for check in checks))],
        check_specs=[dg.AssetCheckSpec(check.name, asset=check.asset_key) for check in checks],
        can_subset=True,
    )
    def step(context):
        meanwhile()
        yield from Reporting(context, specs, asked).events(outcome)

    job = dg.Definitions([step], jobs=[dg.define_asset_job(name)]).resolve_job_def(name)
    selection = [dg.AssetKey("other"), *(check.asset_key for check in checks)]
    return job.execute_in_process(instance=instance, tags=tags, asset_selection=selection)


def shown(instance, check):
    return instance.get_latest_asset_check_evaluation_record(check)


@pytest.mark.parametrize("check", [OURS, USERS])
def test_a_run_leaves_a_check_to_the_run_that_is_waiting_for_it(instance, specs, check):
    last = run(instance, specs, [check], outcome_with(22), lambda: run(instance, specs, [], outcome_with(11)))
    assert shown(instance, check).run_id == last.run_id
    assert "22 rows" in shown(instance, check).evaluation.description


@pytest.mark.parametrize("check", [OURS, USERS])
def test_a_run_launched_while_another_was_reporting_still_has_the_last_word(instance, specs, check, monkeypatch):
    def earlier_run_that_asked_too_soon():
        with monkeypatch.context() as patch:
            patch.setattr(Reporting, "_planned_by_other_runs", lambda _: set())
            run(instance, specs, [], outcome_with(11))
        assert "11 rows" in shown(instance, check).evaluation.description

    run(instance, specs, [check], outcome_with(22), earlier_run_that_asked_too_soon)
    assert "22 rows" in shown(instance, check).evaluation.description


@pytest.mark.parametrize(
    ("name", "tags", "marked"),
    [("assets", IN_BACKFILL, {"2026-03-03", "2026-03-04"}), ("wbp_refresh", IN_BACKFILL, set()), ("assets", {}, set())],
)
def test_only_a_backfill_of_assets_marks_the_days_that_no_file_reaches(instance, specs, name, tags, marked):
    [feed], day = specs.tenant.sources, date(2026, 3, 2)
    outcome = Outcome("wbp", tried={feed}, holdings={feed: Holding(5, 5, 1, day, {day: Day(5, 1, True)})})
    result = run(instance, specs, [], outcome, asked=Window(day, date(2026, 3, 4)), name=name, tags=tags)
    made = [event.materialization for event in result.get_asset_materialization_events()]
    assert {each.partition for each in made if each.metadata["dagster/partition_row_count"].value == 0} == marked

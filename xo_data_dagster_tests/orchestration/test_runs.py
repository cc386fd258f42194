import dagster as dg
import duckdb

from xo_data_dagster.config.home import Home
from xo_data_dagster.orchestration.graph import build_definitions
from xo_data_dagster.orchestration.instance import open_instance
from xo_data_dagster_tests.homes import edit_text, query, tables
from xo_data_dagster_tests.live import rewrite_manifest

key = dg.AssetKey.from_user_string


def launch(root, selection=None, **options):
    job = build_definitions(Home.load(root)).resolve_job_def("wbp_refresh")
    with open_instance(root) as instance:
        return job.execute_in_process(instance=instance, asset_selection=selection, raise_on_error=False, **options)


def materialized(result):
    return {event.asset_key.to_user_string() for event in result.get_asset_materialization_events()}


def failed_checks(result):
    evaluations = result.get_asset_check_evaluations()
    return {check.check_name for check in evaluations if not check.passed and check.severity.value == "ERROR"}


def test_a_first_run_builds_the_roster_too_and_a_feed_that_a_client_lacks_reads_as_empty(built, unbuilt_home):
    edit_text(unbuilt_home / "clients/wbp.yaml", "  csat: {file: sources/wbp/csat.csv}\n", "")
    result = launch(unbuilt_home, partition_key="2026-03-02")
    assert result.success
    assert {"core/silver/roster", "wbp/gold/rpt_wbp_agent_dashboard"} <= materialized(result)
    assert query(unbuilt_home, "select sum(csat_count), max(avg_csat) from gold.agg_agent_daily") == [(0, None)]
    assert set(tables(unbuilt_home)) == set(tables(built.root))


def test_the_selection_says_which_feeds_are_read_and_every_model_is_built_even_a_removed_vendors(built, home):
    edit_text(home / "clients/wbp.yaml", "gladly: {folder: sources/wbp/gladly}\n", "")
    edit_text(home / "sources/wbp/targets.csv", "qa,90", "qa,77")
    (home / "sources/wbp/qa.csv").unlink()
    result = launch(home, [key("wbp/bronze/gsheet_targets"), key("wbp/gold/fct_wbp_csat")])
    assert result.success
    assert {"wbp/bronze/gsheet_targets", "wbp/gold/fct_wbp_csat", "wbp/gold/dim_wbp_target"} <= materialized(result)
    assert "wbp/bronze/gsheet_qa" not in materialized(result)
    # Silver's other models have no new batch, and are counted and checked all the same.
    assert "wbp/silver/qa" in materialized(result)
    assert not build_definitions(Home.load(home)).resolve_asset_graph().has(key("wbp/intermediate/int_holds"))
    assert tables(home)["fct_wbp_work_sessions"] == tables(built.root)["fct_wbp_work_sessions"]
    declared = build_definitions(Home.load(built.root)).resolve_asset_graph().asset_check_keys
    with open_instance(home) as instance:
        logged = instance.all_logs(result.run_id, of_type=dg.DagsterEventType.ASSET_CHECK_EVALUATION)
    assert {entry.dagster_event.event_specific_data.asset_check_key for entry in logged} >= {
        check for check in declared if check.asset_key.path[0] == "wbp" and check.asset_key.path[1] != "bronze"
    }
    assert query(home, "select distinct qa_target from gold.rpt_agent_dashboard") == [(77,)]


def test_a_failed_blocking_check_leaves_the_previous_gold(built, home):
    with duckdb.connect(home / "warehouse/WBP_DB.duckdb") as shell:
        shell.execute("insert into silver.qa select * from silver.qa limit 1")
    edit_text(home / "sources/wbp/targets.csv", "qa,90", "qa,77")
    result = launch(home, partition_key="2026-03-11")
    assert (result.success, materialized(result)) == (False, set())
    assert "qa_grain" in failed_checks(result)
    assert tables(home) == tables(built.root)


def test_the_bronze_check_fails_when_a_manifest_promises_other_rows(home):
    (home / "warehouse/WBP_DB.duckdb").unlink()
    rewrite_manifest(
        home, home / "landing/wbp/targets/000001/manifest.json", lambda fields: fields["parts"][0].update(rows=6)
    )
    result = launch(home, [key("wbp/bronze/gsheet_qa"), key("wbp/bronze/gsheet_targets")])
    assert (result.success, failed_checks(result)) == (False, {"all_rows_loaded"})
    assert not (home / "warehouse/WBP_DB.duckdb").exists()

import dagster as dg
import duckdb

from xo_data_dagster.config.home import Home
from xo_data_dagster.orchestration.graph import build_definitions
from xo_data_dagster.orchestration.instance import open_instance
from xo_data_dagster_tests.homes import edit_text, query, rows_of, tables
from xo_data_dagster_tests.live import rewrite_manifest

key = dg.AssetKey.from_user_string


def launch(root, selection=None, **options):
    job = build_definitions(Home.load(root)).resolve_job_def("wbp_refresh")
    with open_instance(root) as instance:
        return job.execute_in_process(instance=instance, asset_selection=selection, raise_on_error=False, **options)


def materialized(result):
    return {event.asset_key.to_user_string() for event in result.get_asset_materialization_events()}


def metadata_of(result, asset):
    [event] = [event for event in result.get_asset_materialization_events() if event.asset_key == key(asset)]
    return {name: value.value for name, value in event.materialization.metadata.items()}


def repeat_a_row_in_silver(root):
    with duckdb.connect(root / "warehouse/WBP_DB.duckdb") as shell:
        shell.execute("insert into silver.qa select * from silver.qa limit 1")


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
    assert rows_of(home, "gold.fct_work_sessions") == rows_of(built.root, "gold.fct_work_sessions")
    declared = build_definitions(Home.load(built.root)).resolve_asset_graph().asset_check_keys
    with open_instance(home) as instance:
        logged = instance.all_logs(result.run_id, of_type=dg.DagsterEventType.ASSET_CHECK_EVALUATION)
    assert {entry.dagster_event.event_specific_data.asset_check_key for entry in logged} >= {
        check for check in declared if check.asset_key.path[0] == "wbp" and check.asset_key.path[1] != "bronze"
    }
    assert query(home, "select distinct qa_target from gold.rpt_agent_dashboard") == [(77,)]
    shown = metadata_of(result, "wbp/gold/fct_wbp_csat")
    assert (shown["sources_read"], "csat" in shown["sources_not_read"].split(", ")) == ("targets", True)
    assert metadata_of(result, "wbp/bronze/gsheet_targets") == {"dagster/row_count": 5, "new_rows": 1}


def test_a_failed_blocking_check_leaves_the_previous_gold(home):
    repeat_a_row_in_silver(home)
    published = (home / "warehouse/WBP_DB.duckdb").read_bytes()
    edit_text(home / "sources/wbp/targets.csv", "qa,90", "qa,77")
    result = launch(home, partition_key="2026-03-11")
    assert (result.success, materialized(result)) == (False, set())
    assert "qa_grain" in failed_checks(result)
    assert (home / "warehouse/WBP_DB.duckdb").read_bytes() == published


def test_with_nothing_new_the_blocking_checks_run_on_the_published_database(home):
    repeat_a_row_in_silver(home)
    with duckdb.connect(home / "warehouse/WBP_DB.duckdb") as shell:
        shell.execute("delete from bronze.gsheet_targets")
    result = launch(home, [key("wbp/silver/qa"), key("wbp/bronze/gsheet_targets")])
    assert (result.success, failed_checks(result)) == (False, {"qa_grain", "all_rows_loaded"})


def test_tables_that_a_failed_run_left_red_are_cleared_by_any_run_that_finds_them_up_to_date(home):
    gold, sheet = key("wbp/gold/fct_wbp_csat"), key("wbp/bronze/gsheet_qa")
    database = home / "warehouse/WBP_DB.duckdb"
    away = database.rename(home / "away")
    database.write_text("damaged")
    assert not launch(home, [gold]).success
    away.replace(database)
    result = launch(home, [sheet])
    assert materialized(result) == {gold.to_user_string(), sheet.to_user_string()}
    assert metadata_of(result, gold.to_user_string())["status"].startswith("Up to date")
    assert "csat_inflation" in {check.check_name for check in result.get_asset_check_evaluations()}


def test_the_launchpad_can_ask_for_a_rebuild_which_shows_progress_and_takes_no_old_batch_for_news(home):
    options = {"ops": {"refresh_wbp": {"config": {"rebuild": True}}}}
    awaited = dg.AssetCheckKey(key("wbp/gold/fct_wbp_csat"), "csat_loss")
    with open_instance(home) as instance:
        instance.add_run(dg.DagsterRun("waiting", asset_check_selection={awaited}, status=dg.DagsterRunStatus.STARTING))
    result = launch(home, [key("wbp/silver/qa")], run_config=options)
    # The waiting run will report that one.
    evaluated = {check.check_name for check in result.get_asset_check_evaluations()}
    assert evaluated & {"csat_loss", "csat_inflation"} == {"csat_inflation"}
    assert metadata_of(result, "wbp/silver/qa")["status"].startswith("Built")
    assert query(home, "select feed from control.batches where is_new and feed <> 'figures'") == []
    with open_instance(home) as instance:
        assert any(entry.user_message.startswith("Model 40 of ") for entry in instance.all_logs(result.run_id))


def test_the_bronze_check_fails_when_a_manifest_promises_other_rows(home):
    (home / "warehouse/WBP_DB.duckdb").unlink()
    rewrite_manifest(
        home, home / "landing/wbp/targets/000001/manifest.json", lambda fields: fields["parts"][0].update(rows=6)
    )
    result = launch(home, [key("wbp/bronze/gsheet_qa"), key("wbp/bronze/gsheet_targets")])
    assert (result.success, failed_checks(result)) == (False, {"all_rows_loaded"})
    assert not (home / "warehouse/WBP_DB.duckdb").exists()

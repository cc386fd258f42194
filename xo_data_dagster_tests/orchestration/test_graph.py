from collections import Counter
from datetime import datetime
from types import SimpleNamespace
from zoneinfo import ZoneInfo

import dagster as dg
import pytest

from xo_data_dagster.config.home import Home
from xo_data_dagster.orchestration.graph import build_definitions
from xo_data_dagster.run.dbt.manifest import DEVELOPMENT_TAG, manifest
from xo_data_dagster.run.dbt.relations import views_to_publish
from xo_data_dagster.vendors.catalog import VENDORS
from xo_data_dagster.vendors.gladly.feeds import REPORTS
from xo_data_dagster_tests.homes import FIRST_DAY, LAST_DAY, query, read_csv, tenant_of

key = dg.AssetKey.from_user_string


@pytest.fixture(scope="module")
def definitions(built):
    return build_definitions(Home.load(built.root))


@pytest.fixture(scope="module")
def instance(built):
    with dg.DagsterInstance.from_config(str(built.root / "dagster")) as opened:
        yield opened


@pytest.mark.parametrize("code", ["wbp", "core"])
def test_every_table_is_a_described_asset_with_its_columns_and_row_count(built, definitions, instance, code):
    graph = definitions.resolve_asset_graph()
    layers = "table_schema in ('bronze', 'silver', 'intermediate') or contains(table_name, '_' || $code || '_')"
    built_tables = query(
        built.root,
        f"select table_schema, table_name, table_type from information_schema.tables where {layers}".replace(
            "$code", f"'{code}'"
        ),
        code,
    )
    tenant = tenant_of(built.root, code)
    lacking = [feed for vendor in VENDORS for feed in vendor.silver_feeds if feed not in tenant.sources]
    hidden = {place for feed in lacking for place in (("bronze", feed.bronze_table), ("silver", feed.model))}
    built_tables = [row for row in built_tables if row[:2] not in hidden]
    assert {
        asset for asset in graph.materializable_asset_keys if asset.path[0] == code and asset.path[1] != "review"
    } == {dg.AssetKey([code, layer, table]) for layer, table, _ in built_tables}
    for layer, table, kind in built_tables:
        asset = graph.get(dg.AssetKey([code, layer, table]))
        columns = {column[0] for column in query(built.root, f"describe {layer}.{table}", code)}
        metadata = instance.get_latest_materialization_event(asset.key).asset_materialization.metadata
        assert asset.description
        assert asset.metadata["dagster/table_name"] == f"{code}_DB.{layer}.{table}".upper()
        shown = {column.name for column in getattr(asset.metadata.get("dagster/column_schema"), "columns", ())}
        # The canonical columns and the metrics are described where they are declared.
        assert shown == columns or (
            shown < columns and table.startswith(("stg_", "metric_", "int_metric", "int_topic"))
        )
        if kind != "VIEW" and layer != "bronze":
            assert [(metadata["dagster/row_count"].value,)] == query(
                built.root, f"select count(*) from {layer}.{table}", code
            )


def test_lineage_runs_from_the_sources_to_a_report_and_never_through_another_client(definitions):
    graph = definitions.resolve_asset_graph()
    upstream = dg.AssetSelection.assets(key("wbp/gold/rpt_wbp_metrics_topic_daily")).upstream()
    keys = upstream.resolve(graph)
    assert graph.get(key("wbp/bronze/gladly_conversations")).parent_keys == {key("wbp/source/gladly")}
    assert {
        key("wbp/bronze/gladly_conversations"),
        key("wbp/bronze/gsheet_csat"),
        key("core/bronze/gsheet_roster"),
    } <= keys
    assert {asset.path[0] for asset in keys} == {"wbp", "core"}


def test_a_client_has_no_staging_or_check_of_a_vendor_that_it_lacks(built, definitions):
    graph = definitions.resolve_asset_graph()
    shown = {asset.path[-1] for asset in graph.get_all_asset_keys() if asset.path[1] == "intermediate"}
    shown |= {check.name for check in graph.asset_check_keys}
    assert {"stg_gladly__topics", "stale_conversations"} <= shown
    assert not {"int_cases", "stg_sprout__topics", "int_contact_log_rows", "reused_log_ids"} & shown
    assert query(built.root, "select count(*) from gold.fct_cases") == [(0,)]


def test_only_the_dated_feeds_are_partitioned_and_by_the_clients_own_days(definitions):
    job = definitions.resolve_job_def("kiw_refresh")
    graph = definitions.resolve_asset_graph()
    partitioned = {asset.path[-1] for asset in job.asset_layer.executable_asset_keys if graph.get(asset).is_partitioned}
    assert partitioned == {feed.table for feed in REPORTS}
    assert job.partitions_def.get_last_partition_key() == str(datetime.now(ZoneInfo("Pacific/Auckland")).date())
    assert job.backfill_policy == dg.BackfillPolicy.single_run()


def test_a_range_is_one_run_that_marks_each_day_of_the_files_with_its_own_count(built, instance):
    assert len(instance.get_runs(dg.RunsFilter(job_name="wbp_refresh"))) == 1
    files = (built.root / "sources/wbp/gladly/conversations").iterdir()
    created = [row["Created At"] for row in {str(row): row for file in files for row in read_csv(file)}.values()]
    expected = Counter(
        str(datetime.fromisoformat(at).astimezone(ZoneInfo("America/New_York")).date()) for at in created
    )
    events = instance.fetch_materializations(key("wbp/bronze/gladly_conversations"), 100).records
    shown = {event.partition_key: event.asset_materialization.metadata for event in events}
    assert (min(shown), max(shown)) == (FIRST_DAY, LAST_DAY)
    assert {day: metadata["dagster/partition_row_count"].value for day, metadata in shown.items()} == expected
    assert shown[LAST_DAY]["dagster/row_count"].value == len(created)


def test_a_source_says_where_it_is_and_a_client_has_only_its_own_feeds(built, definitions, vendors):
    files, live = definitions.resolve_asset_graph(), build_definitions(Home.load(vendors.root)).resolve_asset_graph()
    assert files.get(key("wbp/source/qa_sheet")).metadata["file"].value == str(built.root / "sources/wbp/qa.csv")
    assert files.get(key("wbp/source/gladly")).metadata["folder of conversations"].value.endswith("/conversations")
    assert {name: value.value for name, value in live.get(key("cnd/source/qa_sheet")).metadata.items()} == {
        "sheet": "https://docs.google.com/spreadsheets/d/cnd",
        "tab": "qa",
    }
    assert live.get(key("cnd/source/sprout")).metadata["address"].value.startswith("http://127.0.0.1:")
    tables = {asset.path[-1] for asset in live.get_all_asset_keys() if asset.path[0] == "cnd"}
    assert {"sprout_messages", "messages"} <= tables
    assert not tables & {name for feed in REPORTS for name in (feed.table, feed.model)}


def test_every_check_has_a_description(definitions):
    checks = {check.key: check for assets in definitions.assets for check in getattr(assets, "check_specs", ())}
    assert [check for check in checks if not checks[check].description] == []
    assert "version_key" in checks[dg.AssetCheckKey(key("wbp/silver/qa"), "qa_grain")].description


def test_the_csat_checks_carry_their_figures_and_worst_cases(built, instance):
    inflation, loss = (
        instance.get_latest_asset_check_evaluation_record(
            dg.AssetCheckKey(key("wbp/gold/fct_wbp_csat"), name)
        ).evaluation
        for name in ("csat_inflation", "csat_loss")
    )
    counts = [count for (count,) in query(built.root, "select weekly_join_match_count from gold.fct_csat")]
    matched = [count for count in counts if count]
    assert (inflation.passed, inflation.severity) == (False, dg.AssetCheckSeverity.WARN)
    assert inflation.metadata["inflation_rate"].value == pytest.approx(sum(matched) / len(matched) - 1, abs=1e-6)
    assert inflation.metadata["worst_cases"].records[0].data["times_counted"] == max(counts)
    assert inflation.description.endswith(f"Days judged: {FIRST_DAY} to {LAST_DAY}.")
    assert (loss.passed, loss.metadata["response_count"].value) == (True, len(counts))
    assert loss.metadata["worst_cases"].records


@pytest.mark.parametrize("code", ["wbp", "core"])
def test_a_run_evaluates_every_check_of_every_model(definitions, instance, code):
    checks = definitions.resolve_asset_graph().asset_check_keys
    declared = {check for check in checks if check.asset_key.path[0] == code and check.asset_key.path[1] != "bronze"}
    evaluated = {
        entry.dagster_event.event_specific_data.asset_check_key
        for run in instance.get_runs()
        for entry in instance.all_logs(run.run_id, of_type=dg.DagsterEventType.ASSET_CHECK_EVALUATION)
    }
    assert any(check.name.endswith("_grain") for check in declared)
    assert declared <= evaluated


def test_every_blocking_check_reads_only_what_snowflake_publishes_so_that_it_can_run_with_nothing_built():
    nodes = manifest()["nodes"]
    models = {at: node for at, node in nodes.items() if node["resource_type"] == "model"}
    compiled = dict.fromkeys(models, SimpleNamespace(compiled_code="", relation_name=""))
    published = views_to_publish(nodes, compiled, "wbp").queries
    unpublished = {
        at
        for at, model in models.items()
        if model["config"]["materialized"] == "view" and f"{model['schema']}.{model['name']}" not in published
    }
    assert unpublished
    assert [
        test["name"]
        for test in nodes.values()
        if test["resource_type"] == "test" and DEVELOPMENT_TAG not in test["tags"]
        if test["config"]["severity"].lower() == "error" and not unpublished.isdisjoint(test["depends_on"]["nodes"])
    ] == []

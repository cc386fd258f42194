"""Whatever is selected in the UI, and whatever has happened to the sources, the UI then tells the truth."""

import os
import time
from contextlib import contextmanager, nullcontext
from datetime import date, timedelta
from random import Random

import dagster as dg
import duckdb
import pytest

from xo_data_dagster.readers.source import Window
from xo_data_dagster_tests.homes import FIRST_DAY, read_csv, write_csv
from xo_data_dagster_tests.orchestration.launching import ui_of

key = dg.AssetKey.from_user_string
SEEDS = range(int(os.environ.get("XO_DATA_TEST_SEEDS", "1")))
ROSTER = key("core/bronze/gsheet_roster")
SHEETS = {key(f"wbp/bronze/gsheet_{name}"): f"sources/wbp/{name}.csv" for name in ("csat", "qa", "qa_partner")}
FILES = {ROSTER: "sources/roster.csv", **SHEETS}
# The first seed has these pairs. Any other matches them anew.
LAUNCHES = [
    ("lineage", "nothing new"),
    ("lineage", "broken roster"),
    ("asset", "nothing new"),
    ("layer", "broken sheet"),
    ("checks", "nothing new"),
    ("backfill", "new rows"),
]


def select(random, graph, kind, wanted):
    """Assets and checks. A layer or a lineage has the `wanted` asset, if it can."""
    assets = sorted(asset for asset in graph.materializable_asset_keys if asset.path[1] != "review")
    if kind == "checks":
        return set(), set(random.sample(sorted(graph.asset_check_keys, key=str), 12))
    if kind == "asset":
        chosen = {random.choice(assets)}
    elif kind == "layer":
        layer = wanted.path[:2] if wanted else random.choice(assets).path[:2]
        chosen = {asset for asset in assets if asset.path[:2] == layer}
    else:
        lineages = [
            {table, *graph.get_ancestor_asset_keys(table)} & set(assets) for table in assets if table.path[1] == "gold"
        ]
        spanning = [each for each in lineages if {ROSTER, key("wbp/bronze/gladly_work_sessions")} <= each]
        chosen = random.choice([each for each in spanning if wanted in each] or spanning)
    return chosen, graph.get_check_keys_for_assets(chosen)


@contextmanager
def without_its_header(path):
    text = path.read_text()
    path.write_text("Other,Headers\n" + text.partition("\n")[2])
    yield
    path.write_text(text)


def rows_in_warehouse(home, assets):
    counts = {}
    for code in ("core", "wbp"):
        with duckdb.connect(home / f"warehouse/{code.upper()}_DB.duckdb", read_only=True) as database:
            for layer, table in database.sql("select schema_name, table_name from duckdb_tables()").fetchall():
                if layer != "bronze" and (asset := dg.AssetKey([code, layer, table])) in assets:
                    [(counts[asset],)] = database.sql(f"select count(*) from {layer}.{table}").fetchall()
    return counts


# Dagster's own, from running a job inside a request.
@pytest.mark.filterwarnings("ignore:coroutine:RuntimeWarning", "ignore::DeprecationWarning")
@pytest.mark.parametrize("seed", SEEDS)
def test_every_selected_asset_is_materialized_or_fails_alone_and_is_shown_as_the_warehouse_has_it(home, seed):
    (home / "clients/kiw.yaml").unlink()
    random, (kinds, situations) = Random(seed), zip(*LAUNCHES, strict=True)
    launches = list(zip(kinds, random.sample(situations, len(situations)) if seed else situations, strict=True))
    rows_read = {sheet: len(read_csv(home / path)) for sheet, path in FILES.items()}
    failing = set()
    with ui_of(home) as ui:
        graph = ui.graph
        everything = {asset for asset in graph.materializable_asset_keys if asset.path[1] != "review"}
        for kind, situation in random.sample(launches, len(launches)):
            sheet = {"broken roster": ROSTER, "nothing new": None}.get(situation, random.choice(list(SHEETS)))
            assets, checks = select(random, graph, kind, sheet)
            story = f"{kind} with {situation} in {sheet}: {sorted(assets)}"
            broken = {sheet} & assets if situation.startswith("broken") else set()
            if situation == "new rows":
                rows = read_csv(home / FILES[sheet])
                write_csv(home / FILES[sheet], [*rows, random.choice(rows)])
            rows_read |= {each: len(read_csv(home / FILES[each])) for each in assets & set(FILES) - broken}
            first_day = date.fromisoformat(FIRST_DAY) + timedelta(days=random.randrange(8))
            days, began = Window(first_day, first_day + timedelta(days=1)), time.time()
            is_dated = any(graph.get(asset).is_partitioned for asset in assets)

            with without_its_header(home / FILES[sheet]) if situation.startswith("broken") else nullcontext():
                if kind == "backfill":
                    status, runs = ui.backfill(assets, days)
                    assert status == ("COMPLETED_FAILED" if broken else "COMPLETED_SUCCESS"), story
                else:
                    runs = [ui.launch(assets, checks, days if is_dated else None)]

            assert all(run.is_success for run in runs) == (not broken), story
            failing = (failing - assets) | broken
            assert ui.red(everything) == failing, story
            # A backfill does not launch what lies below a failure.
            waiting = {
                below for below in assets if kind == "backfill" and broken & graph.get_ancestor_asset_keys(below)
            }
            latest = ui.instance.get_latest_materialization_events(everything)
            assert {asset for asset in assets - waiting if latest[asset].timestamp < began} == broken, story

            executions = ui.instance.event_log_storage.get_latest_asset_check_execution_by_key(
                list(graph.asset_check_keys)
            )
            assert set(executions) == graph.asset_check_keys
            assert ui.with_checks_not_evaluated(everything) <= failing, story
            # Otherwise the UI pairs them by their times, which SQLite keeps in whole seconds.
            assert all(
                last.run_id == latest[check.asset_key].run_id or last.evaluation.target_materialization_data
                for check, last in executions.items()
                if check.asset_key not in failing and latest[check.asset_key].timestamp > began
            ), story
            launched = {run.run_id for run in runs}
            assert all(executions[check].run_id in launched for check in checks if check.asset_key not in waiting), (
                story
            )

            expected = rows_in_warehouse(home, everything) | rows_read
            shown = {
                asset: latest[asset].asset_materialization.metadata["dagster/row_count"].value for asset in expected
            }
            assert shown == expected, story

"""What a run kept, held against what building it again would give; and a release with other code, without a parse."""

from contextlib import contextmanager
from unittest.mock import patch

import duckdb

from xo_data_dagster.run.dbt import by_day, fingerprints, invocation
from xo_data_dagster.run.dbt.absent_vendors import absent_vendors, nodes_of
from xo_data_dagster.run.dbt.manifest import manifest
from xo_data_dagster.run.dbt.narrowing import narrow_to
from xo_data_dagster.run.dbt.node_code import code_of, is_silver
from xo_data_dagster.run.dbt.relations import is_table
from xo_data_dagster.run.dbt.scope import nodes_in
from xo_data_dagster.run.load import loading
from xo_data_dagster.warehouse.interface import DbtTarget
from xo_data_dagster.warehouse.sql import quoted


def wrongly_kept(root, models):
    """Of these models of wbp, those kept whole or in part that differ from their own SQL over today's parents."""
    nodes = manifest()["nodes"]
    with duckdb.connect() as database:
        for name in ("WBP_DB", "CORE_DB"):
            database.execute(f"attach {quoted(root / f'warehouse/{name}.duckdb')} (read_only)")
        database.execute("use WBP_DB; set TimeZone = 'UTC'; set threads = 1")
        absent = absent_vendors([vendor for (vendor,) in database.sql("select vendor from control.feeds").fetchall()])
        wanted = nodes_in("wbp") - nodes_of(absent)
        tables = {at for at in wanted if is_table(nodes[at]) and not is_silver(nodes[at])}
        # It is cached, so it must be this release's.
        with patch.object(invocation, "narrow_to", narrow_to):
            sql = invocation.compiled_sql(DbtTarget("duckdb", {"client": "wbp"}, {}, {}), tables, wanted, absent)

        def differs(model):
            database.execute(f"create or replace temporary table again as from {model.table} limit 0")
            database.execute(f"insert into again by name ({sql[model.unique_id]}\n)")
            both = f"(from again except all from {model.table}) union all (from {model.table} except all from again)"
            return database.execute(both).fetchone() is not None

        kept = [model for model in models if model.is_kept or model.unique_id in by_day.inputs_by_table()]
        return [model.table for model in kept if model.unique_id in tables and differs(model)]


@contextmanager
def keeping_days_of_small_tables():
    """Gives a list, which gains the changed days of each table that keeps its others."""
    rebuilt, on_days = [], by_day.on_days
    with (
        patch.object(by_day, "FEWEST_ROWS", 0),
        patch.object(by_day, "on_days", lambda days: rebuilt.append(days) or on_days(days)),
    ):
        yield rebuilt


@contextmanager
def other_release(unique_id, condition):
    """Runs in it see a project in which this model keeps only the rows that meet the condition."""

    def edit(project):
        node = project["nodes"][unique_id]
        node["raw_code"] = f"select * from ({node['raw_code']}\n) as whole where {condition}"
        return project

    nodes = manifest()["nodes"]
    code = code_of(edit({**manifest(), "nodes": {**nodes, unique_id: dict(nodes[unique_id])}}))
    with (
        patch.object(invocation, "narrow_to", lambda to_run, wanted, project: narrow_to(to_run, wanted, edit(project))),
        patch.object(fingerprints, "node_code", lambda: code),
        patch.object(fingerprints, "project_version", lambda: "other"),
        patch.object(loading, "project_version", lambda: "other"),
    ):
        yield

"""What a build counted, kept with it so that a run with nothing to build can count and check again without dbt."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from functools import partial

from xo_data_dagster.readers.feed import Feed
from xo_data_dagster.run.check_outcome import CheckOutcome, blocking_outcome
from xo_data_dagster.run.dbt.build import Build, BuiltModel
from xo_data_dagster.run.dbt.counting import count_rows
from xo_data_dagster.run.dbt.manifest import manifest
from xo_data_dagster.run.dbt.relations import is_table
from xo_data_dagster.run.load.control import Table
from xo_data_dagster.run.load.loading import FeedLoad
from xo_data_dagster.tenants.tenant import Tenant
from xo_data_dagster.warehouse.sql import literal

TABLE = "counted"
AS_BUILT = {"status": "Not run again. It reads a view, and passed when the database was built."}


def counted_table(built: Build, loads: Mapping[Feed, FeedLoad]) -> Table:
    """A subject is dbt's id for a model or a blocking check, or a feed's Bronze asset."""
    rows = [
        *((feed.table, _in_bronze(feed), load.landed_rows) for feed, load in loads.items()),
        *((model.unique_id, model.table, 0) for model in built.models),
        *((unique_id, failures, 0) for unique_id, failures in built.failure_relations.items()),
    ]
    columns = {"step": int, "subject": str, "relation": str | None, "landed_rows": int}
    return Table(columns, [dict(zip(columns, (step, *row), strict=True)) for step, row in enumerate(rows)])


def recount(
    tenant: Tenant, subjects: Collection[str]
) -> tuple[dict[Feed, FeedLoad], list[BuiltModel], list[CheckOutcome]]:
    """For the holder of the lock. Reads the published database."""
    if not subjects:
        return {}, [], []
    query, nodes = partial(tenant.warehouse.query, tenant.code), manifest()["nodes"]
    stored = query(f"select subject, relation, landed_rows from control.{TABLE} order by step").rows
    relations = {subject: relation for subject, relation, _ in stored if subject in subjects}
    landed = {subject: rows for subject, _, rows in stored}
    kinds = {subject: nodes[subject]["resource_type"] for subject in relations if subject in nodes}
    tests = [subject for subject, kind in kinds.items() if kind == "test"]
    # To run a view costs much of a build, and a change by hand is made in a table, which has checks of its own.
    as_built = {
        test
        for test in tests
        if not all(is_table(nodes[parent]) for parent in nodes[test]["depends_on"]["nodes"] if parent in nodes)
    }
    counts = count_rows(query, {at: relation for at, relation in relations.items() if relation and at not in as_built})
    return (
        {feed: FeedLoad(0, landed[feed.table], counts[feed.table]) for feed in tenant.feeds if feed.table in counts},
        [BuiltModel(model, relations[model], counts.get(model)) for model, kind in kinds.items() if kind == "model"],
        [
            replace(blocking_outcome(nodes[test], 0), advice=AS_BUILT)
            if test in as_built
            else blocking_outcome(nodes[test], counts[test])
            for test in tests
        ],
    )


def _in_bronze(feed: Feed) -> str:
    return f"bronze.{feed.bronze_table}" + (f" where feed = {literal(feed.name)}" if feed.is_log else "")

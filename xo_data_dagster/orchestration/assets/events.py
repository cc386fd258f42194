"""What a refresh did to each table and day, as Dagster's materializations."""

from collections.abc import Collection, Iterator
from datetime import UTC
from typing import Any

import dagster as dg

from xo_data_dagster.orchestration.assets.specs import Specs
from xo_data_dagster.readers.feed import Feed
from xo_data_dagster.readers.source import Window
from xo_data_dagster.run.outcome import Outcome
from xo_data_dagster.run.publish.holdings import Holding

ROW_COUNT, DAY_ROW_COUNT = "dagster/row_count", "dagster/partition_row_count"
NEW_ROWS, NEW_ROWS_ON_ALL_DAYS = "new_rows", "new_rows_on_all_days"
# While an asset's stays the same, Dagster does not call the tables below it unsynced.
DATA_VERSION_TAG = "dagster/data_version"
BUILT = "Built and published by this run."
UP_TO_DATE = "Up to date with what was last read from each source, the settings and the roster. Not built again."
UNREACHED = "No file reaches this day yet. It is loaded by the first run after its file arrives."


def materializations(specs: Specs, asked: Window | None, outcome: Outcome) -> Iterator[dg.AssetMaterialization]:
    """In dependency order. A table counts as materialized only once readers can see it."""
    for feed, holding in outcome.holdings.items():
        # To materialize a source's table is to read that source. The journal has none.
        if feed in outcome.read or (feed in specs.bronze_keys and feed not in specs.tenant.sources):
            yield from _bronze(specs.bronze_keys[feed], holding, asked)
    if not outcome.published:
        return
    shared: dict[str, Any] = {
        "status": UP_TO_DATE if outcome.is_unchanged else BUILT,
        "published_at": dg.MetadataValue.timestamp(outcome.published.built_at.replace(tzinfo=UTC)),
        "sources_read": _names(outcome.read),
        "sources_not_read": _names(set(specs.tenant.sources) - outcome.tried),
        "sources_failed_or_held": _names({*outcome.faults, *outcome.held}),
    }
    for model in outcome.models:
        if key := specs.model_keys.get(model.unique_id):
            figures = {ROW_COUNT: model.rows, "seconds": model.seconds and round(model.seconds, 2)}
            metadata = {name: value for name, value in figures.items() if value is not None} | shared
            metadata |= {"status": UP_TO_DATE} if model.is_kept else {}
            yield dg.AssetMaterialization(key, metadata=metadata, tags={DATA_VERSION_TAG: outcome.published.inputs})


def _bronze(key: dg.AssetKey, holding: Holding, asked: Window | None) -> Iterator[dg.AssetMaterialization]:
    """One for each day that the feed knows of, among those that were asked for or have changed."""
    wanted = set(asked.days() if asked else holding.days)
    days = [day for day, held in holding.days.items() if day in wanted or held.has_new_rows]
    # With none, its latest day still shows that the source was read.
    for day in days or list(holding.days)[-1:]:
        held = holding.days[day]
        yield dg.AssetMaterialization(
            key,
            partition=str(day),
            metadata={DAY_ROW_COUNT: held.rows, ROW_COUNT: holding.rows, NEW_ROWS_ON_ALL_DAYS: holding.new_rows},
            tags={DATA_VERSION_TAG: f"{held.latest_batch}-{held.rows}"},
        )
    if not holding.days:
        yield dg.AssetMaterialization(
            key,
            metadata={ROW_COUNT: holding.rows, NEW_ROWS: holding.new_rows},
            tags={DATA_VERSION_TAG: f"{holding.latest_batch}-{holding.rows}"},
        )


def unreached_day(key: dg.AssetKey, holding: Holding, day: str) -> dg.AssetMaterialization:
    metadata: dict[str, Any] = {DAY_ROW_COUNT: 0, ROW_COUNT: holding.rows, "status": UNREACHED}
    return dg.AssetMaterialization(key, partition=day, metadata=metadata, tags={DATA_VERSION_TAG: "0-0"})


def _names(feeds: Collection[Feed]) -> str:
    return ", ".join(sorted(feed.name for feed in feeds)) or "none"

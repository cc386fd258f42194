"""Tells Dagster what a refresh did."""

from collections.abc import Iterator
from datetime import date
from typing import Any

import dagster as dg

from xo_data_dagster.orchestration.assets.specs import ALL_ROWS_LOADED, SOURCE_IS_ACTIVE, Specs, gold_key
from xo_data_dagster.readers.feed import Feed
from xo_data_dagster.run.check_outcome import CheckOutcome
from xo_data_dagster.run.outcome import Outcome
from xo_data_dagster.run.request import Request

Result = dg.MaterializeResult[None] | dg.AssetCheckResult
ROW_COUNT, NEW_ROWS = "dagster/row_count", "new_rows"


def results(specs: Specs, request: Request, outcome: Outcome) -> Iterator[Result]:
    """In dependency order. A table counts as materialized only once readers can see it."""
    for feed, load in outcome.loads.items():
        # A removed log is still loaded, and has no asset.
        if (key := specs.bronze_keys.get(feed)) is None:
            continue
        if outcome.is_published and feed in (request.feeds or ()) and feed not in outcome.faults:
            # With nothing new, Bronze still has the last load's rows.
            held = {} if outcome.is_unchanged else {ROW_COUNT: load.loaded_rows}
            yield dg.MaterializeResult(
                asset_key=key, metadata={NEW_ROWS: load.loaded_rows, "batches": load.batches, **held}
            )
            if feed in specs.quiet_days:
                yield _activity_result(specs, feed, outcome.latest_days.get(feed.name))
        yield dg.AssetCheckResult(
            asset_key=key,
            check_name=ALL_ROWS_LOADED,
            passed=load.loaded_rows == load.landed_rows,
            metadata={"landed_rows": load.landed_rows, "loaded_rows": load.loaded_rows},
        )
    if outcome.build is None:
        return
    for model in outcome.build.models if outcome.is_published else []:
        yield dg.MaterializeResult(
            asset_key=specs.model_keys[model.unique_id],
            metadata={"seconds": round(model.seconds, 2)} | ({} if model.rows is None else {ROW_COUNT: model.rows}),
        )
    for check in outcome.build.checks:
        yield _check_result(specs.check_keys[check.unique_id], check)


def observations(specs: Specs, outcome: Outcome) -> list[dg.AssetObservation]:
    """Gold that was found up to date is as fresh as if it had been built."""
    watched = [gold_key(specs.tenant)] if outcome.is_unchanged and specs.tenant.client else []
    return [dg.AssetObservation(key, description="Nothing was new, so it was left as it is.") for key in watched]


def log_unselected(context: dg.AssetExecutionContext, result: Result) -> None:
    """Every model is built whichever were selected, and the UI should say so."""
    assert result.asset_key is not None
    if isinstance(result, dg.MaterializeResult):
        context.log_event(dg.AssetMaterialization(result.asset_key, metadata=result.metadata))
        return
    context.log_event(
        dg.AssetCheckEvaluation(
            asset_key=result.asset_key,
            check_name=str(result.check_name),
            passed=result.passed,
            severity=result.severity,
            description=result.description,
            metadata=result.metadata,
        )
    )


def _activity_result(specs: Specs, feed: Feed, latest_day: date | None) -> dg.AssetCheckResult:
    """A green run on a source with nothing new is what an abandoned sheet looks like."""
    tenant, limit = specs.tenant, specs.quiet_days[feed]
    assert tenant.client is not None
    quiet_days = (tenant.today - (latest_day or tenant.client.start_date)).days
    source = f"the {feed.name} sheet" if feed.is_snapshot else f"the {feed.name} log" if feed.is_log else feed.vendor
    return dg.AssetCheckResult(
        asset_key=specs.bronze_keys[feed],
        check_name=SOURCE_IS_ACTIVE,
        passed=quiet_days <= limit,
        severity=dg.AssetCheckSeverity.WARN,
        description=f"{feed.name} was read; its latest row is from {latest_day or 'no day'} (limit: {limit} days).",
        metadata={
            "quiet_days": quiet_days,
            "threshold": limit,
            "cause": f"{source} has gone quiet",
            "effect": "Runs are green, but figures from this source stop at that day.",
            "next": "Ask whether it has moved, such as to a new tab, and name the new place in the client's file.",
        },
    )


def _check_result(key: dg.AssetCheckKey, check: CheckOutcome) -> dg.AssetCheckResult:
    metadata: dict[str, Any] = check.figures | check.advice
    if check.worst_cases:
        # A table, not Markdown, so that cells from the sources stay text.
        metadata["worst_cases"] = dg.MetadataValue.table(
            [dg.TableRecord(case) for case in check.worst_cases],
            dg.TableSchema([dg.TableColumn(name) for name in check.worst_cases[0]]),
        )
    return dg.AssetCheckResult(
        asset_key=key.asset_key,
        check_name=key.name,
        passed=check.passed,
        severity=dg.AssetCheckSeverity.ERROR if check.is_blocking else dg.AssetCheckSeverity.WARN,
        description=check.summary,
        metadata=metadata,
    )

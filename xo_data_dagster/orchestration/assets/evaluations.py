"""How a refresh's checks came out, as Dagster's evaluations."""

from collections.abc import Iterator
from datetime import UTC, date
from typing import Any

import dagster as dg

from xo_data_dagster.orchestration.assets.specs import ALL_ROWS_LOADED, SOURCE_IS_ACTIVE, Specs
from xo_data_dagster.readers.feed import Feed
from xo_data_dagster.run.check_outcome import CheckOutcome
from xo_data_dagster.run.outcome import Outcome

Severity = dg.AssetCheckSeverity
ALREADY_PUBLISHED = {"effect": "The published database breaks this check, so its figures may be wrong."}
KEPT = {"status": "Not run again, since nothing that it reads has changed."}


def evaluations(specs: Specs, outcome: Outcome) -> Iterator[dg.AssetCheckEvaluation]:
    is_idle = outcome.is_unchanged
    for feed, key in specs.bronze_keys.items():
        if load := outcome.loads.get(feed):
            yield dg.AssetCheckEvaluation(
                key,
                ALL_ROWS_LOADED,
                passed=load.loaded_rows == load.landed_rows,
                description=f"The last load had {load.landed_rows:,} rows, and Bronze took {load.loaded_rows:,}.",
                metadata={"landed_rows": load.landed_rows, "loaded_rows": load.loaded_rows},
            )
        if feed in specs.quiet_days and feed in outcome.holdings and feed not in outcome.faults:
            yield _activity(specs, feed, outcome.holdings[feed].latest_day, feed in outcome.read)
    for check in outcome.build.checks if outcome.build else ():
        notes: dict[str, Any] = {}
        if is_idle and outcome.published and not check.is_blocking:
            notes = {"as_built_at": dg.MetadataValue.timestamp(outcome.published.built_at.replace(tzinfo=UTC))}
        elif is_idle and not check.passed:
            notes = ALREADY_PUBLISHED
        elif outcome.build and check.unique_id in outcome.build.kept_checks:
            notes = KEPT
        yield _of_dbt(specs.check_keys[check.unique_id], check, notes)


def _activity(specs: Specs, feed: Feed, latest_day: date | None, was_read: bool) -> dg.AssetCheckEvaluation:
    """A green run on a source with nothing new is what an abandoned sheet looks like."""
    tenant, limit = specs.tenant, specs.quiet_days[feed]
    assert tenant.client is not None
    quiet_days = (tenant.today - (latest_day or tenant.client.start_date)).days
    kind = "sheet" if feed.is_snapshot else "log" if feed.is_named_by_client else "feed" if feed.is_extra else None
    source = f"the {feed.name} {kind}" if kind else feed.vendor
    read = "was read" if was_read else "was not read by this run"
    return dg.AssetCheckEvaluation(
        specs.bronze_keys[feed],
        SOURCE_IS_ACTIVE,
        passed=quiet_days <= limit,
        severity=Severity.WARN,
        description=f"{feed.name} {read}; its latest row is from {latest_day or 'no day'} (limit: {limit} days).",
        metadata={
            "quiet_days": quiet_days,
            "threshold": limit,
            "cause": f"{source} has gone quiet",
            "effect": "Runs are green, but figures from this source stop at that day.",
            "next": "Ask whether it has moved, such as to a new tab, and name the new place in the client's file.",
        },
    )


def _of_dbt(key: dg.AssetCheckKey, check: CheckOutcome, notes: dict[str, Any]) -> dg.AssetCheckEvaluation:
    metadata: dict[str, Any] = check.figures | check.advice | notes
    if check.judged_days:
        metadata["judged_days"] = check.judged_days
    if check.worst_cases:
        # A table, not Markdown, so that cells from the sources stay text.
        metadata["worst_cases"] = dg.MetadataValue.table(
            [dg.TableRecord(case) for case in check.worst_cases],
            dg.TableSchema([dg.TableColumn(name) for name in check.worst_cases[0]]),
        )
    return dg.AssetCheckEvaluation(
        key.asset_key,
        key.name,
        passed=check.passed,
        severity=Severity.ERROR if check.is_blocking else Severity.WARN,
        description=check.summary + (f" Days judged: {check.judged_days}." if check.judged_days else ""),
        metadata=metadata,
    )

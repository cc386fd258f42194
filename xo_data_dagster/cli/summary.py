"""The last lines of a run: rows in, rows excluded, checks that warned, where to look."""

from collections import Counter
from pathlib import Path

import click
import dagster as dg

from xo_data_dagster.orchestration.assets.events import NEW_ROWS
from xo_data_dagster.review.standing import excluded_rows
from xo_data_dagster.tenants.tenant import Tenant


def print_summary(tenant: Tenant, result: dg.ExecuteInProcessResult, log: Path) -> None:
    materialized = {
        event.asset_key.path[-1]: event.materialization.metadata
        for event in result.get_asset_materialization_events()
        if event.asset_key and event.asset_key.path[0] == tenant.code
    }
    lines = []
    if tenant.client and (materialized or result.success):
        rows_in = {
            feed.name: int(str(materialized[feed.table][NEW_ROWS].value))
            for feed in tenant.sources
            if feed.table in materialized
        }
        lines += [*([("Rows in", _counts(rows_in))] if rows_in else []), *_exclusions(tenant)]
        checks = result.get_asset_check_evaluations()
        warned = sorted((check for check in checks if not check.passed), key=lambda check: check.check_name)
        lines.append(("Checks", f"{len(checks) - len(warned)} passed, {len(warned)} warned"))
        lines += [("", f"{check.check_name}: {check.description}") for check in warned]
        lines.append(("Gold", tenant.warehouse.address(tenant.code)))
        lines.append(("Reasons", f'xo-data query --client {tenant.code} "select * from gold.rpt_excluded_records"'))
    lines += [("Run", f"{result.run_id[:8]}, in `xo-data ui`"), ("Log", str(log))]
    click.echo("\n" + "\n".join(f"{label:<10}{text}" for label, text in lines))


def failure_of(result: dg.ExecuteInProcessResult) -> list[str]:
    if result.success:
        return []
    failures = [event.step_failure_data for event in result.get_step_failure_events()]
    messages = [
        (failure.user_failure_data and failure.user_failure_data.description) or failure.error_display_string
        for failure in failures
    ]
    return "\n".join(messages).splitlines() or ["It was interrupted. The next run picks up where it stopped."]


def _exclusions(tenant: Tenant) -> list[tuple[str, str]]:
    left_out, partly = excluded_rows(tenant)
    lines = [("Excluded", _counts(left_out) + ", over all days")]
    return [*lines, ("In part", _counts(partly) + ": counted for the agent")] if partly else lines


def _counts(counts: dict[str, int]) -> str:
    parts = ", ".join(f"{name} {count:,}" for name, count in Counter(counts).most_common() if count)
    return f"{sum(counts.values()):,} ({parts})" if parts else "0"

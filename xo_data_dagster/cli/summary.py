"""The last lines of a run: rows in, rows excluded, checks that warned, where to look."""

from collections import Counter
from pathlib import Path

import click
import dagster as dg

from xo_data_dagster.orchestration.assets.events import NEW_ROWS, NEW_ROWS_ON_ALL_DAYS
from xo_data_dagster.tenants.tenant import Tenant

# Nobody need act on these. Any other reason is a fault, and so is any row on the fix list, such as a missing agent's.
ORDINARY = (
    "abandoned", "unanswered", "waiting", "not_queued", "still_open", "no_agent", "not_on_roster", "filtered",
    "ignored", "not_a_reply", "merged", "cancelled", "superseded", "no_target", "adjusted",
)  # fmt: skip
LISTED_ROWS = f"""
    select
        case
            when listed.is_counted then 'In part'
            when fixes.in_queue = 1 then 'In queue'
            when listed.reason in {ORDINARY} and fixes.feed is null then 'Ordinary'
            else 'Excluded'
        end as label,
        listed.reason,
        count(*)
    from gold.rpt_excluded_records as listed
    left join (
        select held_feed as feed, held_row_key as row_key, max(cast(is_counted_in_queue_only as int)) as in_queue
        from intermediate.int_row_faults
        group by all
    ) as fixes on listed.feed = fixes.feed and listed.row_key = fixes.row_key
    group by all
"""
MEANINGS = {
    "Excluded": ": at fault, over all days",
    "In part": ": counted for the agent",
    "In queue": ": with a value to fix, and counted for the queue only",
    "Ordinary": ": in no XO agent's figures, and no fault",
}


def print_summary(tenant: Tenant, result: dg.ExecuteInProcessResult, log: Path, is_of_gold: bool = True) -> None:
    materialized = {
        event.asset_key.path[-1]: event.materialization.metadata
        for event in result.get_asset_materialization_events()
        if event.asset_key and event.asset_key.path[0] == tenant.code
    }
    lines = []
    if tenant.client and (materialized or result.success):
        rows_in = {
            feed.name: int(str(value.value))
            for feed in tenant.sources
            for name, value in materialized.get(feed.table, {}).items()
            if name in (NEW_ROWS, NEW_ROWS_ON_ALL_DAYS)
        }
        lines += [*([("Rows in", _counts(rows_in))] if rows_in else []), *(_exclusions(tenant) if is_of_gold else [])]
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
    rows = tenant.warehouse.query(tenant.code, LISTED_ROWS).rows
    counts = {label: {reason: count for under, reason, count in rows if under == label} for label in MEANINGS}
    lines = [(label, _counts(each) + MEANINGS[label]) for label, each in counts.items() if each]
    return lines if counts["Excluded"] else [("Excluded", "0"), *lines]


def _counts(counts: dict[str, int]) -> str:
    parts = ", ".join(f"{name} {count:,}" for name, count in Counter(counts).most_common() if count)
    return f"{sum(counts.values()):,} ({parts})" if parts else "0"

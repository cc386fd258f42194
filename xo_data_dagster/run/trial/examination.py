"""What a run would make of a client's new files and its sheets. Nothing lands."""

import shutil
import tempfile
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from xo_data_dagster.errors import HeldBackError, WarehouseError, XoDataError
from xo_data_dagster.landing.batches import StagedPart
from xo_data_dagster.readers.feed import Feed
from xo_data_dagster.run.extract.one_feed import staged
from xo_data_dagster.run.extract.sheet_guards import DATED_SHEETS
from xo_data_dagster.run.load.bronze_plan import PlannedBatch
from xo_data_dagster.run.trial.database import Trial, open_trial, plan_trial
from xo_data_dagster.run.trial.findings import Finding, Health, judge_feed, judge_roster
from xo_data_dagster.run.trial.forms import with_form_advice
from xo_data_dagster.run.trial.rules import judge_rules
from xo_data_dagster.run.trial.words import words_met
from xo_data_dagster.tenants.tenant import Tenant
from xo_data_dagster.vendors.sheets.feeds import ROSTER
from xo_data_dagster.warehouse.sql import literal

MONTHS = """
    select left(cast(kpi_date as varchar), 7) as month_of, count(*) as row_count from {int_scored_rows}
    where feed = %s and coalesce(exclusion_reason, 'adjusted') = 'adjusted'
    group by 1 order by 1 desc
"""


@dataclass(frozen=True)
class Read:
    """A source, read as a run would read it."""

    files: Sequence[StagedPart]
    batches: list[PlannedBatch]
    # Why a run would not take all of it.
    fault: str | None


def read_source(tenant: Tenant, feed: Feed, folder: Path) -> Read:
    """Its files are moved to `folder`, so that no run waits while they are tried."""
    files: list[StagedPart] = []
    fault = None
    try:
        with staged(tenant, feed, None) as batches:
            if held := {batch.content_id: batch.doubt for batch in batches if batch.doubt}:
                remedies = "mended, archived or accepted" if feed.is_snapshot else "mended or accepted"
                fault = f"{HeldBackError(held)} A run holds it back until it is {remedies}."
            # What is wrong with a log's held files is just what its owner needs to see.
            for file, part in (part for batch in batches if feed.is_log or not held for part in batch.parts):
                files.append((replace(file, path=Path(shutil.copy(file.path, folder))), part))
    except (XoDataError, OSError) as error:
        files, fault = [], str(error)
    try:
        return Read(files, plan_trial(tenant, feed, files), fault)
    except (XoDataError, OSError) as error:
        return Read([], [], fault or str(error))


def examine(tenant: Tenant, roster: Read) -> tuple[dict[Feed, Finding], Finding | None]:
    """Each feed that is not asked for days, with the client's share of the roster; and its service levels, if any."""
    rules = None
    with tempfile.TemporaryDirectory(prefix="xo-data-") as folder:
        sources = tenant.sources.items()
        reads = {feed: read_source(tenant, feed, Path(folder)) for feed, source in sources if not source.lag}
        try:
            findings, rules = _try(tenant, reads, roster, Path(folder))
        except (XoDataError, OSError) as error:
            findings = dict.fromkeys([*reads, ROSTER], Finding(Health.WARN, f"its rows could not be tried. {error}"))
    return findings | {
        feed: replace(findings[feed], health=Health.FAIL, summary=read.fault)
        for feed, read in reads.items()
        if read.fault
    }, rules


def whole_roster(roster: Read, shares: Sequence[Finding]) -> Finding:
    """As bad as any client's share of it."""
    if roster.fault:
        return Finding(Health.FAIL, roster.fault)
    told = [f"{roster.batches[-1].manifest.rows:,} rows", *(share.summary for share in shares if share.health)]
    return Finding(
        max((share.health for share in shares), default=Health.OK), ". ".join(each.rstrip(".") for each in told)
    )


def _try(
    tenant: Tenant, reads: dict[Feed, Read], roster: Read, folder: Path
) -> tuple[dict[Feed, Finding], Finding | None]:
    batches = {feed: read.batches for feed, read in {**reads, ROSTER: roster}.items()}
    with open_trial(tenant, batches, folder) as trial:
        findings = {ROSTER: judge_roster(trial, tenant.code, roster.batches)}
        for feed, read in reads.items():
            words = words_met(trial, tenant, feed, read.files) if feed.is_log and read.files else []
            findings[feed] = judge_feed(trial, tenant, feed, read.batches, words)
            if feed in DATED_SHEETS and findings[feed].health is not Health.FAIL:
                findings[feed] = with_form_advice(trial, feed, _beside_gold(trial, tenant, feed, findings[feed]))
        return findings, judge_rules(trial, tenant)


def _beside_gold(trial: Trial, tenant: Tenant, feed: Feed, finding: Finding) -> Finding:
    """Only a build can say which records a sheet has lost, but a month that has shrunk shows here."""
    sql = MONTHS % literal(feed.name)
    published: list[tuple[str, int]] = []
    with suppress(WarehouseError):
        published = tenant.warehouse.query(tenant.code, sql.format(int_scored_rows="intermediate.int_scored_rows")).rows
    counted = {row["month_of"]: row["row_count"] for row in trial.read(sql)} if published else {}
    for month, count in published:
        if (left := counted.get(month, 0)) < count:
            told = f"{month} has {count:,} in Gold, and would have {left:,}. A run holds a large loss back"
            return replace(finding, health=Health.WARN, summary=f"{finding.summary.rstrip('.')}. {told}.")
    return finding

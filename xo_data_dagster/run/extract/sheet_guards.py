"""The changes to a sheet that are far more often an accident than a wish."""

from collections.abc import Sequence

from xo_data_dagster.errors import SourceError
from xo_data_dagster.landing.batches import StagedPart
from xo_data_dagster.landing.manifest import Manifest, Part
from xo_data_dagster.landing.part_files import read_rows
from xo_data_dagster.landing.snapshots import Change
from xo_data_dagster.readers.feed import Feed
from xo_data_dagster.run.extract.known_names import plain
from xo_data_dagster.run.trial.causes import first_cause
from xo_data_dagster.run.trial.database import open_trial, plan_trial
from xo_data_dagster.tenants.readings import reading_as_landed
from xo_data_dagster.tenants.tenant import Tenant
from xo_data_dagster.vendors.sheets.feeds import ADJUSTMENTS, CLIENT_SHEETS, CSAT, QA, QA_PARTNER, ROSTER
from xo_data_dagster.warehouse.sql import literal

DATED_SHEETS = (QA, QA_PARTNER, CSAT)
# The trial holds this sheet alone, so it cannot know which channels and lines of business the client has.
LEFT_OUT = """
    select source_file, source_row, unreadable_values from {stg_sheets__listed_rows}
    where feed = %s and exclusion_reason is not null and coalesce(unreadable_values, '') not in (
        'channel is not one that any record has', 'line_of_business is not in the inbox glossary'
    )
    order by unreadable_values is null, source_file, source_row
"""


def require_continuity(feed: Feed, before: Manifest, parts: Sequence[Part], change: Change) -> None:
    # Without its end dates, a roster would quietly bring every leaver back. Without channels, every row's is unknown.
    for column in feed.columns:
        had, has = (any(reading_as_landed(part).has(column.name) for part in each) for each in (before.parts, parts))
        if (column.kind == "date" or column.name == "channel") and had and not has:
            raise SourceError(
                f'{parts[0].source}: its "{column.header}" column has gone. Put it back, even empty, or name its new '
                f"header under `columns`, as in {{{column.name}: Its Header}}."
            )
    orders = {part.source: part.date_order for part in before.parts}
    for part in parts:
        was, now = orders.get(part.source), part.date_order
        if was and now and was != now and now != part.settings["date_order"]:
            removed = change.removed[part.source].rows()
            old = {cell for _, cells in removed for cell in _dates(feed, before.parts, part, cells)}
            for number, cells in change.added[part.source].rows():
                if old.intersection(_dates(feed, parts, part, cells)):
                    raise SourceError(
                        f"{part.source}, row {number}: its date was read as {was}, and newer rows would make it {now}. "
                        f"Correct those rows, or set `date_order: {now}` if the old ones were meant that way."
                    )


def _may_name_someone(stored: StagedPart) -> bool:
    """Its rows are judged for each client, so only a roster that can be nobody's is held for all."""
    staged, part = stored
    reading = reading_as_landed(part)
    counting = (cells for number, cells in read_rows(staged.path) if reading.counts(number, cells))
    named = (plain([reading.value("eid", cells)]) and plain([reading.value("client", cells)]) for cells in counting)
    return bool(part.kept_rows) or any(named)


def judge_emptied(tenant: Tenant, feed: Feed, before: Manifest, stored: Sequence[StagedPart]) -> str | None:
    """Why a list that has lost every row should wait. A sheet of records is judged by what Gold would lose.

    The last adjustment may be deleted like any other, which restates its record.
    """
    if feed in (*DATED_SHEETS, ADJUSTMENTS) or not before.rows:
        return None
    parts = {part.source: part for _, part in stored}
    told = f"{next(iter(parts))}: all of the {before.rows:,} rows that it had"
    rows = sum(part.rows + part.kept_rows for part in parts.values())
    if not rows:
        return f"{told} are gone."
    if feed is ROSTER and not any(map(_may_name_someone, stored)):
        return f"{told} would stop counting, since none has both an EID and a client."
    if feed not in CLIENT_SHEETS:
        return None
    batches = {feed: plan_trial(tenant, feed, stored), ROSTER: []}
    with open_trial(tenant, batches, stored[0][0].path.parent) as trial:
        left_out = trial.read(LEFT_OUT % literal(feed.name))
    if len(left_out) < rows:
        return None
    source, row, fault = left_out[0].values()
    return f"{told} would stop counting. {first_cause(feed, parts[source], row, fault) if fault else 'Check `where`.'}"


def _dates(feed: Feed, parts: Sequence[Part], like: Part, cells: list[str]) -> list[str]:
    reading = reading_as_landed(next(part for part in parts if part.source == like.source))
    dated = (column.name for column in feed.columns if column.kind == "date")
    return [cell for name in dated if (cell := reading.typed(name, cells)) and not cell[:4].isdecimal()]

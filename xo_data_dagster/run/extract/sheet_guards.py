"""The changes to a sheet that are far more often an accident than a wish."""

from collections import Counter
from collections.abc import Sequence
from datetime import UTC, datetime, timedelta

from xo_data_dagster.errors import SourceError, WarehouseError
from xo_data_dagster.landing.manifest import Manifest, Part
from xo_data_dagster.landing.snapshots import Change, Rows
from xo_data_dagster.readers.feed import Feed
from xo_data_dagster.tenants.readings import reading_as_landed
from xo_data_dagster.tenants.tenant import Tenant
from xo_data_dagster.vendors.sheets.feeds import CLIENT_SHEETS, CSAT, QA, QA_PARTNER, ROSTER
from xo_data_dagster.warehouse.sql import date_literal

DATED_SHEETS = (QA, QA_PARTNER, CSAT)
MOST_LOST_ROWS, MOST_LOST_SHARE, LOSS_PERIOD = 20, 0.1, timedelta(days=30)
# A row that left was only edited if one that came has the same values in any of these.
LIKENESSES = (("link",), ("interaction_id",), ("date", "agent_email"), ("eid",), ("email",), ("inbox_id",), ("metric",))
# A row that loses these cells counts for nothing. A roster row needs only the ones by which its client's data names it.
NEEDED_CELLS: dict[str, list[tuple[str, ...]]] = {
    **{sheet.name: [("date", "agent_email", "score")] for sheet in DATED_SHEETS},
    ROSTER.name: [(), ("eid", "client", "agent_id"), ("eid", "client", "email")],
}
# Anything shorter is a note, such as "n/a", that many rows share.
SHORTEST_LINK = 20
# Its source and row number, then its cells by column.
PlacedRow = tuple[tuple[str, int], dict[str, str]]


def require_continuity(feed: Feed, before: Manifest, parts: Sequence[Part], change: Change) -> None:
    # Without its end dates, a roster would quietly bring every leaver back.
    for column in feed.columns:
        had, has = (any(reading_as_landed(part).has(column.name) for part in each) for each in (before.parts, parts))
        if column.kind == "date" and had and not has:
            raise SourceError(
                f'{parts[0].source}: its "{column.header}" column has gone. Put it back, even empty, or name its new '
                f"header under `columns`, as in {{{column.name}: Its Header}}."
            )
    orders = {part.source: part.date_order for part in before.parts}
    for part in parts:
        was, now = orders.get(part.source), part.date_order
        if was and now and was != now and now != part.settings["date_order"]:
            old = {cell for _, cells in change.removed[part.source] for cell in _dates(feed, before.parts, part, cells)}
            for number, cells in change.added[part.source]:
                if old.intersection(_dates(feed, parts, part, cells)):
                    raise SourceError(
                        f"{part.source}, row {number}: its date was read as {was}, and newer rows would make it {now}. "
                        f"Correct those rows, or set `date_order: {now}` if the old ones were meant that way."
                    )


def judge_loss(
    tenant: Tenant, feed: Feed, landed: Sequence[Manifest], parts: Sequence[Part], change: Change
) -> tuple[int, str | None]:
    """How many rows are gone, and why the snapshot should be held back, if it should."""
    before = landed[-1]
    removed, added = _placed(feed, before.parts, change.removed), _placed(feed, parts, change.added)
    gone = {
        place
        for needed in NEEDED_CELLS.get(feed.name, [()])
        for place in _gone(feed, _having(needed, removed), _having(needed, added))
    }
    archived = _archived(tenant, feed, before) if gone else set()
    lost, lately = gone - archived, _lost_lately(landed)
    is_many = len(lost) + lately > max(MOST_LOST_ROWS, MOST_LOST_SHARE * (before.rows - len(archived) + lately))
    # A tab from Google that comes back empty is more likely a broken formula, however short it was.
    emptied = {part.source for part in parts if not part.rows and tenant.sources[feed].kind == "api"}
    is_emptied = any(source in emptied for source, _ in lost) or (bool(emptied) and not any(p.rows for p in parts))
    # Moving to a new tab must not take rows that the archive does not cover.
    is_leaving_archive = len(gone & archived) > min(MOST_LOST_ROWS, len(archived) / 2)
    if not lost or not (is_emptied or (feed in (ROSTER, *CLIENT_SHEETS) and (is_many or is_leaving_archive))):
        return len(lost), None
    source, number = min(lost)
    earlier = f", after {lately:,} more in {LOSS_PERIOD.days} days" if lately else ""
    return len(lost), (
        f"{parts[0].source}: {len(lost):,} of the {before.rows:,} rows that the sheet had are gone{earlier}; the first "
        f"was row {number} of {source}."
    )


def _lost_lately(landed: Sequence[Manifest]) -> int:
    """Since the last acceptance. A sheet that was put back as it had been has lost nothing in between."""
    since, total = datetime.now(UTC) - LOSS_PERIOD, 0
    totals: dict[tuple[str | None, ...], int] = {}
    for manifest in landed:
        if manifest.accepted:
            totals, total = {}, 0
        elif manifest.read_at > since:
            total += manifest.lost_rows
        total = totals.setdefault(tuple(part.content_id or part.sha256 for part in manifest.parts), total)
    return total


def _dates(feed: Feed, parts: Sequence[Part], like: Part, cells: list[str]) -> list[str]:
    reading = reading_as_landed(next(part for part in parts if part.source == like.source))
    dated = (column.name for column in feed.columns if column.kind == "date")
    return [cell for name in dated if (cell := reading.typed(name, cells)) and not cell[:4].isdecimal()]


def _placed(feed: Feed, parts: Sequence[Part], rows: Rows) -> list[PlacedRow]:
    return [
        ((part.source, number), {column.name: reading.value(column.name, cells).lower() for column in feed.columns})
        for part, reading in zip(parts, map(reading_as_landed, parts), strict=True)
        for number, cells in rows.get(part.source, ())
    ]


def _having(needed: Sequence[str], rows: list[PlacedRow]) -> list[PlacedRow]:
    """A broken formula, such as #REF!, is as good as a blank."""
    return [(place, cells) for place, cells in rows if all(cells[name][:1] not in ("", "#") for name in needed)]


def _gone(feed: Feed, removed: list[PlacedRow], added: list[PlacedRow]) -> set[tuple[str, int]]:
    required = tuple(column.name for column in feed.columns if column.is_required) or (feed.columns[0].name,)
    for columns in (required, *(likeness for likeness in LIKENESSES if set(likeness) <= set(required))):
        shortest = 0 if columns is required else SHORTEST_LINK if columns[0] in ("link", "interaction_id") else 1
        removed, added = _unpaired(removed, added, columns, shortest), _unpaired(added, removed, columns, shortest)
    return {place for place, _ in removed}


def _unpaired(rows: list[PlacedRow], others: list[PlacedRow], columns: Sequence[str], shortest: int) -> list[PlacedRow]:
    available = Counter(tuple(cells[name] for name in columns) for _, cells in others)
    left = []
    for row in rows:
        key = tuple(row[1][name] for name in columns)
        if available[key] > 0 and len(key[0]) >= shortest:
            available[key] -= 1
        else:
            left.append(row)
    return left


def _archived(tenant: Tenant, feed: Feed, snapshot: Manifest) -> set[tuple[str, int]]:
    """Rows whose leaving changes nothing. Dates are typed in dbt, so Silver is asked; without it, none is excused."""
    archives = tenant.decisions.archives(feed.name)
    if not archives:
        return set()
    sql = (
        f"select source_file, source_row from silver.{feed.name} where batch_id = {snapshot.batch_id} "
        f"and (date is null or date < {date_literal(archives[-1].before)})"
    )
    try:
        return {(source, number) for source, number in tenant.warehouse.query(tenant.code, sql).rows}
    except WarehouseError:
        return set()

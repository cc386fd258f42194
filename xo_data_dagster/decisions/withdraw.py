"""Taking a bad batch out of the warehouse. It stays in landing, as evidence."""

from collections.abc import Iterator, Sequence

from xo_data_dagster.errors import XoDataError
from xo_data_dagster.landing import snapshots
from xo_data_dagster.landing.batches import FeedLanding
from xo_data_dagster.landing.decisions import Withdrawal
from xo_data_dagster.landing.manifest import Manifest
from xo_data_dagster.landing.snapshots import Rows
from xo_data_dagster.readers.feed import Feed
from xo_data_dagster.tenants.tenant import Tenant

STORED_WHOLE = {"kept": [], "kept_rows": 0, "file": None}


def require_withdrawable(tenant: Tenant, feed: Feed, batch_id: int) -> None:
    if batch_id not in tenant.landing(feed).batch_ids():
        raise XoDataError(f"{feed.name} has no batch {batch_id}. `xo-data batches` lists them.")
    if batch_id in tenant.decisions.withdrawn(feed.name):
        raise XoDataError(f"Batch {batch_id} of {feed.name} is withdrawn already.")
    for archive in tenant.decisions.archives(feed.name):
        if archive.batch_id >= batch_id:
            raise XoDataError(
                f"The archive of {feed.name} before {archive.before} rests on batch {archive.batch_id}, so no snapshot "
                "up to that one can be withdrawn. If it is damaged, restore it from a backup. Otherwise "
                "`xo-data archive --undo` undoes the latest archive, and gives up the rows that have left the sheet."
            )


def withdraw(tenant: Tenant, feed: Feed, batch_id: int, reason: str) -> None:
    """Nothing counts until the decision has landed, so it can be killed and begun again."""
    landing = tenant.landing(feed)
    with tenant.lock(), landing.writing():
        require_withdrawable(tenant, feed, batch_id)
        standing = sorted(set(landing.batch_ids()) - tenant.decisions.withdrawn(feed.name))
        withdrawal = Withdrawal(
            kind="withdrawal",
            feed=feed.name,
            batch_ids=standing[standing.index(batch_id) :] if feed.is_snapshot else [batch_id],
            is_damaged=landing.is_damaged(batch_id),
            copy_ids=list(_copy_later_snapshots(landing, standing, batch_id)) if feed.is_snapshot else [],
            reason=reason,
        )
        tenant.decisions.add(withdrawal)


def _copy_later_snapshots(landing: FeedLanding, standing: Sequence[int], batch_id: int) -> Iterator[int]:
    earlier = landing.standing(landing.manifest(number) for number in standing if number < batch_id)
    parts, before = earlier[-1].parts if earlier else [], snapshots.rows_of(landing, earlier)
    for manifest, rows in _replayed(landing, standing[standing.index(batch_id) :], before):
        if manifest.batch_id == batch_id:
            continue
        files = [landing.stage(part.headers, rows[part.source]) for part in manifest.parts]
        whole = [
            (file, part.model_copy(update={"rows": file.rows, "sha256": file.sha256} | STORED_WHOLE))
            for file, part in zip(files, manifest.parts, strict=True)
        ]
        facts = manifest.model_dump(include={"read_at", "source_kind", "accepted"})
        copy = landing.commit(snapshots.change_from(landing, parts, before, whole).stored, is_copy=True, **facts)
        parts, before = copy.parts, rows
        yield copy.batch_id


def _replayed(landing: FeedLanding, batch_ids: Sequence[int], rows: Rows) -> Iterator[tuple[Manifest, Rows]]:
    """After a damaged snapshot, none can be told until one that was stored whole."""
    is_known = True
    for batch_id in batch_ids:
        if landing.is_damaged(batch_id):
            is_known = False
            continue
        for manifest in landing.standing([landing.manifest(batch_id)]):
            if is_known := is_known or manifest.is_whole:
                rows = snapshots.advance(landing, rows, manifest)
                yield manifest, rows

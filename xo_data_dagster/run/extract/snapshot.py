"""What a sheet or lookup has to land, given the snapshot before."""

from collections.abc import Sequence

from xo_data_dagster.landing import snapshots
from xo_data_dagster.landing.batches import StagedPart
from xo_data_dagster.landing.manifest import Part
from xo_data_dagster.readers.feed import Feed
from xo_data_dagster.readers.source import Layout
from xo_data_dagster.run.extract.batch import Batch
from xo_data_dagster.run.extract.scale_guard import judge_scale
from xo_data_dagster.run.extract.sheet_guards import judge_emptied, require_continuity
from xo_data_dagster.tenants.tenant import Tenant


def snapshot_batches(tenant: Tenant, feed: Feed, whole: list[StagedPart]) -> list[Batch]:
    """Only the snapshot before counts, so undoing an edit is a change too."""
    landing = tenant.landing(feed)
    landed, parts = landing.manifests(), [part for _, part in whole]
    is_read_alike = bool(landed) and _settings(landed[-1].parts) == _settings(parts)
    if is_read_alike and _contents(landed[-1].parts) == _contents(parts):
        return []
    change = snapshots.change_since(landing, landed, whole)
    if is_read_alike and change.is_none:
        return []
    doubt = None
    if landed:
        require_continuity(feed, landed[-1], parts, change)
        doubt = judge_emptied(tenant, feed, landed[-1], change.stored)
    for withdrawn in landing.rejected_manifests():
        # An erasure changes what a batch stores, and not what it remembers of the whole sheet.
        is_stored_alike = _stored(withdrawn.parts) == _stored([part for _, part in change.stored])
        is_latest = not landed or withdrawn.batch_id > landed[-1].batch_id
        if is_latest and (is_stored_alike or _contents(withdrawn.parts) == _contents(parts)):
            doubt = f"{parts[0].source}: is still as it was in batch {withdrawn.batch_id}, which was withdrawn."
    doubt = " ".join(filter(None, (doubt, judge_scale(tenant, feed, change)))) or None
    if not doubt:
        snapshots.keep_copy(landing, whole)
    return [Batch(change.stored, doubt)]


def _contents(parts: Sequence[Part]) -> list[str]:
    return [part.content_id or part.sha256 for part in parts]


def _stored(parts: Sequence[Part]) -> list[object]:
    return [(part.sha256, part.kept) for part in parts]


def _settings(parts: Sequence[Part]) -> list[object]:
    """A table's column that is given another type may need its notation settled, though no cell has changed."""
    return [
        (part.source, Layout.stored(part.settings), part.positions, part.date_order, part.decimal_mark)
        for part in parts
    ]

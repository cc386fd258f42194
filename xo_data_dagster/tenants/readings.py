"""The settings with which what has landed is read today, whether or not its feed is still configured."""

from collections.abc import Iterator, Sequence
from datetime import timedelta

from xo_data_dagster.landing.manifest import Manifest, Part
from xo_data_dagster.readers.exports import Export, layouts_meant
from xo_data_dagster.readers.feed import Feed
from xo_data_dagster.readers.reading import Reading
from xo_data_dagster.readers.source import Lag, Layout
from xo_data_dagster.tenants.tenant import Tenant
from xo_data_dagster.vendors.vendor import RESTATED_DAYS, VENDOR_DELAY


def reading_as_landed(part: Part) -> Reading:
    return Reading(Layout.stored(part.settings), part.headers, part.positions, part.header_row)


def reading_with(feed: Feed, part: Part, layout: Layout) -> Reading:
    return reading_as_landed(part).corrected(feed, layout)


def layouts_today(tenant: Tenant, feed: Feed, manifests: Sequence[Manifest]) -> Iterator[list[Layout]]:
    """For each batch, the layout of each of its parts."""
    if feed.is_log:
        kept = [settings.feeds.get(feed.name) for settings in tenant.settings_over_time]
        edits = [Layout.stored(each.layout) for each in kept if each and each.layout]
        files = [Export(part.headers, Layout.stored(part.settings)) for batch in manifests for part in batch.parts]
        meant = iter(layouts_meant(feed, files, edits))
        yield from ([next(meant) for _ in manifest.parts] for manifest in manifests)
        return
    if not feed.is_snapshot:
        layout = _last_layout(tenant, feed, manifests)
        yield from ([layout or Layout.stored(part.settings) for part in manifest.parts] for manifest in manifests)
        return
    archived = [archive.batch_id for archive in tenant.decisions.archives(feed.name)]
    # A sheet's new settings take effect once it has been read with them, and never on what an archive has frozen.
    settled = [manifest for manifest in manifests if manifest.batch_id in (*archived, manifests[-1].batch_id)]
    for manifest in manifests:
        deciding = next(later for later in settled if later.batch_id >= manifest.batch_id)
        settings = {part.source: part.settings for part in deciding.parts}
        yield [Layout.stored(settings.get(part.source, part.settings)) for part in manifest.parts]


def _last_layout(tenant: Tenant, feed: Feed, manifests: Sequence[Manifest]) -> Layout | None:
    if feed in tenant.sources:
        return tenant.sources[feed].layout
    if kept := tenant.source_settings.feeds.get(feed.name):
        return Layout.stored(kept.layout) if kept.layout else None
    # It was removed before landing kept any settings.
    return Layout.stored(manifests[-1].parts[-1].settings) if manifests else None


def lag_of(tenant: Tenant, feed: Feed) -> Lag | None:
    if feed in tenant.sources:
        return tenant.sources[feed].lag
    if kept := tenant.source_settings.feeds.get(feed.name):
        return Lag(*kept.lag) if kept.lag else None
    # Only the batches that were asked of a vendor have days for it to apply to.
    return Lag(VENDOR_DELAY, timedelta(days=RESTATED_DAYS))


def readings_today(tenant: Tenant, feed: Feed, manifests: Sequence[Manifest]) -> Iterator[list[Reading]]:
    for manifest, layouts in zip(manifests, layouts_today(tenant, feed, manifests), strict=True):
        yield [reading_with(feed, part, layout) for part, layout in zip(manifest.parts, layouts, strict=True)]

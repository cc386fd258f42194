"""Erasing a customer: the one change that is ever made to a landed batch."""

from collections.abc import Mapping
from operator import ne

from xo_data_dagster.landing import snapshots
from xo_data_dagster.landing.batches import FeedLanding
from xo_data_dagster.landing.decisions import Erasure, ErasuresFinished
from xo_data_dagster.landing.manifest import Manifest
from xo_data_dagster.liveness import note_progress
from xo_data_dagster.readers.feed import Feed
from xo_data_dagster.run.extract.pseudonyms import scrubbed
from xo_data_dagster.run.load.bronze_plan import plan_batches
from xo_data_dagster.tenants.tenant import Tenant
from xo_data_dagster.vendors.catalog import CLIENT_FEEDS

# For each part of a batch.
Positions = list[Mapping[str, int]]


def finish_erasures(tenant: Tenant) -> None:
    """For the holder of the tenant's lock. It can be killed and begun again."""
    acts = [decision.act for decision in tenant.decisions.all()]
    finished = max((at for at, act in enumerate(acts) if isinstance(act, ErasuresFinished)), default=0)
    erasures = [act for act in acts[finished:] if isinstance(act, Erasure)]
    if not erasures:
        return
    for feed in CLIENT_FEEDS:
        landing = tenant.landing(feed)
        with landing.writing():
            snapshots.forget_copy(landing)
            for manifest, positions in searchable_batches(tenant, feed):
                _replace(landing, manifest, positions, erasures)
            landing.sweep(manifest for manifest, _ in searchable_batches(tenant, feed))
    tenant.decisions.add(ErasuresFinished(kind="erasures_finished"))


def changed_rows(landing: FeedLanding, manifest: Manifest, positions: Positions, erasures: list[Erasure]) -> list[int]:
    """For each part."""
    return [
        sum(map(ne, landing.rows(manifest, number), scrubbed(landing.rows(manifest, number), erasures, places)))
        for number, places in enumerate(positions, start=1)
    ]


def _replace(landing: FeedLanding, manifest: Manifest, positions: Positions, erasures: list[Erasure]) -> None:
    changed = changed_rows(landing, manifest, positions, erasures)
    files = {
        at + 1: landing.stage(part.headers, scrubbed(landing.rows(manifest, at + 1), erasures, positions[at]))
        for at, part in enumerate(manifest.parts)
        if changed[at]
    }
    note_progress()
    if files:
        landing.replace(manifest, files)


def searchable_batches(tenant: Tenant, feed: Feed) -> list[tuple[Manifest, Positions]]:
    """Each with where its columns are by today's settings. Withdrawn batches hold customers too.

    One that is also damaged cannot be searched, so its files are swept away.
    """
    landing = tenant.landing(feed)
    planned = plan_batches(tenant, feed, landing.manifests())
    return [(batch.manifest, [file.positions for file in batch.files]) for batch in planned] + [
        (manifest, [part.positions for part in manifest.parts])
        for manifest in landing.withdrawn_manifests()
        if not landing.is_damaged(manifest.batch_id)
    ]

"""Erasing a customer: the one change that is ever made to a landed batch."""

from operator import ne

from xo_data_dagster.landing import snapshots
from xo_data_dagster.landing.decisions import Erasure, ErasuresFinished
from xo_data_dagster.landing.manifest import Manifest
from xo_data_dagster.liveness import note_progress
from xo_data_dagster.readers.feed import Feed
from xo_data_dagster.readers.reading import Reading
from xo_data_dagster.run.extract.pseudonyms import scrubbed
from xo_data_dagster.run.filed_pages import remove_customers
from xo_data_dagster.tenants.readings import readings_today
from xo_data_dagster.tenants.tenant import Tenant

# A batch, and how each of its parts is read.
Searchable = tuple[Manifest, list[Reading]]


def finish_erasures(tenant: Tenant) -> None:
    """For the holder of the tenant's lock. It can be killed and begun again."""
    acts = [decision.act for decision in tenant.decisions.all()]
    finished = max((at for at, act in enumerate(acts) if isinstance(act, ErasuresFinished)), default=0)
    erasures = [act for act in acts[finished:] if isinstance(act, Erasure)]
    if not erasures:
        return
    for feed in tenant.source_feeds:
        landing = tenant.landing(feed)
        with landing.writing():
            snapshots.forget_copy(landing)
            for batch in searchable_batches(tenant, feed):
                _replace(tenant, feed, batch, erasures)
            landing.sweep(manifest for manifest, _ in searchable_batches(tenant, feed))
    remove_customers(tenant)
    tenant.decisions.add(ErasuresFinished(kind="erasures_finished"))


def changed_rows(tenant: Tenant, feed: Feed, batch: Searchable, erasures: list[Erasure]) -> list[int]:
    """For each part."""
    landing, (manifest, readings) = tenant.landing(feed), batch
    return [
        sum(map(ne, landing.rows(manifest, number), scrubbed(landing.rows(manifest, number), erasures, feed, reading)))
        for number, reading in enumerate(readings, start=1)
    ]


def _replace(tenant: Tenant, feed: Feed, batch: Searchable, erasures: list[Erasure]) -> None:
    landing, (manifest, readings) = tenant.landing(feed), batch
    changed = changed_rows(tenant, feed, batch, erasures)
    files = {
        at + 1: landing.stage(part.headers, scrubbed(landing.rows(manifest, at + 1), erasures, feed, readings[at]))
        for at, part in enumerate(manifest.parts)
        if changed[at]
    }
    note_progress()
    if files:
        landing.replace(manifest, files)


def searchable_batches(tenant: Tenant, feed: Feed) -> list[Searchable]:
    """Each as today's settings read it. Withdrawn batches hold customers too.

    One that is also damaged cannot be searched, so its files are swept away.
    """
    landing = tenant.landing(feed)
    standing = landing.manifests()
    withdrawn = [manifest for manifest in landing.withdrawn_manifests() if not landing.is_damaged(manifest.batch_id)]
    return [
        *zip(standing, readings_today(tenant, feed, standing), strict=True),
        *((manifest, next(readings_today(tenant, feed, [manifest]))) for manifest in withdrawn),
    ]

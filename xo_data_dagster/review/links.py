"""Where a reader can open a record."""

from collections.abc import Collection
from dataclasses import dataclass

from xo_data_dagster.readers.links import link_to
from xo_data_dagster.review.gold import Row, read
from xo_data_dagster.tenants.tenant import Tenant


@dataclass(frozen=True)
class Links:
    url: str | None
    # Their customers are not the help desk's, so no link leads to them.
    logs: Collection[str]

    def to(self, row: Row) -> str | None:
        """For a row of rpt_metric_records."""
        if not (self.url and row.customer_id) or row.feed in self.logs:
            return None
        within = {"conversation": row.conversation_id} if row.conversation_id else {"item": row.item_id}
        return link_to(self.url, customer=row.customer_id, **{kind: id_ for kind, id_ in within.items() if id_})


def read_links(tenant: Tenant) -> Links:
    return Links(_url(tenant), [feed.name for feed in tenant.landed_feeds if feed.is_log])


def _url(tenant: Tenant) -> str | None:
    if not read(tenant, "select feed from intermediate.int_capabilities where capability = 'customer_links'"):
        return None
    if tenant.link_url:
        return tenant.link_url
    hosts = read(tenant, "select link_host from gold.dim_link_host order by link_count desc nulls last, link_host")
    return f"https://{hosts[0].link_host}" if hosts else None

"""Of a vendor that a client does not have, its database has the empty Bronze and Silver and nothing else."""

from collections.abc import Collection

from xo_data_dagster.run.dbt.manifest import manifest
from xo_data_dagster.vendors.catalog import VENDORS
from xo_data_dagster.vendors.sheets.vendor import Sheets


def absent_vendors(feed_vendors: Collection[str]) -> list[str]:
    """The folders of all vendors but those that the client's feeds name. Sheets stay: shared models read them."""
    return [
        vendor.folder
        for vendor in VENDORS
        if not isinstance(vendor, Sheets) and not any(feed.vendor in feed_vendors for feed in vendor.silver_feeds)
    ]


def nodes_of(folders: Collection[str]) -> set[str]:
    """The ids of these vendors' checks, and of their models past Silver."""
    return {
        unique_id
        for unique_id, node in manifest()["nodes"].items()
        if not set(folders).isdisjoint(path := node["fqn"][:-1]) and "silver" not in path
    }

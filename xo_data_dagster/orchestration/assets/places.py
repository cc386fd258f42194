"""Where a feed is read from, as its source's page shows it."""

from collections.abc import Iterator

import dagster as dg

from xo_data_dagster.readers.feed import Feed
from xo_data_dagster.readers.folder import ReportFolder
from xo_data_dagster.tenants.tenant import Tenant
from xo_data_dagster.vendors.sheets.sheet import Sheet, SheetFile

SPREADSHEETS = "https://docs.google.com/spreadsheets/d/"
Place = tuple[str, dg.MetadataValue[str | None]]


def places_of(tenant: Tenant, feed: Feed) -> Iterator[Place]:
    source = tenant.sources[feed]
    if isinstance(source, ReportFolder):
        yield f"folder of {feed.name}", dg.MetadataValue.path(source.home / source.folder)
    elif isinstance(source, Sheet):
        for number, part in enumerate(source.parts, start=1):
            suffix = f" {number}" if source.parts[1:] else ""
            if isinstance(part, SheetFile):
                yield f"file{suffix}", dg.MetadataValue.path(part.home / part.name)
            else:
                yield f"sheet{suffix}", dg.MetadataValue.url(SPREADSHEETS + part.spreadsheet)
            if part.tab:
                yield f"tab{suffix}", dg.MetadataValue.text(part.tab)
    else:
        vendor, settings = tenant.vendor_of(feed)
        for _, (address, *account) in vendor.source_ids(settings, tenant.home.root):
            yield "address", dg.MetadataValue.url(address)
            if account:
                yield "account", dg.MetadataValue.text(" ".join(account))

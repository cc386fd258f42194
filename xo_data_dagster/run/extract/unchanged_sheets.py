"""Spares a run the reading of a sheet whose files are, byte for byte, those that gave its latest snapshot."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path

from xo_data_dagster.errors import SourceError
from xo_data_dagster.landing.decisions import Erasure
from xo_data_dagster.readers.feed import Feed
from xo_data_dagster.run.dbt.project import PACKAGE
from xo_data_dagster.tenants.tenant import Tenant
from xo_data_dagster.vendors.sheets.sheet import Sheet
from xo_data_dagster.warehouse.contents import digest

# What decides the rows that a file gives.
READING_CODE = ("readers/**/*.py", "vendors/sheets/*.py", "run/extract/*.py", "landing/*.py", "row_blocks.py")


def is_unchanged(tenant: Tenant, feed: Feed) -> bool:
    source = tenant.sources[feed]
    with suppress(OSError, ValueError, SourceError):
        if isinstance(source, Sheet) and source.kind == "file":
            return memo_of(tenant, feed).read_text("utf-8") == _digest(tenant, feed, source.checksums())
    return False


def note_landed(tenant: Tenant, feed: Feed, checksums: Sequence[str | None]) -> None:
    """That the latest snapshot is what these files give. The note is one digest, and may be deleted at any time."""
    if checksums and tenant.sources[feed].kind == "file" and all(checksums):
        memo = memo_of(tenant, feed)
        memo.parent.mkdir(parents=True, exist_ok=True)
        memo.write_text(_digest(tenant, feed, checksums), "utf-8")


def memo_of(tenant: Tenant, feed: Feed) -> Path:
    """Where a run notes what it learnt of a feed's files."""
    return tenant.home.state / "checksums" / f"{tenant.code}.{feed.table}"


def _digest(tenant: Tenant, feed: Feed, checksums: Sequence[str | None]) -> str:
    latest = tenant.landing(feed).manifests()[-1:]
    return digest(_reading_code(), tenant.sources[feed], list(checksums), tenant.decisions.of(Erasure), latest)


@cache
def _reading_code() -> str:
    paths = sorted(path for pattern in READING_CODE for path in PACKAGE.glob(pattern))
    return digest([path.read_bytes() for path in paths])

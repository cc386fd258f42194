"""What a published database says of itself, and whether landing can account for it."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime

from xo_data_dagster.errors import LandingError, WarehouseError
from xo_data_dagster.landing.decisions import Withdrawal
from xo_data_dagster.tenants.tenant import Tenant
from xo_data_dagster.vendors.journal.feeds import FIGURES
from xo_data_dagster.warehouse.interface import BUILD_TABLE

SILVER_FORMAT = 3


@dataclass(frozen=True)
class Published:
    """The row of control.build. The first format had the code's version alone."""

    code_version: str
    silver_format: int = 1
    # A digest of everything that the build read. While it holds, another build would change nothing.
    inputs: str = ""
    built_at: datetime = datetime(1900, 1, 1)  # noqa: DTZ001 (UTC, as in the warehouse)
    decision_count: int = 0
    # The journal's last entry, counting this build's.
    publication: int = 0
    # As JSON: where each feed stood, the days that the checks judged, and how the warning checks came out.
    basis: str = "{}"
    judged_days: str = "null"
    warnings: str = "[]"
    # A digest of the code that shaped Silver.
    silver_code: str = ""


@dataclass(frozen=True)
class Absorbed:
    checksum: str
    reading: str


Ledger = Mapping[tuple[str, int], Absorbed]


def read_published(tenant: Tenant, code: str) -> Published | None:
    if not tenant.warehouse.exists(code):
        return None
    try:
        [row] = tenant.warehouse.query(code, f"select * from {BUILD_TABLE}").records()
    except (WarehouseError, ValueError) as error:
        raise WarehouseError(
            f"{tenant.warehouse.address(code)} cannot be read ({error}). "
            f"`xo-data rebuild --client {code} --discard` makes it again from landing."
        ) from error
    if row.get("silver_format", 1) > SILVER_FORMAT:
        raise WarehouseError(f"{tenant.warehouse.address(code)} was built by a newer XO-Data. Upgrade this one.")
    return Published(**row)


def read_ledger(tenant: Tenant) -> Ledger:
    sql = "select feed, batch_id, checksum, reading from control.batches"
    return {
        (feed, batch_id): Absorbed(*rest) for feed, batch_id, *rest in tenant.warehouse.query(tenant.code, sql).rows
    }


def require_landed(tenant: Tenant, published: Published, ledger: Ledger) -> None:
    """A warehouse that is ahead of its landing, as after a restore, holds the only copy of something."""
    decided = len(tenant.decisions.all())
    lacking = [f"decision {published.decision_count}"] if published.decision_count > decided else []
    again = " Then make the missing decisions again: an erased customer is back until you do." if lacking else ""
    loaded = {name for name, _ in ledger}
    withdrawn = {(act.feed, batch_id) for act in tenant.decisions.of(Withdrawal) for batch_id in act.batch_ids}
    landed = {
        (feed.name, manifest.batch_id): [manifest.checksum, *manifest.former_checksums]
        for feed in (*tenant.source_feeds, FIGURES)
        if feed.name in loaded
        for manifest in tenant.landing(feed).manifests()
    }
    lacking += [
        f"batch {place[1]} of {place[0]}"
        for place, entry in ledger.items()
        if place not in withdrawn and entry.checksum not in landed.get(place, ())
    ]
    if lacking:
        raise LandingError(
            f"{tenant.warehouse.address(tenant.code)} holds {lacking[0]}, which landing no longer has. Restore "
            f"landing, or let go of what is missing with `xo-data rebuild --client {tenant.code} --discard`."
            f"{again}"
        )

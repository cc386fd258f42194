"""The models that ask to be in a client's workbook, with `meta: {worksheet: true}` or `meta: {worksheet: A title}`."""

from dataclasses import dataclass

from xo_data_dagster.run.custom.record import read_record
from xo_data_dagster.tenants.custom import custom_store
from xo_data_dagster.tenants.tenant import Tenant
from xo_data_dagster.warehouse.custom.interface import qualified


@dataclass(frozen=True)
class Worksheet:
    # As the user wrote it, so it may be too long for a tab, or taken.
    title: str
    # Quoted, to follow `from`.
    table: str
    # Its latest build failed, so it may not agree with Gold.
    is_stale: bool


def worksheets(tenant: Tenant) -> list[Worksheet]:
    """Those that are published, by title. It does not run dbt."""
    entries = read_record(tenant, custom_store(tenant).relations()).entries.values()
    found = [
        Worksheet(entry.worksheet, qualified(entry.relation), entry.status == "stale")
        for entry in entries
        if entry.worksheet and entry.relation
    ]
    return sorted(found, key=lambda sheet: (sheet.title, sheet.table))

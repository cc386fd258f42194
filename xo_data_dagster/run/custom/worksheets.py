"""The models that ask to be in a client's workbook, with `meta: {worksheet: true}` or `meta: {worksheet: A title}`."""

from dataclasses import dataclass

from xo_data_dagster.run.custom.record import read_record
from xo_data_dagster.run.published import read_published
from xo_data_dagster.tenants.custom import custom_store
from xo_data_dagster.tenants.tenant import Tenant
from xo_data_dagster.warehouse.custom.interface import qualified


@dataclass(frozen=True)
class Worksheet:
    # As the user wrote it, so it may be too long for a tab, or taken.
    title: str
    # Quoted, to follow `from`.
    table: str
    # Its latest build failed or is still to come, so it may not agree with Gold.
    is_stale: bool


def worksheets(tenant: Tenant) -> list[Worksheet]:
    """Those that are published, by title. It does not run dbt."""
    record, gold = read_record(tenant, custom_store(tenant).relations()), read_published(tenant, tenant.code)
    is_behind = gold is None or record.gold_built_at != str(gold.built_at)
    found = [
        Worksheet(entry.worksheet, qualified(entry.relation), is_behind or entry.status == "stale")
        for entry in record.entries.values()
        if entry.worksheet and entry.relation
    ]
    return sorted(found, key=lambda sheet: (sheet.title, sheet.table))

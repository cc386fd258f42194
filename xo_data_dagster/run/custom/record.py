"""What CUSTOM holds, and what each part of it was built from. It is kept in the database that it describes."""

from collections.abc import Collection, Mapping
from dataclasses import astuple, dataclass, field
from typing import Literal

from xo_data_dagster.tenants.tenant import Tenant
from xo_data_dagster.warehouse.custom.interface import RECORD, Rows

ERASURES = "erasures"
TYPES = {
    "subject": "varchar",
    "inputs": "varchar",
    "relation": "varchar",
    "row_count": "bigint",
    "status": "varchar",
    "worksheet": "varchar",
    "warning": "varchar",
}


@dataclass(frozen=True)
class Entry:
    """Of a table, a model, a test that did not fail, or something that a hook made."""

    # A digest. While it holds, building again would change nothing.
    inputs: str = ""
    relation: str | None = None
    # For a test, the rows that it found. None for a view.
    row_count: int | None = None
    # A model is stale when its latest build failed, or when something that it reads is out of date.
    status: Literal["ok", "stale"] = "ok"
    worksheet: str | None = None
    warning: str | None = None


@dataclass(frozen=True)
class Record:
    # By dbt's id, or else by relation.
    entries: Mapping[str, Entry] = field(default_factory=dict)
    # How many of the client's erasures came before all of it.
    erasures: int = 0
    # When the Gold that the models last met was built.
    gold_built_at: str = ""

    @property
    def relations(self) -> set[str]:
        return {entry.relation for entry in self.entries.values() if entry.relation}

    @property
    def rows(self) -> Rows:
        entries = {**self.entries, ERASURES: Entry(self.gold_built_at, row_count=self.erasures)}
        return Rows(TYPES, [(subject, *astuple(entry)) for subject, entry in entries.items()])


def read_record(tenant: Tenant, present: Collection[str]) -> Record:
    """`present` are the database's relations. One that someone has dropped is forgotten, and so built again."""
    if RECORD not in present:
        return Record()
    rows = tenant.warehouse.query(tenant.code, f"select {', '.join(TYPES)} from {RECORD}").rows
    entries = {subject: Entry(*rest) for subject, *rest in rows}
    whole = entries.pop(ERASURES)
    kept = {at: each for at, each in entries.items() if not each.relation or each.relation in present}
    return Record(kept, whole.row_count or 0, whole.inputs)

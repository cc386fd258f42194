"""After an erasure nothing in CUSTOM is kept, since any of it may hold the customer."""

from xo_data_dagster.landing.decisions import Erasure, ErasuresFinished
from xo_data_dagster.run.custom.record import Record, read_record
from xo_data_dagster.run.published import read_published
from xo_data_dagster.tenants.custom import custom_store
from xo_data_dagster.tenants.tenant import Tenant
from xo_data_dagster.warehouse.custom.interface import Changes


def has_unfinished_erasure(tenant: Tenant) -> bool:
    acts = [decision.act for decision in tenant.decisions.all() if isinstance(decision.act, Erasure | ErasuresFinished)]
    return bool(acts) and isinstance(acts[-1], Erasure)


def last_erasure(tenant: Tenant) -> int:
    """Its number among the decisions."""
    return max((each.number for each in tenant.decisions.all() if isinstance(each.act, Erasure)), default=0)


def is_erased_everywhere(tenant: Tenant) -> bool:
    gold = read_published(tenant, tenant.code)
    if gold is None or gold.decision_count < last_erasure(tenant):
        return False
    record = read_record(tenant, custom_store(tenant).relations())
    return not record.entries or record.erasures >= len(tenant.decisions.of(Erasure))


def record_after_erasures(tenant: Tenant, run_id: str) -> Record:
    """For the holder of the lock. It first drops whatever was built before the last erasure."""
    store, erasures = custom_store(tenant), len(tenant.decisions.of(Erasure))
    record, emptied = read_record(tenant, store.relations()), Record({}, erasures)
    if record.erasures >= erasures:
        return record
    if record.entries:
        with store.stage(run_id) as stage:
            stage.publish(Changes(emptied.rows, dropped=record.relations))
    return emptied

"""Holds a simulated client's Gold to what the simulator knows of its queues and hours."""

from collections.abc import Iterator
from dataclasses import fields

from xo_data_dagster.demo.simulator import QueueDay, TimeDay, Truth
from xo_data_dagster.tenants.tenant import Tenant


def wrong_answers(tenant: Tenant, truth: Truth) -> Iterator[str]:
    """A sentence for each day on which they differ. What the scenario did not ask for is not compared."""
    for table, key, row_class, known in (
        ("agg_queue_daily", "channel", QueueDay, truth.queue_days),
        ("agg_agent_time_daily", "eid", TimeDay, truth.time_days),
    ):
        sums = ", ".join(f"coalesce(sum({field.name}), 0)" for field in fields(row_class))
        sql = f"select kpi_date, {key}, {sums} from gold.{table} group by kpi_date, {key}"
        rows = tenant.warehouse.query(tenant.code, sql).rows if known else []
        found = {(day, name): row_class(*totals) for day, name, *totals in rows}
        for place in sorted(found.keys() | known.keys()):
            if found.get(place) != known.get(place):
                yield f"{table}, {place[0]}, {place[1]}: has {found.get(place)}, and should have {known.get(place)}"

"""Hashes relations day by day, which takes DuckDB a tenth of the time that it takes to write them."""

from collections.abc import Callable, Collection
from datetime import date

from xo_data_dagster.warehouse.interface import QueryResult
from xo_data_dagster.warehouse.sql import literal

DayHashes = dict[str, str]
# In place of a day, for a relation that has none.
EVERY_DAY = "every day"


def hashes_by_day(
    query: Callable[[str], QueryResult], relations: Collection[str], of_conversations: Collection[str]
) -> dict[str, DayHashes]:
    """A row that names a conversation is hashed together with that conversation's rows in `of_conversations`."""
    linked = [
        f"select conversation_id, hash(hash({literal(name)}, whole)) from {name} whole" for name in of_conversations
    ]
    parts = [_hashed(name, query(f"from {name} limit 0").columns) for name in relations]
    found: dict[str, DayHashes] = {name: {} for name in relations}
    for name, day, total in query(f"""
        with linked as (
            select conversation_id, sum(part) as total
            from ({" union all ".join(linked)}) as parts (conversation_id, part)
            group by conversation_id
        )
        {" union all ".join(parts)} order by all
    """).rows:
        found[name][day] = f"{total or 0:x}"
    return found


def on_days(days: Collection[str]) -> str:
    listed = ", ".join(f"date '{date.fromisoformat(day)}'" for day in sorted(days))
    return f"kpi_date in ({listed})" if days else "false"


def _hashed(name: str, columns: Collection[str]) -> str:
    """A sum, so that the order of rows counts for nothing, and their number does."""
    if "kpi_date" not in columns:
        return f"select {literal(name)}, '{EVERY_DAY}', sum(hash(hash(whole))) from {name} whole"
    is_linked = "conversation_id" in columns
    return f"""
        select {literal(name)}, cast(kpi_date as varchar), sum(hash(hash(whole{", linked.total" if is_linked else ""})))
        from {name} whole {"left join linked on whole.conversation_id = linked.conversation_id" if is_linked else ""}
        where kpi_date is not null
        group by kpi_date
    """

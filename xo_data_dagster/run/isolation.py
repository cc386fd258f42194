"""Tries, in Snowflake, that one client's roles cannot read another's data."""

from collections.abc import Iterator

from xo_data_dagster.warehouse.snowflake.warehouse import SnowflakeWarehouse


def try_isolation(warehouse: SnowflakeWarehouse, built: str, stranger: str) -> Iterator[tuple[bool, str]]:
    """Each read that must be refused is first shown to work for a role that is allowed it."""
    one, other = warehouse.names(built), warehouse.names(stranger)
    gold, silver = (f"select count(*) from {one.database}.{table}" for table in ("gold.dim_agent", "silver.qa"))
    roster, share = (
        f"select count(*) from {one.core.database}.silver.roster",
        f"select client from {one.roster_schema}.roster",
    )
    trials = [
        (gold, (one, one.reader), [(other, other.reader), (other, other.loader), (other, other.inspector)]),
        (silver, (one, one.loader), [(one, one.reader)]),
        (f"list @{one.stage}", (one, one.loader), [(other, other.loader)]),
        (roster, (one.core, one.core.loader), [(one, one.loader)]),
        (share, (one, one.loader), [(other, other.loader)]),
    ]
    for sql, (names, role), refused in trials:
        with warehouse.session(names, role, names.database) as session:
            rows = session.run(sql).rows
        if sql == share and {client for (client,) in rows} != {built}:
            yield False, f"{role} sees another client's rows of the roster"
        for names, role in refused:
            with warehouse.session(names, role, names.database) as session:
                is_refused = session.is_refused(sql)
            yield is_refused, f"{role} is {'refused' if is_refused else 'allowed'}: {sql}"

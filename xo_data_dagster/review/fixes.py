"""What someone can put right in the sources, however long ago it went wrong."""

from collections.abc import Sequence
from dataclasses import dataclass

from xo_data_dagster.review.gold import Row, grouped, read
from xo_data_dagster.review.period import Period
from xo_data_dagster.tenants.tenant import Tenant
from xo_data_dagster.warehouse.sql import date_literal

MOST_LISTED = 300
# Each file gets its turn, with the period's own faults first and then those that cost a record.
FIXES = """
    with faults as (
        select *, coalesce(kpi_date < {first_day}, false) as is_older from gold.rpt_fix_list
        where first_date <= {last_day} or first_date is null or fault = 'future_date'
    ),
    ranked as (
        select
            *,
            count(*) over () as fault_count,
            sum(case when is_older then 1 else 0 end) over () as older_count,
            sum(case when is_counted or is_counted_in_queue_only then 0 else row_count end) over () as left_out_count,
            row_number() over (
                partition by source_file order by is_older, is_counted, kpi_date desc nulls first, source_row, fault
            ) as turn
        from faults
    )
    select * from ranked order by is_older, turn, source_file limit {most}
"""


@dataclass(frozen=True)
class Fixes:
    # By file, from the bottom up, so that deleting a row never renumbers one that is still to come.
    files: dict[str, Sequence[Row]]
    fault_count: int
    older_count: int
    # Source rows, of which one fault can hold up many.
    left_out_count: int

    @property
    def listed_count(self) -> int:
        return sum(map(len, self.files.values()))


def read_fixes(tenant: Tenant, period: Period) -> Fixes | None:
    first_day, last_day = date_literal(period.first_day), date_literal(period.last_day)
    rows = read(tenant, FIXES.format(first_day=first_day, last_day=last_day, most=MOST_LISTED))
    if not rows:
        return None
    files = grouped(sorted(rows, key=lambda row: (-(row.source_row or 0), row.fault)), lambda row: row.source_file)
    costliest = sorted(files, key=lambda name: (-max(row.row_count for row in files[name]), name))
    counts = (rows[0].fault_count, rows[0].older_count, rows[0].left_out_count)
    return Fixes({name: files[name] for name in costliest}, *map(int, counts))

"""XO's queues in one period: when they failed, each day's figures, and what was still waiting."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from decimal import Decimal

from xo_data_dagster.readers.source import Window
from xo_data_dagster.review.gold import ALL, ByMetric, Row, by_metric, grouped, in_role, mean, read, with_value
from xo_data_dagster.review.period import Period, on_days
from xo_data_dagster.tenants.tenant import Tenant

HALF_HOURS = [f"{hour:02}:{minute}" for hour in range(24) for minute in ("00", "30")]
# The shares of contacts missed at which a cell gets darker. One miss alone darkens nothing.
SHADES = [Decimal(share) for share in ("0.1", "0.2", "0.35", "0.5")]
BY_WEEKDAY = """
    select
        channel, weekday_number, half_hour, is_live,
        sum(service_level_base_count) as base_count, sum(answered_in_time_count) as in_time_count,
        sum(offered_count - short_abandoned_count) as stayed_count,
        sum(abandoned_count - short_abandoned_count) as abandoned_count
    from gold.agg_queue_half_hourly
    inner join gold.dim_date using (kpi_date)
    left join gold.dim_channel using (channel)
    where is_xo_inbox and {days}
    group by channel, weekday_number, half_hour, is_live
    order by channel
"""
OFFERED = """
    select kpi_date, sum(offered_count) as offered_count from gold.agg_queue_daily
    where is_xo_inbox and {days} group by kpi_date
"""
BACKLOG = """
    select
        kpi_date, channel, sum(backlog_count) as backlog_count, sum(overdue_count) as overdue_count,
        sum(under_one_day_count) as under_one_day_count, sum(one_to_three_days_count) as one_to_three_days_count,
        sum(over_three_days_count) as over_three_days_count, max(oldest_wait_time) as oldest_wait_time
    from gold.agg_backlog_daily
    where
        is_xo_inbox and backlog_count > 0 and {days}
        and kpi_date = (select max(kpi_date) from intermediate.int_queue_days where {days})
    group by kpi_date, channel
    order by backlog_count desc, channel
"""


@dataclass(frozen=True)
class Cell:
    value: Decimal
    count: int
    shade: int
    is_in_failure: bool


@dataclass(frozen=True)
class Picture:
    """One channel, by weekday and half hour."""

    channel: str
    metric: str
    is_live: bool
    # By the weekday, from 1 for Monday, and the half hour.
    cells: dict[tuple[int, str], Cell]

    @property
    def half_hours(self) -> list[str]:
        """From the first whole hour with a contact."""
        places = [HALF_HOURS.index(half_hour) for _, half_hour in self.cells]
        return HALF_HOURS[min(places) // 2 * 2 : max(places) // 2 * 2 + 2]

    @property
    def has_failure(self) -> bool:
        return any(cell.is_in_failure for cell in self.cells.values())


@dataclass(frozen=True)
class Queues:
    failures: Sequence[Row]
    pictures: Sequence[Picture]
    # With the period before.
    offered: dict[date, int]
    days: dict[date, ByMetric]
    backlog: Sequence[Row]

    def offered_in(self, period: Period) -> int:
        return sum(self.offered.get(day, 0) for day in period.window.days())


def read_queues(tenant: Tenant, period: Period, metrics: ByMetric) -> Queues | None:
    days = on_days(period.window)
    offered = read(tenant, OFFERED.format(days=on_days(Window(period.previous.first_day, period.last_day))))
    backlog = read(tenant, BACKLOG.format(days=days))
    if not (backlog or any(row.kpi_date >= period.first_day for row in offered)):
        return None
    failures = read(tenant, f"select * from gold.rpt_queue_failures where {days} order by kpi_date, channel")
    daily = f"intermediate.int_daily_scores where {days} and channel = '{ALL}' and line_of_business = '{ALL}'"
    scores = [with_value(row, metrics) for row in read(tenant, f"select * from {daily} order by kpi_date")]
    channels_cells = grouped(read(tenant, BY_WEEKDAY.format(days=days)), lambda row: row.channel)
    pictures = [picture for rows in channels_cells.values() if (picture := _picture(rows, failures, metrics))]
    return Queues(
        failures=failures,
        pictures=sorted(pictures, key=lambda each: (not each.has_failure, not each.is_live, -_size(each))),
        offered={row.kpi_date: int(row.offered_count) for row in offered},
        days=by_metric((row for row in scores if row.metric_value is not None), lambda row: row.kpi_date),
        backlog=backlog,
    )


def _size(picture: Picture) -> int:
    return sum(cell.count for cell in picture.cells.values())


def _picture(rows: Sequence[Row], failures: Sequence[Row], metrics: ByMetric) -> Picture | None:
    """Of the service level. A channel that has none shows its abandons, if it had any."""
    has_rule = any(row.base_count for row in rows)
    if not (has_rule or any(row.abandoned_count for row in rows)):
        return None
    channel, cells = rows[0].channel, {}
    for row in rows:
        count, part = (row.base_count, row.in_time_count) if has_rule else (row.stayed_count, row.abandoned_count)
        missed = count - part if has_rule else part
        if count:
            cells[int(row.weekday_number), row.half_hour] = Cell(
                value=mean(part, count),
                count=int(count),
                shade=bisect_right(SHADES, mean(missed, count)) if missed > 1 else 0,
                is_in_failure=any(
                    (failure.channel, failure.kpi_date.isoweekday()) == (channel, row.weekday_number)
                    and failure.from_time <= row.half_hour < failure.until_time
                    for failure in failures
                ),
            )
    metric = in_role(metrics, "answered_in_time" if has_rule else "abandonment")
    return Picture(channel, metric, bool(rows[0].is_live), cells)

"""One client's week, as Gold's views give it."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, field
from datetime import date, timedelta
from decimal import Decimal
from functools import cached_property
from typing import TypeVar

from xo_data_dagster.review.gold import ALL, UNTAGGED, Row, read
from xo_data_dagster.review.units import Unit, unit_of
from xo_data_dagster.run.extract.faults import fault_notice
from xo_data_dagster.tenants.tenant import Tenant
from xo_data_dagster.warehouse.sql import date_literal

TREND_WEEKS = 13

ByMetric = dict[str, Row]
Key = TypeVar("Key", bound=Hashable)


def monday_of(value: date) -> date:
    return value - timedelta(days=value.weekday())


def by_metric(rows: Iterable[Row], key: Callable[[Row], Key]) -> dict[Key, ByMetric]:
    """Gold has a row for each metric, where a table on the page has a column."""
    grouped: dict[Key, ByMetric] = {}
    for row in rows:
        grouped.setdefault(key(row), {})[row.metric] = row
    return grouped


@dataclass(frozen=True)
class Movement:
    """A metric's change, by topic, the largest part first."""

    parts: Sequence[Row]

    @property
    def mix(self) -> Decimal:
        return sum((part.mix_effect for part in self.parts), Decimal())

    @property
    def within(self) -> Decimal:
        return sum((part.within_effect for part in self.parts), Decimal())


@dataclass(frozen=True)
class Week:
    client_name: str
    monday: date
    is_for_client: bool
    metrics: ByMetric
    periods: dict[date, Row]
    scorecard: Sequence[Row]
    topics: Sequence[Row]
    changes: Sequence[Row]
    feed_days: Sequence[Row]
    fault_notice: str | None
    comparisons: Sequence[Row] = field(default_factory=list)
    fixes: Sequence[Row] = field(default_factory=list)

    @property
    def sunday(self) -> date:
        return self.monday + timedelta(days=6)

    @property
    def title(self) -> str:
        first, last = self.monday, self.sunday
        month = "" if first.month == last.month else f" {first:%B}"
        return f"{first.day}{month} to {last.day} {last:%B %Y}"

    def complete_days(self, weeks_back: int = 0) -> int:
        period = self.periods.get(self.monday - timedelta(weeks=weeks_back))
        return int(period.complete_day_count) if period else 0

    @cached_property
    def scopes(self) -> dict[tuple[str, str], ByMetric]:
        """This week's figures, by channel and line of business."""
        rows = (row for row in self.scorecard if row.period_start_date == self.monday and row.record_count)
        return by_metric(rows, lambda row: (row.channel, row.line_of_business))

    @property
    def totals(self) -> ByMetric:
        return self.scopes.get((ALL, ALL), {})

    def trend(self, metric: str) -> list[Row]:
        return [
            row
            for row in self.scorecard
            if (row.metric, row.channel, row.line_of_business) == (metric, ALL, ALL) and row.record_count
        ]

    @cached_property
    def shown_metrics(self) -> list[str]:
        """Those that get a tile. One that goes beside another stands in for it where the client lacks that one."""
        return [
            name
            for name, metric in self.metrics.items()
            if name != self.volume and self.trend(name) and not self.trend(metric.shown_beside)
        ]

    def metrics_beside(self, host: str) -> list[str]:
        return [name for name, metric in self.metrics.items() if metric.shown_beside == host and name in self.totals]

    @cached_property
    def units(self) -> dict[str, Unit]:
        largest = {name: max((row.metric_value for row in self.trend(name)), default=None) for name in self.metrics}
        return {name: unit_of(metric, largest[name]) for name, metric in self.metrics.items()}

    @cached_property
    def has_topics(self) -> bool:
        return any(row.topic_id != UNTAGGED for row in self.topics)

    @property
    def volume(self) -> str:
        """The count of work that heads the page."""
        return self._metric_in_role("volume")

    @property
    def work_time(self) -> str:
        """The time that adds up to a topic's hours."""
        return self._metric_in_role("work_time")

    def _metric_in_role(self, role: str) -> str:
        return next(name for name, metric in self.metrics.items() if metric.page_role == role)

    def channel_shares(self, metric: str, weeks_back: int = 0) -> dict[str, Decimal]:
        monday = self.monday - timedelta(weeks=weeks_back)
        counts = {
            row.channel: Decimal(row.record_count)
            for row in self.scorecard
            if (row.period_start_date, row.metric, row.line_of_business) == (monday, metric, ALL) and row.record_count
        }
        return {channel: count / counts[ALL] for channel, count in counts.items() if channel != ALL}

    @cached_property
    def shared_topic_names(self) -> set[str]:
        topics = {(row.topic_id, row.topic_name) for row in self.topics if row.topic_level == "topic"}
        topics |= {(row.topic_id, row.topic_name) for row in self.changes}
        return {name for name, count in Counter(name for _, name in topics).items() if count > 1}

    def movement(self, metric: str) -> Movement:
        """Empty for a metric with a single topic, as when all work is untagged."""
        parts = [row for row in self.changes if row.metric == metric]
        return Movement(parts if len(parts) > 1 else [])

    @property
    def moved_metrics(self) -> list[str]:
        return [metric for metric in self.shown_metrics if self.movement(metric).parts]


def read_week(tenant: Tenant, monday: date, is_for_client: bool) -> Week:
    """The client's form never reads agents or faults, so that no part of its page can hold them."""
    assert tenant.client is not None
    first, last = date_literal(monday), date_literal(monday + timedelta(days=6))
    this_week = f"period = 'week' and period_start_date = {first}"
    trend_start = date_literal(monday - timedelta(weeks=TREND_WEEKS - 1))
    trend = f"period = 'week' and period_start_date between {trend_start} and {first}"
    hidden = "select channel from gold.dim_channel where not is_shown_to_client"
    channels = f"channel not in ({hidden})" if is_for_client else "true"
    queries = {
        "scorecard": f"rpt_scorecard where {trend} and {channels} "
        "order by period_start_date, channel, line_of_business, metric",
        "topics": f"rpt_topic_scorecard where {this_week} and {channels} "
        "order by topic_name, topic_id, channel, inbox_id, metric",
        "changes": f"rpt_change_by_topic where {this_week} order by abs(total_effect) desc nulls last, topic_id",
        "feed_days": f"rpt_data_status where kpi_date between {first} and {last} order by feed, kpi_date",
    }
    if not is_for_client:
        queries |= {
            "comparisons": f"rpt_fair_comparison where {this_week} order by subject_name, subject_id, metric",
            "fixes": f"rpt_fix_list where kpi_date between {first} and {last} or kpi_date is null "
            "order by is_counted, fault, source_file, source_row",
        }
    while True:
        rows = {name: read(tenant, f"select * from gold.{query}") for name, query in queries.items()}
        periods = read(tenant, f"select * from gold.dim_period where {trend}")
        # A run may publish between two queries, and the page's parts must agree with each other.
        if rows["scorecard"] == read(tenant, f"select * from gold.{queries['scorecard']}"):
            break
    return Week(
        client_name=tenant.client.name,
        monday=monday,
        is_for_client=is_for_client,
        metrics={row.metric: row for row in read(tenant, "select * from gold.dim_metric order by display_order")},
        periods={row.period_start_date: row for row in periods},
        fault_notice=fault_notice(tenant),
        **rows,
    )

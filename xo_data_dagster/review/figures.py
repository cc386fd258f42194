"""One client's week or month, as Gold's views give it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal
from functools import cached_property

from xo_data_dagster.review.agents import Agent
from xo_data_dagster.review.fixes import Fixes
from xo_data_dagster.review.gold import ALL, UNTAGGED, ByMetric, Row, by_metric, in_role
from xo_data_dagster.review.notation import Notation
from xo_data_dagster.review.period import Period
from xo_data_dagster.review.queues import Queues
from xo_data_dagster.review.units import Unit, unit_of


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
class Figures:
    client_name: str
    period: Period
    is_for_client: bool
    metrics: ByMetric
    # These two reach back, for the trends.
    periods: dict[date, Row]
    scorecard: Sequence[Row]
    targets: Sequence[Row] = ()
    topics: Sequence[Row] = ()
    changes: Sequence[Row] = ()
    feed_days: Sequence[Row] = ()
    first_data_day: date | None = None
    fault_notice: str | None = None
    queues: Queues | None = None
    effects: Sequence[Row] = ()
    questions: dict[str, list[Row]] = field(default_factory=dict)
    # For the sender of the client's form, and never on it.
    label_notices: Sequence[str] = ()
    # The client's form has none of these.
    comparisons: Sequence[Row] = ()
    agents: Sequence[Agent] = ()
    hours: dict[tuple[str, str], ByMetric] = field(default_factory=dict)
    team_questions: dict[str, list[Row]] = field(default_factory=dict)
    fixes: Fixes | None = None

    @cached_property
    def notation(self) -> Notation:
        return Notation(self.metrics, self.is_for_client)

    def complete_days(self, period: Period) -> int:
        row = self.periods.get(period.first_day)
        return int(row.complete_day_count) if row else 0

    def is_whole(self, period: Period) -> bool:
        return self.complete_days(period) == period.length

    def is_mostly_complete(self, period: Period) -> bool:
        return 2 * self.complete_days(period) > period.length

    def is_comparable(self, metric: str) -> bool:
        """With the period before. A total needs every day of both, where a mean needs most."""
        is_total = self.metrics[metric].metric_kind in ("count", "sum")
        return all(map(self.is_whole if is_total else self.is_mostly_complete, (self.period, self.period.previous)))

    def change(self, metric: str) -> str | None:
        """In words, where it is fair to give one."""
        row = self.totals[metric]
        is_fair = row.value_change is not None and self.is_comparable(metric)
        return self.units[metric].change(row.value_change) if is_fair else None

    @cached_property
    def scopes(self) -> dict[tuple[str, str], ByMetric]:
        """This period's figures, by channel and line of business."""
        return by_metric(self.current, lambda row: (row.channel, row.line_of_business))

    @cached_property
    def current(self) -> list[Row]:
        return [row for row in self._known if row.period_start_date == self.period.first_day]

    @property
    def totals(self) -> ByMetric:
        return self.scopes.get((ALL, ALL), {})

    def trend(self, metric: str) -> list[Row]:
        return [row for row in self._known if (row.metric, row.channel, row.line_of_business) == (metric, ALL, ALL)]

    def has_history(self, metric: str) -> bool:
        return any(row.period_start_date < self.period.first_day for row in self.trend(metric))

    @cached_property
    def _known(self) -> list[Row]:
        return [row for row in self.scorecard if row.metric_value is not None]

    @cached_property
    def shown_metrics(self) -> list[str]:
        """Those of agents' work that get a tile, and a column wherever work is split."""
        return [name for name in self.tiles("work") if name != self.volume]

    def occurring(self, subject: str) -> list[str]:
        """The client's metrics of work, queues or agents. A desk that nobody can abandon has no such rate."""
        found = {
            row.metric
            for row in self._known
            if row.metric_value or row.target is not None or not self.metrics[row.metric].is_lower_better
        }
        return [name for name, metric in self.metrics.items() if metric.belongs_to == subject and name in found]

    def tiles(self, subject: str) -> list[str]:
        """A metric that goes beside another stands in for it where the client lacks that one."""
        by_channel_only = {row.metric for row in self.current} - set(self.totals)
        return [
            name
            for name in self.occurring(subject)
            if self.trend(name) and name not in by_channel_only and not self.trend(self.metrics[name].shown_beside)
        ]

    @property
    def defined_metrics(self) -> list[str]:
        """Those whose rule the page gives."""
        known = {name for subject in ("work", "queues", "agents") for name in self.occurring(subject)}
        return [
            name
            for name, each in self.metrics.items()
            if name in known and (each.is_by_channel or each.shown_beside not in known)
        ]

    def has_changed_scale(self, metric: str) -> bool:
        """Then a score has no mean, though what goes beside it has."""
        if metric not in self.notation.scores or metric in self.totals or not self.metrics_beside(metric):
            return False
        return bool(self.periods[self.period.first_day].has_two_csat_scales)

    @property
    def without_adjustments(self) -> list[tuple[Row, str, str]]:
        """Each metric that has an adjusted record: its row of effects, its figure without them, and its figure."""
        found = []
        for row in self.effects:
            unit, now = self.notation.unit(row), self.totals.get(row.metric)
            if now:
                found.append((row, *unit.apart(row.metric_value, now.metric_value)))
            elif not self.has_changed_scale(row.metric):
                found.append((row, unit.figure(row.metric_value), "none"))
        return found

    def metrics_beside(self, host: str) -> list[str]:
        return [name for name, metric in self.metrics.items() if metric.shown_beside == host and name in self.totals]

    @cached_property
    def units(self) -> dict[str, Unit]:
        """For what spans periods, such as a change or a trend."""
        latest = {name: next((row.metric_value for row in self.trend(name)[-1:]), None) for name in self.metrics}
        return {name: unit_of(metric, latest[name]) for name, metric in self.metrics.items()}

    @cached_property
    def has_topics(self) -> bool:
        return any(row.topic_id != UNTAGGED for row in self.topics)

    @cached_property
    def topic_metrics(self) -> list[str]:
        """Those of the tiles that topics or inboxes tell apart."""
        placed = {row.metric for row in self.topics if row.topic_id != UNTAGGED or not self.has_topics}
        return [metric for metric in self.shown_metrics if metric in placed]

    @property
    def volume(self) -> str:
        """The count of work that heads the page."""
        return in_role(self.metrics, "volume")

    @property
    def work_time(self) -> str:
        """The time that adds up to a topic's hours."""
        return in_role(self.metrics, "work_time")

    def channel_shares(self, metric: str, period: Period) -> dict[str, Decimal]:
        counts = {
            row.channel: Decimal(row.record_count)
            for row in self.scorecard
            if (row.period_start_date, row.metric, row.line_of_business) == (period.first_day, metric, ALL)
            and row.record_count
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
        return Movement(parts if len(parts) > 1 and self.is_comparable(metric) else [])

    @property
    def moved_metrics(self) -> list[str]:
        return [metric for metric in self.shown_metrics if self.movement(metric).parts]

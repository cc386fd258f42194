"""Each selected agent's figures: in all, by channel, and by topic against what that work predicts."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from decimal import Decimal

from xo_data_dagster.review.gold import ByMetric, Row, by_metric, grouped, mean, read
from xo_data_dagster.review.records import RecordList, read_records
from xo_data_dagster.review.selection import Selection
from xo_data_dagster.tenants.tenant import Tenant

# However many agents a page has, it stays small enough to mail.
TOPIC_ROWS_PER_PAGE = 1600
FEWEST_TOPIC_ROWS, MOST_TOPIC_ROWS = 3, 20
SUMS = """
    select
        eid, team_lead, channel, kind_of_work, work_name, metric,
        min(kpi_date) as first_day, max(kpi_date) as last_day,
        sum(record_count) as record_count, sum(total) as total, sum(expected_total) as expected_total
    from gold.rpt_agent_figures
    where {condition}
    group by grouping sets ((eid, team_lead), (eid, channel, metric), (eid, kind_of_work, work_name, metric))
    order by eid, channel, work_name, kind_of_work, first_day, team_lead
"""


@dataclass(frozen=True)
class Agent:
    eid: str
    name: str
    # Each team_lead under whom they have records, with the first_day and last_day of those.
    teams: Sequence[Row]
    totals: ByMetric
    channels: dict[str, ByMetric]
    # Named rows that add up to the totals. The last may stand for several topics.
    topics: Sequence[tuple[str, ByMetric]]
    records: Sequence[RecordList]


def read_agents(tenant: Tenant, selection: Selection, metrics: ByMetric) -> list[Agent]:
    """Those with any record, by name. They hold nothing of anyone outside the selection."""
    condition = f"{selection.period.condition} and {selection.condition}"
    sums = grouped(read(tenant, SUMS.format(condition=condition)), lambda row: row.eid)
    if not sums:
        return []
    names = {row.eid: row.agent_full_name for row in read(tenant, "select eid, agent_full_name from gold.dim_agent")}
    records = read_records(tenant, selection, metrics)
    most = min(max(TOPIC_ROWS_PER_PAGE // len(sums), FEWEST_TOPIC_ROWS), MOST_TOPIC_ROWS)
    agents = []
    for eid, rows in sums.items():
        of_channels = [row for row in rows if row.channel is not None]
        agents.append(
            Agent(
                eid=eid,
                name=names.get(eid) or eid,
                teams=[row for row in rows if row.team_lead is not None],
                totals=added(of_channels, metrics),
                channels={name: added(of, metrics) for name, of in grouped(of_channels, lambda row: row.channel).items()},
                topics=_topics([row for row in rows if row.kind_of_work is not None], metrics, most),
                records=records.get(eid, []),
            )
        )
    return sorted(agents, key=lambda agent: (agent.name.casefold(), agent.eid))


def added(rows: Iterable[Row], metrics: ByMetric) -> ByMetric:
    """The figure of each metric over rows of sums, and its gap from what they predict."""
    figures = {}
    for metric, parts in grouped(rows, lambda row: row.metric).items():
        count, total = sum(part.record_count for part in parts), sum(part.total for part in parts)
        expected = [part.expected_total for part in parts]
        expected_total = None if None in expected else sum(expected)
        value = total if metrics[metric].metric_kind == "count" else mean(total, count)
        expected_value = None if expected_total is None else mean(expected_total, count)
        figures[metric] = Row(
            metric=metric,
            record_count=count,
            total=total,
            expected_total=expected_total,
            metric_value=value,
            expected_value=expected_value,
            gap=None if expected_value is None else value - expected_value,
        )
    return figures


def _topics(rows: Sequence[Row], metrics: ByMetric, most: int) -> list[tuple[str, ByMetric]]:
    """The busiest first. Where there are too many, those that cost the agent most keep their own row."""
    topics = by_metric(rows, lambda row: (row.work_name, row.kind_of_work))
    costs = {key: {name: _cost(row, metrics[name]) for name, row in sums.items()} for key, sums in topics.items()}
    whole = sum(map(Counter, costs.values()), Counter())
    size = {key: max(row.record_count for row in sums.values()) for key, sums in topics.items()}
    blame = {key: max((cost / whole[name] for name, cost in each.items() if cost), default=0) for key, each in costs.items()}
    ranked = sorted(topics, key=lambda key: (-blame[key], -size[key]))
    kept, rest = (ranked, []) if len(ranked) <= most else (ranked[: most - 1], ranked[most - 1 :])
    named = [(key[0], added(topics[key].values(), metrics)) for key in sorted(kept, key=lambda key: -size[key])]
    others = [row for key in rest for row in topics[key].values()]
    return [*named, *([(f"The other {len(rest)}", added(others, metrics))] if rest else [])]


def _cost(row: Row, metric: Row) -> Decimal:
    """How much worse the total is than predicted."""
    excess = Decimal() if row.expected_total is None else row.total - row.expected_total
    return max(excess if metric.is_lower_better else -excess, Decimal())

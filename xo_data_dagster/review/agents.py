"""Each selected agent's figures: in all, by channel, and by topic against what that work predicts."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from decimal import Decimal

from xo_data_dagster.review.adjustments import read_adjustments
from xo_data_dagster.review.gold import UNTAGGED, ByMetric, Row, by_metric, grouped, mean, read
from xo_data_dagster.review.questions import read_questions
from xo_data_dagster.review.records import RecordList, read_records
from xo_data_dagster.review.selection import Selection
from xo_data_dagster.tenants.tenant import Tenant

# However many agents a page has, it stays small enough to mail.
TOPIC_ROWS_PER_PAGE = 1600
FEWEST_TOPIC_ROWS, MOST_TOPIC_ROWS = 3, 12
FEWEST_RECORDS_TO_NAME = 5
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
    # For each metric, the topic in which they fall furthest short of what is predicted, in total.
    costliest: dict[str, tuple[str, Row]]
    records: Sequence[RecordList]
    # The weakest first.
    questions: Sequence[Row]
    adjustments: Sequence[Row]
    # For each metric, the command that lists all of their records.
    commands: dict[str, str]


def read_agents(tenant: Tenant, selection: Selection, metrics: ByMetric) -> list[Agent]:
    """Those with any record, by name. They hold nothing of anyone outside the selection."""
    period = selection.period.condition
    sums = grouped(read(tenant, SUMS.format(condition=f"{period} and {selection.condition}")), lambda row: row.eid)
    names = {row.eid: row.agent_full_name for row in read(tenant, "select eid, agent_full_name from gold.dim_agent")}
    records = read_records(tenant, selection, metrics)
    questions, adjustments = read_questions(tenant, selection, by="agent"), read_adjustments(tenant, selection)
    room = selection.page_count * TOPIC_ROWS_PER_PAGE
    most = min(max(room // max(len(sums), 1), FEWEST_TOPIC_ROWS), MOST_TOPIC_ROWS)
    is_mixed = any(row.has_live_and_written for row in read(tenant, f"select * from gold.dim_period where {period}"))
    pooled = {name for name, metric in metrics.items() if not (metric.is_by_channel and is_mixed)}
    agents = []
    # One whose only record was taken away is still told so.
    for eid in sums.keys() | adjustments.keys():
        rows = sums.get(eid, [])
        channels = grouped((row for row in rows if row.channel is not None), lambda row: row.channel)
        topics = [row for row in rows if row.kind_of_work is not None and row.metric in pooled]
        totals = added(topics, metrics)
        agents.append(
            Agent(
                eid=eid,
                name=names.get(eid) or eid,
                teams=[row for row in rows if row.team_lead is not None],
                totals=totals,
                channels={channel: added(found, metrics) for channel, found in channels.items()},
                topics=_topics(topics, metrics, most),
                costliest=_costliest(topics, metrics),
                records=records.get(eid, []),
                questions=questions.get(eid, []),
                adjustments=adjustments.get(eid, []),
                commands={metric: selection.explain_command(tenant.code, metric, eid) for metric in totals},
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
    """The busiest first. Where there are too many, the costliest keep their own row too."""
    topics = by_metric(rows, lambda row: (row.work_name, row.kind_of_work))
    size = {key: max(row.record_count for row in sums.values()) for key, sums in topics.items()}
    costliest = {name for metric, (name, _) in _costliest(rows, metrics).items() if not metrics[metric].shown_beside}
    ranked = sorted(topics, key=lambda key: (key[0] not in costliest, -size[key]))
    kept, rest = (ranked, []) if len(ranked) <= most else (ranked[: most - 1], ranked[most - 1 :])
    named = [(key[0], added(topics[key].values(), metrics)) for key in sorted(kept, key=lambda key: -size[key])]
    others = [row for key in rest for row in topics[key].values()]
    return [*named, *([(f"The other {len(rest)}", added(others, metrics))] if rest else [])]


def _costliest(rows: Sequence[Row], metrics: ByMetric) -> dict[str, tuple[str, Row]]:
    behind = [row for row in rows if row.record_count >= FEWEST_RECORDS_TO_NAME and _cost(row, metrics[row.metric])]
    behind = sorted(
        (row for row in behind if row.kind_of_work != UNTAGGED), key=lambda row: _cost(row, metrics[row.metric])
    )
    return {row.metric: (row.work_name, added([row], metrics)[row.metric]) for row in behind}


def _cost(row: Row, metric: Row) -> Decimal:
    """How much worse the total is than predicted."""
    excess = Decimal() if row.expected_total is None else row.total - row.expected_total
    return max(excess if metric.is_lower_better else -excess, Decimal())

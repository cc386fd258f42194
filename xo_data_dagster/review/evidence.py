"""The source rows behind one figure."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from difflib import get_close_matches

from xo_data_dagster.errors import XoDataError
from xo_data_dagster.readers.source import Window
from xo_data_dagster.review.gold import UNTAGGED, Row, read
from xo_data_dagster.review.links import Links, read_links
from xo_data_dagster.tenants.tenant import Tenant
from xo_data_dagster.warehouse.sql import date_literal, literal

# Everything that a figure can be narrowed to, by each name that it goes by.
NAMES = """
    select 'agent' as kind, eid as id, eid as name from gold.dim_agent
    union select 'agent', eid, agent_email from gold.dim_agent
    union select 'agent', eid, agent_full_name from gold.dim_agent
    union select 'team', coalesce(team_lead, '(None)'), coalesce(team_lead, '(None)')
        from intermediate.int_agent_descriptions
    union select 'channel', channel, channel from gold.agg_agent_channel_daily
    union select 'channel', channel, channel from intermediate.int_daily_sums
    union select 'inbox', inbox_id, inbox_id from gold.dim_inbox
    union select 'inbox', inbox_id, inbox_name from gold.dim_inbox
    union select 'inbox', '(None)', '(None)'
    union select 'topic', topic_id, topic_id from gold.dim_topic_tree
    union select 'topic', topic_id, topic_name from gold.dim_topic_tree
    union select 'parent', parent_topic, parent_topic from gold.dim_topic_tree
"""
CONDITIONS = {
    # A row that was left out may have no EID, and then goes by the account or email that it gives.
    "agent": """(
        records.eid = {id} or records.eid is null and (
            records.agent_as_given = (select max(agent_email) from gold.dim_agent where eid = {id})
            or records.agent_as_given = (select max(agent_id) from gold.dim_agent where eid = {id})
        ) or records.feed || ' ' || records.row_key in (
            select feed || ' ' || row_key from gold.rpt_adjustments where state = 'applied' and raw_eid = {id}
        )
    )""",
    "team": "records.team_lead = {id}",
    "channel": "records.channel = {id}",
    "inbox": "records.inbox_id = {id}",
    "topic": "topics.topic_id = {id}",
    "parent": "topics.parent_topic = {id}",
}
# By what a metric belongs to, where that is not everything.
NARROWED_BY = {"queues": ("channel", "inbox"), "agents": ("agent", "team")}
PACES = "select channel, is_live from gold.dim_channel where is_live is not null"
TOPICS = f"""
    left join gold.fct_topic_links as links on records.conversation_id = links.conversation_id
    inner join gold.dim_topic_tree as topics on coalesce(links.topic_id, '{UNTAGGED}') = topics.topic_id
"""


@dataclass(frozen=True)
class Evidence:
    metric: Row
    rows: Sequence[Row]
    links: Links
    is_on_two_scales: bool
    # For a level, the one day that it is read on.
    level_day: date | None
    # Whether each known channel is live.
    paces: Mapping[str, bool]

    @property
    def counted(self) -> list[Row]:
        return [row for row in self.rows if row.is_counted]


def read_evidence(tenant: Tenant, metric: str, window: Window, filters: Mapping[str, str]) -> Evidence:
    """A row whose date cannot be read is listed for any day, since it could belong to any."""
    metrics = {row.metric: row for row in read(tenant, "select * from gold.dim_metric order by metric")}
    if metric not in metrics:
        raise XoDataError(f'There is no metric "{metric}". The metrics are: {", ".join(metrics)}.')
    allowed = NARROWED_BY.get(metrics[metric].belongs_to, tuple(CONDITIONS))
    if refused := [kind for kind in filters if kind not in allowed]:
        raise XoDataError(
            f"{metric} belongs to {metrics[metric].belongs_to}, so it has no figure by {refused[0]}. "
            f"Narrow it with --{' or --'.join(allowed)}."
        )
    level_day = _last_day(tenant, metric, window) if metrics[metric].metric_kind == "level" else None
    if level_day:
        window = Window(level_day, level_day)
    names = [row for row in read(tenant, NAMES) if row.name]
    ids = {kind: _id_of(kind, given, names) for kind, given in filters.items()}
    conditions = [
        f"records.metric = {literal(metrics[metric].metric)}",
        *(CONDITIONS[kind].format(id=literal(id_)) for kind, id_ in ids.items()),
    ]
    days = (
        f"records.kpi_date between {date_literal(window.first_day)} and {date_literal(window.last_day)}",
        "records.kpi_date is null and records.reason in ('bad_date', 'unreadable')",
    )
    topics = TOPICS if {"topic", "parent"} & set(filters) else ""
    rows = [
        row
        for when in days
        for row in read(
            tenant,
            f"select distinct records.* from gold.rpt_metric_records as records {topics} "
            f"where {' and '.join([*conditions, when])} order by kpi_date, source_file, source_row, row_key",
        )
    ]
    adjustments = _adjustments(tenant)
    for row in rows:
        row.adjustment = "; ".join(adjustments.get((row.feed, row.row_key), ()))
        if row.is_counted and (reason := _why_not_theirs(row, ids)):
            row.is_counted, row.record_value, row.reason = False, None, reason
    paces = dict(tenant.warehouse.query(tenant.code, PACES).rows)
    is_on_two_scales = any(row.metric == metric for row in read(tenant, on_two_scales(window)))
    return Evidence(metrics[metric], rows, read_links(tenant), is_on_two_scales, level_day, paces)


def on_two_scales(days: Window) -> str:
    """A query for the metrics that have no mean over these days."""
    return (
        "select scales.metric from intermediate.int_score_scales as scales "
        f"where scales.kpi_date between {date_literal(days.first_day)} and {date_literal(days.last_day)} "
        "group by scales.metric having count(distinct scales.score_scale) > 1"
    )


def on_two_paces(days: Window) -> str:
    """A query for the metrics that have a mean over these days only by channel."""
    return f"""
        select sums.metric
        from intermediate.int_daily_sums as sums
        inner join gold.dim_metric as by_channel on sums.metric = by_channel.metric and by_channel.is_by_channel
        left join gold.dim_channel as channels on sums.channel = channels.channel
        where sums.kpi_date between {date_literal(days.first_day)} and {date_literal(days.last_day)}
        group by sums.metric having count(distinct coalesce(cast(channels.is_live as varchar), sums.channel)) > 1
    """


def _why_not_theirs(row: Row, ids: Mapping[str, str]) -> str | None:
    """A row that counts for someone may still not count in the figure that was asked for."""
    if row.is_transfer and set(ids) <= set(NARROWED_BY["queues"]):
        return "transferred"
    return "reassigned" if row.eid != ids.get("agent", row.eid) else None


def _adjustments(tenant: Tenant) -> dict[tuple[str, str], list[str]]:
    """What was done to each adjusted record, in words."""
    told = defaultdict(list)
    for each in read(tenant, "select * from gold.rpt_adjustments where state = 'applied' order by action"):
        approval = f"{each.effect}, approved by {each.approver} on {each.approved_on}"
        told[each.feed, each.row_key].append(f"{approval}: {each.reason}" if each.reason else approval)
    return told


def _last_day(tenant: Tenant, metric: str, days: Window) -> date | None:
    [found] = read(
        tenant,
        f"select max(kpi_date) as last_day from intermediate.int_daily_sums where metric = {literal(metric)} "
        f"and kpi_date between {date_literal(days.first_day)} and {date_literal(days.last_day)}",
    )
    last_day: date | None = found.last_day
    return last_day


def _id_of(kind: str, given: str, names: Sequence[Row]) -> str:
    known = [row for row in names if row.kind == kind]
    found = {row.id for row in known if row.id == given} or {
        row.id for row in known if row.name.casefold() == given.strip().casefold()
    }
    if len(found) > 1:
        raise XoDataError(f'More than one {kind} is called "{given}". Name one by its id: {", ".join(sorted(found))}.')
    if not found:
        nearest = get_close_matches(given, {row.name for row in known}, n=3, cutoff=0.4)
        raise XoDataError(
            f'No {kind} is called "{given}".' + (f" The nearest: {'; '.join(nearest)}." if nearest else "")
        )
    return str(found.pop())

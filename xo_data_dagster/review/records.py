"""The records under an agent's figures: evaluations, surveys and the longest contacts."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal

from markupsafe import escape

from xo_data_dagster.review.gold import ByMetric, Row, grouped, in_role, mean, read
from xo_data_dagster.review.links import Links, read_links
from xo_data_dagster.review.notation import Notation
from xo_data_dagster.review.selection import Selection
from xo_data_dagster.tenants.tenant import Tenant
from xo_data_dagster.warehouse.sql import literal

# However many agents a page has, it stays small enough to mail. Each list gets an equal part.
BYTES_PER_PAGE = 1_600_000
MARKUP_BYTES = 230
MOST_SCORES, MOST_LONGEST = 200, 5
LONGEST_TEXT = 400
# A sheet's link is anyone's text, and `javascript:` is a link too.
WEB_ADDRESS = re.compile(r"https?://\S{1,500}", re.IGNORECASE)
RECORDS = """
    with records as (
        select * from gold.rpt_metric_records where metric in ({metrics}) and is_counted and {condition}
    )
    select
        records.*, {details},
        count(*) over (partition by records.eid, records.metric) as record_count,
        sum(records.record_value) over (partition by records.eid, records.metric) as total,
        row_number() over (
            partition by records.eid, records.metric order by {order}, records.kpi_date, records.feed, records.row_key
        ) as place
    from records {joined}
    qualify place <= {most}
    order by place
"""
SCORES = {
    "details": "typed.link as typed_link, typed.comment, typed.is_auto_fail, typed.is_adjusted",
    "joined": "left join intermediate.int_scored_rows as typed "
    "on records.feed = typed.feed and records.row_key = typed.row_key",
    "order": "records.record_value, typed.comment is null",
    "most": MOST_SCORES,
}
LONGEST = {
    "details": "null as typed_link, null as comment, false as is_auto_fail, false as is_adjusted",
    "joined": "",
    "order": "records.record_value desc",
    "most": MOST_LONGEST,
}


@dataclass(frozen=True)
class RecordList:
    """The worst first. With the rest, which are only added up, they make the agent's figure."""

    metric: str
    is_scores: bool
    rows: Sequence[Row]
    record_count: int
    total: Decimal
    # Lists every one of them.
    command: str

    @property
    def rest_count(self) -> int:
        return self.record_count - len(self.rows)

    @property
    def rest_value(self) -> Decimal:
        return mean(self.total - sum(row.record_value for row in self.rows), self.rest_count)


def read_records(tenant: Tenant, selection: Selection, metrics: ByMetric) -> dict[str, list[RecordList]]:
    """By EID."""
    scores = Notation(metrics).scores
    times = [in_role(metrics, "work_time")]
    rows = [
        row
        for names, parts in ((scores, SCORES), (times, LONGEST))
        for row in read(
            tenant, RECORDS.format(metrics=", ".join(map(literal, names)), condition=selection.condition, **parts)
        )
    ]
    groups, links = grouped(rows, lambda row: (row.eid, row.metric)), read_links(tenant)
    order = [*scores, *times]
    lists: dict[str, list[RecordList]] = {}
    for (eid, metric), found in sorted(groups.items(), key=lambda group: order.index(group[0][1])):
        listed = _fitting(found, links, selection.page_count * BYTES_PER_PAGE // len(groups))
        command = selection.explain_command(tenant.code, metric, eid)
        lists.setdefault(eid, []).append(
            RecordList(metric, metric in scores, listed, found[0].record_count, found[0].total, command)
        )
    return lists


def _fitting(rows: Sequence[Row], links: Links, room: int) -> list[Row]:
    listed: list[Row] = []
    for row in rows:
        make_showable(row, links)
        room -= MARKUP_BYTES + sum(len(escape(text).encode()) for text in (row.link, row.shown_id, row.comment) if text)
        if listed and room < 0:
            break
        listed.append(row)
    return listed


def make_showable(row: Row, links: Links) -> None:
    row.link = next(filter(WEB_ADDRESS.fullmatch, filter(None, (links.to(row), row.typed_link))), None)
    row.shown_id = None if row.link else row.item_id or row.conversation_id
    row.comment = row.comment and shortened(row.comment)


def shortened(text: str) -> str:
    return text if len(text) <= LONGEST_TEXT else text[: LONGEST_TEXT - 1] + "…"

"""The worksheets of what lies behind the figures. The client's form selects no column that anyone types into."""

from xo_data_dagster.review.gold import read
from xo_data_dagster.review.workbook.sheet import Cell, Sheet, columns_of, require_room_for
from xo_data_dagster.review.workbook.span import Span
from xo_data_dagster.tenants.tenant import Tenant

TIMES = ("billable", "productive", "unbilled", "unclassified", "logged")
ADJUSTMENT = {
    "Day": "kpi_date",
    "Source": "feed",
    "Action": "action",
    "Score before": "raw_score",
    "Score after": "score",
}
OUR_ADJUSTMENT = {
    "State": "state",
    "Effect": "effect",
    "Record": "record",
    "EID before": "raw_eid",
    "EID after": "eid",
    "Reason": "reason",
    "Approver": "approver",
    "File": "source_file",
    "Row": "source_row",
}
LEFT_OUT = {
    "Day": "kpi_date",
    "Source": "feed",
    "Reason": "reason",
    "Left out": "extent",
    "File": "source_file",
    "Row": "source_row",
    "Record": "record_id",
    "Values at fault": "unreadable_values",
}
EXTENT = "case when is_counted then 'One value' else 'Whole row' end"
UNDATED = "Rows with no readable day are here too, since they may belong to these days."
QUEUED = "An inbound contact that was abandoned, or that no XO agent answered, still counts for its queue."
MEANINGS = {
    "abandoned": "The customer gave up before an answer",
    "adjusted": "An approved adjustment excludes it",
    "archived": "It was added or changed on a day that is archived",
    "bad_date": "Its date is blank or cannot be read",
    "bad_score": "Its score is blank, off the scale or cannot be read",
    "duplicate": "It repeats another row",
    "filtered": "The source's settings leave it out",
    "ignored": "The source's settings say to ignore its outcome",
    "merged": "Its conversation was merged into another",
    "no_agent": "No agent took it",
    "not_a_reply": "It is a post by the brand",
    "not_on_roster": "Its agent was not on the roster for this client that day",
    "not_queued": "It never reached the queue",
    "still_open": "It has not ended",
    "superseded": "Another row takes its place",
    "unanswered": "Nobody answered it",
    "unreadable": "An id, time or other value cannot be read",
    "waiting": "It is still waiting",
}


def daily_hours_sheet(tenant: Tenant, span: Span) -> Sheet:
    sums = ", ".join(f"coalesce(sum({time}_time), 0) as {time}" for time in TIMES)
    days = read(
        tenant, f"select kpi_date, {sums} from gold.agg_agent_time_daily where {span.condition} group by 1 order by 1"
    )
    rows = [[day.kpi_date, *(Cell(getattr(day, time) / 3600, "#,##0.00") for time in TIMES)] for day in days]
    note = "Billable hours include the productive ones. Unclassified hours are in a status that no setting lists."
    return Sheet("Hours by day", [note], ["Day", *(f"{time.title()} hours" for time in TIMES)], rows, 1)


def adjustments_sheet(tenant: Tenant, span: Span, is_for_client: bool) -> Sheet:
    """An applied adjustment's source and action are words of ours. Any other's are as someone typed them."""
    columns = ADJUSTMENT | {"Approved on": "approved_on"} | ({} if is_for_client else OUR_ADJUSTMENT)
    listed = f"{span.condition} and state = 'applied'" if is_for_client else f"{span.condition} or kpi_date is null"
    order = "kpi_date nulls last, source_file, source_row"
    rows = read(
        tenant, f"select {', '.join(columns.values())} from gold.rpt_adjustments where {listed} order by {order}"
    )
    notes = ["Decisions on disputed evaluations and surveys, by the day of the record."]
    if not is_for_client:
        notes.append("Only those that are applied change a figure. One with no day has found no single record.")
    return Sheet("Adjustments", notes, *columns_of(rows, columns), 1)


def left_out_sheets(tenant: Tenant, span: Span, is_for_client: bool) -> list[Sheet]:
    # A score with no topic counts in full in every figure here.
    listed = f"""(
        select *, {EXTENT} as extent from gold.rpt_excluded_records
        where ({span.condition} or kpi_date is null) and (not is_counted or unreadable_values is not null)
    ) as listed"""
    counts = read(
        tenant,
        f"select feed, reason, extent, count(kpi_date) as dated, count(*) - count(kpi_date) as undated from {listed} "
        "group by 1, 2, 3 order by 1, 2, 3",
    )
    summary = Sheet(
        "Left out",
        [f"Source rows that count in no agent's figures, or that lack one value. {UNDATED}", QUEUED],
        ["Source", "Reason", "Meaning", "Left out", "Rows on these days", "Rows with no day"],
        [[row.feed, row.reason, MEANINGS.get(row.reason), row.extent, row.dated, row.undated] for row in counts],
    )
    if is_for_client:
        return [summary]
    title, order = "Rows left out", "feed, reason, kpi_date nulls last, source_file, source_row, row_key"
    require_room_for(tenant, title, listed)
    rows = read(tenant, f"select {', '.join(LEFT_OUT.values())} from {listed} order by {order}")
    return [summary, Sheet(title, [UNDATED, QUEUED], *columns_of(rows, LEFT_OUT), 1)]

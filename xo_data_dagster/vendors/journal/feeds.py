"""A batch is one publication, and its number is the publication's."""

from xo_data_dagster.readers.feed import Column, Feed

FIGURES = Feed(
    "journal",
    "figures",
    "Our own journal: each daily figure that a publication added, changed or removed.",
    (
        Column("published_at", "When, in UTC."),
        Column("kpi_date", "The day that the figure is for."),
        Column("subject_kind", "agent, topic or channel."),
        Column("subject_id", "The EID, topic or channel."),
        Column("metric", "What it measures."),
        Column("record_count", "The records counted; 0 once it is removed."),
        Column("total", "Their sum."),
        Column("is_restatement", "Whether that day had ended and been published before."),
        Column("cause", "For a restatement, the batches and decisions that can have brought it."),
        Column("divisor", "What a ratio's total is divided by.", is_required=False),
    ),
    key=("published_at", "kpi_date", "subject_kind", "subject_id", "metric"),
)

"""The review's page."""

from collections.abc import Iterable
from datetime import datetime
from operator import itemgetter

from xo_data_dagster.review.charts import movement_chart, trend_chart
from xo_data_dagster.review.document import document
from xo_data_dagster.review.figures import Figures
from xo_data_dagster.review.findings import findings
from xo_data_dagster.review.findings.caveats import caveat
from xo_data_dagster.review.gold import ALL, ByMetric, Row, by_metric

# To stay under this, the table of topics is narrowed by channel or inbox but not both, or else by less.
MOST_TOPIC_ROWS = 1000
# By level, topic, channel and inbox.
Topics = dict[tuple[str, str, str, str], ByMetric]


def render(figures: Figures, written_at: datetime) -> str:
    every_topic = _topics(figures)
    topics = _fitting(every_topic) if figures.has_topics else every_topic
    return document(
        "review.html",
        figures.notation,
        written_at,
        figures=figures,
        period=figures.period,
        units=figures.units,
        caveat=caveat(figures),
        findings=findings(figures),
        trend_chart=trend_chart,
        movement_chart=movement_chart,
        options=_options,
        topics=list(topics.values()),
        is_crossed=len(topics) == len(every_topic),
        inbox_count=len({row.inbox_id for row in figures.topics} - {ALL}),
        comparisons=by_metric(figures.comparisons, lambda row: (row.subject_kind, row.subject_id)),
    )


def _options(rows: Iterable[Row], value: str, text: str) -> list[tuple[str, str]]:
    """A filter's choices. With only one there is nothing to choose."""
    found = {getattr(row, value): getattr(row, text) for row in rows if getattr(row, value) != ALL}
    return [(ALL, "All"), *(sorted(found.items(), key=itemgetter(1)) if len(found) > 1 else ())]


def _topics(figures: Figures) -> Topics:
    """The costliest first. Work with no topics at all is shown by inbox."""
    rows = [row for row in figures.topics if figures.has_topics or (row.topic_level == "topic" and row.inbox_id != ALL)]
    topics = by_metric(rows, lambda row: (row.topic_level, row.topic_id, row.channel, row.inbox_id))
    ordered = sorted(
        topics.items(),
        key=lambda topic: (
            -getattr(topic[1].get(figures.work_time), "work_hours", 0),
            -getattr(topic[1].get(figures.volume), "record_count", 0),
        ),
    )
    return dict(ordered)


def _fitting(topics: Topics) -> Topics:
    for kept in (
        list(topics),
        [key for key in topics if ALL in key[2:]],
        [key for key in topics if key[3] == ALL],
        [key for key in topics if key[2:] == (ALL, ALL)],
    ):
        if len(kept) <= MOST_TOPIC_ROWS:
            break
    return {key: topics[key] for key in kept}

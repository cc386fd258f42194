"""A week as one HTML file that needs nothing else."""

from base64 import b64encode
from collections.abc import Iterable
from datetime import timedelta
from hashlib import sha256
from importlib.resources import files
from operator import itemgetter

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from xo_data_dagster.review.charts import movement_chart, trend_chart
from xo_data_dagster.review.findings import caveat, findings, tone_of
from xo_data_dagster.review.gold import ALL, Row
from xo_data_dagster.review.units import COUNT, HOURS, SHARE
from xo_data_dagster.review.week import ByMetric, Week, by_metric

PACKAGE = "xo_data_dagster.review"


def render(week: Week) -> str:
    environment = Environment(
        loader=PackageLoader(PACKAGE), autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    environment.globals.update(
        week=week, units=week.units, COUNT=COUNT, SHARE=SHARE, HOURS=HOURS, ALL=ALL, tone_of=tone_of
    )
    style, script = ((files(PACKAGE) / "templates" / name).read_text("utf-8") for name in ("review.css", "review.js"))
    return environment.get_template("review.html").render(
        style=Markup(style),
        script=Markup(script),
        policy=f"default-src 'none'; style-src {_digest(style)}; script-src {_digest(script)}; "
        "img-src data:; base-uri 'none'; form-action 'none'",
        caveat=caveat(week),
        findings=findings(week),
        trend_chart=trend_chart,
        movement_chart=movement_chart,
        days=[week.monday + timedelta(days=at) for at in range(7)],
        options=_options,
        topics=_topics(week),
        inbox_count=len({row.inbox_id for row in week.topics} - {ALL}),
        people=list(by_metric(week.comparisons, lambda row: (row.subject_kind, row.subject_id)).values()),
        faults=_faults(week),
    )


def _options(rows: Iterable[Row], value: str, text: str) -> list[tuple[str, str]]:
    """A filter's choices. With only one there is nothing to choose."""
    found = {getattr(row, value): getattr(row, text) for row in rows if getattr(row, value) != ALL}
    return [(ALL, "All"), *(sorted(found.items(), key=itemgetter(1)) if len(found) > 1 else ())]


def _topics(week: Week) -> list[ByMetric]:
    """The costliest first. Work with no topics at all is shown by inbox."""
    rows = [row for row in week.topics if week.has_topics or (row.topic_level == "topic" and row.inbox_id != ALL)]
    topics = by_metric(rows, lambda row: (row.topic_level, row.topic_id, row.channel, row.inbox_id))
    return sorted(
        topics.values(),
        key=lambda figures: (
            -getattr(figures.get(week.work_time), "work_hours", 0),
            -getattr(figures.get(week.volume), "record_count", 0),
        ),
    )


def _faults(week: Week) -> list[list[Row]]:
    """Rows of one file with the same thing wrong share a line."""
    grouped: dict[tuple[str, str, bool], list[Row]] = {}
    for row in week.fixes:
        grouped.setdefault((row.source_file, row.fault_detail, row.is_counted), []).append(row)
    return list(grouped.values())


def _digest(text: str) -> str:
    return f"'sha256-{b64encode(sha256(text.encode()).digest()).decode()}'"

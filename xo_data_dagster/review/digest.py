"""A review in a few lines for Slack."""

from xo_data_dagster.alerts.messages import escape
from xo_data_dagster.review.findings import caveat, findings
from xo_data_dagster.review.writing import Review

LONGEST_LINE = 320
# A channel has more readers than the page, so these findings go without their detail, which names people.
PRIVATE_SECTIONS = ("people", "fixes")


def digest(review: Review, label: str, code: str) -> str:
    week = review.week
    figures = [
        f"{week.metrics[metric].metric_name} {week.units[metric].figure(row.metric_value)}"
        + ("" if row.value_change is None else f" ({week.units[metric].change(row.value_change)})")
        for metric in (week.volume, *week.shown_metrics)
        if (row := week.totals.get(metric))
    ]
    lines = [
        f"[{label}] {code}: weekly review, {week.title}",
        caveat(week),
        " · ".join(figures) or "No work is recorded for this week.",
        *(
            f"• {finding.headline}." + ("" if finding.section in PRIVATE_SECTIONS else f" {finding.detail}")
            for finding in findings(week)
            if finding.tone != "plain" or finding.section == "fixes"
        ),
        f"Page: {review.path}",
    ]
    return "\n".join(escape(" ".join(line.split()), LONGEST_LINE) for line in lines if line)

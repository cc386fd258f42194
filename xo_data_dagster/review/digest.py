"""A review in a few lines for Slack."""

from xo_data_dagster.alerts.messages import escape
from xo_data_dagster.review.findings import findings
from xo_data_dagster.review.findings.caveats import caveat
from xo_data_dagster.review.writing import Review

LONGEST_LINE = 320
# A channel has more readers than the page, so these findings go without their detail, which names people.
PRIVATE_SECTIONS = ("people", "fixes")


def digest(review: Review, label: str, code: str) -> str:
    figures = review.figures
    totals = [
        f"{figures.metrics[metric].metric_name} {figures.notation.figure(row)}"
        + (f" ({change})" if (change := figures.change(metric)) else "")
        for metric in (figures.volume, *figures.shown_metrics, *figures.tiles("queues"))
        if (row := figures.totals.get(metric))
    ]
    lines = [
        f"[{label}] {code}: weekly review, {figures.period.title}",
        caveat(figures),
        " · ".join(totals) or "No work is recorded for this week.",
        *(
            f"• {finding.headline}." + ("" if finding.section in PRIVATE_SECTIONS else f" {finding.detail}")
            for finding in findings(figures)
            if finding.tone != "plain" or finding.section == "fixes"
        ),
        f"Page: {review.path}",
    ]
    return "\n".join(escape(" ".join(line.split()), LONGEST_LINE) for line in lines if line)

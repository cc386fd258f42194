"""How the period stands against every target. It is green only when nothing on the page misses or goes unjudged."""

from collections.abc import Iterator, Sequence

from xo_data_dagster.review.figures import Figures
from xo_data_dagster.review.findings.finding import SECTIONS, Finding, Tone, first_of, listed
from xo_data_dagster.review.gold import ALL, Row, grouped

MOST_TOLD = 6
Scope = tuple[str, str, str]


def verdicts(figures: Figures) -> Iterator[Finding]:
    if not figures.totals:
        return
    notation, order = figures.notation, list(figures.metrics)
    rows = sorted(
        (row for by_metric in figures.scopes.values() for row in by_metric.values() if row.target is not None),
        key=lambda row: (order.index(row.metric), row.line_of_business != ALL, row.channel != ALL),
    )
    # A target for the whole client is also shown against each channel and line, where it binds nobody.
    set_for = {_scope(target): target for target in figures.targets}
    binding = [row for row in rows if _is_binding(figures, row, list(set_for))]
    met, missed = ([row for row in binding if notation.verdict(row) is verdict] for verdict in (True, False))
    missed_in_part = [row for row in rows if notation.verdict(row) is False]
    too_few = [row for row in binding if notation.verdict(row) is None]
    unmeasured = [target for scope, target in set_for.items() if not any(_covers(scope, row) for row in rows)]
    unjudged = [
        *((row, _shortage(figures, row)) for row in too_few),
        *((target, _lack(figures, target)) for target in unmeasured),
    ]
    if missed:
        also = f" Targets are met for {_names(figures, met)}." if met else ""
        yield _finding(figures, "bad", f"off target for {_names(figures, missed)}", missed, also)
    elif missed_in_part:
        headline = f"no miss overall, but some work is off target for {_names(figures, missed_in_part)}"
        yield _finding(figures, "mixed", headline, missed_in_part)
    elif met:
        yield _finding(figures, "plain" if unjudged else "good", f"on target for {_names(figures, met)}", met)
    if unjudged:
        reasons = [f"{figures.metrics[row.metric].metric_name}{_where(row)}: {why}." for row, why in unjudged]
        headline = f"No verdict on {_names(figures, [row for row, _ in unjudged])}"
        yield Finding("mixed", headline, first_of(reasons, MOST_TOLD), "scorecard")


def _scope(row: Row) -> Scope:
    return row.metric, row.channel or ALL, (row.line_of_business or ALL).upper()


def _covers(scope: Scope, row: Row) -> bool:
    return all(part.upper() in (ALL.upper(), own.upper()) for part, own in zip(scope, _scope(row), strict=True))


def _is_binding(figures: Figures, row: Row, scopes: Sequence[Scope]) -> bool:
    """A metric that has no figure over all channels is held to its target in each."""
    metric, _, line = _scope(row)
    is_widest = metric not in figures.scopes.get((ALL, row.line_of_business), {})
    return _scope(row) in scopes or (is_widest and (metric, ALL, line) in scopes)


def _shortage(figures: Figures, row: Row) -> str:
    if figures.notation.is_mean(row.metric):
        return f"only {figures.notation.unit(row).counted(row.record_count)}"
    return f"the {figures.period.kind} is not complete"


def _lack(figures: Figures, target: Row) -> str:
    if figures.has_changed_scale(target.metric):
        return "its scale changed"
    return f"no {figures.metrics[target.metric].record_noun}"


def _finding(figures: Figures, tone: Tone, headline: str, rows: Sequence[Row], also: str = "") -> Finding:
    notation = figures.notation
    against = [
        f"{figures.metrics[row.metric].metric_name}{_where(row)} {notation.figure(row)} against {notation.target(row)}."
        for row in rows
    ]
    section = SECTIONS[figures.metrics[rows[0].metric].belongs_to]
    if not figures.is_mostly_complete(figures.period):
        tone, headline = "plain", f"so far, {headline}"
    return Finding(tone, headline[0].upper() + headline[1:], first_of(against, MOST_TOLD) + also, section)


def _names(figures: Figures, rows: Sequence[Row]) -> str:
    """Each metric once, with its place if it has only one."""
    return listed(
        figures.notation.name(metric) + (_where(found[0]) if len(found) == 1 else "")
        for metric, found in grouped(rows, lambda row: row.metric).items()
    )


def _where(row: Row) -> str:
    places = (("on", row.channel), ("in", row.line_of_business))
    return "".join(f" {word} {place}" for word, place in places if place not in (None, ALL))

"""When the queues failed, and what moved with it."""

from collections.abc import Iterator, Sequence
from decimal import Decimal

from xo_data_dagster.review.figures import Figures
from xo_data_dagster.review.findings.finding import Finding, listed, plural
from xo_data_dagster.review.gold import Row, grouped, in_role
from xo_data_dagster.review.units import COUNT, HOURS, SECONDS

MOST_DAYS = 2
# A smaller difference from the usual, as a share of it, is not called a move.
MOVE = Decimal("0.2")


def failures(figures: Figures) -> Iterator[Finding]:
    if not figures.queues:
        return
    days = grouped(figures.queues.failures, lambda row: row.kpi_date)
    worst = sorted(days, key=lambda day: -sum(row.missed_count for row in days[day]))
    for day in sorted(worst[:MOST_DAYS]):
        rows = sorted(days[day], key=lambda row: -row.missed_count)
        queues = f"{listed(row.channel for row in rows)} queue{'s' * (len(rows) > 1)}"
        first, last = min(row.from_time for row in rows), max(row.until_time for row in rows)
        headline = f"The {queues} failed on {day:%A} {day.day} {day:%B}, {first} to {last}"
        yield Finding("bad", headline, f"{_depth(figures, rows)} {_causes(figures, rows[0])}".strip(), "queues")
    if rest := sorted(worst[MOST_DAYS:]):
        detail = listed(f"{day:%A} {day.day}" for day in rest) + "."
        yield Finding("bad", f"The queues also failed on {plural(len(rest), 'other day')}", detail, "queues")


def _depth(figures: Figures, rows: Sequence[Row]) -> str:
    notation = figures.notation
    return " ".join(
        f"{row.channel}: {notation.name(row.metric)} {notation.figure(row)}, "
        f"against {notation.unit(row).figure(row.usual_value)} on a usual day."
        for row in rows
    )


def _causes(figures: Figures, row: Row) -> str:
    work_time, staffed = (
        figures.notation.name(in_role(figures.metrics, role)) for role in ("work_time", "staffed_time")
    )
    causes = [
        (staffed, row.staffed_hours, row.usual_staffed_hours, HOURS),
        (f"{row.channel} volume", row.offered, row.usual_offered, COUNT),
        (work_time, row.work_time, row.usual_work_time, SECONDS),
    ]
    known = [(name, now, usual, unit) for name, now, usual, unit in causes if now is not None and usual]
    moved = [
        f"{name} {'rose' if now > usual else 'fell'} to {unit.figure(now)} from the usual {unit.figure(usual)}"
        for name, now, usual, unit in sorted(known, key=lambda cause: -abs(cause[1] / cause[2] - 1))
        if abs(now / usual - 1) >= MOVE
    ]
    steady = [
        f"{name} ({unit.figure(now)}, usually {unit.figure(usual)})"
        for name, now, usual, unit in known
        if abs(now / usual - 1) < MOVE
    ]
    told = [listed(moved)] if moved else []
    told += [f"{listed(steady)} moved by less than a fifth"] if steady else []
    return f"In those hours, {'; '.join(told)}." if told else ""

"""What a reader must know of missing data before trusting the rest."""

from collections.abc import Iterator

from xo_data_dagster.review.figures import Figures


def caveat(figures: Figures) -> str | None:
    return " ".join(filter(None, [figures.fault_notice, *_missing_days(figures)])) or None


def _missing_days(figures: Figures) -> Iterator[str]:
    if not figures.totals:
        return
    period, before, first = figures.period, figures.period.previous, figures.first_data_day
    kind, complete = period.kind, figures.complete_days(period)
    has_before = any(row.previous_value is not None for row in figures.totals.values())
    if first and before.first_day < first <= period.last_day and first != period.first_day:
        yield f"Complete data begins on {first:%A} {first.day} {first:%B}."
    if not complete:
        yield f"No day of this {kind} is complete, so these figures will change."
    elif not figures.is_whole(period):
        # The days before the data began will never arrive.
        begins_late = first and first > period.first_day and complete == (period.last_day - first).days + 1
        effect = "" if begins_late else ", so these figures may change"
        yield f"Data is complete for {complete} of this {kind}'s {period.length} days{effect}."
    elif has_before and not figures.is_whole(before):
        yield f"Data is complete for {figures.complete_days(before)} of the {kind} before's {before.length} days."
    if has_before and not (figures.is_mostly_complete(period) and figures.is_mostly_complete(before)):
        yield f"Nothing is compared with the {kind} before."
    elif has_before and not (figures.is_whole(period) and figures.is_whole(before)):
        yield f"Averages are compared with the {kind} before, and counts are not."

"""What changed since the period before, and why."""

from collections.abc import Iterator
from decimal import Decimal

from xo_data_dagster.review.figures import Figures
from xo_data_dagster.review.findings.finding import SECTIONS, Finding, listed, tone_of
from xo_data_dagster.review.gold import UNTAGGED, Row
from xo_data_dagster.review.units import SHARE

# The part of a change that one effect must make up to be called its main cause.
MOSTLY = Decimal(2) / 3
LARGE_SHIFT = Decimal("0.1")
# Gold's test takes contacts to be independent. For a queue it can thus rule a change within chance, but not beyond it.
DOUBTS = {"queues": " Waits come in runs, so chance is not ruled out."}


def clear(figures: Figures) -> Iterator[Finding]:
    for row in _compared(figures):
        if row.is_clear_change:
            unit, metric = figures.units[row.metric], figures.metrics[row.metric]
            verb = "rose" if row.value_change > 0 else "fell"
            headline = (
                f"{metric.metric_name} {verb} by {unit.amount(row.value_change)} to {figures.notation.figure(row)}"
            )
            section = "why" if figures.movement(row.metric).parts else SECTIONS[metric.belongs_to]
            yield Finding(tone_of(metric, row.value_change), headline, _cause(figures, row), section)


def _cause(figures: Figures, row: Row) -> str:
    unit, movement, change = figures.units[row.metric], figures.movement(row.metric), row.value_change
    if not movement.parts:
        doubt = DOUBTS.get(figures.metrics[row.metric].belongs_to, "")
        return f"It was {unit.figure(row.previous_value)} the {figures.period.kind} before.{doubt}"
    for part in movement.parts:
        if part.topic_id == UNTAGGED and abs(part.share - part.previous_share) >= LARGE_SHIFT:
            shift = _shift(figures, row, UNTAGGED, part.previous_share, part.share)
            return f"Tagging changed, so the split by topic may mislead: {shift}"
    mix, within = unit.change(movement.mix), unit.change(movement.within)
    top = max(movement.parts, key=lambda part: part.mix_effect * change)
    shift = _shift(figures, row, top.topic_name, top.previous_share, top.share)
    if movement.mix / change >= MOSTLY:
        return f"Mostly topic mix ({mix}): {shift} Within topics: {within}."
    if movement.within / change < MOSTLY:
        return f"Partly within topics ({within}), and partly topic mix ({mix}): {shift}{_channel_shift(figures, row)}"
    top = max(movement.parts, key=lambda part: part.within_effect * change)
    return (
        f"Mostly within topics ({within}), the largest part in {top.topic_name} ({unit.change(top.within_effect)}). "
        f"Topic mix: {mix}.{_channel_shift(figures, row)}"
    )


def _channel_shift(figures: Figures, row: Row) -> str:
    """Work that moves to a slower channel looks like the same topics going slower."""
    before, now = (figures.channel_shares(row.metric, period) for period in figures.period.latest(2))
    gains = {channel: share - before.get(channel, 0) for channel, share in now.items()}
    if max(gains.values(), default=0) < LARGE_SHIFT:
        return ""
    channel = max(gains, key=gains.__getitem__)
    shift = _shift(figures, row, channel, before.get(channel, Decimal()), now[channel])
    return f" A shift of channel counts as within topics: {shift}"


def _shift(figures: Figures, row: Row, name: str, before: Decimal, now: Decimal) -> str:
    return f"{name} went from {SHARE.figure(before)} to {SHARE.figure(now)} of {figures.units[row.metric].records}."


def steady(figures: Figures) -> Iterator[Finding]:
    if steady := [row.metric for row in _compared(figures) if row.is_clear_change is False]:
        detail = f"Any difference from the {figures.period.kind} before is within chance."
        section = SECTIONS[figures.metrics[steady[-1]].belongs_to]
        yield Finding("plain", f"No clear change in {listed(map(figures.notation.name, steady))}", detail, section)


def _compared(figures: Figures) -> list[Row]:
    totals, tiles = figures.totals, (*figures.tiles("queues"), *figures.shown_metrics)
    return [totals[metric] for metric in tiles if metric in totals and figures.is_comparable(metric)]

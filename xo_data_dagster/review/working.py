"""The arithmetic from a figure's counted rows to the figure, written out."""

from collections.abc import Sequence
from decimal import ROUND_HALF_UP, Decimal

from xo_data_dagster.review.evidence import Evidence
from xo_data_dagster.review.gold import Row
from xo_data_dagster.review.units import unit_of

GOLD_PRECISION = Decimal("0.000001")


def working(evidence: Evidence) -> list[str]:
    """One line, or one more for each channel where the channels have no mean between them."""
    metric, counted = evidence.metric, evidence.counted
    name = metric.metric_name
    if evidence.is_on_two_scales:
        return [f"{name}: none, since its scale changed"]
    if evidence.level_day:
        return [f"{name}: {unit_of(metric).figure(_total(counted))} at the end of {evidence.level_day}"]
    channels = sorted({row.channel for row in counted}) if metric.is_by_channel else []
    if len({evidence.paces.get(channel, channel) for channel in channels}) > 1:
        return [
            f"{name}: by channel, since live and written channels have no mean between them",
            *(f"{each}: {_figure(metric, [row for row in counted if row.channel == each])}" for each in channels),
        ]
    return [f"{name}: {_figure(metric, counted)}"]


def _figure(metric: Row, counted: Sequence[Row]) -> str:
    total, size = _total(counted), int(metric.unit_size)
    if metric.metric_kind == "count":
        return unit_of(metric).figure(total)
    if not counted:
        return "none, since no row counts"
    if metric.metric_kind == "ratio":
        divisor = sum((row.divisor_value for row in counted), Decimal())
        if not divisor:
            return "none, since there is nothing to divide by"
        written, value = _plain(divisor) if size == 1 else f"({_plain(divisor)} / {size})", total * size / divisor
    else:
        count = size if metric.metric_kind == "sum" else len(counted)
        written, value = str(count), total / count
    value = value.quantize(GOLD_PRECISION, ROUND_HALF_UP)
    return f"{_plain(total)} / {written} = {_plain(value)} ({unit_of(metric, value).figure(value)})"


def _total(counted: Sequence[Row]) -> Decimal:
    return sum((row.record_value for row in counted), Decimal())


def _plain(number: Decimal) -> str:
    return f"{number.normalize():f}"

"""The cells in which a metric's figures are written. Each holds Gold's whole value, however few places it shows."""

from decimal import ROUND_HALF_UP, Decimal

from xo_data_dagster.review.gold import Row
from xo_data_dagster.review.notation import MEANS
from xo_data_dagster.review.workbook.figures import Figure, Side
from xo_data_dagster.review.workbook.sheet import Cell, Look
from xo_data_dagster.review.workbook.values import DURATION, decimals, number_format

SECONDS_IN_A_DAY = 86_400
# Gold keeps six places, and a spreadsheet shows three of a second.
MOST_PLACES, MOST_OF_A_SECOND = 6, 3
# Hours are multiplied by a rate, so they show as many places as money.
PLACES_OF_HOURS = 2
VERDICTS = {True: Cell("Meets", look="meets"), False: Cell("Misses", look="misses")}


def figure_cell(metric: Row, side: Side, look: Look = "plain") -> Cell:
    return _cell(metric, side.value, side, look)


def target_cell(metric: Row, side: Side) -> Cell:
    return _cell(metric, side.target, side, "plain")


def verdict_cell(metric: Row, side: Side) -> Cell:
    if side.meets_target is not None:
        return VERDICTS[side.meets_target]
    is_withheld = metric.metric_kind in MEANS and side.value is not None and side.target is not None
    return Cell("Too few to judge" if is_withheld else None)


def part_cells(metric: Row, side: Side) -> list[Cell]:
    """The numerator and the denominator."""
    unit = '" s"' if metric.metric_kind in ("time", "sum") else ""
    return [Cell(side.total, _whole_or_not(side.total) + unit), Cell(side.denominator, _whole_or_not(side.denominator))]


def difference_cell(figure: Figure) -> Cell:
    """That of two durations is in seconds, since a spreadsheet cannot show a time below zero."""
    if not figure.difference:
        return Cell(None)
    metric = figure.metric
    shown = number_format(_places_apart(metric, figure.difference, Decimal(0)))
    shown += '" s"' if metric.metric_kind == "time" else "%" if metric.unit == "percent" else ""
    return Cell(figure.difference, f"+{shown};-{shown}", "changed")


def _cell(metric: Row, value: Decimal | None, side: Side, look: Look) -> Cell:
    """A miss shows the digit in which it differs from its target."""
    if value is None:
        return Cell(None, look=look)
    places = _places(metric)
    if side.meets_target is False and side.value is not None and side.target is not None:
        places = _places_apart(metric, side.value, side.target)
    if metric.metric_kind == "time":
        return Cell(value / SECONDS_IN_A_DAY, DURATION + decimals(min(places, MOST_OF_A_SECOND)), look)
    return Cell(value, number_format(places) + ("%" if metric.unit == "percent" else ""), look)


def _places(metric: Row) -> int:
    return {"time": 0, "sum": PLACES_OF_HOURS}.get(metric.metric_kind, int(metric.places))


def _places_apart(metric: Row, first: Decimal, second: Decimal) -> int:
    def shown(number: Decimal, places: int) -> Decimal:
        return (number * (100 if metric.unit == "percent" else 1)).quantize(Decimal(10) ** -places, ROUND_HALF_UP)

    # Spreadsheets differ on whether a time is rounded or cut, so it takes a whole step to be sure.
    def is_apart(places: int) -> bool:
        if metric.metric_kind == "time":
            return abs(first - second) >= Decimal(10) ** -places
        return shown(first, places) != shown(second, places)

    return next(filter(is_apart, range(_places(metric), MOST_PLACES)), MOST_PLACES)


def _whole_or_not(number: Decimal | None) -> str:
    return number_format(2 if number and number % 1 else 0)

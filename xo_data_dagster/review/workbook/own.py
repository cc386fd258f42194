"""The worksheets of users' own models."""

from datetime import date
from decimal import Decimal

from xo_data_dagster.review.workbook.sheet import Cell, Sheet, require_room_for
from xo_data_dagster.review.workbook.span import Span
from xo_data_dagster.review.workbook.values import number_format, places_of, typed
from xo_data_dagster.run.custom.worksheets import Worksheet
from xo_data_dagster.tenants.tenant import Tenant
from xo_data_dagster.warehouse.sql import date_literal

MONTH_COLUMN = "month_start"
STALE = "These are older rows, which may not agree with the other sheets: its latest build failed or is still to come."


def own_sheet(tenant: Tenant, span: Span, model: Worksheet) -> Sheet:
    columns = tenant.warehouse.query(tenant.code, f"select * from {model.table} limit 0").columns
    source, note = model.table, "All of its rows, whatever days they are about."
    if span.is_calendar_month and _has_months(tenant, model, columns):
        days = f"between {date_literal(span.first_day)} and {date_literal(span.last_day)}"
        source += f" where cast({MONTH_COLUMN} as date) {days} or {MONTH_COLUMN} is null"
        note = f"Its rows for {span.title}."
    require_room_for(tenant, model.title, source)
    order = ", ".join(str(number) for number, _ in enumerate(columns, 1))
    rows = tenant.warehouse.query(tenant.code, f"select * from {source} order by {order}").rows
    formats = [_column_format(values) for values in zip(*rows, strict=True)]
    cells = [[Cell(value, shown) for value, shown in zip(row, formats, strict=True)] for row in rows]
    return Sheet(model.title, [note, *([STALE] if model.is_stale else [])], columns, cells)


def _has_months(tenant: Tenant, model: Worksheet, columns: list[str]) -> bool:
    if MONTH_COLUMN not in map(str.lower, columns):
        return False
    [(latest,)] = tenant.warehouse.query(tenant.code, f"select max({MONTH_COLUMN}) from {model.table}").rows
    return isinstance(latest, date)


def _column_format(values: tuple[object, ...]) -> str | None:
    """A column's numbers all show as many places, so that they line up."""
    numbers = [held for held, _ in map(typed, values) if isinstance(held, float | Decimal)]
    return number_format(max(map(places_of, numbers))) if numbers else None

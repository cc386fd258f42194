"""The weeks of the planted home, and reading its Gold by column name."""

from datetime import UTC, date, datetime

from xo_data_dagster.review.gold import Row, read
from xo_data_dagster.review.page import render
from xo_data_dagster.review.period import Period
from xo_data_dagster.review.reading import read_figures
from xo_data_dagster_tests.homes import tenant_of

FIRST_WEEK, QUIET_WEEK, SURGE_WEEK, SLOW_WEEK = (date(2026, 3, day) for day in (2, 9, 16, 23))
MARKUP = "<script>alert(1)</script> $^$ <!channel>"
SURGING_TOPIC, SLOW_AGENT = "Billing | Insurance Claim", "WBP-005"
OVERALL = "channel = '(All)' and line_of_business = '(All)'"


def rows(root, sql, code="wbp"):
    return read(tenant_of(root, code), sql)


def view(root, name, week, where="true"):
    return rows(root, f"select * from gold.{name} where period = 'week' and period_start_date = '{week}' and {where}")


def read_week(tenant, monday, is_for_client):
    return read_figures(tenant, Period("week", monday), is_for_client)


def page_of(figures):
    return render(figures, datetime(2026, 4, 1, 7, 30, tzinfo=UTC))


def changed(rows, where, **values):
    return [Row(**vars(row) | values) if where(row) else row for row in rows]

"""A client's service levels and business hours, as the columns and rows of control tables."""

from datetime import date
from decimal import Decimal
from typing import Any

from xo_data_dagster.config.client import Client
from xo_data_dagster.warehouse.interface import Record

RULE = {
    "rule_number": int,
    "channel": str | None,
    "line_of_business": str | None,
    "from_date": date,
    "within_seconds": Decimal,
    "short_abandon_seconds": Decimal,
    "counts_abandons": bool,
    "clock": str,
}
OPENING = {"from_date": date, "weekday_number": int, "opening_minute": int, "closing_minute": int}


def queue_settings(client: Client) -> dict[str, tuple[dict[str, Any], list[Record]]]:
    rules: list[Record] = [
        {
            "rule_number": number,
            "channel": rule.channel,
            "line_of_business": rule.line_of_business,
            "from_date": rule.first_day,
            "within_seconds": rule.within,
            "short_abandon_seconds": rule.short_abandon or Decimal(0),
            "counts_abandons": rule.short_abandon is not None,
            "clock": rule.clock,
        }
        for number, rule in enumerate(client.service_levels, 1)
    ]
    openings: list[Record] = [
        dict(zip(OPENING, (schedule.first_day, *opening), strict=True))
        for schedule in client.business_hours
        for opening in schedule.openings
    ]
    holidays = sorted({day for schedule in client.business_hours for day in schedule.holidays})
    return {
        "service_levels": (RULE, rules),
        "business_hours": (OPENING, openings),
        "holidays": ({"kpi_date": date}, [{"kpi_date": day} for day in holidays]),
    }

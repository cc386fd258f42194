"""`service_levels`: how soon the contract wants a contact answered."""

import re
from collections.abc import Sequence
from datetime import date
from decimal import Decimal
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field, model_validator

from xo_data_dagster.config.business_hours import BusinessHours, Dated
from xo_data_dagster.readers.feed import comparable
from xo_data_dagster.readers.settings_file import mistake

DAY = 86_400
LONGEST = 366 * DAY
UNITS = {
    name: seconds
    for seconds, names in {
        1: "s sec secs second seconds",
        60: "m min mins minute minutes",
        3600: "h hr hrs hour hours",
        DAY: "d day days",
    }.items()
    for name in names.split()
}
AMOUNT = r"([0-9]{1,9}(?:\.[0-9]{1,6})?) *([a-z]+) *"


def _seconds(given: object) -> Decimal:
    text = str(given).strip().lower()
    amounts = re.findall(AMOUNT, text) if re.fullmatch(f"(?:{AMOUNT})+", text) else []
    if clock := re.fullmatch(r"([0-9]{1,4}):([0-5][0-9]):([0-5][0-9])", text):
        amounts = list(zip(clock.groups(), "hms", strict=True))
    if text != "0" and not (amounts and all(unit in UNITS for _, unit in amounts)):
        raise ValueError("is not a duration. Write a number and its unit, such as 20s, 5m, 8h, 1h30m or 2d.")
    seconds = sum((Decimal(number) * UNITS[unit] for number, unit in amounts), Decimal(0))
    if seconds > LONGEST:
        raise ValueError("is longer than a year. Check its unit.")
    return seconds


def _keyword(given: object) -> str:
    return str(given).strip().lower()


def _seconds_or_all(given: object) -> Decimal | None:
    return None if _keyword(given) == "all" else _seconds(given)


class ServiceLevel(Dated):
    channel: str | None = None
    line_of_business: str | None = None
    within: Annotated[Decimal, BeforeValidator(_seconds)] = Field(description="20s")
    # None stands for `all`.
    short_abandon: Annotated[Decimal | None, BeforeValidator(_seconds_or_all)] = Decimal(0)
    clock: Annotated[Literal["calendar", "business"], BeforeValidator(_keyword)] = "calendar"

    @model_validator(mode="before")
    @classmethod
    def _no_business_days(cls, given: object) -> object:
        if isinstance(given, dict) and _keyword(given.get("clock")) == "business":
            units = [unit for _, unit in re.findall(AMOUNT, str(given.get("within")).lower())]
            if DAY in map(UNITS.get, units):
                raise mistake("within", "cannot be in days with `clock: business`. Give the open hours, such as 8h.")
        return given


def check_rules(rules: Sequence[ServiceLevel], hours: Sequence[BusinessHours], start_date: date) -> None:
    """Each rule can be told from the others, and has the business hours that it needs."""
    seen: dict[object, int] = {}
    for number, rule in enumerate(rules, 1):
        key = f"service_levels[{number}]"
        scope = (comparable(rule.channel or ""), (rule.line_of_business or "").lower(), rule.first_day)
        if (earlier := seen.setdefault(scope, number)) != number:
            raise mistake(key, f"covers the same contacts as rule {earlier}. Keep one, or give the newer a `from`.")
        first_day = max(rule.first_day, start_date)
        if rule.clock == "business" and not any(schedule.first_day <= first_day for schedule in hours):
            raise mistake(
                f"{key}.clock",
                f"needs `business_hours` that are in force on {first_day}, "
                'as in `business_hours: {mon-fri: "09:00-17:00"}`.',
            )

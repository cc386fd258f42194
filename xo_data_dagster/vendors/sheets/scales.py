"""`scale` of a QA or CSAT sheet: one, or a list in which each holds from its day until the next one's."""

from collections.abc import Sequence
from datetime import date
from decimal import Decimal
from typing import Any

from pydantic import Field

from xo_data_dagster.readers.feed import Feed
from xo_data_dagster.readers.settings_file import Settings, mistake
from xo_data_dagster.vendors.sheets.feeds import CSAT, QA, QA_PARTNER


class Dated(Settings):
    first_day: date | None = Field(default=None, alias="from")


class Scale(Dated):
    min: Decimal | None = Field(default=None, ge=0, le=1000)
    max: Decimal = Field(description="10", gt=0, le=1000)
    satisfied: Decimal | None = None


DEFAULT_SCALES = {
    QA: Scale(min=Decimal(0), max=Decimal(100)),
    QA_PARTNER: Scale(min=Decimal(0), max=Decimal(100)),
    CSAT: Scale(min=Decimal(1), max=Decimal(5), satisfied=Decimal(4)),
}


def whole_scales(feed: Feed, given: Sequence[Scale]) -> list[Scale]:
    """The earliest first, with the defaults filled in."""
    default = DEFAULT_SCALES[feed]
    whole = [scale.model_copy(update={"min": default.min}) if scale.min is None else scale for scale in given]
    return sorted(whole, key=lambda scale: scale.first_day or date.min) or [default]


def dated_to_store(entry: Dated, entries: Sequence[Dated]) -> dict[str, Any]:
    """The earliest holds for any older rows too, so its day is not kept."""
    is_earliest = entry is min(entries, key=lambda each: each.first_day or date.min)
    return entry.model_dump(mode="json", by_alias=True) | ({"from": None} if is_earliest else {})


def scales_to_store(scales: Sequence[Scale]) -> Any:
    if len(scales) == 1:
        return scales[0].model_dump(mode="json", exclude={"first_day"})
    return [dated_to_store(scale, scales) for scale in scales] or None


def stored_scales(feed: Feed, stored: Any) -> list[Scale]:
    listed = [stored] if isinstance(stored, dict) else stored or []
    return whole_scales(feed, [Scale.model_validate(each) for each in listed])


def check_days(entries: Sequence[Dated], key: str, what: str) -> None:
    """No day may fall under two of them."""
    days = [entry.first_day for entry in entries]
    if twice := [day for day in days if days.count(day) > 1]:
        start = f"from {twice[0]}" if twice[0] else "with no `from`"
        raise mistake(
            key, f"has two {what} {start}, which overlap. Give each later one its own day, as in `from: 2026-12-14`."
        )


def check_start(entries: Sequence[Dated], start_date: date, key: str, what: str) -> None:
    """One `from` alone says that something changed, and not what came before."""
    days = [entry.first_day or date.min for entry in entries]
    if days and min(days) > (start_date if len(days) > 1 else date.min):
        raise mistake(
            key,
            f"leaves a gap: none of its {what} holds before {min(days)}. List the one that did, with no `from`.",
        )


def check_scales(feed: Feed, given: Sequence[Scale], key: str) -> None:
    check_days(given, key, "scales")
    for scale in whole_scales(feed, given):
        lowest = scale.min or 0
        if lowest >= scale.max:
            raise mistake(key, "needs a `min` below its `max`.")
        if feed is not CSAT and scale.satisfied is not None:
            raise mistake(f"{key}.satisfied", "applies to the csat sheet alone. Remove it.")
        if feed is CSAT and (scale.satisfied is None or not lowest <= scale.satisfied <= scale.max):
            raise mistake(f"{key}.satisfied", "needs the lowest score on this scale that counts as satisfied.")

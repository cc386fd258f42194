"""Finds a QA or CSAT sheet that states no scale, and whose scores are plainly not on the default one."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta
from decimal import Decimal
from itertools import accumulate

from xo_data_dagster.landing.snapshots import Change
from xo_data_dagster.readers.feed import Feed
from xo_data_dagster.run.trial.database import open_trial, plan_trial
from xo_data_dagster.tenants.readings import reading_as_landed
from xo_data_dagster.tenants.tenant import Tenant
from xo_data_dagster.vendors.sheets.feeds import CSAT
from xo_data_dagster.vendors.sheets.scales import DEFAULT_SCALES
from xo_data_dagster.warehouse.interface import Record
from xo_data_dagster.warehouse.sql import date_literal

# How many odd scores make a case: of a whole sheet, and of its newest rows.
FEWEST_IN_SHEET, FEWEST_IN_NEWEST = 3, 5
# A wider scale has many scores that fit ours too. A narrower one has none, but for a slip.
HIGH_SHARE, LOW_SHARE = 1 / 3, 0.9
# Forms are marked out of 1, 5, 10, 20 or 25.
HIGHEST_LOW_QA = 25
NUMBER = re.compile(r"\d{1,9}(?:[.,]\d+)?")
SCORES = """
    select source_file, source_row, date, score, score_out_of, valid_from_batch_id
    from {%s}
    where valid_to_batch_id is null and not is_filtered and %s and score is not null and date between %s and %s
    order by date desc, date_seconds desc, source_file_number desc, source_row desc
"""


@dataclass(frozen=True)
class DefaultScale:
    lowest: Decimal
    highest: Decimal
    is_survey: bool

    def is_high(self, score: Decimal, out_of: Decimal | None = None) -> bool:
        """An evaluation may be out of any total. A survey's answer may not."""
        return score > self.highest if out_of is None else self.is_survey and out_of != self.highest

    def is_low(self, score: Decimal, out_of: Decimal | None = None) -> bool:
        return out_of is None and score <= (self.lowest if self.is_survey else HIGHEST_LOW_QA)

    def misfits(self, rows: Sequence[Record], fewest: int, at_any_length: bool = False) -> list[Record]:
        """The odd scores among these rows, or among their first so many, if they make a case."""
        # An evaluation that failed outright is 0 on any scale.
        rows = [row for row in rows if row["score"] or self.is_survey]
        for is_odd, share in ((self.is_high, HIGH_SHARE), (self.is_low, LOW_SHARE)):
            flags = [is_odd(row["score"], row["score_out_of"]) for row in rows]
            lengths = [
                length
                for length, count in enumerate(accumulate(flags), start=1)
                if count >= max(fewest, share * length) and (at_any_length or length == len(rows))
            ]
            odd = [row for row, flag in zip(rows[: max(lengths, default=0)], flags, strict=False) if flag]
            # Customers may well answer 1 every time. Only a 0 or a fraction shows another scale.
            if odd and not (self.is_survey and all(row["score"] == self.lowest for row in odd)):
                return odd
        return []


def judge_scale(tenant: Tenant, feed: Feed, change: Change) -> str | None:
    """Why the snapshot should be held back, if it should."""
    parts = [part for _, part in change.stored]
    if feed not in DEFAULT_SCALES or not parts or parts[0].settings["scale"]:
        return None
    default, landed = DEFAULT_SCALES[feed], tenant.landing(feed).manifests()
    scale = DefaultScale(default.min or Decimal(0), default.max, feed is CSAT)
    had_scale = bool(landed and landed[-1].parts[0].settings["scale"])
    if not (had_scale or _is_worth_trying(scale, change)):
        return None
    rows = _typed_scores(tenant, feed, change)
    arrived = [row for row in rows if landed and row["valid_from_batch_id"] > landed[-1].batch_id]
    # Late audits are new rows with old dates. Corrected rows arrive too, but each takes another's place.
    fewest_arrived = FEWEST_IN_NEWEST + sum(map(len, change.removed.values()))
    odd = (
        scale.misfits(rows, FEWEST_IN_SHEET)
        or scale.misfits(rows, FEWEST_IN_NEWEST, at_any_length=True)
        or scale.misfits(arrived, fewest_arrived)
    )
    return _explained(feed, scale, odd, len(rows)) if odd else None


def _is_worth_trying(scale: DefaultScale, change: Change) -> bool:
    """A glance at the new cells' digits, which spares nearly every run the typing of a whole sheet."""
    numbers = Counter[tuple[Decimal, ...]]()
    for _, part in change.stored:
        reading = reading_as_landed(part)
        for cells, count in change.added[part.source].tally(reading.places.get("score", ())):
            digits = NUMBER.findall(reading.value("score", cells))
            numbers[tuple(Decimal(each.replace(",", ".")) for each in digits)] += count
    # The lowest score is too common to mean anything by itself.
    odd = sum(
        count
        for found, count in numbers.items()
        if any(scale.is_high(each) or (scale.is_low(each) and each != scale.lowest) for each in found)
    )
    is_common = odd + numbers[(scale.lowest,)] >= HIGH_SHARE * (numbers.total() - numbers[()])
    return odd >= (1 if is_common else FEWEST_IN_NEWEST)


def _typed_scores(tenant: Tenant, feed: Feed, change: Change) -> list[Record]:
    """The newest first. Archived days have a scale of their own, and a date to come is a slip."""
    archives = tenant.decisions.archives(feed.name)
    days = (archives[-1].before if archives else date.min, tenant.today + timedelta(days=1))
    batches = {feed: plan_trial(tenant, feed, change.stored)}
    with open_trial(replace(tenant, feeds=[feed]), batches, change.stored[0][0].path.parent) as trial:
        is_scored = "true" if feed is CSAT else "is_auto_fail is not true"
        return trial.read(SCORES % (feed.model, is_scored, *map(date_literal, days)))


def _explained(feed: Feed, scale: DefaultScale, odd: Sequence[Record], count: int) -> str:
    first = odd[-1]
    shown = ", ".join(
        "/".join(f"{number.normalize():f}" for number in (row["score"], row["score_out_of"]) if number is not None)
        for row in reversed(odd[-3:])
    )
    old, new = (
        ("{max: 5, satisfied: 4}", "min: 0, max: 10, satisfied: 9") if scale.is_survey else ("{max: 100}", "max: 20")
    )
    return (
        f"{first['source_file']}, row {first['source_row']}: {len(odd):,} of the sheet's {count:,} scores, such as "
        f"{shown}, look like another scale than {scale.lowest} to {scale.highest}. State it under "
        f"`sheets.{feed.name}`, as in `scale: {{{new}}}`; a stated scale is believed. If the scale changed on some "
        f"day, list both, as in `scale: [{old}, {{{new}, from: {first['date']}}}]`."
    )

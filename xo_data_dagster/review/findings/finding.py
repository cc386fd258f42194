"""One sentence at the head of a review, and the words that all of them share."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Literal

from xo_data_dagster.review.gold import Row

Tone = Literal["good", "bad", "mixed", "plain"]
# The part of the page that shows a metric, by what the metric belongs to.
SECTIONS = {"work": "scorecard", "queues": "queues", "agents": "hours"}


@dataclass(frozen=True)
class Finding:
    tone: Tone
    headline: str
    detail: str
    # The part of the page that has the evidence.
    section: str


def tone_of(metric: Row, change: Decimal) -> Tone:
    return "good" if (change < 0) == metric.is_lower_better else "bad"


def listed(items: Iterable[str]) -> str:
    *others, last = items
    return f"{', '.join(others)} and {last}" if others else last


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def first_of(sentences: Sequence[str], most: int) -> str:
    rest = [f"And {len(sentences) - most} more."] if len(sentences) > most else []
    return " ".join([*sentences[:most], *rest])

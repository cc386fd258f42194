"""What a month was closed on, as its decision stores it."""

from decimal import Decimal
from typing import NamedTuple


class ClosedFigure(NamedTuple):
    """A row of rpt_month_scorecard. It is stored as a list, so a new field goes last and has a default."""

    subject_kind: str
    subject_id: str
    subject_name: str
    team_lead: str | None
    channel: str
    line_of_business: str
    metric: str
    record_count: int
    total: Decimal | None
    denominator: Decimal | None
    metric_value: Decimal | None
    target: Decimal | None
    meets_target: bool | None

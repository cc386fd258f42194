"""How a row of figures is written for one reader."""

from dataclasses import dataclass

from xo_data_dagster.review.gold import ByMetric, Row
from xo_data_dagster.review.units import Unit, unit_of

# On the client's form, a mean of fewer records gets no verdict.
FEWEST_TO_JUDGE = 10
MEANS = ("time", "score", "rate")


@dataclass(frozen=True)
class Notation:
    metrics: ByMetric
    is_for_client: bool = False

    @property
    def scores(self) -> list[str]:
        """The metrics whose records are the rows of a sheet, without those that go beside them."""
        return [name for name, each in self.metrics.items() if each.metric_kind == "score" and not each.shown_beside]

    @property
    def by_channel(self) -> list[str]:
        """Those of agents' work that mean little over several channels."""
        return [name for name, metric in self.metrics.items() if metric.is_by_channel and metric.belongs_to == "work"]

    def unit(self, row: Row) -> Unit:
        return unit_of(self.metrics[row.metric], row.metric_value)

    def unit_of(self, metric: str) -> Unit:
        return unit_of(self.metrics[metric])

    def name(self, metric: str) -> str:
        """As it is written within a sentence."""
        name = str(self.metrics[metric].metric_name)
        return name if name.isupper() else name[0].lower() + name[1:]

    def is_mean(self, metric: str) -> bool:
        return self.metrics[metric].metric_kind in MEANS

    def verdict(self, row: Row) -> bool | None:
        """Whether it meets its target. None with no target, or with too few records to tell the client."""
        if self.is_for_client and self.is_mean(row.metric) and row.record_count < FEWEST_TO_JUDGE:
            return None
        return getattr(row, "meets_target", None)

    def figure(self, row: Row) -> str:
        """A miss never reads the same as its target."""
        unit = self.unit(row)
        is_miss = self.verdict(row) is False
        return unit.apart(row.metric_value, row.target)[0] if is_miss else unit.figure(row.metric_value)

    def target(self, row: Row) -> str:
        unit = self.unit(row)
        is_miss = self.verdict(row) is False
        return unit.apart(row.metric_value, row.target)[1] if is_miss else unit.figure(row.target)

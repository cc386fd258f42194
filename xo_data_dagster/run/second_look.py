"""Old days that have changed at a vendor. A few models show which, so they are read again before the rest is built."""

from collections.abc import Callable, Collection
from dataclasses import dataclass

from xo_data_dagster.readers.feed import Feed
from xo_data_dagster.run.extract.all_feeds import Extraction
from xo_data_dagster.vendors.vendor import Rereading
from xo_data_dagster.warehouse.interface import QueryResult


@dataclass
class SecondLook:
    extraction: Extraction
    # Emptied once it is taken, since a run has one budget of days.
    rereadings: list[Rereading]

    @classmethod
    def after(cls, extraction: Extraction, feeds: Collection[Feed]) -> "SecondLook":
        tenant = extraction.tenant
        offered = [vendor.rereading(settings) for vendor, settings in tenant.vendors] if tenant.client else []
        asked = [each for each in offered if each and each.most_days and each.feed in feeds]
        return cls(
            extraction, [each for each in asked if each.feed not in extraction.faults and tenant.sources[each.feed].lag]
        )

    @property
    def sql(self) -> str:
        """All that it will ask, if anything."""
        return "\n".join(each.query for each in self.rereadings)

    def take(self, query: Callable[[str], QueryResult]) -> bool:
        """True if anything landed."""
        rereadings, self.rereadings = self.rereadings, []
        return sum(self.extraction.read_again(each, query(each.query).rows) for each in rereadings) > 0

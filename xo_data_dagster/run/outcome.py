"""What a run did to one database."""

from dataclasses import dataclass, field

from xo_data_dagster.errors import HeldBackError, SourceError
from xo_data_dagster.readers.feed import Feed
from xo_data_dagster.run.custom.outcome import CustomOutcome
from xo_data_dagster.run.dbt.build import Build, BuiltModel
from xo_data_dagster.run.extract.sheet_guards import DATED_SHEETS
from xo_data_dagster.run.load.loading import FeedLoad
from xo_data_dagster.run.publish.holdings import Holding
from xo_data_dagster.run.published import Published
from xo_data_dagster.warehouse.custom.interface import CUSTOM
from xo_data_dagster.warehouse.interface import database_name


@dataclass(frozen=True)
class Cause:
    """One reason why a run failed: a fault that these tables' sources share, or, with none, a failed build."""

    owner: str
    cause: str
    text: str
    tables: list[str]


@dataclass
class Outcome:
    owner: str
    faults: dict[Feed, SourceError] = field(default_factory=dict)
    tried: set[Feed] = field(default_factory=set)
    # The run's latest try, which need not have been published.
    loads: dict[Feed, FeedLoad] = field(default_factory=dict)
    build: Build | None = None
    # What readers see, if this run published it or found it up to date.
    published: Published | None = None
    models: list[BuiltModel] = field(default_factory=list)
    holdings: dict[Feed, Holding] = field(default_factory=dict)
    # Nothing was new, so what is published was left alone. `build` then has the last build's warning checks, and the
    # blocking ones that were run again.
    is_unchanged: bool = False
    # Sheets whose latest rows wait for a loss to be mended or accepted, whether or not this run read them.
    held: list[Feed] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)
    # Gold's first build waits for a source. The source's fault is the cause.
    waiting: list[str] = field(default_factory=list)
    custom: CustomOutcome = field(default_factory=CustomOutcome)
    is_custom_only: bool = False

    @property
    def is_published(self) -> bool:
        return self.published is not None

    @property
    def read(self) -> set[Feed]:
        return self.tried - set(self.faults)

    @property
    def causes(self) -> list[Cause]:
        """Failed checks speak for themselves, and are not among these."""
        return [*self._golds_causes, *(Cause(self.owner, error, error, [CUSTOM]) for error in self.custom.errors)]

    @property
    def _golds_causes(self) -> list[Cause]:
        feeds_by_cause: dict[str, list[Feed]] = {}
        for feed, fault in self.faults.items():
            feeds_by_cause.setdefault(fault.shared_cause or f"{feed.name}: {fault}", []).append(feed)
        causes = [
            Cause(self.owner, cause, self._describe(feeds), [feed.table for feed in feeds])
            for cause, feeds in feeds_by_cause.items()
        ]
        errors = "\n".join(self.errors or ([] if causes else self.waiting))
        return [*causes, Cause(self.owner, errors, errors, [])] if errors else causes

    @property
    def problems(self) -> list[str]:
        """Everything that a person should be told of a failed run. Empty for one that succeeded."""
        return [*([] if self.is_custom_only else self.golds_problems), *self.custom.problems]

    @property
    def golds_problems(self) -> list[str]:
        failed_checks = self.build.failed_blocking_checks if self.build else []
        lines = [cause.text for cause in self._golds_causes] + (self.waiting if self.faults else [])
        lines += [f"Check {check.name} failed: {check.summary}" for check in failed_checks]
        return (
            lines
            if self.is_published
            else [*lines, f"Nothing was published; {database_name(self.owner)} is as it was."]
        )

    def _describe(self, feeds: list[Feed]) -> str:
        names = ", ".join(feed.name for feed in feeds)
        fault, options = self.faults[feeds[0]], f"--client {self.owner} --feed {feeds[0].name}"
        if not isinstance(fault, HeldBackError):
            return f"{self.owner}, {names}: {fault} That data is as it was."
        archive = f" If it has moved on to a new tab, keep old rows with `xo-data archive {options} --before DAY`."
        return (
            f"{self.owner}, {names}: {fault} It is held back, so that data is as it was. If it is right as it is, run "
            f"`xo-data accept {options}`.{archive if feeds[0] in DATED_SHEETS else ''}"
        )

"""What a run did to one database."""

from dataclasses import dataclass, field
from datetime import date

from xo_data_dagster.errors import HeldBackError, SourceError
from xo_data_dagster.readers.feed import Feed
from xo_data_dagster.run.dbt.build import Build
from xo_data_dagster.run.extract.sheet_guards import DATED_SHEETS
from xo_data_dagster.run.load.loading import FeedLoad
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
    loads: dict[Feed, FeedLoad] = field(default_factory=dict)
    build: Build | None = None
    # For each feed that has dated rows, the last day up to today with one.
    latest_days: dict[str, date] = field(default_factory=dict)
    is_published: bool = False
    # Nothing was new, so what is published was left alone. `build` then has the last build's warning checks.
    is_unchanged: bool = False
    errors: list[str] = field(default_factory=list)
    # Gold's first build waits for a source. The source's fault is the cause.
    waiting: list[str] = field(default_factory=list)

    @property
    def causes(self) -> list[Cause]:
        """Failed blocking checks speak for themselves, and are not among these."""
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
        failed_checks = self.build.failed_blocking_checks if self.build else []
        lines = [cause.text for cause in self.causes] + (self.waiting if self.faults else [])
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

"""What a run did to a client's own models and tables."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from xo_data_dagster.run.custom.record import Entry


@dataclass
class CustomOutcome:
    # What is published and up to date.
    current: Mapping[str, Entry] = field(default_factory=dict)
    # Those of them that this run built.
    built: set[str] = field(default_factory=set)
    # The tables whose source could not be read.
    unread: set[str] = field(default_factory=set)
    # dbt's message for each, by its id.
    failed_tests: dict[str, str] = field(default_factory=dict)
    errors: list[str] = field(default_factory=list)
    # The models that were to be built, and are as they were.
    held: list[str] = field(default_factory=list)

    @property
    def problems(self) -> list[str]:
        problems = [*self.errors, *self.failed_tests.values()]
        kept = f" These keep their last good contents, if they have any: {', '.join(self.held)}." if self.held else ""
        return [*problems, f"That does not hold Gold back.{kept}"] if problems else []

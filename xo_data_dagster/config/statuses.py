"""`statuses` in a client's file: which of its agents' statuses are productive, and which are billed."""

from collections.abc import Iterator
from typing import Self

from pydantic import model_validator

from xo_data_dagster.readers.settings_file import BLANKS, Settings, mistake
from xo_data_dagster.readers.settings_values import OneOrMore


class Statuses(Settings):
    productive: OneOrMore[str] = []
    billable: OneOrMore[str] = []
    unbilled: OneOrMore[str] = []

    @model_validator(mode="after")
    def _one_class_each(self) -> Self:
        seen: dict[str, str] = {}
        for status, status_class in self.classified():
            if status in BLANKS:
                raise mistake(status_class, "has a blank status. To count blanks, give them a name under `values`.")
            if (other := seen.setdefault(" ".join(status.lower().split()), status_class)) != status_class:
                raise mistake(
                    status_class,
                    f'has "{status}", which is under `{other}` too. Keep one: productive time is billable already.',
                )
        return self

    def classified(self) -> Iterator[tuple[str, str]]:
        """Each status as it is written, with its class."""
        return ((status, status_class) for status_class, statuses in self for status in statuses)

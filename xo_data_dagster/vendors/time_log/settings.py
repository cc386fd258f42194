"""`time_log` in a client's file."""

from typing import Self

from pydantic import Field, model_validator

from xo_data_dagster.readers.settings_file import mistake
from xo_data_dagster.readers.settings_values import UserPath
from xo_data_dagster.readers.source import DurationUnit, Layout
from xo_data_dagster.vendors.reading_settings import Mapped
from xo_data_dagster.vendors.time_log.feeds import TIME_LOGS


class TimeLogSettings(Mapped):
    folder: UserPath = Field(description="sources/wbp/time")
    duration_unit: DurationUnit | None = None

    @model_validator(mode="after")
    def _fits_a_time_log(self) -> Self:
        if constant := next((name for name in ("started_at", "ended_at") if name in self.layout().constants), None):
            raise mistake(f"constants.{constant}", "cannot be the same for every row. Name its header under `columns`.")
        return self

    def layout(self) -> Layout:
        # 8 may be hours or minutes, and is billed, so it is never taken for seconds unasked.
        return self._layout(TIME_LOGS, duration_unit=self.duration_unit or "unstated")

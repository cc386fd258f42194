"""One log, under `contact_logs` in a client's file."""

from typing import Annotated, Self

from pydantic import Field, StringConstraints, model_validator

from xo_data_dagster.readers.settings_file import mistake
from xo_data_dagster.readers.settings_values import UserPath
from xo_data_dagster.readers.source import DurationUnit, Layout
from xo_data_dagster.vendors.contact_log.feeds import CONTACT_LOGS, OUTCOMES
from xo_data_dagster.vendors.reading_settings import Mapped


class LogSettings(Mapped):
    folder: UserPath = Field(description="sources/wbp/calls")
    duration_unit: DurationUnit | None = None
    topic_separator: Annotated[str, StringConstraints(strip_whitespace=False)] = ","

    @model_validator(mode="after")
    def _fits_a_log(self) -> Self:
        layout = self.layout()
        if constant := next((name for name in ("contact_id", "queued_at") if name in layout.constants), None):
            raise mistake(f"constants.{constant}", "cannot be the same for every row. Name its header under `columns`.")
        for key, meant in (
            *(("values.outcome", meant) for meant in layout.values.get("outcome", {}).values()),
            ("constants.outcome", layout.constants.get("outcome", "")),
        ):
            if meant and meant.lower() not in OUTCOMES:
                raise mistake(key, f'has "{meant}", which is no outcome. The outcomes are: {", ".join(OUTCOMES)}.')
        return self

    def layout(self) -> Layout:
        return self._layout(CONTACT_LOGS, duration_unit=self.duration_unit, topic_separator=self.topic_separator)

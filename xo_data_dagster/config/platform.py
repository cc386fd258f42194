"""platform.yaml"""

from typing import Self

from pydantic import Field, model_validator

from xo_data_dagster.config.reading import Settings
from xo_data_dagster.config.sources import SheetParts, check_sheet
from xo_data_dagster.sources.sheets.feeds import ROSTER


class Platform(Settings):
    roster: SheetParts = Field(description="{file: sources/roster.csv}")

    @model_validator(mode="after")
    def _check_roster(self) -> Self:
        check_sheet(ROSTER, self.roster, "roster")
        return self

"""Whose work, on which days, a page may show."""

import shlex
from collections.abc import Collection
from dataclasses import dataclass

from xo_data_dagster.readers.source import Window
from xo_data_dagster.review.period import Period, on_days
from xo_data_dagster.warehouse.sql import literal


@dataclass(frozen=True)
class Selection:
    # What an agent's work predicts is taken from everyone else's in the whole of this period.
    period: Period
    # Everyone, unless these narrow it. With a lead, an agent who moved has only their days under that lead.
    eids: Collection[str] | None = None
    team_lead: str | None = None
    # Some of the period's days, in place of all.
    days: Window | None = None
    # How many pages share what is read. Each has its own room for records.
    page_count: int = 1

    @property
    def condition(self) -> str:
        """For rows with a kpi_date, an eid and a team_lead that is never null."""
        conditions = [on_days(self.days or self.period.window)]
        if self.eids is not None:
            conditions.append(f"eid in ({', '.join(map(literal, self.eids)) or 'null'})")
        if self.team_lead is not None:
            conditions.append(f"team_lead = {literal(self.team_lead)}")
        return " and ".join(conditions)

    def explain_command(self, code: str, metric: str, eid: str) -> str:
        when = [f"--{self.period.kind}", self.period.key]
        if self.days and self.days.first_day == self.days.last_day:
            when = ["--day", str(self.days.first_day)]
        elif self.days and self.days.last_day < self.period.last_day:
            when += ["--to", str(self.days.last_day)]
        team = [] if self.team_lead is None else ["--team", self.team_lead]
        return shlex.join(["xo-data", "explain", "--client", code, "--metric", metric, *when, "--agent", eid, *team])

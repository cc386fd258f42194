"""What a team's or an agent's page shows. All the pages of one day are read together."""

from collections import Counter
from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Literal

from xo_data_dagster.readers.source import Window
from xo_data_dagster.review.agents import Agent, read_agents
from xo_data_dagster.review.gold import ALL, ByMetric, Row, by_metric, read, read_metrics
from xo_data_dagster.review.period import Period, on_days
from xo_data_dagster.review.teams.audience import Audience, SpellSelection, days_of, named, read_audiences
from xo_data_dagster.review.teams.discretion import Discretion
from xo_data_dagster.review.teams.setbacks import read_setbacks, setback_rates
from xo_data_dagster.run.extract.faults import fault_notice
from xo_data_dagster.tenants.tenant import Tenant
from xo_data_dagster.warehouse.sql import date_literal

RECENT_DAYS = 7


@dataclass(frozen=True)
class Member:
    eid: str
    name: str
    # Those of the table's days that are this page's.
    days: Sequence[date]
    figures: ByMetric
    # What their row opens on.
    agent: Agent | None


@dataclass(frozen=True)
class Table:
    """A day, or a week or month up to that day."""

    kind: str
    days: Window
    totals: ByMetric
    members: Sequence[Member]


@dataclass(frozen=True)
class Page:
    audience: Audience
    as_of: date
    metrics: ByMetric
    tables: Sequence[Table]
    recent: Window
    setbacks: Sequence[Row]
    incomplete_days: Sequence[date]
    fault_notice: str | None

    @property
    def _rows(self) -> list[Row]:
        return [row for table in self.tables for member in table.members for row in member.figures.values()]

    @property
    def setback_kinds(self) -> list[str]:
        """Those that its records can have, so that a client with no surveys reads nothing of them."""
        rates = setback_rates(self.metrics)
        is_auto_fail = {rates[row.metric].is_lower_better for row in self._rows if row.metric in rates}
        is_auto_fail |= {bool(row.is_auto_fail) for row in self.setbacks}
        return ["auto-fails" if each else "low surveys" for each in sorted(is_auto_fail)]

    @property
    def columns(self) -> list[str]:
        """The main metrics that it has a figure for, and any other that has a target."""
        rows = self._rows
        known, targeted = {row.metric for row in rows}, {row.metric for row in rows if row.target is not None}
        main = {
            name
            for name, each in self.metrics.items()
            if (each.shown_beside not in known if each.belongs_to == "work" else each.page_role)
        }
        return [name for name in self.metrics if name in known & (main | targeted)]


def read_pages(tenant: Tenant, kind: Literal["team", "agent"], as_of: date, wanted: str | None = None) -> list[Page]:
    """The one that is named, or else each that has someone on the roster or with a record."""
    assert tenant.client is not None
    periods = [Period.holding("week", as_of), Period.holding("month", as_of)]
    windows = {"day": Window(as_of, as_of)} | {period.kind: Window(period.first_day, as_of) for period in periods}
    recent = Window(as_of - timedelta(days=RECENT_DAYS - 1), as_of)
    span = Window(min(recent.first_day, windows["month"].first_day), as_of)
    audiences = read_audiences(tenant, kind, span)
    if wanted is not None:
        audiences = [named(audiences, kind, wanted, as_of)]
    if not audiences:
        return []
    metrics, notice = read_metrics(tenant), fault_notice(tenant)
    known = read(tenant, f"select kpi_date, is_complete from gold.dim_date where {on_days(span)}")
    complete = {row.kpi_date for row in known if row.is_complete}
    incomplete = [day for day in span.days() if day not in complete and day >= tenant.client.start_date]
    figures = _figures(tenant, kind, max(row.kpi_date for row in known), windows) if known else {}
    setbacks = read_setbacks(tenant, recent, metrics) if known else []
    agents: dict[str, dict[tuple[str, str], Agent]] = {
        period.kind: _agents(tenant, audiences, period, as_of, metrics) for period in periods if figures
    }
    discretion = Discretion(tenant)

    def table(audience: Audience, name: str, days: Window) -> Table:
        members = []
        for eid, spells in audience.spells_in(days).items():
            own, agent = figures.get((audience.key, name, eid), {}), agents.get(name, {}).get((audience.key, eid))
            agent = agent and discretion.cleared_agent(audience, agent)
            if own or agent or any(spell.assigned_until >= max(days.first_day, spell.from_date) for spell in spells):
                members.append(Member(eid, spells[0].name, days_of(spells, days), own, agent))
        members.sort(key=lambda member: (member.name.casefold(), member.eid))
        return Table(name, days, figures.get((audience.key, name, ALL), {}), members)

    pages = []
    for audience in audiences:
        days = {eid: days_of(spells, recent) for eid, spells in audience.spells_in(recent).items()}
        own = [copy(row) for row in setbacks if row.kpi_date in days.get(row.eid, ())]
        discretion.clear(audience, own)
        tables = [table(audience, name, window) for name, window in windows.items()]
        if wanted is not None or any(each.members for each in tables):
            pages.append(Page(audience, as_of, metrics, tables, recent, own, incomplete, notice))
    return pages


def _figures(
    tenant: Tenant, kind: str, last_known: date, windows: dict[str, Window]
) -> dict[tuple[str, str, str], ByMetric]:
    """By audience, period and EID. Gold's days end with its data, and a later day adds nothing to its last."""
    sql = f"select * from intermediate.int_figures_to_date where as_of_date = {date_literal(last_known)}"
    rows = read(tenant, f"{sql} and team {'<>' if kind == 'team' else '='} '{ALL}'")
    return by_metric(
        (row for row in rows if last_known >= windows[row.period].first_day),
        lambda row: (row.team if kind == "team" else row.eid, row.period, row.eid),
    )


def _agents(
    tenant: Tenant, audiences: Sequence[Audience], period: Period, as_of: date, metrics: ByMetric
) -> dict[tuple[str, str], Agent]:
    """By audience and EID. One reading takes every agent's first team, the next the second of those who moved."""
    days, seen = Window(period.first_day, as_of), Counter[str]()
    readings: dict[int, dict[str, tuple[str, list[Row]]]] = {}
    for audience in audiences:
        for eid, spells in audience.spells_in(days).items():
            readings.setdefault(seen[eid], {})[eid] = audience.key, spells
            seen[eid] += 1
    found: dict[tuple[str, str], Agent] = {}
    for reading in readings.values():
        largest = max(Counter(key for key, _ in reading.values()).values())
        spells_of = {eid: spells for eid, (_, spells) in reading.items()}
        selection = SpellSelection(period, days=days, spells=spells_of, page_count=len(reading) // largest)
        found |= {(reading[agent.eid][0], agent.eid): agent for agent in read_agents(tenant, selection, metrics)}
    return found

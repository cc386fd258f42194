"""Whom a page is for, and whose days it may show."""

import hashlib
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from typing import Literal

from xo_data_dagster.errors import XoDataError
from xo_data_dagster.readers.source import Window
from xo_data_dagster.review.gold import Row, grouped, read
from xo_data_dagster.review.labels import folded
from xo_data_dagster.review.period import on_days, short_day
from xo_data_dagster.review.selection import Selection
from xo_data_dagster.tenants.tenant import Tenant
from xo_data_dagster.warehouse.sql import date_literal, literal

LONGEST_STEM, MOST_OFFERED = 40, 30
# The files that are named by Audience.file_name.
FILE_PATTERN = "*-" + "[0-9a-f]" * 10 + ".html"
# A spell is a run of days on which the roster describes one agent in one way. A leaver's last one never ends.
SPELLS = """
    select
        spells.eid, spells.team, spells.team_lead, spells.team_lead_email, spells.from_date, spells.to_date,
        agents.agent_email, coalesce(agents.agent_full_name, spells.eid) as name,
        max(roster.to_date) as assigned_until
    from intermediate.int_agent_descriptions as spells
    inner join gold.dim_agent as agents on spells.eid = agents.eid
    inner join intermediate.int_roster_rows as roster
        on spells.eid = roster.eid and roster.from_date <= spells.from_date and roster.exclusion_reason is null
    where spells.from_date <= {last_day} and spells.to_date >= {first_day}
    group by all
    order by spells.eid, spells.from_date
"""


@dataclass(frozen=True)
class Audience:
    kind: Literal["team", "agent"]
    # The team, or the EID.
    key: str
    name: str
    spells: Sequence[Row]

    @property
    def file_name(self) -> str:
        """The same for as long as the key is, and never another's: not on a disk that ignores case, either."""
        stem = "-".join(re.findall("[a-z0-9]+", folded(self.key.partition(" <")[0])))[:LONGEST_STEM]
        return f"{stem or self.kind}-{hashlib.sha256(self.key.encode()).hexdigest()[:10]}.html"

    @property
    def aliases(self) -> set[str]:
        columns = ("team_lead", "team_lead_email") if self.kind == "team" else ("name", "agent_email")
        return {self.key, *filter(None, (getattr(spell, column) for spell in self.spells for column in columns))}

    def spells_in(self, days: Window) -> dict[str, list[Row]]:
        """By EID."""
        return grouped((spell for spell in self.spells if days_of([spell], days)), lambda spell: spell.eid)


@dataclass(frozen=True, kw_only=True)
class SpellSelection(Selection):
    """Each agent's days in some of their spells, so that one reading serves many teams."""

    days: Window
    spells: dict[str, list[Row]]

    @property
    def condition(self) -> str:
        parts = [
            f"(eid = {literal(eid)} and {on_days(Window(spell.from_date, spell.to_date))})"
            for eid, spells in self.spells.items()
            for spell in ([] if self._is_whole(eid) else spells)
        ]
        whole = Selection(self.period, eids=list(filter(self._is_whole, self.spells)), days=self.days)
        return f"{on_days(self.days)} and ({' or '.join([f'({whole.condition})', *parts])})"

    def explain_command(self, code: str, metric: str, eid: str) -> str:
        leads = {spell.team_lead for spell in self.spells[eid]}
        lead = leads.pop() if len(leads) == 1 and not self._is_whole(eid) else None
        return Selection.explain_command(replace(self, team_lead=lead), code, metric, eid)

    def _is_whole(self, eid: str) -> bool:
        return len(days_of(self.spells[eid], self.days)) == len(self.days.days())


def days_of(spells: Sequence[Row], window: Window) -> list[date]:
    return [day for day in window.days() if any(spell.from_date <= day <= spell.to_date for spell in spells)]


def read_audiences(tenant: Tenant, kind: Literal["team", "agent"], days: Window) -> list[Audience]:
    """Everyone whom the roster describes on those days, leavers too."""
    sql = SPELLS.format(first_day=date_literal(days.first_day), last_day=date_literal(days.last_day))
    groups = grouped(read(tenant, sql), lambda spell: spell.team if kind == "team" else spell.eid)
    return [
        Audience(kind, key, key if kind == "team" else spells[0].name, spells)
        for key, spells in groups.items()
        if key is not None
    ]


def named(audiences: Sequence[Audience], kind: str, wanted: str, as_of: date) -> Audience:
    """Case and accents count only where they tell two apart. It never picks one of several."""
    wanted = wanted.strip()
    found = (
        [each for each in audiences if each.key == wanted]
        or [each for each in audiences if wanted in each.aliases]
        or [each for each in audiences if folded(wanted) in map(folded, each.aliases)]
    )
    if len(found) == 1:
        return found[0]
    keys = sorted(f'"{each.key}"' for each in found or audiences)
    offered = ", ".join(keys[:MOST_OFFERED]) + (f" and {len(keys) - MOST_OFFERED} more" if keys[MOST_OFFERED:] else "")
    if found:
        raise XoDataError(f'"{wanted}" could mean more than one {kind}. Give one of: {offered}.')
    advice = f"Give one of: {offered}." if keys else "Check the roster's Team Lead, Client and dates."
    raise XoDataError(f'The roster has no {kind} "{wanted}" as of {short_day(as_of)} {as_of.year}. {advice}')

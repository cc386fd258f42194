"""Keeps other people out of the free text on a team's or an agent's page."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property

from xo_data_dagster.review.agents import Agent
from xo_data_dagster.review.gold import Row, read
from xo_data_dagster.review.teams.audience import Audience
from xo_data_dagster.tenants.tenant import Tenant

WITHHELD = "[a colleague]"
# In a comment this is a count or a score, whoever has it as an id.
SMALL_NUMBER = re.compile("[0-9]{1,3}")
PEOPLE = """
    select distinct eid, agent_id, agent_email, agent_full_name, team_lead, team_lead_email
    from intermediate.int_agent_descriptions
"""
OWN = ("eid", "name", "agent_email", "team_lead", "team_lead_email")


class Discretion:
    def __init__(self, tenant: Tenant) -> None:
        self._tenant = tenant

    @cached_property
    def _anyone(self) -> re.Pattern[str]:
        names = {_composed(name) for row in read(self._tenant, PEOPLE) for name in vars(row).values() if name}
        # The longest first, so that Ana Pérez Ruiz is not taken for Ana Pérez. A lead called Will is not "will".
        patterns = [
            re.escape(name) if name.isalpha() else f"(?i:{re.escape(name)})"
            for name in sorted(names, key=len, reverse=True)
            if not SMALL_NUMBER.fullmatch(name)
        ]
        return re.compile(rf"(?<!\w)(?:{'|'.join(patterns) or '(?!)'})(?!\w)")

    @cached_property
    def _stand_ins(self) -> dict[str, str]:
        rows = read(self._tenant, "select channel from gold.dim_channel where not is_shown_to_client order by channel")
        return {row.channel: f"(Other {number})" for number, row in enumerate(rows, 1)}

    def channel(self, name: str) -> str:
        """An unknown one that only a sheet has may be anyone's name, pasted into the wrong column."""
        return self._stand_ins.get(name, name)

    def cleared_agent(self, audience: Audience, agent: Agent) -> Agent:
        self.clear(audience, [row for records in agent.records for row in records.rows], agent.adjustments)
        return replace(agent, channels={self.channel(name): figures for name, figures in agent.channels.items()})

    def clear(self, audience: Audience, records: Iterable[Row], adjustments: Iterable[Row] = ()) -> None:
        """An approver may be anyone, and the reason for moving a record is about the other agent."""
        own = {_composed(getattr(spell, name) or "").casefold() for spell in audience.spells for name in OWN}

        def cleared(text: str | None) -> str | None:
            return text and self._anyone.sub(
                lambda found: found[0] if found[0].casefold() in own else WITHHELD, _composed(text)
            )

        for record in records:
            record.comment, record.channel = cleared(record.comment), self.channel(record.channel)
        for adjustment in adjustments:
            adjustment.approver = None
            adjustment.reason = None if adjustment.action == "reassign" else cleared(adjustment.reason)


def _composed(text: str) -> str:
    return unicodedata.normalize("NFC", text)

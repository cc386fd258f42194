"""What to simulate."""

from dataclasses import dataclass, fields
from datetime import date, timedelta


@dataclass(frozen=True)
class Scenario:
    """One client over a run of days. Equal scenarios give equal bytes. Every rate runs from 0 to 1."""

    client: str
    timezone: str
    first_day: date
    days: int
    contacts_per_day: int  # a week's average: Mondays are busier and weekends quieter
    seed: int = 0

    # Per contact.
    abandon_rate: float = 0.05  # of inbound calls and chats
    transfer_rate: float = 0.07
    untimed_rate: float = 0.005  # Gladly reports no handle time
    qa_rate: float = 0.06
    partner_qa_rate: float = 0.025

    # Per conversation.
    repeat_rate: float = 0.16  # the customer starts another within days
    duplicate_profile_rate: float = 0.08  # a returning customer is not recognised, and is then merged
    untagged_rate: float = 0.06
    mistagged_rate: float = 0.05  # a wrong topic is added, then removed
    rule_close_rate: float = 0.04
    survey_rate: float = 0.3  # of closes by an agent

    # Per sheet row.
    late_survey_rate: float = 0.25
    max_survey_delay_days: int = 5
    bad_link_rate: float = 0.03
    bad_score_rate: float = 0.01
    duplicate_row_rate: float = 0.01

    # The first two add settings, targets and files, and change no contact. Sprout's desk has none of the three.
    has_service_levels: bool = False
    has_hours: bool = False  # agents' statuses, in Gladly's agent durations or in a time log
    has_queues: bool = False  # calls and chats come in opening hours, and wait for an agent who is free

    # Planted causes, for judging whether a report finds them.
    has_equal_agents: bool = False  # in pace and skill
    topic_surge_from: date | None = None  # a slow topic that is hard to settle grows from 6% to 25% of conversations
    slow_agent_from: date | None = None  # Agent 005 takes 60% longer over every contact
    understaffed_on: date | None = None  # from 13:00 to 17:00, three agents in four are in training

    def __post_init__(self) -> None:
        for name, least in (("days", 1), ("contacts_per_day", 0), ("max_survey_delay_days", 1)):
            if getattr(self, name) < least:
                raise ValueError(f"{name} is {getattr(self, name)}; it must be at least {least}.")
        if self.understaffed_on and not self.has_queues:
            raise ValueError("understaffed_on needs has_queues, since no wait depends on the staff without it.")
        for field in fields(self):
            if field.name.endswith("_rate") and not 0 <= getattr(self, field.name) <= 1:
                raise ValueError(f"{field.name} is {getattr(self, field.name)}; it must be from 0 to 1.")

    @property
    def last_day(self) -> date:
        return self.first_day + timedelta(days=self.days - 1)

    @property
    def middle_day(self) -> date:
        """When a topic is renamed, an agent changes team and a target tightens."""
        return self.first_day + timedelta(days=self.days // 2)

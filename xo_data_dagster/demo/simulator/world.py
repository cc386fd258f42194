"""What happened, in no vendor's terms. A merged conversation is already one here; `Ref` keeps the ids of the time."""

from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal
from enum import Enum, auto
from typing import NamedTuple

from xo_data_dagster.demo.simulator.catalog import Channel, Inbox, Topic
from xo_data_dagster.demo.simulator.staff import Agent


class Ref(NamedTuple):
    customer_id: str
    conversation_id: str


@dataclass(slots=True)
class Hold:
    started_at: int
    ended_at: int
    is_hang_up: bool = False  # the call ended on hold, so no event ends the hold


@dataclass(slots=True)
class WorkSession:
    id: str
    agent: Agent
    accepted_at: int
    released_at: int
    handle_time: int | None
    after_contact_time: int
    holds: list[Hold]


@dataclass(slots=True)
class Contact:
    """An open contact holds its whole course, though the reports show only what came before the clock's end."""

    id: str
    ref: Ref
    channel: Channel
    inbox: Inbox
    is_inbound: bool
    created_at: int
    responded_at: int | None
    ended_at: int
    is_open: bool
    sessions: list[WorkSession]  # none when abandoned, two after a transfer
    ivr_selection: str | None
    payment_cents: int | None = None


@dataclass(slots=True)
class Tag:
    topic: Topic
    ref: Ref
    agent: Agent
    added_at: int
    removed_at: int | None = None


@dataclass(slots=True)
class Close:
    at: int
    agent: Agent | None  # None for a rule
    contact: Contact
    is_resolved: bool


@dataclass(slots=True)
class Merge:
    """`contact` came in on a duplicate profile, which `agent` then merged into the real one."""

    at: int
    agent: Agent
    contact: Contact


class Sheet(Enum):
    QA = "qa"
    QA_PARTNER = "qa_partner"
    CSAT = "csat"


class Link(Enum):
    CUSTOMER = auto()
    CONVERSATION = auto()
    ITEM = auto()
    PROSE = auto()
    BLANK = auto()


class Slip(Enum):
    BAD_DATE = auto()
    BAD_SCORE = auto()
    ENTERED_TWICE = auto()


@dataclass(slots=True)
class Feedback:
    """A survey response or an audit, and how it was typed into its sheet."""

    sheet: Sheet
    day: date
    agent: Agent
    contact: Contact
    conversation_id: str
    score: Decimal
    note: str  # the customer's comment, or the auditor
    link: Link
    typed_channel: str
    typed_email: str
    slip: Slip | None


@dataclass(slots=True)
class Conversation:
    ref: Ref
    reason: Topic  # why the customer got in touch, whether or not anyone tagged it
    contacts: list[Contact] = field(default_factory=list)
    tags: list[Tag] = field(default_factory=list)
    closes: list[Close] = field(default_factory=list)
    reopenings: list[int] = field(default_factory=list)
    merges: list[Merge] = field(default_factory=list)
    feedback: list[Feedback] = field(default_factory=list)

    @property
    def active_topics(self) -> list[Topic]:
        # A topic that is removed was only ever added once, so the order of events cannot matter.
        return list({tag.topic.id: tag.topic for tag in self.tags if tag.removed_at is None}.values())

    @property
    def is_closed(self) -> bool:
        return len(self.closes) > len(self.reopenings)

    @property
    def is_fcr_eligible(self) -> bool:
        """Gladly does not publish its formula. Here: an agent has closed it."""
        return any(close.agent for close in self.closes)

    @property
    def is_fcr_success(self) -> bool:
        return self.is_fcr_eligible and len(self.contacts) == 1

"""What happened on the networks. Instants are milliseconds, on whole seconds as Sprout keeps them."""

from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from xo_data_dagster.demo.simulator.sprout.account import Profile, Tag
from xo_data_dagster.demo.simulator.staff import Agent


class Kind(Enum):
    INBOUND = auto()
    AGENT_REPLY = auto()
    NATIVE_REPLY = auto()  # typed on the network itself, so Sprout knows no agent
    MARKETING = auto()


class Wording(NamedTuple):
    text: str
    article_count: int = 0  # distinct help-centre links
    clickthrough: tuple[str, str] | None = None  # short and long


class Tagging(NamedTuple):
    tag: Tag
    at: int
    agent: Agent


@dataclass(slots=True)
class Message:
    guid: str
    kind: Kind
    at: int
    profile: Profile
    post_type: str
    wording: Wording
    customer: int | None = None  # who wrote an inbound message
    agent: Agent | None = None
    taggings: list[Tagging] = field(default_factory=list)
    replied_at: int | None = None


@dataclass(slots=True)
class Case:
    id: str
    group: int
    messages: list[Message]  # in order of time, no two at once
    taggings: list[Tagging] = field(default_factory=list)
    closed_at: int | None = None


@dataclass(slots=True)
class Day:
    """The cases opened on a day, with all that will ever happen to them, and its messages outside any case."""

    cases: list[Case] = field(default_factory=list)
    loose_messages: list[Message] = field(default_factory=list)

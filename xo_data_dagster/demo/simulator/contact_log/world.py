"""What happened on the line. Instants are milliseconds, as on the clock; durations are whole seconds."""

from dataclasses import dataclass
from enum import Enum, auto

from xo_data_dagster.demo.simulator.clock import SECOND
from xo_data_dagster.demo.simulator.staff import Agent


class Ending(Enum):
    COMPLETED = auto()
    TRANSFERRED = auto()
    HUNG_UP = auto()
    VOICEMAIL = auto()
    TEST = auto()


@dataclass(frozen=True, slots=True)
class Ticket:
    number: int
    topics: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Leg:
    """One wait in a queue, and what came of it."""

    queued_at: int
    queue: str
    ending: Ending
    wait: int
    agent: Agent | None = None
    talk: int = 0
    hold: int = 0
    wrap_up: int = 0

    @property
    def ended_at(self) -> int:
        return self.queued_at + (self.wait + self.talk + self.hold) * SECOND


@dataclass(frozen=True, slots=True)
class Call:
    number: int
    account: int | None
    legs: tuple[Leg, ...]
    ticket: Ticket | None = None
    is_inbound: bool = True
    # Of its last leg.
    audit_score: int | None = None

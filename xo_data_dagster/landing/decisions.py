"""What operators have decided, kept in landing so that a rebuild repeats it."""

import os
from dataclasses import dataclass, field
from datetime import UTC, date, datetime
from functools import cached_property
from pathlib import Path
from typing import Annotated, Literal, TypeVar

from pydantic import AwareDatetime, Field

from xo_data_dagster.landing.closed_figures import ClosedFigure
from xo_data_dagster.landing.documents import Document, Series, Stored
from xo_data_dagster.landing.store import Store
from xo_data_dagster.liveness import exclusively

SERIES = "decisions"


class Archive(Stored):
    """A sheet's rows dated before a day stay as they were in one snapshot."""

    kind: Literal["archive"]
    feed: str
    before: date
    batch_id: int


class Unarchive(Stored):
    """Undoes a sheet's latest archive."""

    kind: Literal["unarchive"]
    feed: str


class Withdrawal(Stored):
    kind: Literal["withdrawal"]
    feed: str
    # The bad batch, then a sheet's later snapshots, since they are stored as changes to it.
    batch_ids: list[int]
    # The copies of those later snapshots that take their place.
    copy_ids: list[int] = []
    # Its source was not at fault, so the same content may land again.
    is_damaged: bool = False
    # The feed's whole history is given up, with its archives. The same content may land again.
    is_whole_feed: bool = False
    reason: str


class Erasure(Stored):
    """Enough to know a customer's ids again, without holding them."""

    kind: Literal["erasure"]
    salt: str
    pseudonyms: list[str]
    id_lengths: list[int]
    # Their conversations and contacts, whose rows may hold their words without naming them.
    related_ids: list[str]
    # The contact log whose customer it is. Without one, a vendor's.
    log: str | None = None
    # Where a link's id is in another source too: the hash of each link and agent whose rows are theirs.
    settled_links: list[str] = []
    # The hash and length of each spelling of a log's id that is long enough to be looked for in sheets.
    long_ids: dict[str, int] = {}

    def __hash__(self) -> int:
        return hash((self.salt, *self.pseudonyms))


class ErasuresFinished(Stored):
    """Every batch has been through the erasures before this."""

    kind: Literal["erasures_finished"]


class ReportedPeriod(Stored):
    """A month was invoiced, or a week reviewed, on the figures of one publication."""

    kind: Literal["close", "review"]
    first_day: date
    last_day: date
    publication: int
    # A closed month's scorecard. A review has none, and nor has a month that was closed before they were kept.
    figures: list[ClosedFigure] = []


class LostRecords(Stored):
    metric: str
    month: date
    count: int


class AcceptedLoss(Stored):
    """The next publication may lose up to this many."""

    kind: Literal["loss"]
    losses: list[LostRecords]


Act = Archive | Unarchive | Withdrawal | Erasure | ErasuresFinished | ReportedPeriod | AcceptedLoss
ActT = TypeVar("ActT", bound=Act)


class Decision(Document):
    number: int
    made_at: AwareDatetime
    made_by: str
    act: Annotated[Act, Field(discriminator="kind")]

    @property
    def place(self) -> tuple[str, int]:
        return SERIES, self.number


@dataclass
class Decisions:
    store: Store
    scratch: Path
    owner: str
    _known: list[Decision] = field(default_factory=list)

    def all(self) -> list[Decision]:
        # A run asks hundreds of times, and decisions are only ever added.
        if not self._known or self._series.has(len(self._known) + 1):
            self._known = [self._series.read(number) for number in self._series.numbers()]
        return list(self._known)

    def of(self, kind: type[ActT]) -> list[ActT]:
        return [decision.act for decision in self.all() if type(decision.act) is kind]

    def withdrawals(self, feed: str) -> list[Withdrawal]:
        return [act for act in self.of(Withdrawal) if act.feed == feed]

    def withdrawn(self, feed: str) -> set[int]:
        return {batch_id for act in self.withdrawals(feed) for batch_id in act.batch_ids}

    def archives(self, feed: str) -> list[Archive]:
        """Oldest first, each ending later than the last. One that ends sooner is a correction of the last."""
        standing: list[Archive] = []
        for act in (decision.act for decision in self.all()):
            if isinstance(act, Withdrawal) and act.feed == feed and act.is_whole_feed:
                standing = []
            elif isinstance(act, Archive | Unarchive) and act.feed == feed:
                if isinstance(act, Unarchive):
                    standing = standing[:-1]
                else:
                    standing = [*(earlier for earlier in standing if earlier.before < act.before), act]
        return standing

    def add(self, act: Act) -> None:
        with exclusively(self.scratch / f"{self.owner}.{SERIES}.lock"):
            number, made_by = len(self._series.numbers()) + 1, os.environ.get("USER", "")
            self._series.write(
                Decision(owner=self.owner, number=number, made_at=datetime.now(UTC), made_by=made_by, act=act)
            )

    @cached_property
    def _series(self) -> Series[Decision]:
        return Series(self.store, self.owner, SERIES, "decision.json", Decision)

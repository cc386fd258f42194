"""What a batch holds."""

from datetime import date
from typing import Any, Literal

from pydantic import AwareDatetime

from xo_data_dagster.landing.documents import Document, Stored

# Rows from the first to the last of the same source in the snapshot before, and how far down they have moved.
Span = tuple[int, int, int]


class Part(Stored):
    """One source table, as gzipped UTF-8 CSV: each row's number in the source, then the source's own cells."""

    source: str
    headers: list[str]
    rows: int
    sha256: str
    # Where an erasure has replaced part-N.csv.gz.
    file: str | None = None
    # How it was read when it landed. Today's settings come first; these serve where they do not apply.
    positions: dict[str, int]
    header_row: int = 1
    date_order: Literal["day_first", "month_first"] | None = None
    decimal_mark: Literal[".", ","] | None = None
    # Which of those two the table left to a setting, so that correcting the setting reaches it.
    settled_by_setting: list[str] = []
    # The settings with which it was accepted.
    settings: dict[str, Any] = {}
    # The checksum of the whole table as it was delivered, by which a repeat is known.
    content_id: str | None = None
    # A sheet's rows that are not in the file, since the snapshot before had them.
    kept: list[Span] = []
    kept_rows: int = 0
    # The agents and inboxes that no earlier report file named.
    new_ids: list[str] = []


class Manifest(Document):
    feed: str
    # Where that is not the feed's name.
    folder: str | None = None
    batch_id: int
    # When reading began. The source had nothing newer to give, and may have had more since.
    read_at: AwareDatetime
    source_kind: Literal["file", "api"]
    # The days asked of the vendor, both included. A file says nothing of the days that it covers.
    window: tuple[date, date] | None = None
    parts: list[Part]
    # Why it was held back, if an operator accepted it.
    accepted: str | None = None
    # A snapshot landed again by a withdrawal. It counts only once that decision has landed too.
    is_copy: bool = False
    # Its checksums before each erasure.
    former_checksums: list[str] = []

    @property
    def place(self) -> tuple[str, int]:
        return self.folder or self.feed, self.batch_id

    @property
    def stored_rows(self) -> int:
        return sum(part.rows for part in self.parts)

    @property
    def rows(self) -> int:
        return self.stored_rows + sum(part.kept_rows for part in self.parts)

    @property
    def is_whole(self) -> bool:
        return not any(part.kept for part in self.parts)

    @property
    def checksum(self) -> str:
        return " ".join(part.sha256 for part in self.parts)

    def file_name(self, number: int) -> str:
        return self.parts[number - 1].file or f"part-{number}.csv.gz"

"""What a batch holds. This is a stored format: every later release must read it."""

from datetime import date
from typing import Any, Literal

from pydantic import AwareDatetime, BaseModel, ConfigDict

FORMAT_VERSION = 1


class Part(BaseModel):
    """One source table, as gzipped UTF-8 CSV: each row's number in the source, then the source's own cells."""

    model_config = ConfigDict(frozen=True)

    source: str
    headers: list[str]
    rows: int
    sha256: str
    # How it was read when it landed. Today's settings come first; these serve where they do not apply.
    positions: dict[str, int]
    date_order: Literal["day_first", "month_first"] | None = None
    decimal_mark: Literal[".", ","] | None = None
    # Which of those two the table left to a setting, so that correcting the setting reaches it.
    settled_by_setting: list[str] = []
    # The settings with which it was accepted.
    settings: dict[str, Any] = {}
    # The checksum of the file as it was delivered, by which a repeat is known.
    content_id: str | None = None


class Manifest(BaseModel):
    model_config = ConfigDict(frozen=True)

    format_version: int = FORMAT_VERSION
    owner: str
    feed: str
    batch_id: int
    # When reading began. The source had nothing newer to give, and may have had more since.
    read_at: AwareDatetime
    source_kind: Literal["file", "api"]
    # The days asked of the vendor, both included. A file says nothing of the days that it covers.
    window: tuple[date, date] | None = None
    parts: list[Part]

    @property
    def rows(self) -> int:
        return sum(part.rows for part in self.parts)

    @property
    def checksum(self) -> str:
        return " ".join(part.sha256 for part in self.parts)

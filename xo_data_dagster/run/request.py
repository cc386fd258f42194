"""What a run is asked to do to one database."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Literal

from xo_data_dagster.readers.feed import Feed
from xo_data_dagster.readers.source import Window

# Both start from nothing. `discard` does not even look at the old database, which may be ahead of landing.
Rebuild = Literal["rebuild", "discard"]


@dataclass(frozen=True)
class Request:
    # None reads no source at all.
    feeds: Collection[Feed] | None
    # Without one, the days since the client's start that are not final.
    window: Window | None = None
    only_missing: bool = False
    rebuild: Rebuild | None = None
    run_id: str = ""
    # What to count or check in the published database, should there be nothing to build: see publish/recount.py.
    recounted: Collection[str] = ()
    # Leaves Gold and its sources alone, and sees only to the user's own models and tables.
    is_custom_only: bool = False

"""What a vendor declares. Nothing outside its folder knows more of it than this."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from pathlib import Path
from typing import Any, Generic, TypeVar

from pydantic import Field

from xo_data_dagster.readers.feed import Feed
from xo_data_dagster.readers.http import RetryPolicy
from xo_data_dagster.readers.pace import Pace
from xo_data_dagster.readers.settings_file import Settings
from xo_data_dagster.readers.settings_values import Origin, SourceId, VariableName
from xo_data_dagster.readers.source import Source

SettingsT = TypeVar("SettingsT")
# A vendor's reports may run an hour behind, so two leave a margin. A vendor that states no delay gets the same.
VENDOR_DELAY = timedelta(hours=2)
RESTATED_DAYS = 7
# A vendor's list of the feeds that the client does without. Like any list, it outlives the vendor's settings.
LEFT_OUT = "left_out"


class GoogleSettings(Settings):
    """In platform.yaml, since one account reads every client's sheets."""

    credentials_env: VariableName = "GOOGLE_APPLICATION_CREDENTIALS"
    url: Origin = "https://sheets.googleapis.com"
    requests_per_minute: int = Field(default=50, ge=1)


@dataclass(frozen=True)
class Context:
    """What the home and the client give to every vendor."""

    root: Path
    timezone: str
    retry_policy: RetryPolicy
    pace_folder: Path
    google: GoogleSettings

    def pace(self, limited: str, requests_per_minute: int) -> Pace:
        return Pace(self.pace_folder, limited, requests_per_minute)


@dataclass(frozen=True)
class Rereading:
    """Old days of a feed that a build shows to have changed at the vendor."""

    feed: Feed
    # Gives each such day, and its latest change in UTC.
    query: str
    most_days: int
    # Starts the sentence "... 3 earlier days have changed".
    subject: str


@dataclass(frozen=True)
class Vocabulary:
    """A log's column of words, for `xo-data doctor` to say how each is understood."""

    column: str
    # Gives feed, word and meaning, which is null for a word that is not known. Models stand in braces.
    query: str
    # What a word can be said to mean.
    choices: str
    # The key of the client's file under which words are listed by meaning, if not the log's own `values`.
    listed_under: str | None = None


@dataclass(frozen=True)
class Starter:
    """What `xo-data init` makes in a new client's folder of sources."""

    folders: Sequence[str] = ()
    # Each file gets its feed's headers.
    files: Sequence[tuple[str, Feed]] = ()
    # What to do next. {sources} stands for the client's folder.
    advice: str | None = None
    # Its lines in the client's file, with $code or $CODE for the client's code. `init --source` chooses among the
    # vendors that have them.
    settings: str | None = None


class Vendor(ABC, Generic[SettingsT]):
    # Its key in a client's file, and the type of what stands there.
    key: str
    settings_type: Any
    # Its folder here, and in dbt/models/vendors.
    folder: str
    # Those that every client has, even if empty.
    feeds: Sequence[Feed] = ()
    starter = Starter()
    vocabularies: Sequence[Vocabulary] = ()

    @property
    def silver_feeds(self) -> Sequence[Feed]:
        """One for each of its Silver models."""
        return self.feeds

    def logs(self, settings: SettingsT) -> Sequence[Feed]:
        """The feeds that the client has named."""
        return ()

    @abstractmethod
    def sources(self, settings: SettingsT, context: Context) -> Mapping[Feed, Source]: ...

    @abstractmethod
    def source_ids(self, settings: SettingsT, root: Path) -> Iterable[tuple[str, SourceId]]:
        """Each source with its key in the client's file, so that no two feeds or clients are given the same one."""

    def check_start_date(self, settings: SettingsT, start_date: date) -> None:
        """Raises a mistake if a dated setting starts too late for the client."""
        return

    def secret_names(self, settings: SettingsT, google: GoogleSettings) -> Sequence[str]:
        return ()

    def lists(self, settings: SettingsT) -> Mapping[str, Sequence[str]]:
        """Rows for control.lists."""
        return {}

    def link_url(self, settings: SettingsT) -> str | None:
        """What links to its records start with."""
        return None

    def doubt(self, settings: SettingsT, file_name: str, rows: int) -> str | None:
        """Why a file from a folder should be held back, if it should."""
        return None

    def judging_model(self, feed: Feed) -> str | None:
        """The dbt model that says which of a file's rows are unreadable. A file with no other rows does not land."""
        return None

    def rereading(self, settings: SettingsT) -> Rereading | None:
        return None

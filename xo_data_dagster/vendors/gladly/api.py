"""Gladly's REST API: reports as CSV, and lists as JSON."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from xo_data_dagster.readers.feed import Feed
from xo_data_dagster.readers.http import PassingFaultError, RetryPolicy, VendorSession
from xo_data_dagster.readers.json_table import is_list_of_records, json_table
from xo_data_dagster.readers.leaving_out import how_to_leave_out
from xo_data_dagster.readers.pace import Pace
from xo_data_dagster.readers.secrets import read_secret
from xo_data_dagster.readers.source import RawTable, Window


@dataclass(frozen=True)
class GladlyApi:
    url: str
    user_env: str
    token_env: str
    retry_policy: RetryPolicy
    report_pace: Pace

    @cached_property
    def session(self) -> VendorSession:
        advice = {
            401: f"Replace {self.token_env} with a token of the user in {self.user_env}.",
            403: f"Give the user in {self.user_env} the API User permission.",
            404: "Check the organisation's name in `gladly.url`.",
        }
        session = VendorSession("Gladly", f"{self.url}/api/v1", self.retry_policy, advice)
        session.sign_in(read_secret(self.token_env), read_secret(self.user_env))
        return session

    def download(self, path: str, body: dict[str, str], file: Path) -> None:
        """One try at a report. It keeps its turn until the last byte, so that we run one report at a time."""
        session, last = self.session, b"\n"
        with self.report_pace.turn(), session.post(session.url + path, json=body, stream=True) as response:
            with file.open("wb") as written:
                for last in response.iter_content(1 << 20):
                    written.write(last)
            # With a stated length or chunks, the HTTP library notices a cut by itself.
            is_framed = "Content-Length" in response.headers or "Transfer-Encoding" in response.headers
        if not is_framed and not last.endswith((b"\n", b"\r")):
            raise PassingFaultError("200 with a body that stops in the middle of a line")


@dataclass(frozen=True)
class GladlyList:
    api: GladlyApi
    feed: Feed
    kind = "api"
    lag = None
    layout = None

    def read(self, window: Window | None, landed_content: Collection[str]) -> Iterator[RawTable]:
        records = self.api.session.with_retries(self.feed.name, self._fetch, how_to_leave_out(self.feed))
        # In id order, so that a list that has not changed does not land again.
        return json_table(f"Gladly {self.feed.name}", self.feed, sorted(records, key=lambda row: str(row.get("id"))))

    def _fetch(self) -> list[dict[str, Any]]:
        session = self.api.session
        response = session.get(f"{session.url}/{self.feed.name}")
        records: list[dict[str, Any]] = session.parse(response)
        if not is_list_of_records(records):
            raise PassingFaultError(f"200 {session.excerpt(response.content)}, which is not a list")
        return records

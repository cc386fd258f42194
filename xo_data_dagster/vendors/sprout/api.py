"""Sprout Social's API: metadata, and records page by page."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from xo_data_dagster.errors import SourceError
from xo_data_dagster.readers.http import PassingFaultError, RetryPolicy, VendorSession
from xo_data_dagster.readers.json_table import is_list_of_records
from xo_data_dagster.readers.pace import Pace
from xo_data_dagster.readers.secrets import read_secret

Record = dict[str, Any]
PAGE_SIZE = 100


@dataclass(frozen=True)
class SproutApi:
    url: str
    customer_id: int
    token_env: str
    retry_policy: RetryPolicy
    pace: Pace

    def metadata(self, path: str, asked: str) -> list[Record]:
        records: list[Record] = self._page(asked, "GET", f"/metadata/{path}")["data"]
        return records

    def search(self, path: str, body: Record, asked: str, last_resort: str = "") -> Iterator[Record]:
        # Without a zone, Sprout reads a case's range as Chicago time.
        body = body | {"limit": PAGE_SIZE, "timezone": "UTC", "sort": ["created_time:asc"]}
        cursors = set()
        while True:
            page = self._page(asked, "POST", path, last_resort, json=body)
            yield from page["data"]
            cursor = (page.get("paging") or {}).get("next_cursor")
            if not cursor:
                return
            if cursor in cursors:
                raise SourceError(f"{asked}: Sprout's pages go round in a circle. Run again, or ask for fewer days.")
            cursors.add(cursor)
            body = body | {"page_cursor": cursor}

    @cached_property
    def _session(self) -> VendorSession:
        advice = {
            401: f"Replace {self.token_env} with a current API token.",
            403: "Check `sprout.customer_id`, and that the token's user can see these profiles.",
            429: (
                "Sprout allows 60 requests a minute and 250,000 a month. Unless another program shares the minute's, "
                "the month's are spent, and nothing can be read until Sprout renews them. To spend fewer, refresh "
                "less often or lower `sprout.restated_days`."
            ),
        }
        session = VendorSession("Sprout", f"{self.url}/v1/{self.customer_id}", self.retry_policy, advice)
        session.sign_in(read_secret(self.token_env))
        session.headers["Accept"] = "application/json"
        return session

    def _page(self, asked: str, method: str, path: str, last_resort: str = "", **options: Any) -> Record:
        session = self._session

        def attempt() -> Record:
            self.pace.wait()
            response = session.request(method, session.url + path, **options)
            page = session.parse(response)
            if not isinstance(page, dict) or not is_list_of_records(page.get("data")):
                raise PassingFaultError(f"200 {session.excerpt(response.content)}, which has no data")
            if page.get("error"):
                raise PassingFaultError(f"200 with the error {session.excerpt(str(page['error']).encode())}")
            return page

        return session.with_retries(asked, attempt, last_resort)

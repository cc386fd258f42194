"""A tab of a Google spreadsheet, through gspread, with the read-only scope."""

import json
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path
from typing import Any

import gspread
import requests
from google.auth.exceptions import GoogleAuthError
from google.auth.transport.requests import Request
from google.oauth2.service_account import Credentials
from gspread.utils import absolute_range_name

from xo_data_dagster.errors import SourceError
from xo_data_dagster.readers.feed import Feed
from xo_data_dagster.readers.http import PassingFaultError, RefusedError, RetryPolicy, VendorSession
from xo_data_dagster.readers.pace import Pace
from xo_data_dagster.readers.secrets import read_secret
from xo_data_dagster.readers.source import Layout, RawTable
from xo_data_dagster.vendors.sheets.grid import CELL_FIELDS, Cell, GridRange, grid_table

SHEETS_URL = "https://sheets.googleapis.com"
SCOPE = "https://www.googleapis.com/auth/spreadsheets.readonly"
# Google advises answers of 2 MB at most, and gives up on a request after 180 seconds.
ROWS_PER_PIECE = 2000
SLOW_SECONDS = 150
Grid = tuple[list[list[Cell]], list[GridRange]]


class _SheetsSession(VendorSession):
    def request(self, method: Any, url: Any, *args: Any, **options: Any) -> requests.Response:
        # gspread has no setting for its address.
        response = super().request(method, url.replace(SHEETS_URL, self.url), *args, **options)
        self.parse(response)
        return response


@dataclass(frozen=True)
class GoogleAccount:
    credentials_env: str
    url: str
    retry_policy: RetryPolicy
    pace: Pace

    def read(
        self, spreadsheet: str, tab: str, name: str, as_table: Callable[[list[list[Cell]], list[GridRange]], RawTable]
    ) -> RawTable:
        """Values and links come in one answer, so that a sort between two requests cannot mismatch them.

        A tab that is too large for that comes in pieces, and counts only when two readings in a row agree.
        """
        session = self._session
        session.advice = {
            400: "Check the tab's name, and that the file is a Google spreadsheet, not an uploaded workbook.",
            401: f"Replace the key in {self.credentials_env}.",
            403: f"Share the sheet with {self._credentials.service_account_email} as a viewer; enable the Sheets API.",
            404: "Check the key in `spreadsheet`.",
        }
        is_large = False

        def attempt() -> RawTable:
            nonlocal is_large
            started = time.monotonic()
            try:
                return as_table(*(self._in_pieces if is_large else self._grid)(spreadsheet, tab))
            except (requests.RequestException, PassingFaultError) as fault:
                is_timed_out = isinstance(fault, PassingFaultError) and fault.status == requests.codes.gateway_timeout
                # Google does not say how it gives up, so any fault that took so long may mean that.
                is_large |= is_timed_out or time.monotonic() - started > SLOW_SECONDS
                raise

        return session.with_retries(name, attempt)

    def _in_pieces(self, spreadsheet: str, tab: str) -> Grid:
        first = self._pieces(spreadsheet, tab)
        if self._pieces(spreadsheet, tab) != first:
            raise PassingFaultError("with other cells at each reading, since the tab is being edited")
        return first

    def _pieces(self, spreadsheet: str, tab: str) -> Grid:
        rows: list[list[Cell]] = []
        merges: list[GridRange] = []
        with self._sheet(spreadsheet, absolute_range_name(tab), "properties(gridProperties(rowCount))") as sheet:
            height = int(sheet["properties"]["gridProperties"]["rowCount"])
        for above in range(0, height, ROWS_PER_PIECE):
            piece, its_merges = self._grid(spreadsheet, tab, f"{above + 1}:{min(above + ROWS_PER_PIECE, height)}")
            # Google leaves off a piece's last rows if they are blank.
            rows += [[]] * (above - len(rows)) + piece if piece else []
            merges += [merge for merge in its_merges if merge not in merges]
        return rows, merges

    def _grid(self, spreadsheet: str, tab: str, rows: str | None = None) -> Grid:
        fields = f"merges,data(rowData(values({CELL_FIELDS})))"
        with self._sheet(spreadsheet, absolute_range_name(tab, rows), fields) as sheet:
            cells = [row.get("values", []) for row in sheet.get("data", [{}])[0].get("rowData", [])]
            return cells, sheet.get("merges", [])

    @contextmanager
    def _sheet(self, spreadsheet: str, cells: str, fields: str) -> Iterator[Any]:
        """One request. An answer that the block finds to be of another shape is a passing fault."""
        self._sign_in()
        self.pace.wait()
        asked = {"ranges": cells, "fields": f"sheets({fields})"}
        answer = gspread.Client(None, self._session).http_client.fetch_sheet_metadata(spreadsheet, asked)  # type: ignore[arg-type]
        try:
            yield answer["sheets"][0]
        except (LookupError, TypeError, AttributeError):
            arrived = self._session.excerpt(json.dumps(answer).encode())
            raise PassingFaultError(f"200 {arrived}, which is no grid") from None

    @cached_property
    def _session(self) -> VendorSession:
        return _SheetsSession("Google", self.url, self.retry_policy, {})

    @cached_property
    def _credentials(self) -> Any:
        given = read_secret(self.credentials_env)
        try:
            key = json.loads(given if given.startswith("{") else Path(given).read_bytes())
            return Credentials.from_service_account_info(key, scopes=[SCOPE])  # type: ignore[no-untyped-call]
        except (OSError, ValueError, TypeError, AttributeError):
            raise SourceError(
                f"{self.credentials_env} holds neither a service account's JSON key nor its path. Set it to either."
            ) from None

    def _sign_in(self) -> None:
        """By hand, because google-auth's own session also calls hosts that nobody configured."""
        if self._credentials.valid:
            return
        fix = f"Replace the key in {self.credentials_env}, and check this machine's clock."
        try:
            with _TokenSession("Google", self.url, self.retry_policy, {}) as token_session:
                self._credentials.refresh(Request(token_session))
        except (RefusedError, GoogleAuthError) as error:
            if isinstance(error.__cause__, requests.RequestException):
                raise error.__cause__ from None
            raise RefusedError(f"Google refused the service account's key. {fix}", 401) from None
        self._session.sign_in(self._credentials.token)


class _TokenSession(VendorSession):
    def excerpt(self, body: bytes) -> str:
        # The answer could quote the signed request.
        return "at sign-in"


@dataclass(frozen=True)
class SheetTab:
    account: GoogleAccount
    spreadsheet: str
    tab: str
    layout: Layout

    @property
    def name(self) -> str:
        return f'spreadsheet {self.spreadsheet}, tab "{self.tab}"'

    def read(self, feed: Feed) -> RawTable:
        return self.account.read(
            self.spreadsheet, self.tab, self.name, partial(grid_table, self.name, feed, self.layout)
        )

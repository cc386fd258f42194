"""The one Sheets call that gives values and links together: `spreadsheets.get`."""

import re
from collections.abc import Mapping
from pathlib import Path
from zlib import crc32

from xo_data_dagster.demo.standins.exchange import Json, RefusalError, Request, Response, json_response
from xo_data_dagster.demo.standins.files import FileCache
from xo_data_dagster.demo.standins.masks import expand, mask_of, project
from xo_data_dagster.demo.standins.rate import SlidingWindow
from xo_data_dagster.demo.standins.server import StandIn
from xo_data_dagster.demo.standins.sheets import tokens
from xo_data_dagster.demo.standins.sheets.cells import Grid, read_grid

_SPREADSHEET = re.compile(r"/v4/spreadsheets/([^/]+)")
_RANGE = re.compile(r"(?:'((?:[^']|'')+)'|([^'!]+))(?:!([1-9]\d*):([1-9]\d*))?")
_CELL_FIELD = re.compile(r"sheets\.data\.rowData\.values\.(\w+).*")
_CELL_FIELDS = {
    *("userEnteredValue", "effectiveValue", "formattedValue", "userEnteredFormat", "effectiveFormat", "hyperlink"),
    *("note", "textFormatRuns", "chipRuns", "dataValidation", "pivotTable", "dataSourceTable", "dataSourceFormula"),
}
_STATUSES = {
    400: "INVALID_ARGUMENT",
    401: "UNAUTHENTICATED",
    403: "PERMISSION_DENIED",
    404: "NOT_FOUND",
    429: "RESOURCE_EXHAUSTED",
    504: "DEADLINE_EXCEEDED",
}


class SheetsStandIn(StandIn):
    """Takes tabs by spreadsheet key and title. A tab is a CSV file, or rows of raw `CellData`."""

    def __init__(
        self,
        spreadsheets: Mapping[str, Mapping[str, Path | Grid]],
        *,
        reads_per_minute: int = 60,
        rate_window_seconds: float = 60,
        port: int = 0,
    ) -> None:
        super().__init__(port)
        self.spreadsheets = {key: dict(tabs) for key, tabs in spreadsheets.items()}
        self.unshared: set[str] = set()
        self.merges: dict[str, list[Json]] = {}
        # Stands for the 180 seconds that Google allows a request.
        self.most_rows_in_time = 100_000_000
        self._files = FileCache(read_grid)
        self._rate = SlidingWindow(reads_per_minute, rate_window_seconds)

    def credentials_json(self) -> str:
        """A service account's key file, which fetches its tokens from this server."""
        return tokens.service_account_json(f"{self.url}/token")

    def _answer(self, request: Request) -> Response:
        if (request.method, request.path) == ("POST", "/token"):
            return tokens.grant(request.form)
        if not tokens.is_valid(request.credentials("Bearer")):
            raise _refusal(401, "Request had invalid authentication credentials.")
        if request.method != "GET":
            raise _refusal(403, "Request had insufficient authentication scopes.")
        if not self._rate.admit():
            raise _refusal(429, "Quota exceeded for quota metric 'Read requests' per minute per user.")
        route = _SPREADSHEET.fullmatch(request.path)
        if route and route[1] in self.unshared:
            raise _refusal(403, "The caller does not have permission")
        if not route or route[1] not in self.spreadsheets:
            raise _refusal(404, "Requested entity was not found.")
        return json_response(self._spreadsheet(route[1], request.query))

    def _spreadsheet(self, key: str, query: dict[str, list[str]]) -> object:
        # A tab whose file is gone has been deleted.
        tabs = {title: tab for title, tab in self.spreadsheets[key].items() if isinstance(tab, list) or tab.exists()}
        asked = dict(_range(each, tabs) for each in query.get("ranges", []))
        fields = _fields(query["fields"][0]) if "fields" in query else []
        # A field mask overrides includeGridData.
        if fields:
            has_grid = any(field in ("*", "sheets") or field.startswith("sheets.data") for field in fields)
        else:
            has_grid = query.get("includeGridData", [""])[0].lower() == "true"
        sheets = []
        for index, (title, tab) in enumerate(tabs.items()):
            if title in asked or not asked:
                properties = {"sheetId": crc32(title.encode()) >> 1, "title": title, "index": index}
                grid, rows = tab if isinstance(tab, list) else self._files.read(tab), asked.get(title, slice(0, None))
                size = {"rowCount": max(len(grid), 1)}
                if rows.start >= size["rowCount"]:
                    raise _refusal(400, f"Range ({title}) exceeds grid limits.")
                sheet: Json = {"properties": {**properties, "sheetType": "GRID", "gridProperties": size}}
                if title in self.merges:
                    sheet["merges"] = self.merges[title]
                if has_grid:
                    if len(grid[rows]) > self.most_rows_in_time:
                        raise _refusal(504, "Deadline expired before operation could complete.")
                    sheet["data"] = [_grid_data(grid[rows])]
                sheets.append(sheet)
        properties = {"title": key, "locale": "en_GB", "timeZone": "Europe/London"}
        return project({"spreadsheetId": key, "properties": properties, "sheets": sheets}, mask_of(fields))


def _range(a1_range: str, tabs: Mapping[str, object]) -> tuple[str, slice]:
    """A whole tab, or whole rows of one."""
    found = _RANGE.fullmatch(a1_range)
    title = (found[2] or found[1].replace("''", "'")) if found else None
    if not found or title is None or title not in tabs:
        raise _refusal(400, f"Unable to parse range: {a1_range}")
    return title, slice(int(found[3]) - 1, int(found[4])) if found[3] else slice(0, None)


def _fields(text: str) -> list[str]:
    try:
        fields = expand(text)
    except ValueError:
        raise _refusal(400, f"Invalid FieldMask '{text}'.") from None
    for field in fields:
        if (found := _CELL_FIELD.fullmatch(field)) and found[1] not in _CELL_FIELDS:
            raise _refusal(400, f"Cannot find matching fields for path '{field}'.")
    return fields


def _grid_data(grid: Grid) -> Json:
    """Google leaves out whatever is empty or zero, `startRow` and `startColumn` included."""
    rows = _trimmed([{"values": cells} if (cells := _trimmed(row)) else {} for row in grid])
    return {"rowData": rows} if rows else {}


def _trimmed(items: list[Json]) -> list[Json]:
    end = len(items)
    while end and not items[end - 1]:
        end -= 1
    return items[:end]


def _refusal(code: int, message: str) -> RefusalError:
    return RefusalError(json_response({"error": {"code": code, "message": message, "status": _STATUSES[code]}}, code))

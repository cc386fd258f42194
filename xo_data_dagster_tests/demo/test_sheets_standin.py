import json

import gspread
import pytest
from google.auth.exceptions import RefreshError
from google.auth.transport.requests import AuthorizedSession, Request
from google.oauth2.service_account import Credentials

from xo_data_dagster.demo.standins import SheetsStandIn

READ_ONLY = "https://www.googleapis.com/auth/spreadsheets.readonly"
FIELDS = "sheets(data(startRow,rowData(values(formattedValue,effectiveValue,hyperlink,textFormatRuns,chipRuns))))"
CELL = {"formattedValue": "x"}


@pytest.fixture
def sheets(tmp_path):
    (tmp_path / "qa.csv").write_text("Date,Score,Auditor\n2026-03-02,92.5,00417\n2026-02-30,n/a,12e3456\n")
    with SheetsStandIn({"key": {"Team's QA": tmp_path / "qa.csv"}}, reads_per_minute=5) as sheets:
        yield sheets


@pytest.fixture
def connect(sheets, http):
    class Loopback(AuthorizedSession):
        def request(self, method, url, **options):
            return super().request(method, sheets.url + url.removeprefix("https://sheets.googleapis.com"), **options)

    def connect(*scopes):
        credentials = Credentials.from_service_account_info(json.loads(sheets.credentials_json()), scopes=scopes)
        session = Loopback(credentials, auth_request=Request(http))
        session.trust_env = False
        return gspread.Client(None, session=session)

    return connect


@pytest.fixture
def read(connect):
    client = connect(READ_ONLY).http_client

    def read(tab="'Team''s QA'", key="key", fields=FIELDS):
        return client.fetch_sheet_metadata(key, {"ranges": tab, "fields": fields})["sheets"][0]["data"][0]

    return read


def test_gspread_finds_the_tabs(connect):
    assert [tab.title for tab in connect(READ_ONLY).open_by_key("key").worksheets()] == ["Team's QA"]


def test_dates_and_audit_scores_are_numbers_shown_otherwise_and_ids_stay_text(read):
    _, good, bad = (row["values"] for row in read()["rowData"])
    assert good[:2] == [
        {"formattedValue": "02/03/2026", "effectiveValue": {"numberValue": 46083}},
        {"formattedValue": "93%", "effectiveValue": {"numberValue": 0.925}},
    ]
    texts = [cell["effectiveValue"]["stringValue"] for cell in (good[2], *bad)]
    assert texts == ["00417", "2026-02-30", "n/a", "12e3456"]


def test_an_edited_file_is_read_again_and_hides_links_in_three_ways(read, tmp_path):
    read()
    urls = [f"https://wbp.gladly.example/customer/{n}" for n in range(40)]
    (tmp_path / "qa.csv").write_text("\n".join(urls))
    cells = [row["values"][0] for row in read()["rowData"]]
    assert all(f'"{url}"' in json.dumps(cell) for url, cell in zip(urls, cells, strict=True))
    ways = {key for cell in cells if cell["formattedValue"] == "ticket" for key in cell}
    assert ways >= {"hyperlink", "textFormatRuns", "chipRuns"}


def test_only_trailing_blanks_are_left_out(sheets, read):
    sheets.spreadsheets["key"] |= {"Ragged": [[{}, CELL, {}], [{}], [CELL], [{}]], "Empty": [[{}]]}
    assert read("Ragged") == {"rowData": [{"values": [{}, CELL]}, {}, {"values": [CELL]}]}
    assert read("Empty") == {}


@pytest.mark.parametrize(
    ("arguments", "code"),
    [
        ({"tab": "'Other'"}, 400),
        ({"tab": "'Team's QA'"}, 400),
        ({"fields": "sheets(data"}, 400),
        ({"fields": "sheets.data.rowData.values(link)"}, 400),
        ({"key": "private"}, 403),
        ({"key": "missing"}, 404),
    ],
)
def test_errors_come_in_googles_shape(sheets, read, arguments, code):
    sheets.unshared.add("private")
    with pytest.raises(gspread.exceptions.APIError) as raised:
        read(**arguments)
    assert raised.value.code == raised.value.response.status_code == code


def test_reads_past_the_quota_are_refused(read):
    for _ in range(5):
        read()
    with pytest.raises(gspread.exceptions.APIError, match="429"):
        read()


def test_a_wider_scope_gets_no_token(connect):
    with pytest.raises(RefreshError, match="invalid_scope"):
        connect(*gspread.auth.READONLY_SCOPES).open_by_key("key")


def test_a_token_is_needed_and_any_servers_will_do(sheets, read, http):
    read()
    issued = sheets.requests[-1].headers["Authorization"]
    with SheetsStandIn({"key": {}}) as other:
        url = f"{other.url}/v4/spreadsheets/key"
        statuses = [http.get(url, headers={"Authorization": each}).status_code for each in (issued, issued[:-1], None)]
    assert statuses == [200, 401, 401]

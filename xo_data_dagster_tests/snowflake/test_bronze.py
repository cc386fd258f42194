"""The reading settings are applied by SQL that Python writes, so both warehouses must be shown to agree."""

import pytest

from xo_data_dagster_tests.homes import xo_data_here
from xo_data_dagster_tests.vendors.small_home import bronze, land, small_home, write

pytestmark = pytest.mark.xdist_group("snowflake")

AWKWARD = "it's \\' or true; -- $x $$ 100% %s"
COLUMNS = "feed, contact_id, queued_at, outcome, channel, is_filtered, record_key, record_hash"


def home_with_logs(root):
    calls = {
        "folder": "calls",
        "columns": {"contact_id": ["No", "Day"], "queued_at": ["Day", "At"]},
        "time_format": "%y%m%d %H:%M:%S",
        "constants": {"channel": AWKWARD},
        "values": {"outcome": {AWKWARD: "ignored", "": "answered"}},
        "where": {"Kind": ["real", "", AWKWARD]},
        "skip_rows": 1,
    }
    chats = {"folder": "chats", "time_format": "%d %b %YT%I:%M %p %z"}
    texts = {"folder": "texts", "time_format": "%s", "columns": {"contact_id": ["Line", "No"]}}
    small_home(root, contact_logs={"calls": calls, "chats": chats, "texts": texts})
    write(root, "texts/export.csv", "Line,No,queued_at", "L,1,1772445600", "L,,1772445600250", "L,3,1.77245E+12")
    rows = ["a,b,c,d,", "1,260302,9:05:00,,REAL", f"2,260231,9:05:00,{AWKWARD},test"]
    write(root, "calls/export.csv", "No,Day,At,outcome,Kind", *rows)
    write(root, "chats/export.csv", "contact_id,queued_at", "1,02 Mar 2026T03:05 PM +0530")
    return root


def test_a_log_gives_the_same_bronze_on_snowflake_as_on_duckdb(account, tmp_path):
    laptop, production = (home_with_logs(tmp_path / name) for name in ("laptop", "production"))
    account.use_for(production, "logs")
    xo_data_here(production, "provision", "--apply")
    for root in (laptop, production):
        land(root), land(root, "chats"), land(root, "texts")
    rows = bronze(production, COLUMNS)
    assert [row[:6] for row in rows] == [
        ("calls", "a b", "b c", "d", AWKWARD, "true"),
        ("calls", "1 260302", "2026-03-02 09:05:00.000000", "answered", AWKWARD, None),
        ("calls", "2 260231", "260231 9:05:00", "ignored", AWKWARD, "true"),
        ("chats", "1", "2026-03-02 09:35:00.000000Z", None, None, None),
        ("texts", "L 1", "2026-03-02 10:00:00.000000Z", None, None, None),
        ("texts", None, "2026-03-02 10:00:00.250000Z", None, None, None),
        ("texts", "L 3", "1.77245E+12", None, None, None),
    ]
    assert rows == bronze(laptop, COLUMNS)

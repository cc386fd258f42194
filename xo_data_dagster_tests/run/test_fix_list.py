"""The fix list gives each cause once, where it can be fixed, with enough to find its row."""

from datetime import date

import pytest

from xo_data_dagster.landing.decisions import Archive
from xo_data_dagster_tests.homes import land_files, tenant_of, write_csv
from xo_data_dagster_tests.run.trials import tried
from xo_data_dagster_tests.vendors.small_home import calls, land, small_home, write

HEADER = "Date,Agent Email,Channel,Link,Score"
COLUMNS = "feed, source_row, fault, agent, cast(kpi_date as varchar), row_count, repeats_source_row, is_counted"
ARCHIVED = [
    "2026-03-02,three@xo.example,Phone,,70",
    "2026-03-02,three@xo.example,Phone,,71",
    "2026-03-02,three@xo.example,Phone,,72",
    "2026-03-02,three@xo.example,Phone,,73",
    "2026-03-03,three@xo.example,Phone,,80",
    "2026-03-03,three@xo.example,Phone,/item/moved,81",
    "2026-03-03,three@xo.example,Phone,/item/again,82",
    "2026-03-03,three@xo.example,Phone,/item/settled,83",
]


@pytest.fixture(scope="module")
def fixes(tmp_path_factory):
    sheets = {name: {"file": f"{name}.csv"} for name in ("qa", "qa_partner", "adjustments")}
    root = small_home(tmp_path_factory.mktemp("fixes"), **calls(), sheets=sheets)
    write(
        root,
        "sources/roster.csv",
        "EID,Full Name,Email,Client,Agent ID,Start Date,End Date",
        "E1,Agent One,one@xo.example,wbp,a1,2026-13-01,",
        "E2,Agent Two,two@xo.example,wbp,a2,,2025-03-31",
        "E3,Agent Three,three@xo.example,wbp,a3,2026-01-01,",
    )
    (root / "calls").mkdir()
    call = {"queued_at": "2026-03-04 10:00", "handle_time": 60, "channel": "Fone", "queue": "Sales"}
    write_csv(root / "calls/a.csv", [call | {"contact_id": at + 1, "agent": f"a{1 + at % 3}"} for at in range(30)])
    write(
        root,
        "qa.csv",
        HEADER,
        "2026-03-05,one@xo.example,Phone,1,90",
        "2025-03-05,three@xo.example,Phone,3,90",
        "2026-03-05,three@xo.example,Phone,3,90",
        "2026-03-05,three@xo.example,Phone,3,91",
        "2026-03-05,three@xo.example,Phone,3,90",
        "2062-03-05,three@xo.example,Chatt,6,90",
        "2026-03-06,three@xo.example,Phone,9,900",
    )
    write(
        root,
        "adjustments.csv",
        "Feed,Record,Action,Value,Reason,Approver,Approved On,Date",
        "qa_partner,/item/settled,exclude,,Counted already,lead@xo.example,2026-03-20,2026-03-12",
        "qa,9,rescore,90,Mistyped,lead@xo.example,2026-03-20,",
    )
    write(root, "qa_partner.csv", HEADER, *ARCHIVED)
    land_files(root)
    tenant_of(root).decisions.add(Archive(kind="archive", feed="qa_partner", before=date(2026, 3, 10), batch_id=1))
    later = [row.replace("03-03", "03-12") for row in ARCHIVED[4:]]
    write(root, "qa_partner.csv", HEADER, *ARCHIVED[:4], *later[:2])
    land(root, "qa_partner")
    write(root, "qa_partner.csv", HEADER, *ARCHIVED[:4], *later[:2], *(row[:-2] + "50" for row in later[2:]))
    land(root, "qa_partner")
    land(root, "roster", "core")
    [rows] = tried(root, f"select {COLUMNS}, fix from {{rpt_fix_list}} where fault <> 'bad_link'")
    return {row[:3]: row[3:] for row in rows}


def test_a_wrong_date_on_the_roster_is_listed_once_at_its_own_row(fixes):
    assert {key: row[:3] for key, row in fixes.items() if key[0] in ("roster", "calls")} == {
        ("roster", 2, "unreadable_value"): ("Agent One", "2026-03-05", 11),
        ("roster", 3, "unknown_agent"): ("Agent Two", "2026-03-04", 10),
        ("calls", 4, "unknown_channel"): ("Agent Three", "2026-03-04", 10),
    }


def test_a_sheets_row_has_its_date_its_agent_its_fix_and_the_row_that_it_repeats(fixes):
    assert {key[1:]: row[:4] for key, row in fixes.items() if key[0] == "qa"} == {
        (3, "unknown_agent"): ("three@xo.example", "2025-03-05", 1, None),
        (6, "duplicate"): ("Agent Three", "2026-03-05", 1, 4),
        (7, "future_date"): ("Agent Three", "2062-03-05", 1, None),
        (7, "unknown_channel"): ("Agent Three", "2062-03-05", 1, None),
        (8, "unreadable_value"): ("Agent Three", "2026-03-06", 1, None),
    }
    assert fixes["qa", 3, "unknown_agent"][-1] == "Correct this date, or the dates in row 4 of sources/roster.csv"
    assert fixes["qa", 8, "unreadable_value"][-1] == "Type a score from 0 to 100"
    assert fixes["adjustments", 3, "adjustment"][-1].startswith("Correct that row so that it counts")


def test_each_row_that_may_be_an_archived_one_is_listed_until_it_is_settled(fixes):
    assert {key[1:]: row[3:5] for key, row in fixes.items() if key[0] == "qa_partner"} == {
        (6, "possible_repeat"): (6, True),
        (7, "possible_repeat"): (7, False),
        (8, "possible_repeat"): (8, True),
    }

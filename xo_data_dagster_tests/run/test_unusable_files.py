"""Which of a folder's files land. None of this needs a build."""

import pytest

from xo_data_dagster.demo.home import update_settings
from xo_data_dagster.errors import HeldBackError
from xo_data_dagster.run.extract.one_feed import extract
from xo_data_dagster.run.trial.examination import examine, read_source
from xo_data_dagster.run.trial.findings import Health
from xo_data_dagster.run.trial.unusable import FIRST_ROWS
from xo_data_dagster.vendors.sheets.feeds import ROSTER
from xo_data_dagster_tests.homes import read_csv, tenant_of, write_csv

AT = "2026-03-02 09:00"
LOG = {
    "folder": "calls",
    "columns": {"contact_id": "Call", "queued_at": "Start", "outcome": "Result"},
    "values": {"outcome": {"Test": "ignored"}},
    "where": {"Site": ["Ours"]},
}


def write_log(root, **files):
    (root / "calls").mkdir()
    for name, rows in files.items():
        lines = ["Call,Start,Result,Site", *rows]
        (root / "calls" / f"{name}.csv").write_text("\n".join(lines) + "\n", encoding="utf-8")
    update_settings(root / "clients/wbp.yaml", contact_logs={"calls": LOG})


def held_and_landed(root, name):
    tenant = tenant_of(root)
    feed = tenant.feed(name)
    with pytest.raises(HeldBackError) as held:
        extract(tenant, feed, None)
    landed = {part.source.rpartition("/")[2] for batch in tenant.landing(feed).manifests() for part in batch.parts}
    return held.value, landed


def test_only_a_logs_files_with_no_usable_row_are_held_each_with_its_first_cause(unbuilt_home):
    many = [f"m{number},never,answered,Ours" for number in range(FIRST_ROWS + 1)]
    usable = {
        "only_a_header": [],
        "filtered": ["1,never,what,Theirs"],
        "ignored": [f"2,{AT},Test,Ours"],
        "abandoned": [f"3,{AT},abandoned,Ours"],
        "partly": ["4,never,answered,Ours", f"5,{AT},answered,Ours"],
        "late": [*many, f"6,{AT},answered,Ours"],
        # Its one usable row is in another file too, or has a later version there.
        "overlapping": ["7,never,answered,Ours", f"5,{AT},answered,Ours"],
        "outdated": ["8,never,answered,Ours", f"6,{AT},waiting,Ours", f"5,{AT},waiting,Ours"],
    }
    unusable = {
        "times": ["1,never,what,Theirs", "4,never,answered,Ours", "9,never,Test,Ours"],
        "outcomes": [f"10,{AT},Done,Ours"],
        "ids": [f"5.2E+11,{AT},answered,Ours"],
        "long": many,
    }
    write_log(unbuilt_home, **usable, **unusable)
    held, landed = held_and_landed(unbuilt_home, "calls")
    assert landed == {f"{name}.csv" for name in usable}
    assert sorted(why.partition(". ")[0] for why in held.holds.values()) == [
        'calls/ids.csv, row 2, column A ("Call"): contact_id is "5.2E+11"',
        'calls/long.csv, row 2, column B ("Start"): queued_at is "never"',
        'calls/outcomes.csv, row 2, column C ("Result"): outcome is "DONE"',
        'calls/times.csv, row 3, column B ("Start"): queued_at is "never"',
    ]
    assert "set `time_format`" in str(held)
    assert str(held).endswith("Other files that are held back: 1.")


def test_a_held_file_lands_once_the_mapping_can_read_it(unbuilt_home):
    write_log(unbuilt_home, march=[f"1,{AT},Done,Ours"])
    assert held_and_landed(unbuilt_home, "calls")[1] == set()
    mended = LOG | {"values": {"outcome": {"Done": "answered"}}}
    update_settings(unbuilt_home / "clients/wbp.yaml", contact_logs={"calls": mended})
    tenant = tenant_of(unbuilt_home)
    assert [batch.rows for batch in extract(tenant, tenant.feed("calls"), None)] == [1]


@pytest.mark.parametrize(
    ("report", "header"),
    [
        ("work_sessions", "contact_session_ended_at"),
        ("conversations", "Conversation ID"),
        ("conversation_timestamps", "Timestamp"),
        ("contact_timestamps", "Timestamp"),
    ],
)
def test_a_report_with_no_usable_row_is_held_though_good_files_have_the_same_records(unbuilt_home, report, header):
    folder = unbuilt_home / "sources/wbp/gladly" / report
    good = {path.name for path in folder.iterdir()}
    spoilt = "" if header.endswith("ID") else "########"
    write_csv(folder / "saved.csv", [row | {header: spoilt} for row in read_csv(folder / "2026-03-02.csv")])
    held, landed = held_and_landed(unbuilt_home, report)
    assert landed == good
    assert "saved.csv, row 2, column " in str(held) and f'("{header}")' in str(held)


def test_a_home_on_snowflake_tries_its_files_and_landed_sheets_without_an_account(unbuilt_home, s3, tmp_path):
    warehouse = {"account": "xo-test", "storage_role_arn": "arn:aws:iam::123456789012:role/snowflake"}
    update_settings(unbuilt_home / "platform.yaml", landing=s3, warehouse=warehouse)
    write_log(unbuilt_home, good=[f"1,{AT},abandoned,Ours"], bad=["2,never,answered,Ours"])
    assert held_and_landed(unbuilt_home, "calls")[1] == {"good.csv"}
    tenant, core = tenant_of(unbuilt_home), tenant_of(unbuilt_home, "core")
    extract(core, ROSTER, None)
    extract(tenant, tenant.feed("targets"), None)
    found = {feed.name: each for feed, each in examine(tenant, read_source(core, ROSTER, tmp_path))[0].items()}
    assert {name for name, finding in found.items() if finding.health is not Health.OK} == {"calls"}
    assert found["targets"].summary == "5 rows"

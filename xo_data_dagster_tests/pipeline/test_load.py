import shutil

import pytest

from xo_data_dagster.pipeline.load import load
from xo_data_dagster.pipeline.refresh import Request, refresh
from xo_data_dagster.sources.sheets.feeds import INBOX_GLOSSARY
from xo_data_dagster_tests.homes import edit_text, load_bronze, owner_of, query, read_csv, tables, write_csv

BATCH = "landing/wbp/targets/000001"


def run(root):
    owner = owner_of(root)
    return refresh(owner, Request(owner.feeds))


def test_bronze_holds_only_the_batches_that_silver_has_not_absorbed(home):
    gold = tables(home)
    (home / "sources/wbp/inbox_glossary.csv").write_text("Inbox ID,Inbox Name,Line Of Business\nab,c,\na,bc,\n,,x\n")
    for _ in range(2):
        loads = load_bronze(home).feeds
        assert {feed: load.loaded_rows for feed, load in loads.items() if load.loaded_rows} == {INBOX_GLOSSARY: 3}
    assert query(home, "select count(distinct record_hash), count(record_key) from bronze.gsheet_inbox_glossary") == [
        (3, 3)
    ]
    assert query(home, "select distinct data_type from information_schema.columns where table_schema = 'bronze'") == [
        ("VARCHAR",)
    ]
    assert tables(home) == gold


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda batch: (batch / "part-1.csv.gz").write_bytes(b"x"), "part-1.csv.gz has changed since it landed"),
        (lambda batch: (batch / "part-1.csv.gz").unlink(), "part-1.csv.gz is missing"),
        (lambda batch: (batch / "manifest.json").write_text("{"), "manifest.json is damaged"),
        (
            lambda batch: edit_text(batch / "manifest.json", '"format_version": 1', '"format_version": 2'),
            "newer XO-Data",
        ),
        (lambda batch: edit_text(batch / "manifest.json", '"wbp"', '"kiw"'), "describes another batch"),
    ],
)
def test_a_damaged_batch_is_named_and_nothing_is_published(home, damage, message):
    (home / "warehouse/WBP_DB.duckdb").unlink()
    damage(home / BATCH)
    assert message in run(home).errors[0]
    assert not (home / "warehouse/WBP_DB.duckdb").exists()


def test_a_warehouse_that_is_ahead_of_its_landing_is_refused(home):
    shutil.rmtree(home / "landing/wbp/work_sessions/000010")
    (home / "sources/wbp/gladly/work_sessions/2026-03-11.csv").unlink()
    assert "holds batch 10 of work_sessions, which landing no longer has" in run(home).errors[0]


def test_the_first_gold_waits_until_each_feed_has_loaded_once(unbuilt_home):
    (unbuilt_home / "sources/wbp/csat.csv").unlink()
    outcome = run(unbuilt_home)
    assert "wbp: the first Gold waits until each feed has loaded once: csat." in outcome.problems
    assert not outcome.is_published


def test_a_setting_for_one_report_leaves_the_others_as_they_were(home):
    report = read_csv(home / "sources/wbp/gladly/work_sessions/2026-03-02.csv")[0]
    saved = report | {"work_session_handle_time_sec": "696,779", "work_session_after_contact_time_sec": "9"}
    write_csv(home / "sources/wbp/gladly/work_sessions/saved.csv", [saved])
    edit_text(home / "clients/wbp.yaml", "/gladly}", '/gladly, decimal_mark: ","}')
    assert not load_bronze(home).is_rebuild
    assert query(home, "select decimal_mark from bronze.gladly_work_sessions") == [(",",)]


def test_a_sheets_new_settings_wait_until_it_has_been_read_with_them(home):
    edit_text(
        home / "clients/wbp.yaml", "qa.csv}", "qa.csv, scale: {max: 20}, columns: {auditor: Link, link: Auditor}}"
    )
    owner = owner_of(home)
    with owner.warehouse.workspace("wbp", on_wait=print) as workspace:
        assert not load(owner, workspace, {}).is_rebuild
        assert workspace.query("select max_score from control.score_scales where feed = 'qa'").rows == [(100,)]

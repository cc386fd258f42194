import shutil

import pytest

from xo_data_dagster.pipeline.refresh import Request, refresh
from xo_data_dagster.sources.sheets.feeds import INBOX_GLOSSARY
from xo_data_dagster_tests.homes import edit_text, load_bronze, owner_of, query, tables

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
    assert "wbp: the first Gold waits until each feed has loaded once: csat." in outcome.errors
    assert not outcome.is_published

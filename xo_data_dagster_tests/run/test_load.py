import shutil

import duckdb
import pytest

from xo_data_dagster.run.refresh import refresh
from xo_data_dagster.run.request import Request
from xo_data_dagster_tests.homes import (
    attempt,
    bronze_rows,
    edit_text,
    plan_of,
    read_csv,
    tenant_of,
    write_csv,
)

BATCH = "landing/wbp/targets/000001"
DATABASE = "warehouse/WBP_DB.duckdb"


def test_bronze_holds_only_the_batches_that_silver_has_not_absorbed(home):
    (home / "sources/wbp/inbox_glossary.csv").write_text("Inbox ID,Inbox Name,Line Of Business\nab,c,\na,bc,\n,,x\n")
    assert plan_of(home).pending == {("inbox_glossary", 2), ("figures", 1)}
    counts = """
        select
            count(distinct record_hash), count(record_key), (select count(*) from bronze.gsheet_qa),
            (select list(distinct data_type) from information_schema.columns where table_schema = 'bronze')
        from bronze.gsheet_inbox_glossary
    """
    assert bronze_rows(home, counts) == [(3, 3, 0, ["VARCHAR"])]


def test_a_run_that_finds_nothing_new_builds_nothing_and_repeats_the_warnings(home):
    before = (home / DATABASE).stat().st_mtime_ns, sorted((home / "landing").rglob("*"))
    outcome = attempt(home)
    assert (outcome.problems, outcome.is_unchanged, outcome.build.models) == ([], True, [])
    assert "csat_inflation" in {check.name for check in outcome.build.checks if not check.passed}
    assert before == ((home / DATABASE).stat().st_mtime_ns, sorted((home / "landing").rglob("*")))


@pytest.mark.parametrize("setting", ["checks: {max_untagged: 0.5}", "channels: {pigeon: Chat}"])
def test_a_new_setting_counts_as_something_new(home, setting):
    before = plan_of(home).inputs
    edit_text(home / "clients/wbp.yaml", "sheets:", f"{setting}\nsheets:")
    assert plan_of(home).inputs != before


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda batch: (batch / "part-1.csv.gz").write_bytes(b"x"), "000001/part-1.csv.gz has changed since it landed"),
        (lambda batch: (batch / "part-1.csv.gz").unlink(), "000001/part-1.csv.gz is missing"),
        (lambda batch: (batch / "manifest.json").write_text("{"), "manifest.json is damaged"),
        (lambda batch: edit_text(batch / "manifest.json", '"metric": 0', '"metric": 1'), "manifest.json has changed"),
        (lambda batch: edit_text(batch / "manifest.json", '"format_version": 5', '"format_version": 6'), "newer XO"),
        (lambda batch: edit_text(batch / "manifest.json", '"wbp"', '"kiw"'), "describes another batch"),
        (lambda batch: shutil.rmtree(batch.parent.parent / "work_sessions/000004"), "000004/manifest.json is missing"),
    ],
)
def test_a_damaged_batch_is_named_and_a_rebuild_leaves_the_old_database(home, damage, message):
    before = (home / DATABASE).stat().st_mtime_ns
    damage(home / BATCH)
    assert message in attempt(home, feeds=None, rebuild="rebuild").errors[0]
    assert (home / DATABASE).stat().st_mtime_ns == before


@pytest.mark.parametrize("rebuild", [None, "rebuild"])
def test_a_warehouse_that_is_ahead_of_its_landing_is_refused(home, rebuild):
    shutil.rmtree(home / "landing/wbp/work_sessions/000010")
    (home / "sources/wbp/gladly/work_sessions/2026-03-11.csv").unlink()
    assert "holds batch 10 of work_sessions, which landing no longer has" in attempt(home, rebuild=rebuild).errors[0]


def test_a_warehouse_of_a_newer_format_is_refused(home):
    with duckdb.connect(home / DATABASE) as shell:
        shell.execute("update control.build set silver_format = silver_format + 1")
    assert "built by a newer XO-Data" in attempt(home).errors[0]


def test_a_database_that_cannot_be_read_names_the_way_out(home):
    (home / DATABASE).write_bytes(b"not a database" * 1000)
    assert "`xo-data rebuild --client wbp --discard`" in attempt(home).errors[0]


def test_the_first_gold_waits_until_each_feed_has_loaded_once(unbuilt_home):
    (unbuilt_home / "sources/wbp/csat.csv").unlink()
    outcome = attempt(unbuilt_home)
    assert "wbp: the first Gold waits until each feed has loaded once: csat." in outcome.problems
    assert not outcome.is_published


def test_a_setting_for_one_report_leaves_the_others_as_they_were(home):
    report = read_csv(home / "sources/wbp/gladly/work_sessions/2026-03-02.csv")[0]
    saved = report | {"work_session_handle_time_sec": "696,779", "work_session_after_contact_time_sec": "9"}
    write_csv(home / "sources/wbp/gladly/work_sessions/saved.csv", [saved])
    edit_text(home / "clients/wbp.yaml", "/gladly}", '/gladly, decimal_mark: ","}')
    assert bronze_rows(home, "select decimal_mark from bronze.gladly_work_sessions") == [(",",)]


def test_a_sheets_new_settings_wait_until_it_has_been_read_with_them(home):
    edit_text(home / "clients/wbp.yaml", "qa.csv}", "qa.csv, scale: {max: 20}, columns: {link: Elsewhere}}")
    outcome = attempt(home)
    assert ([feed.name for feed in outcome.faults], outcome.is_unchanged) == (["qa"], True)


def test_a_fault_in_reporting_progress_ends_the_run_instead_of_hanging_dbt(unbuilt_home):
    def full_disk(progress):
        if progress.startswith("Building"):
            raise OSError("No space left on device")

    core = tenant_of(unbuilt_home, "core")
    assert "No space left" in refresh(core, Request(core.feeds), full_disk).errors[0]

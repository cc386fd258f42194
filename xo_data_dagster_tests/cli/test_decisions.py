"""The manual's commands for when things go wrong, on one home, with a DuckDB shell open throughout."""

import csv
import gzip
import subprocess
import sys
from collections import Counter
from datetime import date, timedelta
from decimal import Decimal

import pytest

from xo_data_dagster.decisions.archive import plan_archive
from xo_data_dagster.decisions.withdraw import withdraw
from xo_data_dagster.errors import XoDataError
from xo_data_dagster.landing.decisions import Archive, Unarchive
from xo_data_dagster.readers.source import Window
from xo_data_dagster.run.extract.one_feed import extract
from xo_data_dagster.run.publish.journal import record_reported_period
from xo_data_dagster.vendors.gladly.feeds import REPORTS
from xo_data_dagster.vendors.sheets.feeds import QA, QA_PARTNER
from xo_data_dagster_tests.conftest import copy_home
from xo_data_dagster_tests.homes import (
    attempt,
    edit_text,
    query,
    read_csv,
    run_pipeline,
    tables,
    tenant_of,
    write_csv,
    xo_data_here,
)
from xo_data_dagster_tests.manual import documented
from xo_data_dagster_tests.vendors.small_home import configure, land, small_home

SHELL = "import duckdb, sys; shell = duckdb.connect(sys.argv[1]); print('open', flush=True); sys.stdin.read()"
WORDS = "my card ends in 4242"


@pytest.fixture
def open_shell(home):
    arguments = [sys.executable, "-c", SHELL, home / "warehouse/WBP_DB.duckdb"]
    with subprocess.Popen(arguments, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as shell:
        assert shell.stdout.readline()
        yield


def found_stored(root, *texts):
    files = [path for folder in ("landing/wbp", ".state") for path in (root / folder).rglob("*") if path.is_file()]
    unpacked = (gzip.decompress(raw) if (raw := path.read_bytes())[:2] == b"\x1f\x8b" else raw for path in files)
    layers = (tables(root, layer, without=()) for layer in ("bronze", "silver", "intermediate", "gold", "checks"))
    everything = b"".join(unpacked).decode() + str(list(layers))
    return [text for text in texts if text in everything]


def agent_days(root):
    return Counter(query(root, "select * from gold.agg_wbp_agent_daily"))


def test_archiving_accepting_withdrawing_and_erasing_hold_through_a_rebuild(built, home, open_shell, without_dagster):
    sources, before = home / "sources/wbp", agent_days(built.root)

    # The tab is cleared for a new period, and its row numbers are used again.
    qa = read_csv(sources / "qa.csv")
    write_csv(sources / "qa.csv", [row for row in qa if row["Date"] >= "2026-03-10"])
    sessions = read_csv(sources / "gladly/work_sessions/2026-03-04.csv")
    wrong = [row | {"contact_session_id": f"wrong {at}"} for at, row in enumerate(sessions)]
    write_csv(sources / "gladly/work_sessions/wrong.csv", wrong)
    edit_text(home / "clients/wbp.yaml", "/gladly}", f"/gladly, row_cap: {len(wrong)}}}")
    held = attempt(home).problems
    assert ["xo-data accept" in problem for problem in held] == [True, True]
    assert agent_days(home) == before

    xo_data_here(home, *documented("archive", before="2026-03-10"), "--yes")
    assert agent_days(home) == before
    assert query(home, "select count(*) > 20 from gold.fct_qa_internal where source_file like '%(batch 1)'") == [
        (True,)
    ]

    xo_data_here(home, *documented("accept", feed="work_sessions"), "--yes")
    assert agent_days(home) != before
    assert ["work_sessions", "11"] in [
        line.split()[:2] for line in xo_data_here(home, *documented("batches")).stdout.splitlines()
    ]
    xo_data_here(home, *documented("withdraw", batch="11"), "--yes")
    assert agent_days(home) == before
    assert (home / "landing/wbp/work_sessions/000011/part-1.csv.gz").exists()
    assert "work_sessions batch 11 withdrawn" in str(query(home, "select cause from gold.rpt_restatements"))

    # A merged customer, with two responses that differ only in their words and one that names no customer.
    [(absorbed, customer, conversation)] = query(
        home,
        """select absorbed_id, survivor_id, min(conversation_id) from intermediate.int_merges
        join gold.fct_conversations on survivor_id = customer_id
        where id_kind = 'customer' group by all order by 1 limit 1""",
    )
    csat = read_csv(sources / "csat.csv")
    links = [f"customer/{absorbed}", f"customer/{absorbed}", f"conversation/{conversation}"]
    [(row,)] = query(home, "select min(source_row) from gold.fct_csat")
    theirs = [
        csat[row - 2] | {"Interaction ID": f"https://wbp.gladly.example/{link}", "Comment": f"{WORDS} {at}"}
        for at, link in enumerate(links)
    ]
    write_csv(sources / "csat.csv", [*csat, *theirs])
    run_pipeline(home)
    counted = tables(home, starting="agg_")

    refused = xo_data_here(home, *documented("erase", customer=customer), status=1)
    assert absorbed in refused.stdout
    assert found_stored(home, absorbed, customer, WORDS) == [absorbed, customer, WORDS]
    xo_data_here(home, *documented("erase", customer=customer), "--yes")
    assert found_stored(home, absorbed, customer, WORDS) == []

    # The sources still hold it all, and are read again under other names.
    for report in REPORTS:
        rows = [row for file in sorted((sources / "gladly" / report.name).glob("2026*")) for row in read_csv(file)]
        write_csv(sources / "gladly" / report.name / "again.csv", rows)
    for feed in (tenant := tenant_of(home)).sources:
        assert len(extract(tenant, feed, None)) == (feed in REPORTS)
    xo_data_here(home, *documented("rebuild"))
    assert tables(home, starting="agg_") == counted
    assert found_stored(home, absorbed, customer, WORDS) == []


def tab(day, count):
    return [
        {"Date": day, "Agent Email": "one@xo.example", "Channel": "Chat", "Link": f"/item/{day}-{at}", "Score": "90"}
        for at in range(count)
    ]


@pytest.fixture(scope="module")
def first_built(tmp_path_factory):
    """A home and its first build, from two snapshots of qa and a withdrawn one of qa_partner."""
    sheets = {name: {"file": f"{name}.csv"} for name in ("qa", "qa_partner")}
    root = small_home(tmp_path_factory.mktemp("tabs"), sheets=sheets)
    for name, count in (("qa", 1), ("qa", 15), ("qa_partner", 3)):
        write_csv(root / f"{name}.csv", tab("2026-03-02", count))
        land(root, name)
    withdraw(tenant_of(root), QA_PARTNER, 1, "")
    assert attempt(root, "core").problems == []
    return root, attempt(root, feeds=None)


def test_a_feed_whose_only_batch_was_withdrawn_does_not_keep_gold_waiting(first_built):
    root, outcome = first_built
    assert outcome.problems == []
    assert query(root, "select count(*) from gold.fct_qa_partner") == [(0,)]


def test_archiving_keeps_a_tab_that_has_moved_on_and_freeing_its_days_is_no_loss(first_built, tmp_path):
    root, counted = copy_home(first_built[0], tmp_path / "home"), "select count(*) from gold.fct_qa_internal"
    configure(root, sheets={"qa": {"file": "qa.csv"}})
    write_csv(root / "qa.csv", [*tab("2026-04-01", 1), *tab("2026-03-31", 1)])
    output = xo_data_here(root, *documented("archive", before="2026-04-01"), "--yes").stdout
    assert "15 rows of qa are dated before 2026-04-01" in output
    assert "lost_records" not in output
    assert query(root, counted) == [(16,)]

    shortening = xo_data_here(root, *documented("archive", before="2026-03-01"), status=1)
    assert "15 of their rows have left it, and will stop counting" in shortening.stdout
    tenant = tenant_of(root)
    tenant.decisions.add(Archive(kind="archive", feed="qa", before=date(2026, 3, 1), batch_id=2))
    assert [archive.before for archive in tenant.decisions.archives("qa")] == [date(2026, 3, 1)]
    assert attempt(root).problems == []
    assert query(root, counted) == [(2,)]
    tenant.decisions.add(Unarchive(kind="unarchive", feed="qa"))
    undone = xo_data_here(root, *documented("archive", before="2026-04-01"), "--yes", status=1)
    assert "`--batch 3` for the first, or `--batch 2` for the second" in undone.stderr
    assert "The 15 that batch 2 had will count again" in plan_archive(tenant, QA, date(2026, 4, 1), 2).effects[0]
    with pytest.raises(XoDataError, match="No published snapshot of qa is batch 9"):
        plan_archive(tenant, QA, date(2026, 4, 1), 9)


def test_a_score_corrected_three_weeks_late_is_a_restatement_with_its_cause_even_after_a_rebuild(home):
    [(row, day, eid, score)] = query(
        home,
        "select source_row, kpi_date, eid, qa_score from gold.fct_qa_internal where qa_score > 60 order by 1 limit 1",
    )
    [(count, total)] = query(
        home, f"select qa_count, total_qa_score from gold.agg_agent_daily where (kpi_date, eid) = ('{day}', '{eid}')"
    )
    [(month_count, month_total)] = query(home, "select sum(qa_count), sum(total_qa_score) from gold.agg_agent_daily")
    qa = read_csv(home / "sources/wbp/qa.csv")
    qa[row - 2]["Score"] = str(score - 60)
    write_csv(home / "sources/wbp/qa.csv", qa)
    # A change to another sheet, on the same run, is no cause of it.
    edit_text(home / "sources/wbp/targets.csv", "qa,90", "qa,77")
    for feed in (tenant := tenant_of(home)).sources:
        extract(tenant, feed, None)
    record_reported_period(
        tenant, "review", Window(day - timedelta(days=day.weekday()), day + timedelta(days=6 - day.weekday()))
    )

    closing = xo_data_here(home, *documented("close"), "--yes")

    output = closing.stdout
    assert "Data is complete for 9 of its 30 days." in closing.stderr
    assert (
        "reviewed_weeks_restated: Figures that have moved by more than 1.0% since their week was reviewed: 2." in output
    )
    assert "closed_months_restated: Figures of a closed month that have changed: 2." in output
    restated = "select kpi_date, subject_id, metric, old_total, new_total, new_count, cause from gold.rpt_restatements"
    expected = [(day, eid, "qa", total, total - 60, count, "qa batch 2 (sources/wbp/qa.csv)")]
    assert query(home, f"{restated} where subject_kind = 'agent' and metric <> 'qa_internal'") == expected
    closed = "select metric, closed_total, total_difference from gold.rpt_closed_months where subject_kind = 'client'"
    [(internal_total,)] = query(home, "select sum(qa_score) + 60 from gold.fct_qa_internal")
    assert query(home, f"{closed} and total_difference <> 0 order by metric") == [
        ("qa", month_total, -60),
        ("qa_internal", internal_total, -60),
    ]
    frozen = "select distinct closed_target, current_target from gold.rpt_closed_scorecard where metric = 'qa'"
    assert query(home, frozen) == [(90, 77)]
    assert "closed already" in xo_data_here(home, *documented("close"), status=1).stderr

    gold = tables(home, without=())
    (home / "warehouse/WBP_DB.duckdb").write_bytes(b"lost")
    assert attempt(home, feeds=None, rebuild="discard").problems == []
    assert tables(home, without=()) == gold
    today = str(tenant.today)
    figures = read_text_csv(xo_data_here(home, *documented("reported", on=today), "--csv").stdout)
    assert (Decimal(figures["qa"]["total"]), int(figures["qa"]["record_count"])) == (month_total - 60, month_count)
    assert "has nothing" in xo_data_here(home, *documented("reported", on="2026-03-01"), status=1).stderr
    by_agent = xo_data_here(home, *documented("reported", on=today, by="agent"), "--csv").stdout
    named = {(row["subject"], row["name"]) for row in csv.DictReader(by_agent.splitlines())}
    assert named == set(query(home, "select eid, agent_full_name from gold.agg_agent_daily"))


def read_text_csv(text):
    return {row["metric"]: row for row in csv.DictReader(text.splitlines())}

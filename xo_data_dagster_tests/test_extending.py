"""The manual's steps for adding a feed and a metric, followed to the letter in a copy of the project."""

import os
import re
import shutil
import subprocess
import sys
from collections import defaultdict
from decimal import Decimal

import pytest

from xo_data_dagster_tests.homes import REPOSITORY, edit_text, query, read_csv, write_csv

# A step names a file, says where in it the block goes, and gives the block.
STEP = re.compile(r"^\d\. .*?`([\w/]+\.\w+)`(?:, above `([^`]+)`)?.*?```\w+\n(.*?)   ```", re.M | re.S)
MINUTES = ["30", "45", "half an hour", "15"]
WEEK = "2026-03-02"


def follow(section, project):
    page = (REPOSITORY / "docs/extending.md").read_text("utf-8")
    steps = STEP.findall(page.partition(f"## {section}\n")[2].partition("\n## ")[0])
    for name, anchor, block in steps:
        path, block = project / name, re.sub("(?m)^   ", "", block)
        if anchor:
            text = path.read_text("utf-8")
            at = text.rindex("\n", 0, text.index(anchor)) + 1
            block = text[:at] + block + text[at:]
        path.write_text(block, "utf-8")
    return [name for name, _, _ in steps]


@pytest.fixture
def project(tmp_path):
    for folder in ("xo_data_dagster", "dbt"):
        shutil.copytree(REPOSITORY / folder, tmp_path / "project" / folder, ignore=shutil.ignore_patterns("target"))
    return tmp_path / "project"


def test_a_new_feed_is_accounted_for_and_a_new_metric_reaches_every_report(project, home):
    def python(*arguments):
        environment = os.environ | {"XO_DATA_HOME": str(home)}
        ran = subprocess.run([sys.executable, *arguments], cwd=project, env=environment, capture_output=True, text=True)
        assert ran.returncode == 0, ran.stdout + ran.stderr
        return ran.stdout

    def xo_data(*arguments):
        quick = (
            "from xo_data_dagster_tests import quick_dagster, quick_dbt, quick_duckdb; "
            if arguments[0] == "run"
            else ""
        )
        return python("-c", f"{quick}from xo_data_dagster.cli import main; main()", *arguments, "--client", "wbp")

    assert len(follow("Adding a feed", project)) == 1
    assert len(follow("Adding a metric", project)) == 3
    python("-m", "xo_data_dagster.run.dbt.declared")
    sources = home / "sources/wbp"
    coached = [{"Date": WEEK, "Agent Email": "someone@xo.example", "Minutes": minutes} for minutes in MINUTES]
    write_csv(sources / "coaching.csv", coached)
    targets = read_csv(sources / "targets.csv")
    write_csv(sources / "targets.csv", [*targets, {"Metric": "long_calls", "Target": "99%"}])
    calls = query(home, "select kpi_date, handle_time from gold.fct_work_sessions where channel = 'Phone'")
    is_long = [seconds > 600 for day, seconds in calls if seconds is not None and str(day) < "2026-03-09"]
    assert 0 < sum(is_long) < len(is_long)

    named = "  coaching: {file: sources/wbp/coaching.csv}\n"
    edit_text(home / "clients/wbp.yaml", "sheets:\n", f"sheets:\n{named}")
    xo_data("run", "--from", WEEK, "--to", WEEK)
    explained = xo_data("explain", "--metric", "long_calls", "--week", WEEK)
    xo_data("review", "--week", WEEK, "--out", str(home / "review.html"))
    # This process does not know the new feed.
    edit_text(home / "clients/wbp.yaml", named, "")

    steps = defaultdict(dict)
    for feed, step, rows in query(home, "select feed, step, row_count from gold.rpt_reconciliation"):
        steps[feed][step] = rows
    assert steps["coaching"] == {"landed": 4, "lookup_only": -4, "in_gold": 0, "remainder": 0}
    assert {rows["remainder"] for rows in steps.values()} == {0}
    listed = "select source_row, unreadable_values from gold.rpt_excluded_records where feed = 'coaching'"
    assert query(home, listed) == [(4, 'minutes is "half an hour"')]

    scored = f"""
        select record_count, total, target, meets_target from gold.rpt_scorecard
        where metric = 'long_calls' and period = 'week' and period_start_date = '{WEEK}'
            and channel = '(All)' and line_of_business = '(All)'
    """
    assert query(home, scored) == [(len(is_long), sum(is_long), Decimal("0.99"), True)]
    journalled = """
        select sum(record_count), sum(total), bool_or(is_restatement) from intermediate.int_reported_figures
        where metric = 'long_calls' and subject_kind = 'agent' and kpi_date < '2026-03-09'
    """
    assert query(home, journalled) == [(len(is_long), sum(is_long), False)]
    assert f"Long calls: {sum(is_long)} / {len(is_long)} = " in explained
    tile = (
        (home / "review.html").read_text("utf-8").partition('<article class="card tile" data-metric="long_calls">')[2]
    )
    assert f"<b>{100 * sum(is_long) / len(is_long):.1f}%</b>" in tile.partition("</article>")[0]

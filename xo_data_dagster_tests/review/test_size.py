"""A large client's page can still be mailed."""

import shutil

import duckdb
import pytest

from xo_data_dagster_tests.homes import tenant_of
from xo_data_dagster_tests.review.weeks import SLOW_WEEK, page_of, read_week

pytestmark = pytest.mark.xdist_group("review")
IN_WEEK = f"period = 'week' and period_start_date = '{SLOW_WEEK}'"
# Each view, the column that is made to differ in each copy of a row, and the rows that the page reads.
COPIED = [
    ("rpt_agent_figures", "eid", IN_WEEK),
    ("rpt_fair_comparison", "subject_id", IN_WEEK),
    ("rpt_metric_records", "eid", f"metric in ('aht', 'qa', 'csat') and kpi_date >= '{SLOW_WEEK}'"),
    ("rpt_topic_scorecard", "topic_id", IN_WEEK),
]


def test_the_review_of_200_agents_with_long_comments_and_250_topics_is_under_5_mb(planted, tmp_path):
    root = shutil.copytree(planted, tmp_path / "home", ignore=shutil.ignore_patterns("landing", "gladly"))
    with duckdb.connect(root / "warehouse/WBP_DB.duckdb") as database:
        for name, column, condition in COPIED:
            copies = f"select * exclude (n) replace ({column} || '-' || n as {column}) from gold.{name}, range(20) r(n)"
            database.execute(f"create table gold.copied as {copies} where {condition}; drop view gold.{name}")
            database.execute(f"alter table gold.copied rename to {name}")
        database.execute("update intermediate.int_scored_rows set comment = repeat('遅い<', 900) where score < 3")
    figures = read_week(tenant_of(root), SLOW_WEEK, False)
    assert len(figures.agents) >= 200
    assert len({row.topic_id for row in figures.topics if row.topic_level == "topic"}) >= 250
    assert any(records.is_scores and records.rest_count for agent in figures.agents for records in agent.records)
    assert len(page_of(figures).encode()) < 5_000_000

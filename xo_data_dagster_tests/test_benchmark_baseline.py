import shutil

import duckdb

from benchmarks.baseline import compute
from benchmarks.history import CLIENT
from xo_data_dagster_tests.homes import query, read_csv, write_csv

WORK, QA, CSAT, FCR = (
    "contact_count total_handle_time",
    "qa_count total_qa_score",
    "csat_count total_csat",
    "fcr_eligible_count fcr_count",
)
AGENT = f"{WORK} {QA} {CSAT} {FCR} unique_customer_count total_hold_time"
TOPIC = "kpi_date, eid, channel, topic_id"
AGGREGATES = [
    ("agg_agent_daily", "agent_daily", "kpi_date, eid", AGENT),
    ("agg_agent_channel_daily", "agent_channel_daily", "kpi_date, eid, channel", AGENT),
    ("agg_handle_time_topic_daily", "topic_daily", TOPIC, WORK),
    ("agg_qa_topic_daily", "topic_daily", TOPIC, QA),
    ("agg_csat_topic_daily", "topic_daily", TOPIC, CSAT),
    ("agg_fcr_topic_daily", "topic_daily", TOPIC, FCR),
]


def figures(table, grain, measures):
    sums = [f"coalesce(sum({measure}), 0)" for measure in measures.split()]
    return f"select {grain}, {', '.join(sums)} from {table} group by all having {' + '.join(sums)} > 0 order by all"


def lay_out_as_the_benchmark_does(sources, folder):
    """Each day's report in a folder of its own, and one row of the roster for each of the client's agents."""
    shutil.copytree(sources / "wbp", folder / CLIENT)
    for report in list(folder.glob(f"{CLIENT}/gladly/*/*.csv")):
        report.with_suffix("").mkdir()
        report.rename(report.with_suffix("") / report.name)
    agents = {row["EID"]: row for row in read_csv(sources / "roster.csv") if row["Client"] == "wbp"}
    write_csv(folder / "roster.csv", list(agents.values()))


def test_the_plain_script_computes_the_figures_that_gold_has(built, tmp_path):
    lay_out_as_the_benchmark_does(built.root / "sources", tmp_path / "sources")
    with duckdb.connect(compute(tmp_path)) as plain:
        for gold, table, grain, measures in AGGREGATES:
            expected = query(built.root, figures(f"gold.{gold}", grain, measures))
            assert len(expected) > 30
            assert plain.sql(figures(table, grain, measures)).fetchall() == expected, gold

"""One client works in a log, then in Gladly and two logs at once, and then leaves Gladly. Their ids collide."""

import shutil
from collections import Counter, defaultdict
from dataclasses import asdict, fields, replace
from datetime import date
from types import SimpleNamespace

import pytest

from xo_data_dagster.demo.answers import wrong_answers
from xo_data_dagster.demo.home import update_settings, write_simulated_home
from xo_data_dagster.demo.simulator import LOG_MAPPING, AgentDay, Scenario, write_log_client
from xo_data_dagster.demo.simulator.staff import Staff
from xo_data_dagster_tests.homes import attempt, edit_text, query, read_csv, run_pipeline, tables, tenant_of, write_csv

pytestmark = pytest.mark.xdist_group("contact_log_history")

GLADLY = Scenario("wbp", "America/New_York", date(2026, 3, 7), 9, 50)
# `sales` runs throughout, across a change of clocks. `calls` takes over from Gladly in the middle of the month.
LOGS = {
    "sales": replace(GLADLY, days=14, seed=1),
    "calls": replace(GLADLY, first_day=date(2026, 3, 16), days=5, seed=2),
}
GLADLY_SETTING = "gladly: {folder: sources/wbp/gladly}\n"
SAME_IDS = {"Call ID": "contact_session_id", "Ticket": "conversation_id", "Account No": "customer_id"}


def give_gladlys_ids(sources, name):
    """A log's first hundred ids of each kind become Gladly's. The two logs number the rest alike anyway."""
    sessions = [row for path in sorted(sources.glob("gladly/work_sessions/*")) for row in read_csv(path)]
    files = {path: read_csv(path) for path in sorted((sources / name / "calls").iterdir())}
    for header, column in SAME_IDS.items():
        own = sorted({row[header] for rows in files.values() for row in rows} - {""})
        theirs = dict(zip(own[:100], sorted({row[column] for row in sessions} - {""}), strict=False))
        for row in (row for rows in files.values() for row in rows):
            row[header] = theirs.get(row[header], row[header])
    for path, rows in files.items():
        write_csv(path, rows)


@pytest.fixture(scope="module")
def moved(tmp_path_factory, isolated_environment):
    root = tmp_path_factory.mktemp("moved")
    sources, client_file = root / "sources/wbp", root / "clients/wbp.yaml"
    gladly = write_simulated_home(root, {"Warby Parker": GLADLY})["wbp"].truth
    logs = {name: write_log_client(scenario, sources / name, Staff(GLADLY)).truth for name, scenario in LOGS.items()}
    for name in LOGS:
        give_gladlys_ids(sources, name)
    folders = {name: {"folder": f"sources/wbp/{name}/calls", **LOG_MAPPING} for name in LOGS}

    with_gladly = client_file.read_text("utf-8")
    edit_text(client_file, GLADLY_SETTING, "")
    update_settings(client_file, contact_logs={"sales": folders["sales"]})
    run_pipeline(root)
    client_file.write_text(with_gladly, "utf-8")
    update_settings(client_file, contact_logs=folders)
    run_pipeline(root)
    at_once = figures(root)
    edit_text(client_file, GLADLY_SETTING, "")
    shutil.rmtree(sources / "gladly")
    assert attempt(root, rebuild="rebuild").problems == []
    return SimpleNamespace(root=root, gladly=gladly, logs=logs, at_once=at_once)


def figures(root):
    return {name: rows for name, rows in tables(root, starting=("agg_", "fct_")).items() if "status" not in name}


def agent_days(root, code):
    measures = ", ".join(f"coalesce({field.name}, 0)" for field in fields(AgentDay))
    rows = query(root, f"select kpi_date, eid, {measures} from gold.agg_agent_daily", code)
    return {row[:2]: +Counter(asdict(AgentDay(*row[2:]))) for row in rows}


def test_each_agents_day_is_the_sum_of_their_work_in_all_three(moved):
    expected = defaultdict(Counter)
    for key, day in moved.gladly.agent_days.items():
        expected[key] += Counter(asdict(day))
    # The client's QA sheet has Gladly's audits alone.
    for key, day in (each for truth in moved.logs.values() for each in truth.agent_days.items()):
        expected[key] += Counter(asdict(replace(day, qa_count=0, total_qa_score=0)))
    assert agent_days(moved.root, "wbp") == {key: day for key, day in expected.items() if day}


def test_removing_gladly_and_rebuilding_change_no_figure(moved):
    assert moved.at_once == figures(moved.root)


def test_every_day_is_complete_across_the_move(moved):
    """The logs' last rows are from the 20th, so nothing shows that it ended."""
    sql = "select kpi_date from gold.dim_date where is_complete and kpi_date between '2026-03-07' and '2026-03-19'"
    assert len(query(moved.root, sql)) == 13


@pytest.mark.parametrize("column", ["contact_id", "conversation_id", "customer_id"])
def test_an_id_that_all_three_use_stays_three(moved, column):
    ids = {found for (found,) in query(moved.root, f"select {column} from gold.fct_work_sessions")}
    assert any({f"calls:{found}", f"sales:{found}"} <= ids for found in ids)


def test_no_topic_or_score_crosses_to_another_systems_conversation(moved):
    sql = "select topic_id, topic_name, sum(contact_count) from gold.rpt_metrics_topic_daily group by all"
    by_topic = {
        topic_id if topic_id in moved.gladly.topic_names else name: count
        for topic_id, name, count in query(moved.root, sql)
        if count
    }
    assert by_topic == sum((Counter(truth.topic_contacts) for truth in (moved.gladly, *moved.logs.values())), Counter())
    for fact in ("fct_qa_internal", "fct_qa_partner", "fct_csat"):
        linked = query(moved.root, f"select conversation_id from gold.{fact} where conversation_id is not null")
        assert linked and not [found for (found,) in linked if ":" in found]


def test_every_row_of_each_feed_is_accounted_for(moved):
    steps = {row[:2]: row[2] for row in query(moved.root, "select feed, step, row_count from gold.rpt_reconciliation")}
    assert {count for (_, step), count in steps.items() if step == "remainder"} == {0}
    assert steps["work_sessions", "in_gold"] == sum(day.contact_count for day in moved.gladly.agent_days.values())
    for name, truth in moved.logs.items():
        assert {reason: -steps[name, reason] for reason in truth.rows_left_out} == truth.rows_left_out


def test_a_client_on_a_log_alone_has_the_gold_that_the_simulator_knows_it_made(tmp_path):
    scenario = Scenario(
        "lgs", "Pacific/Auckland", date(2026, 4, 1), 8, 90, has_queues=True, has_service_levels=True, has_hours=True
    )
    truth = write_simulated_home(tmp_path, {}, logs={"Larkfield Garden Supply": scenario})["lgs"].truth
    run_pipeline(tmp_path, "lgs")
    assert truth.queue_days and truth.time_days
    assert list(wrong_answers(tenant_of(tmp_path, "lgs"), truth)) == []
    assert agent_days(tmp_path, "lgs") == {key: +Counter(asdict(day)) for key, day in truth.agent_days.items()}
    responses = """
        select kpi_date, eid, first_response_count, total_first_response_time from gold.agg_agent_channel_daily
        where first_response_count > 0
    """
    assert {row[:2]: row[2:] for row in query(tmp_path, responses, "lgs")} == {
        key: (day.first_response_count, day.total_first_response_time) for key, day in truth.first_responses.items()
    }
    for count, expected in (("contact_count", truth.topic_contacts), ("qa_count", truth.topic_audits)):
        by_topic = f"select topic_name, sum({count}) from gold.rpt_metrics_topic_daily where {count} > 0 group by all"
        assert dict(query(tmp_path, by_topic, "lgs")) == expected
    left_out = "select reason, count(*) from gold.rpt_excluded_records where feed = 'calls' group by all"
    assert dict(query(tmp_path, left_out, "lgs")) == truth.rows_left_out
    queues = query(tmp_path, "select distinct inbox_id from gold.fct_work_sessions", "lgs")
    assert set(queues) == {("Orders",), ("Billing",), ("Escalations",)}

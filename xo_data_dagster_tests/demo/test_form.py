"""A simulated Google Form, from the stand-in to Gold."""

from collections import Counter
from datetime import date, datetime

from ruamel.yaml import YAML

from xo_data_dagster.demo.form import add_form
from xo_data_dagster.demo.home import UNPACED, tabs_of, update_settings, write_simulated_home
from xo_data_dagster.demo.simulator import Scenario
from xo_data_dagster.demo.standins import SheetsStandIn
from xo_data_dagster.readers.source import Window
from xo_data_dagster.run.publish.journal import record_reported_period
from xo_data_dagster_tests.homes import attempt, query, read_csv, run_pipeline, tenant_of, write_csv

# The form goes from 100 points to 20 on 12 March.
SCENARIO = Scenario("wbp", "America/New_York", date(2026, 2, 20), 40, 10, qa_rate=1)
FEBRUARY = "select * from gold.agg_agent_daily where kpi_date < '2026-03-01' order by kpi_date, eid"


def totals(listed):
    return {key: (len(values), sum(values)) for key, values in listed.items()}


def test_a_form_gives_the_simulators_figures_and_its_new_scale_leaves_a_closed_month_alone(tmp_path, monkeypatch):
    truth = add_form(tmp_path, write_simulated_home(tmp_path, {"Warby Parker": SCENARIO})["wbp"])
    sources, client_file = tmp_path / "sources/wbp", tmp_path / "clients/wbp.yaml"
    responses, sheets = read_csv(sources / "qa.csv"), YAML().load(client_file)["sheets"]
    assert {row["Status"] for row in responses} == {"Final", "Calibration", "Void", "Draft"}
    assert truth.auto_failed_ids
    assert set(truth.rows_left_out) == {"superseded", "filtered", "adjusted"}

    google = SheetsStandIn({"wbp": tabs_of(sources)}, reads_per_minute=UNPACED)
    with google:
        monkeypatch.setenv("KEY", google.credentials_json())
        account = {"credentials_env": "KEY", "url": google.url, "requests_per_minute": UNPACED}
        update_settings(tmp_path / "platform.yaml", google=account)
        days = [datetime.strptime(row["Timestamp"], "%m/%d/%Y %H:%M:%S").date() for row in responses]  # noqa: DTZ007
        write_csv(sources / "qa.csv", responses[: sum(day < SCENARIO.middle_day for day in days)])
        update_settings(client_file, gladly="", sheets={"qa": {**sheets["qa"], "scale": {"max": 100}}})
        run_pipeline(tmp_path)
        record_reported_period(tenant_of(tmp_path), "close", Window(date(2026, 2, 1), date(2026, 2, 28)))
        closed = query(tmp_path, FEBRUARY)

        write_csv(sources / "qa.csv", responses)
        update_settings(client_file, sheets={name: sheets[name] for name in ("qa", "adjustments")})
        outcome = attempt(tmp_path)

    assert outcome.problems == []
    warned = {check.name for check in outcome.build.checks if not check.passed}
    assert not warned & {"closed_months_restated", "unread_flags", "unreadable_answers", "unreadable_values"}
    assert closed
    assert query(tmp_path, FEBRUARY) == closed
    days = query(tmp_path, "select kpi_date, eid, qa_count, total_qa_score from gold.agg_agent_daily")
    assert {row[:2]: row[2:] for row in days} == totals(truth.scores)
    answers = query(
        tmp_path,
        "select kpi_date, eid, question, answer_count, total_score, passed_count from gold.agg_qa_question_daily",
    )
    assert {row[:3]: row[3:5] for row in answers} == totals(truth.answers)
    assert {row[:3]: row[5] for row in answers} == {key: given.count(1) for key, given in truth.answers.items()}
    failed = query(tmp_path, "select source_row from gold.fct_qa_internal where is_auto_fail")
    assert {responses[row - 2]["Evaluation ID"] for (row,) in failed} == truth.auto_failed_ids
    left_out = query(tmp_path, "select reason from gold.fct_excluded_records where feed = 'qa' and not is_counted")
    assert Counter(reason for (reason,) in left_out) == truth.rows_left_out
    [weakest] = query(
        tmp_path,
        "select team_lead, question from gold.agg_qa_question_daily group by all "
        "order by sum(total_score) / sum(answer_count) limit 1",
    )
    assert weakest == ("Lead 2", "Verified the customer")

import csv
import io
from decimal import Decimal
from random import Random

import pytest
from click.testing import CliRunner

from xo_data_dagster.cli import main
from xo_data_dagster_tests.homes import one_connection, read_csv
from xo_data_dagster_tests.review.weeks import OVERALL, SLOW_WEEK, rows, view

pytestmark = pytest.mark.xdist_group("review")


def explain(root, metric, *arguments, status=0):
    ran = CliRunner(env={"XO_DATA_HOME": str(root)}).invoke(
        main, ["explain", "--client", "wbp", "--metric", metric, *map(str, arguments)]
    )
    assert ran.exit_code == status, ran.output
    return ran.output


def listed(root, metric, *arguments):
    return list(csv.DictReader(io.StringIO(explain(root, metric, *arguments, "--csv"))))


def sampled_cells(root):
    dice = Random(0)
    for row in view(root, "rpt_scorecard", SLOW_WEEK, OVERALL):
        yield row, {}
    for row in dice.sample(view(root, "rpt_fair_comparison", SLOW_WEEK, "true order by all"), 8):
        yield row, {row.subject_kind: row.subject_id}
    for row in dice.sample(view(root, "rpt_topic_scorecard", SLOW_WEEK, "true order by all"), 12) + view(
        root,
        "rpt_topic_scorecard",
        SLOW_WEEK,
        "topic_id = '(Untagged)' and channel = '(All)' and inbox_id = '(None)' and metric = 'csat'",
    ):
        yield row, {row.topic_level: row.topic_id, "channel": row.channel, "inbox": row.inbox_id}


def test_the_counted_rows_add_up_to_the_figure(planted):
    for row, filters in sampled_cells(planted):
        options = [f"--{name}={value}" for name, value in filters.items() if value != "(All)"]
        with one_connection(planted):
            lines = listed(planted, row.metric, "--week", SLOW_WEEK, *options)
        values = [Decimal(line["record_value"]) for line in lines if line["is_counted"] == "true"]
        # A fair comparison has a mean, and no total.
        total = getattr(row, "total", row.metric_value * row.record_count)
        assert (len(values), sum(values)) == (row.record_count, pytest.approx(total, abs=Decimal("0.001")))


def test_a_day_is_explained_by_its_rule_its_rows_and_the_dashboards_figure(planted):
    [day] = rows(
        planted, "select * from gold.agg_agent_daily where timed_contact_count < contact_count order by all limit 1"
    )
    output = explain(planted, "AHT", "--day", day.kpi_date, "--agent", day.agent_full_name.upper())
    assert "Rule: Handle plus after-contact seconds" in output
    assert f"Counted: {day.timed_contact_count}\n" in output
    assert f"(untimed {day.contact_count - day.timed_contact_count})" in output
    assert f" / {day.timed_contact_count} = {day.avg_aht.normalize():f} (" in output.splitlines()[-1]


def test_every_row_of_a_sheet_is_listed_with_its_place_its_link_and_why_it_is_left_out(planted):
    sheet = dict(enumerate(read_csv(planted / "sources/wbp/qa.csv"), start=2))
    lines = {int(line["source_row"]): line for line in listed(planted, "qa_internal", "--month", "2026-03")}
    assert lines.keys() == sheet.keys()
    for number, row in sheet.items():
        line = lines[number]
        assert line["source_file"] == "sources/wbp/qa.csv"
        assert line["link"].split("/")[:5] == (row["Link"].split("/")[:5] if "https" in row["Link"] else [""])
        assert (line["reason"] == "bad_score") == (row["Score"] == "n/a")
        assert line["reason"] or Decimal(line["record_value"]) == Decimal(row["Score"])


def test_a_row_with_no_readable_date_is_shown_for_its_agent_on_any_day(planted):
    [slip] = [row for row in read_csv(planted / "sources/wbp/csat.csv") if row["Date"].endswith("02-30")]
    lines = listed(planted, "csat", "--day", "2026-03-03", "--agent", slip["Agent Email"])
    assert [line["reason"] for line in lines if not line["kpi_date"]] == ["bad_date"]


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        (("nps", "--day", "2026-03-03"), 1, "The metrics are: abandon_rate, aht,"),
        (("aht", "--day", "2026-03-03", "--topic", "Return Label"), 1, "The nearest: Return | Label"),
        (("aht", "--day", "2026-03-03", "--agent", "O'Neil"), 1, 'No agent is called "O\'Neil"'),
        (("aht", "--day", "2026-03-03", "--month", "2026-03"), 2, "Give one of"),
        (("aht", "--day", "2025-03-03"), 0, "none, since no row counts"),
    ],
)
def test_a_question_with_no_answer_says_why(planted, arguments, status, message):
    assert message in explain(planted, *arguments, status=status)

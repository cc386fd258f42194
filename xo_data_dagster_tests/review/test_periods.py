"""Every kind of metric over one small March, which is then closed."""

import re
from datetime import date
from decimal import Decimal

import pytest

from xo_data_dagster.decisions.close import close_month
from xo_data_dagster.landing.decisions import ReportedPeriod
from xo_data_dagster_tests.conftest import made_once
from xo_data_dagster_tests.homes import query, run_pipeline, tenant_of, xo_data_here
from xo_data_dagster_tests.vendors.small_home import calls, small_home, write

CALLS = "contact_id,queued_at,channel,queue,outcome,wait_time,agent,handle_time"
SHEETS = {name: {"file": f"{name}.csv"} for name in ("targets", "inbox_glossary", "qa", "csat", "adjustments")}
SHEETS["csat"]["scale"] = [
    {"min": 0, "max": 10, "satisfied": 8},
    {"min": 1, "max": 5, "satisfied": 4, "from": "2026-03-16"},
]
SHEETS["qa"]["auto_fail"] = {"column": "Failed", "values": ["Yes"]}
SETTINGS = {
    **calls(),
    "time_log": {"folder": "time"},
    "statuses": {"productive": ["Available"], "billable": ["Training"]},
    "service_levels": [{"channel": "Phone", "within": "20s", "short_abandon": "5s"}],
}
OVERALL = "channel = '(All)' and line_of_business = '(All)'"
MARCH = "--month", "2026-03"


def write_sources(root):
    write(
        root,
        "sources/roster.csv",
        "EID,Full Name,Email,Client,Agent ID,Team Lead",
        "E1,Agent One,one@xo.example,wbp,a1,Lead A",
        "E2,Agent Two,two@xo.example,wbp,a2,Lead A",
        "E3,Agent Three,three@xo.example,wbp,a3,Lead B",
    )
    write(
        root,
        "calls/march.csv",
        CALLS,
        "1,2026-03-02 10:00,Phone,Ours,answered,10,a1,600",
        "1,2026-03-02 10:00,Phone,Ours,answered,610,a2,300",
        "2,2026-03-02 10:30,Phone,Ours,answered,40,a1,1200",
        "3,2026-03-02 12:00,Phone,Ours,abandoned,3,,",
        "4,2026-03-03 12:00,Phone,Ours,abandoned,60,,",
        "5,2026-03-03 12:00,Phone,Theirs,abandoned,60,,",
        "6,2026-03-08 20:00,Email,Ours,answered,86400,a2,300",
        "7,2026-03-30 09:00,Phone,Ours,answered,10,a1,600",
        "8,2026-03-31 09:00,Phone,Ours,answered,15,a3,300",
        "9,2026-03-03 12:00,Email,Theirs,waiting,,,",
    )
    write(
        root,
        "time/march.csv",
        "agent,status,started_at,ended_at",
        "a1,Available,2026-03-02 10:00,2026-03-02 13:00",
        "a1,Training,2026-03-02 11:00,2026-03-02 12:00",
        "a2,Available,2026-03-04 09:00,2026-03-04 11:00",
    )
    write(
        root,
        "inbox_glossary.csv",
        "Inbox ID,Inbox Name,Line Of Business,Staffed By",
        "Ours,Ours,Sales,XO",
        "Theirs,Theirs,Sales,Client",
    )
    write(
        root,
        "targets.csv",
        "Metric,Target,Start Date,Channel",
        "aht,700,,",
        "aht,400,2026-03-30,",
        "service_level,80%,,",
        "abandon_rate,0.2,,",
        "speed_of_answer,20s,,Phone",
        "speed_of_answer,8 hours,,Email",
        "backlog,0,,",
        "occupancy,85%,,",
        "contacts_per_hour,0.5,,",
        "billable_hours,4 per month,,",
        "csat,9,,",
        "productive_hours,40,,",
        "occupancy,85,2026-03-02,",
        "occupancy,85%,,Phone",
        "service_level,80/120,2026-03-02,",
    )
    write(
        root,
        "qa.csv",
        "Date,Agent Email,Channel,Link,Score,Failed",
        "2026-03-02,one@xo.example,Phone,1,72,No",
        "2026-03-02,one@xo.example,Phone,2,0,Yes",
        "2026-03-30,one@xo.example,Phone,7,80,No",
    )
    write(
        root,
        "csat.csv",
        "Date,Agent Email,Channel,Interaction ID,Score",
        "2026-03-02,one@xo.example,Phone,1,9",
        "2026-03-30,one@xo.example,Phone,7,2",
    )
    write(
        root,
        "adjustments.csv",
        "Feed,Record,Action,Value,Reason,Approver,Approved On",
        "qa,1,rescore,95,Misheard,manager@xo.example,2026-04-01",
        "qa,7,reassign,three@xo.example,Wrong agent,manager@xo.example,2026-04-01",
    )


def build(root):
    small_home(root, **SETTINGS, sheets=SHEETS)
    write_sources(root)
    run_pipeline(root)
    close_month(tenant_of(root), date(2026, 3, 1))
    return root


@pytest.fixture(scope="module")
def root(shared_folder):
    return made_once(shared_folder / "periods", build)


def scorecard(root, columns, where=OVERALL, period="month", start="2026-03-01"):
    sql = (
        f"select metric, {columns} from gold.rpt_scorecard where period = '{period}' and period_start_date = '{start}'"
    )
    return {metric: tuple(map(plain, rest)) for metric, *rest in query(root, f"{sql} and {where}")}


def plain(value):
    return float(value) if isinstance(value, Decimal) else value


def explain(root, metric, *arguments, status=0):
    return xo_data_here(root, "explain", "--client", "wbp", "--metric", metric, *arguments, status=status).output


def test_each_kind_of_metric_has_its_figure_its_target_and_an_interval_only_if_it_is_a_mean(root):
    assert scorecard(root, "total, denominator, metric_value, target, meets_target, low_value is not null") == {
        "contacts": (5, None, 5, None, None, False),
        # Four work sessions are under 700, and two under 400.
        "aht": (3300, 6, 550, 600, True, True),
        "qa": (175, 3, 58.333333, None, None, True),
        "qa_internal": (175, 3, 58.333333, None, None, True),
        "auto_fail_rate": (1, 3, 0.333333, None, None, True),
        "satisfied": (1, 2, 0.5, None, None, True),
        "service_level": (3, 5, 0.6, 0.8, False, True),
        "abandon_rate": (1, 6, 0.166667, 0.2, True, True),
        "backlog": (0, None, 0, 0, True, False),
        "productive_hours": (14400, 3600, 4, None, None, False),
        "billable_hours": (18000, 3600, 5, 4, True, False),
        "occupancy": (1800, 14400, 0.125, 0.85, False, False),
        "contacts_per_hour": (2, 4, 0.5, 0.5, True, False),
    }


def test_a_wait_has_a_mean_by_channel_and_one_for_all_only_while_the_channels_are_alike(root):
    waits = "metric in ('first_response', 'speed_of_answer') and line_of_business = '(All)' and channel ="
    assert scorecard(root, "metric_value, target", f"{waits} 'Phone'") == {
        "first_response": (18.75, None),
        "speed_of_answer": (18.75, 20),
    }
    assert scorecard(root, "metric_value, target", f"{waits} 'Email'")["speed_of_answer"] == (86400, 28800)
    assert scorecard(root, "metric_value", period="week", start="2026-03-30")["first_response"] == (12.5,)
    pooled = "select count(*) from gold.rpt_topic_scorecard where period = 'month' and metric = 'first_response'"
    assert query(root, f"{pooled} and channel = '(All)'") == [(0,)] != query(root, pooled)


def test_a_week_has_its_last_days_backlog_and_is_not_judged_by_a_months_hours(root):
    first, second = (
        scorecard(root, "metric_value, previous_value, target", period="week", start=f"2026-03-0{day}") for day in "29"
    )
    assert (first["backlog"], second["backlog"]) == ((1, None, 0), (0, 1, 0))
    assert first["billable_hours"] == (5, None, None)
    assert first["productive_hours"] == (4, None, 40)


def test_a_week_before_a_change_of_scale_keeps_its_own_scale_and_target(root):
    week = scorecard(root, "metric_value, high_value, target", period="week", start="2026-03-02")
    assert week["csat"] == (9, 10, 9)


def test_a_target_that_could_mean_two_things_is_listed_with_why(root):
    listed = "select source_row, unreadable_values from gold.rpt_excluded_records where feed = 'targets' order by 1"
    assert query(root, listed) == [
        (14, "target is off the scale"),
        (15, "metric has no channel or line_of_business"),
        (16, "target is off the scale"),
    ]


def test_a_metric_with_no_topics_is_in_no_table_by_topic(root):
    columns = {name for name, *_ in query(root, "describe intermediate.int_topic_shares")}
    assert "aht__total" in columns
    assert not columns & {"service_level__total", "backlog__total", "occupancy__total"}


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        (("contacts", *MARCH), ["transferred 1", "Contacts: 5\n"]),
        (("contacts", *MARCH, "--agent", "E2"), ["Contacts: 2\n"]),
        (("service_level", *MARCH), ["not_xo_inbox 2", "short_abandon 1", "no_rule 1", "3 / 5 = 0.6 (60.0%)"]),
        (("speed_of_answer", *MARCH), ["Speed of answer: by channel", "Email: 86400 / 1", "Phone: 75 / 4 = 18.75"]),
        (("backlog", "--week", "2026-03-02"), ["calls/march.csv 8", "Backlog: 1 at the end of 2026-03-08"]),
        (("backlog", *MARCH), ["Backlog: 0 at the end of 2026-03-31"]),
        (("billable_hours", *MARCH, "--agent", "E1"), ["time/march.csv", "10800 / 3600 = 3 (3.0 h)"]),
        (("occupancy", *MARCH), ["no_productive_time 4", "1800 / 14400 = 0.125 (12.5%)"]),
        (("contacts_per_hour", *MARCH, "--agent", "E1"), ["2 / (7200 / 3600) = 1 "]),
        (("qa", *MARCH, "--agent", "E1"), ["rescored from 72 to 95", "manager@xo.example", "Misheard", "reassigned 1"]),
    ],
)
def test_explain_lists_the_rows_and_works_them_through_to_the_figure(root, arguments, expected):
    output = re.sub(" +", " ", explain(root, *arguments))
    assert [text for text in expected if text not in output] == [], output


def test_explain_refuses_a_figure_that_does_not_exist(root):
    assert "no figure by agent" in explain(root, "service_level", *MARCH, "--agent", "E1", status=1)


def test_closing_lands_the_scorecard_by_channel_and_line_and_the_teams_and_agents_with_their_verdicts(root):
    [closing] = tenant_of(root).decisions.of(ReportedPeriod)
    landed = {
        (row.subject_name, row.team_lead, row.channel, row.line_of_business, row.metric): tuple(map(plain, row[-5:]))
        for row in closing.figures
    }
    expected = {
        ("(All)", None, "Phone", "Sales", "service_level"): (3, 5, 0.6, 0.8, False),
        ("(All)", None, "(All)", "(All)", "contacts"): (5, None, 5, None, None),
        ("Lead A", "Lead A", "(All)", "(All)", "contacts"): (5, None, 5, None, None),
        ("Lead B", "Lead B", "(All)", "(All)", "contacts"): (1, None, 1, None, None),
        ("Agent One", "Lead A", "(All)", "(All)", "aht"): (2400, 3, 800, 600, False),
        ("Agent One", "Lead A", "(All)", "(All)", "occupancy"): (1800, 7200, 0.25, 0.85, False),
        ("Agent Two", "Lead A", "(All)", "(All)", "billable_hours"): (7200, 3600, 2, None, None),
    }
    assert {key: landed.get(key) for key in expected} == expected


def test_the_journal_gives_the_clients_figures_as_the_scorecard_does(root):
    figures = {metric: value for metric, (value,) in scorecard(root, "metric_value").items()}
    days = "--on", tenant_of(root).today, "--from", "2026-03-01", "--to", "2026-03-31"
    lines = xo_data_here(root, "reported", "--client", "wbp", *days, "--csv").stdout.splitlines()[1:]
    reported = {metric: float(figure) for _, metric, figure, *_ in (line.split(",") for line in lines) if figure}
    assert reported == figures | {"handle_time": 550}

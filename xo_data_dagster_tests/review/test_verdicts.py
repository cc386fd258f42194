"""What the head of the page says of targets and part weeks, from figures written by hand."""

from datetime import date, timedelta
from decimal import Decimal

import pytest

from xo_data_dagster.review.figures import Figures
from xo_data_dagster.review.findings import findings
from xo_data_dagster.review.findings.caveats import caveat
from xo_data_dagster.review.gold import ALL, Row
from xo_data_dagster.review.period import Period

WEEK = Period("week", date(2026, 3, 9))
PLAIN = {"unit": "number", "belongs_to": "work", "page_role": None, "shown_beside": None, "is_lower_better": False}
QUEUE = {"unit": "percent", "belongs_to": "queues"}
METRICS = {
    name: Row(**PLAIN | {"metric_name": title, "metric_kind": kind, "places": places, "record_noun": noun} | more)
    for name, title, kind, places, noun, more in [
        ("contacts", "Contacts", "count", 0, "contacts", {"page_role": "volume"}),
        ("aht", "AHT", "time", 0, "timed contacts", {"page_role": "work_time"}),
        ("qa", "QA", "score", 1, "evaluations", {}),
        ("qa_partner", "Partner QA", "score", 1, "evaluations", {"shown_beside": "qa"}),
        ("csat", "CSAT", "score", 2, "responses", {}),
        ("service_level", "Service level", "rate", 1, "contacts", QUEUE),
        ("abandon_rate", "Abandonment", "rate", 1, "contacts", QUEUE | {"is_lower_better": True}),
    ]
}


def figure(metric, value, target=None, channel=ALL, count=50, before=None):
    value, target, before = (number and Decimal(number) for number in (value, target, before))
    return Row(
        **{"metric": metric, "period_start_date": WEEK.first_day, "channel": channel, "line_of_business": ALL},
        **{"metric_value": value, "record_count": count, "target": target, "meets_target": target and value >= target},
        **{"previous_value": before, "value_change": before and value - before, "is_clear_change": before and True},
    )


def week(rows, targets=(), complete=(7, 7), is_for_client=False, **more):
    periods = {
        period.first_day: Row(complete_day_count=days) for period, days in zip(WEEK.latest(2), complete, strict=True)
    }
    set_for = [Row(metric=metric, channel=channel, line_of_business=None) for metric, channel in targets]
    return Figures("Simulated", WEEK, is_for_client, METRICS, periods, rows, set_for, **more)


def told(figures):
    return [(found.tone, found.headline, found.detail) for found in findings(figures)]


MET = figure("csat", "4.5", "4.2")


@pytest.mark.parametrize(
    ("rows", "targets", "expected"),
    [
        ([], [], [("good", "On target for CSAT")]),
        (
            [figure("qa", "92"), figure("qa_partner", "85", "90")],
            [("qa_partner", None)],
            [("bad", "Off target for partner QA")],
        ),
        ([figure("csat", "4.3", "4.4", "Chat")], [("csat", "Chat")], [("bad", "Off target for CSAT on Chat")]),
        (
            [figure("csat", "4.1", "4.2", "Chat")],
            [],
            [("mixed", "No miss overall, but some work is off target for CSAT on Chat")],
        ),
        ([], [("qa", None)], [("plain", "On target for CSAT"), ("mixed", "No verdict on QA")]),
    ],
)
def test_the_headline_is_green_only_when_every_target_is_measured_and_met(rows, targets, expected):
    assert [found[:2] for found in told(week([MET, *rows], [("csat", None), *targets]))] == expected


@pytest.mark.parametrize(
    ("value", "shown"), [("4.1968", "4.197 against 4.200"), ("4.199999", "4.199999 against 4.200000")]
)
def test_a_miss_shows_the_digit_that_differs(value, shown):
    [(_, _, detail)] = told(week([figure("csat", value, "4.2")], [("csat", None)]))
    assert detail == f"CSAT {shown}."


def test_the_client_gets_no_verdict_on_a_handful_of_records():
    rows, targets = [figure("qa", "80", "90", count=1)], [("qa", None)]
    assert told(week(rows, targets))[0][:2] == ("bad", "Off target for QA")
    assert told(week(rows, targets, is_for_client=True)) == [("mixed", "No verdict on QA", "QA: only 1 evaluation.")]


@pytest.mark.parametrize(
    ("complete", "changes", "notice"),
    [
        ((7, 7), ["\N{MINUS SIGN}900", "\N{MINUS SIGN}1.00"], None),
        ((7, 6), [None, "\N{MINUS SIGN}1.00"], "Averages are compared with the week before, and counts are not."),
        ((7, 0), [None, None], "No day of this week is complete"),
        ((2, 7), [None, None], "Nothing is compared with the week before."),
    ],
)
def test_a_part_week_is_compared_only_where_that_is_fair(complete, changes, notice):
    figures = week([figure("contacts", "100", before="1000"), figure("csat", "3.2", before="4.2")], complete=complete)
    assert [figures.change(metric) for metric in ("contacts", "csat")] == changes
    assert any("CSAT fell" in headline for _, headline, _ in told(figures)) == bool(changes[1])
    assert notice in caveat(figures) if notice else caveat(figures) is None


def test_a_queues_change_is_told_with_the_doubt_that_remains():
    rows = [figure("service_level", "0.44", before="0.64"), figure("abandon_rate", "0.05", before="0.12")]
    doubt = "Waits come in runs, so chance is not ruled out."
    assert told(week(rows)) == [
        ("bad", "Service level fell by 20.0 pts to 44.0%", f"It was 64.0% the week before. {doubt}"),
        ("good", "Abandonment fell by 7.0 pts to 5.0%", f"It was 12.0% the week before. {doubt}"),
    ]
    assert {found.section for found in findings(week(rows))} == {"queues"}
    assert told(week(rows, complete=(2, 7))) == []


def test_a_queues_change_within_chance_is_not_told_as_a_fall():
    row = Row(**vars(figure("service_level", "0.63", before="0.64")) | {"is_clear_change": False})
    assert [found[:2] for found in told(week([row]))] == [("plain", "No clear change in service level")]


def test_a_page_says_when_the_data_begins_in_the_middle_of_its_week():
    figures = week([MET], complete=(0, 5), first_data_day=WEEK.first_day + timedelta(days=2))
    assert (
        caveat(figures) == "Complete data begins on Wednesday 11 March. Data is complete for 5 of this week's 7 days."
    )

"""Every figure of a workbook is Gold's."""

from datetime import date, datetime
from zoneinfo import ZoneInfo

import duckdb
import pytest

from xo_data_dagster.decisions.close import close_month
from xo_data_dagster.review.gold import read_metrics
from xo_data_dagster.review.workbook.any_days import scorecard_sql
from xo_data_dagster.review.workbook.figures import read_earlier_changes
from xo_data_dagster.review.workbook.span import Span
from xo_data_dagster_tests.conftest import copy_home
from xo_data_dagster_tests.homes import query, tenant_of, xo_data_here
from xo_data_dagster_tests.review.workbook.reading import export, plain

MARCH, APRIL = ("--month", "2026-03"), ("--month", "2026-04")
PARTS = ("Numerator", "Denominator", "Figure", "Target", "Verdict")
TODAY = tuple(f"{part} today" for part in PARTS)
OVERALL = ("(All)", "(All)")
WHO = "case when subject_kind = 'agent' then subject_id end, subject_name"


def parts(state=""):
    value = f"{state}value" if state else "metric_value"
    verdict = f"case {state}meets_target when true then 'Meets' when false then 'Misses' end"
    return f"{state}total, {state}denominator, {value}, {state}target, {verdict}"


def assert_same(rows, root, sql):
    def in_order(found):
        return sorted(found, key=lambda row: [str(each) for each in row if not isinstance(each, float)])

    expected = [tuple(map(plain, row)) for row in query(root, sql)]
    assert expected
    # openpyxl reads a duration to the millisecond. Any other figure is whole.
    for row, gold in zip(in_order(rows), in_order(expected), strict=True):
        is_timed = {"AHT", "First response", "Speed of answer"}.intersection(row)
        margin = 0.001 if is_timed else 1e-9
        assert row == tuple(pytest.approx(each, abs=margin) if isinstance(each, float) else each for each in gold)


def by_metric(book, *headings):
    rows = book.rows("Scorecard", "Channel", "Line of business", "Metric", *headings)
    return {row[2]: row[3:] for row in rows if row[:2] == OVERALL}


@pytest.fixture(scope="module")
def closed(april, tmp_path_factory):
    return export(april, tmp_path_factory.mktemp("closed"), *MARCH)


def test_an_open_month_is_golds_scorecard_and_has_no_empty_sheet(built, tmp_path):
    book, root = export(built.root, tmp_path, *MARCH), built.root
    assert book.tabs.sheetnames == [
        *("Summary", "Scorecard", "Agents", "Teams", "People in detail", "Left out", "Rows left out", "Definitions")
    ]
    month = "gold.rpt_month_scorecard join gold.dim_metric using (metric) where month_start_date = '2026-03-01'"
    rows = book.rows("Scorecard", "Channel", "Line of business", "Metric", *PARTS)
    assert_same(
        rows, root, f"select channel, line_of_business, metric_name, {parts()} from {month} and subject_kind = 'client'"
    )
    rows = book.rows("People in detail", "EID", "Name", "Team lead", "Metric", *PARTS)
    assert_same(
        rows, root, f"select {WHO}, team_lead, metric_name, {parts()} from {month} and subject_kind <> 'client'"
    )
    for title, kind, key in (("Agents", "agent", "EID"), ("Teams", "team", "Team lead")):
        rows = [
            (row[key].value, heading, plain(cell.value), "misses" if cell.font.bold else "")
            for row in book.cells(title)
            for heading, cell in row.items()
            if heading not in ("EID", "Name", "Team lead") and cell.value is not None
        ]
        marked = "case when not meets_target then 'misses' else '' end"
        assert_same(
            rows,
            root,
            f"select subject_id, metric_name, metric_value, {marked} from {month} and subject_kind = '{kind}'",
        )
    left_out = (
        "gold.rpt_excluded_records where (not is_counted or unreadable_values is not null) "
        "and coalesce(month(kpi_date), 3) = 3"
    )
    rows = book.rows("Rows left out", "Source", "Reason", "File", "Row", "Record")
    listed = query(root, f"select feed, reason, source_file, source_row, record_id from {left_out}")
    assert sorted(map(repr, rows)) == sorted(repr(tuple(map(plain, row))) for row in listed)
    assert sum(map(sum, book.rows("Left out", "Rows on these days", "Rows with no day"))) == len(listed)

    assert book.facts["Status"].startswith("Open")
    assert book.facts["Written"] <= datetime.now(ZoneInfo("America/New_York")).replace(tzinfo=None)
    for told in (book.facts["Data"], book.notes("Scorecard"), book.told):
        assert "Not complete" in told and "to 31 Mar" in told


def test_a_closed_month_is_as_closed_with_today_beside_it(april, closed):
    assert closed.facts["Status"].startswith("Closed")
    figures = by_metric(closed, "Figure", "Target", "Verdict", "Target today", "Verdict today", "Since closing")
    assert figures["Service level"] == (0.6, 0.8, "Misses", 0.5, "Meets", "Changed")
    assert figures["AHT"] == (550, 600, "Meets", 600, "Meets", None)
    assert "Service level" in closed.facts["Targets"]
    both = f"metric_name, {parts('closed_')}, {parts('current_')}, nullif(value_difference, 0)"
    month = "gold.rpt_closed_scorecard join gold.dim_metric using (metric)"
    rows = closed.rows("Scorecard", "Channel", "Line of business", "Metric", *PARTS, *TODAY, "Difference")
    assert_same(rows, april, f"select channel, line_of_business, {both} from {month} where subject_kind = 'client'")
    rows = closed.rows("People in detail", "EID", "Name", "Metric", *PARTS, *TODAY, "Difference")
    assert_same(rows, april, f"select {WHO}, {both} from {month} where subject_kind <> 'client'")
    assert closed.rows("Teams", "Team lead", "Contacts", "Contacts today") == [("Lead A", 5, 3), ("Lead B", 1, 3)]
    assert "Earlier months" not in closed.tabs


def test_hours_are_as_closed_by_agent_and_as_they_are_today_by_day(closed):
    assert closed.rows("Hours", "EID", "Name", "Team lead", "Billable hours", "Billable hours today") == [
        (None, "Everyone", None, 5, 6),
        ("E1", "Agent One", "Lead A", 3, 3),
        ("E2", "Agent Two", "Lead A", 2, 3),
    ]
    days = closed.rows("Hours by day", "Day", "Billable hours", "Productive hours")
    assert [(day.date(), *hours) for day, *hours in days] == [(date(2026, 3, 2), 3, 2), (date(2026, 3, 4), 3, 3)]
    assert "does not freeze" in closed.notes("Hours by day")


def test_the_next_month_lists_what_changed_in_the_closed_one(april, tmp_path):
    book = export(april, tmp_path, *APRIL)
    assert "March 2026" in book.facts["Earlier months"]
    rows = book.rows("Earlier months", "EID", "Name", "Channel", "Line of business", "Metric", *PARTS, *TODAY)
    who = WHO.replace("subject_name", "replace(subject_name, '(All)', 'Everyone')")
    assert_same(
        rows,
        april,
        f"select {who}, channel, line_of_business, metric_name, {parts('closed_')}, {parts('current_')} "
        "from gold.rpt_closed_scorecard join gold.dim_metric using (metric) where has_changed",
    )


def test_a_month_that_an_earlier_release_closed_shows_what_that_kept(april, tmp_path):
    root = copy_home(april, tmp_path / "home")
    with duckdb.connect(root / "warehouse/WBP_DB.duckdb") as database:
        database.execute("delete from control.closed_figures")
    book = export(root, tmp_path, *MARCH)
    assert "earlier release" in book.facts["Status"]
    figures = by_metric(book, "Figure", "Verdict", "Figure today", "Verdict today")
    assert figures["Billable hours"] == (5, None, 6, "Meets")
    assert figures["AHT"] == (550, None, 550, "Meets")
    assert ("Lead B", None, 3) in book.rows("Teams", "Team lead", "Contacts", "Contacts today")
    tenant = tenant_of(root)
    later = read_earlier_changes(tenant, Span.of_month(date(2026, 4, 1)), read_metrics(tenant))
    assert ("billable_hours", 1) in [(each.metric.metric, each.difference) for each in later if each.is_overall]

    close_month(tenant, date(2026, 3, 1))
    assert (
        "closed after" in xo_data_here(root, "export", "--client", "wbp", *MARCH, "--out", book.path, status=1).output
    )


def test_a_contracts_month_follows_the_scorecards_rules(april, tmp_path):
    # From the 22nd there are calls of 600, 300, 400, 401 and 100 seconds, under the target of 400 from 30 March.
    book = export(april, tmp_path, "--from", "2026-03-22", "--to", "2026-04-21")
    assert by_metric(book, *PARTS)["AHT"] == (1801, 5, 360.2, 400, "Meets")
    assert book.rows("Agents", "EID", "Contacts") == [("E1", 2), ("E3", 1), ("00417", 2)]
    # Those days have one scale of survey and only calls, though March as a whole has neither.
    assert by_metric(book, "Figure")["CSAT"] == (2,)
    assert "Earlier months" in book.tabs


def test_a_target_per_month_judges_only_days_as_long_as_one(april):
    def target(first_day, last_day):
        sql = scorecard_sql(tenant_of(april), Span(first_day, last_day))
        return query(april, f"select target from ({sql}) where metric = 'billable_hours' and subject_kind = 'client'")

    assert target(date(2026, 2, 22), date(2026, 3, 21)) == [(4,)]
    assert target(date(2026, 3, 1), date(2026, 3, 10)) == [(None,)]


@pytest.mark.parametrize(
    ("first", "last", "kind"),
    [
        ("2025-12-22", "2026-01-21", "month"),
        ("2026-01-31", "2026-02-27", "month"),
        ("2026-02-28", "2026-03-30", "month"),
        ("2026-03-04", "2026-03-10", "week"),
        ("2026-03-22", "2026-04-22", None),
        ("2026-01-01", "2026-03-31", None),
    ],
)
def test_days_are_as_long_as_a_month_if_the_next_would_start_on_the_same_day(first, last, kind):
    assert Span(date.fromisoformat(first), date.fromisoformat(last)).as_long_as == kind


def test_the_sql_for_any_days_gives_a_calendar_month_what_gold_has(april):
    gold = query(april, "select * from gold.rpt_month_scorecard where month_start_date = '2026-03-01' order by all")
    sql = scorecard_sql(tenant_of(april), Span.of_month(date(2026, 3, 1)))
    assert query(april, f"select * from ({sql}) order by all") == gold != []


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ((), "either --month"),
        (("--from", "2026-03-01"), "both --from and --to"),
        ((*MARCH, "--to", "2026-03-09"), "either --month"),
        (("--from", "2026-03-09", "--to", "2026-03-01"), "Swap them"),
        (("--from", "2025-03-01", "--to", "2026-03-09"), "at most 366 days"),
        ((*MARCH, "--out", "march.csv"), "must end in .xlsx"),
        ((*MARCH, "--include", "Invoice"), "goes with --for-client"),
    ],
)
def test_options_that_make_no_sense_are_refused(tmp_path, options, said):
    assert said in xo_data_here(tmp_path, "export", "--client", "wbp", *options, status=2).output


def test_a_month_with_no_figure_writes_nothing(april, tmp_path):
    ran = xo_data_here(april, "export", "--client", "wbp", "--month", "2025-03", "--out", tmp_path / "a.xlsx", status=1)
    assert "no figure for March 2025" in ran.output
    assert not list(tmp_path.iterdir())

"""The page in a real browser, with the network off."""

import re
import shlex
from decimal import Decimal

import pytest

from xo_data_dagster_tests.homes import read_csv, xo_data_here
from xo_data_dagster_tests.review.browsing import assert_shows, cells, estimate, numbers, opened, scaled
from xo_data_dagster_tests.review.weeks import MARKUP, OVERALL, SLOW_AGENT, SLOW_WEEK, SURGING_TOPIC, rows, view

pytestmark = pytest.mark.xdist_group("review")
MONTHS = "select * from gold.rpt_scorecard where period = 'month' and period_start_date = '2026-03-01'"
IN_WEEK = f"kpi_date between '{SLOW_WEEK}' and date '{SLOW_WEEK}' + 6"


@pytest.fixture(scope="module")
def written(planted, tmp_path_factory):
    path = tmp_path_factory.mktemp("page") / "review.html"
    xo_data_here(planted, "review", "--client", "wbp", "--week", "2026-03-26", "--out", path)
    return path


@pytest.fixture(scope="module")
def read_page(browser, written):
    """For the tests that change nothing on it."""
    with opened(browser, written) as page:
        yield page


@pytest.fixture
def page(browser, written):
    with opened(browser, written) as page:
        yield page


def test_every_figure_in_the_scorecard_is_its_gold_views(planted, read_page):
    gold = {(row.channel, row.line_of_business, row.metric): row for row in view(planted, "rpt_scorecard", SLOW_WEEK)}
    for cell in cells(read_page, "#scorecard td[data-metric]"):
        row = gold[cell["channel"], cell["line"], cell["metric"]]
        assert_shows(cell["text"], *estimate(row), *scaled(row, "target"))
        assert ("Misses" in cell["text"]) == (row.meets_target is False)
    totals = {row.metric: row for row in view(planted, "rpt_scorecard", SLOW_WEEK, OVERALL)}
    for metric in ("aht", "qa", "csat", "fcr"):
        text = " ".join(read_page.locator(f".tile[data-metric={metric}] > p:not(.beside)").all_text_contents())
        columns = ("metric_value", "target", "value_change", "previous_value", "low_value", "high_value")
        assert_shows(text, *scaled(totals[metric], *columns), totals[metric].record_count)
    for cell in cells(read_page, "#scorecard .beside"):
        assert_shows(cell["text"], *scaled(totals[cell["metric"]], "metric_value", "low_value", "high_value", "target"))
    assert_shows(read_page.text_content("#contacts"), totals["contacts"].record_count)


def test_every_figure_of_a_topic_or_agent_is_its_gold_views(planted, read_page):
    topics = {
        (row.topic_level, row.topic_id, row.channel, row.inbox_id, row.metric): row
        for row in view(planted, "rpt_topic_scorecard", SLOW_WEEK, "metric in ('contacts', 'aht', 'qa', 'csat', 'fcr')")
    }
    for cell in cells(read_page, "#topics td.hours"):
        row = topics[cell["level"], cell["topic"], cell["channel"], cell["inbox"], "aht"]
        assert_shows(cell["text"], row.work_hours)
    for cell in cells(read_page, "#topics td[data-metric]"):
        row = topics.pop((cell["level"], cell["topic"], cell["channel"], cell["inbox"], cell["metric"]))
        assert_shows(cell["text"], *estimate(row))
    assert topics == {}

    people = {
        (row.subject_kind, row.subject_id, row.metric): row for row in view(planted, "rpt_fair_comparison", SLOW_WEEK)
    }
    for cell in cells(read_page, "#people td[data-sort]:not([data-metric=contacts])"):
        row = people[cell["kind"], cell["subject"], cell["metric"]]
        assert_shows(
            cell["text"], *estimate(row), *([] if row.verdict == "too_few" else scaled(row, "gap", "expected_value"))
        )
        assert ("Worse" in cell["text"]) == (row.verdict == "worse")


def test_every_part_of_a_change_is_its_gold_views(planted, read_page):
    parts = view(planted, "rpt_change_by_topic", SLOW_WEEK)
    for cell in cells(read_page, "#why tbody tr"):
        [row] = [part for part in parts if (part.metric, part.topic_id) == (cell["metric"], cell["topic"])]
        effects = scaled(row, "previous_value", "metric_value", "mix_effect", "within_effect", "total_effect")
        assert_shows(cell["text"].replace(row.topic_name, ""), 100 * row.previous_share, 100 * row.share, *effects)
    for cell in cells(read_page, "#why [data-part]"):
        effects = [scaled(part, f"{cell['part']}_effect")[0] for part in parts if part.metric == cell["metric"]]
        assert_shows(cell["text"], sum(effects))


def test_topics_sort_and_filter(planted, page):
    names = page.locator("#topics tbody tr:visible th")
    assert names.first.text_content() == SURGING_TOPIC
    for is_descending in (True, False):
        page.locator("#topics").get_by_role("button", name="AHT").click()
        shown = page.locator("#topics tr:visible [data-metric=aht] b").all_text_contents()
        seconds = [int(re.sub("[^0-9]", "", text)) for text in shown]
        assert len(seconds) == 16
        assert seconds == sorted(seconds, reverse=is_descending)
    page.select_option("#topics [data-filter=channel]", label="Chat")
    page.select_option("#topics [data-filter=inbox]", label="Billing")
    worked = f"week_start_date = '{SLOW_WEEK}' and channel = 'Chat' and inbox_name = 'Billing'"
    expected = rows(planted, f"select distinct topic_name from gold.rpt_topic_shares_daily where {worked}")
    assert sorted(names.all_text_contents()) == sorted(row.topic_name for row in expected)
    page.select_option("#topics [data-filter=level]", label="Parent topics")
    page.fill("#topics [data-search]", "BILL")
    assert names.all_text_contents() == ["Billing"]
    page.fill("#topics [data-search]", "no such thing")
    assert page.get_by_text("No topic matches.").is_visible()


def test_a_client_with_no_service_level_hours_or_form_has_no_frame_for_them(read_page):
    assert read_page.locator("#hours, #quality, #failures, [data-metric=service_level], .questions").count() == 0
    assert {cell["metric"] for cell in cells(read_page, ".picture")} == {"abandon_rate"}


def test_a_topic_named_script_is_shown_as_text(read_page):
    assert MARKUP in read_page.locator("#topics tbody tr:visible th").all_text_contents()
    assert read_page.locator("script").count() == 1


def test_an_agents_topics_and_channels_add_up_to_their_figure_and_to_what_it_predicts(planted, read_page):
    people = view(planted, "rpt_fair_comparison", SLOW_WEEK, "subject_kind = 'agent'")
    parts = cells(read_page, ".detail td[data-metric]")
    for row in (row for row in people if row.metric in ("aht", "qa", "csat", "fcr")):
        for split in ("topic", "channel"):
            key = (row.subject_id, row.metric, split)
            shown = [numbers(part["text"]) for part in parts if (part["subject"], part["metric"], part["split"]) == key]
            count = sum(n for *_, n in shown)
            means = [sum(part[at] * part[-1] for part in shown) / count for at in (0, 2)]
            assert count == pytest.approx(row.record_count, abs=len(shown) * Decimal("0.05"))
            assert means == pytest.approx(scaled(row, "metric_value", "expected_value"), rel=Decimal("0.01"))
    worked = f"select eid, sum(contact_count) as count from gold.agg_agent_daily where {IN_WEEK} group by eid"
    shown = {
        cell["subject"]: numbers(cell["text"])[0]
        for cell in cells(read_page, "#people td[data-sort][data-metric=contacts]")
    }
    assert shown == {row.eid: row.count for row in rows(planted, worked) if row.count}


def test_the_records_under_a_figure_add_up_to_it_and_its_command_lists_them_all(planted, read_page):
    people = view(planted, "rpt_fair_comparison", SLOW_WEEK, "subject_kind = 'agent'")
    listed = cells(read_page, ".records .score")
    rests = {(cell["subject"], cell["records"]): numbers(cell["text"]) for cell in cells(read_page, ".records .rest")}
    for row in (row for row in people if row.metric in ("aht", "qa", "csat")):
        key = (row.subject_id, row.metric)
        values = [numbers(cell["text"])[0] for cell in listed if (cell["subject"], cell["records"]) == key]
        if key in rests:
            assert row.metric == "aht"
            assert values == sorted(values, reverse=True)
            values += [values[-1]] * int(rests[key][1] - 1)
        assert len(values) == row.record_count
        assert sum(values) / len(values) == pytest.approx(row.metric_value, abs=1 if key in rests else Decimal("1e-6"))

    longest = read_page.locator(f"[data-subject={SLOW_AGENT}] [data-records=aht]")
    program, *arguments = shlex.split(longest.locator("code").text_content())
    explained = xo_data_here(planted, *arguments).stdout
    [gold] = [row for row in people if (row.subject_id, row.metric) == (SLOW_AGENT, "aht")]
    assert program == "xo-data"
    assert f"/ {gold.record_count} = {gold.metric_value.normalize()} " in explained
    assert longest.locator("a").first.get_attribute("href") in explained


def test_an_agent_opens_and_a_table_sorts_by_keyboard(page):
    agent = page.locator(f"[data-subject={SLOW_AGENT}]")
    assert not agent.locator(".detail").is_visible()
    agent.locator("summary").press("Enter")
    page.locator(".agents").get_by_role("button", name="AHT").press("Space")
    assert page.locator(".agents > tbody").first.get_attribute("data-subject") == SLOW_AGENT
    assert "Most to gain. AHT in" in agent.locator(".detail").inner_text()


def test_a_search_goes_by_whole_words_and_ignores_accents(browser, written, tmp_path):
    text = written.read_text("utf-8")
    for old, new in {"Lead 1": "Ana Pérez", "Lead 2": "Juliana Pérez", "Agent 003": "José Ørsted"}.items():
        text = text.replace(old, new)
    (tmp_path / "page.html").write_text(text, "utf-8")
    with opened(browser, tmp_path / "page.html") as page:
        found = page.locator(".agents > tbody:visible > tr > th")
        everyone = found.all_inner_texts()
        for sought, name in [("Ana Pérez", "· Ana"), ("ana per", "· Ana"), ("jose", "José"), ("orsted", "José")]:
            page.fill("#people [data-search]", sought)
            assert found.all_inner_texts() == [agent for agent in everyone if name in agent]
            assert 0 < found.count() < len(everyone)


def test_a_phone_shows_every_figure_of_an_agent_without_scrolling_sideways(page):
    page.set_viewport_size({"width": 390, "height": 800})
    page.click(f"[data-subject={SLOW_AGENT}] summary")
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    edges = page.eval_on_selector_all(".stack td", "cells => cells.map(cell => cell.getBoundingClientRect().right)")
    assert 195 < max(edges) <= 390


def test_in_print_a_heading_is_text_which_repeats_on_each_page(page):
    page.emulate_media(media="print")
    drawn = page.eval_on_selector_all("th button", "buttons => buttons.map(button => button.getClientRects().length)")
    assert set(drawn) == {0}
    assert "AHT" in page.inner_text("#topics thead")


def test_the_fix_list_gives_the_sheet_and_row_of_each_unreadable_score_and_bad_link(planted, read_page):
    sheet = dict(enumerate(read_csv(planted / "sources/wbp/qa.csv"), start=2))
    listed = cells(read_page, "#fixes [data-file='sources/wbp/qa.csv'] tbody tr")
    for detail, is_at_fault in {
        'score is "n/a"': lambda row: row["Score"] == "n/a",
        "names no conversation": lambda row: row["Score"] != "n/a" and not row["Link"].startswith("https"),
    }.items():
        expected = [number for number, row in sheet.items() if is_at_fault(row) and row["Date"] != "2026-02-30"]
        assert [int(row["label"]) for row in listed if detail in row["text"]] == expected[::-1]


def test_the_clients_form_holds_no_person_and_no_fix_list_even_hidden(planted, written):
    path = xo_data_here(planted, "review", "--client", "wbp", "--week", str(SLOW_WEEK), "--for-client").stdout.strip()
    assert path == str(planted / "reviews/wbp/2026-03-23-client.html")
    theirs, ours = (planted / path).read_text(encoding="utf-8"), written.read_text(encoding="utf-8")
    assert SURGING_TOPIC in theirs
    for private in ("Agent 005", "WBP-005", "Lead 1", "qa.csv", "What to fix"):
        assert private in ours
        assert private not in theirs
    people = rows(planted, "select * from gold.dim_agent")
    assert [value for person in people for value in vars(person).values() if value and value in theirs] == []
    assert "/customer/" in ours
    assert "/customer/" not in theirs
    assert " · n " in ours
    assert " · n " not in theirs


def test_a_months_page_is_filed_under_its_name_and_has_the_months_figures(planted, browser):
    ran = xo_data_here(planted, "review", "--client", "wbp", "--month", "2026-03", "--for-client")
    path = planted / "reviews/wbp/2026-03-client.html"
    assert ran.stdout.strip() == str(path)
    assert "Complete data begins on Monday 2 March. Data is complete for 27 of this month's 31 days" in ran.stderr
    gold = {(row.channel, row.line_of_business, row.metric): row for row in rows(planted, MONTHS)}
    with opened(browser, path) as page:
        assert "Written " in page.inner_text("header")
        for cell in cells(page, "#scorecard td[data-metric]"):
            row = gold[cell["channel"], cell["line"], cell["metric"]]
            counted = [] if row.low_value is None else [row.record_count]
            assert_shows(cell["text"], *scaled(row, "metric_value"), *counted, *scaled(row, "target"))
            assert ("Misses" in cell["text"]) == (row.meets_target is False and row.record_count >= 10)
    for wrong in (["--month", "March"], ["--month", "--week", "2026-03-02"]):
        xo_data_here(planted, "review", "--client", "wbp", *wrong, status=2)


def test_an_empty_week_says_so_and_one_that_has_not_begun_is_refused(planted):
    ran = xo_data_here(planted, "review", "--client", "wbp", "--week", "2026-04-08")
    assert "No work is recorded for 6 to 12 April 2026" in ran.stderr
    assert "No work is recorded" in (planted / "reviews/wbp/2026-04-06.html").read_text(encoding="utf-8")
    assert "no week of" in xo_data_here(planted, "review", "--client", "wbp", "--week", "2999-01-01", status=1).stderr

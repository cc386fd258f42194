"""Each team's page and an agent's own: their figures, whom they name, and where they are filed."""

import re
import shutil
from datetime import date
from decimal import Decimal
from types import SimpleNamespace

import pytest

from xo_data_dagster.errors import XoDataError
from xo_data_dagster.review.teams.audience import FILE_PATTERN, Audience, named
from xo_data_dagster.review.teams.writing import file_team_pages, teams_folder
from xo_data_dagster.run.filed_pages import remove_customers
from xo_data_dagster_tests.homes import ONLY_READ, query, tenant_of, xo_data_here
from xo_data_dagster_tests.review import contract
from xo_data_dagster_tests.review.browsing import assert_shows, cells, numbers, opened
from xo_data_dagster_tests.review.contract import MOVER, NAMESAKES, NEW_LEAD

pytestmark = pytest.mark.xdist_group("review")
SUNDAY = date(2026, 3, 15)
FIRST_DAYS = {"day": "2026-03-15", "week": "2026-03-09", "month": "2026-03-01"}
FIRST, NAMESAKE = "Lead 1 <lead1@xo.example>", "Lead 1 <other@xo.example>"
# Whose days each team has, by the roster that contract.py writes.
MOVED = f"(eid = '{MOVER}' and kpi_date >= '2026-03-12')"
TEAMS = {
    FIRST: f"cast(right(eid, 3) as int) % 2 = 1 and eid <> '{NAMESAKES}'",
    NAMESAKE: f"eid = '{NAMESAKES}'",
    "Lead 2": f"cast(right(eid, 3) as int) % 2 = 0 and not {MOVED}",
    NEW_LEAD: MOVED,
}
# From the wide table, in the page's units.
FIGURES = {
    "aht": "sum(avg_aht * timed_contact_count) / sum(timed_contact_count)",
    "qa": "sum(total_qa_score) / sum(qa_count)",
    "csat": "sum(total_csat) / sum(csat_count)",
    "fcr": "100 * sum(fcr_count) / nullif(sum(fcr_eligible_count), 0)",
}


@pytest.fixture(scope="module")
def root(contracted, tmp_path_factory):
    """With a page already there for a team that is gone, and a file of the user's own."""
    ignored = shutil.ignore_patterns("gladly", "reviews")
    root = shutil.copytree(contracted[0], tmp_path_factory.mktemp("teams") / "home", ignore=ignored)
    teams_folder(tenant_of(root)).mkdir(parents=True)
    for name in (Audience("team", "Lead 9", "Lead 9", []).file_name, "index.html"):
        (teams_folder(tenant_of(root)) / name).write_text("old")
    ONLY_READ.add(root)
    return root


@pytest.fixture(scope="module")
def paths(root):
    return file_team_pages(tenant_of(root), SUNDAY)


@pytest.fixture(scope="module")
def texts(paths):
    return {team: path.read_text("utf-8") for team, path in paths.items()}


@pytest.fixture(scope="module")
def page(browser, paths, texts):
    with opened(browser, paths[FIRST]) as page:
        yield page


def shown_figures(page, period):
    within = f'[data-period="{period}"]'
    selector = f":is({within} [data-row] > tr:first-child, tr{within}) > [data-metric]"
    return {(cell.get("subject"), cell["metric"]): cell["text"] for cell in cells(page, selector)}


@pytest.mark.parametrize("team", [FIRST, "Lead 2"])
def test_every_figure_is_golds_for_the_teams_own_days(browser, root, paths, team):
    with opened(browser, paths[team]) as page:
        for period, first_day in FIRST_DAYS.items():
            days = f"kpi_date between '{first_day}' and '{SUNDAY}' and {TEAMS[team]}"
            columns = ", ".join(FIGURES.values())
            sql = f"select eid, {columns} from gold.agg_agent_daily where {days} group by rollup (eid)"
            expected = {
                (eid, metric): Decimal(f"{value:.6f}")
                for eid, *values in query(root, sql)
                for metric, value in zip(FIGURES, values, strict=True)
                if value is not None
            }
            shown = {key: text for key, text in shown_figures(page, period).items() if key[1] in FIGURES}
            assert set(shown) == set(expected)
            for key, value in expected.items():
                assert_shows(shown[key].split()[0], value)


def test_to_a_months_last_day_the_figures_targets_and_verdicts_are_the_months(root):
    columns = "metric, record_count, metric_value, target, meets_target"
    ours = f"""select if(eid = '(All)', team, eid), {columns} from intermediate.int_figures_to_date
        where period = 'month' and as_of_date = '2026-03-31'
            and (team = '(All)' or (eid = '(All)' and team in ('Lead 2', '{NEW_LEAD}')))"""
    golds = f"""select subject_id, {columns} from gold.rpt_month_scorecard
        where month_start_date = '2026-03-01' and subject_kind <> 'client' and subject_id <> 'Lead 1'
            and metric_value is not null"""
    found = set(query(root, ours))
    assert found == set(query(root, golds))
    assert {row[-1] for row in found} == {True, False, None}


def test_an_agent_opens_by_keyboard_on_records_that_add_up_to_their_figure(page):
    row = page.locator('#week [data-subject="WBP-001"]')
    assert not row.locator(".detail").is_visible()
    row.locator("summary").press("Enter")
    assert row.locator(".detail").is_visible()
    for metric in ("qa", "csat"):
        scores = [numbers(text)[0] for text in row.locator(f'[data-records="{metric}"] .score').all_text_contents()]
        figure, count, *_ = numbers(shown_figures(page, "week")["WBP-001", metric])
        assert count == len(scores)
        assert abs(sum(scores) / count - figure) <= Decimal("0.1" if metric == "qa" else "0.005")
    page.set_viewport_size({"width": 390, "height": 800})
    assert page.evaluate("document.documentElement.scrollWidth") == 390


def test_the_weeks_low_surveys_and_auto_fails_are_listed_with_auto_fails_first(root, page):
    days = f"kpi_date between '{FIRST_DAYS['week']}' and '{SUNDAY}' and {TEAMS[FIRST]}"
    fails = query(root, f"select eid, 'qa' from gold.fct_qa_internal where is_auto_fail and {days}")
    surveys = query(root, f"select eid, 'csat' from gold.fct_csat where csat_score < 4 and {days}")
    listed = [(row["subject"], row["record"]) for row in cells(page, "#setbacks tr")]
    assert listed[: len(fails)] == fails != []
    assert sorted(listed[len(fails) :]) == sorted(surveys) != []


def assert_holds_only(root, text, condition):
    """Of every agent, and every link to a survey's or an evaluation's customer."""
    people = "select distinct eid, agent_full_name, agent_email, agent_id from gold.agg_agent_daily where "
    own = set(query(root, people + condition))
    assert all(name in text for _, name, *_ in own)
    others = set(query(root, people + "true")) - own
    assert not [word for person in others for word in person if word.lower() in text.lower()]
    records = f"""select distinct customer_id from gold.rpt_metric_records
        where metric in ('qa', 'csat', 'aht') and is_counted and {condition}"""
    linked = set(re.findall(r"/customer/([\w-]+)", text))
    assert set() < linked <= {customer for (customer,) in query(root, records)}
    assert contract.APPROVER not in text


def test_no_page_holds_a_byte_of_another_teams_people(root, texts):
    assert set(texts) == set(TEAMS)
    for team, text in texts.items():
        assert_holds_only(root, text, TEAMS[team])
        assert set(re.findall(r"Lead \d", text)) == {team[:6]}
    assert "other@" not in texts[FIRST]
    assert contract.GOSSIP in texts["Lead 2"]
    assert "I preferred [a colleague]" in texts[FIRST]
    assert "(Other 1)" in texts[FIRST]
    # An evaluation went from the one to the other. Its reason is left out, and those of the rest are not.
    assert "was moved to another agent" in texts[FIRST]
    assert "was moved here from another agent" in texts[NAMESAKE]
    assert ("Upheld" in texts[FIRST], "Upheld" in texts[NAMESAKE]) == (True, False)
    assert "In this team 9 Mar to 11 Mar" in texts["Lead 2"]
    assert "In this team 12 Mar to 15 Mar" in texts[NEW_LEAD]


def test_an_agents_page_has_their_days_under_every_lead_and_nobody_else(root, tmp_path):
    out = tmp_path / "own.html"
    xo_data_here(root, "review", "--client", "wbp", "--agent", "agent 002", "--week", "2026-03-10", "--out", out)
    text = out.read_text("utf-8")
    assert_holds_only(root, text, f"eid = '{MOVER}'")
    [(count,)] = query(root, f"select count(*) from gold.fct_csat where eid = '{MOVER}' and kpi_date <= '{SUNDAY}'")
    assert f"<small>{count} responses</small>" in text
    assert "Sunday 15 March 2026" in text


def test_a_command_under_a_month_to_date_stops_where_the_page_does(root, tmp_path):
    out = tmp_path / "own.html"
    xo_data_here(root, "review", "--client", "wbp", "--agent", "WBP-001", "--week", "2026-03-02", "--out", out)
    [command] = re.findall("<code>xo-data (explain [^<]*--metric csat --month[^<]*)", out.read_text("utf-8"))
    [(count,)] = query(root, "select count(*) from gold.fct_csat where eid = 'WBP-001' and kpi_date <= '2026-03-08'")
    assert f"Counted: {count}\n" in xo_data_here(root, *command.split()).stdout
    assert "is not a folder" in xo_data_here(root, "review", "--all-clients", "--out", out / "x", status=1).output


def test_a_shared_name_is_refused_with_the_choices(root):
    ran = xo_data_here(root, "review", "--client", "wbp", "--team", "Lead 1", "--week", "2026-03-10", status=1)
    assert f'"{FIRST}", "{NAMESAKE}"' in ran.output


def test_a_team_that_is_gone_loses_its_page_and_an_erasure_reaches_the_rest(root, paths, texts):
    tenant = tenant_of(root)
    assert set(teams_folder(tenant).iterdir()) == {*paths.values(), teams_folder(tenant) / "index.html"}
    assert "never came" in texts[FIRST]
    remove_customers(tenant)
    # With nothing new, they are not written again.
    assert file_team_pages(tenant, SUNDAY) == paths
    for path in paths.values():
        assert not re.search("/customer/|never came|preferred", path.read_text("utf-8"))
    for team, path in paths.items():
        path.write_text(texts[team], "utf-8")


def test_names_that_differ_by_accent_or_case_have_their_own_files_and_are_never_guessed(tmp_path):
    names = ["José", "Jose", "JOSE", "Jose\u0301", "../../x", "CON", "李", "王", "a" * 300, "Zoë  Ng"]
    teams = [Audience("team", name, name, [SimpleNamespace(team_lead=name, team_lead_email=None)]) for name in names]
    for team in teams:
        (tmp_path / team.file_name).touch()
        assert re.fullmatch("[a-z0-9-]+[.]html", team.file_name)
        assert named(teams, "team", team.key, SUNDAY) is team
    assert len(list(tmp_path.glob(FILE_PATTERN))) == len(names)
    assert named(teams, "team", "zoe ng", SUNDAY) is teams[-1]
    with pytest.raises(XoDataError, match="more than one"):
        named(teams, "team", "jose", SUNDAY)
    with pytest.raises(XoDataError, match='no team "Zoe"'):
        named(teams, "team", "Zoe", SUNDAY)


def test_a_viewer_sees_their_teams_days_and_an_agent_their_own(root):
    viewers = {"lead1": FIRST, "other": NAMESAKE, "lead2": "Lead 2", "lead7": NEW_LEAD}
    conditions = {viewer: TEAMS[team] for viewer, team in viewers.items()} | {"agent002.wbp": f"eid = '{MOVER}'"}
    days = "select eid, kpi_date from gold.agg_agent_daily"
    for viewer, condition in conditions.items():
        seen = f"{days} join gold.rpt_viewer_access using (eid, kpi_date) where viewer_email = '{viewer}@xo.example'"
        assert query(root, f"{seen} order by all") == query(root, f"{days} where {condition} order by all") != []

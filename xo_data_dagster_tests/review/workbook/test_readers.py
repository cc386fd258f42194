"""What each reader's workbook holds: people, users' text and users' own worksheets."""

from dataclasses import replace
from datetime import date
from decimal import Decimal

import duckdb
import pytest

from xo_data_dagster.errors import XoDataError
from xo_data_dagster.review.findings import findings
from xo_data_dagster.review.gold import ALL, Row
from xo_data_dagster.review.labels import People
from xo_data_dagster.review.period import Period
from xo_data_dagster.review.reading import read_figures
from xo_data_dagster.review.relabelling import relabelled
from xo_data_dagster.review.workbook.own import own_sheet
from xo_data_dagster.review.workbook.people import require_absent
from xo_data_dagster.review.workbook.span import Span
from xo_data_dagster.run.custom.worksheets import Worksheet, worksheets
from xo_data_dagster_tests.conftest import copy_home
from xo_data_dagster_tests.custom.billing import BY_HAND
from xo_data_dagster_tests.homes import tenant_of, xo_data_here
from xo_data_dagster_tests.review.workbook.conftest import FORMULA
from xo_data_dagster_tests.review.workbook.reading import export, plain

# An agent, her EID and lead, a file, a channel, a score, a stranger, a reason, an approver and an action.
TYPED = ("quill", "00417", "lead b", "yolanda", "wilhelmina", "victor", "zelda", "ursula", "tobias", "@xo.example")
MARCH = Span.of_month(date(2026, 3, 1))


@pytest.fixture(scope="module")
def ours(april, tmp_path_factory):
    return export(april, tmp_path_factory.mktemp("ours"), "--month", "2026-04")


def test_the_clients_workbook_names_nobody_in_any_of_its_bytes(april, ours, tmp_path):
    people = (*TYPED, "agent one", "agent two", "lead a", ">e2<")
    assert [name for name in people if name not in ours.text] == []
    for month in ("2026-03", "2026-04"):
        theirs = export(april, tmp_path, "--month", month, "--for-client")
        assert [name for name in (*people, "xavier", "misheard", ".csv") if name in theirs.text] == []
    columns = ("Metric", "Numerator", "Denominator", "Figure", "Target")
    assert sorted(theirs.rows("Scorecard", *columns), key=repr) == sorted(ours.rows("Scorecard", *columns), key=repr)
    assert theirs.rows("Adjustments", "Action", "Score before", "Score after") == [("rescore", 60, 70)]
    assert "ZOE QUILL's desk" in theirs.told
    # April has four contacts.
    assert ("AHT", "Misses") in ours.rows("Scorecard", "Metric", "Verdict")
    assert {said for name, said in theirs.rows("Scorecard", "Metric", "Verdict") if name == "AHT"} == {
        "Too few to judge"
    }
    assert "AHT" in ours.facts["Targets"] and "AHT" not in theirs.facts["Targets"]


def test_the_clients_page_hides_the_same_labels_and_says_which(april, tmp_path):
    path = tmp_path / "page.html"
    ran = xo_data_here(april, "review", "--client", "wbp", "--month", "2026-04", "--for-client", "--out", path)
    page = path.read_text(encoding="utf-8").lower()
    assert [name for name in TYPED if name in page] == []
    assert [label for label in ("(other 1)", "delivery", "sales", "on sms") if label not in page] == []
    for hidden in ("ZOE QUILL's desk", "Ask Lead B", "Zoe Quill | Refund", "WILHELMINA", "MAIL FOR ZOE QUILL"):
        assert f"{hidden!r} may name a person" in ran.stderr


def test_a_hidden_label_keeps_its_figures_and_its_target(april):
    tenant = tenant_of(april)
    ours, people = read_figures(tenant, Period("month", date(2026, 4, 1)), False), People.of(tenant)
    question = Row(question="Asked Agent One?", answer_count=10, passed_count=5, pass_rate=Decimal("0.5"))
    ours = replace(ours, questions={ALL: [question]})
    theirs = relabelled(ours, people)
    assert list(map(len, theirs.scopes.values())) == list(map(len, ours.scopes.values()))
    expected, told = (" ".join(found.headline + found.detail for found in findings(each)) for each in (ours, theirs))
    for text, label in people.stand_ins.items():
        expected = expected.replace(text, label)
    assert told == expected and "Agent One" not in told


def test_a_person_is_found_however_the_roster_or_the_settings_have_them(april, tmp_path):
    root = copy_home(april, tmp_path / "home")
    with duckdb.connect(root / "warehouse/WBP_DB.duckdb") as database:
        database.execute("""
            insert into intermediate.int_roster_rows (eid, agent_full_name, agent_id, exclusion_reason)
            values ('E7', 'Pat O''Brien', 'pob1; pob2', 'bad_date'), ('E8', 'Chat', null, null);
            insert into intermediate.int_channel_spellings values ('HOTLINE', 'Zoe Quill direct', true);
        """)
    people = People.of(tenant_of(root))
    named = ("Pat O'Brien", "Pat OBrien's desk", "Queue of pob2", "Quill, Zoe", "ZoeQuill")
    assert [text for text in named if people.label(text) == text] == []
    assert people.channel("Zoe Quill direct").startswith("(Other")
    assert [people.channel("Chat"), people.label("Tier 00417"), people.label("Quills")] == [
        "Chat",
        "Tier 00417",
        "Quills",
    ]


def test_an_id_is_hidden_with_its_name(april):
    tenant = tenant_of(april)
    topics = [Row(topic_id=f"topic:{name}", topic_name=name) for name in ("00417", "refund")]
    ours = replace(read_figures(tenant, Period("month", date(2026, 4, 1)), False), topics=topics, changes=())
    assert [row.topic_id for row in relabelled(ours, People.of(tenant)).topics] == ["(Other 1)", "topic:refund"]


def test_what_users_typed_stays_text(ours):
    applied, pending = ours.cells("Adjustments")
    assert (applied["Reason"].value, applied["Reason"].data_type) == (FORMULA, "s")
    assert (applied["EID after"].value, applied["Approved on"].is_date) == ("00417", True)
    assert pending["State"].value != "applied"
    assert "<f>" not in ours.text


def test_a_miss_shows_the_digit_in_which_it_differs(ours):
    [row] = [
        row for row in ours.cells("People in detail") if (row["EID"].value, row["Metric"].value) == ("00417", "AHT")
    ]
    assert (plain(row["Figure"].value), row["Verdict"].value) == (400.5, "Misses")
    assert row["Figure"].number_format == row["Target"].number_format == "[h]:mm:ss.0"


def test_a_model_is_a_worksheet_and_reaches_the_client_only_by_name(billed, tmp_path):
    invoice = [tuple(map(plain, row[1:])) for row in BY_HAND]
    columns, march = ("item", "description", "quantity", "unit_price", "amount"), ("--month", "2026-03")
    assert export(billed, tmp_path, *march).rows("Invoice", *columns) == invoice
    theirs = export(billed, tmp_path, *march, "--for-client")
    assert "invoice" not in theirs.text and '"Invoice" is left out' in theirs.told
    assert export(billed, tmp_path, *march, "--for-client", "--include", "Invoice").rows("Invoice", *columns) == invoice
    mistyped = ("export", "--client", "wbp", *march, "--for-client", "--include", "Bill", "--out", theirs.path)
    assert "Its worksheets: Invoice" in xo_data_here(billed, *mistyped, status=1).output


def test_a_models_rows_are_the_months_and_say_when_gold_has_moved_on(billed, tmp_path):
    assert [model.is_stale for model in worksheets(tenant_of(billed))] == [False]
    tenant = tenant_of(root := copy_home(billed, tmp_path / "home"))
    # As when a run is stopped between Gold and the models.
    with duckdb.connect(root / "warehouse/WBP_DB.duckdb") as database:
        database.execute("update control.build set built_at = built_at + interval 1 hour")
    [model] = worksheets(tenant)
    other = own_sheet(tenant, Span.of_month(date(2026, 4, 1)), model)
    assert not other.rows and "older rows" in other.notes[-1]
    whole = own_sheet(tenant, Span(date(2026, 3, 22), date(2026, 4, 21)), model)
    assert len(whole.rows) == len(BY_HAND) and "All of its rows" in whole.notes[0]


def test_a_model_that_names_a_person_is_refused_for_the_client(april):
    tenant = tenant_of(april)
    people = People.of(tenant)
    for column in ("'Bonus for zoe  quill' as item", "'00417' as who", "417 as agent_eid", "'a@b.example' as x"):
        with pytest.raises(XoDataError, match="names a person"):
            require_absent(people, own_sheet(tenant, MARCH, Worksheet("Pay", f"(select {column})", False)))


def test_a_model_that_outgrows_a_worksheet_is_refused(april):
    with pytest.raises(XoDataError, match='"Big" would have 1,048,577 rows'):
        own_sheet(tenant_of(april), MARCH, Worksheet("Big", "range(1048577)", False))

"""What erasing a log's customer takes from the sheets, and what it leaves."""

import duckdb
import pytest
from click.testing import CliRunner

from xo_data_dagster.cli.erase import erase as erase_command
from xo_data_dagster.decisions.erase import plan_erasure
from xo_data_dagster.run.dbt.project import code_version
from xo_data_dagster.run.erasure import finish_erasures
from xo_data_dagster_tests.homes import tenant_of
from xo_data_dagster_tests.vendors.small_home import calls, land, small_home, stored, write

LOG = "contact_id,queued_at,conversation_id,customer_id"
SHEETS = {"csat": {"file": "csat.csv"}}
PHONE = "+15550001111"


def erase(root, customer, **options):
    tenant = tenant_of(root)
    plan = plan_erasure(tenant, customer, **options)
    tenant.decisions.add(plan.erasure)
    finish_erasures(tenant)
    return plan


def land_calls(root, *rows, log="calls", file="export.csv"):
    """Each is a contact, a ticket and a customer."""
    write(root, f"{log}/{file}", LOG, *(f"{call},2026-03-02 10:00,{ticket},{who}" for call, ticket, who in rows))
    land(root, log)


def land_answers(root, *rows):
    """Each is an agent, a link and a comment."""
    answers = (f"2026-03-02,{agent}@xo.example,Phone,{link},5,{comment}" for agent, link, comment in rows)
    write(root, "csat.csv", "Date,Agent Email,Channel,Interaction ID,Score,Comment", *answers)
    return land(root, "csat")


def comments(root):
    return [cells[5] for cells in stored(root, "csat") if not cells[5].startswith("erased-")]


def publish(root, *scored_rows):
    """As much of a built database as erasure reads."""
    path = tenant_of(root).warehouse.path("wbp")
    path.parent.mkdir(exist_ok=True)
    with duckdb.connect(path) as database:
        database.execute(
            f"create schema control; create table control.build as select '{code_version()}' as code_version; "
            "create schema intermediate; "
            "create table intermediate.int_scored_rows (link text, agent_email text, found_conversation_id text)"
        )
        database.executemany("insert into intermediate.int_scored_rows values (?, ?, ?)", scored_rows)


@pytest.fixture
def two_tickets(tmp_path):
    small_home(tmp_path, contact_logs={"calls": {"folder": "calls"}, "chats": {"folder": "chats"}}, sheets=SHEETS)
    land_calls(tmp_path, (1, 8, "c1"), (2, 9, "c1"))
    land_calls(tmp_path, (1, 8, "c2"), log="chats")
    land_answers(tmp_path, ("One", 8, "call"), ("two", 8, "chat"), ("three", 8, "either"), ("two", 9, "only theirs"))
    return tmp_path


def test_a_link_that_two_logs_share_is_erased_only_where_gold_gives_it_to_the_customer(two_tickets):
    found = {"one": "calls:8", "two": "chats:8", "three": None}
    publish(two_tickets, *(("8", f"{agent}@xo.example", ticket) for agent, ticket in found.items()))
    plan = erase(two_tickets, "calls:c1")
    assert [(row.file, row.row) for row in plan.doubtful_rows] == [("csat.csv", 4)]
    assert comments(two_tickets) == ["chat", "either"]
    assert land(two_tickets, "csat") == []

    erase(two_tickets, "calls:c1", with_doubtful=True)
    assert comments(two_tickets) == ["chat"]


def test_without_gold_the_rows_of_a_shared_link_are_named_before_the_question_and_left(two_tickets):
    arguments = ["--client", "wbp", "--customer", "calls:c1"]
    shown = CliRunner().invoke(erase_command, arguments, input="n\n", env={"XO_DATA_HOME": str(two_tickets)}).output
    listed = [line.split()[:2] for line in shown.partition("Erase?")[0].splitlines() if "@" in line]
    assert listed == [["csat.csv", row] for row in "234"]
    erase(two_tickets, "calls:c1")
    assert comments(two_tickets) == ["call", "chat", "either"]


def test_a_call_with_no_ticket_or_a_page_of_that_number_costs_another_ticket_nothing(tmp_path):
    small_home(tmp_path, **calls(), sheets=SHEETS)
    land_calls(tmp_path, (5, "", "c1"), (6, 5, "c2"), (7, 2, "c1"))
    land_answers(tmp_path, ("one", 5, "ticket"), ("one", "https://x.example/tickets/40?page=2", "page"))
    publish(tmp_path, ("5", "one@xo.example", "calls:5"))
    assert erase(tmp_path, "c1").doubtful_rows == []
    assert comments(tmp_path) == ["ticket", "page"]


@pytest.mark.parametrize(
    ("customer", "encoded", "longer"),
    [(PHONE, "%2B15550001111", f"{PHONE}2"), ("Ann@x.example", "ann%40x.example", "jo.ann@x.example")],
)
def test_a_long_id_is_found_in_links_and_comments_but_not_inside_a_longer_one(tmp_path, customer, encoded, longer):
    small_home(tmp_path, **calls(), sheets=SHEETS)
    land_calls(tmp_path, (1, 8, customer))
    answers = [
        ("one", f"https://x.example/users/{customer}", "theirs"),
        ("one", f"https://x.example/?user={encoded}&tab=2", "theirs"),
        ("one", "", f"Reach me at {customer}."),
        ("one", f"https://x.example/users/{longer}", "another's"),
    ]
    land_answers(tmp_path, *answers)
    erase(tmp_path, customer)
    land_answers(tmp_path, *answers, ("two", customer, "later"))
    links = [cells[3] for cells in stored(tmp_path, "csat")]
    assert comments(tmp_path) == ["another's"]
    assert ["erased-" in link for link in links] == [True, True, False, False, True]
    assert links[0] == f"https://x.example/users/{stored(tmp_path)[0][3]}"


@pytest.mark.parametrize("customer", ["123", "20260302", "Unavailable", "1000000001", "one@xo.example"])
def test_a_short_id_a_word_a_tickets_number_or_an_agents_address_takes_nothing_from_a_sheet(tmp_path, customer):
    small_home(tmp_path, **calls(), sheets=SHEETS)
    land_calls(tmp_path, (1, 8, customer), (2, "1000000001", "c2"))
    land_answers(tmp_path, ("one", "/users/123", "Unavailable on 20260302"), ("one", "1000000001", "another's"))
    assert erase(tmp_path, f"calls:{customer}").rows_by_feed == {"calls": 1}


@pytest.mark.parametrize("again", [PHONE, f"calls:{PHONE}"])
def test_erasing_again_reaches_the_answers_to_their_later_calls(tmp_path, again):
    small_home(tmp_path, **calls(), sheets=SHEETS)
    land_calls(tmp_path, (1, 8, PHONE))
    erase(tmp_path, PHONE)
    land_calls(tmp_path, (2, 9, PHONE), (3, 10, "c2"), file="later.csv")
    land_answers(tmp_path, ("one", 9, "theirs"), ("one", 10, "another's"))
    before = stored(tmp_path)
    assert erase(tmp_path, again).rows_by_feed == {"csat": 1}
    assert (comments(tmp_path), stored(tmp_path)) == (["another's"], before)
    assert land(tmp_path, "csat") == []

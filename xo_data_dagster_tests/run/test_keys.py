"""One small home in which ids, agents and versions go wrong in many ways at once, built once."""

import os
import re

import pytest

from xo_data_dagster.vendors.gladly.feeds import REPORTS
from xo_data_dagster_tests.conftest import made_once
from xo_data_dagster_tests.homes import query, run_pipeline, tables, write_csv
from xo_data_dagster_tests.vendors.small_home import land

DAY, NOON = "2026-03-03", "2026-03-03T12:00:00Z"
CLIENT = """
name: Acme
timezone: UTC
start_date: 2026-03-02
gladly: {folder: gladly}
contact_logs: {calls: {folder: calls}}
sheets: {qa: {file: qa.csv}, qa_partner: {file: partner.csv}, csat: {file: csat.csv}}
"""
RIVAL = "{name: 'Acme, Rival', timezone: UTC, start_date: 2026-03-02, sheets: {qa: {file: rival.csv}}}"
ROSTER = """EID,Full Name,Email,Client,Agent ID,Other Emails,Team Lead,Status
E1,Ana Uno,ana@xo.example,rival; acme,a1; a2,Ana <uno@shop.example>,Lead 1,Active
E2,Bo Dos,mailto:bo@xo.example,acme,N/A,,Lead 1,Active
TBD,Cy Tres,cy@xo.example,acme,c1,,Lead 1,Active
TBD,Di Cuatro,di@xo.example,acme,d1,,Lead 1,Active
E5,Agent 5,agent5@xo.example,acme,e1,,Lead 1,Active
E5,Agent 5,agent5@xo.example,acme,e1,,Lead 2,Active
E3,Agent 3,agent3@xo.example,"Acme, Rival",g1,,Lead 1,Active
E4,Agent 4,agent4@xo.example,A.C.M.E.,h1,,Lead 1,Active
E6,Agent 6,agent6@xo.example,acme,f1,,Lead 1,Applicant
To be assigned,Agent 7,agent7@xo.example,acme,i1,,Lead 1,Active
To be assigned,Agent 8,agent8@xo.example,acme,j1,,Lead 1,Active
"""
SHARING = "given to several people at once: Agent 7; Agent 8"
DUPLICATES = "from gold.rpt_fix_list where fault = 'duplicate'"
FORMS_OF_ANA = [
    "Ana Uno <ana@xo.example>",
    "Uno, Ana (ANA@xo.example)",
    "[ana@xo.example]",
    "'ana@xo.example'",
    "mailto:ana@xo.example?subject=QA",
    "ana@xo.example.",
    "ana@xo.example;",
    "uno@shop.example",
]


def session(contact, agent="a1", seconds=100, **cells):
    times = {"contact_session_created_at": NOON, "contact_session_ended_at": NOON}
    return {"contact_session_id": contact, "agent_id": agent, "work_session_handle_time_sec": seconds} | times | cells


def conversation(id_, times_closed=1, is_success="true"):
    closed = {"Created At": NOON, "Last Closed At": NOON, "Initiator Agent ID - Last Closed": "a1"}
    return {"Conversation ID": id_, "Times Closed": times_closed, "Is FCR Success": is_success} | closed


def event(kind, **ids):
    return {"Timestamp": NOON, "Event Type": kind} | {f"{name.title()} ID".replace("_", " "): ids[name] for name in ids}


def call(contact, seconds):
    return {"contact_id": contact, "queued_at": NOON, "agent": "E1", "handle_time": seconds}


def scores(agents, link):
    return [{"Date": DAY, "Agent Email": agent, "Channel": "Chat", link: "", "Score": 5} for agent in agents]


FILES = {
    "gladly/work_sessions/first.csv": [
        session("k1", seconds=900),
        session("k2", "a2", customer_id="#REF!", inbox_id="N/A"),
        session("#NAME?", seconds=200),
        session("#NAME?", seconds=300),
        session("k3", "5.2E+11", 200),
        session("k3", "5.2E+11", 300),
        session("k4", "c1"),
        session("k5", seconds=10),
    ],
    "gladly/work_sessions/second.csv": [session("k1", seconds=90), session("k5", seconds=20)],
    "gladly/work_sessions/third.csv": [session("k6"), session("k7"), session("k7", "e1")],
    "gladly/conversations/first.csv": [conversation("v1", 2), conversation("#N/A"), conversation("#N/A", 2)],
    "gladly/conversations/second.csv": [conversation("v1", 1, "false")],
    "gladly/conversation_timestamps/first.csv": [
        event("CONVERSATION/TOPIC_ADDED", conversation="v1", topic="t1", customer="#NAME?"),
        event("CONVERSATION/TOPIC_ADDED", conversation="v1", topic="#NAME?"),
        event("CUSTOMER/MERGED", customer="#NAME?", merged_customer="u1"),
    ],
    "gladly/contact_timestamps/first.csv": [event("CONTACT/STARTED", contact="k1", initiator="TBD")],
    "calls/first.csv": [call(1, 900), call(2, 60), call("#Error", 30)],
    "calls/second.csv": [call(1, 90), call(2, 60) | {"agent": "E1 "}],
    "calls/third.csv": [call(3, 60), call(4, 60)],
    "qa.csv": [
        row | {"Score": 90} for row in scores([*FORMS_OF_ANA, "bo@xo.example", "ana@xo.exmaple", "#N/A"], "Link")
    ],
    "partner.csv": [row | {"Score": 90} for row in scores(["bo@xo.example"] * 8 + ["own@shop.example"] * 2, "Link")],
    "csat.csv": scores(["ana@xo.example"] * 30 + ["x17@shop.example", "x18@shop.example"] * 30, "Interaction ID"),
}
# As first saved. Later, call 4 names its agent in another way, call 5 leaves the file, and k7 is transferred.
SAVED_EARLIER = {
    "gladly/work_sessions/third.csv": [session("k6", "e1"), session("k7", "e1")],
    "calls/third.csv": [call(3, 60) | {"agent": "E5"}, call(4, 60) | {"agent": "a1"}, call(5, 60)],
}


def save(root, files):
    headers = {feed.name: [column.header for column in feed.columns] for feed in REPORTS}
    for at, (name, rows) in enumerate(files.items()):
        path = root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        write_csv(path, rows, headers.get(path.parent.name))
        os.utime(path, (1_700_000_000 + at,) * 2)


def build(root):
    (root / "clients").mkdir(parents=True)
    (root / "platform.yaml").write_text("roster: {file: roster.csv, where: {Status: [Active]}}")
    (root / "clients/acme.yaml").write_text(CLIENT)
    (root / "clients/rival.yaml").write_text(RIVAL)
    (root / "roster.csv").write_text(ROSTER)
    save(root, SAVED_EARLIER)
    for feed in ("work_sessions", "calls"):
        land(root, feed, "acme")
    save(root, FILES)
    checks = run_pipeline(root, "acme").build.checks
    return root, {check.name: check for check in checks if not check.passed}


@pytest.fixture(scope="module")
def mangled(shared_folder, isolated_environment):
    return made_once(shared_folder / "keys", build)


@pytest.fixture
def warned(mangled):
    return mangled[1]


@pytest.fixture
def ask(mangled):
    return lambda sql, code="acme": set(query(mangled[0], sql, code))


def test_a_row_whose_key_is_no_id_is_listed_and_warned_of_and_is_no_version_of_another(ask, warned):
    listed = "select feed, source_row, unreadable_values from gold.rpt_excluded_records where reason = 'unreadable'"
    assert ask(f"{listed} and not is_counted") == {
        *(("work_sessions", row, 'contact_session_id is "#NAME?"') for row in (4, 5)),
        *(("work_sessions", row, 'agent_id is "5.2E+11"') for row in (6, 7)),
        *(("conversations", row, 'conversation_id is "#N/A"') for row in (3, 4)),
        ("conversation_timestamps", 3, 'topic_id is "#NAME?"'),
        ("conversation_timestamps", 4, 'customer_id is "#NAME?"'),
        *(("roster", row, 'eid is "TBD"') for row in (4, 5)),
        *(("roster", row, f'eid "To be assigned" is {SHARING}') for row in (11, 12)),
        ("calls", 4, 'contact_id is "#Error"'),
    }
    assert any(SHARING in case["fault"] for case in warned["unreadable_values"].worst_cases)
    assert {"roster", "work_sessions"} <= {case["feed"] for case in warned["unreadable_values"].worst_cases}
    assert ask("select row_count from gold.rpt_reconciliation where step = 'remainder'") == {(0,)}
    assert ask("select eid from gold.dim_agent") == {("E1",), ("E2",), ("E5",)}


def test_any_other_id_that_is_none_reads_as_blank_and_is_reported(ask):
    assert ask("select eid, customer_id, inbox_id from gold.fct_work_sessions where contact_id = 'k2'") == {
        ("E1", None, None)
    }
    assert ask(
        "select feed, unreadable_values from gold.rpt_excluded_records where is_counted and reason = 'unreadable'"
    ) == {
        ("work_sessions", 'customer_id is "#REF!"; inbox_id is "N/A"'),
        ("conversation_timestamps", 'customer_id is "#NAME?"'),
        ("contact_timestamps", 'initiator_id is "TBD"'),
        ("roster", 'agent_id is "N/A"'),
    }


def test_an_email_finds_its_agent_however_it_is_wrapped_and_whatever_their_account_is(ask):
    assert ask("select eid, count(*) from gold.fct_qa_internal group by eid") == {("E1", len(FORMS_OF_ANA)), ("E2", 1)}


def test_a_mistyped_email_and_a_largely_unmatched_sheet_are_named_but_the_clients_own_agents_are_not(ask, warned):
    assert "ana@xo.exmaple, like ana@xo.example" in warned["agents_missing_from_roster"].summary
    assert "`csat: x17@shop.example (30)`, `csat: x18@shop.example (30)`." in warned["largely_unmatched_feeds"].summary
    assert not any("own@" in str(check) for check in warned.values())
    assert ask(
        "select feed, fault_detail, count(*) from gold.rpt_fix_list where fault = 'unknown_agent' group by all"
    ) == {
        ("qa", "ana@xo.exmaple is not on the roster, which has ana@xo.example", 1),
        ("qa", 'agent_email is "#N/A"', 1),
        ("csat", "x17@shop.example is not on the roster for that day", 30),
        ("csat", "x18@shop.example is not on the roster for that day", 30),
    }
    # Account c1's call is held up by the roster's placeholder, and is told there.
    assert ask("select source_row, row_count from gold.rpt_fix_list where agent = 'Cy Tres'") == {(4, 1)}


def test_one_person_under_two_leads_from_the_same_start_is_named(warned):
    assert "`E5 is under Lead 1 (row 6); Lead 2 (row 7)`" in warned["conflicting_roster_rows"].summary


def test_the_fix_list_names_both_files_where_a_later_version_loses_with_other_figures(ask):
    listed = ask(f"select source_file, source_row, fault_detail {DUPLICATES} and not is_counted")
    folders = ("gladly/work_sessions", "gladly/conversations", "calls")
    assert {(file, row) for file, row, _ in listed} == {(f"{folder}/second.csv", 2) for folder in folders}
    assert all(file in detail and file.replace("second", "first") in detail for file, _, detail in listed)


def test_the_fix_list_names_work_that_still_counts_though_its_file_now_gives_it_to_another_agent(ask):
    listed = dict(ask(f"select source_file || ' ' || source_row, fault_detail {DUPLICATES} and is_counted"))
    assert set(listed) == {"gladly/work_sessions/third.csv 2", "calls/third.csv 2"}
    told = "k6 still counts for e1, though the file now has it under a1 only.*withdraw batch 1 of work_sessions"
    assert re.search(told, listed["gladly/work_sessions/third.csv 2"])


def test_a_row_may_name_several_clients_and_a_mistyped_one_is_named_without_any_other(mangled, ask, warned):
    assert ask("select eid from gold.dim_agent where eid in ('E1', 'E3', 'E4')") == {("E1",)}
    assert "`A.C.M.E., first in row 9`" in warned["mistyped_roster_clients"].summary
    assert ask("select source_row from gold.rpt_fix_list where fault_detail like '%A.C.M.E.%'") == {(9,)}
    for schema in ("control", "intermediate", "gold"):
        assert not re.search("rival|agent[34]", str(tables(mangled[0], schema, "acme", without=())), re.IGNORECASE)


def test_a_filtered_row_is_not_on_todays_roster(ask):
    assert ask("select max(eid) from gold.dim_roster where eid like 'E_'", "core") == {("E5",)}

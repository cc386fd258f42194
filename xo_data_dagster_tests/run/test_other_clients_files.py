"""Files that were saved in the wrong client's folder."""

import pytest

from xo_data_dagster.decisions.accept import accept, find_held
from xo_data_dagster.errors import HeldBackError
from xo_data_dagster.readers import checksums
from xo_data_dagster.run.extract.one_feed import rehearse
from xo_data_dagster.vendors.gladly.feeds import CONVERSATION_TIMESTAMPS, CONVERSATIONS
from xo_data_dagster_tests.homes import tenant_of, write_csv
from xo_data_dagster_tests.vendors.small_home import ROSTER, calls, land, small_home, write

MORE_PEOPLE = [
    "E8,Agent Eight,eight@xo.example,another,a8",
    "E1,Agent One,one@xo.example,another,b1",
    "E7,,,,a7",
    "E6,,,wbp,N/A",
    "E5,Agent Five,five@xo.example,wbp; another,a5",
]


@pytest.fixture
def root(tmp_path):
    small_home(tmp_path, **calls(), gladly={"folder": "gladly"})
    write(tmp_path, "sources/roster.csv", ROSTER.strip(), *MORE_PEOPLE)
    return tmp_path


def write_calls(root, name, *agents):
    rows = (f"{name}-{at},2026-03-02 10:00,{agent},Support {name[0]}" for at, agent in enumerate(agents))
    write(root, f"calls/{name}.csv", "contact_id,queued_at,agent,queue", *rows)


def write_report(root, feed, name, agent, *conversations):
    cells = {"Created At": "2026-03-02T10:00:00Z", "Timestamp": "2026-03-02T10:00:00Z", "Status": "OPEN"}
    cells |= {"Initiator Agent ID - Last Closed": agent, "Initiator Type": "AUTOMATION", "Event Type": "TOPIC/ADDED"}
    row = {column.header: cells.get(column.header, "") for column in feed.columns}
    (root / "gladly" / feed.name).mkdir(parents=True, exist_ok=True)
    write_csv(root / "gladly" / feed.name / f"{name}.csv", [row | {"Conversation ID": each} for each in conversations])


def held(attempt):
    """Why, by the file's name."""
    try:
        attempt()
    except HeldBackError as error:
        return {why.partition(".csv")[0].rpartition("/")[2]: why for why in error.holds.values()}
    return {}


def test_a_file_is_held_when_all_its_rostered_agents_are_another_clients_and_a_rehearsal_agrees(root):
    theirs = {
        "account": ["a9"],
        "and_own": ["store", "A9", "N/A"],
        "alias": ["Nine <nine@xo.example>"],
        "again": ["b1"],
        "after_a_move": ["one@xo.example", "nine@xo.example", "eight@xo.example"],
        "and_shared": ["a5", "a9"],
    }
    ours = {"also": ["a9", "a1", "x", "y"], "at_both": ["one@xo.example"], "a_new_hire": ["n1"], "a_blank": ["a7"]}
    ours |= {"a_shared_team": ["a5", "one@xo.example", "n2"], "a_helper": ["a5", "a9", "a2"]}
    for name, agents in (theirs | ours | {"weekend": ["x", "y", "z"]}).items():
        write_calls(root, name, *agents)
    tenant = tenant_of(root)
    before_any_run = held(lambda: rehearse(tenant, tenant.feed("calls"), None))
    land(root, "roster", "core")
    holds = held(lambda: land(root))
    assert set(holds) == set(before_any_run) == set(held(lambda: land(root))) == set(theirs)
    assert all("works for another client" in why and "nine" not in why.lower() for why in holds.values())


@pytest.mark.parametrize("agents", [["a9"], ["x", "y", "z"]])
def test_accepting_one_held_file_releases_no_other_then_or_later(root, agents):
    land(root, "roster", "core")
    for name in ("first", "further"):
        write_calls(root, name, *agents)
    tenant = tenant_of(root)
    accept(tenant, tenant.feed("calls"), find_held(tenant, tenant.feed("calls"), "first"))
    assert set(held(lambda: land(root))) == {"further"}
    assert len(tenant.landing(tenant.feed("calls")).manifests()) == 1


def test_events_with_no_agent_are_held_with_the_other_clients_conversations_that_they_are_about(root):
    land(root, "roster", "core")
    write_report(root, CONVERSATIONS, "ours", "a1", "c1")
    write_report(root, CONVERSATIONS, "theirs", "a9", "c8", "c9")
    for name, conversations in {"theirs": ["c7", "c9"], "mixed": ["c1", "c9"], "unrelated": ["c5"]}.items():
        write_report(root, CONVERSATION_TIMESTAMPS, name, "", *conversations)
    [why] = held(lambda: land(root, "conversation_timestamps")).values()
    assert "timestamps/theirs.csv: it shares records with gladly/conversations/theirs.csv" in why
    tenant = tenant_of(root)
    accept(tenant, CONVERSATIONS, find_held(tenant, CONVERSATIONS, "theirs"))
    assert set(held(lambda: land(root, "conversation_timestamps"))) == {"theirs"}


def test_the_search_for_another_clients_records_opens_no_old_file(root, monkeypatch):
    monkeypatch.setattr(checksums, "SETTLED_AFTER_NS", 0)
    monkeypatch.setattr(checksums, "_trusted_device", lambda folder: folder.stat().st_dev)
    land(root, "roster", "core")
    write_report(root, CONVERSATIONS, "old", "a1", "c1")
    land(root, "conversations")
    opened, checksum = [], checksums.checksum
    monkeypatch.setattr(checksums, "checksum", lambda path, name: opened.append(path.stem) or checksum(path, name))
    write_report(root, CONVERSATION_TIMESTAMPS, "new", "", "c1")
    land(root, "conversation_timestamps")
    assert opened == ["new"]

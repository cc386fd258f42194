"""However cells, columns and settings are mangled, no row stops counting unseen."""

import os
from random import Random

import pytest
from ruamel.yaml import YAML

from xo_data_dagster_tests.homes import attempt, query, read_csv, write_csv

SEEDS = range(3 * int(os.environ.get("XO_DATA_TEST_SEEDS", "1")))
CELLS = ["", "N/A", "TBD", "#NAME?", "#REF!", "5.2E+11", "0", "-1", "999", "########", "see notes", "2026-02-30"]
SHEETS = {"qa": "fct_qa_internal", "qa_partner": "fct_qa_partner", "csat": "fct_csat"}
COLUMNS = {
    "roster.csv": ["EID", "Email", "Client", "Agent ID", "Start Date", "End Date"],
    "wbp/qa.csv": ["Date", "Agent Email", "Link", "Score"],
    "wbp/qa_partner.csv": ["Date", "Agent Email", "Link", "Score"],
    "wbp/csat.csv": ["Date", "Agent Email", "Interaction ID", "Score"],
    "wbp/gladly/work_sessions/2026-03-04.csv": ["contact_session_id", "agent_id", "contact_session_ended_at"],
}
SETTINGS = [
    {"name": "Warby Parker Inc."},
    {"timezone": "Asia/Manila"},
    {"start_date": "2026-03-06"},
    {"sheets": {"qa": {"scale": {"max": 90}}}},
    {"sheets": {"csat": {"scale": {"min": 2, "max": 5, "satisfied": 4}}}},
    {"sheets": {"qa": {"skip_rows": 2}}},
    {"sheets": {"csat": {"where": {"Channel": ["Email", "Chat"]}}}},
    {"sheets": {"qa": {"columns": {"score": "Auditor"}}}},
    {"sheets": {"qa_partner": {"values": {"score": {"100": ""}}}}},
    {"gladly": {"columns": {"work_sessions": {"agent_id": "inbox_id", "inbox_id": "agent_id"}}}},
]


def mangle_cells(root, dice):
    """A few, or a whole column. No row moves, so a sheet's row is known by its number."""
    name = dice.choice(list(COLUMNS))
    path, column = root / "sources" / name, dice.choice(COLUMNS[name])
    rows = read_csv(path)
    cell = dice.choice([*CELLS, rows[0][column], rows[0][column][:-1], f"{rows[0][column]}x"])
    for row in dice.sample(rows, min(len(rows), dice.choice([1, 1, 2, 3, 3, 20, len(rows)]))):
        row[column] = cell
    write_csv(path, rows)
    return name, column, cell


def mangle_settings(root, dice):
    def merged(settings, change):
        nested = {key: merged(settings.get(key, {}), value) for key, value in change.items() if isinstance(value, dict)}
        return {**settings, **change, **nested}

    path, change = root / "clients/wbp.yaml", dice.choice(SETTINGS)
    YAML().dump(merged(YAML(typ="safe").load(path), change), path)
    return change


def counted(root):
    rows = {("work_sessions", id_) for (id_,) in query(root, "select contact_id from gold.fct_contacts")}
    for feed, fact in SHEETS.items():
        rows |= {(feed, row) for (row,) in query(root, f"select source_row from gold.{fact}")}
    return rows


def by_row(rows):
    return {(feed, row if feed in SHEETS else id_) for feed, row, id_ in rows}


@pytest.mark.parametrize("seed", SEEDS)
def test_a_row_that_stops_counting_is_listed_and_warned_of_and_many_are_held_back(home, seed):
    dice, before = Random(seed), counted(home)
    mangled = [mangle(home, dice) for mangle in dice.choices([mangle_cells, mangle_settings], [6, 1], k=4)]
    print(mangled)

    attempt(home, "core")
    outcome = attempt(home)

    assert all("held back" in error for error in outcome.errors)
    assert outcome.is_published or outcome.errors
    stopped = before - counted(home)
    if not stopped:
        return
    listed = "select feed, source_row, record_id from gold.rpt_excluded_records where not is_counted"
    assert stopped <= by_row(query(home, listed))
    warned = {check.name: check for check in outcome.build.checks if not check.passed}
    assert "lost_records" in warned
    assert stopped <= by_row(query(home, "select feed, row_to_see, item_id from intermediate.int_lost_records"))
    for feed in (*SHEETS, "work_sessions"):
        lost, had = (sum(each == feed for each, _ in rows) for rows in (stopped, before))
        assert lost < 5 or lost * 10 <= had

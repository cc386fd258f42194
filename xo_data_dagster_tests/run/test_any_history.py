"""Whatever happens to sources, settings and code, the warehouse equals a rebuild and accounts for every row."""

import os
import shutil
from contextlib import ExitStack
from datetime import date
from operator import itemgetter
from random import Random
from unittest.mock import patch

import pytest
import yaml

from xo_data_dagster.decisions.accept import accept, find_held
from xo_data_dagster.demo.home import update_settings, write_simulated_home
from xo_data_dagster.demo.simulator import Scenario
from xo_data_dagster.warehouse import duckdb_workspace
from xo_data_dagster_tests.homes import attempt, land_files, query, read_csv, tables, tenant_of, write_csv
from xo_data_dagster_tests.run.kept_tables import keeping_days_of_small_tables, other_release, wrongly_kept

SEEDS = range(int(os.environ.get("XO_DATA_TEST_SEEDS", "1")))
SPELLINGS = "model.xo_data.int_channel_spellings"
SHEETS = {"qa": "fct_qa_internal", "qa_partner": "fct_qa_partner", "csat": "fct_csat"}
ADJUSTMENT = ["Feed", "Record", "Action", "Value", "Reason", "Approver", "Approved On"]
COLUMNS = "select table_name, column_name, data_type from duckdb_columns() order by all"
ZSTD_TABLES = "select table_name from duckdb_tables() where sql ilike '%using compression zstd%'"


class Sources:
    """What people and vendors do to a home's files."""

    def __init__(self, root, dice):
        self.root, self.dice, self.reports = root, dice, root / "sources/wbp/gladly"
        self.roster = read_csv(root / "sources/roster.csv")
        self.unsent, self.adjusted, self.old_code = [], [], ExitStack()
        sheets = yaml.safe_load((root / "clients/wbp.yaml").read_text("utf-8"))["sheets"]
        update_settings(root / "clients/wbp.yaml", sheets=sheets | {"adjustments": {"file": "adjustments.csv"}})
        write_csv(root / "adjustments.csv", [], ADJUSTMENT)
        for path in sorted(self.reports.glob("*/*.csv")):
            rows = read_csv(path)
            is_sent = [path.stem == "2026-03-07" and at % 4 for at in range(len(rows))]
            self.unsent.append((path, [row for row, sent in zip(rows, is_sent, strict=True) if not sent]))
            write_csv(path, [row for row, sent in zip(rows, is_sent, strict=True) if sent], list(rows[0]))

    def load(self):
        self._send(self.dice.sample(self.unsent, 4), share=1)

    def late_rows(self):
        self._send(self.unsent, share=0.2)

    def repeat(self):
        for path in self.dice.sample(sorted(self.reports.glob("*/*.csv")), 5):
            if rows := read_csv(path):
                write_csv(path.with_stem(f"{self.dice.random()}"), self.dice.choices(rows, k=len(rows)))

    def sheet_edits(self):
        for sheet in SHEETS:
            path = self.root / f"sources/wbp/{sheet}.csv"
            rows = read_csv(path)
            for edit in self.dice.choices(["delete", "copy", "correct", "spoil", "sort", "new column"], k=3):
                at = self.dice.randrange(len(rows))
                if edit == "delete":
                    del rows[at]
                elif edit == "copy":
                    rows.insert(self.dice.randrange(len(rows)), rows[at])
                elif edit == "sort":
                    rows.sort(key=itemgetter(self.dice.choice(list(rows[0]))))
                elif edit == "new column":
                    rows = [row | {f"Note {at}": ""} for row in rows]
                else:
                    rows[at] = rows[at] | {"Score": "4" if edit == "correct" else "n/a"}
            write_csv(path, rows)

    def roster_fix(self):
        write_csv(self.root / "sources/roster.csv", [self.roster[0] | {"Team Lead": "Another"}, *self.roster[1:]])

    def roster_slip(self):
        rows = read_csv(self.root / "sources/roster.csv")
        self.dice.shuffle(rows)
        write_csv(self.root / "sources/roster.csv", [rows[0] | {"Start Date": "2026-03-08"}, *rows[2:]])

    def merge(self):
        events = read_csv(self.reports / "conversation_timestamps/2026-03-07.csv")
        survivor, absorbed = self.dice.sample(sorted({row["Customer ID"] for row in events}), 2)
        merged = {"Event Type": "CUSTOMER/MERGED", "Customer ID": survivor, "Merged Customer ID": absorbed}
        write_csv(self.reports / f"conversation_timestamps/{self.dice.random()}.csv", [events[0] | merged])

    def retag(self):
        """No record changes, and the days of that conversation's work do."""
        events = read_csv(self.reports / "conversation_timestamps/2026-03-07.csv")
        added = [row for row in events if row["Event Type"] == "CONVERSATION/TOPIC_ADDED"]
        removal = {"Event Type": "CONVERSATION/TOPIC_REMOVED", "Timestamp": "2026-03-09T15:00:00.000Z"}
        removed = [row | removal for row in self.dice.sample(added, 5)]
        write_csv(self.reports / f"conversation_timestamps/{self.dice.random()}.csv", removed)

    def adjustment(self):
        linked = [row["Link"] for row in read_csv(self.root / "sources/wbp/qa.csv") if "/conversation/" in row["Link"]]
        for link, act in zip(self.dice.sample(linked, 2), [("rescore", "55"), ("exclude", "")], strict=True):
            self.adjusted.append(
                dict(zip(ADJUSTMENT, ["qa", link, *act, "Disputed", "Lead", "2026-03-10"], strict=True))
            )
        write_csv(self.root / "adjustments.csv", self.adjusted)

    def target(self):
        rows = read_csv(self.root / "sources/wbp/targets.csv")
        write_csv(
            self.root / "sources/wbp/targets.csv", [rows[0] | {"Target": self.dice.randrange(100, 400)}, *rows[1:]]
        )

    def setting(self):
        update_settings(self.root / "clients/wbp.yaml", channels={"email": self.dice.choice(["Chat", "SMS"])})

    def upgrade(self):
        self.old_code.close()

    def _send(self, files, share):
        for path, rows in files:
            if sent := self.dice.sample(rows, int(len(rows) * share)):
                write_csv(path.with_stem(f"{self.dice.random()}"), sent)


def rows_read(root):
    read = {sheet: len(read_csv(root / f"sources/wbp/{sheet}.csv")) for sheet in SHEETS}
    for feed, key in (("work_sessions", ("contact_session_id", "agent_id")), ("conversations", ("Conversation ID",))):
        rows = (row for path in (root / "sources/wbp/gladly" / feed).iterdir() for row in read_csv(path))
        read[feed] = len({tuple(row[column] for column in key) for row in rows})
    return read


def rows_accounted_for(root):
    facts = SHEETS | {
        "work_sessions": "fct_work_sessions",
        "conversations": "fct_conversations where status is not null",
    }
    excluded = "select count(*) from gold.rpt_excluded_records where not is_counted and feed ="
    return {
        feed: query(root, f"select ({excluded} '{feed}') + count(*) from gold.{fact}")[0][0]
        for feed, fact in facts.items()
    }


def run_and_accept(root):
    assert attempt(root, "core").problems == []
    outcome = attempt(root)
    if "xo-data accept" in " ".join(outcome.problems):
        accept(tenant_of(root), None, find_held(tenant_of(root), None, None))
        outcome = attempt(root)
    assert outcome.problems == []
    return outcome


@pytest.mark.parametrize("seed", SEEDS)
def test_every_row_is_accounted_for_at_every_step_and_gold_and_silver_end_as_a_rebuild_does(tmp_path, seed):
    dice, home = Random(seed), tmp_path / "home"
    scenario = Scenario("wbp", "America/New_York", date(2026, 3, 7), 3, 70, seed, qa_rate=0.3, partner_qa_rate=0.2)
    write_simulated_home(home, {"Warby Parker": scenario})
    sources = Sources(home, dice)
    # These land unbuilt, so the first step is a rebuild from several batches, and the others add to it.
    for code in ("core", "wbp"):
        land_files(home, code)
    reports = [sources.load, sources.late_rows, sources.repeat]
    narrow = [sources.sheet_edits, sources.adjustment, sources.merge, sources.target, sources.retag]
    wide = [sources.roster_fix, sources.setting, sources.upgrade]
    # A change shows a missing dependency best when it comes alone. The first seed has no time for that.
    steps = [[event] for event in [*narrow, *wide, sources.roster_slip]] if seed else [narrow[:3], narrow[3:], wide[2:]]
    steps += [reports + ([] if seed else [*wide[:2], sources.sheet_edits])]
    dice.shuffle(steps)
    with sources.old_code, keeping_days_of_small_tables() as rebuilt_days:
        sources.old_code.enter_context(other_release(SPELLINGS, "spelling_key <> 'VOICE'"))
        is_old = True
        for number, step in enumerate([[*reports, sources.sheet_edits, sources.roster_slip], *steps]):
            for event in step:
                event()
            is_old &= sources.upgrade not in step
            outcome = run_and_accept(home)
            models = [model for model in outcome.models if not (is_old and model.unique_id == SPELLINGS)]
            assert wrongly_kept(home, models) == [], [event.__name__ for event in step]
            # None of these reloads Silver, which always has a table with nothing new.
            assert any(model.is_kept for model in models) == (number > 0)
            assert rows_accounted_for(home) == rows_read(home)
            remainders = query(home, "select distinct row_count from gold.rpt_reconciliation where step = 'remainder'")
            assert remainders == [(0,)]

    assert any(0 < len(days) < scenario.days for days in rebuilt_days)
    # Each step adds to the Silver of the one before, so one that went wrong still shows.
    rebuilt = shutil.copytree(home, tmp_path / "rebuilt", ignore=shutil.ignore_patterns("warehouse", ".state"))
    with patch.object(duckdb_workspace, "LARGE_BYTES", 0):
        for code in ("core", "wbp"):
            assert attempt(rebuilt, code, feeds=None).problems == []
    # A large database stores its ids otherwise, and that is all.
    assert {("int_work_sessions",), ("fct_wbp_contacts",)} <= set(query(rebuilt, ZSTD_TABLES))
    assert query(home, COLUMNS) == query(rebuilt, COLUMNS)
    assert tables(home, without=()) == tables(rebuilt, without=())
    assert tables(home, "silver", ignoring=["date_to_warehouse"]) == tables(
        rebuilt, "silver", ignoring=["date_to_warehouse"]
    )

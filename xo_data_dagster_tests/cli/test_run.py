import re
from pathlib import Path

import dagster as dg
import pytest

from xo_data_dagster_tests.homes import edit_text, query, read_csv, rows_of, xo_data


def test_a_run_shows_its_stages_and_a_summary_and_sends_the_chatter_to_its_log(built):
    output = built.outputs["wbp"]
    source_rows = sum(len(read_csv(path)) for path in (built.root / "sources/wbp").rglob("*.csv"))
    [(excluded,)] = query(built.root, "select count(*) from gold.rpt_excluded_records where not is_counted")
    assert re.search(
        "Read work_sessions.*Loaded WBP_DB.*Building Silver.*Building Gold.*Published WBP_DB", output, re.S
    )
    assert f"Rows in   {source_rows:,} (" in output
    faults, ordinary = (re.search(rf"^{label} +([\d,]+)(.*)", output, re.M) for label in ("Excluded", "Ordinary"))
    assert sum(int(line[1].replace(",", "")) for line in (faults, ordinary)) == excluded
    assert [reason in ordinary[2] for reason in ("no_agent", "not_on_roster", "duplicate")] == [True, True, False]
    assert [reason in faults[2] for reason in ("no_agent", "duplicate")] == [False, True]
    assert "csat_inflation: The weekly join adds" in output
    log = Path(re.search("^Log +(.*)$", output, re.M)[1]).read_text()
    assert ("RUN_SUCCESS" in log, "RUN_SUCCESS" in output) == (True, False)


def test_a_sources_fault_leaves_its_feed_as_it_was_publishes_the_others_and_fails_the_run(built, home):
    (home / "sources/wbp/qa.csv").unlink()
    (home / "sources/wbp/gladly/conversations/new.csv").write_text("<html>Sign in</html>")
    edit_text(home / "sources/roster.csv", "Agent ID", "Login")
    edit_text(home / "sources/wbp/targets.csv", "qa,90", "qa,77")

    ran = xo_data(home, "run", "--client", "wbp", "--to", "2026-03-13", status=1)

    assert "wbp: 2026-03-13 to 2026-03-13" in ran.stdout
    assert "wbp, qa: sources/wbp/qa.csv: cannot be read (No such file or directory)" in ran.stderr
    assert "wbp, conversations: sources/wbp/gladly/conversations/new.csv: this is not a CSV" in ran.stderr
    assert 'core, roster: sources/roster.csv, row 1: no column is headed "Agent ID"' in ran.stderr
    assert "Traceback" not in ran.stderr
    assert query(home, "select distinct qa_target from gold.rpt_agent_dashboard") == [(77,)]
    assert rows_of(home, "gold.agg_agent_daily") == rows_of(built.root, "gold.agg_agent_daily")
    with dg.DagsterInstance.from_config(str(home / "dagster")) as instance:
        [run] = instance.get_runs(limit=1)
        made = instance.all_logs(run.run_id, of_type=dg.DagsterEventType.ASSET_MATERIALIZATION)
    marked = {entry.dagster_event.asset_key.path[-1]: entry.dagster_event.partition for entry in made}
    # No file reaches the days that were asked for.
    assert (run.is_failure, marked["gladly_work_sessions"]) == (True, "2026-03-11")
    assert "gladly_conversations" not in marked


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--client", "nope"], "The clients are: wbp."),
        (["--client", "wbp", "--from", "2026-03-01"], "not between wbp's `start_date`, 2026-03-02, and today"),
        (["--client", "wbp", "--from", "2026-03-05", "--to", "2026-03-04"], "is after --to"),
    ],
)
def test_a_run_that_cannot_start_says_why(unbuilt_home, arguments, message):
    assert message in xo_data(unbuilt_home, "run", *arguments, status=1).stderr

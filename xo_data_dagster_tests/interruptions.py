"""Runs that are killed, and what they leave. `python -m xo_data_dagster_tests.interruptions` kills 50 at random."""

import shutil
import signal
import sys
import tempfile
import time
from collections import Counter
from datetime import date
from pathlib import Path
from random import Random

from xo_data_dagster.demo.home import write_simulated_home
from xo_data_dagster.demo.simulator import Scenario
from xo_data_dagster_tests.homes import read_csv, run_pipeline, tables, tenant_of, write_csv
from xo_data_dagster_tests.processes import run_in_process

CLOCKS = ("date_to_warehouse", "valid_from", "valid_to", "published_at", "noticed_on")


def change_sources(root):
    """A late report, an edited and sorted sheet, and a roster fix."""
    reports = root / "sources/wbp/gladly/work_sessions"
    late = read_csv(min(reports.iterdir()))[:20]
    write_csv(reports / "late.csv", [row | {"contact_session_id": f"late {at}"} for at, row in enumerate(late)])
    csat = read_csv(root / "sources/wbp/csat.csv")
    write_csv(root / "sources/wbp/csat.csv", [*(row | {"Score": "1"} for row in csat[-3:]), *csat[1:-3]])
    roster = read_csv(root / "sources/roster.csv")
    write_csv(root / "sources/roster.csv", [row | {"Site": "Moved"} for row in roster])


def state(root):
    """Gold, Silver and landing, less the times at which things happened."""
    tenant = tenant_of(root)
    landed = {feed.name: [batch.rows for batch in tenant.landing(feed).manifests()] for feed in tenant.landed_feeds}
    return gold(root), tables(root, "silver", ignoring=CLOCKS), landed


def gold(root):
    return tables(root, ignoring=CLOCKS, without=())


def kill_at_random(count=50, seed=0):
    with tempfile.TemporaryDirectory() as folder:
        start, home = Path(folder) / "start", Path(folder) / "home"
        write_simulated_home(start, {"Warby Parker": Scenario("wbp", "America/New_York", date(2026, 3, 7), 3, 60)})
        run_pipeline(start)
        change_sources(start)
        old = gold(start)
        for _ in range(2):
            shutil.rmtree(home, ignore_errors=True)
            shutil.copytree(start, home)
            began = time.monotonic()
            run_in_process(run_pipeline, home).join()
            seconds = time.monotonic() - began
        expected, dice, seen = state(home), Random(seed), Counter()
        while seen.total() < count:
            shutil.rmtree(home)
            shutil.copytree(start, home)
            process = run_in_process(run_pipeline, home)
            process.join(moment := dice.uniform(0, seconds))
            process.kill()
            process.join()
            if process.exitcode == 0:
                # It had ended, so the machine is quicker than it was.
                seconds = moment
                continue
            assert process.exitcode == -signal.SIGKILL
            left = gold(home)
            assert left in (old, expected[0]), f"a mixture after {moment:.2f} s"
            run_pipeline(home)
            assert state(home) == expected, f"another result after a kill at {moment:.2f} s"
            seen["old Gold" if left == old else "new Gold"] += 1
            print(f"{seen.total()}: at {moment:.2f} of {seconds:.2f} s; {dict(seen)}", flush=True)


if __name__ == "__main__":
    kill_at_random(*map(int, sys.argv[1:]))

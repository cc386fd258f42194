"""What is counted rather than timed: statements on the Snowflake emulator, and publications from Gladly's stand-in."""

import shutil
from datetime import UTC, date, datetime
from pathlib import Path

from xo_data_dagster.demo.home import write_simulated_home
from xo_data_dagster.demo.simulator import Scenario
from xo_data_dagster.errors import XoDataError
from xo_data_dagster.readers.source import Window
from xo_data_dagster.run.refresh import refresh
from xo_data_dagster.run.request import Request
from xo_data_dagster_tests import homes, live
from xo_data_dagster_tests.snowflake.account import emulated_account

LATE_DAY = date(2026, 3, 25)


def statements(root: Path, seed: int) -> tuple[int, int]:
    """Those of a daily run, and of a run after a target was edited."""
    first, last = live.DAYS.first_day, live.DAYS.last_day
    scenario = Scenario("wbp", live.ZONE, first, 3, 30, seed, has_service_levels=True, has_hours=True)
    write_simulated_home(root, {"Simulated": scenario})
    sources = root / "sources/wbp"
    whole = shutil.copytree(sources, root / "whole")
    for report in sources.glob(f"gladly/*/{last}.csv"):
        report.unlink()
    for sheet in ("qa", "qa_partner", "csat"):
        rows = homes.read_csv(sources / f"{sheet}.csv")
        homes.write_csv(sources / f"{sheet}.csv", rows[:-1], list(rows[0]))
    with emulated_account(root) as account:
        account.use_for(root)
        homes.xo_data_here(root, "provision", "--apply")
        homes.run_pipeline(root)
        shutil.copytree(whole, sources, dirs_exist_ok=True)
        with account.recording() as daily:
            _run(root)
        homes.edit_text(sources / "targets.csv", "qa,90", "qa,91")
        with account.recording() as edited:
            _run(root)
    return len(daily), len(edited)


def publications_with_a_stale_conversation(root: Path) -> int:
    """A conversation is closed again, weeks after its day was final."""
    live.simulate(root)
    reports, first = root / "sources/wbp/gladly", live.DAYS.first_day
    with live.vendors_of(root):
        homes.run_pipeline(root, "wbp", live.DAYS)
        live.backdate(root, datetime(2026, 3, 18, tzinfo=UTC))
        exported = homes.read_csv(reports / f"conversations/{first}.csv")
        late = next(row for row in exported if row["Status"] == "CLOSED" and row["Times Closed"] == "1")
        late |= {"Last Closed At": f"{LATE_DAY}T15:00:00.000Z", "Times Closed": "2", "Times Reopened": "1"}
        homes.write_csv(reports / f"conversations/{first}.csv", exported)
        close = {"Timestamp": late["Last Closed At"], "Event Type": "CONVERSATION/CLOSED"}
        headers = list(homes.read_csv(reports / f"conversation_timestamps/{first}.csv")[0])
        rows = [close | {"Conversation ID": late["Conversation ID"]}]
        homes.write_csv(reports / f"conversation_timestamps/{LATE_DAY}.csv", rows, headers)
        said = _run(root, Window(LATE_DAY, LATE_DAY))
    if not any("earlier days have changed" in line for line in said):
        raise XoDataError("No day was read again, so this run shows nothing.")
    return sum(line.startswith("Published") for line in said)


def _run(root: Path, window: Window | None = None) -> list[str]:
    tenant, said = homes.tenant_of(root), list[str]()
    if problems := refresh(tenant, Request(tenant.feeds, window), said.append).problems:
        raise XoDataError("\n".join(problems))
    return said

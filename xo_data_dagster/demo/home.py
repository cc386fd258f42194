"""A home whose sources are simulated."""

import json
from collections.abc import Mapping
from datetime import datetime, timedelta
from pathlib import Path
from zoneinfo import ZoneInfo

from xo_data_dagster.demo.simulator import Scenario, Simulation, write_client, write_roster
from xo_data_dagster.sources.sheets.feeds import CLIENT_SHEETS

MARKER = "SIMULATED.txt"
DEMO_DAYS = 28


def write_demo_home(root: Path) -> None:
    zone = "America/New_York"
    first_day = datetime.now(ZoneInfo(zone)).date() - timedelta(days=DEMO_DAYS)
    write_simulated_home(root, {"Warby Parker": Scenario("wbp", zone, first_day, DEMO_DAYS, contacts_per_day=600)})


def write_simulated_home(root: Path, scenarios: Mapping[str, Scenario]) -> dict[str, Simulation]:
    """Takes scenarios by the client's name, and returns what was simulated by its code."""
    (root / "clients").mkdir(parents=True)
    simulations = {}
    for name, scenario in scenarios.items():
        code, sources = scenario.client, f"sources/{scenario.client}"
        simulations[code] = write_client(scenario, root / sources)
        lines = [
            f"name: {json.dumps(name, ensure_ascii=False)}",
            f"timezone: {scenario.timezone}",
            f"start_date: {scenario.first_day}",
            f"gladly: {{folder: {sources}/gladly}}",
            "sheets:",
            *(f"  {feed.name}: {{file: {sources}/{feed.name}.csv}}" for feed in CLIENT_SHEETS),
        ]
        (root / "clients" / f"{code}.yaml").write_text("\n".join(lines) + "\n", encoding="utf-8")
    write_roster(simulations.values(), root / "sources" / "roster.csv")
    (root / "platform.yaml").write_text("roster: {file: sources/roster.csv}\n", encoding="utf-8")
    (root / MARKER).write_text("Everything in this home is simulated.\n", encoding="utf-8")
    return simulations

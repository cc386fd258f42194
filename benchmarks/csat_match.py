"""Scores our CSAT match and the weekly join against the conversation that each simulated survey was really about."""

import io
import tempfile
from collections import Counter, defaultdict
from collections.abc import Mapping
from contextlib import redirect_stdout
from datetime import date
from itertools import product
from pathlib import Path

from xo_data_dagster.config.home import Home
from xo_data_dagster.demo.home import write_simulated_home
from xo_data_dagster.demo.simulator import Scenario
from xo_data_dagster.run.refresh import refresh
from xo_data_dagster.run.request import Request
from xo_data_dagster.tenants.tenant import Tenant
from xo_data_dagster.warehouse.interface import CORE

CLIENT = "sim"
REPEAT_RATES = (0.05, 0.4)
# The share of surveys that come after the day of the close, and the most days that they take.
DELAYS = ((0.25, 2), (0.75, 10))
METHODS = {"Ours": "gold.fct_csat", "Weekly join": "intermediate.int_weekly_join"}
VERDICTS = ("Right", "Wrong", "Unmatched", "More than once")


def verdict(found: list[str], true_conversation: str) -> str:
    if not found:
        return "Unmatched"
    if len(found) > 1:
        return "More than once"
    return "Right" if found == [true_conversation] else "Wrong"


def build(root: Path) -> Tenant:
    home = Home.load(root)
    for code in (CORE, CLIENT):
        tenant = Tenant.of(home, code)
        with redirect_stdout(io.StringIO()):  # dbt's log would bury the table
            problems = refresh(tenant, Request(tenant.feeds)).problems
        if problems:
            raise SystemExit("\n".join(problems))
    return tenant


def score(tenant: Tenant, table: str, truth: Mapping[int, str]) -> Counter[str]:
    found = defaultdict(list)
    sql = f"select source_row, conversation_id from {table} where conversation_id is not null"
    for row, conversation in tenant.warehouse.query(CLIENT, sql).rows:
        found[row].append(conversation)
    if strays := found.keys() - truth.keys():
        raise SystemExit(f"{table} has {len(strays)} surveys that the simulator does not count.")
    return Counter(verdict(found[row], conversation) for row, conversation in truth.items())


def main() -> None:
    headers = ["Repeat contacts", "Late surveys", "Surveys", "Method", *VERDICTS]
    print("| " + " | ".join(headers) + " |\n" + "|---" * len(headers) + "|")
    for repeat_rate, (late_rate, most_days) in product(REPEAT_RATES, DELAYS):
        scenario = Scenario(
            CLIENT,
            "America/New_York",
            date(2026, 3, 2),
            days=42,
            contacts_per_day=300,
            seed=0,
            repeat_rate=repeat_rate,
            late_survey_rate=late_rate,
            max_survey_delay_days=most_days,
        )
        with tempfile.TemporaryDirectory() as folder:
            truth = write_simulated_home(Path(folder), {"Simulated": scenario})[CLIENT].truth.survey_conversations
            tenant = build(Path(folder))
            for method, table in METHODS.items():
                counts = score(tenant, table, truth)
                cells = [f"{repeat_rate:.0%}", f"{late_rate:.0%}, by 1 to {most_days} days", f"{len(truth):,}", method]
                cells += [f"{counts[name] / len(truth):.1%}" for name in VERDICTS]
                print("| " + " | ".join(cells) + " |", flush=True)


if __name__ == "__main__":
    main()

"""Extraction in a home whose client has erased many customers. As a program, it prints each feed's CPU and rows."""

import json
import shutil
import time
from collections import defaultdict
from datetime import UTC, date, datetime
from pathlib import Path

from benchmarks.history import CLIENT, TIMEZONE
from xo_data_dagster.config.home import Home, find_home
from xo_data_dagster.demo.home import write_simulated_home
from xo_data_dagster.demo.simulator import Scenario
from xo_data_dagster.landing.decisions import SERIES, Act, Decision, Erasure, ErasuresFinished
from xo_data_dagster.landing.documents import Series
from xo_data_dagster.readers.feed import Role
from xo_data_dagster.readers.reading import Reading
from xo_data_dagster.run.extract.erased import pseudonym
from xo_data_dagster.run.extract.one_feed import extract, rehearse
from xo_data_dagster.tenants.tenant import Tenant
from xo_data_dagster.vendors.gladly.feeds import WORK_SESSIONS

FIRST_DAY, DAYS, CONTACTS_PER_DAY = date(2026, 1, 5), 14, 2740
TINY = "erasures-warm-up"


def simulate(root: Path, scale: float, seed: int) -> Path:
    scenario = Scenario(CLIENT, TIMEZONE, FIRST_DAY, DAYS, round(CONTACTS_PER_DAY * scale), seed)
    write_simulated_home(root, {"Simulated": scenario})
    write_simulated_home(root.with_name(TINY), {"Simulated": Scenario(CLIENT, TIMEZONE, FIRST_DAY, 1, 20, seed)})
    return root


def with_erasures(simulated: Path, count: int, salts: int) -> Path:
    """A copy in which nothing has landed. Its erasures are of customers in its files, as `erase` would store them."""
    root = shutil.copytree(simulated, simulated.with_name(f"erasures-{count}-{salts}"))
    tenant, related = Tenant.of(Home.load(root), CLIENT), defaultdict[str, set[str]](set)
    for table in tenant.sources[WORK_SESSIONS].read(None, ()):
        reading = Reading.of(table)
        for _, cells in table.rows:
            theirs = (reading.typed(name, cells) for name in WORK_SESSIONS.names_with(Role.RELATED_ID))
            related[reading.typed("customer_id", cells)].update(theirs)
    acts: list[Act] = []
    for at, customer in enumerate(sorted(related)[:count]):
        salt = f"{at % salts:032x}"
        names, ids = [pseudonym(salt, customer)], sorted(related[customer])
        acts.append(Erasure(kind="erasure", salt=salt, pseudonyms=names, id_lengths=[len(customer)], related_ids=ids))
        acts.append(ErasuresFinished(kind="erasures_finished"))
    assert len(acts) == 2 * count, "There are too few customers at this scale."
    series = Series(tenant.store, CLIENT, SERIES, "decision.json", Decision)
    for number, act in enumerate(acts, start=1):
        series.write(Decision(owner=CLIENT, number=number, made_at=datetime.now(UTC), made_by="", act=act))
    return root


def main() -> None:
    home = Home.load(find_home())
    # A first file is tried on the dbt project, whose start-up would hide the difference.
    warm = Tenant.of(Home.load(home.root.with_name(TINY)), CLIENT)
    rehearse(warm, WORK_SESSIONS, None)
    tenant, costs = Tenant.of(home, CLIENT), {}
    for feed in tenant.sources:
        started = time.process_time()
        rows = sum(manifest.rows for manifest in extract(tenant, feed, None))
        costs[feed.name] = time.process_time() - started, rows
    print(json.dumps(costs))


if __name__ == "__main__":
    main()

"""The pages of a client of 200 agents, at the end of a month. As a program, it writes all the teams' pages."""

import shutil
from collections.abc import Iterator
from datetime import date
from pathlib import Path

from benchmarks.history import CLIENT, History, Span
from benchmarks.measure import cost_of, note, row, run
from xo_data_dagster.config.home import Home, find_home
from xo_data_dagster.review.teams.writing import file_team_pages, teams_folder
from xo_data_dagster.tenants.tenant import Tenant

LAST_DAY = date(2026, 3, 31)
# The simulator hires an agent for each 35 contacts a day. They keep a share of those, for a million a year.
AGENTS, CONTACTS_PER_AGENT, SHARE = 200, 35, 0.4
MOST_BYTES, MOST_SECONDS = 5_000_000, 30


def measure(root: Path, scale: float, seed: int) -> Iterator[str]:
    history = History.simulate(root, LAST_DAY, AGENTS * CONTACTS_PER_AGENT, seed)
    history.deliver(Span(LAST_DAY.day - 1, 0, share=SHARE * scale))
    run(root)
    for kind, key in (("week", "2026-03-23"), ("month", "2026-03")):
        page = root / f"{kind}.html"
        cost = cost_of(root, "xo-data", "review", "--client", CLIENT, f"--{kind}", key, "--out", page)
        size = page.stat().st_size
        work = f"The review of a {kind}, for {AGENTS} agents"
        yield row(work, f"{size / 1e6:.1f} MB, {cost}", "", size / MOST_BYTES, "5 MB", size < MOST_BYTES)
    folder = teams_folder(Tenant.of(Home.load(root), CLIENT))
    shutil.rmtree(folder)
    cost = cost_of(root, "python", "-m", "benchmarks.pages")
    sizes = [page.stat().st_size for page in folder.iterdir()]
    note(f"The largest team's page has {max(sizes) / 1e6:.1f} MB")
    work = f"All {len(sizes)} teams' pages, on the month's last day"
    yield row(work, cost, "", cost.seconds / MOST_SECONDS, "30 s", cost.seconds < MOST_SECONDS)


if __name__ == "__main__":
    file_team_pages(Tenant.of(Home.load(find_home()), CLIENT), LAST_DAY)

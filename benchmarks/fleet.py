"""Gives a home's one client company: others that read Gladly's API, with as long a past."""

import sqlite3
from contextlib import closing
from datetime import UTC, datetime, time, timedelta

from benchmarks.history import CLIENT, TIMEZONE, History
from xo_data_dagster.config.home import Home
from xo_data_dagster.readers.source import Window
from xo_data_dagster.tenants.tenant import Tenant
from xo_data_dagster.vendors.gladly.feeds import REPORTS


def add_clients(history: History, codes: list[str]) -> None:
    """Each gets a copy of the first client's Bronze events, and so of its partitions, and of its assets' states."""
    for code in codes:
        (history.root / "clients" / f"{code}.yaml").write_text(
            f"name: Client {code}\ntimezone: {TIMEZONE}\nstart_date: {history.first_day}\n"
            f"gladly: {{url: 'https://{code}.gladly.example', user_env: {code.upper()}_USER, "
            f"token_env: {code.upper()}_TOKEN}}\n",
            encoding="utf-8",
        )
    with closing(sqlite3.connect(history.root / "dagster/history/runs/index.db")) as log, log:
        for table, only in (("event_logs", "partition is not null"), ("asset_keys", "true")):
            columns = [name for _, name, *_ in log.execute(f"pragma table_info({table})") if name != "id"]
            renamed = ", ".join(f"replace({name}, '\"{CLIENT}\"', :code)" for name in columns)
            log.executemany(
                f"insert into {table} ({', '.join(columns)}) select {renamed} from {table} "
                f"where asset_key like '[\"{CLIENT}\",%' and {only}",
                [{"code": f'"{code}"'} for code in codes],
            )


def land_every_day(history: History, code: str) -> None:
    """A batch for each report and day, with the first client's headers. A tick reads manifests, never rows."""
    home = Home.load(history.root)
    first, tenant = Tenant.of(home, CLIENT), Tenant.of(home, code)
    for report in REPORTS:
        part, landing = first.landing(report).manifests()[0].parts[0], tenant.landing(report)
        with landing.writing():
            for day in Window(history.first_day, history.last_day).days():
                file = landing.stage(part.headers, [])
                landing.commit(
                    [(file, part.model_copy(update={"rows": 0, "sha256": file.sha256, "new_ids": []}))],
                    source_kind="api",
                    window=(day, day),
                    read_at=min(datetime.combine(day + timedelta(9), time(), UTC), datetime.now(UTC)),
                )

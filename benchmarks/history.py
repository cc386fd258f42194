"""Long histories made quickly: two simulated weeks, repeated with shifted dates and new ids."""

import csv
import re
import shutil
from dataclasses import dataclass, field
from datetime import date, timedelta
from pathlib import Path

import duckdb

from xo_data_dagster.demo.home import update_settings, write_simulated_home
from xo_data_dagster.demo.simulator import Scenario
from xo_data_dagster.vendors.gladly.feeds import AGENT_DURATIONS, REPORTS
from xo_data_dagster.warehouse.sql import literal

CLIENT = "sim"
TIMEZONE = "America/New_York"
TILE_START, TILE_DAYS = date(2026, 1, 5), 14
SHEETS = ("qa", "qa_partner", "csat")
# Agents, inboxes and topics keep their ids from tile to tile.
RECORD_IDS = r"^id$|(contact|session|conversation|customer).id$"
TEXTS_WITH_IDS = r"link$|^interaction id$|^merged conversations$"
TIMES = r"^timestamp$|^date$|[ _]at$|^(start|end).time$"


@dataclass(frozen=True)
class Span:
    """Days counted back from the history's last, both included, with a share of the simulated customers."""

    oldest: int
    newest: int
    share: float = 1


@dataclass
class History:
    """A home with one client, whose files hold the spans that have been delivered."""

    root: Path
    last_day: date
    spans: list[Span] = field(default_factory=list)

    @classmethod
    def simulate(cls, root: Path, last_day: date, contacts_per_day: int, seed: int) -> "History":
        history = cls(root, last_day)
        scenario = Scenario(
            CLIENT, TIMEZONE, TILE_START, TILE_DAYS, contacts_per_day, seed, has_service_levels=True, has_hours=True
        )
        write_simulated_home(root, {"Simulated": scenario})
        shutil.copytree(history.sources, root / "tile")
        shutil.rmtree(history.sources / "gladly")
        (history.sources / "gladly").mkdir()
        roster = literal(str(root / "sources" / "roster.csv"))
        duckdb.connect().execute(f"""
            create table roster as from read_csv({roster}, all_varchar = true);
            copy (
                select distinct on (eid) * replace (null as "Start Date", null as "End Date")
                from roster order by eid, roster."Start Date" desc
            ) to {roster}
        """)
        return history

    @property
    def sources(self) -> Path:
        return self.root / "sources" / CLIENT

    @property
    def first_day(self) -> date:
        return self.last_day - timedelta(max(span.oldest for span in self.spans))

    def deliver(self, span: Span, with_reports: bool = True) -> None:
        """Adds a file for each report and day, and those days' rows to each sheet."""
        self.spans.append(span)
        update_settings(self.root / "clients" / f"{CLIENT}.yaml", start_date=self.first_day)
        with duckdb.connect() as db:
            db.execute("set enable_progress_bar = false")
            for report in (*REPORTS, AGENT_DURATIONS) if with_reports else ():
                # A share of the agents stands for that of the customers.
                sampled = "agent" if report is AGENT_DURATIONS else "customer"
                db.execute(f"""
                    create or replace table tile as
                    select
                        * exclude (filename),
                        cast(parse_filename(filename, true) as date) as day,
                        columns('(?i)^{sampled}.id$') as customer
                    from {self._tile(f"gladly/{report.name}/*.csv")}
                """)
                folder = literal(str(self.sources / "gladly" / report.name))
                db.execute(f"copy ({self._tiled(db, span)}) to {folder} (partition_by day, overwrite_or_ignore)")
            for sheet in SHEETS:
                # A row with an impossible date goes with the row above.
                db.execute(f"""
                    create or replace table tile as
                    select
                        * exclude (filename),
                        coalesce(max(try_cast(date as date)) over (rows unbounded preceding), '{TILE_START}') as day,
                        regexp_extract(columns('^(Link|Interaction ID)$'), '/customer/([^/]+)', 1) as customer
                    from {self._tile(f"{sheet}.csv")}
                """)
                rows = " union all ".join(self._tiled(db, each) for each in self.spans)
                file = literal(str(self.sources / f"{sheet}.csv"))
                db.execute(f"copy (select * exclude (day) from ({rows}) as dated order by day, dated) to {file}")

    def edit(self, sheet: str, column: str, value: str) -> None:
        """Changes one cell of the sheet's middle row."""
        with (self.sources / f"{sheet}.csv").open(encoding="utf-8", newline="") as file:
            header, *rows = csv.reader(file)
        rows[len(rows) // 2][header.index(column)] = value
        with (self.sources / f"{sheet}.csv").open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows([header, *rows])

    def _tile(self, pattern: str) -> str:
        return f"read_csv({literal(str(self.root / 'tile' / pattern))}, all_varchar = true, filename = true)"

    def _tiled(self, db: duckdb.DuckDBPyConnection, span: Span) -> str:
        latest_shift = (self.last_day - TILE_START).days - TILE_DAYS + 1
        columns = [f'{_moved(name)} as "{name}"' for name in db.table("tile").columns[:-2]]
        return f"""
            select {", ".join(columns)}, tile.day + shift as day
            from (
                select number, cast({latest_shift} - number * {TILE_DAYS} as integer) as shift
                from range({span.newest // TILE_DAYS}, {span.oldest // TILE_DAYS + 1}) as tiles (number)
            )
            cross join tile
            where date '{self.last_day}' - (tile.day + shift) between {span.newest} and {span.oldest}
                and hash(tile.customer) % 1000 < {span.share * 1000}
        """


def _moved(name: str) -> str:
    cell = f'tile."{name}"'
    if re.search(RECORD_IDS, name, re.IGNORECASE):
        return f"{cell} || '-' || number"
    if re.search(TEXTS_WITH_IDS, name, re.IGNORECASE):
        return rf"regexp_replace({cell}, '[\w-]{{22}}', '\0-' || number, 'g')"
    if re.search(TIMES, name, re.IGNORECASE):
        return f"coalesce((try_cast(left({cell}, 10) as date) + shift) || substr({cell}, 11), {cell})"
    return cell

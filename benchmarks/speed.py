"""Measures each speed goal beside its baseline, and prints the manual's table. docs/performance.md has the method."""

import json
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cached_property
from pathlib import Path
from zoneinfo import ZoneInfo

import click

from benchmarks import counts, erasures, fleet, growing_sheet, own_models, pages
from benchmarks.history import CLIENT, TIMEZONE, History, Span
from benchmarks.measure import HEADER, Cost, compared, cost_of, note, row, run, scheduled_run
from benchmarks.report_views import STORED

YEAR = 365
MILLION = 1_000_000
SMALL_DAY = 30
LAST_DAY = Span(0, 0)
PARTS = (
    "backfill",
    "daily",
    "size",
    "snowflake",
    "stale",
    "reports",
    "models",
    "sheet",
    "clients",
    "erasures",
    "pages",
)


@dataclass
class Benchmark:
    """Each part yields rows of the table. Parts share homes, which are built when first needed."""

    folder: Path
    scale: float
    seed: int

    def backfill(self) -> Iterator[str]:
        history, whole = self._year
        plain = _script(history)
        work = f"A backfill of {YEAR} days and {round(MILLION * self.scale):,} contacts, against a DuckDB script"
        yield compared(work, whole, plain, 5, ", 4 GB", whole.peak_bytes < 4e9)

    def daily(self) -> Iterator[str]:
        history, daily = self._long_daily
        plain = _script(history)
        yield compared("A daily run on 730 days, against the script", daily, plain, 2)
        for work, sheet, column, value, goal in (
            ("An edited QA row", "qa", "Score", "61.5", 1.25),
            ("An edited CSAT row", "csat", "Channel", "SMS", 1.25),
            ("An edited target", "targets", "Target", "0.71", 0.75),
        ):
            history.edit(sheet, column, value)
            edited = scheduled_run(history.root)
            if "Building" not in edited.output:
                raise click.ClickException(f"{work} changed nothing. Try another --seed.")
            yield compared(f"{work} on 730 days, against the script", edited, plain, goal)
        idle = scheduled_run(history.root)
        work = "A run that finds nothing new on 730 days, against a daily run"
        yield compared(work, idle, daily, 1 / 3, ", no build", "Building" not in idle.output)

    def size(self) -> Iterator[str]:
        history, _ = self._long_daily
        database = (history.root / "warehouse" / f"{CLIENT.upper()}_DB.duckdb").stat().st_size
        sources = sum(path.stat().st_size for path in history.sources.rglob("*.csv"))
        sizes = [f"{size / 1e9:.2f} GB" for size in (database, sources)]
        work = "The database, against its sources as CSV"
        yield row(work, sizes[0], sizes[1], database / sources, "Ratio 1", database <= sources)

    def snowflake(self) -> Iterator[str]:
        sent = counts.statements(self.folder / "snowflake", self.seed)
        for work, count, most in zip(("a daily run", "an edited target"), sent, (500, 150), strict=True):
            yield row(
                f"Statements on the Snowflake emulator for {work}", count, most, count / most, "Ratio 1", count <= most
            )

    def stale(self) -> Iterator[str]:
        count = counts.publications_with_a_stale_conversation(self.folder / "stale")
        yield row("Publications of a daily run with a stale conversation", count, 1, count, "Ratio 1", count == 1)

    def reports(self) -> Iterator[str]:
        history, _ = self._long_daily
        month = (history.last_day - timedelta(45)).replace(day=1)
        database = history.root / "warehouse" / f"{CLIENT.upper()}_DB.duckdb"
        cost = cost_of(history.root, "python", "-m", "benchmarks.report_views", database, str(month))
        views: dict[str, float] = json.loads(cost.output)
        note(", ".join(f"{view} {taken:.0f} ms" for view, taken in views.items()))
        stored = views.pop(STORED)
        # No reader waits on it.
        views.pop("rpt_metric_records", None)
        slow = {view: taken for view, taken in views.items() if taken >= 200}
        quick = [taken for view, taken in views.items() if view not in slow]
        slowest = {f"the slowest of {len(quick)} report views": max(quick)} if quick else {}
        for name, taken in (slowest | {f"`{view}`": taken for view, taken in sorted(slow.items())}).items():
            measured = f"{taken:.0f} ms, {cost.peak_bytes / 1e9:.2f} GB"
            work = f"A month from {name}, against one from a table"
            yield row(work, measured, f"{stored:.0f} ms", taken / stored, "200 ms", taken < 200)

    def models(self) -> Iterator[str]:
        yield own_models.edit(self._long_daily[0])

    def sheet(self) -> Iterator[str]:
        stored = self._small[1]
        in_sheet = f"{stored.sheet_rows:,} rows"
        for work, measured, baseline, ratio in (
            (
                "Landing, for a sheet that grew on each of 730 days, against the sheet",
                f"{stored.landed_bytes / 1e6:.2f} MB, {stored.landed_rows:,} rows",
                f"{stored.sheet_bytes / 1e6:.2f} MB, {in_sheet}",
                stored.landed_bytes / stored.sheet_bytes,
            ),
            (
                "Silver, for that sheet",
                f"{stored.silver_rows:,} rows",
                in_sheet,
                stored.silver_rows / stored.sheet_rows,
            ),
        ):
            yield row(work, measured, baseline, ratio, "In proportion", ratio < 3)

    def clients(self) -> Iterator[str]:
        history = self._small[0]
        codes = [f"c{number:02d}" for number in range(2, 31)]
        sensors = ["alerts", "freshness", "watchdog", f"{CLIENT}_catch_up", f"{codes[0]}_catch_up"]

        def measure() -> tuple[Cost, Cost]:
            return cost_of(history.root, "python", "-m", "benchmarks.ticks", *sensors), run(history.root)

        fleet.add_clients(history, codes[:1])
        fleet.land_every_day(history, codes[0])
        few_ticking, few_running = measure()
        fleet.add_clients(history, codes[1:])
        ticking, running = measure()
        note(ticking.output)
        tick, few_tick = (max(json.loads(cost.output).values()) for cost in (ticking, few_ticking))
        measured, baseline = (
            f"{seconds:.1f} s, {cost.peak_bytes / 1e9:.2f} GB"
            for seconds, cost in ((tick, ticking), (few_tick, few_ticking))
        )
        yield row(
            "The slowest sensor tick with 30 clients, against 2", measured, baseline, tick / few_tick, "5 s", tick <= 5
        )
        yield compared("A run that finds nothing new with 30 clients, against 2", running, few_running, 2)

    def erasures(self) -> Iterator[str]:
        simulated = erasures.simulate(self.folder / "erasures", self.scale, self.seed)

        def rows_a_second(count: int, salts: int) -> float:
            cost = cost_of(erasures.with_erasures(simulated, count, salts), "python", "-m", "benchmarks.erasures")
            costs = json.loads(cost.output)
            note(", ".join(f"{feed} {rows:,} rows in {seconds:.2f} s" for feed, (seconds, rows) in costs.items()))
            seconds, rows = map(sum, zip(*costs.values(), strict=True))
            return float(rows / seconds)

        plain = rows_a_second(0, 1)
        for erased, count, salts in (("1,000 erasures", 1000, 1), ("30 erasures that each have a salt", 30, 30)):
            speed = rows_a_second(count, salts)
            measured, baseline = (f"{round(each, -2):,.0f} rows a second" for each in (speed, plain))
            work = f"Extraction with {erased}, against none"
            yield row(work, measured, baseline, plain / speed, "Ratio 2", plain / speed <= 2)

    def pages(self) -> Iterator[str]:
        yield from pages.measure(self.folder / "pages", self.scale, self.seed)

    def warm_up(self) -> None:
        """The first run of a new version parses the dbt project, once for all later ones."""
        history = self._simulated("warm-up", SMALL_DAY)
        history.deliver(LAST_DAY)
        run(history.root)

    @cached_property
    def _year(self) -> tuple[History, Cost]:
        return self._backfilled("long", MILLION, YEAR)

    @cached_property
    def _long_daily(self) -> tuple[History, Cost]:
        history, _ = self._year
        history.deliver(Span(2 * YEAR, YEAR + 1, share=0.1))
        run(history.root)
        history.deliver(LAST_DAY)
        return history, scheduled_run(history.root)

    @cached_property
    def _small(self) -> tuple[History, growing_sheet.Stored]:
        history = self._simulated("small", SMALL_DAY)
        history.deliver(Span(2 * YEAR - 1, 7), with_reports=False)
        history.deliver(Span(6, 0))
        return history, growing_sheet.grow(history, 2 * YEAR)

    def _backfilled(self, name: str, contacts: int, days: int) -> tuple[History, Cost]:
        history = self._simulated(name, contacts * self.scale / days)
        history.deliver(Span(days, 1))
        return history, run(history.root)

    def _simulated(self, name: str, contacts_per_day: float) -> History:
        yesterday = datetime.now(ZoneInfo(TIMEZONE)).date() - timedelta(1)
        return History.simulate(self.folder / name, yesterday, round(contacts_per_day), self.seed)


def _script(history: History) -> Cost:
    (history.root / "baseline.duckdb").unlink(missing_ok=True)
    return cost_of(history.root, "python", "-m", "benchmarks.baseline", history.root)


@click.command(help=__doc__)
@click.option("--scale", default=1.0, type=click.FloatRange(0.02), help="Multiplies the contacts of the large homes.")
@click.option("--only", multiple=True, type=click.Choice(PARTS), help="Runs this part alone. May be repeated.")
@click.option("--seed", default=0, help="The simulator's seed.")
@click.option("--keep", type=click.Path(path_type=Path, resolve_path=True), help="A new folder to leave the homes in.")
def main(scale: float, only: tuple[str, ...], seed: int, keep: Path | None) -> None:
    with tempfile.TemporaryDirectory(prefix="xo-data-") as scratch:
        if keep:
            keep.mkdir()
        benchmark = Benchmark(keep or Path(scratch), scale, seed)
        benchmark.warm_up()
        click.echo(HEADER)
        for part in PARTS:
            for line in getattr(benchmark, part)() if part in (only or PARTS) else ():
                click.echo(line)


if __name__ == "__main__":
    main()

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

from benchmarks import erasures, fleet, growing_sheet, own_models
from benchmarks.history import CLIENT, TIMEZONE, History, Span
from benchmarks.measure import HEADER, Cost, compared, cost_of, note, row, run
from benchmarks.report_views import STORED
from xo_data_dagster.run.dbt.project import PROJECT

YEAR = 365
MILLION, SHORT = 1_000_000, 73
SMALL_DAY = 30
LAST_DAY = Span(0, 0)
PARTS = ("backfill", "overhead", "daily", "reports", "models", "sheet", "clients", "erasures")


@dataclass
class Benchmark:
    """Each part yields rows of the table. Parts share homes, which are built when first needed."""

    folder: Path
    scale: float
    seed: int

    def backfill(self) -> Iterator[str]:
        _, tenth = self._short
        history, whole = self._year
        plain = cost_of(history.root, "python", "-m", "benchmarks.baseline", history.root)
        work = f"A backfill of {YEAR} days and {round(MILLION * self.scale):,} contacts, against a DuckDB script"
        yield compared(work, whole, plain, 3, ", 4 GB", whole.peak_bytes < 4e9)
        yield compared("That backfill, against one of a tenth the contacts", whole, tenth, 10)

    def overhead(self) -> Iterator[str]:
        history, daily = self._short_daily
        yield self._nothing_new("73", history, daily)
        options = [
            *("--project-dir", str(PROJECT), "--profiles-dir", str(PROJECT)),
            *("--target-path", str(self.folder / "dbt"), "--log-path", str(self.folder / "dbt")),
            *("--vars", json.dumps({"client": CLIENT, "with_unit_tests": False})),
        ]
        # A run starts from a parsed project, so dbt does too.
        cost_of(history.root, "dbt", "parse", *options)
        bare = cost_of(history.root, "dbt", "build", *options)
        yield compared("A daily run on 73 days, against a bare `dbt build`", daily, bare, 1.5)

    def daily(self) -> Iterator[str]:
        history, daily = self._long_daily
        yield compared("A daily run on 730 days, against one on 73", daily, self._short_daily[1], 2)
        yield self._nothing_new("730", history, daily)

    def reports(self) -> Iterator[str]:
        history, _ = self._long_daily
        month = (history.last_day - timedelta(45)).replace(day=1)
        database = history.root / "warehouse" / f"{CLIENT.upper()}_DB.duckdb"
        cost = cost_of(history.root, "python", "-m", "benchmarks.report_views", database, str(month))
        views: dict[str, float] = json.loads(cost.output)
        note(", ".join(f"{view} {taken:.0f} ms" for view, taken in views.items()))
        stored = views.pop(STORED)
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

        def measure() -> tuple[Cost, Cost, Cost]:
            ticks = ("python", "-m", "benchmarks.ticks")
            return cost_of(history.root, *ticks), cost_of(history.root, *ticks, *sensors), run(history.root)

        fleet.add_clients(history, codes[:1])
        fleet.land_every_day(history, codes[0])
        few_loading, few_ticking, few_running = measure()
        fleet.add_clients(history, codes[1:])
        loading, ticking, running = measure()
        note(ticking.output)
        work = "Loading definitions for 30 clients, against 2"
        yield compared(work, loading, few_loading, 2, ", 10 s", loading.seconds < 10)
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

    def warm_up(self) -> None:
        """The first run of a new version parses the dbt project, once for all later ones."""
        history = self._simulated("warm-up", SMALL_DAY)
        history.deliver(LAST_DAY)
        run(history.root)

    @cached_property
    def _year(self) -> tuple[History, Cost]:
        return self._backfilled("long", MILLION, YEAR)

    @cached_property
    def _short(self) -> tuple[History, Cost]:
        return self._backfilled("short", MILLION // 10, SHORT)

    @cached_property
    def _long_daily(self) -> tuple[History, Cost]:
        history, _ = self._year
        history.deliver(Span(2 * YEAR, YEAR + 1, share=0.1))
        run(history.root)
        history.deliver(LAST_DAY)
        return history, run(history.root)

    @cached_property
    def _short_daily(self) -> tuple[History, Cost]:
        history, _ = self._short
        history.deliver(LAST_DAY)
        return history, run(history.root)

    @cached_property
    def _small(self) -> tuple[History, growing_sheet.Stored]:
        history = self._simulated("small", SMALL_DAY)
        history.deliver(Span(2 * YEAR - 1, 7), with_reports=False)
        history.deliver(Span(6, 0))
        return history, growing_sheet.grow(history, 2 * YEAR)

    def _nothing_new(self, days: str, history: History, daily: Cost) -> str:
        idle = run(history.root)
        work = f"A run that finds nothing new on {days} days, against a daily run"
        return compared(work, idle, daily, 1 / 3, ", no build", "Building" not in idle.output)

    def _backfilled(self, name: str, contacts: int, days: int) -> tuple[History, Cost]:
        history = self._simulated(name, contacts * self.scale / days)
        history.deliver(Span(days, 1))
        return history, run(history.root)

    def _simulated(self, name: str, contacts_per_day: float) -> History:
        yesterday = datetime.now(ZoneInfo(TIMEZONE)).date() - timedelta(1)
        return History.simulate(self.folder / name, yesterday, round(contacts_per_day), self.seed)


@click.command(help=__doc__)
@click.option("--scale", default=1.0, type=click.FloatRange(0.05), help="Multiplies the contacts of the large homes.")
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

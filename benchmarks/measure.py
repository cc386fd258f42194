"""Times a program, and lays figures out as the manual's table."""

import os
import resource
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import psutil

from benchmarks.history import CLIENT
from xo_data_dagster.config.home import HOME_VARIABLE

PROGRAMS = Path(sys.executable).parent
SAMPLE_SECONDS = 0.02
HEADER = "| Work | Measured | Baseline | Ratio | Goal | Met |\n|---|---|---|---|---|---|"


@dataclass(frozen=True)
class Cost:
    seconds: float
    cpu_seconds: float
    peak_bytes: int
    output: str

    def __str__(self) -> str:
        return f"{self.seconds:.1f} s ({self.cpu_seconds:.0f} s of CPU), {self.peak_bytes / 1e9:.2f} GB"


def cost_of(root: Path, program: str, *arguments: str | Path) -> Cost:
    """Memory is sampled, since a child's own high-water mark starts at that of its parent."""
    peak, cpu_before, started = 0, _children_cpu(), time.perf_counter()
    with tempfile.TemporaryFile("w+") as printed:
        environment = os.environ | {HOME_VARIABLE: str(root)}
        child = psutil.Popen([str(PROGRAMS / program), *map(str, arguments)], env=environment, stdout=printed)
        while child.poll() is None:
            with suppress(psutil.NoSuchProcess):
                peak = max(peak, child.memory_info().rss)
            time.sleep(SAMPLE_SECONDS)
        printed.seek(0)
        cost = Cost(time.perf_counter() - started, _children_cpu() - cpu_before, peak, printed.read())
    if child.returncode:
        note(cost.output)
        raise subprocess.CalledProcessError(child.returncode, [program, *arguments])
    note(f"{root.name}: {program} {' '.join(map(str, arguments[:3]))}: {cost}")
    return cost


def run(root: Path) -> Cost:
    return cost_of(root, "xo-data", "run", "--client", CLIENT)


def scheduled_run(root: Path) -> Cost:
    return cost_of(root, "python", "-m", "benchmarks.scheduled", CLIENT)


def note(text: str) -> None:
    print(text, file=sys.stderr)


def row(work: str, measured: object, baseline: object, ratio: float, goal: str, is_met: bool) -> str:
    return f"| {work} | {measured} | {baseline} | {ratio:.2f} | {goal} | {'yes' if is_met else '**no**'} |"


def compared(work: str, cost: Cost, baseline: Cost, most: float, also: str = "", is_also_met: bool = True) -> str:
    ratio = cost.seconds / baseline.seconds
    return row(work, cost, baseline, ratio, f"Ratio {round(most, 2):g}{also}", ratio <= most and is_also_met)


def _children_cpu() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime

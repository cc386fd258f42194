"""Wherever a run stops, readers see the old Gold or the new, and the next run ends as an undisturbed one does."""

import os
import resource
import shutil
import signal
from functools import reduce
from importlib import import_module

import pytest

from xo_data_dagster_tests.homes import attempt, run_pipeline
from xo_data_dagster_tests.interruptions import change_sources, gold, state
from xo_data_dagster_tests.processes import run_in_process

pytestmark = pytest.mark.xdist_group("interruptions")

# Each boundary: a function, which of its calls dies before it starts, and whether Gold is published by then.
BOUNDARIES = {
    "a part has landed, and not its manifest": ("landing.documents", "Series.write", 1, False),
    "one feed has landed": ("landing.documents", "Series.write", 2, False),
    "everything has landed": ("run.publish.publication", "plan_load", 1, False),
    "Bronze is loaded": ("run.publish.publication", "build", 1, False),
    "Silver is built, and Gold begun": ("run.dbt.build", "note_progress", 70, False),
    "every check has passed": ("warehouse.duckdb_files", "DuckDbWorkspace.publish", 1, False),
    "Gold is published, and not yet in the journal": ("run.publish.journal", "record", 2, True),
}


@pytest.fixture(scope="module")
def homes(built, tmp_path_factory):
    """One with changes waiting, and the state in which an undisturbed run leaves it."""
    start = shutil.copytree(
        built.root, tmp_path_factory.mktemp("start") / "home", ignore=shutil.ignore_patterns("dagster")
    )
    change_sources(start)
    assert attempt(start, "core").problems == []
    undisturbed = shutil.copytree(start, start.with_name("undisturbed"))
    run_pipeline(undisturbed)
    return start, gold(start), state(undisturbed)


def run_and_die(root, module, name, fatal_call):
    *path, last = name.split(".")
    holder, calls = reduce(getattr, path, import_module(f"xo_data_dagster.{module}")), []
    original = getattr(holder, last)

    def dying(*arguments, **options):
        calls.append(None)
        if len(calls) == fatal_call:
            os.kill(os.getpid(), signal.SIGKILL)
        return original(*arguments, **options)

    setattr(holder, last, dying)
    attempt(root)


def run_with_little_room(root, largest_file):
    resource.setrlimit(resource.RLIMIT_FSIZE, (largest_file, largest_file))
    assert "File too large" in " ".join(attempt(root).problems)


@pytest.mark.parametrize("boundary", BOUNDARIES)
def test_a_run_killed_at_a_stage_boundary_needs_nobodys_help(homes, tmp_path, boundary):
    (start, old, expected), (*place, is_published) = homes, BOUNDARIES[boundary]
    home = shutil.copytree(start, tmp_path / "home")
    process = run_in_process(run_and_die, home, *place)
    process.join()
    assert process.exitcode == -signal.SIGKILL
    assert gold(home) == (expected[0] if is_published else old) != (old if is_published else expected[0])
    run_pipeline(home)
    assert state(home) == expected


def test_a_disk_that_fills_while_landing_copying_or_building_is_reported_and_loses_nothing(homes, tmp_path):
    start, old, expected = homes
    home = shutil.copytree(start, tmp_path / "home")
    for largest_file in (500, 1_000_000, (home / "warehouse/WBP_DB.duckdb").stat().st_size):
        process = run_in_process(run_with_little_room, home, largest_file)
        process.join()
        assert (process.exitcode, gold(home)) == (0, old)
    run_pipeline(home)
    assert state(home) == expected

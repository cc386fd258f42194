"""Wherever a run stops, readers see the old Gold or the new, and the next run ends as an undisturbed one does."""

import os
import resource
import shutil
import signal
from functools import reduce
from importlib import import_module

from xo_data_dagster.run.dbt import invocation
from xo_data_dagster_tests.homes import attempt, run_pipeline
from xo_data_dagster_tests.interruptions import change_sources, gold, state
from xo_data_dagster_tests.processes import run_in_process

KILLED = -signal.SIGKILL


def die():
    os.kill(os.getpid(), signal.SIGKILL)


def killed_before_call(root, module, name, fatal_call=1):
    *path, last = name.split(".")
    holder, calls = reduce(getattr, path, import_module(f"xo_data_dagster.{module}")), []
    original = getattr(holder, last)

    def dying(*arguments, **options):
        calls.append(None)
        if len(calls) == fatal_call:
            die()
        return original(*arguments, **options)

    setattr(holder, last, dying)
    attempt(root)


def killed_before_model(root, name):
    run_build = invocation.run_build
    invocation.run_build = lambda *arguments: run_build(
        *arguments[:-1], lambda node: node == f"model.xo_data.{name}" and die()
    )
    attempt(root)


def out_of_room(root, largest_file):
    resource.setrlimit(resource.RLIMIT_FSIZE, (largest_file, largest_file))
    assert "File too large" in " ".join(attempt(root).problems)


def stops_before_publishing(database_size):
    """In a run's order."""
    return {
        "the disk fills while landing": (out_of_room, 500),
        "a part has landed, and not its manifest": (killed_before_call, "landing.documents", "Series.write"),
        "one feed has landed": (killed_before_call, "landing.documents", "Series.write", 2),
        "everything has landed": (killed_before_call, "run.publish.publication", "plan_load"),
        "the disk fills while copying": (out_of_room, 1_000_000),
        "Bronze is loaded": (killed_before_call, "run.publish.publication", "build"),
        "the disk fills while building": (out_of_room, database_size),
        "Gold has a fact, and not its aggregate": (killed_before_model, "agg_agent_daily"),
        "every check has passed": (killed_before_call, "warehouse.duckdb_workspace", "DuckDbWorkspace.publish"),
    }


def exit_code(root, stop, *arguments):
    process = run_in_process(stop, root, *arguments)
    process.join()
    return process.exitcode


def test_runs_that_are_killed_or_fill_the_disk_at_each_stage_lose_nothing_and_need_nobodys_help(home):
    """Each run takes over what the one before left, and gets one stage further."""
    change_sources(home)
    assert attempt(home, "core").problems == []
    undisturbed = shutil.copytree(home, home.with_name("undisturbed"))
    run_pipeline(undisturbed)
    new, *_ = ending = state(undisturbed)
    assert gold(home) != new

    database = home / "warehouse/WBP_DB.duckdb"
    published = database.read_bytes()
    for moment, (stop, *arguments) in stops_before_publishing(database.stat().st_size).items():
        assert exit_code(home, stop, *arguments) == (0 if stop is out_of_room else KILLED), moment
        assert (database.read_bytes() == published, list(database.parent.glob("*.wal"))) == (True, []), moment
    # Gold is published, and not yet in the journal.
    assert exit_code(home, killed_before_call, "run.publish.journal", "record", 2) == KILLED
    assert gold(home) == new

    run_pipeline(home)
    assert state(home) == ending

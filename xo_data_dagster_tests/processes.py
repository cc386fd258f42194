"""Processes that start with Dagster and dbt imported already, which saves each some seconds."""

import multiprocessing
import os
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

from xo_data_dagster.cli import main

processes = multiprocessing.get_context("forkserver")
processes.set_forkserver_preload(
    [
        "xo_data_dagster.cli.jobs",
        "xo_data_dagster_tests.homes",
        "xo_data_dagster_tests.quick_clients",
        "xo_data_dagster_tests.quick_dagster",
        "xo_data_dagster_tests.quick_dbt",
        "xo_data_dagster_tests.quick_duckdb",
        "dagster._daemon.monitoring",
        "pandas",
        "sqlparse",
        "xo_data_dagster_tests.quick_start",
    ]
)


def run_in_process(target, *arguments):
    process = processes.Process(target=target, args=arguments)
    process.start()
    return process


@contextmanager
def started_command_line(root, *arguments):
    """The process, and the files of its two outputs."""
    with tempfile.TemporaryDirectory() as folder:
        outputs = [Path(folder, name) for name in ("stdout", "stderr")]
        for path in outputs:
            path.touch()
        environment = os.environ | {"XO_DATA_HOME": str(root)}
        process = run_in_process(_main, list(map(str, arguments)), environment, outputs)
        try:
            yield process, outputs
        finally:
            process.kill()


def run_command_line(root, *arguments):
    with started_command_line(root, *arguments) as (process, outputs):
        process.join(600)
        return subprocess.CompletedProcess(arguments, process.exitcode, *(path.read_text("utf-8") for path in outputs))


def _main(arguments, environment, outputs):
    os.environ.clear()
    os.environ.update(environment)
    for descriptor, path in enumerate(outputs, start=1):
        with path.open("wb") as file:
            os.dup2(file.fileno(), descriptor)
    main(arguments, "xo-data")

"""xo-data ui: Dagster's webserver and daemon on this home, on loopback."""

import os
import sys

import click

from xo_data_dagster.config.home import HOME_VARIABLE, Home
from xo_data_dagster.orchestration.instance import dagster_home, open_instance


def ui(home: Home, port: int) -> None:
    for mistake in home.mistakes.values():
        click.echo(f"A client is left out of the graph. {mistake}", err=True)
    open_instance(home.root).dispose()
    folder = dagster_home(home.root)
    click.echo(f"Starting the Dagster UI at http://127.0.0.1:{port}. Ctrl-C stops it.")
    sys.stdout.flush()
    os.chdir(folder)
    os.execve(
        sys.executable,
        [
            *(sys.executable, "-m", "dagster", "dev", "--module-name", "xo_data_dagster.definitions"),
            *("--host", "127.0.0.1", "--port", str(port)),
        ],
        os.environ | {HOME_VARIABLE: str(home.root), "DAGSTER_HOME": str(folder)},
    )

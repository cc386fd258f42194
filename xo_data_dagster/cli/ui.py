"""xo-data ui: Dagster's webserver and daemon on this home, on loopback."""

import os
import signal
import socket
import sys

import click

from xo_data_dagster.cli.options import load_home
from xo_data_dagster.config.home import HOME_VARIABLE
from xo_data_dagster.config.platform import UI_PORT, UI_PORT_VARIABLE
from xo_data_dagster.errors import XoDataError
from xo_data_dagster.orchestration.instance import dagster_home, open_instance
from xo_data_dagster.orchestration.run_limit import limit_runs


@click.command(epilog="Example: xo-data ui --port 3001")
@click.option("--port", type=click.IntRange(1, 65535), default=UI_PORT, show_default=True)
def ui(port: int) -> None:
    home = load_home()
    for mistake in home.mistakes.values():
        click.echo(f"A client is left out of the graph. {mistake}", err=True)
    try:
        socket.create_server(("127.0.0.1", port)).close()
    except OSError as error:
        raise XoDataError(
            f"Port {port} cannot be used ({os.strerror(error.errno or 0)}). Choose another with --port."
        ) from error
    open_instance(home.root).dispose()
    click.echo(limit_runs(home))
    folder = dagster_home(home.root)
    click.echo(f"Starting the Dagster UI at http://127.0.0.1:{port}. Ctrl-C stops it.")
    sys.stdout.flush()
    os.chdir(folder)
    # A shell starts background jobs deaf to this signal, and Dagster would then ignore `kill` as well.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    os.execve(
        sys.executable,
        [
            *(sys.executable, "-m", "dagster", "dev", "--module-name", "xo_data_dagster.definitions"),
            *("--host", "127.0.0.1", "--port", str(port)),
        ],
        os.environ | {HOME_VARIABLE: str(home.root), "DAGSTER_HOME": str(folder), UI_PORT_VARIABLE: str(port)},
    )

"""xo-data models: the user's own models and tables, on the Gold that is published."""

import click

from xo_data_dagster.cli.jobs import build_custom
from xo_data_dagster.cli.options import client_option, load_home
from xo_data_dagster.demo import serve_if_simulated


@click.command(epilog="Example: xo-data models --client wbp")
@client_option
def models(code: str) -> None:
    home = load_home()
    home.client(code)
    serve_if_simulated(home.root)
    build_custom(home, code)

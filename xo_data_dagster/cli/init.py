"""xo-data init: a commented home, with an empty file for each source to show its headers."""

import csv
import shlex
from datetime import UTC, datetime, timedelta
from importlib.resources import files
from pathlib import Path
from string import Template

import click

from xo_data_dagster.config.example import write_example
from xo_data_dagster.config.home import CLIENT_CODE, HOME_VARIABLE, named_home
from xo_data_dagster.errors import ConfigError
from xo_data_dagster.vendors.catalog import VENDORS
from xo_data_dagster.vendors.sheets.feeds import ROSTER
from xo_data_dagster.vendors.vendor import Starter

FIRST_SOURCES = {vendor.key: vendor.starter for vendor in VENDORS if vendor.starter.settings}


@click.command(epilog="Example: xo-data init ~/xo-home --client wbp")
@click.argument("folder", type=click.Path(file_okay=False, resolve_path=True, path_type=Path), required=False)
@click.option("--client", "code", default="acme", show_default=True, type=str.lower, metavar="CODE")
@click.option(
    "--source",
    type=click.Choice(list(FIRST_SOURCES)),
    default=next(iter(FIRST_SOURCES)),
    show_default=True,
    help="Where a new client's contacts come from.",
)
@click.option(
    "--example", is_flag=True, help="Add a model of invoice lines and its tables, also to an existing client."
)
def init(folder: Path | None, code: str, source: str, example: bool) -> None:
    root = folder or named_home()
    if root is None:
        raise click.UsageError(f"Name a folder, or set {HOME_VARIABLE}.")
    if not CLIENT_CODE.fullmatch(code):
        raise click.UsageError("A client's code is 2 to 16 letters and digits, starting with a letter, and not core.")
    client_file = next((root / "clients").glob(f"{code}.y*ml"), root / "clients" / f"{code}.yaml")
    if not client_file.exists():
        _write_client(root, client_file, FIRST_SOURCES[source])
    elif not example:
        raise ConfigError(f"{client_file} exists, so nothing was written. Add another client with --client.")
    if example:
        _add_example(root, client_file)


def _add_example(root: Path, client_file: Path) -> None:
    code = client_file.stem
    if lacking := write_example(root, client_file):
        click.echo(f"Add these to {client_file}, beside any tables that it has:\n{lacking}")
    click.echo(
        f"The example is in {root / 'models' / code}, and its rate card and bonus bands in {root / 'sources' / code}.\n"
        "It bills the client's hours, so it has no lines until `statuses` and a source of hours are set.\n"
        f"Every run builds it as CUSTOM.INVOICE_LINES. After an edit, `xo-data models --client {code}` is quicker."
    )


def _write_client(root: Path, client_file: Path, source: Starter) -> None:
    template, code = files("xo_data_dagster.config") / "template", client_file.stem
    start_date = (datetime.now(UTC).date() - timedelta(days=28)).replace(day=1)
    client = (template / "client.yaml").read_text(encoding="utf-8").replace("$source", source.settings or "")
    sources = root / "sources" / code
    starters = [source, *(vendor.starter for vendor in VENDORS if vendor.key not in FIRST_SOURCES)]
    for made in [client_file.parent, sources, *(sources / name for starter in starters for name in starter.folders)]:
        made.mkdir(parents=True, exist_ok=True)
    client_file.write_text(Template(client).substitute(code=code, CODE=code.upper(), start_date=start_date), "utf-8")

    sheets = {sources / name: feed for starter in starters for name, feed in starter.files}
    if not (root / "platform.yaml").exists():
        (root / "platform.yaml").write_bytes((template / "platform.yaml").read_bytes())
        sheets[root / "sources" / "roster.csv"] = ROSTER
    for path, feed in sheets.items():
        if not path.exists():
            with path.open("w", encoding="utf-8", newline="") as file:
                csv.writer(file).writerow(column.header for column in feed.columns if not column.is_opt_in)

    steps = [
        "Set the client's name, time zone and start date there.",
        *(starter.advice.format(sources=sources) for starter in starters if starter.advice),
        f"Fill or replace the roster and the sheets in {root / 'sources'}.",
        f"export {HOME_VARIABLE}={shlex.quote(str(root))}",
        f"Try the files with `xo-data doctor --client {code}`, and load them with `xo-data run --client {code}`.",
    ]
    click.echo(f"Wrote {client_file}. Next:")
    for number, step in enumerate(steps, start=1):
        click.echo(f"  {number}. {step}")

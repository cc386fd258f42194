"""The xo-data command. Each of its commands is the function of that name, in the module of that name."""

import click

from xo_data_dagster.cli.group import LazyGroup

COMMANDS = {
    "accept": "Load a sheet or report file that was held back, as it is. For the roster, use --client core.",
    "archive": "Freeze a sheet's rows dated before a day as last accepted, so that they can leave the sheet.",
    "batches": "List what has landed, with each batch's number.",
    "close": "Mark a month's published figures as invoiced. rpt_closed_months shows how they move afterwards.",
    "demo": "Simulate four weeks for three clients and build them, in an empty XO_DATA_HOME or ./demo-home.",
    "doctor": "Try every source, store and secret, and say what to fix. Nothing lands.",
    "erase": (
        "Replace a customer's id with a pseudonym and remove their text, in landing and the warehouse, for good."
    ),
    "explain": "Show a figure's rule, the rows counted, the rows left out and why, and the total.",
    "export": "Write a client's month-end workbook, for finance or for the client, and print its path.",
    "init": "Write a commented home in FOLDER or XO_DATA_HOME, or add a client to one. Nothing is overwritten.",
    "models": "Read a client's own tables, and build its own models on the published Gold. Nothing else is read.",
    "provision": "Print the SQL for each client's Snowflake databases, stage and roles, with the S3 policies.",
    "query": "Run read-only SQL on a client's published database, or on CORE_DB with --client core.",
    "rebuild": "Make a client's database again from landing alone. The old one stays unless this succeeds.",
    "reported": "Show some days' figures as they were published on an earlier date.",
    "review": "Write a client's weekly review as one HTML page, and print its path.",
    "run": "Read a client's sources and the roster, then build, check and publish its Gold.",
    "status": "Show every client: complete through which day, its last run, and its open alerts.",
    "ui": "Serve the Dagster UI and its daemon, on loopback.",
    "verify": (
        "Build simulated clients in scratch Snowflake databases, compare Gold with DuckDB's, and try the isolation."
    ),
    "withdraw": "Take a bad batch out of the warehouse and restate Gold. It stays in landing as evidence.",
}


@click.group(cls=LazyGroup, commands=[click.Command(name, help=text) for name, text in COMMANDS.items()])
@click.version_option(package_name="xo-data")
@click.option("--traceback", is_flag=True, help="Show where an error came from.")
def main(traceback: bool) -> None:
    """Contact-centre data from source to Gold. XO_DATA_HOME names the folder that it works in."""

"""The commands that explain the numbers."""

from calendar import monthrange
from datetime import datetime, timedelta
from pathlib import Path

import click

from xo_data_dagster.cli.group import DAY, client_option, load_home, main


@main.command(epilog="Example: xo-data review --client wbp --week 2026-03-09 --out review.html")
@client_option
@click.option("--week", "day", type=DAY, help="Any day of the week. By default, the last whole week.")
@click.option("--for-client", is_flag=True, help="Leave out agents, team leads and the fix list.")
@click.option(
    "--out",
    type=click.Path(dir_okay=False, resolve_path=True, path_type=Path),
    help="The file to write. By default, one in the home's reviews/CODE/.",
)
def review(code: str, day: datetime | None, for_client: bool, out: Path | None) -> None:
    """Write a client's weekly review as one HTML page, and print its path."""
    from xo_data_dagster.commands.review import review

    review(load_home(), code, day.date() if day else None, for_client, out)


@main.command(epilog='Example: xo-data explain --client wbp --metric aht --day 2026-03-09 --topic "Return | Label"')
@client_option
@click.option(
    "--metric",
    required=True,
    type=str.lower,
    metavar="METRIC",
    help="aht, qa, qa_internal, qa_partner, csat, satisfied, fcr, first_response or contacts.",
)
@click.option("--day", type=DAY, help="One day.")
@click.option("--week", type=DAY, help="Or any day of one week.")
@click.option("--month", type=click.DateTime(["%Y-%m"]), help="Or one month.")
@click.option("--agent", help="An EID, email or name.")
@click.option("--team", help="A team lead's name.")
@click.option("--topic", help="A topic's name or id, or (Untagged).")
@click.option("--parent", help='A parent topic, such as Return for "Return | Label".')
@click.option("--channel", help="A channel's standard name.")
@click.option("--inbox", help="An inbox's name or id.")
@click.option("--csv", "as_csv", is_flag=True, help="Write every row as CSV instead.")
def explain(
    code: str,
    metric: str,
    day: datetime | None,
    week: datetime | None,
    month: datetime | None,
    as_csv: bool,
    **filters: str | None,
) -> None:
    """Show a figure's rule, the rows counted, the rows left out and why, and the total."""
    from xo_data_dagster.commands.explain import explain
    from xo_data_dagster.readers.source import Window

    match day, week, month:
        case datetime() as first, None, None:
            length = 1
        case None, datetime() as within, None:
            first, length = within - timedelta(days=within.weekday()), 7
        case None, None, datetime() as first:
            length = monthrange(first.year, first.month)[1]
        case _:
            raise click.UsageError("Give one of --day, --week and --month.")
    window = Window(first.date(), first.date() + timedelta(days=length - 1))
    named = {kind: given for kind, given in filters.items() if given is not None}
    explain(load_home(), code, metric, window, named, as_csv)

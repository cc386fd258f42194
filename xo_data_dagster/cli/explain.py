"""xo-data explain: a figure's rule, its rows, and their total."""

import sys
from calendar import monthrange
from collections import Counter
from collections.abc import Sequence
from datetime import datetime, timedelta
from operator import itemgetter
from typing import Any

import click

from xo_data_dagster.cli.options import DAY, client_option, load_home
from xo_data_dagster.cli.spreadsheet import csv_line
from xo_data_dagster.cli.terminal import MOST_TABLE_ROWS, as_text, print_table, say
from xo_data_dagster.readers.source import Window
from xo_data_dagster.review.evidence import Evidence, read_evidence
from xo_data_dagster.review.gold import Row
from xo_data_dagster.review.working import working
from xo_data_dagster.tenants.tenant import Tenant

CSV_COLUMNS = (
    *("metric", "kpi_date", "eid", "agent_as_given", "channel", "is_counted", "record_value", "reason"),
    *("unreadable_values", "conversation_id", "item_id", "feed", "source_file", "source_row"),
    *("link", "divisor_value", "adjustment"),
)


@click.command(epilog='Example: xo-data explain --client wbp --metric aht --day 2026-03-09 --topic "Return | Label"')
@client_option
@click.option(
    "--metric",
    required=True,
    type=str.lower,
    metavar="METRIC",
    help="A metric of gold.dim_metric. Give any other word to see them listed.",
)
@click.option("--day", type=DAY, help="One day.")
@click.option("--week", type=DAY, help="Or any day of one week.")
@click.option("--month", type=click.DateTime(["%Y-%m"]), help="Or one month.")
@click.option("--to", "last_day", type=DAY, help="Stop at this day of the week or month, as a team's page does.")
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
    last_day: datetime | None,
    as_csv: bool,
    **options: str | None,
) -> None:
    window = _window(day, week, month)
    if last_day:
        if last_day.date() not in window.days():
            raise click.UsageError(f"--to must be a day from {window.first_day} to {window.last_day}.")
        window = Window(window.first_day, last_day.date())
    filters = {kind: given for kind, given in options.items() if given is not None}
    home = load_home()
    client = home.client(code)
    evidence = read_evidence(Tenant.of(home, code), metric, window, filters)
    if as_csv:
        lines = [itemgetter(*CSV_COLUMNS)(vars(row) | {"link": evidence.links.to(row)}) for row in evidence.rows]
        sys.stdout.writelines(map(csv_line, [CSV_COLUMNS, *lines]))
        return
    days = " to ".join(map(str, sorted({window.first_day, window.last_day})))
    narrowed = "".join(f", {kind} {given}" for kind, given in filters.items())
    click.echo(f"{evidence.metric.metric_name} for {client.name}, {days}{narrowed}")
    click.echo(f"Rule: {evidence.metric.metric_rule}")
    if {"topic", "parent"} & set(filters):
        click.echo("A record counts in full under each of its conversation's topics, and once under a parent.")

    counted = evidence.counted
    left_out = [row for row in evidence.rows if not row.is_counted]
    reasons = ", ".join(
        f"{reason} {count:,}" for reason, count in Counter(row.reason for row in left_out).most_common()
    )
    click.echo(f"\nCounted: {len(counted):,}")
    _print_rows(evidence, counted, "Value", [_value(row) for row in counted])
    click.echo(f"\nLeft out: {len(left_out):,}" + (f" ({reasons})" if reasons else ""))
    _print_rows(
        evidence, left_out, "Why", [": ".join(filter(None, (row.reason, row.unreadable_values))) for row in left_out]
    )
    if adjusted := [row for row in evidence.rows if row.adjustment]:
        click.echo(f"\nAdjusted: {len(adjusted):,}")
        _print_rows(evidence, adjusted, "Adjustment", [row.adjustment for row in adjusted])
    click.echo()
    for line in working(evidence):
        say(line)


def _value(row: Row) -> Any:
    if row.divisor_value is None:
        return row.record_value
    return f"{as_text(row.record_value)} / {as_text(row.divisor_value)}"


def _window(day: datetime | None, week: datetime | None, month: datetime | None) -> Window:
    match day, week, month:
        case datetime() as first, None, None:
            length = 1
        case None, datetime() as within, None:
            first, length = within - timedelta(days=within.weekday()), 7
        case None, None, datetime() as first:
            length = monthrange(first.year, first.month)[1]
        case _:
            raise click.UsageError("Give one of --day, --week and --month.")
    return Window(first.date(), first.date() + timedelta(days=length - 1))


def _print_rows(evidence: Evidence, rows: Sequence[Row], heading: str, values: Sequence[Any]) -> None:
    if not rows:
        return
    lines = [
        (
            *(row.kpi_date or "no date", row.eid or row.agent_as_given, row.channel),
            *(value, row.source_file, row.source_row, evidence.links.to(row) or row.item_id or row.conversation_id),
        )
        for row, value in zip(rows[:MOST_TABLE_ROWS], values, strict=False)
    ]
    print_table(["Day", "Agent", "Channel", heading, "Source file", "Row", "Link or id"], lines)
    if len(rows) > MOST_TABLE_ROWS:
        click.echo(f"The first {MOST_TABLE_ROWS:,} of {len(rows):,} rows. --csv gives them all.")

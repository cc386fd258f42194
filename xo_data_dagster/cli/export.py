"""xo-data export: write the month-end workbook."""

from datetime import datetime
from pathlib import Path

import click

from xo_data_dagster.cli.options import DAY, Day, client_option, load_home
from xo_data_dagster.review.workbook.export import Request, write_workbook
from xo_data_dagster.review.workbook.span import Span
from xo_data_dagster.tenants.tenant import Tenant

MOST_DAYS = 366


@click.command(epilog="Example: xo-data export --client wbp --month 2026-03 --out march.xlsx")
@client_option
@click.option("--month", type=Day(["%Y-%m"]), help="A calendar month. If it is closed, it is shown as closed.")
@click.option("--from", "first_day", type=DAY, help="Instead of --month, the first day.")
@click.option("--to", "last_day", type=DAY, help="The last day, which is included.")
@click.option("--for-client", is_flag=True, help="Name no person, and leave out your own worksheets.")
@click.option("--include", multiple=True, metavar="TITLE", help="With --for-client, keep this worksheet of your own.")
@click.option(
    "--out",
    type=click.Path(dir_okay=False, resolve_path=True, path_type=Path),
    help="The file to write or replace. By default, one such as wbp-2026-03.xlsx in the current folder.",
)
def export(
    code: str,
    month: datetime | None,
    first_day: datetime | None,
    last_day: datetime | None,
    for_client: bool,
    include: tuple[str, ...],
    out: Path | None,
) -> None:
    span = _span(month, first_day, last_day)
    if include and not for_client:
        raise click.UsageError("--include goes with --for-client. Without that, every worksheet is there.")
    path = out or Path(f"{code}-{span.key}{'-client' * for_client}.xlsx").resolve()
    if path.suffix.lower() != ".xlsx":
        raise click.UsageError(f"--out must end in .xlsx, and {path.name} does not.")
    home = load_home()
    home.client(code)
    for notice in write_workbook(Tenant.of(home, code), Request(span, for_client, include), path):
        click.echo(notice, err=True)
    # Only the path goes to standard output, so that a script can open or send it.
    click.echo(path)


def _span(month: datetime | None, first_day: datetime | None, last_day: datetime | None) -> Span:
    if month and not (first_day or last_day):
        return Span.of_month(month.date())
    if month or not (first_day and last_day):
        raise click.UsageError("Give either --month, or both --from and --to.")
    if first_day > last_day:
        raise click.UsageError(f"--from {first_day.date()} is after --to {last_day.date()}. Swap them.")
    if (last_day - first_day).days >= MOST_DAYS:
        raise click.UsageError(f"A workbook covers at most {MOST_DAYS} days. Check --from and --to.")
    return Span(first_day.date(), last_day.date())

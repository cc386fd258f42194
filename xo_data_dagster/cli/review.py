"""xo-data review: write a page for a client's week or month, a team, an agent, or all clients."""

from datetime import date, datetime
from pathlib import Path
from typing import Literal

import click

from xo_data_dagster.cli.options import DAY, Day, load_home
from xo_data_dagster.cli.terminal import CONTROL_CHARACTERS
from xo_data_dagster.config.home import Home
from xo_data_dagster.review.all_clients import write_all_clients
from xo_data_dagster.review.findings.caveats import caveat
from xo_data_dagster.review.period import Kind, Period
from xo_data_dagster.review.teams.writing import write_page
from xo_data_dagster.review.writing import period_to_review, write_review
from xo_data_dagster.tenants.tenant import Tenant

MONTH, LAST = Day(["%Y-%m"]), "last"
ALL_CLIENTS_FILE = "all-clients.html"


@click.command(epilog="Example: xo-data review --client wbp --week 2026-03-09 --out review.html")
@click.option("--client", "code", type=str.lower, metavar="CODE", help="The client's code.")
@click.option("--week", "day", type=DAY, help="Any day of the week. By default, the last whole week.")
@click.option(
    "--month",
    is_flag=False,
    flag_value=LAST,
    metavar="[YYYY-MM]",
    help="A month instead. With no value, the last whole month.",
)
@click.option("--for-client", is_flag=True, help="Leave out agents, team leads and the fix list.")
@click.option("--team", metavar="LEAD", help="One team's page, as of yesterday or the week's or month's last day.")
@click.option("--agent", metavar="EID", help="One person's own page, likewise. A name or an email will do.")
@click.option("--all-clients", is_flag=True, help=f"Every client's month to date, in ./{ALL_CLIENTS_FILE}.")
@click.option(
    "--out",
    type=click.Path(dir_okay=False, resolve_path=True, path_type=Path),
    help="Write this file and change nothing else. By default the page is filed in the home, as the week's review.",
)
def review(
    code: str | None,
    day: datetime | None,
    month: str | None,
    for_client: bool,
    team: str | None,
    agent: str | None,
    all_clients: bool,
    out: Path | None,
) -> None:
    if day and month is not None:
        raise click.UsageError("Give --week or --month, not both.")
    if for_client + all_clients + (team is not None) + (agent is not None) > 1:
        raise click.UsageError("Give only one of --for-client, --team, --agent and --all-clients.")
    if all_clients == (code is not None):
        raise click.UsageError("Give either --client or --all-clients.")
    if all_clients and day:
        raise click.UsageError("--all-clients shows a month. Give --month, or neither.")
    kind: Kind = "week" if month is None else "month"
    if month not in (None, LAST):
        day = MONTH(month)
    home, named_day = load_home(), day.date() if day else None
    if code is None:
        path, notes = _all_clients(home, month, named_day, out)
    else:
        home.client(code)
        tenant = Tenant.of(home, code)
        period = period_to_review(tenant, kind, named_day) if day or month else None
        if team is not None:
            path, notes = _people(tenant, "team", team, period, out)
        elif agent is not None:
            path, notes = _people(tenant, "agent", agent, period, out)
        else:
            path, notes = _client(tenant, kind, named_day, for_client, out)
    for note in filter(None, notes):
        click.echo(note.translate(CONTROL_CHARACTERS), err=True)
    # Only the path goes to standard output, so that a script can open or send it.
    click.echo(path)


# Where the page is, and what to say of it.
Written = tuple[Path, list[str | None]]


def _client(tenant: Tenant, kind: Kind, day: date | None, for_client: bool, out: Path | None) -> Written:
    written = write_review(tenant, day, for_client, out, kind)
    figures = written.figures
    empty = None if figures.totals else f"No work is recorded for {figures.period.title}. --{kind} names another."
    return written.path, [empty, caveat(figures), *figures.label_notices, written.effect]


def _people(
    tenant: Tenant, kind: Literal["team", "agent"], wanted: str, period: Period | None, out: Path | None
) -> Written:
    page, path = write_page(tenant, kind, wanted, period, out)
    empty = None if page.columns else f"No work is recorded in the week or month to {page.as_of}."
    return path, [empty, page.fault_notice]


def _all_clients(home: Home, month: str | None, day: date | None, out: Path | None) -> Written:
    if month == LAST:
        day = Period.holding("month", datetime.now().astimezone().date()).previous.first_day
    path = out or Path(ALL_CLIENTS_FILE).resolve()
    entries = write_all_clients(home, path, day)
    return path, [entry.fault and f"{entry.code} could not be read. {entry.fault}" for entry in entries]

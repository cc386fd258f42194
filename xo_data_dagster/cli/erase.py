"""xo-data erase: shows what erasing a customer will change, then does it."""

from dataclasses import astuple

import click

from xo_data_dagster.cli.jobs import build_from_landing
from xo_data_dagster.cli.options import client_option, load_home, yes_option
from xo_data_dagster.cli.terminal import confirm, print_table, say
from xo_data_dagster.decisions.erase import plan_erasure
from xo_data_dagster.errors import XoDataError
from xo_data_dagster.run.custom.erasure import is_erased_everywhere
from xo_data_dagster.run.holds import standing_hold
from xo_data_dagster.tenants.tenant import Tenant


@click.command(epilog="Example: xo-data erase --client wbp --customer OOrlNMXeS72gs_WEX2TtMg")
@client_option
@click.option("--customer", required=True, metavar="ID", help="Their id, as Gold shows it or the source has it.")
@click.option("--with-doubtful", is_flag=True, help="Also erase the rows whose link may be another customer's.")
@yes_option
def erase(code: str, customer: str, with_doubtful: bool, yes: bool) -> None:
    home = load_home()
    home.client(code)
    tenant = Tenant.of(home, code)
    if (hold := standing_hold(tenant)) and not hold.sheets:
        raise XoDataError(f"Erasing must publish, which is held back. Mend or accept this loss first: {hold}")
    plan = plan_erasure(tenant, customer.strip(), with_doubtful)
    say(f"This customer, with the profiles merged with theirs: {', '.join(plan.customer_ids)}\n")
    if plan.namesakes:
        say(f"The same id in a contact log is left alone. If it is theirs, erase it too: {', '.join(plan.namesakes)}\n")
    print_table(["Feed", "Landed rows"], plan.rows_by_feed.items())
    say("\nIn these rows the id becomes a pseudonym, and the customer's text and every unread cell are removed.")
    for name, headers in plan.undeclared.items():
        say(f"In {name} that means these columns, since they are not under `types`: {', '.join(headers)}.")
    if plan.doubtful_rows:
        fate = "They are erased too" if with_doubtful else "They are left. If they are theirs, add --with-doubtful"
        say(f"\nThese rows link to an id that another conversation has too, and Gold does not say which. {fate}.\n")
        print_table(["File", "Row", "In batch", "Link", "Agent"], map(astuple, plan.doubtful_rows))
    confirm("This cannot be undone. Erase?", yes)
    # Once this has landed, any run finishes the work. Under the lock, no build can count it and yet miss it.
    with tenant.lock():
        tenant.decisions.add(plan.erasure)
    try:
        build_from_landing(home, code, "rebuild")
    except XoDataError:
        if is_erased_everywhere(tenant):
            say("\nThe customer is erased, though the run failed. Any model of yours that failed has been dropped.")
        raise
    say(
        "\nErased. Beyond its reach are the source files and vendors, tables that you made in the database by hand, "
        "backups, S3's old versions, run logs and Slack."
    )
    for path in tenant.warehouse.set_aside(code):
        say(f"The damaged database {path} may still hold them. Delete it.")

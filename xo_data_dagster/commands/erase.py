"""xo-data erase: shows what erasing a customer will change, then does it."""

from xo_data_dagster.commands.run import build_from_landing
from xo_data_dagster.commands.terminal import confirm, print_table, say
from xo_data_dagster.config.home import Home
from xo_data_dagster.decisions.erase import plan_erasure
from xo_data_dagster.tenants.tenant import Tenant


def erase(home: Home, code: str, customer_id: str, is_confirmed: bool) -> None:
    home.client(code)
    tenant = Tenant.of(home, code)
    plan = plan_erasure(tenant, customer_id)
    say(f"This customer, with the profiles merged with theirs: {', '.join(plan.customer_ids)}\n")
    print_table(["Feed", "Landed rows"], plan.rows_by_feed.items())
    say("\nIn these rows the id becomes a pseudonym, and the customer's text and every unread cell are removed.")
    confirm("This cannot be undone. Erase?", is_confirmed)
    # Once this has landed, any run finishes the work.
    tenant.decisions.add(plan.erasure)
    build_from_landing(home, code, "rebuild")
    say("\nErased. The source files and vendors, backups, S3's old versions, run logs and Slack are beyond its reach.")

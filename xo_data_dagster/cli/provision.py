"""xo-data provision: prints, or runs, what a Snowflake account needs for this home."""

import json
import textwrap

import click

from xo_data_dagster.cli.options import load_home
from xo_data_dagster.config.home import Home
from xo_data_dagster.errors import ConfigError
from xo_data_dagster.tenants.snowflake import admin_session, provisioning_of
from xo_data_dagster.warehouse.snowflake.provisioning import Provisioning


@click.command(epilog="Example: xo-data provision > provision.sql")
@click.option("--apply", is_flag=True, help="Run it as `warehouse.admin_user`.")
def provision(apply: bool) -> None:
    provision_home(load_home(), apply)


def provision_home(home: Home, apply: bool) -> None:
    if home.mistakes:
        raise ConfigError("\n".join(home.mistakes.values()))
    plan = provisioning_of(home.platform)
    statements = [*plan.shared(), *plan.owners(sorted(home.clients), plan.integration)]
    if not apply:
        if home.platform.warehouse is None:
            click.echo("-- platform.yaml has no `warehouse`, so the role's ARN, and any bucket it lacks, are examples.")
        if plan.public_key is None:
            click.echo("-- The private key's variable is not set, so these users get no key and cannot sign in yet.")
        click.echo("".join(f"{statement};\n" for statement in statements))
        click.echo(textwrap.indent(_policies(plan, "STORAGE_AWS_IAM_USER_ARN", "STORAGE_AWS_EXTERNAL_ID"), "-- "))
        click.echo(f"-- `describe integration {plan.integration}` gives those two values.")
        return
    with admin_session(home.platform) as session:
        for statement in statements:
            session.run(statement)
        described = {row[0]: row[2] for row in session.run(f"describe integration {plan.integration}").rows}
    click.echo(f"Ran {len(statements):,} statements.\n")
    click.echo(_policies(plan, described["STORAGE_AWS_IAM_USER_ARN"], described["STORAGE_AWS_EXTERNAL_ID"]))


def _policies(plan: Provisioning, snowflake_user: str, external_id: str) -> str:
    policies = {
        f"The permissions of {plan.storage_role_arn}": plan.policy(may_write=False),
        "That role's trust policy": plan.trust_policy(snowflake_user, external_id),
        "The permissions of the AWS identity that XO-Data runs as": plan.policy(may_write=True),
    }
    return "\n".join(f"{title}:\n{json.dumps(policy, indent=2)}" for title, policy in policies.items())

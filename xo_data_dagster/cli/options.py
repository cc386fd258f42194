"""What the commands share: the home, and common options."""

from typing import Any

import click

from xo_data_dagster.config.home import DEMO_HOME, HOME_VARIABLE, Home, find_home, named_home


class Day(click.DateTime):
    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        day = super().convert(value, param, ctx)
        if not 1900 <= day.year <= 2999:
            self.fail(f"{day.date()} is not between the years 1900 and 2999.", param, ctx)
        return day


DAY = Day(["%Y-%m-%d"])
client_option = click.option(
    "--client", "code", required=True, type=str.lower, metavar="CODE", help="The client's code."
)
feed_option = click.option(
    "--feed", "name", required=True, type=str.lower, metavar="NAME", help="Such as qa or work_sessions."
)
yes_option = click.option("--yes", is_flag=True, help="Do not ask first.")
csv_option = click.option("--csv", "as_csv", is_flag=True, help="Write CSV instead of a table.")


def load_home() -> Home:
    root = find_home()
    if named_home() is None:
        click.echo(f"{HOME_VARIABLE} is not set, so this is the simulated data in {DEMO_HOME}.", err=True)
    return Home.load(root)

"""xo-data demo: simulate a home, build it, and show what to look at."""

import json
import shlex
import sys
import textwrap
from datetime import datetime, timedelta
from pathlib import Path
from zoneinfo import ZoneInfo

import click

from xo_data_dagster.commands.run import run
from xo_data_dagster.commands.terminal import print_table
from xo_data_dagster.config.home import HOME_VARIABLE, Home
from xo_data_dagster.demo import RECORD
from xo_data_dagster.demo.home import update_settings, write_simulated_home
from xo_data_dagster.demo.simulator import Scenario
from xo_data_dagster.demo.vendors import SLACK_JOURNAL, connect_home, serve
from xo_data_dagster.errors import ConfigError
from xo_data_dagster.orchestration.instance import open_instance
from xo_data_dagster.orchestration.monitoring.sensors import alerts
from xo_data_dagster.review.week import monday_of
from xo_data_dagster.review.writing import write_review
from xo_data_dagster.tenants.tenant import Tenant

TOPICS = """
    select
        topic_name as "Topic",
        sum(contact_count) as "Contacts",
        round(sum(total_handle_time) / sum(timed_contact_count))::int as "Handle time (s)",
        round(sum(total_qa_score) / sum(qa_count), 1) as "QA",
        round(sum(total_csat) / sum(csat_count), 2) as "CSAT",
        round(100 * sum(fcr_count) / sum(fcr_eligible_count))::int as "FCR (%)"
    from gold.rpt_metrics_topic_daily
    group by topic_id, topic_name
    order by "Contacts" desc, "Topic"
"""
CSAT_COMPARISON = """
    select
        'One best conversation (ours)' as "Method",
        sum(response_count) as "Responses",
        sum(matched_count) as "Matched",
        sum(matched_count) as "Rows",
        0 as "Extra rows",
        sum(response_count - matched_count) as "Unmatched"
    from gold.rpt_csat_match_daily
    union all
    select
        'Weekly join', sum(response_count), sum(weekly_join_matched_count), sum(weekly_join_row_count),
        sum(weekly_join_extra_count), sum(response_count - weekly_join_matched_count)
    from gold.rpt_csat_match_daily
"""
SOCIAL = """
    select
        channel as "Channel",
        sum(contact_count) as "Replies",
        round(sum(total_first_response_time) / sum(first_response_count) / 60)::int as "First response (min)",
        sum(article_links_sent) as "Article links"
    from gold.agg_agent_channel_daily
    group by channel
    having "Replies" > 0
    order by "Replies" desc, channel
"""
TABLES = (
    ("cnd", "Condé Nast on Sprout Social (simulated data)", SOCIAL),
    ("wbp", "Warby Parker's topic metrics (simulated data; a contact counts under each of its topics)", TOPICS),
    ("wbp", "CSAT: finding each response's conversation (simulated data)", CSAT_COMPARISON),
)
DAYS, ZONE = 28, "America/New_York"


def demo(root: Path) -> None:
    if (root / RECORD).exists():
        click.echo(f"Building the simulated home in {root} again. Delete that folder to simulate afresh.")
    elif root.exists() and any(root.iterdir()):
        raise ConfigError(f"{root} is not empty, so the demo left it alone. Set {HOME_VARIABLE} to a new folder.")
    else:
        click.echo(f"Simulating the last four weeks into {root}. None of this data is real.")
        _simulate(root)
    serve(root)
    home = Home.load(root)
    for code in ("wbp", "cnd"):
        click.echo()
        run(home, code, None, None)
    _show_alert(home)

    command = shlex.quote(sys.argv[0])
    click.echo(f"\nExplore it:\n  export {HOME_VARIABLE}={shlex.quote(str(root))}\n  {command} status\n  {command} ui")
    for code, title, sql in TABLES:
        click.echo(f"\n{title}\n")
        result = Tenant.of(home, code).warehouse.query(code, sql)
        print_table(result.columns, result.rows)

    click.echo("\nLast week's reviews (simulated data), to open in a browser:")
    for code in ("cnd", "wbp"):
        click.echo(f"  {write_review(Tenant.of(home, code)).path}")


def _simulate(root: Path) -> None:
    today = datetime.now(ZoneInfo(ZONE)).date()
    first_day = today - timedelta(days=DAYS)
    # Gives last week's review a change to explain.
    surge = monday_of(today) - timedelta(weeks=1)
    write_simulated_home(
        root,
        gladly={"Warby Parker": Scenario("wbp", ZONE, first_day, DAYS, contacts_per_day=600, topic_surge_from=surge)},
        sprout={"Condé Nast": Scenario("cnd", ZONE, first_day, DAYS, contacts_per_day=150)},
    )
    connect_home(root)
    update_settings(root / "platform.yaml", label="demo")
    # On some dates the leaver's last contact ends after midnight, and a fourth warning would fold them all into a list.
    update_settings(root / "clients" / "wbp.yaml", checks={"max_missing_agents": 1})
    update_settings(root / "clients" / "cnd.yaml", schedule={"intraday": ["08:00", "17:00"]})


def _show_alert(home: Home) -> None:
    """One tick of the alerts sensor, and then what the Slack stand-in says it received."""
    with open_instance(home.root) as instance:
        alerts(home, instance, lambda _: None)
    journal = home.root / SLACK_JOURNAL
    received = map(json.loads, journal.read_text(encoding="utf-8").splitlines()) if journal.exists() else ()
    if inflation := next((message for message in received if "csat_inflation" in message["text"]), None):
        click.echo(f"\nThe Slack stand-in received this in {inflation['channel']} (all alerts: {journal}):\n")
        click.echo(textwrap.indent(inflation["text"], "  | "))

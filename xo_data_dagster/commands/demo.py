"""xo-data demo: simulate a home, build it, and show what to look at."""

import shlex
import sys
from pathlib import Path

import click

from xo_data_dagster.commands.run import run
from xo_data_dagster.commands.terminal import print_table
from xo_data_dagster.config.home import HOME_VARIABLE, Home
from xo_data_dagster.demo.home import MARKER, write_demo_home
from xo_data_dagster.errors import ConfigError
from xo_data_dagster.pipeline.owner import Owner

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


def demo(root: Path) -> None:
    if (root / MARKER).exists():
        click.echo(f"Building the simulated home in {root} again. Delete that folder to simulate afresh.")
    elif root.exists() and any(root.iterdir()):
        raise ConfigError(f"{root} is not empty, so the demo left it alone. Set {HOME_VARIABLE} to a new folder.")
    else:
        click.echo(f"Simulating the last four weeks into {root}. None of this data is real.")
        write_demo_home(root)
    home = Home.load(root)
    run(home, "wbp", None, None)

    command = shlex.quote(sys.argv[0])
    click.echo(f"\nExplore it:\n  export {HOME_VARIABLE}={shlex.quote(str(root))}\n  {command} ui")
    warehouse = Owner.of_client(home, "wbp").warehouse
    for title, sql in (
        ("Topic metrics (simulated data; a contact counts under each of its topics)", TOPICS),
        ("CSAT: finding each response's conversation (simulated data)", CSAT_COMPARISON),
    ):
        click.echo(f"\n{title}\n")
        result = warehouse.query("wbp", sql)
        print_table(result.columns, result.rows)

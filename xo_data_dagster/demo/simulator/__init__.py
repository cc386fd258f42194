"""A seeded contact centre that writes its vendors' formats and knows its own right answers.

`centre` makes the world, `gladly` and `sheets` render it, `truth` tallies it and `files` writes it.
`sprout` does the same for a social care team, and `contact_log` for a phone line. `rota` has the shifts of
agents, and `contract` what was promised of waits and hours.
"""

from xo_data_dagster.demo.simulator.contact_log.export import MAPPING as LOG_MAPPING
from xo_data_dagster.demo.simulator.contact_log.files import LOG_NAME, write_log_client
from xo_data_dagster.demo.simulator.files import Simulation, write_client, write_roster
from xo_data_dagster.demo.simulator.scenario import Scenario
from xo_data_dagster.demo.simulator.sprout.account import SPROUT_ARTICLE_HOSTS, SPROUT_CUSTOMER_ID, SPROUT_TOPIC_TAGS
from xo_data_dagster.demo.simulator.sprout.files import write_sprout_client
from xo_data_dagster.demo.simulator.truth import AgentDay, QueueDay, SproutDay, TimeDay, Truth

__all__ = [
    "LOG_MAPPING",
    "LOG_NAME",
    "SPROUT_ARTICLE_HOSTS",
    "SPROUT_CUSTOMER_ID",
    "SPROUT_TOPIC_TAGS",
    "AgentDay",
    "QueueDay",
    "Scenario",
    "Simulation",
    "SproutDay",
    "TimeDay",
    "Truth",
    "write_client",
    "write_log_client",
    "write_roster",
    "write_sprout_client",
]

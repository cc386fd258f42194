"""A seeded contact centre that writes its vendors' formats and knows its own right answers.

`centre` makes the world, `gladly` and `sheets` render it, `truth` tallies it and `files` writes it.
`sprout` does the same for a social care team.
"""

from xo_data_dagster.demo.simulator.files import Simulation, write_client, write_roster
from xo_data_dagster.demo.simulator.scenario import Scenario
from xo_data_dagster.demo.simulator.sprout.account import SPROUT_ARTICLE_HOSTS, SPROUT_CUSTOMER_ID, SPROUT_TOPIC_TAGS
from xo_data_dagster.demo.simulator.sprout.files import write_sprout_client
from xo_data_dagster.demo.simulator.truth import AgentDay, SproutDay, Truth

__all__ = [
    "SPROUT_ARTICLE_HOSTS",
    "SPROUT_CUSTOMER_ID",
    "SPROUT_TOPIC_TAGS",
    "AgentDay",
    "Scenario",
    "Simulation",
    "SproutDay",
    "Truth",
    "write_client",
    "write_roster",
    "write_sprout_client",
]

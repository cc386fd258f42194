"""A seeded contact centre that writes its vendors' formats and knows its own right answers.

`centre` makes the world, `gladly` and `sheets` render it, `truth` tallies it and `files` writes it.
"""

from xo_data_dagster.demo.simulator.files import Simulation, write_client, write_roster
from xo_data_dagster.demo.simulator.scenario import Scenario
from xo_data_dagster.demo.simulator.truth import AgentDay, Truth

__all__ = ["AgentDay", "Scenario", "Simulation", "Truth", "write_client", "write_roster"]

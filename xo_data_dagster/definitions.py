"""The graph that Dagster loads, put together from the home's configuration."""

from xo_data_dagster.config.home import Home, find_home
from xo_data_dagster.demo import serve_if_simulated
from xo_data_dagster.orchestration.graph import build_definitions

home = Home.load(find_home())
serve_if_simulated(home.root)
defs = build_definitions(home)

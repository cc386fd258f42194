"""The graph that Dagster loads, put together from the home's configuration."""

from xo_data_dagster.config.home import Home, find_home
from xo_data_dagster.orchestration.graph import build_definitions

defs = build_definitions(Home.load(find_home()))

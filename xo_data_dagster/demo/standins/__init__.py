"""Loopback servers that answer as the vendors do, from the simulator's files, and fail on request."""

from xo_data_dagster.demo.standins.exchange import Request
from xo_data_dagster.demo.standins.gladly.api import GladlyStandIn
from xo_data_dagster.demo.standins.server import StandIn
from xo_data_dagster.demo.standins.sheets.api import SheetsStandIn
from xo_data_dagster.demo.standins.slack.api import SlackMessage, SlackStandIn
from xo_data_dagster.demo.standins.sprout.api import SproutStandIn

__all__ = ["GladlyStandIn", "Request", "SheetsStandIn", "SlackMessage", "SlackStandIn", "SproutStandIn", "StandIn"]

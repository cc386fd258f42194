"""Every feed that a client can have."""

from xo_data_dagster.sources.gladly.feeds import LISTS, REPORTS
from xo_data_dagster.sources.sheets.feeds import CLIENT_SHEETS
from xo_data_dagster.sources.sprout.feeds import SPROUT_FEEDS

CLIENT_FEEDS = (*REPORTS, *LISTS, *SPROUT_FEEDS, *CLIENT_SHEETS)

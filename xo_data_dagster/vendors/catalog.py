"""Every feed that a client can have."""

from xo_data_dagster.vendors.gladly.feeds import LISTS, REPORTS
from xo_data_dagster.vendors.sheets.feeds import CLIENT_SHEETS
from xo_data_dagster.vendors.sprout.feeds import SPROUT_FEEDS

CLIENT_FEEDS = (*REPORTS, *LISTS, *SPROUT_FEEDS, *CLIENT_SHEETS)

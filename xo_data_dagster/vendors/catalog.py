"""The registry. A new vendor is a folder beside this file, and a line here."""

from typing import Any

from xo_data_dagster.vendors.contact_log.vendor import ContactLogs
from xo_data_dagster.vendors.gladly.vendor import Gladly
from xo_data_dagster.vendors.sheets.vendor import Sheets
from xo_data_dagster.vendors.sprout.vendor import Sprout
from xo_data_dagster.vendors.time_log.vendor import TimeLog
from xo_data_dagster.vendors.vendor import Vendor

VENDORS: tuple[Vendor[Any], ...] = (
    Gladly(),
    Sprout(),
    ContactLogs(),
    TimeLog(),
    Sheets(),
)
# Those that every client has, even if empty.
CLIENT_FEEDS = tuple(feed for vendor in VENDORS for feed in vendor.feeds)
# One for each kind of log. A client's own are these under other names.
LOG_KINDS = tuple(feed for vendor in VENDORS for feed in vendor.silver_feeds if feed.is_log)

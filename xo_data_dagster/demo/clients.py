"""The demo's clients, over the last four weeks."""

from datetime import datetime, timedelta
from pathlib import Path
from zoneinfo import ZoneInfo

from xo_data_dagster.demo.home import update_settings, write_simulated_home
from xo_data_dagster.demo.simulator import Scenario
from xo_data_dagster.demo.vendors import connect_home
from xo_data_dagster.review.period import monday_of

DAYS, ZONE = 28, "America/New_York"
CODES = ("wbp", "cnd", "lgs")


def simulate_clients(root: Path) -> None:
    today = datetime.now(ZoneInfo(ZONE)).date()
    first_day = today - timedelta(days=DAYS)
    # Gives last week's review a change to explain.
    surge = monday_of(today) - timedelta(weeks=1)
    write_simulated_home(
        root,
        gladly={"Warby Parker": Scenario("wbp", ZONE, first_day, DAYS, contacts_per_day=600, topic_surge_from=surge)},
        sprout={"Condé Nast": Scenario("cnd", ZONE, first_day, DAYS, contacts_per_day=150)},
        logs={"Larkfield Garden Supply": Scenario("lgs", ZONE, first_day, DAYS, contacts_per_day=120)},
    )
    connect_home(root)
    update_settings(root / "platform.yaml", label="demo")
    # On some dates the leaver's last contact ends after midnight, and a fourth warning would fold them all into a list.
    update_settings(root / "clients" / "wbp.yaml", checks={"max_missing_agents": 1})
    update_settings(root / "clients" / "cnd.yaml", schedule={"intraday": ["08:00", "17:00"]})

"""The demo's clients, over the last four weeks."""

from datetime import datetime, timedelta
from functools import partial
from pathlib import Path
from zoneinfo import ZoneInfo

from xo_data_dagster.config.example import write_example
from xo_data_dagster.demo.form import add_form
from xo_data_dagster.demo.home import update_settings, write_simulated_home
from xo_data_dagster.demo.simulator import Scenario
from xo_data_dagster.demo.vendors import connect_home
from xo_data_dagster.review.period import monday_of

DAYS, ZONE = 28, "America/New_York"
CODES = ("wbp", "cnd", "lgs")


def simulate_clients(root: Path) -> None:
    today = datetime.now(ZoneInfo(ZONE)).date()
    first_day = today - timedelta(days=DAYS)
    # These give last week's review a change to explain, and an afternoon on which the queues failed.
    surge = monday_of(today) - timedelta(weeks=1)
    wednesday = surge + timedelta(days=2)
    staffed = partial(Scenario, has_queues=True, has_service_levels=True, has_hours=True)
    simulations = write_simulated_home(
        root,
        gladly={
            "Warby Parker": staffed(
                "wbp", ZONE, first_day, DAYS, 600, topic_surge_from=surge, understaffed_on=wednesday
            )
        },
        sprout={"Condé Nast": Scenario("cnd", ZONE, first_day, DAYS, contacts_per_day=150)},
        logs={"Larkfield Garden Supply": staffed("lgs", ZONE, first_day, DAYS, contacts_per_day=120)},
    )
    connect_home(root)
    add_form(root, simulations["wbp"])
    write_example(root, root / "clients" / "lgs.yaml")
    update_settings(root / "platform.yaml", label="demo")
    # On some dates the leaver's last contact ends after midnight, and a fourth warning would fold them all into a list.
    update_settings(root / "clients" / "wbp.yaml", checks={"max_missing_agents": 1})
    update_settings(root / "clients" / "cnd.yaml", schedule={"intraday": ["08:00", "17:00"]})

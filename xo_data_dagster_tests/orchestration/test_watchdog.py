import os

from xo_data_dagster.config.home import Home
from xo_data_dagster.orchestration.monitoring.watchdog import watched_for_progress
from xo_data_dagster.vendors.sprout.feeds import TAGS
from xo_data_dagster_tests.live import land


def test_asking_a_vendor_is_a_sign_of_life(vendors):
    home = Home.load(vendors.root)
    with watched_for_progress(home, "run"):
        os.utime(home.state / "runs/run", (0, 0))
        land(vendors.root, TAGS)
        assert (home.state / "runs/run").stat().st_mtime > 0
    assert list((home.state / "runs").iterdir()) == []

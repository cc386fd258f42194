"""S3 charges for each request, and sensors tick all day."""

import re
import time
from types import SimpleNamespace

import dagster as dg

from xo_data_dagster.config.home import Home
from xo_data_dagster.demo.home import update_settings
from xo_data_dagster.orchestration.automation import catch_up
from xo_data_dagster.orchestration.instance import open_instance
from xo_data_dagster.orchestration.monitoring.sensors import platform_sensors
from xo_data_dagster.readers.source import Window
from xo_data_dagster.run.publish.journal import record_reported_period
from xo_data_dagster_tests.alerts.runs import pass_run
from xo_data_dagster_tests.homes import attempt, tenant_of, xo_data_here
from xo_data_dagster_tests.live import days_ago, s3_server, simulate, vendors_of

DAY = 24 * 3600
ROSTER_RUNS = 24
# The daily run's time comes, the run ends, and so does a review.
NEW_SITUATIONS = 3


def test_an_idle_client_costs_at_most_2000_requests_a_day_and_catch_up_is_not_late(tmp_path, monkeypatch):
    root, log = tmp_path / "home", tmp_path / "s3.log"
    # Gladly's API has the most feeds.
    simulate(root, days_ago(2), days=2, contacts=5, replies=1)
    clock = SimpleNamespace(time=time.time)
    monkeypatch.setattr(catch_up, "time", clock)

    def requests_of(work):
        before = log.stat().st_size
        work()
        return len(re.findall(rb"HTTP/1\.1", log.read_bytes()[before:]))

    with log.open("wb") as file, s3_server(file) as s3, vendors_of(root), open_instance(root) as instance:
        update_settings(root / "platform.yaml", landing=s3)
        # A daily run compares landing with the warehouse, as an idle one does, and at most lands and builds as a first.
        run = requests_of(lambda: xo_data_here(root, "run", "--client", "wbp"))
        idle_run = requests_of(lambda: attempt(root, only_missing=True))
        roster = requests_of(lambda: attempt(root, "core"))
        # All that a weekly review does in landing. It is counted as if it were daily, and for both of its pages.
        review = requests_of(
            lambda: record_reported_period(tenant_of(root), "review", Window(days_ago(7), days_ago(1)))
        )

        home, context = Home.load(root), dg.build_sensor_context(instance)
        sensor = catch_up.catch_up_sensor(home, "wbp")
        look = requests_of(lambda: sensor(context))
        clock.time = lambda: time.time() + catch_up.LOOK_AGAIN_AFTER_SECONDS / 2
        tick = requests_of(lambda: [each(context) for each in (sensor, *platform_sensors(home))])
        clock.time = lambda: time.time() + catch_up.LOOK_AGAIN_AFTER_SECONDS
        assert requests_of(lambda: sensor(context)) > 0

        looks = DAY / catch_up.LOOK_AGAIN_AFTER_SECONDS + NEW_SITUATIONS
        sensors = tick * DAY / home.platform.sensor_seconds + look * looks
        counts = {"run": run, "idle run": idle_run, "roster": roster, "review": review, "look": look, "tick": tick}
        assert sensors + run + idle_run + 2 * review + roster * ROSTER_RUNS <= 2000, counts

        # Days go missing, and a run ends, as when a batch is withdrawn.
        assert isinstance(sensor(context), dg.SkipReason)
        store = tenant_of(root).store
        for key in store.versions("wbp/work_sessions"):
            store.delete(key)
        pass_run(instance, "wbp")
        assert isinstance(sensor(context), dg.RunRequest)

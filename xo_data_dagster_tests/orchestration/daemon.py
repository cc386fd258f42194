"""The real daemon and webserver, started as a user starts them."""

import os
import signal
import subprocess
from contextlib import contextmanager
from dataclasses import dataclass

import dagster as dg
import requests

from xo_data_dagster.demo.home import update_settings
from xo_data_dagster.orchestration.instance import open_instance
from xo_data_dagster_tests.homes import SCRIPTS, free_port, wait_until

LOCATION = "xo_data_dagster.definitions"
REPOSITORY = {"repositoryLocationName": LOCATION, "repositoryName": "__repository__"}


@dataclass(frozen=True)
class Deployment:
    url: str
    instance: dg.DagsterInstance

    def graphql(self, query, **variables):
        answer = requests.post(f"{self.url}/graphql", json={"query": query, "variables": variables}, timeout=120).json()
        assert "errors" not in answer, answer
        return answer["data"]

    def backfill(self, code, days):
        selector = {"partitionSetName": f"{code}_refresh_partition_set", "repositorySelector": REPOSITORY}
        launch = (
            "mutation($asked: LaunchBackfillParams!) { launchPartitionBackfill(backfillParams: $asked) { __typename } }"
        )
        launched = self.graphql(launch, asked={"selector": selector, "partitionNames": list(map(str, days))})
        assert launched["launchPartitionBackfill"]["__typename"] == "LaunchBackfillSuccess"

    def start_sensor(self, name):
        start = "mutation($sensor: SensorSelector!) { startSensor(sensorSelector: $sensor) { __typename } }"
        assert self.graphql(start, sensor=REPOSITORY | {"sensorName": name})["startSensor"]["__typename"] == "Sensor"

    def runs(self, code):
        return self.instance.get_runs(dg.RunsFilter(job_name=f"{code}_refresh"))

    def finished_runs(self, code, count):
        wait_until(lambda: len(runs := self.runs(code)) >= count and all(run.is_finished for run in runs))
        return self.runs(code)

    def ticks(self, name=None):
        states = [state for state in self.instance.all_instigator_state() if name in (None, state.name)]
        return [
            tick for state in states for tick in self.instance.get_ticks(state.instigator_origin_id, state.selector_id)
        ]

    def wait_for_tick(self):
        """Until a tick of the alerts sensor, begun after now, has ended."""
        latest = max((tick.tick_id for tick in self.ticks("alerts")), default=0)
        wait_until(
            lambda: any(tick.tick_id > latest and tick.status.value != "STARTED" for tick in self.ticks("alerts"))
        )


@contextmanager
def deployed(root, sensor_seconds):
    port = free_port()
    update_settings(root / "platform.yaml", sensor_seconds=sensor_seconds, max_runs_at_once=4)
    with (root / "ui.log").open("ab") as log, open_instance(root) as instance:
        ui = subprocess.Popen(
            [SCRIPTS / "xo-data", "ui", "--port", str(port)],
            env=os.environ | {"XO_DATA_HOME": str(root)},
            stdout=log,
            stderr=log,
            start_new_session=True,
        )
        try:
            deployment = Deployment(f"http://127.0.0.1:{port}", instance)
            wait_until(lambda: requests.get(f"{deployment.url}/server_info", timeout=60).ok)
            yield deployment
            assert [tick.error for tick in deployment.ticks() if tick.error] == []
        finally:
            os.killpg(ui.pid, signal.SIGKILL)
            ui.wait()

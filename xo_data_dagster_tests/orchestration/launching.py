"""The UI's own requests and the daemon's backfills, on a home's real instance, with every run in this process."""

import logging
import os
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import dagster as dg
import pytest
from dagster._core.remote_origin import InProcessCodeLocationOrigin
from dagster._core.test_utils import InProcessTestWorkspaceLoadTarget
from dagster._core.types.loadable_target_origin import LoadableTargetOrigin
from dagster._core.workspace.context import WorkspaceProcessContext
from dagster._daemon.backfill import execute_backfill_iteration
from dagster_graphql.test.utils import execute_dagster_graphql

from xo_data_dagster.config.home import Home
from xo_data_dagster.demo.home import update_settings
from xo_data_dagster.orchestration.graph import build_definitions
from xo_data_dagster.orchestration.instance import dagster_home, open_instance
from xo_data_dagster.orchestration.tags import window_tags

AT_ONCE = {
    "concurrency": {},
    "run_coordinator": {"module": "dagster._core.run_coordinator", "class": "DefaultRunCoordinator"},
    "run_launcher": {
        "module": "dagster._core.launcher.sync_in_memory_run_launcher",
        "class": "SyncInMemoryRunLauncher",
    },
}
LAUNCH = """mutation($asked: ExecutionParams!) { launched: launchRun(executionParams: $asked) {
    __typename ... on PythonError { message }
} }"""
BACKFILL = """mutation($asked: LaunchBackfillParams!) { launched: launchPartitionBackfill(backfillParams: $asked) {
    __typename ... on PythonError { message } ... on LaunchBackfillSuccess { backfillId }
} }"""
LATEST = """query($keys: [AssetKeyInput!]!) { assetsLatestInfo(assetKeys: $keys) {
    assetKey { path } latestRun { id status endTime } latestMaterialization { runId timestamp }
} }"""
CHECKS = """query($keys: [AssetKeyInput!]!) { assetNodes(assetKeys: $keys) {
    assetKey { path }
    assetChecksOrError { ... on AssetChecks { checks { name executionForLatestMaterialization { status } } } }
} }"""


def definitions():
    return build_definitions(Home.load(Path(os.environ["XO_DATA_HOME"])))


@dataclass(frozen=True)
class Ui:
    instance: dg.DagsterInstance
    workspace: WorkspaceProcessContext

    @property
    def graph(self):
        return self.workspace.create_request_context().asset_graph

    def launch(self, assets, checks, days=None, config=None):
        selector = {
            "repositoryLocationName": "home",
            "repositoryName": "__repository__",
            "jobName": "__ASSET_JOB",
            "assetSelection": _as_input(assets),
            "assetCheckSelection": [{"assetKey": {"path": key.asset_key.path}, "name": key.name} for key in checks],
        }
        tags = [{"key": key, "value": value} for key, value in (window_tags(days, False) if days else {}).items()]
        asked = {"selector": selector, "executionMetadata": {"tags": tags}, "runConfigData": config or {}}
        launched = self._graphql(LAUNCH, asked=asked)["launched"]
        assert launched["__typename"] == "LaunchRunSuccess", launched
        return self.instance.get_runs(limit=1)[0]

    def backfill(self, assets, days):
        """Its status, once it has ended, and its runs."""
        asked = {"assetSelection": _as_input(assets), "partitionNames": list(map(str, days.days()))}
        launched = self._graphql(BACKFILL, asked=asked)["launched"]
        assert launched["__typename"] == "LaunchBackfillSuccess", launched
        for _ in range(10):
            assert not any(execute_backfill_iteration(self.workspace, logging.getLogger(__name__)))
            if (status := self.instance.get_backfill(launched["backfillId"]).status.value) != "REQUESTED":
                break
        return status, self.instance.get_runs(dg.RunsFilter.for_backfill(launched["backfillId"]))

    def red(self, assets):
        """Those whose last run failed without them, unless they have been materialized since."""
        return {
            dg.AssetKey(info["assetKey"]["path"])
            for info in self._graphql(LATEST, keys=_as_input(assets))["assetsLatestInfo"]
            if (run := info["latestRun"]) and run["status"] == "FAILURE"
            if not (made := info["latestMaterialization"])
            or (made["runId"] != run["id"] and float(made["timestamp"]) / 1000 < run["endTime"])
        }

    def with_checks_not_evaluated(self, assets):
        """Those on which the UI shows a check as skipped, or as older than the table."""
        return {
            dg.AssetKey(node["assetKey"]["path"])
            for node in self._graphql(CHECKS, keys=_as_input(assets))["assetNodes"]
            for check in node["assetChecksOrError"]["checks"]
            if (check["executionForLatestMaterialization"] or {}).get("status") not in ("SUCCEEDED", "FAILED")
        }

    def _graphql(self, query, **variables):
        return execute_dagster_graphql(self.workspace.create_request_context(), query, variables).data


@contextmanager
def ui_of(root):
    update_settings(dagster_home(root) / "dagster.yaml", **AT_ONCE)
    # Dagster keeps the definitions of each working directory that it has loaded.
    target = LoadableTargetOrigin(module_name=__name__, attribute="definitions", working_directory=str(root))
    location = InProcessTestWorkspaceLoadTarget(InProcessCodeLocationOrigin(target, location_name="home"))
    with pytest.MonkeyPatch.context() as environment, open_instance(root) as instance:
        environment.setenv("XO_DATA_HOME", str(root))
        with WorkspaceProcessContext(instance, location) as workspace:
            yield Ui(instance, workspace)


def _as_input(assets):
    return [{"path": key.path} for key in assets]

"""Builds and tests every model of a database in its workspace, and reads the results."""

import os
from collections.abc import Callable
from dataclasses import dataclass, field

from xo_data_dagster.config.home import HOME_VARIABLE
from xo_data_dagster.liveness import beat
from xo_data_dagster.pipeline.dbt_project import manifest, run_dbt
from xo_data_dagster.pipeline.owner import Owner
from xo_data_dagster.warehouse.interface import CORE, Record, Workspace

CASE_PREFIX = "case_"


@dataclass(frozen=True)
class BuiltModel:
    unique_id: str
    rows: int
    seconds: float


@dataclass(frozen=True)
class CheckOutcome:
    unique_id: str
    name: str
    passed: bool
    is_blocking: bool
    summary: str
    figures: Record = field(default_factory=dict)
    worst_cases: list[Record] = field(default_factory=list)
    # For an alert: the effect, the next step, and the distinct faults.
    advice: Record = field(default_factory=dict)


@dataclass(frozen=True)
class Build:
    models: list[BuiltModel]
    checks: list[CheckOutcome]
    errors: list[str]

    @property
    def failed_blocking_checks(self) -> list[CheckOutcome]:
        return [check for check in self.checks if check.is_blocking and not check.passed]


def table_name(model: Record, owner: str) -> str:
    """The same name that dbt gives: fct_contacts becomes fct_wbp_contacts."""
    name: str = model["name"]
    return name.replace("_", f"_{owner}_", 1) if model["schema"] == "gold" else name


def build(owner: Owner, workspace: Workspace, on_progress: Callable[[str], None]) -> Build:
    # The profile reads this, and dbt is handed the whole of this process's environment.
    os.environ[HOME_VARIABLE] = str(owner.home.root)
    nodes = manifest()["nodes"]
    selector = CORE if owner.code == CORE else "client"
    with run_dbt(["build", "--selector", selector], workspace.hand_to_dbt(), raise_on_error=False) as invocation:
        layers: set[str] = set()
        messages = []
        for event in invocation.stream_raw_events():
            beat()
            node = nodes.get(event.raw_event["data"].get("node_info", {}).get("unique_id"))
            if node and node["resource_type"] == "model" and node["schema"] in {"silver", "gold"} - layers:
                layers.add(node["schema"])
                on_progress(f"Building {node['schema'].title()}")
            if event.raw_event["info"]["level"] == "error":
                messages.append(str(event))
        succeeded = invocation.process.wait() == 0
        has_results = (invocation.target_path / "run_results.json").exists()
        results = invocation.get_artifact("run_results.json")["results"] if has_results else []

    models, checks, errors = [], [], []
    for result in results:
        node, status = nodes[result["unique_id"]], result["status"]
        if status == "error":
            errors.append(f"{node['name']} could not be built: {result['message']}")
        elif node["resource_type"] == "test" and status != "skipped":
            checks.append(_check_outcome(workspace, node, result))
        elif succeeded:
            rows = workspace.query(f"select count(*) from {node['schema']}.{table_name(node, owner.code)}").rows[0][0]
            models.append(BuiltModel(node["unique_id"], rows, result["execution_time"]))
    built = Build(models, checks, errors)
    if not (succeeded or errors or built.failed_blocking_checks):
        errors += messages or [f"dbt ended with status {invocation.process.returncode}."]
    return built


def _check_outcome(workspace: Workspace, test: Record, result: Record) -> CheckOutcome:
    passed, is_blocking = result["status"] == "pass", test["config"]["severity"].lower() == "error"
    if is_blocking:
        summary = f"{result['failures']:,} rows break it."
        return CheckOutcome(
            test["unique_id"], test["name"], passed, True, summary, {"failure_count": result["failures"]}
        )
    rows = workspace.query(f"select * from {test['schema']}.{test['alias']} order by position").records()
    figures = {
        name: value for name, value in rows[0].items() if not name.startswith(CASE_PREFIX) and name != "position"
    }
    cases = [
        {name.removeprefix(CASE_PREFIX): value for name, value in row.items() if name.startswith(CASE_PREFIX)}
        for row in rows
        if row["position"] is not None
    ]
    meta = test["config"]["meta"]
    summary = meta["summary"].format_map(figures)
    advice = {"effect": meta["effect"], "next": meta["next"]}
    if "fault" in meta and not passed:
        advice["faults"] = sorted({" ".join(str(case[column]) for column in meta["fault"]) for case in cases})
    return CheckOutcome(test["unique_id"], test["name"], passed, False, summary, figures, cases, advice)

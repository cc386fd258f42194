"""Runs dbt in this process, so that it dies with its run, and on a project that is already parsed."""

import json
import os
import tempfile
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from threading import Lock
from typing import Any

from dbt.adapters.duckdb.connections import DuckDBConnectionManager
from dbt.artifacts.schemas.run import RunResult
from dbt.cli.main import dbtRunner
from dbt.contracts.graph.manifest import Manifest
from dbt_common.events.base_types import EventMsg

from xo_data_dagster.errors import WarehouseError
from xo_data_dagster.run.dbt.narrowing import TO_RUN, narrow_to
from xo_data_dagster.run.dbt.project import PROJECT
from xo_data_dagster.run.dbt.templates import OFFLINE, made_for_all
from xo_data_dagster.warehouse.contents import digest
from xo_data_dagster.warehouse.interface import DbtTarget, Record

SELECTION = ("--select", f"tag:{TO_RUN}", "--indirect-selection", "empty")
# dbt keeps its adapter and flags in globals.
_one_at_a_time = Lock()


def invoke_offline(arguments: list[str]) -> Any:
    """The result of a dbt command that needs no warehouse, for a placeholder client."""
    return invoke(arguments, OFFLINE)


def invoke(
    arguments: list[str],
    target: DbtTarget,
    variables: Mapping[str, Any] | None = None,
    callbacks: Sequence[Callable[[EventMsg], None]] = (),
    narrow: Callable[[Record], None] = lambda _: None,
) -> Any:
    """The result of a dbt command. `narrow` may first take from the parsed project what dbt need not know."""
    project = parsed(target, narrow)
    project.build_flat_graph()  # type: ignore[no-untyped-call]
    return _invoke(arguments, target, dbtRunner(project, list(callbacks)), **variables or {})


def parsed(target: DbtTarget, narrow: Callable[[Record], None] = lambda _: None) -> Manifest:
    def parse(template: DbtTarget) -> Any:
        return _invoke(["parse"], template).to_dict() | {"files": {}, "flat_graph": {}}

    project = made_for_all("parsed", parse, target)
    narrow(project)
    return Manifest.from_dict(project)


def run_build(
    target: DbtTarget,
    to_run: Collection[str],
    wanted: Collection[str],
    variables: Mapping[str, Any],
    on_node: Callable[[str], None],
) -> Sequence[RunResult]:
    """`on_node` is given the id of each node as it starts, from dbt's threads."""

    errors: list[Exception] = []

    def on_event(event: EventMsg) -> None:
        # Raised here, as on a full disk, it would leave dbt waiting for that node for ever.
        try:
            if event.info.name == "NodeStart":
                on_node(event.data.node_info.unique_id)
        except Exception as error:
            errors.append(error)

    arguments = ["run", *SELECTION, "--cache-selected-only"]
    narrow = partial(narrow_to, to_run, wanted)
    results: Sequence[RunResult] = invoke(arguments, target, variables, [on_event], narrow).results
    if errors:
        raise errors[0]
    return results


def compiled_sql(
    target: DbtTarget, nodes: Collection[str], wanted: Collection[str], absent_vendors: Sequence[str]
) -> dict[str, str]:
    """By node id, for nodes whose SQL does not depend on what the warehouse holds."""

    def compile_nodes(template: DbtTarget) -> dict[str, str]:
        arguments = ["compile", *SELECTION, "--no-populate-cache", "--no-introspect"]
        ran = invoke(arguments, template, {"absent_vendors": absent_vendors}, (), partial(narrow_to, nodes, wanted))
        return {result.node.unique_id: result.node.compiled_code for result in ran.results}

    return made_for_all(f"compiled-{digest(sorted(nodes), absent_vendors)}", compile_nodes, target) if nodes else {}


def _invoke(arguments: list[str], target: DbtTarget, runner: dbtRunner | None = None, **variables: Any) -> Any:
    variables |= {**target.naming, **target.connection, "with_unit_tests": False}
    with dbt_in_process(target.environment), tempfile.TemporaryDirectory(prefix="xo-data-") as scratch:
        ran = (runner or dbtRunner()).invoke(
            [
                *arguments,
                *("--project-dir", str(PROJECT), "--profiles-dir", str(PROJECT), "--target", target.name),
                *("--target-path", scratch, "--log-path", scratch, "--vars", json.dumps(variables)),
                *("--log-level", "none", "--log-level-file", "none", "--no-write-json", "--no-partial-parse"),
            ]
        )
    if isinstance(ran.exception, Exception):
        raise WarehouseError(f"dbt could not run: {ran.exception}") from ran.exception
    if ran.exception:
        raise ran.exception
    return ran.result


@contextmanager
def dbt_in_process(environment: Mapping[str, str]) -> Iterator[None]:
    with _one_at_a_time, _environment(environment):
        try:
            yield
        finally:
            # dbt-duckdb would hold the file until the process ends.
            DuckDBConnectionManager.close_all_connections()  # type: ignore[no-untyped-call]


@contextmanager
def _environment(variables: Mapping[str, str]) -> Iterator[None]:
    before = {name: os.environ[name] for name in variables if name in os.environ}
    os.environ.update(variables)
    try:
        yield
    finally:
        for name in variables:
            del os.environ[name]
        os.environ.update(before)

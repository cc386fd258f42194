"""Has dbt build and test some of a client's models, and decides which of them readers may see."""

import re
from collections.abc import Collection, Mapping
from contextvars import copy_context
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from xo_data_dagster.liveness import note_progress
from xo_data_dagster.run.custom.files import as_in_home
from xo_data_dagster.run.custom.graph import Graph
from xo_data_dagster.run.custom.nodes import Node
from xo_data_dagster.warehouse.custom.interface import Profile

LONGEST_MESSAGE = 2000


@dataclass
class Results:
    # The query of each model that passed, after those that it reads. An ephemeral one has none.
    passed: dict[str, str] = field(default_factory=dict)
    # For each test that did not fail, the rows that it found, and dbt's message if it warned.
    tests: dict[str, tuple[int, str | None]] = field(default_factory=dict)
    failed_tests: dict[str, str] = field(default_factory=dict)
    errors: list[str] = field(default_factory=list)
    # Every model that dbt was given.
    tried: set[str] = field(default_factory=set)


def build_models(
    graph: Graph, due: Collection[str], files: Mapping[str, str], profile: Profile, kept: Path, is_rebuild: bool
) -> Results:
    # dbt is slow to import, and a run that finds nothing new never needs it.
    from xo_data_dagster.run.custom.invocation import invoke

    context = copy_context()

    def on_event(event: Any) -> None:
        if event.info.name == "NodeStart":
            context.copy().run(note_progress)

    # In a selector, most punctuation has a meaning, and ? stands for any character.
    selectors = ["fqn:" + re.sub(r"[^\w.]", "?", ".".join(graph.nodes[at].fqn)) for at in due]
    arguments = ["build", "--select", *selectors, "--cache-selected-only", *(["--full-refresh"] if is_rebuild else [])]
    ran = {result.node.unique_id: result for result in invoke(arguments, files, profile, kept, on_event).results}
    results = Results(tried={at for at, node in graph.nodes.items() if not node.is_test and (at in due or at in ran)})
    for at, result in ran.items():
        if result.status in ("error", "fail"):
            if at in graph.nodes and graph.nodes[at].is_test:
                results.failed_tests[at] = _message(result)
            else:
                results.errors.append(_message(result))
        elif result.status in ("pass", "warn") and at in graph.nodes:
            results.tests[at] = (result.failures or 0, _message(result) if result.status == "warn" else None)
    # dbt passes over an empty model in silence, which would leave its old table looking current.
    unbuilt = [at for at in due if at not in ran and graph.nodes[at].relation]
    results.errors += [f"dbt did not build {graph.nodes[at].path}. If it is empty, delete it." for at in unbuilt]
    rejected = {at for at in results.tried if at in graph.held or (at in ran and ran[at].status != "success")}
    for at, test in graph.nodes.items():
        is_untried = at in ran and ran[at].status == "skipped" and not test.only_warns
        if test.is_test and (is_untried or at in results.failed_tests):
            rejected |= _blamed(graph, test, results.tried)
    for at, model in graph.nodes.items():
        if at in results.tried:
            if at in rejected or at in unbuilt or not rejected.isdisjoint(model.parents):
                rejected.add(at)
            else:
                results.passed[at] = ran[at].node.compiled_code if at in ran else ""
    return results


def _blamed(graph: Graph, test: Node, tried: set[str]) -> set[str]:
    """If what it tests has not changed, then whatever else it reads has broken it."""
    return tried.intersection(graph.subjects(test)) or tried.intersection(test.parents)


def _message(result: Any) -> str:
    """As dbt's own command line words it."""
    node, said = result.node, str(result.message or "").strip()[:LONGEST_MESSAGE]
    kind = {"fail": "Failure", "warn": "Warning"}.get(result.status, "Error")
    heading = f"{kind} in {node.resource_type} {node.name} ({node.original_file_path})"
    return as_in_home(said if node.original_file_path in said else f"{heading}: {said}")

"""On DuckDB, the large tables that are tagged by_day keep each day on which nothing that they read has changed.

The tag says that a day's rows follow from that day's rows of the model's parents, from the rows of those rows'
conversations, and from the whole of any other parent. So those are hashed by day, in every column, at each build.
"""

import json
from collections.abc import Collection, Mapping
from functools import cache

from xo_data_dagster.run.dbt.manifest import manifest
from xo_data_dagster.run.dbt.relations import is_table, qualified
from xo_data_dagster.warehouse.contents import digest
from xo_data_dagster.warehouse.duckdb_days import EVERY_DAY, DayHashes, hashes_by_day, on_days
from xo_data_dagster.warehouse.duckdb_workspace import DuckDbWorkspace
from xo_data_dagster.warehouse.interface import Workspace

BY_DAY = "by_day"
# A smaller table is as quick to build whole.
FEWEST_ROWS = 50_000


@cache
def inputs_by_table() -> Mapping[str, frozenset[str]]:
    """For each tagged table, the untagged models that it reads, itself or through tagged ones."""
    nodes = manifest()["nodes"]

    def inputs(unique_id: str) -> frozenset[str]:
        if BY_DAY not in nodes[unique_id]["tags"]:
            return frozenset({unique_id})
        return frozenset().union(*map(inputs, nodes[unique_id]["depends_on"]["nodes"]))

    return {at: inputs(at) for at, node in nodes.items() if BY_DAY in node["tags"] and is_table(node)}


def is_of_conversations(unique_id: str) -> bool:
    node = manifest()["nodes"][unique_id]
    return is_table(node) and "conversation_id" in node["columns"] and "kpi_date" not in node["columns"]


class KeptDays:
    """Nodes go by dbt's ids. `prints` are their fingerprints, which show that an input need not be hashed again."""

    def __init__(self, code: str, workspace: Workspace, wanted: Collection[str]) -> None:
        self._code, self._contents = code, workspace.contents
        self._workspace = workspace if isinstance(workspace, DuckDbWorkspace) else None
        inputs = {at: read for at, read in inputs_by_table().items() if self._workspace and at in wanted}
        self._of_conversations = frozenset(at for read in inputs.values() for at in read if is_of_conversations(at))
        self._inputs = {at: read - self._of_conversations for at, read in inputs.items()}

    def needs(self, model: str) -> frozenset[str]:
        """What must be up to date before this model's changed days are known. Nothing if it is built whole."""
        inputs = self._inputs.get(model, frozenset())
        if inputs and not self._contents.is_new_edition and set(map(_entry, inputs)) <= self._contents.published.keys():
            return inputs | self._of_conversations
        return frozenset()

    def make_way(self, models: Collection[str], prints: Mapping[str, str]) -> dict[str, str]:
        """These are about to be built. For each that keeps its other days, a condition on the day."""
        patched = list(filter(self.needs, models))
        self._hash(patched, prints)
        conditions = {}
        for model in patched:
            days = {day for at in self._inputs[model] for day in self._changed_days(at)}
            if self._workspace and EVERY_DAY not in days:
                conditions[model] = on_days(days)
                self._workspace.let_go_of_rows(self._name(model), conditions[model])
        return conditions

    def note_finished(self, rows: Mapping[str, int], prints: Mapping[str, str]) -> None:
        if any(rows[table] >= FEWEST_ROWS for table in self._inputs):
            self._hash(self._inputs, prints)
        else:
            for at in frozenset().union(*self._inputs.values()):
                self._contents.forget(_entry(at))

    def _hash(self, models: Collection[str], prints: Mapping[str, str]) -> None:
        linked = sorted(self._of_conversations)
        states = {
            at: digest([prints[each] for each in (at, *linked)]) for model in models for at in self._inputs[model]
        }
        stale = {self._name(at): at for at in states if _stored(self._contents.now, at)[0] != states[at]}
        if self._workspace and stale:
            found = hashes_by_day(self._workspace.query, stale, list(map(self._name, linked)))
            self._contents.now |= {_entry(at): json.dumps([states[at], found[name]]) for name, at in stale.items()}

    def _changed_days(self, unique_id: str) -> set[str]:
        (_, now), (_, before) = (_stored(held, unique_id) for held in (self._contents.now, self._contents.published))
        return {day for day, _ in now.items() ^ before.items()}

    def _name(self, unique_id: str) -> str:
        return qualified(manifest()["nodes"][unique_id], self._code)


def _entry(unique_id: str) -> str:
    """In the workspace's contents."""
    return f"days of {unique_id}"


def _stored(contents: Mapping[str, str], unique_id: str) -> tuple[str | None, DayHashes]:
    state, hashes = json.loads(contents.get(_entry(unique_id), "[null, {}]"))
    return state, hashes

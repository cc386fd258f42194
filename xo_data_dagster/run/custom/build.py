"""Brings CUSTOM up to date with the published Gold, the client's tables and the home's files."""

import uuid
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace

from xo_data_dagster.errors import ConfigError, SourceError
from xo_data_dagster.run.custom.files import folder_of
from xo_data_dagster.run.custom.graph import Graph
from xo_data_dagster.run.custom.models import Results, build_models
from xo_data_dagster.run.custom.nodes import OUTSIDE, digest
from xo_data_dagster.run.custom.outcome import CustomOutcome
from xo_data_dagster.run.custom.record import Entry, Record
from xo_data_dagster.run.custom.tables import typed_table
from xo_data_dagster.run.dbt.counting import count_rows
from xo_data_dagster.run.dbt.project import code_version, project_version
from xo_data_dagster.run.published import Published
from xo_data_dagster.run.request import Request
from xo_data_dagster.tenants.custom import custom_store
from xo_data_dagster.tenants.tenant import Tenant
from xo_data_dagster.warehouse.custom.interface import CUSTOM, STORED_FAILURES, TABLES, Changes, Rows, Stage, qualified

MOST_NAMED = 5


@dataclass
class CustomBuild:
    """For the holder of the tenant's lock."""

    tenant: Tenant
    request: Request
    gold: Published
    before: Record
    outcome: CustomOutcome
    on_progress: Callable[[str], None]
    # What the record will say.
    _entries: dict[str, Entry] = field(default_factory=dict)

    def run(self, graph: Graph | None, files: Mapping[str, str]) -> None:
        """Without a graph, the models could not be parsed, and all stay as they are."""
        before, outcome = self.before, self.outcome
        tables = self._changed_tables()
        inputs = self._inputs(graph) if graph else {}
        due = [at for at in inputs if self.request.rebuild or inputs[at] != before.entries.get(at, Entry()).inputs]
        if graph:
            due = [at for at in due if at not in graph.held]
            outcome.held = [node.name for at, node in graph.nodes.items() if at in graph.held and not node.is_test]
        self._carry_over(graph, due)
        dropped = before.relations - Record(self._entries).relations
        if tables or due or self._recorded(graph) != before.entries:
            with custom_store(self.tenant).stage(self.request.run_id) as stage:
                for relation, rows in tables.items():
                    stage.write_table(relation, rows)
                changes = Changes(before.rows)
                if graph and due:
                    changes = self._build(stage, graph, files, inputs, due, dropped)
                after = Record(self._recorded(graph), before.erasures, str(self.gold.built_at))
                if tables or changes.built or after != before:
                    gone = before.relations - after.relations
                    stage.publish(replace(changes, record=after.rows, dropped=gone))
                    outcome.built.update(tables)
        outcome.current = {at: entry for at, entry in self._entries.items() if entry.status == "ok"}

    def _recorded(self, graph: Graph | None) -> dict[str, Entry]:
        """A model that is built on the earlier rows of a table which cannot be read is stale too."""
        behind = self.outcome.unread | {at for at, entry in self._entries.items() if entry.status == "stale"}
        return {
            at: replace(entry, status="stale") if graph and behind & graph.ancestors(at) else entry
            for at, entry in self._entries.items()
        }

    def _changed_tables(self) -> dict[str, Rows]:
        tenant, changed = self.tenant, {}
        for feed in tenant.tables:
            # One with nothing landed is dropped, and its reading has said why.
            if not (manifests := tenant.landing(feed).manifests()):
                continue
            last, earlier = manifests[-1], self.before.entries.get(feed.name)
            inputs = digest(
                repr(feed), last.batch_id, last.checksum, tenant.timezone, project_version(), code_version()
            )
            if earlier and earlier.inputs == inputs and not self.request.rebuild:
                self._entries[feed.name] = replace(earlier, status="ok")
                continue
            try:
                typed = typed_table(tenant, feed, manifests)
            except SourceError as error:
                self.outcome.errors.append(f"{tenant.code}, {feed.name}: {error} That table is as it was.")
                self._entries |= {feed.name: replace(earlier, status="stale")} if earlier else {}
                continue
            changed[feed.name] = typed.contents
            self._entries[feed.name] = Entry(inputs, feed.name, len(typed.contents.rows), warning=typed.warning)
        return changed

    def _inputs(self, graph: Graph) -> dict[str, str]:
        """Any model may read Gold without `ref`. Nothing says when a table that others load has changed."""
        inputs: dict[str, str] = {}
        for at, node in graph.nodes.items():
            parents = [
                uuid.uuid4() if parent.startswith(f"{OUTSIDE}.") else inputs.get(parent) or self._table_inputs(parent)
                for parent in node.parents
            ]
            inputs[at] = digest(node.code, parents, self.gold.inputs, self.gold.built_at)
        return inputs

    def _table_inputs(self, name: str) -> str:
        return self._entries.get(name, Entry()).inputs

    def _carry_over(self, graph: Graph | None, due: list[str]) -> None:
        """What is due is stale until it has been built. What has left the project is not carried, once all parses."""
        for at, entry in self.before.entries.items():
            if at.startswith(f"{TABLES}."):
                continue
            if at == entry.relation:
                self._entries[at] = entry
            elif graph is None or at in due or at in graph.held or (graph.errors and at not in graph.nodes):
                self._entries[at] = replace(entry, status="stale")
            elif at in graph.nodes:
                self._entries[at] = replace(entry, status="ok")

    def _build(
        self,
        stage: Stage,
        graph: Graph,
        files: Mapping[str, str],
        inputs: Mapping[str, str],
        due: list[str],
        dropped: set[str],
    ) -> Changes:
        nodes, outcome, entries = graph.nodes, self.outcome, self._entries
        names = [nodes[at].name for at in due if not nodes[at].is_test]
        self.on_progress(f"Building your models: {_listed(names)}" if names else "Testing your models")
        present, folder = stage.relations(), folder_of(self.tenant.home, self.tenant.code)
        try:
            results = build_models(graph, due, files, stage.hand_to_dbt(dropped), folder, bool(self.request.rebuild))
        except ConfigError as error:
            results = Results(errors=[str(error)], tried={at for at in due if not nodes[at].is_test})
        outcome.errors += [f"{self.tenant.code}: {error}" for error in results.errors]
        outcome.failed_tests = results.failed_tests
        relations = {at: relation for at in nodes if at in results.tried and (relation := nodes[at].relation)}
        built = {at: relation for at, relation in relations.items() if at in results.passed}
        tables = {str(number): at for number, at in enumerate(built) if not nodes[at].is_view}
        counts = count_rows(stage.query, {number: qualified(built[at]) for number, at in tables.items()})
        rows = {at: counts[number] for number, at in tables.items()}
        for at in results.passed:
            entries[at] = Entry(inputs[at], nodes[at].relation, rows.get(at), worksheet=nodes[at].worksheet)
        for at, (found, warning) in results.tests.items():
            entries[at] = Entry(inputs[at], row_count=found, warning=warning)
        for at in results.failed_tests:
            entries.pop(at, None)
        for made in stage.relations() - present - set(relations.values()):
            if made.partition(".")[0] in (CUSTOM, STORED_FAILURES):
                entries[made] = Entry(relation=made)
        outcome.built = set(results.passed)
        outcome.held += [nodes[at].name for at in relations if at not in built and at not in graph.held]
        return Changes(
            self.before.rows,
            built={relation: results.passed[at] for at, relation in built.items()},
            rejected=[relation for at, relation in relations.items() if at not in built],
            writers=sorted({nodes[at].path for at in {*due, *results.tried, *results.tests} if nodes[at].may_write}),
        )


def _listed(names: list[str]) -> str:
    return ", ".join(names[:MOST_NAMED]) + (f" and {len(names) - MOST_NAMED} more" if names[MOST_NAMED:] else "")

"""What a build must still run, and what it keeps from the last."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from uuid import uuid4

from xo_data_dagster.run.dbt.absent_vendors import absent_vendors, nodes_of
from xo_data_dagster.run.dbt.by_day import KeptDays
from xo_data_dagster.run.dbt.fingerprints import edition, fingerprints, is_compared, rows_of
from xo_data_dagster.run.dbt.manifest import DEVELOPMENT_TAG, manifest
from xo_data_dagster.run.dbt.node_code import is_silver
from xo_data_dagster.run.dbt.relations import is_table, is_view, made_by, qualified
from xo_data_dagster.tenants.tenant import Tenant
from xo_data_dagster.warehouse.contents import EDITION, digest
from xo_data_dagster.warehouse.interface import CORE, Workspace


@dataclass(frozen=True)
class Inputs:
    """What a build reads, besides the control tables."""

    # For each Bronze table, of all the batches that have passed through it; and for CORE_DB.
    digests: Mapping[str, str]
    # The Bronze tables with a batch for Silver. None when the workspace has started over.
    added_to: Collection[str] | None


class Scope:
    """Nodes go by dbt's ids."""

    def __init__(self, tenant: Tenant, workspace: Workspace, inputs: Inputs) -> None:
        self._code, self._workspace, self._inputs = tenant.code, workspace, inputs
        self._nodes, self._contents = manifest()["nodes"], workspace.contents
        # A source that the workspace has no digest of counts as changed.
        self._unknown = uuid4().hex
        self.absent_vendors = _absent_from(workspace) if tenant.client and not tenant.builds_every_vendor else []
        self._prints = self._fingerprints(nodes_in(tenant.code) - nodes_of(self.absent_vendors))
        # The database's models and checks, each after its parents.
        self.wanted = list(self._prints)
        self._contents.now[EDITION] = edition(self.absent_vendors)
        self.is_new_edition = self._contents.is_new_edition
        self._views_to_make = {at for at in self.wanted if self.is_new_edition and is_view(self._nodes[at])}
        self._kept_days = KeptDays(tenant.code, workspace, self.wanted)
        if self.is_new_edition:
            self._clear_what_has_gone()

    def next_models(self, among: Collection[str]) -> set[str]:
        """The stale models, less those that wait to see whether they, or most of their days, can be kept."""
        stale = {at for at in among if self._is_stale(at)}
        below_compared = self._below({at for at in stale if is_compared(self._nodes[at])})
        may_be_spared = any(is_table(self._nodes[at]) for at in below_compared.intersection(among) - stale)
        unsettled = stale | self._below(stale)
        by_day = {at for at in stale if self._kept_days.needs(at) & unsettled}
        return stale - by_day - self._below(by_day) - (below_compared if may_be_spared else set())

    def make_way(self, models: Collection[str]) -> dict[str, str]:
        """dbt is about to build these. For any that keep their other days, a condition on the day."""
        changed_days = self._kept_days.make_way(models, self._prints)
        self._workspace.let_go({qualified(self._nodes[at], self._code) for at in models if at not in changed_days})
        return changed_days

    def note_built(self, models: Collection[str]) -> None:
        for at in models:
            if is_compared(self._nodes[at]):
                rows = self._workspace.query(f"select * from {self._name(at)}")
                self._contents.now[rows_of(at)] = digest(rows.columns, sorted(map(repr, rows.rows)))
        self._prints = self._fingerprints(self.wanted)
        self._contents.now |= {self._name(at): self._prints[at] for at in models}
        self._views_to_make.difference_update(models)

    def note_finished(self, rows: Mapping[str, int]) -> None:
        """Views and checks, too, now stand for what they read. `rows` has each table's count."""
        self._kept_days.note_finished(rows, self._prints)
        self._contents.now |= {self._name(at): found for at, found in self._prints.items()}

    def is_as_published(self, unique_id: str) -> bool:
        node = self._nodes[unique_id]
        if node["resource_type"] == "test" and self.is_new_edition:
            return False
        if is_silver(node):
            return not self._has_new_batches(unique_id)
        return self._contents.published.get(self._name(unique_id)) == self._prints[unique_id]

    def _below(self, models: Collection[str]) -> set[str]:
        below: set[str] = set()
        for at in self.wanted:
            if any(parent in below or parent in models for parent in self._nodes[at]["depends_on"]["nodes"]):
                below.add(at)
        return below

    def _is_stale(self, unique_id: str) -> bool:
        node = self._nodes[unique_id]
        if not is_table(node):
            return unique_id in self._views_to_make
        is_behind = self._contents.now.get(self._name(unique_id)) != self._prints[unique_id]
        return is_behind and (not is_silver(node) or self._has_new_batches(unique_id))

    def _has_new_batches(self, silver: str) -> bool:
        added_to, parents = self._inputs.added_to, self._nodes[silver]["depends_on"]["nodes"]
        return added_to is None or any(parent.rpartition(".bronze.")[2] in added_to for parent in parents)

    def _fingerprints(self, wanted: Collection[str]) -> dict[str, str]:
        return fingerprints(
            set(wanted), {**self._contents.now, **self._inputs.digests}, self.absent_vendors, self._unknown
        )

    def _name(self, unique_id: str) -> str:
        """In the workspace's contents."""
        node = self._nodes[unique_id]
        return qualified(node, self._code) if is_table(node) else unique_id

    def _clear_what_has_gone(self) -> None:
        current = {EDITION, *map(self._name, self.wanted)}
        current |= {rows_of(at) for at in self.wanted if is_compared(self._nodes[at])}
        for name in self._contents.published.keys() - current:
            if not name.startswith(("control.", "bronze.")):
                self._contents.forget(name)
        self._workspace.make_room({name for at in self.wanted for name in made_by(self._nodes[at], self._code)})


def nodes_in(code: str) -> set[str]:
    """The models and checks of CORE_DB, or of a client with every vendor."""
    nodes = manifest()["nodes"]
    return {
        unique_id
        for unique_id, node in nodes.items()
        if node["resource_type"] in ("model", "test")
        and DEVELOPMENT_TAG not in node["tags"]
        and (CORE in nodes[node.get("attached_node") or unique_id]["tags"]) == (code == CORE)
    }


def _absent_from(workspace: Workspace) -> list[str]:
    """control.feeds has each feed that is configured or has landed."""
    return absent_vendors([vendor for (vendor,) in workspace.query("select vendor from control.feeds").rows])

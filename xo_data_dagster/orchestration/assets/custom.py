"""A client's own models and tables in the graph, and what a run did to them as Dagster's events."""

import re
from collections.abc import Collection, Iterator
from typing import Any

import dagster as dg

from xo_data_dagster.orchestration.assets.places import places_of
from xo_data_dagster.run.custom.graph import Graph, last_good, parse
from xo_data_dagster.run.custom.nodes import OUTSIDE, Node
from xo_data_dagster.run.custom.outcome import CustomOutcome
from xo_data_dagster.run.custom.project import GOLD
from xo_data_dagster.run.dbt.relations import table_name
from xo_data_dagster.tenants.tenant import Tenant
from xo_data_dagster.warehouse.custom.interface import CUSTOM, TABLES

VALUES_ARE_READABLE = "values_are_readable"
Severity = dg.AssetCheckSeverity


class CustomSpecs:
    def __init__(self, tenant: Tenant, golds: Collection[dg.AssetKey], kind: str) -> None:
        self._tenant, self._kind, self._graph = tenant, kind, _graph(tenant)
        self._golds, self._taken = golds, set[tuple[str, str]]()
        models = {at: node for at, node in self._graph.nodes.items() if not node.is_test}
        # In the order of building.
        self.keys = {feed.name: self._key(*feed.name.split(".")) for feed in tenant.tables}
        self.keys |= {at: self._key(CUSTOM, model.name) for at, model in models.items()}
        read = sorted({parent for node in models.values() for parent in node.parents})
        self._origins = {feed.name: self._key(OUTSIDE, feed.name) for feed in tenant.tables}
        self._origins |= {at: self._key(OUTSIDE, at) for at in read if at.startswith(f"{OUTSIDE}.")}
        self._check_keys = {
            feed.name: dg.AssetCheckKey(self.keys[feed.name], VALUES_ARE_READABLE) for feed in tenant.tables
        }
        for at, test in self._graph.nodes.items():
            if test.is_test and (asset := self._showing(test)):
                # One of our own checks on a Gold table may have the same name.
                name = f"{CUSTOM}_{test.name}" if asset in golds else test.name
                self._check_keys[at] = dg.AssetCheckKey(asset, self._name(asset.to_user_string(), name))

    @property
    def assets(self) -> list[dg.AssetSpec]:
        return [self._model(at) if at in self._graph.nodes else self._table(at) for at in self.keys]

    @property
    def sources(self) -> list[dg.AssetSpec]:
        tenant = self._tenant
        places = {feed.name: dict(places_of(tenant.reading_tables, feed)) for feed in tenant.tables}
        return [
            dg.AssetSpec(key, description="Kept outside XO-Data.", group_name=_group(key), metadata=places.get(at))
            for at, key in self._origins.items()
        ]

    @property
    def checks(self) -> list[dg.AssetCheckSpec]:
        described = {at: test.description or f"A test in {test.path}." for at, test in self._graph.nodes.items()}
        return [
            dg.AssetCheckSpec(key.name, asset=key.asset_key, description=described.get(at, "Every cell fits its type."))
            for at, key in self._check_keys.items()
        ]

    def materializations(self, outcome: CustomOutcome, version_tag: str) -> Iterator[dg.AssetMaterialization]:
        for at, key in self.keys.items():
            if (entry := outcome.current.get(at)) and at not in outcome.unread:
                status = "Built and published by this run." if at in outcome.built else "Up to date. Not built again."
                rows = {} if entry.row_count is None else {"dagster/row_count": entry.row_count}
                yield dg.AssetMaterialization(
                    key, metadata={"status": status, **rows}, tags={version_tag: entry.inputs}
                )

    def evaluations(self, outcome: CustomOutcome) -> Iterator[dg.AssetCheckEvaluation]:
        for at, key in self._check_keys.items():
            failure, entry = outcome.failed_tests.get(at), outcome.current.get(at)
            if not (failure or entry):
                continue
            said, test = failure or (entry and entry.warning), self._graph.nodes.get(at)
            advice: dict[str, Any] = {
                "cause": f"your test {test.name} failed" if test else f"{at} has values that cannot be read",
                "effect": "Gold is unaffected. "
                + (
                    "The model keeps its last good contents." if failure else "Your models were published all the same."
                ),
                "next": f"Mend the data, the model or the test in {test.path}." if test else "Correct those cells.",
                "waits_for": CUSTOM,
            }
            yield dg.AssetCheckEvaluation(
                key.asset_key,
                key.name,
                passed=not said,
                severity=Severity.WARN if not failure and (said or not test or test.only_warns) else Severity.ERROR,
                description=said or "It passed.",
                metadata=advice if said else {},
            )

    def _model(self, at: str) -> dg.AssetSpec:
        model, key = self._graph.nodes[at], self.keys[at]
        columns = [dg.TableColumn(name, description=text) for name, text in model.columns.items()]
        return dg.AssetSpec(
            key,
            deps=list(filter(None, (self._asset(parent) or self._origins.get(parent) for parent in model.parents))),
            description=model.description or None,
            group_name=_group(key),
            kinds={"dbt", self._kind},
            skippable=True,
            code_version=model.code,
            metadata={"file": model.path, **({"dagster/column_schema": dg.TableSchema(columns)} if columns else {})},
        )

    def _table(self, name: str) -> dg.AssetSpec:
        key, described = self.keys[name], f"Declared under `{TABLES}` in clients/{self._tenant.code}.yaml."
        return dg.AssetSpec(
            key,
            deps=[self._origins[name]],
            description=described,
            group_name=_group(key),
            kinds={"python", self._kind},
            skippable=True,
        )

    def _asset(self, at: str) -> dg.AssetKey | None:
        layer, _, name = at.partition(".")
        code = self._tenant.code
        in_gold = layer == GOLD and dg.AssetKey([code, GOLD, table_name({"name": name, "schema": GOLD}, code)])
        return in_gold if in_gold and in_gold in self._golds else self.keys.get(at)

    def _showing(self, test: Node) -> dg.AssetKey | None:
        """A test of something outside is shown on the first model that reads it."""
        nodes = self._graph.nodes
        subjects = sorted(self._graph.subjects(test), key=lambda at: at not in self.keys)
        readers = [at for at in self.keys if at in nodes and set(test.parents).intersection(nodes[at].parents)]
        return next(filter(None, map(self._asset, (*subjects, *readers))), None)

    def _key(self, layer: str, name: str) -> dg.AssetKey:
        return dg.AssetKey([self._tenant.code, layer, self._name(layer, name.removeprefix(f"{OUTSIDE}."))])

    def _name(self, place: str, wanted: str) -> str:
        """Dagster allows fewer characters than dbt, and would refuse the whole graph for one name or one repeat."""
        name = re.sub(r"[^A-Za-z0-9_]", "_", wanted)
        while (place, name) in self._taken:
            name += "_"
        self._taken.add((place, name))
        return name


def _graph(tenant: Tenant) -> Graph:
    try:
        return parse(tenant, tries_again=False)[0] if tenant.client else Graph()
    # Whatever a user's files do to dbt, the graph must load.
    except Exception as error:
        dg.get_dagster_logger().error(f"{tenant.code}'s own models are shown as they last parsed. {error}")
        return last_good(tenant)


def _group(key: dg.AssetKey) -> str:
    return "_".join(key.path[:2])

"""What the graph shows of one database: its sources, Bronze tables, dbt models and checks."""

import hashlib
from datetime import timedelta
from functools import cache, cached_property
from pathlib import Path
from typing import Any

import dagster as dg

from xo_data_dagster.config.automation import GOLD
from xo_data_dagster.orchestration.assets.custom import CustomSpecs
from xo_data_dagster.orchestration.assets.places import places_of
from xo_data_dagster.readers.feed import Feed
from xo_data_dagster.run.dbt.absent_vendors import absent_vendors, nodes_of
from xo_data_dagster.run.dbt.project import cached
from xo_data_dagster.tenants.tenant import Tenant
from xo_data_dagster.vendors.journal.feeds import FIGURES
from xo_data_dagster.warehouse.interface import BRONZE_METADATA, CORE, database_name

ALL_ROWS_LOADED = "all_rows_loaded"
SOURCE_IS_ACTIVE = "source_is_active"
PLACEHOLDER = "__client__"


def bronze_key(tenant: Tenant, feed: Feed) -> dg.AssetKey:
    return dg.AssetKey([tenant.code, "bronze", feed.table])


class Specs:
    def __init__(self, tenant: Tenant) -> None:
        self.tenant = tenant
        translated = _translated(CORE if tenant.code == CORE else PLACEHOLDER)
        feeds = [feed for feed in tenant.feeds if feed in tenant.sources or feed is FIGURES]
        self.bronze_keys = {feed: bronze_key(tenant, feed) for feed in feeds}
        self.partitioned_keys = {key for feed, key in self.bronze_keys.items() if feed.time_anchor}
        absent = nodes_of(absent_vendors({feed.vendor for feed in tenant.sources}))
        self.model_keys = {
            name: self._own(model["key"])
            for name, model in translated["models"].items()
            if name not in absent and not self._is_silver_of_no_feed(model["key"], model["deps"])
        }
        self._shown_models = set(self.model_keys.values())
        # All that can be materialized without reading a source.
        self.table_keys = self._shown_models | {self.bronze_keys[feed] for feed in feeds if feed not in tenant.sources}
        self.models = [self._model(**translated["models"][name]) for name in self.model_keys]
        # A removed source's history is still built and checked, though it has left the graph.
        self.check_keys = {
            name: dg.AssetCheckKey(self._own(check["asset"]), check["name"])
            for name, check in translated["checks"].items()
        }
        self.checks = [
            dg.AssetCheckSpec(**check | {"asset": self.check_keys[name].asset_key})
            for name, check in translated["checks"].items()
            if name not in absent and self.check_keys[name].asset_key in self._shown_models
        ]
        self.quiet_days = {feed: days for feed in tenant.sources if (days := tenant.freshness.quiet_days_for(feed))}
        for feed, key in self.bronze_keys.items():
            loaded = "Bronze holds as many rows as the manifests of the batches it loaded."
            self.checks.append(dg.AssetCheckSpec(ALL_ROWS_LOADED, asset=key, description=loaded, blocking=True))
            if feed in self.quiet_days:
                active = f"The source has a row dated in the last {self.quiet_days[feed]} days."
                self.checks.append(dg.AssetCheckSpec(SOURCE_IS_ACTIVE, asset=key, description=active))

    @cached_property
    def days(self) -> dg.DailyPartitionsDefinition | None:
        """The client's days, today included."""
        client = self.tenant.client
        if client is None:
            return None
        return dg.DailyPartitionsDefinition(start_date=str(client.start_date), timezone=client.timezone, end_offset=1)

    @cached_property
    def custom(self) -> CustomSpecs:
        return CustomSpecs(self.tenant, self._shown_models, self._kind)

    @cached_property
    def bronze(self) -> list[dg.AssetSpec]:
        return [
            dg.AssetSpec(
                key,
                deps=[self._source_key(feed)] if feed in self.tenant.sources else [],
                description=feed.description,
                group_name=_group(key),
                kinds={"python", self._kind},
                partitions_def=self.days if feed.time_anchor else None,
                skippable=True,
                freshness_policy=self._policy(feed.name) if feed in self.tenant.sources else None,
                metadata={
                    "dagster/table_name": self._table_name(self.tenant.code, "bronze", feed.bronze_table),
                    "dagster/column_schema": _bronze_schema(feed),
                },
            )
            for feed, key in self.bronze_keys.items()
        ]

    @cached_property
    def sources(self) -> list[dg.AssetSpec]:
        """Outside systems, shown so that lineage starts where the data does."""
        places: dict[dg.AssetKey, dict[str, Any]] = {}
        for feed in self.tenant.sources:
            places.setdefault(self._source_key(feed), {}).update(places_of(self.tenant, feed))
        return [
            dg.AssetSpec(key, description="Kept outside XO-Data.", group_name=_group(key), metadata=places[key])
            for key in sorted(places)
        ]

    @property
    def _kind(self) -> str:
        return "snowflake" if self.tenant.home.platform.warehouse else "duckdb"

    def _table_name(self, code: str, layer: str, table: str) -> str:
        snowflake = self.tenant.home.platform.warehouse
        return f"{snowflake.name_prefix if snowflake else ''}{database_name(code)}.{layer}.{table}".upper()

    def _own(self, key: dg.AssetKey) -> dg.AssetKey:
        return dg.AssetKey([part.replace(PLACEHOLDER, self.tenant.code) for part in key.path])

    def _standing_for(self, key: dg.AssetKey) -> list[dg.AssetKey]:
        """The assets that a table is shown as, if any. Logs share one Bronze table, and each is an asset."""
        code, layer, table = key.path
        if layer == "bronze":
            return [own for feed, own in self.bronze_keys.items() if feed.bronze_table == table]
        return [key] if code != self.tenant.code or key in self._shown_models else []

    def _is_silver_of_no_feed(self, key: dg.AssetKey, deps: list[dg.AssetKey]) -> bool:
        return key.path[1] == "silver" and not any(self._standing_for(dep) for dep in deps if dep.path[1] == "bronze")

    def _model(
        self, key: dg.AssetKey, deps: list[dg.AssetKey], metadata: dict[str, Any], tags: dict[str, str], **rest: Any
    ) -> dg.AssetSpec:
        key = self._own(key)
        return dg.AssetSpec(
            key,
            deps=[own for dep in deps for own in self._standing_for(self._own(dep))],
            group_name=_group(key),
            skippable=True,
            metadata=metadata | {"dagster/table_name": self._table_name(*key.path)},
            tags={name.replace("kind/duckdb", f"kind/{self._kind}"): value for name, value in tags.items()},
            # CORE_DB is built only when the roster changes, so its Gold is never late.
            freshness_policy=self._policy(GOLD) if key.path[1] == GOLD and self.tenant.client else None,
            **rest,
        )

    def _policy(self, name: str) -> dg.FreshnessPolicy:
        # Dagster takes no window under a minute.
        window = max(timedelta(hours=self.tenant.freshness.hours_for(name)), timedelta(minutes=1))
        return dg.FreshnessPolicy.time_window(fail_window=window)

    def _source_key(self, feed: Feed) -> dg.AssetKey:
        kind = "sheet" if feed.vendor == "gsheet" else "log" if feed.is_named_by_client else None
        name = f"{feed.name}_{kind}" if kind else feed.vendor
        return dg.AssetKey([self.tenant.code, "source", name])


@cache
def _translated(code: str) -> Any:
    """Kept beside the manifest, since importing dagster-dbt takes longer than loading the rest of the graph."""

    def translate() -> bytes:
        from xo_data_dagster.orchestration.assets import dbt_translation

        return dbt_translation.translate(code).encode()

    translator = hashlib.sha256(Path(__file__).with_name("dbt_translation.py").read_bytes()).hexdigest()[:16]
    return dg.deserialize_value(cached(f"specs-{code}-{translator}.json", translate).decode())


def _group(key: dg.AssetKey) -> str:
    return "_".join(key.path[:2])


def _bronze_schema(feed: Feed) -> dg.TableSchema:
    descriptions = {column.name: column.description for column in feed.columns} | BRONZE_METADATA
    return dg.TableSchema([dg.TableColumn(name, "varchar", text) for name, text in descriptions.items()])

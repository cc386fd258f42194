"""The dbt project around a client's models: Gold's tables to `ref`, the client's tables as a source, and the names."""

import json
from collections.abc import Iterator, Mapping
from contextlib import suppress

from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError

from xo_data_dagster.run.custom.files import AS_MACROS, AS_TESTS, MODELS, project_files
from xo_data_dagster.run.dbt.manifest import manifest
from xo_data_dagster.tenants.tenant import Tenant
from xo_data_dagster.warehouse.custom.interface import CUSTOM, STORED_FAILURES, TABLES, Profile
from xo_data_dagster.warehouse.interface import CORE

GOLD = "gold"
SETTINGS, OUR_MACROS = "dbt_project.yml", f"{AS_MACROS}/xo_data_names.sql"
# How the paths of the files that are not the user's begin.
OURS = (SETTINGS, OUR_MACROS, f"{GOLD}/")
# It gives `ref` a target. Should a selector match it by chance, dbt builds nothing.
PLACEHOLDER = "{{ config(materialized='xo_data_placeholder') }} select 1"
# Whatever a model's own settings say, it cannot be built anywhere else.
NAMES = """
{%% macro generate_database_name(custom_database_name, node) -%%}
    {{ target.database if node.original_file_path.startswith('%(gold)s/') else '%(workspace)s' }}
{%%- endmacro %%}

{%% macro generate_schema_name(custom_schema_name, node) -%%}
    {%%- if node.original_file_path.startswith('%(gold)s/') -%%} %(gold)s
    {%%- elif node.resource_type == 'test' -%%} %(failures)s
    {%%- else -%%} %(custom)s
    {%%- endif -%%}
{%%- endmacro %%}

{%% materialization xo_data_placeholder, default %%}
    {%% do store_raw_result('main', message='Not built') %%}
    {{ return({'relations': []}) }}
{%% endmaterialization %%}
"""


def gold_names() -> list[str]:
    return sorted(
        node["name"]
        for node in manifest()["nodes"].values()
        if node["resource_type"] == "model" and node["schema"] == GOLD and CORE not in node["tags"]
    )


def project(tenant: Tenant, profile: Profile) -> dict[str, str]:
    """The text of each of its files, but for the profile. JSON is YAML too."""
    assert tenant.client is not None
    own = project_files(tenant.home, tenant.code)
    settings = {
        "name": CUSTOM,
        "profile": CUSTOM,
        "model-paths": [MODELS, GOLD],
        "macro-paths": [AS_MACROS],
        "test-paths": [AS_TESTS],
        "flags": {"send_anonymous_usage_stats": False, "use_colors": False},
        "vars": {"client": tenant.code},
        # Unlike a view, a table can keep its last good contents.
        "models": {"+materialized": "table"},
    }
    undescribed = sorted(set(tenant.client.tables).difference(_described_tables(own)))
    tables = [{"name": name, "identifier": name.upper(), "quoting": {"identifier": True}} for name in undescribed]
    places = {"gold": GOLD, "workspace": profile.workspace, "failures": STORED_FAILURES, "custom": CUSTOM}
    return own | {
        SETTINGS: json.dumps(settings),
        OUR_MACROS: NAMES % places,
        f"{GOLD}/tables.yml": json.dumps({"sources": [{"name": TABLES, "tables": tables}]}),
        # They also have dbt refuse another model of the same name.
        **{f"{GOLD}/{name}.sql": PLACEHOLDER for name in gold_names()},
    }


def _described_tables(files: Mapping[str, str]) -> Iterator[str]:
    """To give a table tests, a user declares it as a source, and dbt allows that only once."""
    for name, text in files.items():
        if name.lower().endswith((".yml", ".yaml")) and TABLES in text:
            # dbt says what is wrong with the file.
            with suppress(YAMLError, LookupError, TypeError):
                for source in YAML(typ="base").load(text)["sources"]:
                    if source["name"] == TABLES:
                        yield from (table["name"] for table in source["tables"])

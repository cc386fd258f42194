import re
from collections import Counter

import pytest
from ruamel.yaml import YAML

from xo_data_dagster.run.dbt.manifest import DEVELOPMENT_TAG, manifest
from xo_data_dagster.run.dbt.relations import table_name
from xo_data_dagster_tests.dbt_project.unit_testing import without_repeated_work
from xo_data_dagster_tests.homes import REPOSITORY, dbt, query

MACROS = REPOSITORY / "dbt/macros"


@pytest.fixture(scope="module")
def models():
    return [node for node in manifest()["nodes"].values() if node["resource_type"] == "model"]


def test_every_model_and_every_built_column_is_described(whole, models):
    canonical = set(re.findall(r"(\w+)=", (MACROS / "canonical.sql").read_text()))
    [of_a_record] = re.findall(r"record_columns\(\) -%}(.*?){%", (MACROS / "metric_sums.sql").read_text(), re.S)
    measures = {name for model in models if model["name"].startswith("metric_") for name in model["columns"]}
    for model in models:
        code = "core" if "core" in model["tags"] else "wbp"
        listed = query(whole, f"describe {model['schema']}.{table_name(model, code)}", code)
        columns = {column[0] for column in listed}
        described = {name for name, column in model["columns"].items() if column["description"]}
        # These are described once, where they are declared. A vendor's misspelt column would be lost in the union.
        if model["name"].startswith("stg_"):
            columns -= canonical
        elif model["name"].startswith("metric_"):
            columns -= set(re.findall(r"\w+", of_a_record))
        elif model["name"].startswith(("int_metric_", "int_topic_")):
            columns = {name for name in columns if name.partition("__")[0] not in measures}
        assert model["description"], model["name"]
        assert described == columns, model["name"]


def test_every_grain_is_tested_and_gold_has_contracts(models):
    nodes = manifest()["nodes"].values()
    tested = {node["attached_node"] for node in nodes if node.get("test_metadata", {}).get("name") == "unique_grain"}
    # Any other view is a step towards one of these.
    kept = [model for model in models if model["config"]["materialized"] != "view" or model["schema"] == "gold"]
    assert tested == {model["unique_id"] for model in kept}
    assert all(model["contract"]["enforced"] for model in models if model["schema"] == "gold")


def test_no_view_of_gold_reads_silver_which_snowflake_publishes_before_gold(models):
    views = {model["unique_id"]: model for model in models if model["config"]["materialized"] == "view"}
    read = {id_ for id_, view in views.items() if view["schema"] == "gold"}
    while further := {id_ for view in read & set(views) for id_ in views[view]["depends_on"]["nodes"]} - read:
        read |= further
    assert read - set(views)
    assert not read & {model["unique_id"] for model in models if model["schema"] == "silver"}
    # Nor a union of vendors, since Snowflake's views are not replaced when a client gains one.
    assert not [id_ for id_ in read if ".stg_" in id_]


def test_every_rule_passes_its_unit_test_and_every_view_keeps_its_grain(whole_home):
    files = (REPOSITORY / "dbt/unit_tests").rglob("*.yml")
    declared = sum(len(YAML(typ="safe").load(path)["unit_tests"]) for path in files)
    grains = sum(DEVELOPMENT_TAG in node["tags"] for node in manifest()["nodes"].values())
    with without_repeated_work():
        results = dbt(whole_home, "test", "--select", "test_type:unit", f"tag:{DEVELOPMENT_TAG}")
    assert [f"{result.node.name}: {result.message}" for result in results if result.status != "pass"] == []
    ran = Counter((result.node.resource_type.value, result.status.value) for result in results)
    assert ran == {("unit_test", "pass"): declared, ("test", "pass"): grains}

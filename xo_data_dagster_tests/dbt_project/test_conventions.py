import json
from collections import Counter

import pytest
from ruamel.yaml import YAML

from xo_data_dagster.run.dbt.build import table_name
from xo_data_dagster.run.dbt.manifest import DEVELOPMENT_TAG, manifest
from xo_data_dagster_tests.homes import REPOSITORY, dbt, query


@pytest.fixture(scope="module")
def models():
    return [node for node in manifest()["nodes"].values() if node["resource_type"] == "model"]


def test_every_model_and_every_built_column_is_described(built, models):
    for model in models:
        code = "core" if "core" in model["tags"] else "wbp"
        columns = query(built.root, f"describe {model['schema']}.{table_name(model, code)}", code)
        described = {name for name, column in model["columns"].items() if column["description"]}
        assert model["description"], model["name"]
        assert described == {column[0] for column in columns}, model["name"]


def test_every_grain_is_tested_and_gold_has_contracts(models):
    nodes = manifest()["nodes"].values()
    tested = {node["attached_node"] for node in nodes if node.get("test_metadata", {}).get("name") == "unique_grain"}
    assert tested == {model["unique_id"] for model in models}
    assert all(model["contract"]["enforced"] for model in models if model["schema"] == "gold")


def test_no_view_reads_silver_which_snowflake_publishes_before_gold(models):
    silver = {model["unique_id"] for model in models if model["schema"] == "silver"}
    read = {
        id_ for model in models if model["config"]["materialized"] == "view" for id_ in model["depends_on"]["nodes"]
    }
    assert read
    assert not read & silver


def test_every_rule_passes_its_unit_test_and_every_view_keeps_its_grain(home):
    files = (REPOSITORY / "dbt/unit_tests").rglob("*.yml")
    declared = sum(len(YAML(typ="safe").load(path)["unit_tests"]) for path in files)
    grains = sum(DEVELOPMENT_TAG in node["tags"] for node in manifest()["nodes"].values())
    dbt(home, "test", "--select", "test_type:unit", f"tag:{DEVELOPMENT_TAG}")
    results = json.loads((home / "target/run_results.json").read_text())["results"]
    ran = Counter((result["unique_id"].partition(".")[0], result["status"]) for result in results)
    assert ran == {("unit_test", "pass"): declared, ("test", "pass"): grains}

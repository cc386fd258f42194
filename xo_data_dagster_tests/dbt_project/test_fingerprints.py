"""What a change of code can reach. run/test_any_history.py has changes of data."""

import re
from copy import deepcopy

import pytest

from xo_data_dagster.run.dbt.manifest import manifest
from xo_data_dagster.run.dbt.node_code import code_of, is_silver
from xo_data_dagster.run.dbt.project import PROJECT

CSAT, FACT = "model.xo_data.csat", "model.xo_data.fct_csat"


def reached(kind, unique_id, edit):
    project = {**manifest(), kind: dict(manifest()[kind])}
    project[kind][unique_id] = deepcopy(project[kind][unique_id])
    edit(project[kind][unique_id])
    before, after = code_of(manifest()), code_of(project)
    return {at for at in before if before[at] != after[at]}


@pytest.mark.parametrize("model", [CSAT, FACT])
def test_a_description_is_not_code(model):
    def reword(node):
        for described in (node, *node["columns"].values()):
            described["description"] = "Other words."

    assert reached("nodes", model, reword) == set()


def test_a_models_sql_and_its_contract_are_its_own_code_alone():
    assert reached("nodes", FACT, lambda node: node.update(raw_code="select 1")) == {FACT}
    assert reached("nodes", FACT, lambda node: node["columns"]["eid"].update(data_type="bigint")) == {FACT}


@pytest.mark.parametrize(
    ("macro", "inside", "outside"),
    [
        # Silver calls it through two others.
        ("typed_rows", {CSAT}, {FACT}),
        ("union_by_name", {"model.xo_data.int_work_sessions"}, {CSAT}),
        # No model calls it: dbt does.
        ("replace_in_place", {FACT}, {CSAT}),
        ("materialization_incremental_snowflake", {CSAT}, {FACT}),
    ],
)
def test_a_macro_is_the_code_of_whatever_uses_it(macro, inside, outside):
    found = reached("macros", f"macro.xo_data.{macro}", lambda edited: edited.update(macro_sql="other"))
    assert (inside - found, outside & found) == (set(), set())


def test_no_model_reads_what_the_fingerprints_leave_out():
    models = [node for node in manifest()["nodes"].values() if node["resource_type"] == "model"]
    sources = {
        model["name"]: {parent.partition("xo_data.")[2] for parent in model["depends_on"]["nodes"]} for model in models
    }
    silver = {model["name"] for model in models if is_silver(model)}
    assert {name for name, read in sources.items() if any(each.startswith("bronze.") for each in read)} == silver
    beside_bronze = {each for name in silver for each in sources[name] if not each.startswith("bronze.")}
    assert beside_bronze == {"control.settings", "control.batches", "control.last_seen_rows"}
    of_silver = "".join(path.read_text("utf-8") for path in (PROJECT / "macros/silver").glob("*.sql"))
    assert set(re.findall(r"\bsettings\.(\w+)", of_silver)) == {"timezone"}
    of_vendors = [*PROJECT.glob("models/vendors/**/*.sql"), *PROJECT.glob("macros/vendors/*.sql")]
    assert [path.name for path in of_vendors if re.search(r"\bis_new\b", path.read_text("utf-8"))] == []

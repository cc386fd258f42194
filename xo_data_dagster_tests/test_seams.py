"""A vendor, a metric and a feed are each declared in one place, and nothing else knows them."""

import ast
import re

import pytest

from xo_data_dagster.run.dbt.manifest import manifest
from xo_data_dagster.vendors.catalog import VENDORS
from xo_data_dagster_tests.homes import REPOSITORY, query

PACKAGE, PROJECT = REPOSITORY / "xo_data_dagster", REPOSITORY / "dbt"
# The sheets are XO's own: the roster, scores and targets are part of every client's model.
OUTSIDERS = [vendor.folder for vendor in VENDORS if vendor.folder != "sheets"]
# The registry, what is generated from it, a new client's example file, and the simulator.
MAY_NAME_THEM = ("vendors/catalog.py", "macros/declared.sql", "config/template/", "demo/")
DOCUMENTED_COLUMN = "gladly_customer_id"


def folder_of(node):
    parts = node["original_file_path"].split("/")
    return next((vendor.folder for vendor in VENDORS if vendor.folder in parts), None)


@pytest.mark.parametrize("vendor", OUTSIDERS)
def test_no_generic_code_names_a_vendor(vendor):
    sql = [path for folder in ("models", "macros", "tests") for path in (PROJECT / folder).rglob("*.sql")]
    naming = [
        str(path.relative_to(REPOSITORY))
        for path in [*PACKAGE.rglob("*.py"), *PACKAGE.rglob("*.html"), *sql, *PROJECT.glob("*.yml")]
        if vendor in path.read_text("utf-8").lower().replace(DOCUMENTED_COLUMN, "")
    ]
    own = [path for path in naming if re.search(rf"/{vendor}[/.]", path)]
    assert own
    assert [path for path in naming if path not in own and not any(part in path for part in MAY_NAME_THEM)] == []


def test_only_a_vendors_own_folder_reads_its_silver_and_its_workings():
    nodes = manifest()["nodes"]
    reads = [
        (node, nodes[parent])
        for node in nodes.values()
        for parent in node["depends_on"]["nodes"]
        if parent in nodes and folder_of(nodes[parent]) not in (None, folder_of(node))
    ]
    assert any(parent["name"].startswith("stg_") for _, parent in reads)
    # What a vendor offers the rest: its canonical tables and, from the sheets, the roster, targets and glossary.
    assert [
        (node["name"], parent["name"])
        for node, parent in reads
        if not (parent["name"].startswith("stg_") or "/sheets/reference/" in parent["original_file_path"])
    ] == []


def test_no_page_command_scorecard_or_journal_names_a_metric(built):
    metrics = {metric for (metric,) in query(built.root, "select metric from gold.dim_metric")}
    python = [path for folder in ("review", "cli") for path in (PACKAGE / folder).glob("*.py")]
    texts = {
        path.name: [node.value for node in ast.walk(ast.parse(path.read_text())) if isinstance(node, ast.Constant)]
        for path in python
    }
    by_metric = ("*scorecard", "rpt_change_by_topic", "rpt_fair_comparison", "rpt_metric_records", "int_topic_*")
    sql = [
        path for name in (*by_metric, "journal/*", "int_target_rows") for path in PROJECT.glob(f"models/**/{name}.sql")
    ]
    for path in [*sql, *PACKAGE.glob("review/templates/*.html")]:
        texts[path.name] = re.findall(r"""(?<!id=)['"](\w+)['"]""", path.read_text("utf-8"))
    assert len(sql) > len(by_metric)
    assert {name: named for name, found in texts.items() if (named := metrics.intersection(found))} == {}

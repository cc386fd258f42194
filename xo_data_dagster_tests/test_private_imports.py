"""Dagster's and dbt's internals move between releases. These are all that the product imports."""

import ast
import tomllib
from importlib import import_module
from importlib.metadata import version

from xo_data_dagster_tests.homes import REPOSITORY

PACKAGE = REPOSITORY / "xo_data_dagster"
# What their manuals import from, besides each of Dagster's packages itself.
PUBLIC = {"dagster_aws.s3", "dbt.cli.main", "dbt.contracts.graph.manifest", "dbt_common.events.base_types"}
# Each with what is used of it.
PRIVATE = {
    "orchestration/assets/reporting.py": {
        "dagster._core.definitions.asset_checks.asset_check_evaluation.AssetCheckEvaluationTargetMaterializationData": (
            "storage_id"
        ),
    },
    "orchestration/sqlite_urls.py": {
        "dagster._core.instance.ref.InstanceRef": "config_defaults",
        "dagster._core.storage.event_log.sqlite.sqlite_event_log": "create_db_conn_string",
        "dagster._core.storage.runs.sqlite.sqlite_run_storage": "create_db_conn_string",
        "dagster._core.storage.schedules.sqlite.sqlite_schedule_storage": "create_db_conn_string",
    },
    "run/custom/set_aside.py": {
        "dbt_common.clients.jinja": "extract_toplevel_blocks",
        "dbt_common.exceptions.CompilationError": "args",
    },
    "run/dbt/invocation.py": {
        "dbt.adapters.duckdb.connections.DuckDBConnectionManager": "close_all_connections",
        "dbt.artifacts.schemas.run.RunResult": "from_dict",
    },
}


def private_imports(path):
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import | ast.ImportFrom):
            for alias in node.names:
                module = getattr(node, "module", alias.name)
                is_internal = ("." in module and module not in PUBLIC) or module.startswith("dagster_shared")
                if module.startswith(("dagster", "dbt")) and (is_internal or alias.name.startswith("_")):
                    yield module if module == alias.name else f"{module}.{alias.name}"


def test_the_product_imports_only_the_listed_internals():
    found = {str(path.relative_to(PACKAGE)): set(private_imports(path)) for path in PACKAGE.rglob("*.py")}
    assert {file: names for file, names in found.items() if names} == {
        file: set(names) for file, names in PRIVATE.items()
    }


def test_the_installed_versions_have_each_of_them():
    for names in PRIVATE.values():
        for name, used in names.items():
            module, _, member = name.rpartition(".")
            assert hasattr(getattr(import_module(module), member), used), name


def test_their_libraries_are_held_to_the_release_line_that_is_tested():
    required = tomllib.loads((REPOSITORY / "pyproject.toml").read_text())["project"]["dependencies"]
    for library in ("dagster", "dbt-core", "dbt-duckdb"):
        major, minor = version(library).split(".")[:2]
        [bounds] = [line for line in required if line.startswith(f"{library}>={major}.{minor}")]
        assert bounds.endswith(f",<{major}.{int(minor) + 1}")

import shutil

import pytest

from xo_data_dagster.run.custom.graph import parse
from xo_data_dagster_tests.conftest import copy_home, made_once
from xo_data_dagster_tests.custom.billing import billing_home
from xo_data_dagster_tests.homes import run_pipeline, tenant_of


@pytest.fixture(scope="session")
def billed(shared_folder, isolated_environment):
    """A small client with the example and some models of its own, built once. Tests only read it."""

    def build(root):
        run_pipeline(billing_home(root))
        return root

    return made_once(shared_folder / "billed [it's]", build)


@pytest.fixture(scope="session")
def parsed_copy(billed, tmp_path_factory):
    """dbt parses a home afresh once it has moved, so every copy is made in the place where this one was parsed."""
    root = copy_home(billed, tmp_path_factory.mktemp("own") / "home")
    (root / ".state/custom/wbp/graph.json").unlink()
    parse(tenant_of(root))
    return root.rename(root.with_name("parsed"))


@pytest.fixture
def own(parsed_copy):
    """A copy, to change."""
    root = parsed_copy.with_name("home")
    shutil.rmtree(root, ignore_errors=True)
    return copy_home(parsed_copy, root)

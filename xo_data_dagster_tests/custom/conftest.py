import pytest

from xo_data_dagster_tests.conftest import copy_home, made_once
from xo_data_dagster_tests.custom.billing import billing_home
from xo_data_dagster_tests.homes import run_pipeline


@pytest.fixture(scope="session")
def billed(shared_folder, isolated_environment):
    """A small client with the example and some models of its own, built once. Tests only read it."""

    def build(root):
        run_pipeline(billing_home(root))
        return root

    return made_once(shared_folder / "billed [it's]", build)


@pytest.fixture
def own(billed, tmp_path):
    """A copy, to change."""
    return copy_home(billed, tmp_path / "own")

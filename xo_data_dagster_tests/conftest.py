import gc
import os
import pickle
import shutil
from datetime import date
from pathlib import Path
from unittest.mock import patch

import pytest
from filelock import FileLock
from hypothesis import settings

from xo_data_dagster.demo.home import write_simulated_home
from xo_data_dagster.demo.simulator import Scenario
from xo_data_dagster.errors import XoDataError
from xo_data_dagster.readers.source import Window
from xo_data_dagster_tests import quick_clients, quick_dagster, quick_dbt, quick_duckdb  # noqa: F401
from xo_data_dagster_tests.homes import (
    FIRST_DAY,
    LAST_DAY,
    ONLY_READ,
    BuiltHome,
    attempt,
    run_pipeline,
    with_every_vendor,
    xo_data,
)
from xo_data_dagster_tests.live import DAYS, s3_server, simulate, vendors_of

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=50)
settings.load_profile("seeded")

# New York changes its clocks on the 8th; in Auckland the same instants fall on other days.
SCENARIOS = {
    "Warby Parker": Scenario("wbp", "America/New_York", date.fromisoformat(FIRST_DAY), 10, 80),
    "Kiwi's {{ 1/0 }} Eyewear": Scenario("kiw", "Pacific/Auckland", date.fromisoformat(FIRST_DAY), 10, 40),
}


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        # Otherwise each worker would make a module's fixtures again.
        scopes = {definitions[-1].scope for definitions in item._fixtureinfo.name2fixturedefs.values()}
        if "module" in scopes and not item.get_closest_marker("xdist_group"):
            item.add_marker(pytest.mark.xdist_group(item.module.__name__))
        # The largest group starts first. This one keeps a core busy while the others wait for dbt's parse.
        elif item.path.parent.name == "readers":
            item.add_marker(pytest.mark.xdist_group("readers"))
    # Long tests go early and the many short ones last, so that the workers finish together.
    turns = {__package__: -1} | dict.fromkeys(("alerts", "config", "demo", "landing", "vendors"), 1)
    items.sort(key=lambda item: turns.get(item.path.parent.name, 0))


def pytest_collection_finish():
    """What has been imported stays, so the collector need not search it again."""
    gc.freeze()


@pytest.fixture(scope="session")
def shared_folder(tmp_path_factory):
    """One folder for all of the run's workers."""
    own = tmp_path_factory.getbasetemp()
    return own.parent if "PYTEST_XDIST_WORKER" in os.environ else own


@pytest.fixture(scope="session", autouse=True)
def isolated_environment(shared_folder, tmp_path_factory):
    refused = tmp_path_factory.mktemp("network") / "refused.txt"
    refused.touch()
    with pytest.MonkeyPatch.context() as environment:
        environment.setenv("XDG_CACHE_HOME", os.environ.get("XO_DATA_TEST_CACHE", str(shared_folder / "cache")))
        environment.setenv("XO_DATA_TEST_REFUSED_HOSTS", str(refused))
        environment.setenv("PYTHONPATH", str(Path(__file__).parent / "network_guard"), prepend=os.pathsep)
        for name in ("XO_DATA_HOME", "DAGSTER_HOME"):
            environment.delenv(name, raising=False)
        yield
    assert refused.read_text() == ""


def made_once(root, make):
    """What `make(root)` returned, in whichever worker asked first."""
    record = root.with_suffix(".pickle")
    with FileLock(root.with_suffix(".lock")):
        if not record.exists():
            shutil.rmtree(root, ignore_errors=True)
            record.write_bytes(pickle.dumps(make(root)))
    ONLY_READ.add(root)
    return pickle.loads(record.read_bytes())


@pytest.fixture(scope="session")
def built(shared_folder, isolated_environment):
    """Two simulated clients, built once, and wbp by the command line. Tests only read it."""

    def build(root):
        simulations = write_simulated_home(root, SCENARIOS)
        with patch.dict(os.environ, {quick_duckdb.AS_SHIPPED: "1"}):
            ran = xo_data(root, "run", "--client", "wbp", "--from", FIRST_DAY, "--to", LAST_DAY)
        run_pipeline(root, "kiw", Window(*map(date.fromisoformat, (FIRST_DAY, LAST_DAY))))
        return BuiltHome(root, simulations, {"wbp": ran.stdout})

    return made_once(shared_folder / "it's a [home]", build)


@pytest.fixture(scope="session")
def built_sprout(shared_folder, isolated_environment):
    """The home of `vendors`, with cnd built once from the stand-ins. Tests only read it."""

    def build(root):
        simulations = simulate(root)
        with vendors_of(root):
            run_pipeline(root, "cnd", DAYS)
        return BuiltHome(root, simulations, {})

    return made_once(shared_folder / "sprout", build)


def copy_home(root, folder):
    return shutil.copytree(root, folder, ignore=shutil.ignore_patterns("*.db-wal", "*.db-shm"))


@pytest.fixture
def home(built, tmp_path):
    """A copy of the built home, to change."""
    return copy_home(built.root, tmp_path / "home")


@pytest.fixture(scope="session")
def whole(built, shared_folder):
    """The built home, with every model of the project in wbp's database. Tests only read it."""
    return made_once(shared_folder / "whole", lambda root: with_every_vendor(copy_home(built.root, root)))


@pytest.fixture
def whole_home(whole, tmp_path):
    return copy_home(whole, tmp_path / "whole")


@pytest.fixture
def without_dagster(monkeypatch):
    """A decision's build skips Dagster, whose events cost as much again. Other tests take that path."""

    def build_from_landing(home, code, rebuild=None):
        if problems := attempt(home.root, code, feeds=None, rebuild=rebuild).problems:
            raise XoDataError("\n".join(problems))

    for command in ("accept", "archive", "erase", "rebuild", "withdraw"):
        monkeypatch.setattr(f"xo_data_dagster.cli.{command}.build_from_landing", build_from_landing)


@pytest.fixture
def unbuilt_home(tmp_path):
    write_simulated_home(tmp_path / "unbuilt", {"Warby Parker": Scenario("wbp", "UTC", date(2026, 3, 2), 2, 20)})
    return tmp_path / "unbuilt"


@pytest.fixture
def vendors(tmp_path):
    """Three days of two clients behind the stand-ins, with nothing landed."""
    simulate(tmp_path / "live")
    with vendors_of(tmp_path / "live") as started:
        yield started


@pytest.fixture
def s3():
    with s3_server() as settings:
        yield settings

"""Prepares a home's Dagster instance for a deployment. Compose runs it before the other services."""

import sys
from pathlib import Path

from ruamel.yaml import YAML

from xo_data_dagster.config.home import Home, find_home
from xo_data_dagster.orchestration.instance import dagster_home, open_instance, write_settings
from xo_data_dagster.orchestration.run_limit import limit_runs


def set_up_deployment(root: Path, overrides: Path) -> None:
    """The overrides go into the home's own file, so that every command on that home opens the same instance."""
    folder = dagster_home(root)
    settings = YAML().load(folder / "dagster.yaml")
    settings.update(YAML(typ="safe").load(overrides))
    write_settings(folder, settings)
    print(limit_runs(Home.load(root)))
    with open_instance(root) as instance:
        instance.upgrade()


if __name__ == "__main__":
    set_up_deployment(find_home(), Path(sys.argv[1]))

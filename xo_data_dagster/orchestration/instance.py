"""The Dagster instance in a home. The command line and the UI share it, so each shows the other's runs."""

import os
from importlib import import_module
from pathlib import Path
from typing import Any

import dagster as dg
from filelock import FileLock
from ruamel.yaml import YAML

from xo_data_dagster.orchestration.tags import CLIENT_TAG

SETTINGS = f"""\
# Dagster's settings for this home. XO-Data writes this file once, but for a line that says otherwise.
telemetry:
  enabled: false
nux:
  enabled: false

# Fails a run that never starts. The watchdog sensor looks after those that have.
run_monitoring:
  enabled: true

# Sensors tick all day; most ticks have nothing to say.
retention:
  sensor:
    purge_after_days: {{skipped: 7}}

# A client's queued runs go one at a time.
concurrency:
  runs:
    tag_concurrency_limits:
      - key: {CLIENT_TAG}
        value: {{applyLimitPerUniqueValue: true}}
        limit: 1
"""
# It rests on Dagster's internals, so only a home that needs it imports it.
SQLITE_URLS = "xo_data_dagster.orchestration.sqlite_urls"
FOR_ANY_FOLDER = f"""
# Dagster would misread the ? or % in this folder's path.
instance_class:
  module: {SQLITE_URLS}
  class: AnyFolderInstance
"""


def dagster_home(root: Path) -> Path:
    folder = root / "dagster"
    folder.mkdir(exist_ok=True)
    settings = folder / "dagster.yaml"
    if not settings.exists():
        settings.write_text(SETTINGS, encoding="utf-8")
    if not set(str(folder)).isdisjoint("?%") and "instance_class" not in _settings(folder):
        with settings.open("a", encoding="utf-8") as file:
            file.write(FOR_ANY_FOLDER)
    return folder


def write_settings(folder: Path, settings: Any) -> None:
    """Whole or not at all, since other processes read the file."""
    partial = folder / "dagster.new"
    YAML().dump(settings, partial)
    partial.replace(folder / "dagster.yaml")


def open_instance(root: Path) -> dg.DagsterInstance:
    # Two first runs would otherwise both set up the same SQLite files.
    with FileLock(root / "dagster" / ".setup.lock"):
        return dg.DagsterInstance.from_config(str(dagster_home(root)))


def read_instance(root: Path) -> dg.DagsterInstance:
    """For a command that only looks. It sets nothing up, so the home may be read-only."""
    folder = root / "dagster"
    if not (folder / "dagster.yaml").exists():
        return dg.DagsterInstance.ephemeral()
    if os.access(folder, os.W_OK):
        return open_instance(root)
    import_module(SQLITE_URLS)
    return dg.DagsterInstance.from_config(str(folder))


def _settings(folder: Path) -> set[str]:
    return set(YAML(typ="safe").load(folder / "dagster.yaml") or ())

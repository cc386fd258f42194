"""The one dbt project that serves every client: where it is, its versions, and its manifest."""

import hashlib
import json
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import Any

from filelock import FileLock
from platformdirs import user_cache_path

PACKAGE = Path(__file__).parents[2]
# A wheel carries the project inside the package; a checkout has it alongside.
PROJECT = next(folder for folder in (PACKAGE / "dbt", PACKAGE.parent / "dbt") if (folder / "dbt_project.yml").exists())
DbtManifest = Mapping[str, Any]
# Tests that cannot fail by data, and so run in the test suite alone.
DEVELOPMENT_TAG = "development"
# What decides the columns and contents of Bronze and the control tables.
SHAPING_CODE = ("vendors/*/feeds", "config/client", "landing/last_seen", "warehouse/bronze", "run/**/*")


@cache
def manifest() -> DbtManifest:
    """Parsed for a placeholder client, once for each version of the project. It holds no client's data."""

    def parse() -> bytes:
        # Slow to import, and needed once.
        from xo_data_dagster.run.dbt.invocation import parse_offline

        return parse_offline()

    loaded: DbtManifest = json.loads(cached("manifest.json", parse))
    return loaded


def cached(name: str, make: Callable[[], bytes]) -> bytes:
    """Something that follows from the project alone, kept in the user's cache folder."""
    path = user_cache_path("xo-data") / project_version() / name
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        # After an upgrade, runs that start together wait for one parse.
        with FileLock(path.with_suffix(".lock")):
            if not path.exists():
                partial = path.with_suffix(".partial")
                partial.write_bytes(make())
                partial.replace(path)
    return path.read_bytes()


@cache
def project_version() -> str:
    libraries = " ".join(map(version, ("dbt-core", "dbt-duckdb", "dbt-snowflake")))
    return _digest([*PROJECT.glob("*.yml"), *_files("models", "macros", "tests")], f"{libraries} {PROJECT}")


@cache
def code_version() -> str:
    """Changes with any code that shapes Silver, and with any model, so that no table outlives its code."""
    shaping = [path for pattern in SHAPING_CODE for path in PACKAGE.glob(f"{pattern}.py")]
    return _digest([*shaping, PROJECT / "dbt_project.yml", *_files("macros", "models")])


def _files(*folders: str) -> list[Path]:
    return [path for name in folders for path in (PROJECT / name).rglob("*") if path.suffix in (".sql", ".yml", ".md")]


def _digest(files: Iterable[Path], salt: str = "") -> str:
    digest = hashlib.sha256(salt.encode())
    for path in sorted(files, key=lambda path: path.parts[-2:]):
        if not path.name.startswith("."):
            digest.update(path.name.encode() + path.read_bytes())
    return digest.hexdigest()[:16]

"""The one dbt project that serves every client: where it is, its versions, and a cache for each version."""

import hashlib
from collections.abc import Callable, Iterable
from functools import cache
from importlib.metadata import version
from pathlib import Path

from filelock import FileLock
from platformdirs import user_cache_path

PACKAGE = Path(__file__).parents[2]
# A wheel carries the project inside the package; a checkout has it alongside.
PROJECT = next(folder for folder in (PACKAGE / "dbt", PACKAGE.parent / "dbt") if (folder / "dbt_project.yml").exists())
# What decides the columns and contents of Bronze and the control tables.
SHAPING_CODE = (
    "vendors/*/feeds",
    "config/client",
    "landing/last_seen",
    "warehouse/bronze",
    "warehouse/time_formats",
    "run/**/*",
)


def cache_path(name: str) -> Path:
    return user_cache_path("xo-data") / project_version() / name


def cached(name: str, make: Callable[[], bytes]) -> bytes:
    """Something that follows from the project alone, kept in the user's cache folder."""
    path = cache_path(name)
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
    """Changes with any code that can change a figure."""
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

"""The one dbt project that serves every client, and its manifest."""

import hashlib
import json
import sysconfig
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cache, cached_property
from importlib.metadata import version
from pathlib import Path
from typing import Any

from dagster_dbt import DbtCliInvocation, DbtCliResource
from packaging.version import Version
from platformdirs import user_cache_path

PACKAGE = Path(__file__).parent.parent
PROJECT = PACKAGE.parent / "dbt"
DBT_EXECUTABLE = Path(sysconfig.get_path("scripts")) / "dbt"
DbtManifest = Mapping[str, Any]


class QuietDbt(DbtCliResource):
    """dagster-dbt's resource, less two steps that it takes before every command."""

    @cached_property
    def _cli_version(self) -> Version:
        # It would run `dbt --version`, which asks the internet for newer releases.
        return Version(version("dbt-core"))

    def _initialize_dbt_core_adapter(self, args: Any) -> Any:
        # It would load dbt into this process too, for metadata that we read ourselves.
        return None


@contextmanager
def run_dbt(
    arguments: list[str], variables: Mapping[str, str], raise_on_error: bool = True
) -> Iterator[DbtCliInvocation]:
    """Starts dbt with its artifacts in a folder that lasts as long as the block."""
    dbt = QuietDbt(project_dir=str(PROJECT), profiles_dir=str(PROJECT), dbt_executable=str(DBT_EXECUTABLE))
    with tempfile.TemporaryDirectory(prefix="xo-data-dbt-") as target:
        invocation = dbt.cli(
            [*arguments, "--vars", json.dumps({**variables, "with_unit_tests": False}), "--log-level-file", "none"],
            target_path=Path(target),
            raise_on_error=raise_on_error,
        )
        with invocation.process:
            try:
                yield invocation
            finally:
                invocation.process.kill()


@cache
def manifest() -> DbtManifest:
    """Parsed for a placeholder client, once for each version of the project. It holds no client's data."""
    files = [*PROJECT.glob("*.yml"), *_files(PROJECT / "models", PROJECT / "macros", PROJECT / "tests")]
    path = user_cache_path("xo-data", ensure_exists=True) / f"manifest-{_digest(files, version('dbt-core'))}.json"
    if not path.exists():
        with run_dbt(["parse", "--target", "offline"], {}) as invocation:
            parsed = invocation.wait().get_artifact("manifest.json")
        with tempfile.NamedTemporaryFile("w", dir=path.parent, delete=False, encoding="utf-8") as partial:
            json.dump(parsed, partial)
        Path(partial.name).replace(path)
    loaded: DbtManifest = json.loads(path.read_bytes())
    return loaded


@cache
def code_version() -> str:
    """Changes with any code that shapes Silver, and with any model, so that no table outlives its code."""
    shaping = [*PACKAGE.glob("sources/*/feeds.py"), *PACKAGE.glob("warehouse/*_bronze.py"), PROJECT / "dbt_project.yml"]
    sql = [path for path in _files(PROJECT / "macros", PROJECT / "models") if path.suffix == ".sql"]
    return _digest([*shaping, *sql])


def _files(*folders: Path) -> list[Path]:
    return [path for folder in folders for path in folder.rglob("*") if path.suffix in (".sql", ".yml", ".md")]


def _digest(files: list[Path], salt: str = "") -> str:
    digest = hashlib.sha256(salt.encode())
    for path in sorted(files):
        if not path.name.startswith("."):
            digest.update(path.name.encode() + path.read_bytes())
    return digest.hexdigest()[:16]

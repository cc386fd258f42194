"""One DuckDB file per database."""

import hashlib
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

import duckdb
from platformdirs import user_cache_path

from xo_data_dagster.errors import WarehouseError
from xo_data_dagster.warehouse.duckdb_reading import read, snapshot
from xo_data_dagster.warehouse.duckdb_workspace import DAMAGED, PRIVATE_FOLDER, DuckDbWorkspace
from xo_data_dagster.warehouse.interface import (
    DbtTarget,
    QueryResult,
    database_name,
)


@dataclass(frozen=True)
class DuckDbWarehouse:
    folder: Path
    memory_limit: str

    def path(self, owner: str) -> Path:
        return self.folder / f"{database_name(owner)}.duckdb"

    def address(self, owner: str) -> str:
        return str(self.path(owner))

    @contextmanager
    def workspace(self, owner: str, run_id: str) -> Iterator[DuckDbWorkspace]:
        self.folder.mkdir(exist_ok=True)
        private = self.building_folder / PRIVATE_FOLDER / owner
        shutil.rmtree(private, ignore_errors=True)
        try:
            with closing(DuckDbWorkspace(owner, self.path(owner), private, self.memory_limit)) as workspace:
                yield workspace
        except duckdb.Error as error:
            raise WarehouseError(f"{self.path(owner)} could not be built: {error}") from error
        finally:
            shutil.rmtree(private, ignore_errors=True)

    def set_aside(self, owner: str) -> list[str]:
        return sorted(map(str, self.folder.glob(f"{self.path(owner).name}.*{DAMAGED}")))

    @property
    def building_folder(self) -> Path:
        """DuckDB cannot write below a folder with ? in its name, and dbt takes # for the end of the path."""
        if set(str(self.folder)).isdisjoint("?#"):
            return self.folder
        return user_cache_path("xo-data") / hashlib.sha256(bytes(self.folder)).hexdigest()[:16] / self.folder.name

    def exists(self, owner: str) -> bool:
        return self.path(owner).exists()

    def query(self, owner: str, sql: str) -> QueryResult:
        path, name = self.path(owner), database_name(owner)
        if not path.exists():
            raise WarehouseError(f"{path} does not exist yet. Build it with `xo-data run`.")
        return read(path, name, self.memory_limit, sql)

    def snapshot(self) -> AbstractContextManager[None]:
        return snapshot()

    def dbt_target(self, owner: str) -> DbtTarget:
        return DbtTarget("duckdb", {"client": owner})

    def check_access(self, owner: str) -> str:
        self.folder.mkdir(exist_ok=True)
        with tempfile.TemporaryFile(dir=self.folder):
            return f"{self.folder} can be written"

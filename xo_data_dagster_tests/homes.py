"""Running the product on a home, and reading what it made."""

import csv
import os
import socket
import sysconfig
import tarfile
import time
from collections import Counter
from contextlib import nullcontext, suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from unittest.mock import patch

import duckdb
import requests
from click.testing import CliRunner
from dbt.adapters.duckdb.connections import DuckDBConnectionManager
from dbt.cli.main import dbtRunner

from xo_data_dagster.cli import main
from xo_data_dagster.config.home import Home
from xo_data_dagster.run.dbt.invocation import invoke
from xo_data_dagster.run.extract.one_feed import extract
from xo_data_dagster.run.load.loading import load, plan_load
from xo_data_dagster.run.published import read_ledger, read_published
from xo_data_dagster.run.refresh import refresh
from xo_data_dagster.run.request import Request
from xo_data_dagster.tenants.tenant import Tenant
from xo_data_dagster.warehouse.duckdb_files import DuckDbWarehouse
from xo_data_dagster.warehouse.interface import DbtTarget, QueryResult
from xo_data_dagster_tests.processes import run_command_line

FIRST_DAY, LAST_DAY = "2026-03-02", "2026-03-11"
# These tell how the data arrived, so two homes with the same sources can differ in them.
HISTORIES = ("restatements", "wbp_reconciliation", "cnd_reconciliation", "figures")
SCRIPTS = Path(sysconfig.get_path("scripts"))
REPOSITORY = Path(__file__).parent.parent
# Homes that no test changes, so that a query need not open the database afresh.
ONLY_READ = set()


@dataclass(frozen=True)
class BuiltHome:
    root: Path
    simulations: dict
    outputs: dict


def xo_data(root, *arguments, status=0):
    ran = run_command_line(root, *arguments)
    assert ran.returncode == status, ran.stdout + ran.stderr
    return ran


def xo_data_here(root, *arguments, status=0):
    """In this process, where a build is three seconds quicker. A run's progress and log are not in its output."""
    ran = CliRunner(env={"XO_DATA_HOME": str(root)}).invoke(main, list(map(str, arguments)), catch_exceptions=False)
    assert ran.exit_code == status, ran.output
    return ran


def dbt(root, *arguments, code="wbp"):
    """dbt by hand, straight on the published database. Each node's result."""
    project, target = str(REPOSITORY / "dbt"), str(root / "target")
    places = ("--project-dir", project, "--profiles-dir", project, "--target-path", target, "--log-path", target)
    quiet = ("--log-level", "none", "--log-level-file", "none", "--no-write-json", "--no-partial-parse")
    with patch.dict(os.environ, XO_DATA_HOME=str(root)):
        ran = dbtRunner().invoke([*arguments, "--vars", f"{{client: {code}}}", *places, *quiet])
    DuckDBConnectionManager.close_all_connections()
    assert ran.exception is None
    return ran.result.results


def dbt_statuses(root, *arguments, code="wbp"):
    """The same, less dbt's parse and the unit tests. Each node's status, by its name."""
    target = DbtTarget("duckdb_core" if code == "core" else "duckdb", {"client": code}, {}, {"XO_DATA_HOME": str(root)})
    return {result.node.name: result.status for result in invoke(list(arguments), target).results}


def with_every_vendor(root):
    """Adds the empty models of the vendors that wbp lacks, as `dbt build` by hand does."""
    statuses = dbt_statuses(root, "run", "--select", "vendors", "--exclude", "vendors.gladly", "vendors.sheets")
    assert set(statuses.values()) == {"success"}
    return root


def tenant_of(root, code="wbp"):
    home = Home.load(root)
    return Tenant.of(home, code)


def run_pipeline(root, code="wbp", window=None):
    """What `xo-data run` does, less Dagster's start-up."""
    for tenant in (tenant_of(root, "core"), tenant_of(root, code)):
        outcome = refresh(tenant, Request(tenant.feeds, window))
        assert outcome.problems == []
    return outcome


def attempt(root, code="wbp", **request):
    """One database's run, whether or not it goes well."""
    tenant = tenant_of(root, code)
    return refresh(tenant, Request(**{"feeds": tenant.feeds, **request}))


def land_files(root, code="wbp"):
    """Lands what is new, and stops short of the warehouse."""
    tenant = tenant_of(root, code)
    for feed in tenant.sources:
        extract(tenant, feed, None)


def plan_of(root, code="wbp"):
    land_files(root, code)
    tenant = tenant_of(root, code)
    published = read_published(tenant, code)
    return plan_load(tenant, published, read_ledger(tenant) if published else {}, {}, "")


def bronze_rows(root, sql):
    """Lands and loads what is new, and reads the workspace before dbt would."""
    tenant = tenant_of(root)
    plan = plan_of(root)
    with tenant.warehouse.workspace("wbp", "") as workspace:
        load(tenant, workspace, plan, ())
        return workspace.query(sql).rows


@cache
def _kept_open(root, code):
    database = duckdb.connect()
    path = str(root / f"warehouse/{code.upper()}_DB.duckdb").replace("'", "''")
    return database.execute(f"attach '{path}' as {code}_db (read_only); use {code}_db; set TimeZone = 'UTC'")


def query(root, sql, code="wbp"):
    if root in ONLY_READ:
        return _kept_open(root, code).execute(sql).fetchall()
    return tenant_of(root, code).warehouse.query(code, sql).rows


def one_connection(root):
    """For a command that a test repeats, whose time would mostly go on opening the database."""

    def query(_, code, sql):
        found = _kept_open(root, code).execute(sql)
        return QueryResult([column[0] for column in found.description], found.fetchall())

    return patch.object(DuckDbWarehouse, "query", query) if root in ONLY_READ else nullcontext()


def rows_of(root, table):
    return Counter(query(root, f"select * from {table}"))


def tables(root, schema="gold", code="wbp", ignoring=(), without=HISTORIES, starting=""):
    """Every table and view of a schema, or those whose names start so, as bags of rows."""
    read = _remembered_tables if root in ONLY_READ else _read_tables
    return read(root, schema, code, tuple(ignoring), without, starting)


def _read_tables(root, schema, code, ignoring, without, starting):
    kept = f"columns(lambda name: name not in {[*ignoring, '']})"
    with duckdb.connect(root / f"warehouse/{code.upper()}_DB.duckdb", read_only=True) as database:
        names = database.execute("select table_name from information_schema.tables where table_schema = ?", [schema])
        found = {
            name: Counter(database.execute(f"select {kept} from {schema}.{name}").fetchall())
            for (name,) in names.fetchall()
            # A view without the client's code only repeats its table.
            if name.startswith(starting) and not name.endswith(without) and (schema != "gold" or f"_{code}_" in name)
        }
    assert any(found.values())
    return found


_remembered_tables = cache(_read_tables)


def unpack(archive, folder, names=None):
    with tarfile.open(archive) as stored:
        # Python has had filters since 3.11.4.
        stored.extraction_filter = getattr(tarfile, "data_filter", None)
        stored.extractall(folder, names and map(stored.getmember, names))


def read_csv(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def write_csv(path, rows, headers=None):
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, headers or list(rows[0]))
        writer.writeheader()
        writer.writerows(rows)


def edit_text(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new), encoding="utf-8")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


def wait_until(condition, seconds=400):
    """The limit only ends a test that is stuck; it measures nothing."""
    began = time.monotonic()
    while (waited := time.monotonic() - began) < seconds:
        with suppress(requests.ConnectionError):
            if result := condition():
                return result
        time.sleep(min(0.05 + waited / 10, 0.5))
    raise AssertionError("it never happened")

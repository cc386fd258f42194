"""Proves a Snowflake account on simulated clients, under scratch names, and removes what it made."""

import secrets
import shutil
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import date
from pathlib import Path

from xo_data_dagster.config.home import Home
from xo_data_dagster.config.platform import Platform
from xo_data_dagster.demo.answers import wrong_answers
from xo_data_dagster.demo.home import write_simulated_home
from xo_data_dagster.demo.simulator import Scenario
from xo_data_dagster.errors import XoDataError
from xo_data_dagster.run.comparison import compare_gold
from xo_data_dagster.run.isolation import try_isolation
from xo_data_dagster.run.refresh import refresh
from xo_data_dagster.run.request import Request
from xo_data_dagster.tenants.snowflake import admin_session, provisioning_of, snowflake_warehouse
from xo_data_dagster.tenants.tenant import Tenant
from xo_data_dagster.warehouse.interface import CORE

BUILT, OTHER = "one", "two"
# Across a change of clocks.
SCENARIOS = {
    "First Client": Scenario(
        BUILT, "America/New_York", date(2026, 3, 5), 6, 80, has_service_levels=True, has_hours=True
    ),
    "Second Client": Scenario(OTHER, "Pacific/Auckland", date(2026, 3, 5), 1, 10),
}
LATE_FILES = "*/2026-03-10.csv"
Say = Callable[[str], None]


def verify_account(home: Home, say: Say) -> None:
    with tempfile.TemporaryDirectory(prefix="xo-data-") as folder, _scratch(home.platform, say) as platform:
        root = Path(folder)
        truth = write_simulated_home(root, SCENARIOS)[BUILT].truth
        local = Home.load(root)
        remote = replace(local, platform=platform.model_copy(update={"roster": local.platform.roster}))
        try:
            failures = _compare(local, remote, say)
            for wrong in wrong_answers(Tenant.of(remote, BUILT), truth):
                failures += 1
                say(f"FAIL  {wrong}")
            assert platform.warehouse
            for is_ok, finding in try_isolation(snowflake_warehouse(platform.warehouse), BUILT, OTHER):
                failures += not is_ok
                say(f"{'ok' if is_ok else 'FAIL':<6}{finding}")
        finally:
            _empty_landing(remote)
    if failures:
        raise XoDataError(f"{failures} failed. Do not rely on this account's figures until they are explained.")


@contextmanager
def _scratch(platform: Platform, say: Say) -> Iterator[Platform]:
    with admin_session(platform) as session:
        assert platform.warehouse and platform.landing
        token = secrets.token_hex(4)
        changes = {
            "warehouse": platform.warehouse.model_copy(update={"name_prefix": f"XO_VERIFY_{token.upper()}_"}),
            # No client's code has a hyphen.
            "landing": platform.landing.model_copy(update={"prefix": f"{platform.landing.folder}verify-{token}"}),
        }
        scratch = platform.model_copy(update=changes)
        plan = provisioning_of(scratch)
        say(f"Making {plan.prefix}* in Snowflake, and s3://{plan.bucket}/{plan.folder}")
        try:
            for statement in plan.owners([BUILT, OTHER], provisioning_of(platform).integration):
                session.run(statement)
            yield scratch
        finally:
            for statement in plan.removal([BUILT, OTHER]):
                session.run(statement)
            say(f"Removed {plan.prefix}*")


def _compare(local: Home, remote: Home, say: Say) -> int:
    """A first load, then one more day and an edited sheet. DuckDB loads everything at once."""
    sources = local.root / "sources" / BUILT
    whole = shutil.copytree(sources, local.root / "whole")
    for late in (sources / "gladly").glob(LATE_FILES):
        late.unlink()
    header, _, *rows = (sources / "qa.csv").read_bytes().splitlines(keepends=True)
    (sources / "qa.csv").write_bytes(b"".join([header, *rows[:-3]]))
    _build(remote, "Snowflake, first load", say, builds_every_vendor=True)
    shutil.copytree(whole, sources, dirs_exist_ok=True)
    _build(remote, "Snowflake, second load", say, builds_every_vendor=True)
    _build(local, "DuckDB", say)
    comparison = compare_gold(Tenant.of(local, BUILT), Tenant.of(remote, BUILT))
    for difference in comparison.differences:
        say(f"FAIL  {difference}")
    if not comparison.differences:
        say(f"ok    Gold is the same: {comparison.cells:,} cells of {comparison.tables} tables and views")
    return len(comparison.differences)


def _build(home: Home, what: str, say: Say, builds_every_vendor: bool = False) -> None:
    say(f"Building on {what}")
    for code in (CORE, BUILT):
        tenant = replace(Tenant.of(home, code), builds_every_vendor=builds_every_vendor)
        if problems := refresh(tenant, Request(tenant.feeds, run_id="verify")).problems:
            raise XoDataError("\n".join(problems))


def _empty_landing(remote: Home) -> None:
    for code in (CORE, BUILT):
        tenant = Tenant.of(remote, code)
        for key in tenant.store.versions(code):
            tenant.store.delete(key)

"""xo-data doctor: tries every source, store and secret, and says what to fix. Nothing lands."""

import tempfile
from collections.abc import Callable, Iterator
from dataclasses import replace
from datetime import timedelta
from functools import partial
from pathlib import Path

import click

from xo_data_dagster.alerts.delivery import destination
from xo_data_dagster.cli.options import load_home
from xo_data_dagster.config.home import Home
from xo_data_dagster.config.platform import Retries
from xo_data_dagster.demo import serve_if_simulated
from xo_data_dagster.errors import HeldBackError, XoDataError
from xo_data_dagster.readers.feed import Feed
from xo_data_dagster.readers.secrets import read_secret
from xo_data_dagster.readers.source import Window
from xo_data_dagster.run.extract.one_feed import rehearse
from xo_data_dagster.run.published import read_ledger, read_published, require_landed
from xo_data_dagster.tenants.tenant import Tenant
from xo_data_dagster.warehouse.interface import CORE

Trial = tuple[str, Callable[[], str]]


@click.command(epilog="Example: xo-data doctor --client wbp")
@click.option("--client", "code", type=str.lower, metavar="CODE", help="By default, every client.")
@click.option("--post", is_flag=True, help="Send a test message to each Slack channel.")
def doctor(code: str | None, post: bool) -> None:
    home = load_home()
    serve_if_simulated(home.root)
    # Someone is waiting for the answer.
    quick = Retries(attempts=2, first_wait_seconds=min(1, home.platform.retries.first_wait_seconds))
    home = replace(home, platform=home.platform.model_copy(update={"retries": quick}))
    failures = 0
    for subject, trial in _trials(home, [code] if code else sorted([*home.clients, *home.mistakes]), post):
        try:
            click.echo(f"ok    {subject}: {trial()}")
        except (XoDataError, OSError) as error:
            failures += 1
            click.echo(f"FAIL  {subject}: {' '.join(str(error).splitlines())}")
    if failures:
        raise XoDataError(f"{failures} to fix.")


def _trials(home: Home, codes: list[str], post: bool) -> Iterator[Trial]:
    for code in [CORE, *codes]:
        if code != CORE:
            yield f"{code} settings", partial(_try_settings, home, code)
        if code == CORE or code in home.clients:
            tenant = Tenant.of(home, code)
            yield f"{code} landing", partial(_try_landing, tenant)
            yield f"{code} warehouse", partial(_try_warehouse, tenant)
            yield from ((f"{code} secret {name}", partial(_try_secret, name)) for name in home.secret_names(code))
            yield from ((f"{code} {feed.table}", partial(_try_source, tenant, feed)) for feed in tenant.sources)
            yield f"{code} alerts", partial(_try_slack, home, code, post)
    if home.platform.heartbeat_url_env:
        yield f"secret {home.platform.heartbeat_url_env}", partial(_try_secret, home.platform.heartbeat_url_env)


def _try_slack(home: Home, code: str, post: bool) -> str:
    target = destination(home, code)
    if target is None:
        return "no Slack is configured, so they are only logged; set `slack` in platform.yaml"
    if not post:
        return f"{target}; its secret is {_try_secret(target.secret_env)}, and --post sends a test message"
    target.post(f"xo-data doctor: alerts for {code} will arrive here.")
    return f"{target} accepted a test message"


def _try_settings(home: Home, code: str) -> str:
    return home.client(code).name


def _try_secret(name: str) -> str:
    read_secret(name)
    return "set"


def _try_landing(tenant: Tenant) -> str:
    key = f"{tenant.code}/.doctor"
    with tempfile.TemporaryDirectory() as folder:
        probe = Path(folder) / "probe"
        probe.touch()
        tenant.store.put(key, probe)
    with tenant.store.fetch(key):
        batches = [
            (tenant.landing(feed), batch) for feed in tenant.landed_feeds for batch in tenant.landing(feed).manifests()
        ]
    for landing, batch in batches:
        landing.verify(batch)
    return (
        f"{tenant.store.address(tenant.code)} can be written and read; {len(batches):,} batches match their checksums"
    )


def _try_warehouse(tenant: Tenant) -> str:
    access = tenant.warehouse.check_access(tenant.code)
    if published := read_published(tenant, tenant.code):
        require_landed(tenant, published, read_ledger(tenant))
    return access


def _try_source(tenant: Tenant, feed: Feed) -> str:
    yesterday = tenant.today - timedelta(days=1)
    try:
        rows = rehearse(tenant, feed, Window(yesterday, yesterday))
    except HeldBackError as held:
        raise XoDataError(f"{held} A run holds it back until it is mended, archived or accepted.") from held
    source = tenant.sources[feed]
    return f"{rows:,} rows" + (" around yesterday" if source.lag else "" if feed.is_snapshot else " in new files")

"""xo-data doctor: tries every source, store and secret, and says what to fix. Nothing lands."""

import tempfile
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from datetime import timedelta
from functools import partial
from pathlib import Path

import click

from xo_data_dagster.alerts.delivery import destination
from xo_data_dagster.cli.mapping_help import print_fits, print_tally, tell
from xo_data_dagster.cli.options import load_home
from xo_data_dagster.cli.terminal import say
from xo_data_dagster.config.home import Home
from xo_data_dagster.config.platform import Retries
from xo_data_dagster.demo import serve_if_simulated
from xo_data_dagster.errors import XoDataError
from xo_data_dagster.readers.feed import Feed
from xo_data_dagster.readers.secrets import read_secret
from xo_data_dagster.readers.source import Window
from xo_data_dagster.run.custom.trial import custom_trials
from xo_data_dagster.run.extract.one_feed import passed_over, rehearse
from xo_data_dagster.run.holds import standing_hold
from xo_data_dagster.run.published import read_ledger, read_published, require_landed
from xo_data_dagster.run.trial.examination import examine, read_source, whole_roster
from xo_data_dagster.run.trial.findings import Finding, Health
from xo_data_dagster.run.trial.mapping import fits
from xo_data_dagster.tenants.tenant import Tenant
from xo_data_dagster.vendors.sheets.feeds import ROSTER
from xo_data_dagster.warehouse.interface import CORE

Line = tuple[str, Finding]
LABELS = {Health.OK: "ok", Health.WARN: "warn", Health.FAIL: "FAIL"}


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
    with tempfile.TemporaryDirectory(prefix="xo-data-") as folder:
        codes = [code] if code else sorted([*home.clients, *home.mistakes])
        for subject, finding in _findings(home, codes, post, Path(folder)):
            failures += finding.health is Health.FAIL
            say(f"{LABELS[finding.health]:<6}{subject}: {' '.join(finding.summary.splitlines())}")
    if failures:
        raise XoDataError(f"{failures} to fix.")


def _findings(home: Home, codes: list[str], post: bool, folder: Path) -> Iterator[Line]:
    core = Tenant.of(home, CORE)
    yield from _stores_and_secrets(core)
    yield f"{CORE} alerts", _attempt(partial(_try_slack, home, CORE, post))
    roster, shares = read_source(core, ROSTER, folder), []
    for code in (code for code in codes if code != CORE):
        yield f"{code} settings", _attempt(partial(_try_settings, home, code))
        if code in home.clients:
            tenant = Tenant.of(home, code)
            yield from _stores_and_secrets(tenant)
            examined, rules = examine(tenant, roster)
            shares.append(examined[ROSTER])
            yield from _sources(tenant, examined)
            if rules:
                yield f"{code} service_levels", rules
            yield from ((f"{code} {subject}", _attempt(trial)) for subject, trial in custom_trials(tenant))
            if hold := standing_hold(tenant):
                yield f"{code} losses", Finding(Health.WARN, f"the last build was held back. {hold}")
            yield f"{code} alerts", _attempt(partial(_try_slack, home, code, post))
    # Last, since its rows are judged for each client.
    yield f"{CORE} {ROSTER.table}", whole_roster(roster, shares)
    if secret := home.platform.heartbeat_url_env:
        yield f"secret {secret}", _attempt(partial(_try_secret, secret))


def _stores_and_secrets(tenant: Tenant) -> Iterator[Line]:
    yield f"{tenant.code} landing", _attempt(partial(_try_landing, tenant))
    yield f"{tenant.code} warehouse", _attempt(partial(_try_warehouse, tenant))
    for name in tenant.home.secret_names(tenant.code):
        yield f"{tenant.code} secret {name}", _attempt(partial(_try_secret, name))


def _sources(tenant: Tenant, examined: Mapping[Feed, Finding]) -> Iterator[Line]:
    """Prints the details of each after its line."""
    for feed in tenant.sources:
        finding = examined.get(feed) or _attempt(partial(_try_api, tenant, feed))
        yield f"{tenant.code} {feed.table}", finding
        if clutter := passed_over(tenant, feed):
            tell(clutter)
        for rows, first in finding.faults if finding.health else ():
            tell(f"Unreadable in {rows:,} rows. The first: {first}")
        found = fits(tenant, feed) if feed.is_log else []
        print_fits(feed, found)
        if finding.tally:
            print_tally(feed, finding.tally)
        if found or finding.tally:
            tell()


def _attempt(trial: Callable[[], str]) -> Finding:
    try:
        return Finding(Health.OK, trial())
    except (XoDataError, OSError) as error:
        return Finding(Health.FAIL, str(error))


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


def _try_api(tenant: Tenant, feed: Feed) -> str:
    yesterday = tenant.today - timedelta(days=1)
    return f"{rehearse(tenant, feed, Window(yesterday, yesterday)):,} rows around yesterday"

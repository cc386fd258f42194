"""Homes that read through the stand-ins."""

import csv
import gzip
import json
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from datetime import date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
import requests
from ruamel.yaml import YAML

from xo_data_dagster.demo.home import update_settings, write_simulated_home
from xo_data_dagster.demo.simulator import Scenario
from xo_data_dagster.demo.standins import StandIn
from xo_data_dagster.demo.vendors import Vendors
from xo_data_dagster.landing.documents import Series
from xo_data_dagster.landing.manifest import Manifest
from xo_data_dagster.landing.store import FolderStore
from xo_data_dagster.readers.source import Window
from xo_data_dagster.run.extract.one_feed import extract
from xo_data_dagster_tests.homes import SCRIPTS, free_port, tenant_of, wait_until

# Every secret holds this, so that a leak is easy to find.
MARKER = "s3cr3t-marker"
ZONE = "America/New_York"
DAYS = Window(date(2026, 3, 7), date(2026, 3, 9))


def simulate(root, first_day=DAYS.first_day, days=3, contacts=30, replies=60):
    return write_simulated_home(
        root,
        gladly={"Warby Parker": Scenario("wbp", ZONE, first_day, days, contacts)},
        sprout={"Condé Nast": Scenario("cnd", ZONE, first_day, days, replies)},
    )


@contextmanager
def vendors_of(root):
    with Vendors(root, MARKER, {}) as vendors, pytest.MonkeyPatch.context() as environment:
        vendors.point_home_here()
        update_settings(root / "platform.yaml", retries={"attempts": 3, "first_wait_seconds": 0})
        for name, value in vendors.environment.items():
            environment.setenv(name, value)
        # These pauses are for another run that wants its turn, and for Slack's rate.
        environment.setattr("xo_data_dagster.run.extract.all_feeds.HAND_OVER_SECONDS", 0)
        environment.setattr("xo_data_dagster.alerts.delivery.SECONDS_BETWEEN_MESSAGES", 0)
        yield vendors
        # Each takes a moment to notice.
        with ThreadPoolExecutor() as pool:
            list(pool.map(StandIn.stop, vendors.by_name.values()))


@contextmanager
def s3_server(log=subprocess.DEVNULL):
    """A real S3 server process with one empty bucket, as the settings that point at it. It logs each request."""
    port = free_port()
    arguments = [SCRIPTS / "moto_server", "--host", "127.0.0.1", "--port", str(port)]
    with (
        pytest.MonkeyPatch.context() as environment,
        subprocess.Popen(arguments, stdout=subprocess.DEVNULL, stderr=log) as server,
    ):
        environment.setenv("AWS_ACCESS_KEY_ID", f"id-{MARKER}")
        environment.setenv("AWS_SECRET_ACCESS_KEY", MARKER)
        environment.setenv("AWS_EC2_METADATA_DISABLED", "true")
        try:
            url = f"http://127.0.0.1:{port}"
            wait_until(lambda: requests.put(f"{url}/landing", timeout=30).ok)
            yield {"bucket": "landing", "prefix": "xo", "region": "us-east-1", "endpoint_url": url}
        finally:
            server.kill()


def land(root, feed, window=DAYS, code=None):
    """Extracts one window, and returns the rows that landed."""
    return landed_rows(root, feed, extract(tenant_for(root, feed, code), feed, window), code)


def landed_rows(root, feed, manifests=None, code=None):
    landing, rows = tenant_for(root, feed, code).landing(feed), []
    for manifest in landing.manifests() if manifests is None else manifests:
        for number in range(1, len(manifest.parts) + 1):
            with landing.open_part(manifest, number) as path, gzip.open(path, "rt", newline="") as text:
                rows += csv.DictReader(text)
    return rows


def tenant_for(root, feed, code):
    return tenant_of(root, code or ("cnd" if feed.vendor == "sprout" else "wbp"))


def batches(root, feed, code=None):
    return tenant_for(root, feed, code).landing(feed).manifests()


def set_client(root, code, key, **settings):
    """Changes some of the settings under one key of a client's file."""
    path = root / "clients" / f"{code}.yaml"
    update_settings(path, **{key: {**YAML().load(path).get(key, {}), **settings}})


def backdate(root, read_at, code="*"):
    """Makes every batch on disk look as if it had been read at that time."""
    for path in root.glob(f"landing/{code}/*/*/manifest.json"):
        rewrite_manifest(root, path, lambda fields: fields.update(read_at=read_at))


def rewrite_manifest(root, path, change):
    """Sealed again, as if it had landed that way."""
    fields = json.loads(path.read_text())
    change(fields)
    series = Series(FolderStore(root / "landing"), fields["owner"], fields["feed"], path.name, Manifest)
    series.write(Manifest.model_validate(fields))


def days_ago(days):
    return datetime.now(ZoneInfo(ZONE)).date() - timedelta(days=days)

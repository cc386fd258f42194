"""Homes that read through the stand-ins."""

import csv
import gzip
import json
from contextlib import contextmanager
from datetime import date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from ruamel.yaml import YAML

from xo_data_dagster.demo.home import update_settings, write_simulated_home
from xo_data_dagster.demo.simulator import Scenario
from xo_data_dagster.demo.vendors import Vendors
from xo_data_dagster.pipeline.extract import extract
from xo_data_dagster.sources.source import Window
from xo_data_dagster_tests.homes import owner_of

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
        yield vendors


def land(root, feed, window=DAYS, code=None):
    """Extracts one window, and returns the rows that landed."""
    owner = owner_of(root, code or ("cnd" if feed.vendor == "sprout" else "wbp"))
    rows = []
    for manifest in extract(owner, feed, window):
        for number in range(1, len(manifest.parts) + 1):
            with owner.landing(feed).open_part(manifest, number) as path, gzip.open(path, "rt", newline="") as text:
                rows += csv.DictReader(text)
    return rows


def batches(root, feed, code=None):
    return owner_of(root, code or ("cnd" if feed.vendor == "sprout" else "wbp")).landing(feed).manifests()


def set_client(root, code, key, **settings):
    """Changes some of the settings under one key of a client's file."""
    path = root / "clients" / f"{code}.yaml"
    update_settings(path, **{key: {**YAML().load(path).get(key, {}), **settings}})


def backdate(root, read_at):
    """Makes every batch on disk look as if it had been read at that time."""
    for path in root.glob("landing/*/*/*/manifest.json"):
        path.write_text(json.dumps(json.loads(path.read_text()) | {"read_at": read_at.isoformat()}))


def days_ago(days):
    return datetime.now(ZoneInfo(ZONE)).date() - timedelta(days=days)

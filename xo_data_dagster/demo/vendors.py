"""The stand-ins for a simulated home's vendors, and the made-up secrets that open them."""

import json
import os
import secrets
from collections.abc import Mapping
from pathlib import Path
from typing import Self

from xo_data_dagster.demo import RECORD
from xo_data_dagster.demo.home import UNPACED, point_at_stand_ins, tabs_of
from xo_data_dagster.demo.simulator import SPROUT_CUSTOMER_ID
from xo_data_dagster.demo.standins import GladlyStandIn, SheetsStandIn, SlackStandIn, SproutStandIn, StandIn
from xo_data_dagster.errors import XoDataError

SLACK_JOURNAL = "slack.jsonl"


class Vendors:
    def __init__(self, root: Path, token: str, ports: Mapping[str, int]) -> None:
        self.root, self.token = root, token
        sources, user = root / "sources", "api@wbp.example"
        tabs = {"xo": tabs_of(sources), "wbp": tabs_of(sources / "wbp"), "cnd": tabs_of(sources / "cnd")}
        self.gladly = GladlyStandIn(
            sources / "wbp", user, token, reports_per_minute=UNPACED, port=ports.get("gladly", 0)
        )
        self.sheets = SheetsStandIn(tabs, reads_per_minute=UNPACED, port=ports.get("sheets", 0))
        self.sprout = SproutStandIn(
            sources / "cnd", SPROUT_CUSTOMER_ID, token, requests_per_minute=UNPACED, port=ports.get("sprout", 0)
        )
        channels = ["#platform", "#wbp", "#cnd"]
        self.slack = SlackStandIn(token, channels, journal=root / SLACK_JOURNAL, port=ports.get("slack", 0))
        self.environment = {"DEMO_GLADLY_USER": user} | {
            f"DEMO_{vendor}_TOKEN": token for vendor in ("GLADLY", "SPROUT", "SLACK")
        }

    @property
    def by_name(self) -> dict[str, StandIn]:
        return {"gladly": self.gladly, "sheets": self.sheets, "sprout": self.sprout, "slack": self.slack}

    def __enter__(self) -> Self:
        for stand_in in self.by_name.values():
            stand_in.start()
        self.environment["DEMO_GOOGLE_KEY"] = self.sheets.credentials_json()
        return self

    def __exit__(self, *_: object) -> None:
        for stand_in in self.by_name.values():
            stand_in.stop()

    def point_home_here(self) -> None:
        point_at_stand_ins(self.root, {name: stand_in.url for name, stand_in in self.by_name.items()})


def connect_home(root: Path) -> None:
    """Picks free ports for a newly simulated home, and records them so that any later process can serve it."""
    with Vendors(root, secrets.token_urlsafe(), {}) as vendors:
        vendors.point_home_here()
        ports = {name: int(stand_in.url.rsplit(":")[-1]) for name, stand_in in vendors.by_name.items()}
    (root / RECORD).write_text(json.dumps({"token": vendors.token, "ports": ports}), encoding="utf-8")


def serve(root: Path) -> None:
    """Serves a simulated home until this process ends. Several processes can share the ports."""
    try:
        vendors = Vendors(root, **json.loads((root / RECORD).read_bytes())).__enter__()
    except OSError as error:
        raise XoDataError(
            f"The demo's stand-ins cannot start ({error}). Delete {root} and run the demo again."
        ) from error
    os.environ.update(vendors.environment)

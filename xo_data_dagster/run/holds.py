"""The loss that a client's last build would have published. It stands until it is mended or accepted."""

from dataclasses import dataclass
from datetime import date
from pathlib import Path

from pydantic import TypeAdapter

from xo_data_dagster.tenants.tenant import Tenant


@dataclass(frozen=True)
class Loss:
    """Of one month's records of one kind."""

    metric: str
    month: date
    count: int
    # Where those records come from a sheet.
    sheet: str | None
    text: str


@dataclass(frozen=True)
class Hold:
    # What that build read. While it is the same, another would find the same.
    inputs: str
    losses: list[Loss]
    # What had arrived or changed since the last publication.
    news: str
    # The sheets whose latest rows wait while the rest is published. With none, nothing is published.
    sheets: list[str]

    def of_sheet(self, name: str) -> str:
        return " ".join(loss.text for loss in self.losses if loss.sheet == name)

    def __str__(self) -> str:
        news = f" New since the last publication: {self.news}." if self.news else ""
        return " ".join(loss.text for loss in self.losses) + news


HOLD = TypeAdapter(Hold)


def standing_hold(tenant: Tenant) -> Hold | None:
    """Only a note: without it, the next build finds the loss again."""
    path = _path(tenant)
    return HOLD.validate_json(path.read_bytes()) if path.exists() else None


def note_hold(tenant: Tenant, hold: Hold | None) -> None:
    path = _path(tenant)
    if hold is None:
        path.unlink(missing_ok=True)
        return
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_suffix(".partial")
    partial.write_bytes(HOLD.dump_json(hold))
    partial.replace(path)


def _path(tenant: Tenant) -> Path:
    return tenant.home.state / "holds" / f"{tenant.code}.json"

"""Letting through what is held back, as it is: a file, a snapshot, or the loss that a publication would bring."""

from dataclasses import dataclass, field

from xo_data_dagster.errors import HeldBackError, XoDataError
from xo_data_dagster.landing.decisions import AcceptedLoss, LostRecords
from xo_data_dagster.readers.feed import Feed
from xo_data_dagster.run.extract.one_feed import extract, rehearse
from xo_data_dagster.run.extract.sheet_guards import DATED_SHEETS
from xo_data_dagster.run.holds import Loss, standing_hold
from xo_data_dagster.run.refresh import refresh
from xo_data_dagster.run.request import Request
from xo_data_dagster.tenants.tenant import Tenant


@dataclass(frozen=True)
class Held:
    # Why each file has not landed, by its checksum.
    files: dict[str, str] = field(default_factory=dict)
    losses: list[Loss] = field(default_factory=list)

    def __str__(self) -> str:
        return "\n".join([*self.files.values(), *(loss.text for loss in self.losses)])


def find_held(tenant: Tenant, feed: Feed | None, file: str | None) -> Held:
    """Without a feed, every loss."""
    if feed and (files := _held_files(tenant, feed, file)):
        return Held(files)
    # Only a build shows a loss, and the sheet may have been mended since the last.
    outcome = refresh(tenant, Request([feed] if feed else None)) if feed in (None, *DATED_SHEETS) else None
    hold = standing_hold(tenant)
    losses = [loss for loss in hold.losses if feed is None or loss.sheet == feed.name] if hold else []
    if losses and not file:
        return Held(losses=losses)
    if outcome and outcome.problems:
        raise XoDataError("\n".join(outcome.problems))
    if feed is None:
        raise XoDataError(f"No loss of {tenant.code}'s is held back. For a file that is, name its feed with --feed.")
    other = f" A loss is: see `xo-data accept --client {tenant.code}`." if hold else ""
    raise XoDataError(f"Nothing of {feed.name}{f' named {file}' if file else ''} is held back.{other}")


def accept(tenant: Tenant, feed: Feed | None, held: Held) -> HeldBackError | None:
    """Returns what the feed still holds. Only what was shown is accepted, whatever has changed in the meantime."""
    if held.losses:
        losses = [LostRecords(metric=loss.metric, month=loss.month, count=loss.count) for loss in held.losses]
        tenant.decisions.add(AcceptedLoss(kind="loss", losses=losses))
    elif feed:
        try:
            extract(tenant, feed, None, accepted=held.files)
        except HeldBackError as still_held:
            return still_held
    return None


def require_accepted(tenant: Tenant, feed: Feed | None, held: Held) -> None:
    """After the build that follows an acceptance."""
    manifests = tenant.landing(feed).manifests() if feed else []
    hold = standing_hold(tenant)
    if set(held.files.values()) - {manifest.accepted for manifest in manifests}:
        raise XoDataError("It has changed since it was shown, so it was not accepted. Run `accept` again.")
    if hold and (losses := [loss for loss in hold.losses if feed is None or loss.sheet == feed.name]):
        raise XoDataError(f"Still held back: {Held(losses=losses)} Run `accept` again to see it.")


def _held_files(tenant: Tenant, feed: Feed, file: str | None) -> dict[str, str]:
    try:
        if not tenant.sources[feed].lag:
            rehearse(tenant, feed, None)
    except HeldBackError as held:
        names = {content: why.partition(": ")[0] for content, why in held.holds.items()}
        exact = [content for content, name in names.items() if f"/{name}".endswith(f"/{file}")]
        return {at: held.holds[at] for at in exact or [at for at, name in names.items() if (file or "") in name]}
    return {}

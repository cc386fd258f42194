"""One run for one database: extract, then load, build, check and publish under its lock."""

from collections.abc import Callable

from xo_data_dagster.errors import XoDataError
from xo_data_dagster.run.custom.step import drop_erased, refresh_custom
from xo_data_dagster.run.extract.all_feeds import Extraction
from xo_data_dagster.run.outcome import Outcome
from xo_data_dagster.run.publish.publication import Publication
from xo_data_dagster.run.request import Request
from xo_data_dagster.run.second_look import SecondLook
from xo_data_dagster.tenants.tenant import Tenant


def refresh(tenant: Tenant, request: Request, on_progress: Callable[[str], None] = lambda _: None) -> Outcome:
    """Gold comes first, and then the user's own models."""
    if request.is_custom_only:
        outcome = Outcome(tenant.code, is_custom_only=True)
    else:
        drop_erased(tenant, request.run_id)
        outcome = _refresh_gold(tenant, request, on_progress)
    outcome.custom = refresh_custom(tenant, request, on_progress)
    return outcome


def _refresh_gold(tenant: Tenant, request: Request, on_progress: Callable[[str], None]) -> Outcome:
    """A source's fault leaves that feed as it was and holds back no other. It is reported, not raised."""
    extraction = Extraction(tenant, on_progress)
    outcome = Outcome(tenant.code, extraction.faults, extraction.tried)
    publication = Publication(tenant, request, outcome, on_progress)
    try:
        if request.feeds is not None:
            extraction.read(request.feeds, request.window, request.only_missing)
            if unread := [feed.name for feed in tenant.sources if feed not in outcome.tried]:
                on_progress(f"Not selected, so not read: {', '.join(unread)}")
        publication.bring_up_to_date(extraction.deferred, SecondLook.after(extraction, request.feeds or ()))
    except XoDataError as error:
        outcome.errors.append(str(error))
    except OSError as error:
        outcome.errors.append(f"{error}. Once that is mended, the next run picks up where this one stopped.")
    return outcome


def absorb_landing(tenant: Tenant) -> None:
    """For a command that needs the warehouse to hold all of landing. It nearly always does."""
    if problems := refresh(tenant, Request(None)).golds_problems:
        raise XoDataError("\n".join(problems))

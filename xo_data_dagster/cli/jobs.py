"""What the commands that build share: the roster's job, then the client's, as real Dagster runs."""

import logging
import uuid
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, date, datetime
from typing import TextIO

import click
import dagster as dg

from xo_data_dagster.cli.stopping import stopping_signal
from xo_data_dagster.cli.summary import failure_of, print_summary
from xo_data_dagster.cli.terminal import output_to
from xo_data_dagster.config.home import Home
from xo_data_dagster.errors import XoDataError
from xo_data_dagster.orchestration.assets.refresh import PROGRESS
from xo_data_dagster.orchestration.assets.specs import Specs
from xo_data_dagster.orchestration.automation.catch_up import overdue_days
from xo_data_dagster.orchestration.graph import build_definitions
from xo_data_dagster.orchestration.instance import open_instance
from xo_data_dagster.orchestration.open_event_log import event_log_kept_open
from xo_data_dagster.orchestration.tags import CUSTOM_ONLY_TAG, FROM_LANDING_TAG, STEP_PREFIX, job_name, window_tags
from xo_data_dagster.readers.source import Window
from xo_data_dagster.run.request import Rebuild
from xo_data_dagster.tenants.tenant import Tenant
from xo_data_dagster.vendors.journal.feeds import FIGURES
from xo_data_dagster.warehouse.interface import CORE


def run_days(home: Home, code: str, first_day: date | None, last_day: date | None) -> None:
    tenant = Tenant.of(home, code)
    if tenant.client is None:
        raise XoDataError("core is not a client. Every client's run refreshes the roster first.")
    with open_instance(home.root) as instance:
        window = _window(tenant, instance, first_day, last_day)
        click.echo(f"{code}: {window}")
        _execute(tenant, instance, {CORE: {}, code: window_tags(window, only_missing=first_day is None)})


def build_from_landing(home: Home, code: str, rebuild: Rebuild | None = None) -> None:
    """Reads no source."""
    tags = {owner: {FROM_LANDING_TAG: "true"} for owner in (CORE, code)}
    with open_instance(home.root) as instance:
        _execute(Tenant.of(home, code), instance, tags, rebuild)
    if code == CORE:
        click.echo("Each client takes up this roster on its next run.")


def build_custom(home: Home, code: str) -> None:
    """The user's own models and tables alone."""
    with open_instance(home.root) as instance:
        _execute(Tenant.of(home, code), instance, {code: {CUSTOM_ONLY_TAG: "true"}})


def _execute(
    tenant: Tenant,
    instance: dg.DagsterInstance,
    tags_by_owner: dict[str, dict[str, str]],
    rebuild: Rebuild | None = None,
) -> None:
    home, run_id = tenant.home, str(uuid.uuid4())
    log = home.root / "logs" / tenant.code / f"{datetime.now().astimezone():%Y%m%d-%H%M%S}-{run_id[:8]}.log"
    with output_to(log) as terminal:
        definitions = dg.Definitions.merge(
            build_definitions(
                replace(home, clients={tenant.code: tenant.client} if tenant.client else {}, mistakes={})
            ),
            dg.Definitions(loggers={"console": _progress_logger(terminal)}),
        )
        results = []
        for code, tags in tags_by_owner.items():
            options = {rebuild: True} if rebuild and code == tenant.code else {}
            own_id = run_id if code == tenant.code else str(uuid.uuid4())
            # From before its launch, which writes a third of its events.
            with event_log_kept_open(instance, own_id):
                result = definitions.resolve_job_def(job_name(code)).execute_in_process(
                    {"loggers": {"console": {}}, "ops": {STEP_PREFIX + code: {"config": options}}},
                    asset_selection=_selection(Tenant.of(home, code), tags),
                    instance=instance,
                    tags=tags,
                    run_id=own_id,
                    raise_on_error=False,
                )
            if stopping_signal():
                raise click.Abort
            results.append(result)
    print_summary(tenant, results[-1], log, is_of_gold=CUSTOM_ONLY_TAG not in tags_by_owner[tenant.code])
    # The client's run repeats a roster's fault when it has no earlier roster to use.
    failures = dict.fromkeys(line for result in results for line in failure_of(result))
    if failures:
        raise XoDataError("the run failed.\n" + "\n".join(failures))


def _selection(tenant: Tenant, tags: dict[str, str]) -> list[dg.AssetKey] | None:
    if CUSTOM_ONLY_TAG not in tags:
        return list(Specs(tenant).table_keys) if FROM_LANDING_TAG in tags else None
    specs = Specs(tenant)
    # With none in the graph, as when they have never parsed, the journal's table gets the step to run.
    return list(specs.custom.keys.values()) or [specs.bronze_keys[FIGURES]]


def _window(tenant: Tenant, instance: dg.DagsterInstance, first: date | None, last: date | None) -> Window:
    assert tenant.client is not None
    start, today = tenant.client.start_date, tenant.today
    if start > today:
        raise XoDataError(f"{tenant.code} starts on {start}, so it has no day to run yet. Set an earlier `start_date`.")
    for option, day in (("--from", first), ("--to", last)):
        if day and not start <= day <= today:
            raise XoDataError(
                f"{option} {day} is not between {tenant.code}'s `start_date`, {start}, and today, {today}."
            )
    last = last or today
    if first is None:
        first = min([last, *overdue_days(tenant, instance, datetime.now(UTC))])
    if first > last:
        raise XoDataError(f"--from {first} is after --to {last}. Swap them.")
    return Window(first, last)


def _progress_logger(terminal: TextIO) -> dg.LoggerDefinition:
    """Every message goes to the run's log. Progress goes to the terminal too."""

    class Progress(logging.Handler):
        def emit(self, record: logging.LogRecord) -> None:
            if progress := getattr(record, PROGRESS, None):
                # Whoever stopped reading, as `head` does, still wants the run.
                with suppress(BrokenPipeError):
                    print(f"  {progress}", file=terminal)

    @dg.logger
    def progress(_: dg.InitLoggerContext) -> logging.Logger:
        logger = logging.Logger("xo-data")
        to_log = logging.StreamHandler()
        to_log.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(message)s"))
        logger.addHandler(to_log)
        logger.addHandler(Progress())
        return logger

    return progress

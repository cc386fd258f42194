"""xo-data run: the roster's job, then the client's, as real Dagster runs."""

import logging
import uuid
from dataclasses import replace
from datetime import date, datetime
from typing import TextIO
from zoneinfo import ZoneInfo

import click
import dagster as dg

from xo_data_dagster.commands.summary import failure_of, print_summary
from xo_data_dagster.commands.terminal import output_to
from xo_data_dagster.config.home import Home
from xo_data_dagster.errors import XoDataError
from xo_data_dagster.orchestration.assets import FIRST_DAY_TAG, LAST_DAY_TAG, ONLY_IF_CHANGED_TAG, PROGRESS, job_name
from xo_data_dagster.orchestration.graph import build_definitions
from xo_data_dagster.orchestration.instance import open_instance
from xo_data_dagster.pipeline.owner import Owner
from xo_data_dagster.warehouse.interface import CORE


def run(home: Home, code: str, first_day: date | None, last_day: date | None) -> None:
    owner = Owner.of_client(home, code)
    with open_instance(home.root) as instance:
        first_day, last_day = _days(owner, instance, first_day, last_day)
        click.echo(f"{code}: {first_day} to {last_day}")
        run_id = str(uuid.uuid4())
        log = home.root / "logs" / code / f"{datetime.now().astimezone():%Y%m%d-%H%M%S}-{run_id[:8]}.log"
        with output_to(log) as terminal:
            definitions = dg.Definitions.merge(
                build_definitions(replace(home, clients={code: home.client(code)}, mistakes={})),
                dg.Definitions(loggers={"console": _progress_logger(terminal)}),
            )
            results = [
                definitions.resolve_job_def(job_name(job_code)).execute_in_process(
                    {"loggers": {"console": {}}}, instance=instance, tags=tags, run_id=job_run_id, raise_on_error=False
                )
                for job_code, tags, job_run_id in (
                    (CORE, {ONLY_IF_CHANGED_TAG: "true"}, None),
                    (code, {FIRST_DAY_TAG: str(first_day), LAST_DAY_TAG: str(last_day)}, run_id),
                )
            ]
    print_summary(owner, results[-1], log)
    # The client's run repeats a roster's fault when it has no earlier roster to use.
    failures = dict.fromkeys(line for result in results for line in failure_of(result))
    if failures:
        raise XoDataError("the run failed.\n" + "\n".join(failures))


def _days(owner: Owner, instance: dg.DagsterInstance, first: date | None, last: date | None) -> tuple[date, date]:
    assert owner.client is not None
    start, today = owner.client.start_date, datetime.now(ZoneInfo(owner.timezone)).date()
    if start > today:
        raise XoDataError(f"{owner.code} starts on {start}, so it has no day to run yet. Set an earlier `start_date`.")
    for option, day in (("--from", first), ("--to", last)):
        if day and not start <= day <= today:
            raise XoDataError(
                f"{option} {day} is not between {owner.code}'s `start_date`, {start}, and today, {today}."
            )
    last = last or today
    if first is None:
        keys = [dg.AssetKey([owner.code, "bronze", feed.table]) for feed in owner.feeds if feed.time_anchor]
        done = set.intersection(*map(set, map(instance.get_materialized_partitions, keys)))
        days = map(date.fromordinal, range(start.toordinal(), last.toordinal()))
        first = next((day for day in days if str(day) not in done), last)
    if first > last:
        raise XoDataError(f"--from {first} is after --to {last}. Swap them.")
    return first, last


def _progress_logger(terminal: TextIO) -> dg.LoggerDefinition:
    """Every message goes to the run's log. Progress goes to the terminal too."""

    class Progress(logging.Handler):
        def emit(self, record: logging.LogRecord) -> None:
            if progress := getattr(record, PROGRESS, None):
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

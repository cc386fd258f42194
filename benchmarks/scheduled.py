"""A client's daily run as Dagster's daemon starts it: the schedule's tick, then the run, on the home's instance."""

import os
import sys
from datetime import datetime
from zoneinfo import ZoneInfo

import dagster as dg

from xo_data_dagster.definitions import defs, home
from xo_data_dagster.orchestration.instance import open_instance
from xo_data_dagster.orchestration.tags import job_name


def job(code: str) -> dg.JobDefinition:
    return defs.resolve_job_def(job_name(code))


def main(code: str) -> None:
    # The caller reads the run's log, which Dagster sends to standard error.
    os.dup2(sys.stdout.fileno(), sys.stderr.fileno())
    now = datetime.now(ZoneInfo(home.clients[code].timezone))
    with open_instance(home.root) as instance:
        context = dg.build_schedule_context(instance, now, repository_def=defs.get_repository_def())
        [request] = defs.resolve_schedule_def(f"{code}_daily").evaluate_tick(context).run_requests or ()
        launched = dg.build_reconstructable_job("benchmarks.scheduled", "job", (code,))
        dg.execute_job(launched, instance, tags=request.tags, raise_on_error=True)


if __name__ == "__main__":
    main(sys.argv[1])

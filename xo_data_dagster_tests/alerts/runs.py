"""Finished runs written straight into an instance, where hundreds of real ones would take hours."""

import dagster as dg
from dagster._core.events import StepMaterializationData

from xo_data_dagster.orchestration.tags import CLIENT_TAG, job_name


def start_run(instance, code):
    return instance.add_run(
        dg.DagsterRun(job_name(code), tags={CLIENT_TAG: code}, status=dg.DagsterRunStatus.NOT_STARTED)
    )


def fail_run(instance, code, message, checks=()):
    run = start_run(instance, code)
    _report_checks(instance, run, checks)
    instance.report_run_failed(run, message)
    return run


def pass_run(instance, code, checks=(), assets=None):
    run = start_run(instance, code)
    for key in assets or [[code, "gold", f"agg_{code}_agent_daily"]]:
        _report(instance, run, "ASSET_MATERIALIZATION", StepMaterializationData(dg.AssetMaterialization(key)))
    _report_checks(instance, run, checks)
    _report(instance, run, "PIPELINE_SUCCESS")
    return run


def check(code, name, description, severity="WARN", faults=(), passed=False, **advice):
    return dg.AssetCheckEvaluation(
        asset_key=dg.AssetKey([code, "gold", f"fct_{code}_csat"]),
        check_name=name,
        passed=passed,
        description=description,
        severity=dg.AssetCheckSeverity(severity),
        metadata={"faults": list(faults), **advice},
    )


def _report_checks(instance, run, checks):
    for evaluation in checks:
        _report(instance, run, "ASSET_CHECK_EVALUATION", evaluation)


def _report(instance, run, kind, data=None):
    instance.report_dagster_event(dg.DagsterEvent(kind, run.job_name, event_specific_data=data), run.run_id)

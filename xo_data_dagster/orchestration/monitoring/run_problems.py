"""Reads finished runs into the alert state: what failed, what warned, and what has recovered."""

import re
from collections.abc import Iterator
from datetime import UTC, datetime
from typing import Any

import dagster as dg

from xo_data_dagster.alerts.state import AlertState, Problem
from xo_data_dagster.config.automation import GOLD
from xo_data_dagster.config.home import Home
from xo_data_dagster.orchestration.tags import ENDED_TAG, REVIEW, STEP_PREFIX, TEAM_PAGES, owners_of
from xo_data_dagster.run.check_outcome import IS_SAID_ONCE
from xo_data_dagster.tenants.tenant import Tenant
from xo_data_dagster.vendors.catalog import CLIENT_FEEDS, LOG_KINDS
from xo_data_dagster.vendors.sheets.feeds import ROSTER
from xo_data_dagster.warehouse.custom.interface import CUSTOM, TABLES
from xo_data_dagster.warehouse.interface import CORE

RUNS_PER_TICK = 300
Kind = dg.DagsterEventType
ENDINGS: list[Any] = [Kind.RUN_FAILURE, Kind.RUN_SUCCESS]
GOLD_UNCHANGED = "Gold is as the last good run left it. Other clients are unaffected."


def read_finished_runs(home: Home, instance: dg.DagsterInstance, alert_state: AlertState) -> bool:
    """Returns whether it has caught up."""
    endings = sorted(
        (
            record
            for kind in ENDINGS
            for record in instance.fetch_run_status_changes(
                dg.RunStatusChangeRecordsFilter(kind, after_storage_id=alert_state.cursor),
                limit=RUNS_PER_TICK,
                ascending=True,
            ).records
        ),
        key=lambda record: record.storage_id,
    )[:RUNS_PER_TICK]
    for ending in endings:
        alert_state.cursor = ending.storage_id
        if run := instance.get_run_by_id(ending.run_id):
            _read_run(home, instance, alert_state, run, ending.event_log_entry)
    return len(endings) < RUNS_PER_TICK


def _read_run(
    home: Home, instance: dg.DagsterInstance, alert_state: AlertState, run: dg.DagsterRun, ending: dg.EventLogEntry
) -> None:
    at = datetime.fromtimestamp(ending.timestamp, UTC)
    kinds = {Kind.STEP_FAILURE, Kind.ASSET_MATERIALIZATION, Kind.ASSET_CHECK_EVALUATION}
    events = [entry.get_dagster_event() for entry in instance.all_logs(run.run_id, of_type=kinds)]

    refreshed = {tuple(event.asset_key.path) for event in events if event.is_step_materialization and event.asset_key}
    for owner in {path[0] for path in refreshed}:
        own = [(layer, table) for code, layer, table in refreshed if code == owner and layer not in (CUSTOM, TABLES)]
        tables = {GOLD if layer == GOLD else table for layer, table in own}
        # Every refresh tries the user's own models, and repeats below whatever is still wrong with them.
        tables |= {CUSTOM} if tables != {REVIEW} else set()
        for alert in alert_state.open_alerts(owner):
            alert.is_past = alert.problem.is_said_once
            if alert.problem.waits_for:
                alert.problem.waits_for -= tables | _removed(home, owner, alert.problem.waits_for)
                if not alert.problem.waits_for:
                    alert.recovered_at, alert.recovered_by = at, run.run_id

    checks = [event.asset_check_evaluation_data for event in events if event.event_type == Kind.ASSET_CHECK_EVALUATION]
    problems = [_check_problem(check) for check in checks if not check.passed]
    for owner, cause in {_check_cause(check) for check in checks} - {(p.owner, p.cause) for p in problems}:
        alert_state.recover(owner, cause, at, run.run_id)
    if ending.dagster_event_type == Kind.RUN_FAILURE:
        problems += _failure_problems(run, ending, [event for event in events if event.is_step_failure])
    for problem in {(problem.owner, problem.cause): problem for problem in problems}.values():
        # A client whose file is broken already has its alert, and cannot run at all.
        if problem.owner not in home.mistakes:
            alert_state.report(problem, at)


def _removed(home: Home, code: str, tables: set[str]) -> set[str]:
    """Those of feeds that the client's file has dropped, which will never be refreshed again."""
    if code not in home.clients:
        return set()
    prefixes = tuple({f"{feed.vendor}_" for feed in (*CLIENT_FEEDS, *LOG_KINDS)})
    configured = {feed.table for feed in Tenant.of(home, code).sources}
    return {table for table in tables - configured if f"{table}_".startswith(prefixes)}


def _check_cause(check: dg.AssetCheckEvaluation) -> tuple[str, str]:
    shared = check.metadata.get("cause")
    return check.asset_key.path[0], str(shared.value) if shared else f"{check.check_name} on {check.asset_key.path[-1]}"


def _check_problem(check: dg.AssetCheckEvaluation) -> Problem:
    owner, cause = _check_cause(check)
    details: dict[str, Any] = {name: value.value for name, value in check.metadata.items()}
    faults, is_said_once = set(details.get("faults", ())), IS_SAID_ONCE in details
    return Problem(
        owner=owner,
        # News is a cause of its own, which a later run neither ends nor replaces before it is said.
        cause=f"{cause}: {sorted(faults)}" if is_said_once else cause,
        level="error" if check.severity == dg.AssetCheckSeverity.ERROR else "warning",
        title=cause if "cause" in details else f"check {check.check_name} failed",
        detail=check.description or "It gave no reason.",
        effect=details.get("effect", f"Nothing was published. {GOLD_UNCHANGED}"),
        next_step=details.get("next", "Run `xo-data rebuild` for this client. If it fails again, report a bug."),
        link=f"/assets/{check.asset_key.to_user_string()}?view=checks&checkDetail={check.check_name}",
        faults=faults,
        is_said_once=is_said_once,
        # A quiet source's check can be switched off, so its alert ends with any load that does not repeat it.
        waits_for={details.get("waits_for", check.asset_key.path[-1])} if "cause" in details else set(),
    )


def _failure_problems(
    run: dg.DagsterRun, ending: dg.EventLogEntry, failures: list[dg.DagsterEvent]
) -> Iterator[Problem]:
    link = f"/runs/{run.run_id}"
    for failure in failures:
        owner, data = str(failure.step_key).removeprefix(STEP_PREFIX), failure.step_failure_data
        listed = data.user_failure_data.metadata.get("causes") if data.user_failure_data else None
        if listed is None:
            yield _run_problem(owner, data.error_display_string, link)
        for cause in getattr(listed, "data", ()):
            if cause["tables"] in ([REVIEW], [TEAM_PAGES]):
                yield _review_problem(cause, link)
            elif cause["tables"] == [CUSTOM]:
                yield _custom_problem(cause, link)
            elif cause["tables"]:
                yield _source_problem(cause, link)
            else:
                yield _run_problem(cause["owner"], cause["text"], link)
    if not failures:
        error = getattr(ending.get_dagster_event().event_specific_data, "error", None)
        text = run.tags.get(ENDED_TAG) or (error.message if error else ending.message) or "It gave no reason."
        yield from (_run_problem(owner, text, link) for owner in owners_of(run) or {CORE})


def _source_problem(cause: dict[str, Any], link: str) -> Problem:
    return Problem(
        owner=cause["owner"],
        cause=_signature(cause["cause"]),
        level="error",
        title=f"{', '.join(cause['tables'])} did not load",
        detail=cause["text"],
        effect="Figures that rest on this stay as they last loaded, and newer days are incomplete.",
        next_step="Fix the cause, then run the client again; a schedule will otherwise do so.",
        link=link,
        waits_for=set(cause["tables"]),
        faults=set(cause["tables"]),
    )


def _review_problem(cause: dict[str, Any], link: str) -> Problem:
    [asset] = cause["tables"]
    title, again = {
        REVIEW: ("the weekly review failed", "materialize that week"),
        TEAM_PAGES: ("the teams' pages were not written", "run the client"),
    }[asset]
    return Problem(
        owner=cause["owner"],
        cause=asset,
        level="error",
        title=title,
        detail=cause["text"],
        effect="Gold is unaffected.",
        next_step=f"Fix the cause, then {again} again.",
        link=link,
        waits_for={asset},
    )


def _custom_problem(cause: dict[str, Any], link: str) -> Problem:
    return Problem(
        owner=cause["owner"],
        cause=_signature(cause["cause"]),
        level="error",
        title="one of your own models or tables failed",
        detail=cause["text"],
        effect="Gold is unaffected. What failed keeps its last good contents, except after an erasure.",
        next_step=f"Fix the cause, then run `xo-data models --client {cause['owner']}`.",
        link=link,
        waits_for={CUSTOM},
    )


def _run_problem(owner: str, text: str, link: str) -> Problem:
    return Problem(
        owner=owner,
        cause=_signature(text),
        level="error",
        title="a run failed",
        detail=text,
        effect=GOLD_UNCHANGED,
        next_step="Read the run's log, then run the client again; it picks up where this one stopped.",
        link=link,
        waits_for={ROSTER.table if owner == CORE else GOLD},
    )


def _signature(text: str) -> str:
    """A message less its ids, dates and counts, so that one cause is known again."""
    return re.sub(r"[\w-]*\d[\w-]*", "#", text[:500])

"""Which of a refresh's events Dagster is given, and in what form.

Whatever was selected is reported. So is the rest of a build, since every model is built whichever were selected. With
nothing to build, so is any table that an earlier run left red.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property

import dagster as dg
from dagster._core.definitions.asset_checks.asset_check_evaluation import AssetCheckEvaluationTargetMaterializationData

from xo_data_dagster.orchestration.assets.evaluations import evaluations
from xo_data_dagster.orchestration.assets.events import DATA_VERSION_TAG, materializations
from xo_data_dagster.orchestration.assets.specs import SOURCE_IS_ACTIVE, Specs
from xo_data_dagster.orchestration.tags import BACKFILL_TAG, job_name
from xo_data_dagster.readers.source import Window
from xo_data_dagster.run.check_outcome import IS_SAID_ONCE
from xo_data_dagster.run.outcome import Outcome

TO_COME = [dg.DagsterRunStatus(status) for status in ("QUEUED", "STARTING", "STARTED")]
Event = dg.MaterializeResult[None] | dg.AssetCheckResult | dg.AssetMaterialization | dg.AssetCheckEvaluation


@dataclass
class Reporting:
    context: dg.AssetExecutionContext
    specs: Specs
    asked: Window | None

    @property
    def recounted(self) -> set[str]:
        """What must be counted or checked in the published database, if nothing is built."""
        specs, checked = self.specs, {key.asset_key for key in self._checks}
        return {
            *(name for name, key in specs.model_keys.items() if key in self._assets),
            *(name for name, key in specs.check_keys.items() if key in self._checks),
            *(feed.table for feed, key in specs.bronze_keys.items() if key in checked),
        }

    def events(self, outcome: Outcome) -> Iterator[Event]:
        is_idle = outcome.is_unchanged
        read = {self.specs.bronze_keys[feed] for feed in outcome.read}
        for materialization in materializations(self.specs, self.asked, outcome):
            if not is_idle or materialization.asset_key in self._assets or materialization.asset_key in read:
                yield from self._materialized(materialization)
        self._name_unknown_days(outcome)
        # A backfill launches its next run while this one is still reporting, so there the queue is asked each time.
        awaited = self._planned_by_other_runs
        awaited = awaited if BACKFILL_TAG in self.context.run.tags else cache(awaited)
        for evaluation in evaluations(self.specs, outcome):
            if evaluation.asset_check_key in self.context.selected_asset_check_keys:
                yield _as_result(evaluation)
            elif (
                outcome.is_published
                and IS_SAID_ONCE not in evaluation.metadata
                and evaluation.asset_check_key in awaited()
            ):
                continue
            elif evaluation.check_name == SOURCE_IS_ACTIVE:
                yield from [self._aimed(evaluation)] if evaluation.asset_key in read else []
            elif not is_idle or evaluation.asset_check_key in self._checks:
                yield self._aimed(evaluation)
        # Every run brings all of the user's own up to date, so it tells of them all.
        for materialization in self.specs.custom.materializations(outcome.custom, DATA_VERSION_TAG):
            yield from self._materialized(materialization)
        for evaluation in self.specs.custom.evaluations(outcome.custom):
            is_selected = evaluation.asset_check_key in self.context.selected_asset_check_keys
            yield _as_result(evaluation) if is_selected else self._aimed(evaluation)

    def _aimed(self, evaluation: dg.AssetCheckEvaluation) -> dg.AssetCheckEvaluation:
        """A backfill materializes some tables outside its runs, and Dagster would pair checks with those by time."""
        if BACKFILL_TAG not in self.context.run.tags:
            return evaluation
        targets = [
            AssetCheckEvaluationTargetMaterializationData(
                storage_id=latest.storage_id, run_id=latest.run_id, timestamp=latest.timestamp
            )
            for latest in self.context.instance.fetch_materializations(evaluation.asset_key, limit=1).records
        ]
        return dg.AssetCheckEvaluation(
            evaluation.asset_key,
            evaluation.check_name,
            evaluation.passed,
            evaluation.metadata,
            next(iter(targets), None),
            evaluation.severity,
            evaluation.description,
        )

    def _materialized(self, event: dg.AssetMaterialization) -> Iterator[Event]:
        context, key = self.context, event.asset_key
        is_selected = key in context.selected_asset_keys
        if is_selected and key not in self.specs.partitioned_keys:
            version = dg.DataVersion((event.tags or {})[DATA_VERSION_TAG])
            yield dg.MaterializeResult(asset_key=key, metadata=event.metadata, data_version=version)
        elif BACKFILL_TAG in context.run.tags and not (is_selected and event.partition in self._asked_days):
            # The backfill would take it for done, though the roster or a sheet above it may have its turn to come.
            context.instance.report_runless_asset_event(event)
        else:
            # A result would stand for every day of the run.
            yield event

    def _planned_by_other_runs(self) -> set[dg.AssetCheckKey]:
        """Dagster shows a check's last entry, so one made now would hide the later result of a run that is waiting."""
        planned: set[dg.AssetCheckKey] = set()
        for run in self.context.instance.get_runs(dg.RunsFilter(statuses=TO_COME)):
            if run.run_id == self.context.run.run_id:
                continue
            if run.asset_check_selection is not None:
                planned |= run.asset_check_selection
            elif run.asset_selection:
                planned |= {check.key for check in self.specs.checks if check.asset_key in run.asset_selection}
            elif run.job_name == job_name(self.specs.tenant.code):
                planned |= {check.key for check in self.specs.checks}
        return planned

    def _name_unknown_days(self, outcome: Outcome) -> None:
        for feed in (feed for feed in outcome.holdings if feed in outcome.read and feed.time_anchor):
            if unknown := sorted(self._asked_days - set(map(str, outcome.holdings[feed].days))):
                self.context.log.warning(
                    f"{feed.name}: its files do not reach {len(unknown):,} of the days asked for, "
                    f"between {unknown[0]} and {unknown[-1]}. Those are not materialized."
                )

    @cached_property
    def _asked_days(self) -> set[str]:
        return set(map(str, self.asked.days())) if self.asked else set()

    @cached_property
    def _assets(self) -> set[dg.AssetKey]:
        return {*self.context.selected_asset_keys, *self._left_behind}

    @cached_property
    def _checks(self) -> set[dg.AssetCheckKey]:
        behind = {check.key for check in self.specs.checks if check.asset_key in self._left_behind}
        return {*self.context.selected_asset_check_keys, *behind}

    @cached_property
    def _left_behind(self) -> set[dg.AssetKey]:
        """Tables that were not selected, and that the last run to plan them did not materialize."""
        unselected = self.specs.table_keys - set(self.context.selected_asset_keys)
        entries = [record.asset_entry for record in self.context.instance.get_asset_records(list(unselected))]
        return unselected - {
            entry.asset_key
            for entry in entries
            if entry.last_materialization and entry.last_materialization.run_id == (entry.last_run_id or "")
        }


def _as_result(evaluation: dg.AssetCheckEvaluation) -> dg.AssetCheckResult:
    return dg.AssetCheckResult(
        asset_key=evaluation.asset_key,
        check_name=evaluation.check_name,
        passed=evaluation.passed,
        severity=evaluation.severity,
        description=evaluation.description,
        metadata=evaluation.metadata,
    )
